//! Of all the cheapest routes, one with the fewest turns.
//!
//! This is a breadth-first search from the goal whose every step is a whole straight leg. It keeps
//! to the moves that the labels show to be on a cheapest route, so it enters no dead end.

use super::{label::Label, spread::Spread};
use crate::{
    Direction, Route,
    bits::Cell,
    memory::{self, Grow},
};

/// A line of moves, any tail of which may be a leg of the route.
#[derive(Clone, Copy)]
struct Leg {
    end: u32,
    way: Direction,
    steps: u32,
    /// The leg that the route turns into, or [`LAST`].
    next: usize,
}

const LAST: usize = usize::MAX;

struct Legs<'a, L, const LANES: usize> {
    spread: &'a Spread<'a, L, LANES>,
    ways: &'static [Direction],
    start: Cell,
    /// In order of the turns that follow them.
    legs: Vec<Leg>,
    /// A bit for each way into each cell, set if it is part of a leg.
    taken: Vec<u8>,
    /// The legs that reach back to the start.
    firsts: Vec<usize>,
}

/// The route from `start`, which is no goal, after `spread` has found one.
pub(super) fn route<L: Label, const LANES: usize>(spread: &Spread<L, LANES>, start: Cell) -> Route {
    let (open, ways) = (&spread.grid.open, spread.options.moves.directions());
    let taken = memory::zeros((open.padded_len() * ways.len()).div_ceil(8));
    let mut found = Legs { spread, ways, start, legs: Vec::new(), taken, firsts: Vec::new() };
    for &(goal, label) in &spread.ends.entries {
        for &way in ways.iter().skip(label.lane::<LANES>()).step_by(LANES) {
            found.add(goal as Cell, way, LAST);
        }
    }
    let mut done = 0;
    while found.firsts.is_empty() {
        let level = done..found.legs.len();
        assert!(!level.is_empty(), "the labels lead back to the start");
        done = level.end;
        level.for_each(|number| found.branch(number));
    }
    // Turning at the start is no worse than a later level, all of whose routes turn once more.
    let is_faced = |&&number: &&usize| Some(found.legs[number].way) == spread.options.facing;
    let mut number = *found.firsts.iter().find(is_faced).unwrap_or(&found.firsts[0]);
    let mut route = Route::new(open.pos(start));
    while let Some(leg) = found.legs.get(number) {
        route.push(open.pos(leg.end as Cell));
        number = leg.next;
    }
    route
}

impl<L: Label, const LANES: usize> Legs<'_, L, LANES> {
    /// Adds the longest leg that arrives at `end` by `way` and overlaps no other.
    #[inline]
    fn add(&mut self, end: Cell, way: Direction, next: usize) {
        let (spread, mut at, mut steps) = (self.spread, end, 0);
        loop {
            let bit = at * self.ways.len() + way as usize;
            let from = spread.grid.open.beside(at, way.opposite());
            if self.taken[bit / 8] >> (bit % 8) & 1 != 0
                || !(0..LANES).any(|lane| spread.leads(from, lane, way))
                || spread.grid.exit(from, way, spread.options.moves).is_none()
            {
                break;
            }
            self.taken[bit / 8] |= 1 << (bit % 8);
            (at, steps) = (from, steps + 1);
            if at == self.start {
                self.firsts.push(self.legs.len());
            }
            if at == self.start || !spread.leads(from, way as usize % LANES, way) {
                break;
            }
        }
        if steps > 0 {
            self.legs.push_or_bail(Leg { end: end as u32, way, steps, next });
        }
    }

    /// Adds the legs that turn into the one with this `number`.
    fn branch(&mut self, number: usize) {
        let Leg { end, way, steps, .. } = self.legs[number];
        let mut at = end as Cell;
        for _ in 0..steps {
            at = self.spread.grid.open.beside(at, way.opposite());
            for &before in self.ways {
                if before != way
                    && before != way.opposite()
                    && (LANES == 1 || self.spread.leads(at, before as usize % LANES, way))
                {
                    self.add(at, before, number);
                }
            }
        }
    }
}
