//! The shapes that a painter asks for, and that SVG and pixels both supply.

use crate::{Backdrop, palette::Colour};

/// Pixels from the left and from the top.
pub(super) type Point = [f64; 2];

/// Equal rectangles side by side.
#[derive(Clone, Copy)]
pub(super) struct Lattice {
    pub(super) origin: Point,
    pub(super) pitch: Point,
    /// How many lie across and down.
    pub(super) count: [usize; 2],
}

impl Lattice {
    /// The point `col` tiles across and `row` tiles down.
    pub(super) fn point(&self, col: f64, row: f64) -> Point {
        [self.origin[0] + col * self.pitch[0], self.origin[1] + row * self.pitch[1]]
    }
}

/// A round pen.
#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub(super) colour: Colour,
    pub(super) width: f64,
    pub(super) opacity: f64,
}

impl Pen {
    pub(super) fn new(colour: Colour, width: f64) -> Self {
        Self { colour, width, opacity: 1.0 }
    }
}

/// Something to draw on.
pub(super) trait Surface {
    /// Lays `picture` over `lattice`, a pixel to a tile.
    fn picture(&mut self, lattice: Lattice, picture: &Backdrop);

    /// Fills each tile that `colour` has a colour for.
    fn tiles(
        &mut self,
        lattice: Lattice,
        opacity: f64,
        colour: impl Fn(maze_core::Pos) -> Option<Colour>,
    );

    /// Draws a line through each list of points. A single point is a dot.
    fn lines(&mut self, pen: Pen, lines: impl IntoIterator<Item: IntoIterator<Item = Point>>);

    /// Fills a square that stands on a corner around each of `centres`.
    fn diamonds(&mut self, colour: Colour, radius: f64, centres: &[Point]);

    /// Fills polygons, with hard edges so that neighbours leave no seam.
    fn polygons(&mut self, colour: Colour, polygons: impl IntoIterator<Item = Vec<Point>>);

    /// Writes text whose capitals are `height` tall, centred on its point.
    fn labels(&mut self, colour: Colour, height: f64, labels: &[(Point, &str)]);

    fn dots(&mut self, colour: Colour, radius: f64, centres: &[Point]) {
        self.lines(Pen::new(colour, 2.0 * radius), centres.iter().map(|&centre| [centre]));
    }
}
