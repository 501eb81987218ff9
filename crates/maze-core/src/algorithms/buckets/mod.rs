//! A* over buckets of nearly equal rank, for weights, turns and distance maps.
//! `docs/internals/weights.md` explains it.

mod elbow;
mod label;
mod moves;
mod queue;
mod spread;
mod straightest;
mod tariff;

use std::num::Wrapping;

use self::{
    label::{Label, TAG_BITS},
    spread::Spread,
    tariff::Tariff,
};
use super::{
    Algorithm, AnyEngine, Build, Engine, Feature::*, Guarantee, goals::Goals,
    textbook::best_first::ASTAR,
};
use crate::{
    Cost, Direction, Grid, Moves, Options, Outcome, Pos, Query, Route, Turns, bits::Cell,
    event::Observer, memory,
};

pub(crate) static BUCKETS: Algorithm = Algorithm {
    name: "buckets",
    about: "A* that expands a whole bucket of nearly equal cells at a time, for weights and turns",
    features: &[FourMoves, EightMoves, CutCorners, ThinWalls, Weights, super::Feature::Turns],
    guarantee: Guarantee::Shortest,
    build: Build::Engine(build),
};

/// No two labels that a search compares, or ranks that it queues together, differ by this many of
/// the dearest move.
const MOVES_APART: u128 = 5;

/// `$body`, with `$label` as the narrowest label that orders costs up to `$span` apart.
macro_rules! with_label {
    ($span:expr, |$label:ident| $body:expr) => {
        match u128::ilog2($span) {
            ..15 => with_label!(@ u16, $label, $body),
            15..31 => with_label!(@ u32, $label, $body),
            31..63 => with_label!(@ u64, $label, $body),
            _ => with_label!(@ u128, $label, $body),
        }
    };
    (@ $bits:ty, $label:ident, $body:expr) => {{
        type $label = Wrapping<$bits>;
        $body
    }};
}

/// Whether it has a search of its own for `options`. Priced turns among eight moves would need eight
/// labels a cell, which is more memory than `astar` takes.
pub(super) fn suits(options: &Options) -> bool {
    options.moves == Moves::Four || !matches!(options.turns, Turns::Cost(quarter) if quarter.0 > 0)
}

fn build<'a>(grid: &'a Grid, &options: &Options) -> Box<dyn AnyEngine + 'a> {
    if !suits(&options) {
        return ASTAR.engine(grid, &options);
    }
    let tariff = Tariff::new(grid, &options);
    with_label!(tariff.dearest * MOVES_APART, |L| match tariff.turn {
        0 => Box::new(Spread::<L, 1>::new(grid, &options, tariff, false)),
        _ => Box::new(Spread::<L, 2>::new(grid, &options, tariff, false)),
    })
}

impl<L: Label, const LANES: usize> Engine for Spread<'_, L, LANES> {
    fn run(&mut self, query: &Query, _: &mut impl Observer) -> Outcome {
        let (grid, turns_matter) = (self.grid, self.options.turns != Turns::Free);
        let (start, goals) = (grid.open.cell(query.start), Goals::new(grid, &query.goals));
        if goals.contains(start) {
            return Outcome::Solved(Route::new(query.start));
        }
        if turns_matter
            && let Some(goal) = goals.only()
            && let Some(route) =
                elbow::route(grid, &self.options, &self.tariff, [query.start, goal])
        {
            return Outcome::Solved(route);
        }
        self.label(&[start], Some(&goals));
        let way_into = |at: Pos| self.labels[grid.open.cell(at)].way();
        match self.ends.entries.first() {
            None => Outcome::Unreachable,
            Some(_) if turns_matter => Outcome::Solved(straightest::route(self, start)),
            Some(&(goal, _)) => {
                Outcome::Solved(Route::retraced(grid.open.pos(goal as Cell), way_into).reversed())
            }
        }
    }
}

/// The labels of a search that has run everywhere, wide enough that none has wrapped round.
pub(crate) struct Chart<'a> {
    grid: &'a Grid,
    unit: Cost,
    label: Box<dyn Fn(Cell) -> Wrapping<u128> + Send + Sync>,
}

impl<'a> Chart<'a> {
    /// The costs from the nearest of `roots` or, `backwards`, to it. There must be one.
    pub(crate) fn new(grid: &'a Grid, roots: &[Pos], moves: Moves, backwards: bool) -> Self {
        let options = Options { moves, ..Options::default() };
        let roots = memory::collected(roots.iter().map(|&root| grid.open.cell(root)));
        let tariff = Tariff::new(grid, &options);
        // An open cell costs at most a move for each other one, and labels have no sign here.
        let (unit, span) =
            (tariff.unit, tariff.dearest * (grid.open.count() as u128 / 2 + MOVES_APART));
        with_label!(span, |L| {
            let mut spread = Spread::<L, 1>::new(grid, &options, tariff, backwards);
            spread.label(&roots, None);
            let labels = spread.labels;
            Self { grid, unit, label: Box::new(move |cell| Wrapping(labels[cell].number())) }
        })
    }

    #[inline]
    fn label(&self, pos: Pos) -> Option<Wrapping<u128>> {
        let label = self.grid.contains(pos).then(|| (self.label)(self.grid.open.cell(pos)));
        label.filter(|label| label.is_seen())
    }

    #[inline]
    pub(crate) fn cost(&self, pos: Pos) -> Option<Cost> {
        Some(Cost((self.label(pos)?.0 >> TAG_BITS) * self.unit.0))
    }

    /// The move by which the search came into `pos`.
    #[inline]
    pub(crate) fn way_into(&self, pos: Pos) -> Option<Direction> {
        self.label(pos)?.way()
    }

    /// The route from `pos` back to a root.
    pub(crate) fn retrace(&self, pos: Pos) -> Option<Route> {
        self.label(pos).map(|_| Route::retraced(pos, |at| self.way_into(at)))
    }
}
