use std::{hint::select_unpredictable, mem::swap};

use super::{edges::Edges, mark::Mark, onward::onward};
use crate::{
    BitGrid, Direction, Grid, Moves, Outcome, Pos, Route,
    algorithms::{
        Work,
        exits::Exits,
        point::{Ends, Point},
    },
    bits::Cell,
    memory,
};

/// A wave of fewer moves is mostly overhead, so the bound rises to let more in.
const THIN_WAVE: usize = 12;

/// The most steps by which the bound rises at once, and so the most extra waves between sortings.
const STEEPEST_RISE: u64 = 5;

const WORK_OF_A_MOVE: Work = 6;

pub(super) struct Waves<'a, M> {
    open: &'a BitGrid,
    moves: Moves,
    exits: Exits<'a>,
    /// What each direction adds to a cell, and its length.
    steps: [(Cell, u64); 8],
    /// For each cell, `base` plus the shortest known way there. Each query's base is above all
    /// earlier marks, which wrap round to read as vast lengths, so they need no clearing.
    marks: Vec<M>,
    base: u64,
    /// The estimate up to which moves are tried.
    bound: u64,
    /// The moves to try now, those not yet sorted, and those that are over the bound.
    wave: Edges,
    fresh: Edges,
    later: Edges,
    pub(super) work: Work,
}

impl<'a, M: Mark> Waves<'a, M> {
    pub(super) fn new(grid: &'a Grid, moves: Moves) -> Self {
        let open = &grid.open;
        let length = |way: Direction| if way.is_diagonal() { M::DIAGONAL } else { M::STRAIGHT };
        Self {
            open,
            moves,
            exits: Exits::new(grid, moves),
            steps: Direction::ALL.map(|way| (open.beside(0, way), length(way))),
            marks: memory::zeros(open.padded_len()),
            base: 0,
            bound: 0,
            wave: Edges::default(),
            fresh: Edges::default(),
            later: Edges::default(),
            work: 0,
        }
    }

    /// Gives up with `None` if the lengths grow too long for `M`.
    pub(super) fn run(&mut self, ends: &Ends) -> Option<Outcome> {
        self.restart(ends);
        let (first, goal) = (self.bound, self.open.cell(ends.target));
        while self.bound < M::LIMIT {
            // The further the bound has risen, the less it matters to overshoot it a little.
            let rise =
                ((self.bound - first) / 8).clamp(M::STRAIGHT / 2, STEEPEST_RISE * M::STRAIGHT);
            let found = self.length_to(goal);
            self.sort(ends.target, self.bound.min(found));
            if self.wave.len() < THIN_WAVE && self.later.len() > 0 && self.bound < found {
                self.bound += rise;
                swap(&mut self.fresh, &mut self.later);
                self.sort(ends.target, self.bound.min(found));
            } else if self.wave.len() == 0 {
                let back = (found < 2 * M::LIMIT).then(|| self.route_back(ends.target));
                return Some(
                    back.map_or(Outcome::Unreachable, |back| Outcome::Solved(ends.orient(back))),
                );
            }
            for _ in 0..=rise / M::STRAIGHT {
                self.advance();
                swap(&mut self.wave, &mut self.fresh);
            }
            self.advance();
        }
        None
    }

    fn restart(&mut self, ends: &Ends) {
        // The waves after the last sorting overshot the bound by less than this.
        self.base += self.bound + (STEEPEST_RISE + 2) * M::DIAGONAL;
        if self.base > M::LIMIT {
            self.marks.fill(M::default());
            self.base = 1;
        }
        let directly = |&source: &Pos| Self::across(source, ends.target, self.moves);
        self.bound =
            (ends.sources.iter().map(directly).min().unwrap_or(0) + M::STRAIGHT / 2).min(M::LIMIT);
        self.later.clear();
        self.fresh.clear();
        let mut fresh = self.fresh.writer(8 * ends.sources.len());
        let allowed = u8::MAX >> (8 - self.moves.directions().len());
        for cell in ends.sources.iter().map(|&source| self.open.cell(source)) {
            self.marks[cell] = M::new(self.base);
            fresh.add_all(cell, self.exits.of(cell) & allowed);
        }
    }

    #[inline]
    fn across(from: Pos, to: Pos, moves: Moves) -> u64 {
        (Point::from(to) - from.into()).measure(moves, M::STRAIGHT, M::DIAGONAL)
    }

    /// Vast for a cell that has not been reached.
    #[inline]
    fn length_to(&self, cell: Cell) -> u64 {
        self.marks[cell].into().wrapping_sub(self.base)
    }

    /// Sends each fresh move to the wave or, if its estimate is not under `bound`, to wait.
    fn sort(&mut self, target: Pos, bound: u64) {
        let (moves, steps, marks, bound) =
            (self.moves, self.steps, &self.marks[..], self.base + bound);
        let mut wave = self.wave.writer(self.fresh.len());
        let mut later = self.later.writer(self.fresh.len());
        let stride = self.open.stride();
        // Multiplying by this divides any 32-bit number by the stride, exactly.
        let reciprocal = u128::from(u64::MAX / stride as u64 + 1);
        for (from, way) in self.fresh.drain() {
            let (offset, length) = steps[way];
            let place = from.wrapping_add(offset) - stride - 1;
            let row = ((place as u128 * reciprocal) >> 64) as usize;
            let rest = Self::across(Pos::new(row, place - row * stride), target, moves);
            let soon = marks[from].into() + length + rest < bound;
            wave.add_if(soon, from, way);
            later.add_if(!soon, from, way);
        }
    }

    /// Tries the moves of the wave. Those out of the cells that it improves are fresh.
    fn advance(&mut self) {
        self.work += WORK_OF_A_MOVE * self.wave.len();
        let (onward, steps, base) = (onward(self.moves), self.steps, self.base);
        let (marks, mut fresh) = (&mut self.marks[..], self.fresh.writer(8 * self.wave.len()));
        for (from, way) in self.wave.drain() {
            let (offset, length) = steps[way];
            let cell = from.wrapping_add(offset);
            let (offered, known) = (marks[from].into() + length, marks[cell].into());
            let improves = offered - base < known.wrapping_sub(base);
            marks[cell] = M::new(select_unpredictable(improves, offered, known));
            let ways = onward[way][usize::from(self.exits.of(cell))];
            fresh.add_all(cell, select_unpredictable(improves, ways, 0));
        }
    }

    /// Descends the lengths from `target` to a source, going straight on wherever it can.
    fn route_back(&mut self, target: Pos) -> Route {
        let (mut at, mut cell) = (target, self.open.cell(target));
        let (mut back, mut way) = (Route::new(at), Direction::Up);
        while self.length_to(cell) > 0 {
            let exits = self.exits.of(cell);
            let leads_back = |&way: &Direction| {
                let (offset, length) = self.steps[way as usize];
                let before = self.length_to(cell.wrapping_add(offset));
                (exits >> way as u8 & 1 != 0)
                    & (before.saturating_add(length) == self.length_to(cell))
            };
            if !leads_back(&way) {
                back.push(at);
                let mut ways = self.moves.directions().iter().copied();
                way = ways.find(leads_back).expect("some move gave the cell its length");
            }
            (at, cell) = (at.step(way), self.open.beside(cell, way));
        }
        back.push(at);
        back
    }
}
