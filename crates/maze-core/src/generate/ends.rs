//! Ends that are drawn by lot, and far enough apart.

use std::mem;

use super::{Dice, lattice::Lattice};
use crate::{Pos, Query, memory::Grow};

/// Two open cells with a route between them, and none under `least` steps, which is above 0.
/// `None` is no proof that there are none.
pub(super) fn draw(lattice: &impl Lattice, least: usize, dice: &mut Dice) -> Option<Query> {
    let mut open = lattice.rooms().ones();
    let mut start = open.nth(dice.below(lattice.rooms().ones().count().max(1)))?;
    // From the middle nothing is far, but the last cell reached is an end of a longest route.
    for _ in 0..2 {
        let (mut far, mut last) = (Vec::new(), start);
        spread(lattice, start, |at, steps| {
            last = at;
            if steps >= least {
                far.push_or_bail(at);
            }
        });
        match dice.take(&mut far) {
            Some(goal) => return Some(Query::new(start, goal)),
            None => start = last,
        }
    }
    None
}

/// Whether no goal is under `least` steps from the start.
pub(super) fn are_apart(lattice: &impl Lattice, query: &Query, least: usize) -> bool {
    let mut is_near = false;
    spread(lattice, query.start, |at, steps| is_near |= steps < least && query.goals.contains(&at));
    !is_near
}

/// Visits what `start` reaches, the nearest first. Seeds depend on this order, so it is no solver's.
fn spread(lattice: &impl Lattice, start: Pos, mut visit: impl FnMut(Pos, usize)) {
    let (mut seen, mut ring, mut steps) = (lattice.rooms().cleared(), vec![start], 0);
    let mut outer = Vec::new();
    seen.set(start, true);
    while !ring.is_empty() {
        for at in ring.drain(..) {
            visit(at, steps);
            for next in lattice.exits(at) {
                if !seen.get(next) {
                    seen.set(next, true);
                    outer.push_or_bail(next);
                }
            }
        }
        mem::swap(&mut ring, &mut outer);
        steps += 1;
    }
}
