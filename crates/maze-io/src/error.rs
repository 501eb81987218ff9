use std::{borrow::Cow, fmt, io};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use maze_core::Query;
use serde::{Deserialize, Serialize};

use crate::{Choice, Dialect};

/// Why a maze could not be read or written. It prints with its choices as the command's flags.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Error {
    /// What sort of trouble it is.
    pub kind: ErrorKind,
    /// The cause, in words. It names an option in backticks, for a [`Dialect`] to spell.
    pub message: String,
    /// Where in a text file.
    pub location: Option<Box<Location>>,
    /// The settings that would get past it, the likeliest first.
    pub choices: Vec<Choice>,
    /// The ends, if the only trouble is a goal on a wall, which [`maze_core::closest`] takes.
    pub walled: Option<Box<Query>>,
}

/// What sort of trouble an [`Error`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// The file can fairly be read in more than one way, and the choices say how.
    Question,
    /// The file is damaged, or holds what no maze can.
    Invalid,
    /// The input is plainly no maze, like prose or source code, so a directory walk skips it.
    NoMaze,
    /// An option is bad, or does not fit the maze.
    Usage,
    /// The input is past a stated limit, or needs more memory than there is.
    Limit,
    /// A file could not be read or written.
    Io,
}

/// A place in a text file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// An error of any kind, with no place in the file and no choices.
    pub fn of(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), location: None, choices: Vec::new(), walled: None }
    }

    /// The file is [invalid](ErrorKind::Invalid).
    pub fn new(message: impl Into<String>) -> Self {
        Self::of(ErrorKind::Invalid, message)
    }

    /// A [question](ErrorKind::Question), with the `choices` that settle it.
    ///
    /// ```
    /// use maze_io::{Choice, Error};
    ///
    /// let choices = [Choice::of("open", 1).when("if 1 is open"), Choice::of("wall", 1)];
    /// let question = Error::question("the corners hold 1", choices);
    /// assert_eq!(question.to_string(), "the corners hold 1; give --open 1 if 1 is open, or --wall 1");
    /// ```
    pub fn question(cause: impl Into<String>, choices: impl IntoIterator<Item = Choice>) -> Self {
        choices.into_iter().fold(Self::of(ErrorKind::Question, cause), Self::offer)
    }

    /// The input is plainly [no maze](ErrorKind::NoMaze).
    pub fn no_maze(message: impl Into<String>) -> Self {
        Self::of(ErrorKind::NoMaze, message)
    }

    /// An option is [bad](ErrorKind::Usage).
    pub fn usage(message: impl Into<String>) -> Self {
        Self::of(ErrorKind::Usage, message)
    }

    /// The input is past a [limit](ErrorKind::Limit).
    pub fn limit(message: impl Into<String>) -> Self {
        Self::of(ErrorKind::Limit, message)
    }

    /// Adds a way to get past it.
    pub fn offer(mut self, choice: Choice) -> Self {
        if !self.choices.contains(&choice) {
            self.choices.push(choice);
        }
        self
    }

    /// The same error in another file or part, which `place` names, as in "in the queries".
    pub fn within(self, place: impl fmt::Display) -> Self {
        let line = self.location.map(|at| format!("line {}, column {}: ", at.line, at.column));
        let message = format!("{place}, {}{}", line.unwrap_or_default(), self.message);
        let kind = if self.kind == ErrorKind::NoMaze { ErrorKind::Invalid } else { self.kind };
        Self { kind, message, location: None, ..self }
    }

    /// Whether a directory walk skips the file.
    pub fn is_no_maze(&self) -> bool {
        self.kind == ErrorKind::NoMaze
    }

    /// The place, the cause and the choices, in the words of one front-end.
    pub fn worded(&self, dialect: &Dialect) -> String {
        match &self.location {
            Some(at) => format!("line {}, column {}: {}", at.line, at.column, self.advice(dialect)),
            None => self.advice(dialect),
        }
    }

    fn advice(&self, dialect: &Dialect) -> String {
        let mut words = dialect.respell(&self.message);
        for (index, choice) in self.choices.iter().enumerate() {
            words += if index == 0 { "; give " } else { ", or " };
            words += &choice.worded(dialect);
        }
        printable(&words).into()
    }

    /// The error as a compiler would show it: the file, the cause, and the line with a caret under
    /// the column. It has no final line end.
    ///
    /// ```
    /// let report = maze_io::Error::new("it is empty").report("a.txt", false);
    /// assert_eq!(report, "error: a.txt: it is empty");
    /// ```
    pub fn report(&self, file_name: &str, colour: bool) -> String {
        let (file_name, message) = (printable(file_name), self.advice(&Dialect::FLAGS));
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

    /// Points the error at `part`, which must be a slice of `text`.
    pub fn at(self, text: &str, part: &str) -> Self {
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
        f.write_str(&self.worded(&Dialect::FLAGS))
    }
}

impl std::error::Error for Error {}

impl From<maze_core::Error> for Error {
    fn from(error: maze_core::Error) -> Self {
        let kind = match error {
            maze_core::Error::Empty | maze_core::Error::Failed { .. } => ErrorKind::Invalid,
            maze_core::Error::TooLarge { .. } | maze_core::Error::OutOfMemory => ErrorKind::Limit,
            _ => ErrorKind::Usage,
        };
        Self::of(kind, error.to_string())
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        let is_memory = error.kind() == io::ErrorKind::OutOfMemory;
        Self::of(if is_memory { ErrorKind::Limit } else { ErrorKind::Io }, error.to_string())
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
    fn only_names_in_backticks_are_spelt_as_options() {
        let error = Error::usage(
            "` and `a b` are symbols, so `cut-corners` does not apply to `moves 4` or `",
        );
        assert_eq!(
            error.to_string(),
            "` and `a b` are symbols, so --cut-corners does not apply to --moves 4 or `"
        );
    }

    #[test]
    fn a_report_shows_the_line_with_a_caret() {
        let error = Error::new("what is this?").at_byte("###\r\n#?\x1b\r\n", 6);
        let expected = "error: a\\t.txt:2:2: what is this?\n  |\n2 | #?\\u{1b}\n  |  ^";
        assert_eq!(error.report("a\t.txt", false), expected);
    }
}
