//! Fringe search: A* without a priority queue, for maps too cluttered to jump across.
//!
//! Moves whose estimate is within a bound are tried in waves, and the others wait until the waves
//! die down and the bound rises. A cell that is then reached by a shorter way is simply expanded
//! again. That leaves two loops, neither of which has a branch that depends on the map.

mod edges;
mod mark;
mod onward;
mod waves;

use self::waves::Waves;
use super::{Algorithm, Build, Engine, Feature::*, Guarantee, Work, point::Ends};
use crate::{Grid, Moves, Outcome, Query, event::Observer};

pub(super) static FRINGE: Algorithm = Algorithm {
    name: "fringe",
    about: "Fringe search: A* in waves under a rising bound, with no priority queue",
    features: &[FourMoves, EightMoves, CutCorners, ThinWalls],
    guarantee: Guarantee::Shortest,
    build: Build::Engine(|grid, options| {
        let moves = options.moves;
        Box::new(Fringe { grid, moves, short: Waves::new(grid, moves), long: None })
    }),
};

/// The search waits on memory more than on anything else, so it first tries four bytes a cell.
struct Fringe<'a> {
    grid: &'a Grid,
    moves: Moves,
    short: Waves<'a, u32>,
    long: Option<Waves<'a, u64>>,
}

impl Engine for Fringe<'_> {
    fn run(&mut self, query: &Query, _: &mut impl Observer) -> Outcome {
        let ends = Ends::of(query);
        self.short.run(&ends).unwrap_or_else(|| {
            let long = self.long.get_or_insert_with(|| Waves::new(self.grid, self.moves));
            long.run(&ends).expect("no route outgrows 64 bits")
        })
    }

    fn work(&self) -> Option<Work> {
        Some(self.short.work + self.long.as_ref().map_or(0, |long| long.work))
    }
}
