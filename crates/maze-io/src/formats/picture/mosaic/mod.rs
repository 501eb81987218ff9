//! A map of square tiles in two flat colours, with a mark in the middle of two of them. Every tile
//! bears such a reading out, so it is tried before any other, and the map is then drawn again without
//! its noise, its lines and its route.

mod fit;
mod inks;
mod seams;

use image::RgbImage;

use self::inks::Inks;
use super::{
    axis::{self, Axis},
    blobs::Touch,
    colour::{Colour, Hue},
    mask::Mask,
    rect::{Pixel, Rect},
};

/// A larger picture has tiles enough to show their pitch by repeating.
const MOST_PIXELS: usize = 1 << 22;

pub(super) struct Mosaic {
    pub(super) axes: [Axis; 2],
    /// The colours of wall and floor, in either order.
    pub(super) main: [Colour; 2],
    /// The one that shows under the marks or the route, if either does.
    pub(super) floor: Option<Colour>,
    pub(super) route: Option<Hue>,
    /// The colour of each tile, row by row.
    fills: Vec<Colour>,
}

impl Mosaic {
    pub(super) fn find(image: &RgbImage) -> Option<Self> {
        let inks = (Rect::of(image).area() <= MOST_PIXELS).then(|| Inks::of(image))??;
        fit::tilings(&inks).find_map(|axes| Self::on(&inks, axes))
    }

    fn on(inks: &Inks, axes: [Axis; 2]) -> Option<Self> {
        let cells = axis::cells(&axes);
        let inner =
            |cell: Pixel, rim: usize| axis::tile(&axes, cell).shrunk(rim).overlap(inks.picture());
        let core = |cell: Pixel| inner(cell, 2 + axes[0].pitch as usize / 24);
        let mark_on =
            |cell: Pixel| inks.marks.iter().find(|it| core(cell).contains(it.bounds.centre()));
        let flat = |cell: Pixel| inks.flat_colour(core(cell)).filter(|_| mark_on(cell).is_none());
        let flats: Vec<Option<Colour>> = cells.pixels().map(flat).collect();
        let flat = |[row, col]: Pixel| flats[row * axes[1].count + col];
        let painted = Mask::from_fn(cells.size(), |cell| flat(cell).is_none());

        let mut grounds = painted.pixels().filter_map(|cell| inks.ground(inner(cell, 2)));
        let floor = grounds.next();
        let steps: Vec<Pixel> = painted.pixels().filter(|cell| mark_on(*cell).is_none()).collect();
        let is_step = |&cell @ [row, col]: &Pixel| {
            painted.count_in(Rect::new(row..row + 1, col..col + 1).grown(1)) > 2
                && floor.is_some_and(|floor| inks.is_line_on(floor, core(cell)))
        };
        // Of marks in other colours than these, one may be hidden in the route's.
        let has = |hue: Hue| inks.marks.iter().any(|it| it.colour.hue() == hue);
        let is_route = steps.iter().all(is_step)
            && painted.blobs(Touch::Corners).count() == 1
            && has(Hue::Green)
            && has(Hue::Red);
        let is_sound = (steps.is_empty() || is_route)
            && (floor.is_some() || !may_have_lost_its_wall(inks, &axes, &flat))
            && grounds.all(|it| Some(it) == floor)
            && inks.main.iter().all(|it| seams::are_even(inks.image, &axes, &flat, *it));
        let fill = |cell: Pixel| flat(cell).or(mark_on(cell).map(|it| it.colour)).or(floor);
        let fills = is_sound.then(|| cells.pixels().map(fill).collect::<Option<_>>())??;
        let route = floor.and_then(|floor| inks.drawn_on(floor, steps.into_iter().map(core)));
        Some(Self { axes, main: inks.main, floor, route: route.map(Colour::hue), fills })
    }

    /// Fills each tile with its one colour.
    pub(super) fn repaint(&self, image: &mut RgbImage) {
        for (cell, fill) in axis::cells(&self.axes).pixels().zip(&self.fills) {
            for [row, col] in axis::tile(&self.axes, cell).overlap(Rect::of(image)).pixels() {
                image[(col as u32, row as u32)].0 = fill.0;
            }
        }
    }
}

/// Whether the page may be the outer wall: it reaches in among the tiles, but to no room of a lattice.
fn may_have_lost_its_wall(
    inks: &Inks,
    axes: &[Axis; 2],
    fill: &dyn Fn(Pixel) -> Option<Colour>,
) -> bool {
    let is_page =
        |cell: Pixel| fill(cell).zip(inks.page).is_some_and(|(it, page)| it.is_like(page));
    let cells = axis::cells(axes);
    cells.sides().into_iter().flat_map(Rect::pixels).any(is_page)
        && !cells.pixels().filter(|cell| cell.map(|it| it % 2) == [0; 2]).any(is_page)
}
