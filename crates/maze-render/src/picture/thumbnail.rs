use maze_core::{Grid, Pos, Query, Route};
use serde::Serialize;

use super::{
    Look,
    layout::{Layout, Room},
    painter::Painter,
    png,
    raster::Raster,
};
use crate::Scene;

const ROOM: Room = Room { usual: 128.0, most: 200.0 };
const MOST_POINTS: usize = 300;
const MOST_GOALS: usize = 16;

/// A small picture of a bare maze, which takes a few kilobytes however large that is.
pub struct Thumbnail {
    pub(crate) url: String,
    layout: Layout,
}

/// What a page draws over a thumbnail, as x, y, x, y and so on, in half pixels.
#[derive(Serialize)]
pub(crate) struct Overlay {
    size: [usize; 2],
    start: Vec<u16>,
    goals: Vec<u16>,
    route: Vec<u16>,
}

impl Thumbnail {
    /// Draws `grid`.
    pub fn new(grid: &Grid) -> Self {
        let scene = Scene::new(grid);
        let painter = Painter::new(&scene, &Look::default(), ROOM);
        let mut raster = Raster::new(&painter).expect("a thumbnail is far below the limit");
        painter.floor(&scene, &mut raster);
        let url = png::url(&png::encode(raster.size, raster.pixels.iter().copied()));
        Self { url, layout: painter.layout }
    }

    /// The endpoints, and the route with as much detail as would show.
    pub(crate) fn overlay(&self, query: Option<&Query>, route: Option<&Route>) -> Overlay {
        let place = |at: &Pos| self.layout.centre(*at).map(|along| (along * 2.0) as u16);
        let mut line: Vec<_> = route.map_or(&[][..], Route::corners).iter().map(place).collect();
        let end = line.last().copied();
        let mut gap = 2;
        while line.len() > MOST_POINTS {
            line.dedup_by(|a, b| a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])) < gap);
            gap += 1;
        }
        line.extend(end.filter(|end| line.last() != Some(end)));
        let goals = query.iter().flat_map(|query| &query.goals).take(MOST_GOALS);
        Overlay {
            size: self.layout.size.map(|pixels| pixels * 2),
            start: query.iter().flat_map(|query| place(&query.start)).collect(),
            goals: goals.flat_map(place).collect(),
            route: line.concat(),
        }
    }
}
