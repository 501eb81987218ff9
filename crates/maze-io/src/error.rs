use std::{borrow::Cow, fmt, io};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

/// Why a maze could not be read or written. Where a flag would settle it, the message names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The cause, in words.
    pub message: String,
    /// Where in a text file.
    pub location: Option<Box<Location>>,
    /// The input is plainly no maze at all, like prose or source code, so a directory walk skips it.
    pub is_no_maze: bool,
}

/// A place in a text file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    /// The line, or the part of a long one around the column.
    pub excerpt: String,
    /// The byte of `excerpt` that the column points at.
    pub offset: usize,
}

impl Error {
    /// An error with no place in the file.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), location: None, is_no_maze: false }
    }

    /// The error as a compiler would show it: the file, the cause, and the line with a caret under
    /// the column. It has no final line end.
    ///
    /// ```
    /// let report = maze_io::Error::new("it is empty").report("a.txt", false);
    /// assert_eq!(report, "error: a.txt: it is empty");
    /// ```
    pub fn report(&self, file_name: &str, colour: bool) -> String {
        let (file_name, message) = (printable(file_name), printable(&self.message));
        let title = |place| Level::ERROR.primary_title(format!("{file_name}{place}: {message}"));
        let group = match self.location.as_deref() {
            None => Group::with_title(title(String::new())),
            Some(Location { line, column, excerpt, offset }) => {
                let caret = *offset..excerpt.ceil_char_boundary(offset + 1);
                let snippet = Snippet::source(excerpt).line_start(*line);
                title(format!(":{line}:{column}"))
                    .element(snippet.annotation(AnnotationKind::Primary.span(caret)))
            }
        };
        if colour { Renderer::styled() } else { Renderer::plain() }.render(&[group])
    }

    /// An error for input that is plainly no maze.
    pub fn no_maze(message: impl Into<String>) -> Self {
        Self { is_no_maze: true, ..Self::new(message) }
    }

    /// Points the error at `part`, which must be a slice of `text`.
    pub(crate) fn at(self, text: &str, part: &str) -> Self {
        self.at_byte(text, part.as_ptr().addr().wrapping_sub(text.as_ptr().addr()))
    }

    /// Points the error at a byte of `text`.
    pub fn at_byte(self, text: &str, byte: usize) -> Self {
        const CONTEXT: usize = 60;
        let (before, after) = text.split_at(text.floor_char_boundary(byte));
        let breaks = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let left = before.rsplit(['\n', '\r']).next().unwrap_or_default();
        let right = after.split(['\n', '\r']).next().unwrap_or_default();
        let column = left.chars().count() + 1;
        let left = printable(&left[left.floor_char_boundary(left.len().saturating_sub(CONTEXT))..]);
        let right = printable(&right[..right.floor_char_boundary(CONTEXT)]);
        let (excerpt, offset) = (format!("{left}{right}"), left.len());
        let location = Location { line: breaks + 1, column, excerpt, offset };
        Self { location: Some(Box::new(location)), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(location) = &self.location {
            write!(f, "line {}, column {}: ", location.line, location.column)?;
        }
        f.write_str(&printable(&self.message))
    }
}

impl std::error::Error for Error {}

impl From<maze_core::Error> for Error {
    fn from(error: maze_core::Error) -> Self {
        Self::new(error.to_string())
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::new(error.to_string())
    }
}

/// The first few of `items` as a phrase: "a, b and c".
pub(crate) fn listed(items: &[impl fmt::Display]) -> String {
    const SHOWN: usize = 8;
    let mut words: Vec<String> = items.iter().take(SHOWN).map(ToString::to_string).collect();
    if items.len() > SHOWN {
        words.push(format!("{} more", items.len() - SHOWN));
    }
    match words.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} and {last}", rest.join(", ")),
        _ => words.concat(),
    }
}

/// `text` with control and text-direction characters escaped, so that it is safe on a terminal.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(is_unsafe) {
        return text.into();
    }
    let escape = |c: char| if is_unsafe(c) { c.escape_default().to_string() } else { c.into() };
    text.chars().map(escape).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_report_shows_the_line_with_a_caret() {
        let error = Error::new("what is this?").at_byte("###\r\n#?\x1b\r\n", 6);
        let expected = "error: a\\t.txt:2:2: what is this?\n  |\n2 | #?\\u{1b}\n  |  ^";
        assert_eq!(error.report("a\t.txt", false), expected);
    }
}
