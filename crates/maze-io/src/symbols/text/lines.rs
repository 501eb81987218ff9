//! One line of a text, and what kind of line it is.

use super::split::Split;
use crate::symbols::{fields, vocabulary::has_word};

/// The most numbers that a line of a header holds.
const HEADER_NUMBERS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Row,
    Blank,
    /// A title, a comment or any other note.
    Words,
    /// A size, a count or a position.
    Numbers,
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// With any blank cells at its end.
    pub(super) whole: &'a str,
    /// Without them.
    pub(super) text: &'a str,
    pub(super) width: usize,
    pub(super) kind: Kind,
}

impl<'a> Line<'a> {
    /// The line, of the kind that it seems to be on its own.
    #[inline]
    pub(super) fn new(whole: &'a str, split: Split) -> Self {
        let text = split.trimmed(whole);
        let (width, is_wordy) = split.measure(text);
        let kind = match text {
            "" => Kind::Blank,
            _ if is_wordy || is_note(text) || width == 1 && has_word(text) => Kind::Words,
            _ => Kind::Row,
        };
        Self { whole, text, width, kind }
    }

    pub(super) fn is_row(&self) -> bool {
        self.kind == Kind::Row
    }

    /// The line's few whole numbers, if that is all that it holds.
    pub(super) fn integers(&self) -> Option<Vec<usize>> {
        let text = self.text.trim_start();
        let may_start = |c: char| c.is_ascii_digit() || matches!(c, '(' | '"');
        if text.len() > 100 || !text.starts_with(may_start) {
            return None;
        }
        if let Some(size) = product(text) {
            return Some(size.into());
        }
        let words = text.split(|c: char| c.is_whitespace() || ",;()\"".contains(c));
        let numbers: Vec<usize> =
            words.filter(|it| !it.is_empty()).map(whole_number).collect::<Option<_>>()?;
        (1..=HEADER_NUMBERS).contains(&numbers.len()).then_some(numbers)
    }

    /// The length of a label like `START -->` that points at a door from the left.
    pub(super) fn pointer(&self) -> usize {
        let is_label = |byte: &u8| byte.is_ascii_alphabetic() || b" -=".contains(byte);
        let length = self.text.bytes().take_while(is_label).count();
        match self.text.as_bytes()[length.saturating_sub(1)..] {
            [b'-' | b'=', b'>', ..] => length + 1,
            _ => 0,
        }
    }

    /// Whether it is all dashes or the like, as under a title.
    pub(super) fn is_rule(&self) -> bool {
        let is_all = |stroke: u8| self.text.bytes().all(|byte| byte == stroke);
        self.width > 2 && (is_all(b'-') || is_all(b'='))
    }

    /// A line that also ends with its `#` or `%` may be a damaged row instead.
    pub(super) fn is_comment(&self) -> bool {
        let text = self.text.trim_start();
        let is_between = |wall: char| text.starts_with(wall) && text.ends_with(wall);
        text.starts_with(['#', '/', ';', '%'])
            && (self.is_banner() || !is_between('#') && !is_between('%'))
    }

    /// Whether it is a title with decoration on either side, like `### Level 1 ###`.
    pub(super) fn is_banner(&self) -> bool {
        self.text.chars().next().filter(|c| !c.is_alphanumeric()).is_some_and(|decoration| {
            let title = self.text.trim_matches(decoration);
            title.starts_with(' ') && !title.contains(decoration) && has_word(title)
        })
    }
}

/// Whether no two rows of `lines` touch, as when line ends are doubled.
pub(super) fn are_spaced_out(lines: &[Line]) -> bool {
    !lines.array_windows().any(|[a, b]| a.is_row() && b.is_row())
}

/// Whether `text` is a note even if its parts could be cells: `//`, `#2`, `$`, `start 0 1` or `0 = path`.
#[inline]
pub(super) fn is_note(text: &str) -> bool {
    match text.trim_ascii_start().as_bytes() {
        [b'/', b'/' | b'*'] | [b'/', b'/' | b'*', b' ' | b'!', ..] | [b'/', b'/', b'/'] => true,
        [b'/', b'/', b'/', b' ', ..] => true,
        [b'$'] => text.len() == 1,
        [b'#', b'1'..=b'9'] | [b'#', b'1'..=b'9', b'0'..=b'9'] => text.starts_with('#'),
        [_, b' ', b'=' | b':' | b'-', b' ', b'A'..=b'Z' | b'a'..=b'z', b'a'..=b'z', ..] => {
            has_word(text)
        }
        _ => fields::is_field(text),
    }
}

fn whole_number(word: &str) -> Option<usize> {
    word.parse().ok().filter(|_| word == "0" || !word.starts_with('0'))
}

/// The size that `text` starts with, if it is written like `10x20`. A legend may follow.
fn product(text: &str) -> Option<[usize; 2]> {
    let (first, rest) = text.split_once(['x', 'X', '×'])?;
    let (second, legend) =
        rest.trim().split_at(rest.trim().bytes().take_while(u8::is_ascii_digit).count());
    let size = [whole_number(first.trim())?, whole_number(second)?];
    (size.iter().all(|&it| it > 1) && !legend.contains(['x', 'X', ','])).then_some(size)
}
