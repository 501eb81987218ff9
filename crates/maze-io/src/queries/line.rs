//! Numbered lines, so that an error for each line of a long file takes no longer than reading it.

use crate::Error;

/// One line of a text, without its ending.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    /// From 1.
    pub(crate) number: usize,
    pub(crate) text: &'a str,
}

impl<'a> Line<'a> {
    /// The lines of `text`, whichever way they end.
    pub(crate) fn all(mut text: &'a str) -> impl Iterator<Item = Self> + Clone {
        (1..).map_while(move |number| {
            let end = memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len());
            let line = (!text.is_empty()).then_some(Self { number, text: &text[..end] });
            let ending = if text[end..].starts_with("\r\n") { 2 } else { 1 };
            text = text.get(end + ending..).unwrap_or_default();
            line
        })
    }

    /// The lines of `text` that hold more than a comment and separators, trimmed at the end.
    pub(crate) fn filled(text: &'a str) -> impl Iterator<Item = Self> + Clone {
        Self::all(text).filter_map(|line| {
            let code = line.text.split('#').next()?;
            let text = code.split_once(" //").map_or(code, |(code, _)| code).trim_end();
            let is_filled = text.contains(char::is_alphanumeric) && !text.starts_with("//");
            is_filled.then_some(Self { text, ..line })
        })
    }

    /// What separates the fields, if this is a header and more than whitespace does.
    pub(crate) fn separator(self) -> Option<char> {
        ['\t', ';', '|', ','].into_iter().find(|&it| self.text.contains(it))
    }

    /// The fields, which whitespace separates if nothing else does. Quotes or brackets keep one whole.
    pub(crate) fn fields(self, separator: Option<char>) -> impl Iterator<Item = &'a str> {
        let (mut is_quoted, mut is_bracketed) = (false, false);
        let separates = move |c: char| {
            is_quoted ^= c == '"';
            is_bracketed = c == '(' || is_bracketed && c != ')';
            !is_quoted && !is_bracketed && separator.map_or(c.is_whitespace(), |it| it == c)
        };
        let fields =
            self.text.split(separates).filter(move |it| separator.is_some() || !it.is_empty());
        fields.map(|field| field.trim_matches(|c: char| c == '"' || c.is_whitespace()))
    }

    /// An error that points at `part`, which must be a slice of the line.
    pub(crate) fn error_at(self, part: &str, message: impl Into<String>) -> Error {
        let mut error = Error::new(message).at(self.text, part);
        if let Some(location) = &mut error.location {
            location.line = self.number;
        }
        error
    }

    /// An error that points at the start of the line.
    pub(crate) fn error(self, message: impl Into<String>) -> Error {
        self.error_at(self.text, message)
    }

    /// `error`, as one that points at the start of the line.
    pub(crate) fn blame(self, error: Error) -> Error {
        Error { walled: error.walled, ..self.error(error.message) }
    }

    /// The value of `field`, a slice of the line. `3.0`, as a script may write it, is 3.
    pub(crate) fn whole_number(self, field: &str) -> Result<usize, Error> {
        let is_whole = |value: &f64| *value >= 0.0 && value.fract() == 0.0;
        let as_float = || field.parse().ok().filter(is_whole).map(|value| value as usize);
        field.parse().ok().or_else(as_float).ok_or_else(|| {
            self.error_at(field, format!("expected a whole number from 0 up, not \"{field:.20}\""))
        })
    }
}
