use super::{Algorithm, Build, Engine, Feature::*, Guarantee, bfs::Bfs, goals::Goals};
use crate::{EventKind, Grid, Moves, Options, Outcome, Query, event::Observer};

pub(super) static DEAD_END_FILL: Algorithm = Algorithm {
    name: "dead-end-fill",
    about: "Dead-end filling: fill each dead end back to its junction, then search what is left",
    features: &[FourMoves, ThinWalls, Trace],
    guarantee: Guarantee::Shortest,
    build: Build::Engine(|grid, _| Box::new(DeadEndFill(grid))),
};

struct DeadEndFill<'a>(&'a Grid);

impl Engine for DeadEndFill<'_> {
    fn run(&mut self, query: &Query, observer: &mut impl Observer) -> Outcome {
        let Self(grid) = *self;
        let goals = Goals::new(grid, &query.goals);
        let mut left = grid.clone();
        for first in grid.open.ones() {
            let mut next = Some(first).filter(|&at| left.is_open(at));
            while let Some(at) = next
                && at != query.start
                && !goals.contains(grid.open.cell(at))
                && left.neighbours(at, Moves::Four).nth(1).is_none()
            {
                next = left.neighbours(at, Moves::Four).next();
                left.set_open(at, false);
                observer.observe(|| EventKind::Fill.at(at));
            }
        }
        // Only the route is left of a perfect maze, but loops survive the filling.
        Bfs::new(&left, &Options::default()).run(query, observer)
    }
}
