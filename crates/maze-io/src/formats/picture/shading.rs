//! Whitens a floor that is shaded from cell to cell, as by the distance from the start.

use image::RgbImage;

use super::{
    colour::Colour,
    levels::Levels,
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
    if !is_shaded(Rect::of(image).size(), |at| Colour::at(image, at)) {
        return false;
    }
    let lightness = Levels::of(image, Colour::lightness);
    let floor = lightness.filled(REACH);
    for ((pixel, own), floor) in image.pixels_mut().zip(lightness.all).zip(floor.all) {
        pixel.0 = [(u32::from(own) * 255 / u32::from(floor).max(1)) as u8; 3];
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
