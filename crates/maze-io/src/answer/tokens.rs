//! Cuts a line of an answer into words and numbers, and notes how firmly each two are parted.

use super::words::{Move, is_among};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Letters, or any other one character.
    Word,
    Number,
    Bracket,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    None,
    Space,
    Comma,
    Semicolon,
    Line,
    Bracket,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) text: &'a str,
    pub(super) kind: Kind,
    /// What parts it from the token before.
    pub(super) gap: Gap,
}

impl Token<'_> {
    pub(super) fn is(&self, words: &str) -> bool {
        self.kind == Kind::Word && is_among(self.text, words)
    }

    pub(super) fn is_number(&self) -> bool {
        self.kind == Kind::Number
    }

    /// The value of a whole number, also when written as `3.0`. A vast one saturates.
    pub(super) fn integer(&self) -> Option<i64> {
        let value: f64 = self.text.parse().ok().filter(|_| self.is_number())?;
        (value.is_infinite() || value.fract() == 0.0).then_some(value as i64)
    }
}

pub(super) fn tokens(line: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut at, mut gap, mut is_wrapped) = (Vec::new(), 0, Gap::Line, false);
    while let Some(first) = line[at..].chars().next() {
        let (before, rest) = line.split_at(at);
        let after = &rest[first.len_utf8()..];
        let is_signed = || {
            digits(after) > 0
                && !before.ends_with(|c: char| c.is_alphanumeric() || ")]}".contains(c))
        };
        let is_times = || {
            before.trim_end().ends_with(|c: char| c.is_ascii_digit())
                || digits(after.trim_start()) > 0
        };
        let (mut length, mut kind, mut parting) = (first.len_utf8(), None, Gap::None);
        match first {
            '0'..='9' | '-' if first != '-' || is_signed() => {
                (length, kind) = (number_length(rest), Some(Kind::Number))
            }
            '-' | '=' if after.starts_with('>') => (length, parting) = (2, Gap::Semicolon),
            ';' | '|' => parting = Gap::Semicolon,
            ',' | '/' | '-' | '–' | '—' => parting = Gap::Comma,
            // These draw a route more often than they part its moves.
            '.' if after.starts_with('.') => kind = Some(Kind::Word),
            '*' if !is_times() => kind = Some(Kind::Word),
            '*' | '×' | '\u{fe0f}' | '\u{feff}' | '\u{200b}' => {}
            ')' if is_wrapped => is_wrapped = false,
            '(' | '[' | '{' => (kind, parting) = (Some(Kind::Bracket), Gap::Space),
            ')' | ']' | '}' => (kind, parting) = (Some(Kind::Bracket), Gap::Bracket),
            _ if first.is_whitespace() || ".!_\\:=\"'`“”‘’".contains(first) => {
                parting = Gap::Space
            }
            // NumPy wraps each number.
            'i' | 'f'
                if ["int32(", "int64(", "float64("].iter().any(|name| rest.starts_with(name)) =>
            {
                (length, is_wrapped) = (rest.find('(').unwrap_or(0) + 1, true);
            }
            _ => (length, kind) = (word_length(before, rest).max(length), Some(Kind::Word)),
        }
        gap = gap.max(parting);
        if let Some(kind) = kind {
            tokens.push(Token {
                text: &rest[..length],
                kind,
                gap: std::mem::replace(&mut gap, Gap::None),
            });
        }
        at += length;
    }
    tokens
}

/// `tokens` without the idle ones, each of which parts its neighbours as `idle` says.
pub(super) fn without<'a>(
    tokens: &[Token<'a>],
    idle: impl Fn(&Token) -> Option<Gap>,
) -> Vec<Token<'a>> {
    let mut gap = Gap::None;
    let keep = |token: &Token<'a>| {
        let parting = idle(token);
        gap = gap.max(token.gap).max(parting.unwrap_or(Gap::None));
        parting.is_none().then(|| Token { gap: std::mem::replace(&mut gap, Gap::None), ..*token })
    };
    tokens.iter().filter_map(keep).collect()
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

/// `up-left` is one word, and `up-left-down` is three.
fn word_length(before: &str, text: &str) -> usize {
    const JOINERS: [char; 2] = ['-', '_'];
    let letters = text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len());
    if letters < 2 || before.ends_with(JOINERS) {
        return letters;
    }
    let chain =
        text.split(|c: char| !c.is_alphabetic() && !JOINERS.contains(&c)).next().unwrap_or(text);
    if chain.len() > letters && Move::of(chain).is_some() { chain.len() } else { letters }
}
