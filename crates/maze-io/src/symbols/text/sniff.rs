//! Finds how the rows of a text divide into cells, by a vote among its first lines.

use super::{
    margins, markdown, renamed,
    split::{Split, without_remark},
};
use crate::{
    queries::Line,
    symbols::{
        fields::is_field,
        vocabulary::{Sense, has_word, is_cell, number},
    },
};

/// The separators of a table, those that a cell is least likely to hold first.
pub(super) const SEPARATORS: [u8; 4] = *b"\t;,|";
/// How many lines have a say in how a text is split.
const SAMPLE: usize = 200;

impl Split {
    /// The split that most of the first rows of `text` follow.
    pub(crate) fn of(text: &str) -> Self {
        let head = &text.as_bytes()[..text.len().min(4096)];
        let [a, b, c, d] = SEPARATORS;
        // 0xc2 starts a no-break space.
        let may_be_split = memchr::memchr3(b' ', a, b, head).or(memchr::memchr3(c, d, 0xc2, head));
        let has_whole_lines = head.len() == text.len() || head.contains(&b'\n');
        if has_whole_lines && may_be_split.is_none() {
            return Self::Characters;
        }
        if head.contains(&b'|') && markdown::is_table(text) {
            return Self::Fields(b'|');
        }
        if let Some(separator) = renamed::separator(text) {
            return Self::Fields(separator);
        }
        Self::of_rows(Line::all(text).map(|line| without_remark(line.text)))
    }

    pub(super) fn of_rows<'a>(rows: impl Iterator<Item = &'a str> + Clone) -> Self {
        let mut votes: Vec<(Self, usize)> = Vec::new();
        let mut glued = 0;
        for (split, weight) in rows.clone().take(SAMPLE).filter_map(vote) {
            match votes.iter_mut().find(|it| it.0 == split) {
                Some(tally) => tally.1 += weight,
                None => votes.push((split, weight)),
            }
            glued += usize::from(weight > 2);
            if glued > 3 && matches!(votes[..], [(Self::Characters, _)]) {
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

    /// Whether most cells in the first rows of `text` are numbers.
    pub(crate) fn is_numeric(self, text: &str) -> bool {
        let head = &text.as_bytes()[..text.len().min(4096)];
        if memchr::memchr3(b'0', b'1', b'2', head).is_none() {
            return false;
        }
        let rows =
            Line::all(text).map(|it| &it.text[..it.text.floor_char_boundary(32)]).take(SAMPLE);
        let cells = rows.filter(|row| !has_word(row)).take(8).flat_map(|row| self.cells(row));
        let lead = |cell: &str| if number(cell).is_some() { 1 } else { -1 };
        cells.filter(|cell| !cell.trim().is_empty()).map(lead).sum::<isize>() > 0
    }
}

/// The split that `line` follows, and how much that counts for.
fn vote(line: &str) -> Option<(Split, usize)> {
    let has_tab = line.starts_with('\t') || line.ends_with('\t');
    let line = line[..line.floor_char_boundary(4096)].trim_end();
    let weight = 16 * line.len();
    for separator in SEPARATORS.into_iter().filter(|it| line.trim_start().contains(char::from(*it)))
    {
        let split = Split::Fields(separator);
        let cells = || split.cells(split.trimmed(line)).take(64);
        // Bars round blanks are walls, and a comma between digits is first of all a separator.
        let is_wall = separator == b'|' && cells().skip(1).any(str::is_empty);
        // A note may stand to the right of a row.
        let count = cells().count();
        let notes = usize::from(count > 4);
        if cells().take(count - notes).all(is_cell) && !is_wall {
            return Some((split, if count > 2 { weight } else { 2 }));
        }
        if cells().all(|cell| cell.chars().all(char::is_alphanumeric)) && !is_wall {
            return Some((split, 1));
        }
    }
    let cells = || Split::Spaces.cells(line).take(64);
    let is_rule = line.bytes().all(|byte| b"-=~`'\"|: ".contains(&byte));
    match cells().count() {
        0 => None,
        // One cell among tabs may be a row of a table.
        1 if has_tab && is_cell(line.trim_start()) => None,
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
    let (mut has_hole, mut has_run, mut is_numeric) = (false, false, false);
    // A wall of 1s, perhaps with a mark against it: `1E1` is no power of ten.
    let is_wall = |cell: &str| cell.bytes().all(|it| b"123Ee".contains(&it));
    let is_spaced = |row: &&str| match vote(row) {
        Some((Split::Spaces, weight)) => {
            let is_size = Split::Spaces.cells(row).all(|it| it.len() == 2);
            weight > 2 || !is_size && Split::Spaces.cells(row).all(is_wall)
        }
        _ => false,
    };
    for row in rows.filter(|row| is_spaced(row) && !margins::is_ruler(row)) {
        let cells = Split::Spaces.cells(row);
        widths.push(cells.clone().count());
        has_hole |= row.trim().replace('\u{a0}', " ").contains("   ");
        let is_numbered = cells.clone().nth(1).is_some_and(|it| number(it).is_none())
            && cells.clone().next().and_then(number).is_some();
        for cell in
            cells.skip(usize::from(is_numbered)).take(64).filter(|cell| !Sense::of(cell).is_mark())
        {
            is_numeric |= number(cell).is_some();
            has_run |= cell.starts_with("11") && widths.len() > 1;
            let cell = if is_wall(cell) { "1" } else { cell };
            if terrain.len() < 2 && !terrain.contains(&cell) {
                terrain.push(cell);
            }
        }
    }
    let is_ragged = widths.iter().any(|&width| width != widths[0]);
    let has_floor = terrain.len() > 1 || terrain.iter().any(|cell| Sense::of(cell).weight() < 2);
    match is_numeric {
        true => !has_floor && (has_run || is_ragged && has_hole),
        false => !widths.is_empty() && (!has_floor || is_ragged && has_hole),
    }
}
