//! Undoes dithering: a colour that a fixed palette lacks is drawn as specks of those nearest to it.

use std::collections::BTreeSet;

use image::RgbImage;

use super::{
    mask::Mask,
    rect::{Pixel, Rect},
};

/// The steps of the usual palettes, in each channel: 36 or 85 with eight bits, 51 on the web.
const STEPS: std::ops::RangeInclusive<i16> = 24..=85;
const MAX_COLOURS: usize = 256;
/// Fewer specks than this are drawn on purpose.
const LEAST_SPECKS: usize = 8;

/// Blends each speckled pixel with the neighbours that are within one step of it, which leaves
/// the edges of walls and marks where they are.
pub(super) fn blend(image: &mut RgbImage) {
    let size @ [rows, cols] = [image.height() as usize, image.width() as usize];
    let pixels = image.as_raw().as_chunks::<3>().0;
    if !is_indexed(pixels) {
        return;
    }
    let pixel = |[row, col]: Pixel| pixels[row * cols + col].map(i16::from);
    let is_near = |a: [i16; 3], b: [i16; 3]| (0..3).all(|it| (a[it] - b[it]).abs() <= *STEPS.end());
    let is_speck = |at @ [row, col]: Pixel| {
        if row == 0
            || col == 0
            || row + 1 == rows
            || col + 1 == cols
            || pixel(at) == pixel([row, col - 1])
        {
            return false;
        }
        let own = pixel(at);
        let round = [[row, col - 1], [row, col + 1], [row - 1, col], [row + 1, col]].map(pixel);
        let stands_out = |channel: usize| {
            let step = round[0][channel] - own[channel];
            STEPS.contains(&step.abs()) && round.iter().all(|it| it[channel] == round[0][channel])
        };
        round.iter().all(|it| is_near(own, *it)) && (0..3).any(stands_out)
    };
    let specks = Mask::from_fn(size, is_speck);
    if specks.count() < LEAST_SPECKS {
        return;
    }
    let mut blended = image.clone();
    for at @ [row, col] in specks.grown(4).pixels() {
        let window = Rect::new(row..row + 1, col..col + 1).grown(2).overlap(specks.whole());
        let near = window.pixels().map(pixel).filter(|it| is_near(pixel(at), *it));
        let (count, sum) = near
            .fold((0, [0; 3]), |(count, sum), it| (count + 1, [0, 1, 2].map(|c| sum[c] + it[c])));
        blended[(col as u32, row as u32)].0 = sum.map(|it: i16| (it / count) as u8);
    }
    *image = blended;
}

fn is_indexed(pixels: &[[u8; 3]]) -> bool {
    let mut colours = BTreeSet::new();
    pixels
        .chunk_by(|a, b| a == b)
        .all(|run| !colours.insert(run[0]) || colours.len() <= MAX_COLOURS)
}
