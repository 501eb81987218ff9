//! The tokenizer: how the lines of a text divide into cells.

use unicode_segmentation::UnicodeSegmentation;

use crate::symbols::vocabulary::{has_word, is_cell};

/// What stands between the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Split {
    /// Nothing: each character is a cell.
    Characters,
    /// Any run of white space.
    Spaces,
    /// One separator, so that a cell may be empty.
    Fields(u8),
}

impl Split {
    /// The cells of `line`, each a slice of it. An empty one is blank.
    pub(super) fn cells(self, line: &str) -> impl Iterator<Item = &str> + Clone {
        let mut rest = Some(line);
        std::iter::from_fn(move || {
            let (cell, after) = self.first_cell(rest?)?;
            rest = after;
            Some(cell)
        })
    }

    #[inline]
    fn first_cell(self, text: &str) -> Option<(&str, Option<&str>)> {
        match self {
            Self::Characters => {
                let mut chars = text.chars();
                let (first, next) = (chars.next()?, chars.next());
                // Nothing joins two of these, so most cells need no look at Unicode's tables.
                let stands_alone = |c| matches!(c, '\0'..='\x7f' | '\u{2500}'..'\u{2c00}' | '\u{1f400}'..'\u{1fb00}');
                let length = match stands_alone(first) && next.is_none_or(stands_alone) {
                    true => first.len_utf8(),
                    false => text.graphemes(true).next()?.len(),
                };
                Some((&text[..length], Some(&text[length..])))
            }
            Self::Spaces => {
                let text = text.trim_start();
                let (cell, rest) =
                    text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
                (!cell.is_empty()).then(|| (unquoted(cell), Some(rest)))
            }
            Self::Fields(separator) => {
                let mut is_quoted = false;
                let end = text.bytes().position(|byte| {
                    is_quoted ^= byte == b'"';
                    byte == separator && !is_quoted
                });
                let cell = unquoted(text[..end.unwrap_or(text.len())].trim()).trim();
                Some((cell, end.map(|end| &text[end + 1..])))
            }
        }
    }

    /// The first `count` cells of `line`, and what follows them if anything does.
    pub(super) fn cut(self, line: &str, count: usize) -> Option<(&str, &str)> {
        let rest = (0..count).try_fold(line, |rest, _| self.first_cell(rest)?.1)?;
        Some((&line[..line.len() - rest.len() - 1], rest))
    }

    /// Whether `c` can be part of a run of blank cells.
    pub(super) fn is_padding(self, c: char) -> bool {
        c.is_whitespace() || c == '\u{1a}' || matches!(self, Self::Fields(it) if c == it.into())
    }

    /// `line` without the blank cells at its end.
    pub(super) fn trimmed(self, line: &str) -> &str {
        let is_padding = |c: char| self.is_padding(c);
        let mut line = line.trim_end_matches(is_padding);
        while let (Self::Fields(_), Some(rest)) = (self, strip_quoted_blank(line)) {
            line = rest.trim_end_matches(is_padding);
        }
        line
    }

    /// The bytes from one cell of `line` to the next, if each cell is one byte and they are evenly
    /// spaced. Most large files are so, and are then read without being tokenized.
    #[inline]
    pub(super) fn stride(self, line: &str) -> Option<usize> {
        let gap = match self {
            Self::Characters => return line.is_ascii().then_some(1),
            Self::Spaces => b' ',
            Self::Fields(separator) => separator,
        };
        let is_cell = |byte: u8| byte.is_ascii_graphic() & (byte != gap) & (byte != b'"');
        let (pairs, &[last]) = line.as_bytes().as_chunks::<2>() else { return None };
        let is_even = pairs.iter().fold(true, |all, &[a, b]| all & is_cell(a) & (b == gap));
        (is_even && is_cell(last)).then_some(2)
    }

    /// How many cells `line` has.
    pub(super) fn width(self, line: &str) -> usize {
        self.measure(line).0
    }

    /// How many cells `line` has, and whether it reads as words.
    #[inline]
    pub(super) fn measure(self, line: &str) -> (usize, bool) {
        match self.stride(line) {
            Some(1) => (line.len(), has_word(line)),
            Some(stride) => (line.len().div_ceil(stride), false),
            None if self == Self::Characters => (self.cells(line).count(), has_word(line)),
            _ if line.is_empty() => (0, false),
            _ => self.cells(line).fold((0, false), |(width, is_wordy), cell| {
                (width + 1, is_wordy || !is_cell(cell))
            }),
        }
    }
}

fn strip_quoted_blank(line: &str) -> Option<&str> {
    line.strip_suffix("\"\"").or_else(|| line.strip_suffix("\" \""))
}

fn unquoted(cell: &str) -> &str {
    match cell.as_bytes() {
        [b'"', .., b'"'] | [b'\'', .., b'\''] => &cell[1..cell.len() - 1],
        _ => cell,
    }
}

/// `line` without the quotes round it, or the comment or punctuation after it.
pub(super) fn without_remark(line: &str) -> &str {
    let is_remark = |at: &usize| match line.as_bytes()[*at..] {
        [b'/', b'/', ..] | [b'<', b'-', ..] => line[..*at].ends_with([' ', '\t', ',']),
        _ => false,
    };
    let remark = memchr::memchr2_iter(b'/', b'<', line.as_bytes()).find(is_remark);
    let row = remark.map(|at| line[..at].trim_end()).filter(|it| !it.is_empty()).unwrap_or(line);
    if !row.trim_start().starts_with(['"', '\'']) {
        // One separator, at the very end, closes the row and parts nothing.
        let is_whole = |rest: &&str| rest.len() > 2 && !rest.contains([',', ';']);
        return row.strip_suffix([',', ';']).filter(is_whole).unwrap_or(row);
    }
    let quoted = row.trim().trim_end_matches([',', ';', '+', ' ']);
    let inner = unquoted(quoted).trim_end_matches("\\n");
    if inner.len() == quoted.len() || inner.contains(['"', '\'']) { row } else { inner }
}
