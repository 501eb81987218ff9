use super::{Algorithm, Build, Engine, Feature::*, Guarantee, goals::Goals, trail::Trail};
use crate::{EventKind, Grid, Options, Outcome, Query, event::Observer};

pub(super) static BFS: Algorithm = Algorithm {
    name: "bfs",
    about: "Breadth-first search: spread out a step at a time, which finds the fewest steps",
    features: &[FourMoves, EightMoves, CutCorners, ThinWalls, Order, Trace],
    guarantee: Guarantee::FewestSteps,
    build: Build::Engine(|grid, options| Box::new(Bfs::new(grid, options))),
};

pub(super) struct Bfs<'a> {
    grid: &'a Grid,
    options: Options,
    trail: Trail<'a>,
}

impl<'a> Bfs<'a> {
    pub(super) fn new(grid: &'a Grid, &options: &Options) -> Self {
        Self { grid, options, trail: Trail::new(grid) }
    }
}

impl Engine for Bfs<'_> {
    fn run(&mut self, query: &Query, observer: &mut impl Observer) -> Outcome {
        let Self { grid, options, trail } = self;
        let order = options.order.unwrap_or_default();
        let goals = Goals::new(grid, &query.goals);
        trail.restart([grid.open.cell(query.start)]);
        observer.observe(|| EventKind::Enqueue.at(query.start));

        // The trail lists cells in the order seen, so it is the queue too.
        let mut head = 0;
        while let Some(cell) = trail.nth(head) {
            head += 1;
            observer.observe(|| EventKind::Expand.at(grid.open.pos(cell)));
            if goals.contains(cell) {
                return Outcome::Solved(trail.route_to(cell));
            }
            for &way in order.directions(options.moves) {
                if let Some(next) = trail.discover(cell, way, options.moves) {
                    observer.observe(|| EventKind::Enqueue.at(grid.open.pos(next)));
                }
            }
        }
        Outcome::Unreachable
    }
}
