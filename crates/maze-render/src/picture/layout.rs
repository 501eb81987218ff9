//! Where the cells lie in a picture, and how large its marks are.

use maze_core::Pos;

use super::surface::{Lattice, Point};
use crate::{Plan, Scene};

/// How a picture looks. The default is light, and about 1200 pixels across where the cells allow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    /// Light walls on a dark ground.
    pub dark: bool,
    /// The pixels from one cell to the next.
    pub cell_size: Option<std::num::NonZeroU16>,
}

/// The size that a kind of picture aims for.
#[derive(Clone, Copy)]
pub(super) struct Room {
    /// Small mazes grow until their longer side is near this many pixels.
    pub(super) usual: f64,
    /// Large ones shrink to this, even if cells then share a pixel.
    pub(super) most: f64,
}

pub(super) struct Layout<'a> {
    pub(super) plan: Plan<'a>,
    /// The width and height of the whole picture.
    pub(super) size: [usize; 2],
    /// The units of the plan, which are the cells of a maze with one level of squares.
    pub(super) cells: Lattice,
    /// The pixels of the backdrop, if there is one.
    pub(super) backdrop: Lattice,
    /// The shorter side of a cell.
    pub(super) pitch: f64,
    /// The longer side of the maze.
    pub(super) span: f64,
    /// The width of a thin wall.
    pub(super) wall: f64,
    /// The radius of the start and the goals.
    pub(super) marker: f64,
}

const LARGEST_CELL: f64 = 72.0;

impl<'a> Layout<'a> {
    pub(super) fn new(scene: &Scene<'a>, look: &Look, room: Room) -> Self {
        let (plan, count) = (Plan::new(scene.grid), [scene.grid.cols(), scene.grid.level_rows()]);
        // Everything is a multiple of one unit: a pixel of the backdrop, or else a cell.
        let (units, origin, pitch) = match scene.backdrop {
            Some(picture) => (
                picture.size(),
                [picture.origin[1], picture.origin[0]],
                [picture.pitch[1], picture.pitch[0]],
            ),
            None => (plan.size().map(|side| side.ceil() as usize), [0.0; 2], [1.0; 2]),
        };
        let has_thin_walls =
            (scene.grid.is_thin() || scene.grid.edges().is_some()) && scene.backdrop.is_none();
        let (longest, cell) = (units[0].max(units[1]) as f64, pitch[0].min(pitch[1]));
        let zoom = match look.cell_size {
            Some(pixels) => f64::from(pixels.get()) / cell,
            None => {
                let least = if has_thin_walls { 4.0 } else { 1.0 };
                let wanted = (room.usual / longest).round().min(LARGEST_CELL / cell).max(least);
                let fits = wanted.min(room.most / longest);
                if fits < 1.0 { fits } else { fits.floor() }
            }
        };

        let (side, span) = (cell * zoom, longest * zoom);
        let wall = (side / 9.0).round().max(1.0);
        let marker = (side * 0.33).max(span / 110.0);
        let margin = (marker * 1.7).ceil();
        // A wall of odd width is sharp only if it runs through the middle of pixels.
        let corner = margin + if has_thin_walls { wall % 2.0 / 2.0 } else { 0.0 };
        Self {
            plan,
            size: units.map(|units| ((units as f64 * zoom).ceil() + 2.0 * corner) as usize),
            cells: Lattice {
                origin: origin.map(|origin| corner + origin * zoom),
                pitch: pitch.map(|pitch| pitch * zoom),
                count,
            },
            backdrop: Lattice { origin: [margin; 2], pitch: [zoom; 2], count: units },
            pitch: side,
            span,
            wall,
            marker,
        }
    }

    /// Whether the whole picture, seen at once, has cells too small to make out.
    pub(super) fn is_distant(&self) -> bool {
        self.span > 250.0 * self.pitch
    }

    pub(super) fn centre(&self, at: Pos) -> Point {
        self.point(self.plan.centre(at))
    }

    /// Where a point of the plan lies.
    pub(super) fn point(&self, [x, y]: Point) -> Point {
        self.cells.point(x, y)
    }

    /// The square cells of one level.
    pub(super) fn level(&self, level: usize) -> Lattice {
        Lattice { origin: self.point(self.plan.origin(level)), ..self.cells }
    }
}
