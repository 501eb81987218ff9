use super::{Algorithm, Build, Engine, Feature::*, Guarantee, trail::Trail};
use crate::{EventKind, Grid, Options, Outcome, Query, bits::Cell, event::Observer};

pub(super) static BIDIRECTIONAL: Algorithm = Algorithm {
    name: "bidirectional",
    about: "Bidirectional breadth-first search: spread from both ends in turn until they meet",
    features: &[FourMoves, EightMoves, CutCorners, ThinWalls, Order, Trace],
    guarantee: Guarantee::FewestSteps,
    build: Build::Engine(|grid, &options| {
        Box::new(Bidirectional { grid, options, trails: [Trail::new(grid), Trail::new(grid)] })
    }),
};

struct Bidirectional<'a> {
    grid: &'a Grid,
    options: Options,
    /// From the start, and from the goals.
    trails: [Trail<'a>; 2],
}

impl Engine for Bidirectional<'_> {
    fn run(&mut self, query: &Query, observer: &mut impl Observer) -> Outcome {
        let Some(meeting) = self.meet(query, observer) else { return Outcome::Unreachable };
        let [mut route, rest] = self.trails.each_ref().map(|trail| trail.route_to(meeting));
        route.extend(rest.reversed().corners);
        Outcome::Solved(route)
    }
}

impl Bidirectional<'_> {
    /// The first cell that both sides see. Each side expands a whole level in its turn, so no
    /// shorter route can have been missed.
    fn meet(&mut self, query: &Query, observer: &mut impl Observer) -> Option<Cell> {
        let Self { grid, options, trails: [forward, backward] } = self;
        let order = options.order.unwrap_or_default();
        let mut report = |kind: EventKind, cell| observer.observe(|| kind.at(grid.open.pos(cell)));
        let start = grid.open.cell(query.start);
        forward.restart([start]);
        backward.restart(query.goals.iter().map(|&goal| grid.open.cell(goal)));
        report(EventKind::Enqueue, start);
        if backward.has_seen(start) {
            return Some(start);
        }
        backward.cells().for_each(|goal| report(EventKind::Enqueue, goal));

        // Each side is its trail and how much of it has been expanded.
        let mut sides = [(forward, 0), (backward, 0)];
        loop {
            let [(trail, expanded), (other, _)] = &mut sides;
            let level = *expanded..trail.cells().len();
            *expanded = level.clone().last()? + 1;
            for count in level {
                let cell = trail.nth(count)?;
                report(EventKind::Expand, cell);
                for &way in order.directions(options.moves) {
                    match trail.discover(cell, way, options.moves) {
                        Some(next) if other.has_seen(next) => return Some(next),
                        Some(next) => report(EventKind::Enqueue, next),
                        None => {}
                    }
                }
            }
            sides.reverse();
        }
    }
}
