//! A rectangle of symbols, one byte for each cell.

use maze_core::{BitGrid, Pos};

use super::{fields::Fields, vocabulary};
use crate::{Endpoint, Error, ReadOptions};

/// A symbol of one [`Sheet`]. An ASCII character is its own id, and so is a number from 0 to 9.
pub(super) type Id = u8;

pub(super) const BLANK: Id = b' ';
/// Stands for every symbol that came after the ids ran out.
pub(super) const OTHER: Id = 255;
const FIRST_LONG: usize = 128;

/// A grid of symbols, with what its file says about it.
#[derive(Default)]
pub(super) struct Sheet<'a> {
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) cells: Vec<Id>,
    /// The value of each [`OTHER`] cell, in order.
    pub(super) others: Vec<f64>,
    /// The name and value of each symbol that is more than an ASCII character.
    long: Vec<(String, Option<f64>)>,
    /// The first few spellings that were met, so that most cells are not parsed again.
    spellings: Vec<(String, Id)>,
    /// The text that each row came from, if any.
    pub(super) origins: Vec<&'a str>,
    pub(super) fields: Fields,
    pub(super) assumed: Vec<String>,
    /// Why endpoints must not be guessed.
    pub(super) doubt: Option<Error>,
    /// Nothing in the file shows where the grid ends, so rows may have been lost.
    pub(super) is_unbounded: bool,
}

impl Sheet<'_> {
    /// An empty sheet, in which the symbols that `options` name are sure of an id.
    pub(super) fn new(options: &ReadOptions) -> Self {
        let mut sheet = Self::default();
        let marks = options.start.iter().chain(&options.goals).filter_map(Endpoint::symbol);
        for symbol in options.wall.iter().chain(&options.open).map(String::as_str).chain(marks) {
            sheet.id(symbol);
        }
        sheet
    }

    pub(super) fn unbounded(self) -> Self {
        Self { is_unbounded: true, ..self }
    }

    /// What is wrong, if the file names this height and width. They may also count pixels or rooms,
    /// so only lost rows and a size past the limit show.
    pub(super) fn falls_short_of(&self, height: usize, width: usize) -> Option<String> {
        match BitGrid::check_size(height.max(1), width.max(1)) {
            Err(error) => Some(error.to_string()),
            Ok(()) => (width == self.cols && height > self.rows)
                .then(|| format!("the grid has {} of its {height} rows", self.rows)),
        }
    }

    /// Swaps rows and columns, for a file that lists columns.
    pub(super) fn transpose(&mut self) {
        let column = |col| self.cells[col..].iter().copied().step_by(self.cols);
        self.cells = (0..self.cols).flat_map(column).collect();
        (self.rows, self.cols) = (self.cols, self.rows);
        self.origins = vec![self.origins[0]; self.rows];
    }

    #[inline]
    pub(super) fn push(&mut self, cell: &str) {
        let id = self.id(cell);
        if id == OTHER {
            self.others.push(vocabulary::number(cell).unwrap_or(f64::NAN));
        }
        self.cells.push(id);
    }

    /// The id of a symbol, which is the same however a number or a word is spelled.
    #[inline]
    pub(super) fn id(&mut self, symbol: &str) -> Id {
        match symbol.as_bytes() {
            &[byte] => byte,
            _ => self.long_id(symbol),
        }
    }

    fn long_id(&mut self, symbol: &str) -> Id {
        if let Some(&(_, id)) = self.spellings.iter().find(|(known, _)| known == symbol) {
            return id;
        }
        let name = symbol.trim_end_matches(['\u{fe0e}', '\u{fe0f}']);
        let id = match vocabulary::number(name) {
            Some(value) => self.id_of_number(value),
            None if vocabulary::is_blank(name) => BLANK,
            None => {
                let known = self.long.iter().position(|it| it.0.eq_ignore_ascii_case(name));
                self.known_or_new(known, || (name.into(), None))
            }
        };
        if self.spellings.len() < 8 {
            self.spellings.push((symbol.into(), id));
        }
        id
    }

    pub(super) fn id_of_number(&mut self, value: f64) -> Id {
        if value == f64::from(value as u8) && value < 10.0 {
            return b'0' + value as u8;
        }
        let known = self.long.iter().position(|it| it.1 == Some(value));
        match value.is_nan() {
            true => self.long_id("nan"),
            false => self.known_or_new(known, || (value.to_string(), Some(value))),
        }
    }

    fn known_or_new(
        &mut self,
        known: Option<usize>,
        new: impl Fn() -> (String, Option<f64>),
    ) -> Id {
        let id = (FIRST_LONG + known.unwrap_or(self.long.len())) as Id;
        if known.is_none() && id != OTHER {
            self.long.push(new());
        }
        id
    }

    /// Whether any symbol is more than an ASCII character.
    pub(super) fn has_long_symbols(&self) -> bool {
        !self.long.is_empty()
    }

    pub(super) fn name(&self, id: Id) -> &str {
        const ASCII: &str = {
            const BYTES: [u8; FIRST_LONG] = {
                let (mut bytes, mut at) = ([0; FIRST_LONG], 0);
                while at < FIRST_LONG {
                    bytes[at] = at as u8;
                    at += 1;
                }
                bytes
            };
            match str::from_utf8(&BYTES) {
                Ok(text) => text,
                Err(_) => unreachable!(),
            }
        };
        match usize::from(id) {
            at @ ..FIRST_LONG => &ASCII[at..=at],
            at => self.long.get(at - FIRST_LONG).map_or("many more", |it| &it.0),
        }
    }

    pub(super) fn value(&self, id: Id) -> Option<f64> {
        match usize::from(id).checked_sub(FIRST_LONG) {
            None => id.is_ascii_digit().then(|| f64::from(id - b'0')),
            Some(at) => self.long.get(at)?.1,
        }
    }

    /// The symbol at `at`, if that is on the sheet.
    pub(super) fn get(&self, at: Pos) -> Option<Id> {
        (at.row < self.rows && at.col < self.cols).then(|| self.cells[at.row * self.cols + at.col])
    }

    /// Each symbol with how many cells hold it, the commonest first.
    pub(super) fn census(&self) -> Vec<(Id, usize)> {
        // Two passes that never wait on a counter are several times faster than one histogram.
        let mut is_present = [false; 256];
        self.cells.iter().for_each(|&id| is_present[usize::from(id)] = true);
        let count = |id: Id| (id, memchr::memchr_iter(id, &self.cells).count());
        let mut census = Vec::with_capacity(8);
        for (first, group) in (0..=Id::MAX).step_by(16).zip(is_present.as_chunks::<16>().0) {
            if *group != [false; 16] {
                let ids = (first..=first + 15).filter(|&id| is_present[usize::from(id)]);
                census.extend(ids.map(count));
            }
        }
        census.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        census
    }

    /// The cells that hold `id`, in reading order.
    pub(super) fn find(&self, id: Id) -> impl Iterator<Item = Pos> {
        memchr::memchr_iter(id, &self.cells).map(|at| Pos::new(at / self.cols, at % self.cols))
    }

    /// A bit for each cell that holds none of `ids`.
    pub(super) fn all_but(&self, ids: &[Id]) -> Result<BitGrid, Error> {
        let mut bits = BitGrid::new(self.rows, self.cols)?;
        let word = |first: usize| {
            // A word may run on into the next row, whose bits `set_row` ignores.
            let rest = &self.cells[first..];
            let window = rest.first_chunk().copied().unwrap_or_else(|| {
                let mut last = [0; 64];
                last[..rest.len()].copy_from_slice(rest);
                last
            });
            !ids.iter().fold(0, |found, &id| found | matches(&window, id))
        };
        for (row, first) in (0..self.cells.len()).step_by(self.cols).enumerate() {
            bits.set_row(row, (first..first + self.cols).step_by(64).map(word));
        }
        Ok(bits)
    }

    /// The text of the first cell that holds `id`, or else of its row.
    pub(super) fn origin(&self, id: Id) -> &str {
        let row = self.find(id).next().and_then(|at| self.origins.get(at.row)).map_or("", |it| it);
        &row[row.find(self.name(id)).unwrap_or(0)..]
    }
}

/// A bit for each of `cells` that is `id`.
#[inline]
fn matches(cells: &[Id; 64], id: Id) -> u64 {
    /// Gathers the lowest bit of each byte into the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let flags = cells.map(|cell| u8::from(cell == id));
    let byte = |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(GATHER) >> 56;
    flags.as_chunks().0.iter().rfold(0, |word, eight| word << 8 | byte(eight))
}
