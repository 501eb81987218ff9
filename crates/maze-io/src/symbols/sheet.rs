//! A rectangle of symbols, one byte for each cell.

use std::{cmp::Reverse, ops::Range, sync::LazyLock};

use maze_core::{
    BitGrid, Pos,
    memory::{self, Grow},
};

use super::vocabulary;
use crate::{Endpoint, Error, ReadOptions};

/// A symbol. An ASCII character is its own id, and so is a number from 0 to 9.
pub(super) type Id = u8;

pub(super) const BLANK: Id = b' ';
/// Any field that numbers a row or a column.
pub(super) const LABEL: Id = 253;
/// Any symbol that came after the ids ran out.
pub(super) const OTHER: Id = 254;
/// Any number that is no digit. Its value is kept beside the cells.
pub(super) const NUMBER: Id = 255;
const FIRST_LONG: usize = 128;

/// The symbols that are more than an ASCII character.
#[derive(Clone, Default)]
pub(super) struct Names(Vec<String>);

impl Names {
    /// The symbols that `options` name, which are then sure of an id.
    pub(super) fn flagged(options: &ReadOptions) -> Self {
        let marks = options.start.iter().chain(&options.goals).filter_map(Endpoint::symbol);
        let named = options.wall.iter().chain(&options.open).map(String::as_str).chain(marks);
        let named = named.chain(options.ruled().map(|(_, symbol)| symbol));
        let mut names = Self::default();
        named.filter(|name| name.len() > 1).for_each(|name| _ = names.add(name));
        names
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// The id of `symbol`, which is the same in either case and for each way to write a blank.
    pub(super) fn id(&mut self, symbol: &str) -> Id {
        match self.find(symbol) {
            Some(id) => id,
            None if vocabulary::is_blank(symbol) => BLANK,
            None if vocabulary::is_label(symbol) => LABEL,
            None => self.add(symbol),
        }
    }

    fn add(&mut self, symbol: &str) -> Id {
        if FIRST_LONG + self.len() == usize::from(LABEL) {
            return OTHER;
        }
        self.0.push(plain(symbol).into());
        (FIRST_LONG + self.len() - 1) as Id
    }

    fn find(&self, symbol: &str) -> Option<Id> {
        if let &[byte] = plain(symbol).as_bytes() {
            return Some(byte);
        }
        let place = self.0.iter().position(|name| name.eq_ignore_ascii_case(plain(symbol)))?;
        Some((FIRST_LONG + place) as Id)
    }

    pub(super) fn name(&self, id: Id) -> &str {
        static ASCII: LazyLock<String> = LazyLock::new(|| ('\0'..='\x7f').collect());
        match usize::from(id) {
            place @ ..FIRST_LONG => &ASCII[place..=place],
            place => self.0.get(place - FIRST_LONG).map_or("", String::as_str),
        }
    }
}

/// `symbol` without the code that chooses between its forms as text and as an emoji.
pub(super) fn plain(symbol: &str) -> &str {
    symbol.trim_end_matches(['\u{fe0e}', '\u{fe0f}'])
}

/// The id of a number.
#[inline]
pub(super) fn id_of_number(value: f64) -> Id {
    let digit = value as u8;
    if digit < 10 && f64::from(digit) == value { b'0' + digit } else { NUMBER }
}

/// Each symbol in `cells` with how many hold it, the commonest first. Unusual ones that are equally
/// common come in reading order.
pub(super) fn census(cells: &[Id]) -> Vec<(Id, usize)> {
    // A vector pass for each of a few symbols is several times faster than one histogram.
    let (mut census, mut is_seen, mut uncounted) =
        (Vec::with_capacity(8), [false; 256], cells.len());
    let mut candidates = b"#.SE 0123".iter().chain(cells).copied();
    while uncounted > 0
        && let Some(id) = candidates.find(|&id| !is_seen[usize::from(id)])
    {
        let count = memchr::memchr_iter(id, cells).count();
        is_seen[usize::from(id)] = true;
        census.extend((count > 0).then_some((id, count)));
        uncounted -= count;
    }
    census.sort_by_key(|&(_, count)| Reverse(count));
    census
}

/// A grid of symbols, with what was assumed to find it.
#[derive(Clone, Default)]
pub(super) struct Sheet {
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) cells: Vec<Id>,
    /// The value of each [`NUMBER`] cell, in order.
    pub(super) numbers: Vec<f64>,
    pub(super) names: Names,
    pub(super) assumed: Vec<String>,
}

impl Sheet {
    /// Makes a symbol of each number that `is_symbol`, until the ids run out.
    pub(super) fn name_numbers(&mut self, is_symbol: impl Fn(f64) -> bool) {
        let mut known: Vec<(u64, Id)> = Vec::new();
        let cells = self.cells.iter_mut().filter(|cell| **cell == NUMBER);
        for (value, cell) in std::mem::take(&mut self.numbers).into_iter().zip(cells) {
            if !is_symbol(value) {
                self.numbers.push_or_bail(value);
                continue;
            }
            let found = known.iter().find(|(bits, _)| *bits == value.to_bits());
            *cell = found.map(|&(_, id)| id).unwrap_or_else(|| {
                known.push((value.to_bits(), self.names.id(&value.to_string())));
                known[known.len() - 1].1
            });
            if *cell == OTHER {
                return;
            }
        }
    }

    pub(super) fn row(&self, row: usize) -> &[Id] {
        &self.cells[row * self.cols..][..self.cols]
    }

    /// The symbol at `at`, if that is on the sheet.
    pub(super) fn get(&self, at: Pos) -> Option<Id> {
        (at.row < self.rows && at.col < self.cols).then(|| self.cells[at.row * self.cols + at.col])
    }

    /// The cells that hold `id`, in reading order.
    pub(super) fn find(&self, id: Id) -> impl Iterator<Item = Pos> {
        memchr::memchr_iter(id, &self.cells).map(|at| Pos::new(at / self.cols, at % self.cols))
    }

    /// Keeps only these rows and columns.
    pub(super) fn crop(&mut self, [rows, cols]: [Range<usize>; 2]) {
        let mut places = memchr::memchr_iter(NUMBER, &self.cells);
        let is_kept =
            |at: usize| rows.contains(&(at / self.cols)) && cols.contains(&(at % self.cols));
        self.numbers.retain(|_| places.next().is_some_and(is_kept));
        self.cells =
            memory::collected(rows.clone().flat_map(|row| &self.row(row)[cols.clone()]).copied());
        (self.rows, self.cols) = (rows.len(), cols.len());
    }

    /// A bit for each cell that holds none of `ids`.
    pub(super) fn all_but(&self, ids: &[Id]) -> Result<BitGrid, Error> {
        let mut bits = BitGrid::new(self.rows, self.cols)?;
        let word = |first: usize| {
            // A word may run on into the next row, whose bits `set_row` ignores.
            let rest = &self.cells[first..];
            let window = rest.first_chunk().copied().unwrap_or_else(|| {
                let mut padded = [0; 64];
                padded[..rest.len()].copy_from_slice(rest);
                padded
            });
            !ids.iter().fold(0, |found, &id| found | matches(&window, id))
        };
        for (row, first) in (0..self.cells.len()).step_by(self.cols).enumerate() {
            bits.set_row(row, (first..first + self.cols).step_by(64).map(word));
        }
        Ok(bits)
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
