use super::{Algorithm, Build, Engine, Feature::*, Guarantee, walker::Walker, wall_follower::Hand};
use crate::{Direction, Grid, Outcome, Query, event::Observer};

pub(super) static PLEDGE: Algorithm = Algorithm {
    name: "pledge",
    about: "Pledge's algorithm: hold a course, and follow each wall until the turns sum to zero",
    features: &[FourMoves, ThinWalls, Facing, Trace],
    guarantee: Guarantee::Nothing,
    build: Build::Engine(|grid, options| {
        Box::new(Pledge { grid, course: options.facing.unwrap_or(Direction::Up) })
    }),
};

struct Pledge<'a> {
    grid: &'a Grid,
    course: Direction,
}

impl Engine for Pledge<'_> {
    fn run(&mut self, query: &Query, observer: &mut impl Observer) -> Outcome {
        let mut walker = Walker::new(self.grid, query, observer);
        while !walker.has_arrived() {
            // Meeting a wall is a turn to the right, which puts the left hand on it.
            let mut right_turns = 1;
            let is_on_course = |turns: i64| {
                right_turns += turns;
                right_turns == 0
            };
            // A lap of an island undoes four right turns, so only the outer wall is ever lapped.
            // By Pledge's theorem, that is also the only way in which the walk can loop.
            if walker.is_blocked(self.course)
                && !Hand::Left.follow(&mut walker, self.course, is_on_course)
            {
                break;
            }
            walker.step(self.course);
        }
        walker.finish(Outcome::GaveUp)
    }
}
