//! Fringe search: A* without a priority queue, for maps too cluttered to jump across.
//!
//! Moves whose estimate is under a bound are tried in waves, and the others wait until the waves
//! die down and the bound rises. A cell that is then reached by a shorter way is simply expanded
//! again. That leaves two loops, neither of which has a branch that depends on the map.

mod edges;
mod exits;

use std::{hint::select_unpredictable, mem::swap};

use self::{edges::Edges, exits::Exits};
use super::{
    Algorithm,
    Feature::*,
    Guarantee, Search,
    point::{Ends, Length, Point},
};
use crate::{
    BitGrid, Direction, Grid, Moves, Outcome, Pos, Query, Route,
    cost::{DIAGONAL, STRAIGHT},
    event::Observer,
};

pub(super) static FRINGE: Algorithm = Algorithm {
    name: "fringe",
    about: "Fringe search: A* in waves under a rising bound, with no priority queue",
    features: &[FourMoves, EightMoves, CutCorners, ThinWalls],
    guarantee: Guarantee::Shortest,
    build: |grid, options| Box::new(Fringe::new(grid, options.moves)),
};

/// A wave of fewer moves is mostly overhead, so the bound rises to let more in.
const THIN_WAVE: usize = 12;

struct Fringe<'a> {
    open: &'a BitGrid,
    moves: Moves,
    exits: Exits<'a>,
    /// What each direction adds to a cell, and its length.
    steps: [(usize, Length); 8],
    /// For each cell, `full` less the shortest known way there. Every query raises `full` so far
    /// that what earlier ones left reads as unreached, and nothing needs clearing.
    credit: Vec<u64>,
    full: u64,
    /// The moves to try now, those not yet sorted, and those that are over the bound.
    wave: Edges,
    fresh: Edges,
    later: Edges,
}

impl Search for Fringe<'_> {
    fn run(&mut self, query: &Query, _: &mut impl Observer) -> Outcome {
        let ends = Ends::of(query);
        let unreached = self.restart(ends.sources);
        self.spread(ends.target, ends.sources);
        if self.credit[self.open.cell(ends.target)] <= unreached {
            return Outcome::Unreachable;
        }
        Outcome::Solved(ends.orient(self.route_back(ends.target)))
    }
}

impl<'a> Fringe<'a> {
    fn new(grid: &'a Grid, moves: Moves) -> Self {
        let open = &grid.open;
        let length = |way: Direction| if way.is_diagonal() { DIAGONAL } else { STRAIGHT };
        Self {
            open,
            moves,
            exits: Exits::new(grid, moves),
            steps: Direction::ALL.map(|way| (open.beside(0, way), length(way))),
            credit: vec![0; open.padded_len()],
            full: 0,
            wave: Edges::default(),
            fresh: Edges::default(),
            later: Edges::default(),
        }
    }

    /// Begins a query, and returns the most credit that an unreached cell can have.
    fn restart(&mut self, sources: &[Pos]) -> u64 {
        let span = 2 * self.credit.len() as u64 * DIAGONAL;
        if self.full.checked_add(span).is_none() {
            (self.credit, self.full) = (vec![0; self.credit.len()], 0);
        }
        self.full += span;
        self.later.clear();
        let mut fresh = self.fresh.writer(8 * sources.len());
        for cell in sources.iter().map(|&source| self.open.cell(source)) {
            self.credit[cell] = self.full;
            let ways = u8::MAX >> (8 - self.moves.directions().len());
            fresh.add_all(cell, self.exits.of(cell) & ways);
        }
        self.full - span
    }

    /// Tries moves until none can lead to `target` by a shorter way than the best found.
    fn spread(&mut self, target: Pos, sources: &[Pos]) {
        let (goal, target) = (self.open.cell(target), Point::from(target));
        let directly = |&source: &Pos| (target - source.into()).length(self.moves);
        let first = self.full - sources.iter().map(directly).min().unwrap_or(0);
        // The bound, as the credit that a move must promise to have left at the target.
        let mut floor = first - STRAIGHT / 2;
        loop {
            // The further the bound has risen, the less it matters to overshoot it a little.
            let rise = (first.saturating_sub(floor) / 8).clamp(STRAIGHT / 2, 5 * STRAIGHT);
            let found = self.credit[goal];
            floor = floor.max(found);
            self.sort(target, floor);
            if self.wave.len() < THIN_WAVE && self.later.len() > 0 && floor > found {
                floor = found.max(floor - rise);
                swap(&mut self.fresh, &mut self.later);
                self.sort(target, floor);
            } else if self.wave.len() == 0 {
                return;
            }
            for _ in 0..=rise / STRAIGHT {
                self.advance();
                swap(&mut self.wave, &mut self.fresh);
            }
            self.advance();
        }
    }

    /// Sends each fresh move to the wave or, if it promises no more than `floor`, to wait.
    fn sort(&mut self, target: Point, floor: u64) {
        let (moves, steps, credit) = (self.moves, self.steps, &self.credit[..]);
        let mut wave = self.wave.writer(self.fresh.len());
        let mut later = self.later.writer(self.fresh.len());
        let stride = self.open.stride();
        // Multiplying by this divides any 32-bit number by the stride, exactly.
        let reciprocal = u128::from(u64::MAX / stride as u64 + 1);
        for (from, way) in self.fresh.drain() {
            let (offset, length) = steps[way];
            let place = from.wrapping_add(offset) - stride - 1;
            let row = ((place as u128 * reciprocal) >> 64) as usize;
            let at = Point::from(Pos::new(row, place - row * stride));
            let soon = credit[from] - length - (target - at).length(moves) > floor;
            wave.add_if(soon, from, way);
            later.add_if(!soon, from, way);
        }
    }

    /// Tries the moves of the wave. Those out of the cells that it improves are fresh.
    fn advance(&mut self) {
        let (onward, steps, credit) = (exits::onward(self.moves), self.steps, &mut self.credit[..]);
        let mut fresh = self.fresh.writer(8 * self.wave.len());
        for (from, way) in self.wave.drain() {
            let (offset, length) = steps[way];
            let cell = from.wrapping_add(offset);
            let (left, known) = (credit[from] - length, credit[cell]);
            credit[cell] = known.max(left);
            let ways = onward[way][usize::from(self.exits.of(cell))];
            fresh.add_all(cell, select_unpredictable(left > known, ways, 0));
        }
    }

    /// Climbs the credit from `target` to a source, going straight on wherever it can.
    fn route_back(&mut self, target: Pos) -> Route {
        let (mut at, mut cell) = (target, self.open.cell(target));
        let (mut back, mut way) = (Route::new(at), Direction::Up);
        while self.credit[cell] != self.full {
            let exits = self.exits.of(cell);
            let leads_back = |&way: &Direction| {
                let (offset, length) = self.steps[way as usize];
                let before = self.credit[cell.wrapping_add(offset)];
                (exits >> way as u8 & 1 != 0) & (before.wrapping_sub(length) == self.credit[cell])
            };
            if !leads_back(&way) {
                back.push(at);
                let mut ways = self.moves.directions().iter().copied();
                way = ways.find(leads_back).expect("some move gave the cell its credit");
            }
            (at, cell) = (at.step(way), self.open.beside(cell, way));
        }
        back.push(at);
        back
    }
}
