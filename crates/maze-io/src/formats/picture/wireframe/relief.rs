//! The thin lines of one ink, measured against whatever lies beside them.

use image::RgbImage;

use crate::formats::picture::{
    blobs::{Blob, Touch},
    colour::Colour,
    levels::Levels,
    mask::Mask,
    outline::squared,
    rect::{Pixel, Rect},
};

/// A floor that is nearer than this to the ink would hide a line.
const LEAST_CONTRAST: u8 = 40;
const SAMPLED_ROWS: usize = 48;

pub(super) struct Relief {
    /// How far each pixel is from the ink.
    levels: Levels,
    /// The same, if no line were there.
    floor: Levels,
    pub(super) lines: Mask,
    /// The lowest floor that the paler lines would show on.
    least_floor: u8,
}

/// Half the width of the thickest line that is looked for.
fn reach(image: &RgbImage) -> usize {
    3.max(Rect::of(image).shortest() / 150)
}

/// The colours of the dark lines and of the light ones, if there are many, the commoner first.
pub(super) fn inks(image: &RgbImage) -> Vec<Colour> {
    let (whole, reach) = (Rect::of(image), reach(image));
    let middle = whole.shrunk(reach.max(whole.shortest() / 8));
    let rows = middle.span(0).step_by((middle.size()[0] / SAMPLED_ROWS) | 1);
    let mut inks = [1, -1].map(|sign| {
        let level = |at: Pixel| sign * Colour::at(image, at).lightness();
        let is_line = |&at @ [row, col]: &Pixel| {
            let banks = |by: usize| level([row, col - by]).min(level([row, col + by])) - level(at);
            banks(reach) >= LEAST_CONTRAST.into() && banks(1) >= 0
        };
        let pixels = rows.clone().flat_map(|row| middle.line(0, row).pixels());
        let mut colours: Vec<Colour> =
            pixels.filter(is_line).map(|at| Colour::at(image, at)).collect();
        // Blur leaves the true colour to the strongest pixels.
        colours.sort_by_key(|it| sign * it.lightness());
        colours.truncate(colours.len() / 2);
        colours
    });
    inks.sort_by_key(|it| std::cmp::Reverse(it.len()));
    inks.iter().filter(|it| it.len() >= 8).filter_map(|it| Colour::commonest(it)).collect()
}

impl Relief {
    pub(super) fn of(image: &RgbImage, ink: Colour, is_jpeg: bool) -> Self {
        let levels = Levels::of(image, |it| match is_jpeg {
            // A JPEG gives a thin line the tint of the floor.
            true => (it.lightness() - ink.lightness()).abs(),
            false => it.apart(ink).isqrt(),
        });
        let floor = levels.filled(reach(image));
        let lines = Mask::from_fn(Rect::of(image).size(), |at| {
            let [own, floor] = [&levels, &floor].map(|it| u32::from(it.at(at)));
            floor >= LEAST_CONTRAST.into() && own * 3 <= floor * 2
        });
        let rows = (0..lines.rows).step_by((lines.rows / SAMPLED_ROWS) | 1);
        let crossed = rows
            .flat_map(|row| lines.stretches(row).map(move |cols| Rect::new(row..row + 1, cols)));
        let mut depths: Vec<u8> =
            crossed.filter_map(|it| it.pixels().map(|at| levels.at(at)).min()).collect();
        depths.sort_unstable();
        let pale = depths.get(depths.len() * 3 / 4).copied().unwrap_or(0);
        Self { levels, floor, lines, least_floor: pale.saturating_add(LEAST_CONTRAST) }
    }

    /// Where the one network of lines lies. A frame round it and words beside it are left out.
    pub(super) fn network(&self) -> Option<Rect> {
        let least = self.lines.whole().shortest() / 8;
        let is_large = |it: &Blob| it.bounds.longest() >= least && it.bounds.shortest() >= 8;
        let mut pieces: Vec<Blob> =
            self.lines.blobs(Touch::Corners).filter(is_large).take(64).collect();
        pieces.sort_by_key(|it| std::cmp::Reverse(it.area));
        let is_frame = |it: &Blob| {
            let middle = it.bounds.shrunk(it.bounds.shortest() / 6);
            self.lines.joined_to([it.seed], Touch::Corners).count_in(middle) == 0
        };
        let main = pieces.iter().take(3).find(|it| !is_frame(it))?.bounds;
        pieces.retain(|it| !(it.bounds.shrunk(2).covers(main) && is_frame(it)));
        // Two doors cut the walls in two, and the halves reach into each other.
        let near = pieces.iter().map(|it| it.bounds).filter(|it| it.overlap(main).area() > 0);
        let bounds = near.reduce(Rect::union)?;
        let is_rival =
            |it: &Blob| !bounds.covers(it.bounds) && it.bounds.area() * 16 > bounds.area();
        (!pieces.iter().any(is_rival)).then(|| squared(&self.lines, bounds))
    }

    /// The width in pixels that the ink in `area` would have as one line across `axis`, unless
    /// the floor there would hide it. Pixels with no more than a `faint` share of it are left out.
    pub(super) fn weight(&self, area: Rect, axis: usize, faint: f64) -> Option<f64> {
        let area = area.overlap(self.lines.whole());
        let share = |at: Pixel| {
            let floor = self.floor.at(at);
            let share = 1.0 - f64::from(self.levels.at(at)) / f64::from(floor);
            (floor >= self.least_floor).then_some(if share < faint { 0.0 } else { share })
        };
        let ink: Option<f64> = area.pixels().map(share).sum();
        Some(ink? / area.size()[1 - axis].max(1) as f64)
    }
}
