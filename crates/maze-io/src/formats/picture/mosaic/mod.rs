//! A map of square tiles in two flat colours, with marks in the middles of some. Every tile bears such
//! a reading out, so it is tried before any other, and the map is then drawn again without its noise,
//! its lines and its clutter.

mod fit;
mod inks;
mod seams;
mod spots;
mod tiles;

use image::RgbImage;

use self::{
    inks::Inks,
    spots::Spot,
    tiles::{Tile, Tiles},
};
use super::{
    axis::{self, Axis},
    caption,
    colour::{Colour, Hue},
    mask::Mask,
    rect::{Pixel, Rect},
    window,
};

/// A larger picture has tiles enough to show their pitch by repeating.
const MOST_SIDE: usize = 2560;
/// Each try reads every pixel.
const MAX_TRIES: usize = 6;

pub(super) struct Mosaic {
    tiles: Tiles,
    /// The colours of wall and floor, in either order.
    pub(super) main: [Colour; 2],
    /// The one that shows under the marks or the route, if either does.
    pub(super) floor: Option<Colour>,
    /// The colour of what leads from a mark across the tiles.
    pub(super) clutter: Option<Hue>,
}

impl Mosaic {
    pub(super) fn find(image: &RgbImage) -> Option<Self> {
        // The top rows of a small map may pass for a title bar.
        let contents = window::contents(image);
        let mut areas = vec![contents, Rect::of(image)];
        areas.dedup();
        let captioned = || Self::within(image, caption::without_caption(image, contents)?, true);
        areas.into_iter().find_map(|area| Self::within(image, area, false)).or_else(captioned)
    }

    fn within(image: &RgbImage, area: Rect, is_captioned: bool) -> Option<Self> {
        let part = (area.longest() <= MOST_SIDE).then(|| area.cut_from(image))?;
        let inks = Inks::of(&part)?;
        let mut mosaic = fit::pavings(&inks).take(MAX_TRIES).find_map(|paving| {
            let marks = spots::find(&inks, paving.pitch.round() as usize);
            let is_marked = marks.iter().filter(|it| paving.centres(it.bounds)).count() >= 2;
            let mut tilings = is_marked.then(|| paving.tilings(&inks, is_captioned))?.into_iter();
            tilings.find_map(|axes| Self::on(&inks, axes, &marks))
        })?;
        for (axis, start) in mosaic.tiles.axes.iter_mut().zip(area.start) {
            axis.origin += start as f64;
        }
        Some(mosaic)
    }

    fn on(inks: &Inks, axes: [Axis; 2], marks: &[Spot]) -> Option<Self> {
        let tiles = Tiles::read(inks, axes, marks)?;
        let marked = tiles.marks();
        let ground = |cell: Pixel| {
            let tile = axis::tile(&axes, cell).shrunk(2).overlap(inks.picture());
            inks.ground(tile, marks.iter().find(|it| tile.contains(it.bounds.centre()))?.bounds)
        };
        let mut grounds = marked.pixels().filter_map(ground);
        // Clutter that stands apart may be obstacles.
        let [clutter, joined] = tiles.clutter();
        let floor = grounds.next().or_else(|| under_route(&tiles, &joined));
        let is_sound = marked.count() >= 2
            && clutter.count() == joined.count()
            && grounds.all(|it| Some(it) == floor)
            && (floor.is_some() || !inks.page.is_some_and(|it| tiles.may_be_walled_by(it)))
            && !tiles.are_too_fine()
            && inks.main.iter().all(|it| seams::are_even(inks.image, &tiles, *it));
        if !is_sound {
            return None;
        }
        let drawn = |cell: Pixel| {
            let (core, fill) = (tiles::core(&axes, cell), tiles.at(cell).colour());
            core.overlap(inks.picture())
                .pixels()
                .filter(move |at| !Colour::at(inks.image, *at).is_like(fill))
        };
        let clutter = inks.commonest(joined.pixels().flat_map(drawn)).map(Colour::hue);
        Some(Self { tiles, main: inks.main, floor, clutter })
    }

    pub(super) fn axes(&self) -> [Axis; 2] {
        self.tiles.axes
    }

    /// Fills each tile with its one colour.
    pub(super) fn repaint(&self, image: &mut RgbImage) {
        for cell in self.tiles.cells().pixels() {
            self.tiles.at(cell).colour().paint(image, axis::tile(&self.axes(), cell));
        }
    }
}

/// The one colour under `clutter`, unless most of that colour has it, as bricks have their pattern.
fn under_route(tiles: &Tiles, clutter: &Mask) -> Option<Colour> {
    let mut colours = clutter.pixels().map(|cell| tiles.at(cell).colour());
    let colour = colours.next().filter(|&first| colours.all(|it| it == first))?;
    (tiles.mask(|it| it == Tile::Bare(colour)).count() * 8 > clutter.count()).then_some(colour)
}
