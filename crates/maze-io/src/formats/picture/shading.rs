//! Whitens a floor that is shaded from cell to cell, as by the distance from the start.

use image::RgbImage;

use super::{
    colour::Colour,
    rect::{Pixel, Rect},
};

/// Walls up to twice this thick are told from the floor.
const REACH: usize = 3;
/// Lightness is counted in steps of this much.
const STEP: i32 = 8;
/// A floor in so many steps of lightness is shaded.
const LEAST_STEPS: usize = 10;

/// Leaves only the thin dark lines of `image`, if it has a shaded floor. Says whether it had.
pub(super) fn whiten(image: &mut RgbImage) -> bool {
    let (rows, cols) = (image.height() as usize, image.width() as usize);
    let pixels = image.as_chunks_mut::<3>().0;
    if !is_shaded([rows, cols], |[row, col]| Colour(pixels[row * cols + col])) {
        return false;
    }
    let lightness: Vec<u8> = pixels.iter().map(|&it| Colour(it).lightness() as u8).collect();
    let spread = |levels: Vec<u8>, pick: fn(u8, u8) -> u8| {
        [(1, cols), (cols, rows)].into_iter().fold(levels, |levels, (stride, length)| {
            let around = |at: usize| {
                let place = at / stride % length;
                let (before, after) = (place.min(REACH), (length - 1 - place).min(REACH));
                let near = levels[at - before * stride..=at + after * stride].iter();
                near.step_by(stride).copied().fold(levels[at], pick)
            };
            (0..levels.len()).map(around).collect()
        })
    };
    // Light spreads over the lines, and then draws back to where the shades meet.
    let floor = spread(spread(lightness.clone(), u8::max), u8::min);
    for ((pixel, own), floor) in pixels.iter_mut().zip(lightness).zip(floor) {
        *pixel = [(u32::from(own) * 255 / u32::from(floor).max(1)) as u8; 3];
    }
    true
}

/// Whether the middle of a picture is flat patches in many shades, of which none is the main one or
/// as dark as a wall.
fn is_shaded(size: [usize; 2], colour: impl Fn(Pixel) -> Colour) -> bool {
    const SAMPLES: usize = 47;
    if size.iter().any(|&side| side < 2 * SAMPLES) {
        return false;
    }
    let place = |at: Pixel| [0, 1].map(|it| size[it] / 8 + at[it] * size[it] * 3 / 4 / SAMPLES);
    let is_flat = |&at @ [row, col]: &Pixel| {
        let around = [[row - 2, col], [row + 2, col], [row, col - 2], [row, col + 2]];
        around.into_iter().all(|it| colour(it).apart(colour(at)) <= STEP * STEP)
    };
    let mut counts = [0; 256 / STEP as usize];
    for at in Rect::new(0..SAMPLES, 0..SAMPLES).pixels().map(place).filter(is_flat) {
        counts[(colour(at).lightness() / STEP) as usize] += 1;
    }
    let flat: usize = counts.iter().sum();
    flat * 3 >= SAMPLES * SAMPLES
        && counts[..5].iter().sum::<usize>() * 100 < flat
        && counts.iter().all(|&count| count * 3 < flat)
        && counts.iter().filter(|&&count| count * 100 >= flat).count() >= LEAST_STEPS
}
