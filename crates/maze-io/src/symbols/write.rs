//! Writes a grid of symbols so that it reads back the same.

use std::io::Write;

use maze_core::{Grid, Pos, Query, Weight};

use super::vocabulary::Role;
use crate::{ReadOptions, read};

/// The symbols for a wall, an open cell, the start and a goal.
pub(crate) type Legend<T> = [T; 4];

/// 0 and 1, as most programs expect them.
pub(crate) const DIGITS: Legend<&str> = ["1", "0", "2", "3"];

const LETTERS: Legend<&str> = ["#", ".", "S", "E"];

/// A grid with its marks.
pub(crate) struct Drawing<'a> {
    pub(crate) grid: &'a Grid,
    start: Option<Pos>,
    /// In reading order.
    goals: Vec<Pos>,
}

/// The text round the cells of a row.
pub(crate) struct Layout {
    pub(crate) before: &'static str,
    pub(crate) between: &'static str,
    pub(crate) after: &'static str,
}

impl Layout {
    pub(crate) const fn lines(between: &'static str) -> Self {
        Self { before: "", between, after: "\n" }
    }
}

impl<'a> Drawing<'a> {
    pub(crate) fn new(grid: &'a Grid, query: Option<&Query>) -> Self {
        let mut goals = query.map_or(Vec::new(), |query| query.goals.clone());
        goals.sort_unstable();
        goals.dedup();
        Self { grid, start: query.map(|query| query.start), goals }
    }

    /// Whether any cell costs more or less than one step.
    pub(crate) fn is_weighted(&self) -> bool {
        self.grid.is_weighted()
            && self.grid.positions().any(|it| self.grid.weight(it) != Weight::ONE)
    }

    #[inline]
    fn role(&self, at: Pos) -> Role {
        match self.grid.is_open(at) {
            false => Role::Wall,
            true if self.start == Some(at) => Role::Start,
            true if self.goals.binary_search(&at).is_ok() => Role::Goal,
            true => Role::Open,
        }
    }

    #[inline]
    pub(crate) fn symbol<T: Copy>(&self, at: Pos, legend: &Legend<T>) -> T {
        legend[self.role(at) as usize]
    }

    /// The rows as text after `head`. An open cell without a symbol is written as its weight.
    pub(crate) fn rows(&self, head: String, legend: Legend<&str>, layout: &Layout) -> Vec<u8> {
        let mut bytes = head.into_bytes();
        let put = |bytes: &mut Vec<u8>, text: &str| match text.as_bytes() {
            [] => {}
            &[byte] => bytes.push(byte),
            text => bytes.extend_from_slice(text),
        };
        for row in 0..self.grid.rows() {
            for col in 0..self.grid.cols() {
                let at = Pos::new(row, col);
                put(&mut bytes, if col == 0 { layout.before } else { layout.between });
                match self.symbol(at, &legend) {
                    "" => {
                        write!(bytes, "{}", self.grid.weight(at)).expect("memory takes any write")
                    }
                    symbol => put(&mut bytes, symbol),
                }
            }
            put(&mut bytes, layout.after);
        }
        bytes
    }

    /// The rows as characters, under a size line if need be.
    pub(crate) fn text(&self) -> Vec<u8> {
        self.clearest(self.lines(LETTERS, ""))
    }

    /// The rows as costs if there are any, and else as numbers where those are clear.
    pub(crate) fn table(&self, between: &'static str) -> Vec<u8> {
        if self.is_weighted() {
            return self.rows(String::new(), ["0", "", "S", "E"], &Layout::lines(between));
        }
        // In a grid of a cell or two, only characters side by side are not taken for a size.
        let forms =
            [(DIGITS, between), (["1", "0", "S", "E"], between), (LETTERS, between), (LETTERS, "")];
        self.clearest(forms.into_iter().flat_map(|(legend, between)| self.lines(legend, between)))
    }

    /// The rows as lines, first alone and then under their size.
    fn lines(&self, legend: Legend<&str>, between: &'static str) -> impl Iterator<Item = Vec<u8>> {
        let gap = if between.is_empty() { " " } else { between };
        let size = format!("{}{gap}{}\n", self.grid.rows(), self.grid.cols());
        [String::new(), size]
            .into_iter()
            .map(move |head| self.rows(head, legend, &Layout::lines(between)))
    }

    /// The first of `forms` that reads back the same with no flags. Failing that it is the first,
    /// and conversion says what was lost.
    pub(crate) fn clearest(&self, forms: impl IntoIterator<Item = Vec<u8>>) -> Vec<u8> {
        let mut first = None;
        for form in forms {
            if self.is_read_from(&form) {
                return form;
            }
            first.get_or_insert(form);
        }
        first.unwrap_or_default()
    }

    fn is_read_from(&self, bytes: &[u8]) -> bool {
        let mazes = read(bytes, &ReadOptions::default());
        let Ok([Ok(maze)]) = mazes.as_deref() else { return false };
        let is_same = |start: Pos| {
            // One cell cannot show both marks.
            self.goals.contains(&start)
                || maze.query().is_ok_and(|it| it.start == start && it.goals == self.goals)
        };
        maze.grid.open_cells() == self.grid.open_cells() && self.start.is_none_or(is_same)
    }
}
