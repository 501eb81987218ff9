//! Sorts every pixel into ground, ink or paint, which is any third colour.

use std::collections::BTreeMap;

use image::RgbImage;
use maze_core::memory;

use super::{
    blobs::Touch,
    colour::{Colour, Hue},
    mask::Mask,
    palette::Palette,
    rect::{Pixel, Rect},
};

/// The levels between ground and ink that are plainly neither.
const BETWEEN: std::ops::Range<u8> = 64..192;
/// The tint from which a pixel is paint, and from which compression cannot have made it so.
const TINTED: u8 = 40;
const VIVID: u8 = 110;
/// More spots of one hue than this tell nothing new.
const MOST_SPOTS: usize = 256;

pub(super) struct Inks {
    pub(super) ink: Mask,
    pub(super) paint: Mask,
    /// The paint that a flag makes wall.
    pub(super) painted_walls: Mask,
    /// The pieces of the paint that no flag names, in reading order.
    pub(super) spots: Vec<Spot>,
    /// The share of the pixels that are soft edges.
    pub(super) blur: f64,
}

/// A connected piece of one hue.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) colour: Colour,
    pub(super) hue: Hue,
    pub(super) bounds: Rect,
    /// Its own pixel that is nearest its middle.
    pub(super) at: Pixel,
    pub(super) area: usize,
}

/// A byte for each pixel.
struct Plane {
    area: Rect,
    bytes: Vec<u8>,
}

impl Plane {
    fn at(&self, [row, col]: Pixel) -> u8 {
        self.bytes[row * self.area.end[1] + col]
    }

    fn within(&self, area: Rect) -> impl Iterator<Item = u8> {
        area.overlap(self.area).pixels().map(|at| self.at(at))
    }

    fn mask(&self, has: impl Fn(u8) -> bool) -> Mask {
        Mask::from_fn(self.area.size(), |at| has(self.at(at)))
    }
}

impl Inks {
    pub(super) fn of(image: &RgbImage, palette: &Palette) -> Self {
        let [levels, tints] = measure(image, palette);
        let levels = if palette.is_uneven { evenly_lit(&levels, palette) } else { levels };
        let between = levels.mask(|level| BETWEEN.contains(&level));
        let tinted = tinted(&tints, palette);
        let mut paint = tinted.or(&greys(image, &levels, &between.without(&tinted), palette));
        let soft = between.without(&paint);
        let mut ink = levels.mask(|level| level >= 128);
        if !palette.has_few && ink.stroke(ink.whole()) <= 2 {
            let untinted = soft.pixels().filter(|&at| tints.at(at) < TINTED);
            untinted.filter(|&at| is_crest(&levels, at)).for_each(|at| ink.set(at));
        }

        let mut painted_walls = Mask::new(ink.size());
        let mut hues: BTreeMap<Hue, Mask> = BTreeMap::new();
        for at in paint.pixels() {
            let colour = Colour::at(image, at);
            let named = palette.named.iter().filter(|(named, _)| named.is_shade_of(colour));
            match named.min_by_key(|(named, _)| named.distance(colour)) {
                Some((_, true)) => painted_walls.set(at),
                Some((_, false)) => {}
                None if palette.page.is_some_and(|page| page.is_like(colour)) => {}
                None => hues.entry(colour.hue()).or_insert_with(|| Mask::new(ink.size())).set(at),
            }
        }
        ink = ink.without(&paint);
        paint = paint.without(&painted_walls);
        let blur = soft.share(soft.whole());
        Self { ink, paint, painted_walls, spots: spots(image, &hues, palette), blur }
    }
}

/// The level and the tint of each pixel.
fn measure(image: &RgbImage, palette: &Palette) -> [Plane; 2] {
    let mut planes = [(); 2].map(|()| memory::with_capacity(image.len() / 3));
    for run in image.as_chunks::<3>().0.chunk_by(|left, right| left == right) {
        for (plane, byte) in planes.iter_mut().zip(palette.measure(Colour(run[0]))) {
            plane.resize(plane.len() + run.len(), byte);
        }
    }
    planes.map(|bytes| Plane { area: Rect::of(image), bytes })
}

/// Measures each patch of a photograph from its own lightest pixel, since shadow only darkens.
fn evenly_lit(levels: &Plane, palette: &Palette) -> Plane {
    // Anything nearer to the dark colour than this is that colour, and no shadow.
    const DEEPEST_SHADOW: u8 = 224;
    let flip = if palette.ink.lightness() < palette.ground.lightness() { 0 } else { 255 };
    let (area, side) = (levels.area, (levels.area.longest() / 24).max(8));
    let [rows, cols] = area.size().map(|pixels| pixels.div_ceil(side));
    let shadows = memory::collected(Rect::new(0..rows, 0..cols).pixels().map(|[row, col]| {
        let patch = Rect::new(row * side..(row + 1) * side, col * side..(col + 1) * side);
        let lightest = levels.within(patch.grown(side / 4)).map(|level| level ^ flip).min();
        u32::from(lightest.filter(|&darkness| darkness < DEEPEST_SHADOW).unwrap_or(0))
    }));
    let lit = |at: Pixel| {
        let shadow = shadows[at[0] / side * cols + at[1] / side];
        ((u32::from(levels.at(at) ^ flip) - shadow) * 255 / (255 - shadow)) as u8 ^ flip
    };
    Plane { area, bytes: memory::collected(area.pixels().map(lit)) }
}

/// The pixels that have a hue of their own. Compression gives one to specks, and bleeds it over
/// the walls beside a mark.
fn tinted(tints: &Plane, palette: &Palette) -> Mask {
    let tinted = tints.mask(|tint| tint >= TINTED);
    if palette.has_few {
        return tinted;
    }
    let peak = |at: Pixel| tints.within(Rect::at(at).grown(2)).max().unwrap_or(0);
    let own = Mask::from_fn(tinted.size(), |at| tinted.has(at) && tints.at(at) > peak(at) / 2);
    own.opened(1).or(&own.and(&tints.mask(|tint| tint >= VIVID)))
}

/// The pixels `between` ground and ink that are a colour of their own, and no soft edge.
fn greys(image: &RgbImage, levels: &Plane, between: &Mask, palette: &Palette) -> Mask {
    let is_named = |&at: &Pixel| {
        let away = |other: Colour| other.distance(Colour::at(image, at));
        palette.named.iter().any(|&(named, _)| {
            named.hue() == Hue::Grey && away(named) < away(palette.ground).min(away(palette.ink))
        })
    };
    if palette.is_bare && between.blobs(Touch::Corners).nth(2).is_none() {
        return between.clone();
    }
    // A wall that catches the light, or bears a watermark, is still nearer to the ink than this.
    const PALEST_WALL: u8 = 160;
    let mut greys =
        between.and(&levels.mask(|level| level < PALEST_WALL && !palette.is_uneven)).opened(2);
    between.pixels().filter(is_named).for_each(|at| greys.set(at));
    greys
}

/// Whether a pixel is the middle of a line too thin to reach the colour of its ink.
fn is_crest(levels: &Plane, at: Pixel) -> bool {
    let level = levels.at(at);
    [0, 1].into_iter().any(|axis| {
        let beside = |by: isize| {
            let mut next = at;
            next[axis] = at[axis].wrapping_add_signed(by);
            if levels.area.contains(next) { levels.at(next) } else { 0 }
        };
        [-1, 1]
            .into_iter()
            .all(|way| beside(way) <= level && beside(way).min(beside(2 * way)) <= level / 2)
    })
}

fn spots(image: &RgbImage, hues: &BTreeMap<Hue, Mask>, palette: &Palette) -> Vec<Spot> {
    let mut spots: Vec<Spot> = Vec::new();
    for (&hue, mask) in hues {
        spots.extend(mask.blobs(Touch::Corners).take(MOST_SPOTS).map(|blob| {
            let at = mask.middle_of(&blob);
            Spot { colour: Colour::at(image, at), hue, bounds: blob.bounds, at, area: blob.area }
        }));
    }
    // The soft rim of a spot strays into other hues.
    let is_rim = |rim: &Spot| {
        let touches = |spot: &Spot| spot.bounds.grown(2).overlap(rim.bounds).area() > 0;
        let is_compact = |spot: &Spot| spot.area * 4 >= spot.bounds.area();
        spots.iter().any(|spot| spot.area > 3 * rim.area && is_compact(spot) && touches(spot))
    };
    let mut kept =
        Vec::from_iter(spots.iter().copied().filter(|spot| palette.has_few || !is_rim(spot)));
    kept.sort_by_key(|spot| spot.at);
    kept
}
