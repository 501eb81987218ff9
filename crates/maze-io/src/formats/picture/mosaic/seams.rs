//! Tells the lines of squared paper from thin walls between coloured cells.

use image::RgbImage;

use crate::formats::picture::{
    axis::{self, Axis},
    colour::Colour,
    rect::{Pixel, Rect},
};

/// What a JPEG may add to a seam's weight.
const NOISE: i32 = 64;

/// Whether all the tiles that `fill` gives this `colour` are parted alike, by a line or by nothing.
pub(super) fn are_even(
    image: &RgbImage,
    axes: &[Axis; 2],
    fill: &dyn Fn(Pixel) -> Option<Colour>,
    colour: Colour,
) -> bool {
    let weight = |(cell, axis): (Pixel, usize)| {
        let mut before = cell;
        before[axis] = cell[axis].checked_sub(1)?;
        let tile = axis::tile(axes, cell);
        let (edge, middle) = (tile.start[axis], tile.centre()[1 - axis]);
        let across = tile.with_span(axis, edge - 3..edge + 3).line(1 - axis, middle);
        let steps = across.overlap(Rect::of(image)).pixels();
        let steps = steps.map(|at| colour.towards(Colour::at(image, at)));
        [before, cell].iter().all(|it| fill(*it) == Some(colour)).then(|| {
            let sum = steps.fold([0; 3], |sum, it| [0, 1, 2].map(|part| sum[part] + it[part]));
            sum[0].abs().max(sum[1].abs().max(sum[2].abs()) / 2)
        })
    };
    let seams = axis::cells(axes).pixels().flat_map(|cell| [(cell, 0), (cell, 1)]);
    let mut weights: Vec<i32> = seams.filter_map(weight).collect();
    weights.sort_unstable();
    weights.get(weights.len() / 2).is_none_or(|usual| {
        [weights[0], weights[weights.len() - 1]]
            .iter()
            .all(|it| (it - usual).abs() <= usual / 3 + NOISE)
    })
}
