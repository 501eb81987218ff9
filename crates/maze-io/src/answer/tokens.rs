//! Cuts a line of an answer into words, numbers and brackets.

use super::vocabulary::{self, is_among};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Letters, or one arrow.
    Word,
    Number,
    Open,
    Close,
    /// `:` or `=`.
    Colon,
    Other,
}

/// How firmly two tokens are parted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    None,
    Space,
    Comma,
    Semicolon,
    Line,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub(super) text: &'a str,
    pub(super) kind: Kind,
    /// What parts it from the token before.
    pub(super) gap: Gap,
}

impl Token<'_> {
    pub(super) fn is_word(&self, words: &[&str]) -> bool {
        self.kind == Kind::Word && is_among(self.text, words)
    }

    /// The value of a whole number, also when written as `3.0`. A vast one saturates.
    pub(super) fn integer(&self) -> Option<i64> {
        let value: f64 = self.text.parse().ok().filter(|_| self.kind == Kind::Number)?;
        (value.is_infinite() || value.fract() == 0.0).then_some(value as i64)
    }
}

pub(super) fn tokens(line: &str) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    let (mut rest, mut gap) = (line, Gap::Line);
    while let Some(first) = rest.chars().next() {
        let ends_item = |it: &Token| matches!(it.kind, Kind::Word | Kind::Number | Kind::Close);
        let may_be_signed = gap > Gap::None || !tokens.last().is_some_and(ends_item);
        let is_signed = first == '-' && may_be_signed && digits(&rest[1..]) > 0;
        let follows_number = tokens.last().is_some_and(|it| it.kind == Kind::Number);
        if let Some((parting, length)) =
            separator(rest, first, follows_number).filter(|_| !is_signed)
        {
            (rest, gap) = (&rest[length..], gap.max(parting));
            continue;
        }
        let (kind, length) = match first {
            '-' | '0'..='9' => (Kind::Number, number_length(rest)),
            '(' | '[' | '{' => (Kind::Open, 1),
            ')' | ']' | '}' => (Kind::Close, 1),
            ':' | '=' => (Kind::Colon, 1),
            _ if first.is_alphabetic() => {
                let is_chained = line[..line.len() - rest.len()].ends_with(['-', '_']);
                (Kind::Word, word_length(rest, is_chained))
            }
            _ if vocabulary::letter(first).is_some() => (Kind::Word, first.len_utf8()),
            _ => (Kind::Other, first.len_utf8()),
        };
        tokens.push(Token { text: &rest[..length], kind, gap });
        (rest, gap) = (&rest[length..], Gap::None);
    }
    tokens
}

fn separator(text: &str, first: char, follows_number: bool) -> Option<(Gap, usize)> {
    let is_by_digit = || follows_number || digits(text[1..].trim_start_matches(' ')) > 0;
    let gap = match first {
        _ if text.starts_with("->") || text.starts_with("=>") => return Some((Gap::Semicolon, 2)),
        ';' | '|' => Gap::Semicolon,
        ',' | '/' | '-' | '–' | '—' => Gap::Comma,
        // These draw a route more often than they part its moves.
        '.' if text.starts_with("..") => return None,
        '*' if !is_by_digit() => return None,
        '.' | '!' | '_' | '\\' => Gap::Space,
        '"' | '\'' | '`' | '“' | '”' | '‘' | '’' => Gap::Space,
        '*' | '×' | '\u{fe0f}' | '\u{feff}' | '\u{200b}' => Gap::None,
        _ if first.is_whitespace() => Gap::Space,
        _ => return None,
    };
    Some((gap, first.len_utf8()))
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// An exponent counts only after a fraction, since `3E2` is moves.
fn number_length(text: &str) -> usize {
    let part = |end: usize, prefix: &str| {
        let length = digits(text[end..].strip_prefix(prefix)?);
        (length > 0).then_some(end + prefix.len() + length)
    };
    let whole = 1 + digits(&text[1..]);
    let exponent = |end| ["e+", "e-", "E+", "E-"].iter().find_map(|prefix| part(end, prefix));
    part(whole, ".").map_or(whole, |end| exponent(end).unwrap_or(end))
}

/// `up-left` is one word and `up-left-down` is three. NumPy's `int64` is one.
fn word_length(text: &str, is_chained: bool) -> usize {
    let letters = |text: &str| text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len());
    let first = letters(text);
    if is_among(&text[..first], &["int", "uint", "float"]) {
        return first + digits(&text[first..]);
    }
    let Some(after) = text[first..].strip_prefix(['-', '_']) else { return first };
    let both = first + 1 + letters(after);
    let is_alone = !is_chained && !text[both..].starts_with(['-', '_']);
    let is_spelt_out = first > 1 && both > first + 2;
    if is_alone && is_spelt_out && vocabulary::word(&text[..both]).is_some() { both } else { first }
}
