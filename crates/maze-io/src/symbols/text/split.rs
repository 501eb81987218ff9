//! The tokenizer: how the lines of a text divide into cells.

use unicode_segmentation::UnicodeSegmentation;

use crate::{
    queries::Line,
    symbols::{
        fields::is_field,
        vocabulary::{Sense, has_word, is_cell, number},
    },
};

/// The separators of a table, those that a cell is least likely to hold first.
const SEPARATORS: [u8; 4] = *b"\t;,|";
/// How many lines have a say in how a text is split.
const SAMPLE: usize = 200;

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
    /// The split that most of the first rows of `text` follow.
    pub(crate) fn of(text: &str) -> Self {
        let head = &text.as_bytes()[..text.len().min(4096)];
        let may_separate = |byte: &u8| b" \t;,|".contains(byte) | (*byte == 0xc2);
        let has_whole_lines = head.len() == text.len() || head.contains(&b'\n');
        if has_whole_lines && !head.iter().fold(false, |any, byte| any | may_separate(byte)) {
            return Self::Characters;
        }
        Self::of_rows(Line::all(text).map(|line| without_remark(line.text)))
    }

    pub(super) fn of_rows<'a>(rows: impl Iterator<Item = &'a str> + Clone) -> Self {
        let mut votes: Vec<(Self, usize)> = Vec::new();
        for (count, (split, weight)) in rows.clone().take(SAMPLE).filter_map(vote).enumerate() {
            match votes.iter_mut().find(|it| it.0 == split) {
                Some(tally) => tally.1 += weight,
                None => votes.push((split, weight)),
            }
            if count > 8 && matches!(votes[..], [(Self::Characters, _)]) {
                break;
            }
        }
        // A row of characters often looks spaced by chance, but a spaced row never looks glued.
        let lead = |&(split, weight): &(Self, usize)| match split {
            Self::Characters => weight * 3,
            _ => weight,
        };
        match votes.into_iter().max_by_key(lead) {
            Some((Self::Spaces, _)) if has_blank_cells(rows.take(SAMPLE)) => Self::Characters,
            winner => winner.map_or(Self::Characters, |it| it.0),
        }
    }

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
                // Nothing joins the block elements, and they need no look at Unicode's tables.
                let stands_alone = |c: char| c.is_ascii() || ('\u{2500}'..'\u{2600}').contains(&c);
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

    /// `line` without the blank cells at its end.
    pub(super) fn trimmed(self, line: &str) -> &str {
        let is_padding = |c: char| {
            c.is_whitespace() || c == '\u{1a}' || matches!(self, Self::Fields(it) if c == it.into())
        };
        let mut line = line.trim_end_matches(is_padding);
        while let (Self::Fields(_), Some(rest)) = (self, strip_quoted_blank(line)) {
            line = rest.trim_end_matches(is_padding);
        }
        line
    }

    /// How many cells `line` has.
    pub(super) fn width(self, line: &str) -> usize {
        match self {
            Self::Characters if line.is_ascii() => line.len(),
            _ if line.is_empty() => 0,
            _ => self.cells(line).count(),
        }
    }

    /// How many cells `line` has, and whether it reads as words.
    #[inline]
    pub(super) fn measure(self, line: &str) -> (usize, bool) {
        match self {
            Self::Characters => (self.width(line), has_word(line)),
            _ if line.is_empty() => (0, false),
            _ => self.cells(line).fold((0, false), |(width, is_wordy), cell| {
                (width + 1, is_wordy || !is_cell(cell))
            }),
        }
    }

    /// Whether most cells in the first rows of `text` are numbers.
    pub(crate) fn is_numeric(self, text: &str) -> bool {
        let head = &text.as_bytes()[..text.len().min(4096)];
        if memchr::memchr3(b'0', b'1', b'2', head).is_none() {
            return false;
        }
        let rows = Line::all(text).take(24).map(|it| &it.text[..it.text.floor_char_boundary(64)]);
        let cells = rows.filter(|row| !has_word(row)).flat_map(|row| self.cells(row));
        let lead = |cell: &str| if number(cell).is_some() { 1 } else { -1 };
        cells.filter(|cell| !cell.trim().is_empty()).map(lead).sum::<isize>() > 0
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

/// `line` without the quotes round it or the comment after it.
pub(super) fn without_remark(line: &str) -> &str {
    let is_remark = |at: &usize| match line.as_bytes()[*at..] {
        [b'/', b'/', ..] | [b'<', b'-', ..] => line[..*at].ends_with([' ', '\t', ',']),
        _ => false,
    };
    let remark = memchr::memchr2_iter(b'/', b'<', line.as_bytes()).find(is_remark);
    let row = remark.map(|at| line[..at].trim_end()).filter(|it| !it.is_empty()).unwrap_or(line);
    if !row.trim_start().starts_with(['"', '\'']) {
        return row;
    }
    let quoted = row.trim().trim_end_matches([',', ';', '+', ' ']);
    let inner = unquoted(quoted).trim_end_matches("\\n");
    if inner.len() == quoted.len() || inner.contains(['"', '\'']) { row } else { inner }
}

/// The split that `line` follows, and how much that counts for.
fn vote(line: &str) -> Option<(Split, usize)> {
    let line = line[..line.floor_char_boundary(4096)].trim_end();
    let weight = 16 * line.len();
    for separator in SEPARATORS.into_iter().filter(|it| line.trim_start().contains(char::from(*it)))
    {
        let split = Split::Fields(separator);
        let cells = || split.cells(split.trimmed(line)).take(64);
        // Bars round blanks are walls, and a comma between digits is first of all a separator.
        let is_wall = separator == b'|' && cells().skip(1).any(str::is_empty);
        if cells().all(is_cell) && !is_wall {
            return Some((split, if cells().count() > 2 { weight } else { 2 }));
        }
        if cells().all(|cell| cell.chars().all(char::is_alphanumeric)) && !is_wall {
            return Some((split, 1));
        }
    }
    let cells = || Split::Spaces.cells(line).take(64);
    let is_rule = line.bytes().all(|byte| b"-=~`'\"|: ".contains(&byte));
    match cells().count() {
        0 => None,
        _ if is_field(line) => None,
        // A size line says little about the rows below it.
        1 if line.trim_start().len() < 4 && line.contains(char::is_alphanumeric) => {
            Some((Split::Characters, 1))
        }
        2 if cells().all(|cell| is_cell(cell) && number(cell).is_some()) => {
            Some((Split::Spaces, 2))
        }
        2.. if cells().all(is_cell) => Some((Split::Spaces, weight)),
        1 if number(line.trim_start()).is_some() && line.contains('.') => Some((Split::Spaces, 2)),
        _ if has_word(line) || is_rule => None,
        _ => Some((Split::Characters, weight)),
    }
}

/// Whether the spaces in these rows are cells: they have no other floor, or have wide holes.
fn has_blank_cells<'a>(rows: impl Iterator<Item = &'a str>) -> bool {
    let (mut terrain, mut widths) = (Vec::new(), Vec::new());
    let (mut has_hole, mut is_numeric) = (false, false);
    for row in rows.filter(|row| matches!(vote(row), Some((Split::Spaces, 3..)))) {
        let cells = Split::Spaces.cells(row);
        widths.push(cells.clone().count());
        has_hole |= row.trim().contains("   ");
        for cell in cells.take(64).filter(|cell| !Sense::of(cell).is_mark()) {
            is_numeric |= number(cell).is_some();
            let cell = if cell.bytes().all(|it| it == b'1') { "1" } else { cell };
            if terrain.len() < 2 && !terrain.contains(&cell) {
                terrain.push(cell);
            }
        }
    }
    let is_ragged = widths.iter().any(|&width| width != widths[0]);
    let has_floor = terrain.len() > 1 || terrain.iter().any(|cell| Sense::of(cell).weight() < 2);
    match is_numeric {
        true => !has_floor && is_ragged && has_hole,
        false => !widths.is_empty() && (!has_floor || is_ragged && has_hole),
    }
}
