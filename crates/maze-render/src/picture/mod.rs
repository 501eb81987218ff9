//! Draws a scene as shapes. The painter decides what they are, and a surface turns them into SVG or
//! pixels, so that every format shows the same picture.

mod digits;
mod gif;
mod layout;
mod painter;
mod png;
mod preview;
mod raster;
mod shading;
mod svg;
mod thumbnail;
mod walls;

pub use self::{gif::gif, png::png, preview::preview, svg::svg, thumbnail::Thumbnail};
pub(crate) use self::{png::data_url, thumbnail::Overlay};
use crate::{Backdrop, palette::Colour};

/// How a picture looks. The default is light, and about 1200 pixels across where the cells allow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    /// Light walls on a dark ground.
    pub dark: bool,
    /// The pixels from one cell to the next.
    pub cell_size: Option<std::num::NonZeroU16>,
}

/// Pixels from the left and from the top.
type Point = [f64; 2];

/// Equal rectangles side by side.
#[derive(Clone, Copy)]
struct Lattice {
    origin: Point,
    pitch: Point,
    /// How many lie across and down.
    count: [usize; 2],
}

impl Lattice {
    /// The point `col` tiles across and `row` tiles down.
    fn point(&self, col: f64, row: f64) -> Point {
        [self.origin[0] + col * self.pitch[0], self.origin[1] + row * self.pitch[1]]
    }
}

/// A round pen.
#[derive(Clone, Copy)]
struct Pen {
    colour: Colour,
    width: f64,
    opacity: f64,
}

impl Pen {
    fn new(colour: Colour, width: f64) -> Self {
        Self { colour, width, opacity: 1.0 }
    }
}

/// Something to draw on.
trait Surface {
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

    /// Writes numbers whose digits are `height` tall, centred on their points.
    fn numbers(&mut self, colour: Colour, height: f64, numbers: &[(Point, &str)]);

    fn dots(&mut self, colour: Colour, radius: f64, centres: &[Point]) {
        self.lines(Pen::new(colour, 2.0 * radius), centres.iter().map(|&centre| [centre]));
    }
}
