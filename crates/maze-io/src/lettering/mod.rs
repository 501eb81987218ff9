//! Writes a grid of symbols. Which symbols is a fixed rule, so that a seed always gives one file.

mod polarity;
mod width;

use std::io::Write;

use maze_core::{Grid, Pos, Query, Weight, memory::Grow};

pub(crate) use self::polarity::walls_pass_for_floor;

/// The symbols for a wall, an open cell, the start and a goal.
pub(crate) type Legend<T> = [T; 4];

/// The most goals that a number can mark. More of one number are taken for a kind of terrain.
const MOST_NUMBERED_GOALS: usize = 4;

/// 0 and 1, as most programs expect them.
pub(crate) const DIGITS: Legend<&str> = ["1", "0", "2", "3"];

const LETTERS: Legend<&str> = ["#", ".", "S", "E"];

/// A grid with its marks.
pub(crate) struct Lettering<'a> {
    grid: &'a Grid,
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
    const fn lines(between: &'static str) -> Self {
        Self { before: "", between, after: "\n" }
    }
}

impl<'a> Lettering<'a> {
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

    /// Whether a reader would take 1s for the floor.
    pub(crate) fn has_misleading_ones(&self) -> bool {
        let goals = self.goals.iter().take(MOST_NUMBERED_GOALS);
        let marks = Vec::from_iter(self.start.iter().chain(goals).copied());
        walls_pass_for_floor(self.grid, &marks)
    }

    /// Whether 2 and 3 can mark its ends.
    pub(crate) fn has_few_goals(&self) -> bool {
        self.goals.len() <= MOST_NUMBERED_GOALS
    }

    #[inline]
    pub(crate) fn symbol<T: Copy>(&self, at: Pos, &[wall, open, start, goal]: &Legend<T>) -> T {
        match self.grid.is_open(at) {
            false => wall,
            true if self.start == Some(at) => start,
            true if self.goals.binary_search(&at).is_ok() => goal,
            true => open,
        }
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
            // No cell takes more, so the pushes below cannot fail.
            bytes.reserve_or_bail(32 * self.grid.cols());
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

    /// The rows as characters, under their size if they would pass for wide tiles.
    pub(crate) fn text(&self) -> Vec<u8> {
        let mut text = self.rows(String::new(), LETTERS, &Layout::lines(""));
        if width::passes_for_wide_tiles(&text) {
            text.splice(..0, format!("{} {}\n", self.grid.rows(), self.grid.cols()).into_bytes());
        }
        text
    }

    /// The rows as costs if there are any, and else as numbers where those are clear.
    pub(crate) fn table(&self, between: &'static str) -> Vec<u8> {
        let size = (self.grid.rows(), self.grid.cols());
        // So few numbers to a line would pass for a size or a position.
        let is_scant = matches!(size, (1, ..=5) | (2, 1));
        let legend = if self.is_weighted() {
            ["0", "", "S", "E"]
        } else if self.has_misleading_ones() {
            LETTERS
        } else if is_scant || !self.has_few_goals() {
            ["1", "0", "S", "E"]
        } else {
            DIGITS
        };
        let head = if (size, between) == ((1, 2), " ") { "1 2\n" } else { "" };
        self.rows(head.into(), legend, &Layout::lines(between))
    }
}
