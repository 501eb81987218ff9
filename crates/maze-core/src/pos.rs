use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Direction, Error};

/// A cell, counted from 0 at the top left. It prints as `ROW,COL` and serializes as `[row, col]`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(from = "[usize; 2]", into = "[usize; 2]")]
pub struct Pos {
    /// Cells from the top.
    pub row: usize,
    /// Cells from the left.
    pub col: usize,
}

impl Pos {
    /// The cell at `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The next cell in `direction`. Past the top or left edge it wraps to a position that no grid
    /// contains.
    #[inline]
    pub fn step(self, direction: Direction) -> Self {
        let (down, right) = direction.delta();
        Self::new(self.row.wrapping_add_signed(down), self.col.wrapping_add_signed(right))
    }

    /// The direction whose signs match the way to `other`, or `None` for the same cell.
    #[inline]
    pub fn toward(self, other: Self) -> Option<Direction> {
        Direction::from_delta(other.row.cmp(&self.row) as isize, other.col.cmp(&self.col) as isize)
    }
}

impl From<[usize; 2]> for Pos {
    fn from([row, col]: [usize; 2]) -> Self {
        Self { row, col }
    }
}

impl From<Pos> for [usize; 2] {
    fn from(pos: Pos) -> Self {
        [pos.row, pos.col]
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

impl fmt::Debug for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({self})")
    }
}

impl FromStr for Pos {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let parse = || {
            let (row, col) = text.trim().trim_matches(['(', ')', '[', ']']).split_once(',')?;
            Some(Self::new(row.trim().parse().ok()?, col.trim().parse().ok()?))
        };
        parse().ok_or_else(|| {
            Error::Invalid(format!("{text:?} is not a position; write ROW,COL, counted from 0"))
        })
    }
}
