//! A report's pictures. Each is exact, cell for cell, or else says that it is an outline.

use std::{collections::BTreeSet, num::NonZeroU16};

use maze_core::{Pos, Route};
use serde::Serialize;
use serde_json::Value;

use super::{
    layout::{Look, Room},
    painter::Painter,
    png,
    raster::Raster,
    svg::Path,
};
use crate::{Plan, Scene, midline::Clearance};

const ROOM: Room = Room { usual: 128.0, most: 200.0 };
/// The corners of an outline's route, and the blocks a side among which its goals are shared out.
const OUTLINE_CORNERS: usize = 300;
const OUTLINE_BLOCKS: usize = 24;

/// A picture of a bare maze, from [`Report::thumbnail`](crate::Report::thumbnail).
pub struct Thumbnail {
    pub(crate) url: String,
    /// Its left, top, width and height in cells, from the middle of cell 0,0.
    frame: [f32; 4],
    is_exact: bool,
    clearance: Option<Clearance>,
}

/// What a page draws over a thumbnail. `web/report/batch.js` describes these fields.
#[derive(Serialize)]
pub(crate) struct Overlay {
    frame: [f32; 4],
    start: Option<[Value; 2]>,
    goals: Vec<[Value; 2]>,
    route: String,
    corridor: f64,
    outline: bool,
}

impl Thumbnail {
    /// It is exact if that takes about `bytes` or fewer.
    pub(crate) fn new(scene: &Scene, bytes: usize) -> Self {
        let (grid, bare) = (scene.grid, Scene::new(scene.grid));
        let size = Plan::new(grid).size().map(|side| side.ceil() as usize);
        let side = size[0].max(size[1]);
        // Marks and slanted walls need more pixels, and more shades.
        let pitch = match grid.is_plain() {
            true if grid.is_thin() => (ROOM.usual as usize / side).clamp(3, 8),
            true => 1,
            false => (4 * ROOM.usual as usize / side).clamp(4, 24),
        };
        let bits = if grid.is_weighted() || !grid.is_plain() { 4 } else { 1 };
        // A long, narrow maze is mostly margin.
        let [across, down] = size.map(|cells| (cells + side / 32) * pitch);
        let is_exact = down.saturating_mul(across).saturating_mul(bits) <= bytes * 8;
        let cell_size = NonZeroU16::new(pitch as u16).filter(|_| is_exact);
        let painter = Painter::new(&bare, &Look { cell_size, dark: false }, ROOM);
        let mut raster = Raster::new(&painter).expect("a thumbnail is far below the limit");
        painter.floor(&bare, &mut raster);
        painter.badges(&bare, &mut raster);
        painter.captions(&bare, &mut raster);

        let ([left, top], pitch) = (painter.layout.centre(Pos::new(0, 0)), painter.layout.pitch);
        let [width, height] = raster.size.map(|pixels| pixels as f64);
        Self {
            url: png::url(&png::encode(raster.size, raster.pixels.iter().copied())),
            frame: [-left, -top, width, height].map(|pixels| (pixels / pitch) as f32),
            is_exact,
            clearance: is_exact.then(|| Clearance::of(scene)).flatten(),
        }
    }

    /// The endpoints and the route of `scene`, exactly if that takes about `bytes` or fewer.
    pub(crate) fn overlay(&self, scene: &Scene, bytes: usize) -> Overlay {
        let centred = self.clearance.as_ref().zip(scene.route.as_ref());
        let midline = centred.and_then(|(clearance, route)| clearance.midline(scene.grid, route));
        let route = midline.as_ref().map(|midline| &midline.route).or(scene.route.as_ref());
        let corners = route.map_or(&[][..], Route::corners);
        let mut goals = scene.query.as_ref().map_or(Vec::new(), |query| query.goals.clone());
        let outline = !self.is_exact || Overlay::bytes_for(corners.len() * 3, goals.len()) > bytes;
        if outline {
            let block = scene.grid.rows().max(scene.grid.cols()).div_ceil(OUTLINE_BLOCKS);
            let mut blocks = BTreeSet::new();
            goals.retain(|goal| blocks.insert([goal.row / block, goal.col / block]));
        }
        let stride = if outline { corners.len() / OUTLINE_CORNERS + 1 } else { 1 };
        let (plan, mut path) = (Plan::new(scene.grid), Path::default());
        let [left, top] = plan.centre(Pos::new(0, 0));
        for line in plan.trail(corners).lines.iter().filter(|line| !line.is_empty()) {
            let kept = line.iter().step_by(stride).chain(line.last().filter(|_| stride > 1));
            path.line(kept.map(|[x, y]| [x - left, y - top]));
        }
        let spot = |at: Pos| {
            let [x, y] = plan.centre(at);
            [y - top, x - left].map(|far| match far.fract() == 0.0 {
                true => Value::from(far as i64),
                false => Value::from((far * 100.0).round() / 100.0),
            })
        };
        Overlay {
            frame: self.frame,
            start: scene.query.as_ref().map(|query| spot(query.start)),
            goals: goals.into_iter().map(spot).collect(),
            route: path.data,
            corridor: midline.map_or(1.0, |midline| midline.corridor),
            outline,
        }
    }
}

impl Overlay {
    /// About what it adds to a page.
    pub(crate) fn bytes(&self) -> usize {
        Self::bytes_for(self.route.len(), self.goals.len())
    }

    fn bytes_for(route: usize, goals: usize) -> usize {
        route + goals * "[123,456],".len()
    }
}
