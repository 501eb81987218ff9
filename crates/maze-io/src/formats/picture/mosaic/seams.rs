//! Tells the lines of squared paper from thin walls between coloured cells.

use image::RgbImage;

use super::tiles::Tiles;
use crate::formats::picture::{
    axis,
    colour::Colour,
    rect::{Pixel, Rect},
};

/// What a JPEG may add to a seam's weight.
const NOISE: i32 = 64;

/// Whether all the tiles of this `colour` are parted alike, by a line or by nothing.
pub(super) fn are_even(image: &RgbImage, tiles: &Tiles, colour: Colour) -> bool {
    // A route or a word may cross a seam, so it is weighed in three places.
    let weights = |(cell, axis): (Pixel, usize)| {
        let mut before = cell;
        before[axis] = cell[axis].checked_sub(1)?;
        let tile = axis::tile(&tiles.axes, cell);
        let (edge, along) = (tile.start[axis], tile.span(1 - axis));
        let seam = tile.with_span(axis, edge.saturating_sub(3)..edge + 3);
        [before, cell].iter().all(|it| tiles.at(*it).colour() == colour).then(|| {
            let places = [along.start + 2, along.start + along.len() / 2, along.end - 2];
            let mut weights = places.map(|at| weight(image, seam.line(1 - axis, at), colour));
            weights.sort_unstable();
            weights
        })
    };
    let seams = tiles.cells().pixels().flat_map(|cell| [(cell, 0), (cell, 1)]);
    let mut seams: Vec<[i32; 3]> = seams.filter_map(weights).collect();
    seams.sort_unstable();
    seams.get(seams.len() / 2).is_none_or(|&[usual, ..]| {
        let slack = usual / 3 + NOISE;
        seams.iter().all(|&[least, _, most]| (least - slack..=most + slack).contains(&usual))
    })
}

/// How far the pixels of `area` are from `colour`, in all. Blurring keeps this.
fn weight(image: &RgbImage, area: Rect, colour: Colour) -> i32 {
    let steps =
        area.overlap(Rect::of(image)).pixels().map(|at| colour.towards(Colour::at(image, at)));
    let [light, blue, red] =
        steps.fold([0; 3], |sum, it| [0, 1, 2].map(|part| sum[part] + it[part]));
    light.abs().max(blue.abs().max(red.abs()) / 2)
}
