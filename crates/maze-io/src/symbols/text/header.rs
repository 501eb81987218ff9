//! What the lines above and below a grid say about it.

use super::lines::{Kind, Line};
use crate::{
    Error,
    endpoints::{GIVE_ENDS, MAY_BE_ENDS},
    symbols::{document::Document, sheet::Sheet},
};

/// The lines of numbers that stand with one grid.
pub(super) struct Header<'a> {
    /// Each with its numbers: those above the grid, then those below.
    lines: Vec<(&'a str, Vec<usize>)>,
    above: usize,
    notes: Vec<&'a str>,
}

impl<'a> Header<'a> {
    pub(super) fn new(above: &[Line<'a>], below: &[Line<'a>]) -> Self {
        let numbers = |line: &Line<'a>| {
            Some((line.text, line.integers().filter(|_| line.kind == Kind::Numbers)?))
        };
        let notes = above.iter().chain(below).filter(|line| line.kind == Kind::Words);
        let notes = notes.map(|line| line.text).collect();
        let mut lines: Vec<_> = above.iter().filter_map(numbers).collect();
        let above = lines.len();
        // A last line of zeros ends the input of a programming contest.
        let is_end = |it: &[usize]| above > 0 && it.iter().all(|&it| it == 0);
        let is_alone = below.iter().filter(|line| line.kind == Kind::Numbers).count() == 1;
        lines.extend(below.iter().filter_map(numbers).filter(|it| !(is_alone && is_end(&it.1))));
        Self { lines, above, notes }
    }

    /// Takes off a first line that counts the mazes of the file. Fails if some are missing.
    pub(super) fn take_count(&mut self, mazes: usize, document: &Document) -> Result<(), Error> {
        let [(text, first), (_, second), ..] = &self.lines[..self.above] else { return Ok(()) };
        match first[..] {
            [count] if count == mazes || count < mazes && second.len() > 1 => {
                self.lines.remove(0);
                self.above -= 1;
                Ok(())
            }
            [count] if count > mazes && second.len() > 1 && (mazes > 1 || count < 3) => {
                Err(document.error(text, format!("the file has {mazes} of its {count} mazes")))
            }
            _ => Ok(()),
        }
    }

    /// The numbers that may be the height and the width, in either order.
    pub(super) fn size(&self) -> Option<[usize; 2]> {
        match &self.lines[..self.above] {
            [(_, a), ..] if a.len() > 1 => Some([a[0], a[1]]),
            [(_, a), (_, b), ..] if b.len() == 1 => Some([a[0], b[0]]),
            [(_, a), ..] => Some([a[0]; 2]),
            [] => None,
        }
    }

    /// Whether the size comes after other numbers, as it does in some contests.
    fn has_size_later(&self, rows: usize, cols: usize) -> bool {
        let numbers: Vec<usize> =
            self.lines[..self.above].iter().flat_map(|it| &it.1).copied().collect();
        numbers.array_windows().any(|&pair| pair == [rows, cols] || pair == [cols, rows])
    }

    /// Holds `sheet` to its size, and doubts its endpoints if there are more numbers than that.
    pub(super) fn apply(&self, sheet: &mut Sheet, document: &Document) -> Result<(), Error> {
        let (rows, cols) = (sheet.rows, sheet.cols);
        let mut used = 0;
        if let Some(note) = self.notes.iter().find(|note| is_vast_size(note)) {
            return Err(document.error(note, "this size is past the limit of 2^30 cells"));
        }
        if let Some(size @ [a, b]) = self.size() {
            let (text, first) = &self.lines[0];
            let is_single = first.len() == 1 && (self.above == 1 || self.lines[1].1.len() > 1);
            // A size may count the cells, those inside the border, or the rooms between the walls.
            let is_size = [(1, 0), (1, 2), (2, 1)].iter().any(|(scale, border)| {
                let [a, b] = size.map(|side| side.saturating_mul(*scale).saturating_add(*border));
                [a, b] == [rows, cols] || [b, a] == [rows, cols]
            });
            let is_cell = a.max(b) <= rows.max(cols) && a.min(b) <= rows.min(cols);
            if is_size || is_single && a == rows {
                used = if is_single { 1 } else { 2 };
                sheet.is_unbounded = false;
            } else if is_single && (a != cols || a < rows) {
                used = 1;
            } else if self.has_size_later(rows, cols) {
                sheet.is_unbounded = false;
            } else if size.contains(&cols) && a.min(b) > 1 || !is_cell {
                let found = format!("the grid has {rows} rows of {cols} cells");
                return Err(document.error(text, format!("the size is {a} by {b}, but {found}")));
            }
        }
        let stated = |names: &[&str]| {
            self.notes.iter().find_map(|note| Some((*note, named_number(note, names)?)))
        };
        if let (Some((note, height)), Some((_, width))) =
            (stated(&["rows", "height"]), stated(&["cols", "columns", "width"]))
            && let Some(fault) = sheet.falls_short_of(height, width)
        {
            return Err(document.error(note, fault));
        }
        let mut numbers = self.lines.iter().flat_map(|(text, all)| all.iter().map(move |_| text));
        let extra = numbers.nth(used).filter(|_| self.above > 0 || numbers.next().is_some());
        self.notes.iter().for_each(|note| sheet.fields.add_line(note));
        // Two pairs among words that are not understood may be endpoints as well.
        let mut pairs = self.notes.iter().flat_map(|note| (0..pairs(note)).map(move |_| note));
        let unread = pairs.next().filter(|_| sheet.fields.is_empty() && pairs.next().is_some());
        sheet.doubt = extra
            .or(unread)
            .map(|text| document.error(text, format!("{MAY_BE_ENDS}; {GIVE_ENDS}")));
        Ok(())
    }
}

fn words(note: &str) -> impl Iterator<Item = &str> {
    note.split([' ', '\t', ',', ';', '(', ')', '[', ']', ':', '=']).filter(|it| !it.is_empty())
}

/// Whether `note` would be a size, if its numbers were not too long to hold.
fn is_vast_size(note: &str) -> bool {
    let sides: Vec<&str> = words(note).flat_map(|it| it.split_terminator('x')).take(3).collect();
    sides.len() == 2
        && sides.iter().all(|it| it.bytes().all(|byte| byte.is_ascii_digit()))
        && sides.iter().any(|it| it.len() > 19)
}

/// The number in a note like `rows: 12`.
fn named_number(note: &str, names: &[&str]) -> Option<usize> {
    let is_name = |word: &str| names.iter().any(|name| word.eq_ignore_ascii_case(name));
    words(note).skip_while(|word| !is_name(word)).nth(1)?.parse().ok()
}

/// How many pairs of whole numbers, like `(3, 4)`, stand in a line of words.
fn pairs(note: &str) -> usize {
    let are_numbers: Vec<bool> = words(note).map(|word| word.parse::<usize>().is_ok()).collect();
    are_numbers.split(|is_number| !is_number).map(|run| run.len() / 2).sum()
}
