use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Algorithm, Build, Engine, Feature::*, Guarantee, goals::Goals, trail::Trail};
use crate::{
    Event, EventKind, Grid, Moves, Outcome, Pos, Query, Weight, event::Observer, memory::Grow,
};

pub(super) static GREEDY: Algorithm = Algorithm {
    name: "greedy",
    about: "Greedy best-first search: expand first the cell that looks nearest the goal",
    features: &[FourMoves, EightMoves, CutCorners, ThinWalls, Trace],
    guarantee: Guarantee::Legal,
    build: Build::Engine(|grid, options| {
        Box::new(Greedy { grid, moves: options.moves, trail: Trail::new(grid) })
    }),
};

struct Greedy<'a> {
    grid: &'a Grid,
    moves: Moves,
    trail: Trail<'a>,
}

impl Engine for Greedy<'_> {
    fn run(&mut self, query: &Query, observer: &mut impl Observer) -> Outcome {
        let Self { grid, moves, trail } = self;
        let goals = Goals::new(grid, &query.goals);
        let rank = |at: Pos| goals.estimate(at, *moves, Weight::ONE);
        trail.restart([grid.open.cell(query.start)]);
        observer.observe(|| Event::queued(query.start, rank(query.start)));

        let mut heap = BinaryHeap::from([Reverse((rank(query.start), query.start))]);
        while let Some(Reverse((_, at))) = heap.pop() {
            let cell = grid.open.cell(at);
            observer.observe(|| EventKind::Expand.at(at));
            if goals.contains(cell) {
                return Outcome::Solved(trail.route_to(cell));
            }
            for &way in moves.directions() {
                if trail.discover(cell, way, *moves).is_some() {
                    let to = at.step(way);
                    heap.push_or_bail(Reverse((rank(to), to)));
                    observer.observe(|| Event::queued(to, rank(to)));
                }
            }
        }
        Outcome::Unreachable
    }
}
