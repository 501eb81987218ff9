use std::fmt;

use super::walk::{named, signed};
use crate::{Error, EventKind, Grid, Options, Pos, Query, memory::Grow, trace};

/// The cells that a search visits, in order: each one that it enters, expands or fills, until it
/// reaches a goal. Joining a queue and retreating are no visits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visits {
    /// The name of the search.
    pub algorithm: &'static str,
    /// The cells.
    pub cells: Vec<Pos>,
}

/// Where a list of cells first leaves the [`Visits`]. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    /// The name of the search.
    pub algorithm: &'static str,
    /// Which visit, from 1.
    pub visit: usize,
    /// The list's row and column, unless it has ended.
    pub given: Option<[i64; 2]>,
    /// The search's cell, unless it has ended.
    pub expected: Option<Pos>,
}

impl Visits {
    /// Runs the search of `options`, and fails as [`trace`] does.
    pub fn of(grid: &Grid, query: &Query, options: &Options) -> Result<Self, Error> {
        let mut cells = Vec::new();
        let solution = trace(grid, options, query, |event| {
            if !matches!(event.kind, EventKind::Enqueue | EventKind::Backtrack) {
                cells.push_or_bail(event.at);
            }
        })?;
        Ok(Self { algorithm: solution.algorithm, cells })
    }

    /// `None` if `listed` are the same cells in the same order.
    pub fn difference(&self, listed: &[[i64; 2]]) -> Option<Difference> {
        let Self { algorithm, ref cells } = *self;
        let same =
            cells.iter().zip(listed).take_while(|&(&at, &given)| signed(at) == given).count();
        let (given, expected) = (listed.get(same).copied(), cells.get(same).copied());
        let difference = Difference { algorithm, visit: same + 1, given, expected };
        (given.is_some() || expected.is_some()).then_some(difference)
    }
}

impl Difference {
    /// As it prints, but with the [places](Grid::place) of `grid`.
    pub fn on(&self, grid: &Grid) -> String {
        self.words(Some(grid))
    }

    fn words(&self, grid: Option<&Grid>) -> String {
        let Self { algorithm, visit, given, expected } = *self;
        let given = given.map_or("missing".into(), |at| named(grid, at));
        let search =
            expected.map_or("has ended".into(), |at| format!("visits {}", named(grid, signed(at))));
        format!("visit {visit} is {given}, where {algorithm} {search}")
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words(None))
    }
}
