use super::{Algorithm, Build, Engine, Feature::*, Guarantee, goals::Goals, trail::Trail};
use crate::{EventKind, Grid, Options, Outcome, Query, bits::Cell, event::Observer, memory::Grow};

pub(crate) static DFS: Algorithm = Algorithm {
    name: "dfs",
    about: "Depth-first search: take the first open direction, and retreat from dead ends",
    features: &[FourMoves, EightMoves, CutCorners, ThinWalls, Order, Trace],
    guarantee: Guarantee::Legal,
    build: Build::Engine(|grid, &options| Box::new(Dfs { grid, options, trail: Trail::new(grid) })),
};

struct Dfs<'a> {
    grid: &'a Grid,
    options: Options,
    trail: Trail<'a>,
}

impl Engine for Dfs<'_> {
    fn run(&mut self, query: &Query, observer: &mut impl Observer) -> Outcome {
        let Self { grid, options, trail } = self;
        let order = options.order.unwrap_or_default();
        let goals = Goals::new(grid, &query.goals);
        let start = grid.open.cell(query.start);
        trail.restart([start]);
        observer.observe(|| EventKind::Advance.at(query.start));

        // Each entry is a cell and how many directions it has tried.
        let mut stack: Vec<(u32, u8)> = vec![(start as u32, 0)];
        while let Some((cell, tried)) = stack.last_mut() {
            let cell = *cell as Cell;
            if goals.contains(cell) {
                return Outcome::Solved(trail.route_to(cell));
            }
            let Some(&way) = order.directions(options.moves).get(usize::from(*tried)) else {
                stack.pop();
                observer.observe(|| EventKind::Backtrack.at(grid.open.pos(cell)));
                continue;
            };
            *tried += 1;
            if let Some(next) = trail.discover(cell, way, options.moves) {
                stack.push_or_bail((next as u32, 0));
                observer.observe(|| EventKind::Advance.at(grid.open.pos(next)));
            }
        }
        Outcome::Unreachable
    }
}
