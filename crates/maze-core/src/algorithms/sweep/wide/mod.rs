//! Breadth-first search over open ground, a tile of cells at a time, from both ends.

mod tile;
mod tiling;
mod wave;

use fearless_simd::{Level, Simd, dispatch};

use super::{BACKWARD, FORWARD};
use crate::{Grid, Outcome, Pos, Query, Route, algorithms::Work};
use tile::Tiles;
use tiling::Tiling;
use wave::Wave;

const WORK_OF_A_TILE: Work = 10;

pub(super) struct Wide<'a> {
    tiling: Tiling<'a>,
    tiles: Tiles,
    forward: Wave<FORWARD>,
    backward: Wave<BACKWARD>,
    level: Level,
    pub(super) work: Work,
}

impl<'a> Wide<'a> {
    pub(super) fn new(grid: &'a Grid, level: Level) -> Self {
        let tiling = Tiling::new(grid);
        let tiles = Tiles::new(tiling.len);
        Self { tiling, tiles, forward: Wave::default(), backward: Wave::default(), level, work: 0 }
    }

    pub(super) fn run(&mut self, query: &Query) -> Outcome {
        self.restart(query);
        let Some(meeting) = dispatch!(self.level, simd => self.meet(simd)) else {
            return Outcome::Unreachable;
        };
        let mut route = Route::new(meeting);
        self.forward.descend(&self.tiling, self.tiles.all(), &mut route);
        route = route.reversed();
        self.backward.descend(&self.tiling, self.tiles.all(), &mut route);
        Outcome::Solved(route)
    }

    fn restart(&mut self, query: &Query) {
        let (tiling, tiles) = (&mut self.tiling, self.tiles.all());
        tiling.unload(tiles);
        self.forward.clear(tiles);
        self.backward.clear(tiles);
        self.forward.seed(tiling, tiles, query.start);
        query.goals.iter().for_each(|&goal| self.backward.seed(tiling, tiles, goal));
    }

    /// Advances the narrower wave until it takes a cell that the other has reached.
    #[inline(always)]
    fn meet<S: Simd>(&mut self, simd: S) -> Option<Pos> {
        let Self { tiling, tiles, forward, backward, work, .. } = self;
        let (tiles, mut meeting) = (tiles.all(), None);
        while meeting.is_none() && forward.width > 0 && backward.width > 0 {
            *work += WORK_OF_A_TILE * forward.width.min(backward.width);
            meeting = match forward.width <= backward.width {
                true => forward.advance(simd, tiling, tiles),
                false => backward.advance(simd, tiling, tiles),
            };
        }
        meeting
    }
}
