//! Breadth-first search over open ground, up to 64 cells at a time, from both ends.

mod tiles;
mod wave;

use super::{BACKWARD, FORWARD};
use crate::{Grid, Outcome, Query, Route};
use tiles::Tiles;
use wave::Wave;

pub(super) struct Wide<'a> {
    tiles: Tiles<'a>,
    forward: Wave<FORWARD>,
    backward: Wave<BACKWARD>,
}

impl<'a> Wide<'a> {
    pub(super) fn new(grid: &'a Grid) -> Self {
        Self { tiles: Tiles::new(grid), forward: Wave::default(), backward: Wave::default() }
    }

    pub(super) fn run(&mut self, query: &Query) -> Outcome {
        let Self { tiles, forward, backward } = self;
        forward.clear(tiles);
        backward.clear(tiles);
        forward.seed(tiles, query.start);
        query.goals.iter().for_each(|&goal| backward.seed(tiles, goal));

        while forward.width > 0 && backward.width > 0 {
            let meeting = match forward.width <= backward.width {
                true => forward.advance(tiles),
                false => backward.advance(tiles),
            };
            if let Some(meeting) = meeting {
                let mut route = Route::new(meeting);
                forward.descend(tiles, &mut route);
                route = route.reversed();
                backward.descend(tiles, &mut route);
                return Outcome::Solved(route);
            }
        }
        Outcome::Unreachable
    }
}
