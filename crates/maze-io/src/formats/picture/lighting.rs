//! Evens out the light on a page that was scanned or photographed.

use image::RgbImage;

use super::colour::Colour;

/// The picture is measured in this many patches each way.
const PATCHES: usize = 16;

/// Brightens each patch until its paper is as light as the lightest. A picture is left alone unless
/// its paper changes by many small steps, as under a lamp and never in a drawing.
pub(super) fn even_out(image: &mut RgbImage) {
    let (rows, cols) = (image.height() as usize, image.width() as usize);
    if rows.min(cols) < 8 * PATCHES {
        return;
    }
    let pixels = image.as_chunks_mut::<3>().0;
    let patch = |row: usize, col: usize| (row * PATCHES / rows, col * PATCHES / cols);
    let mut samples: [[Vec<i32>; PATCHES]; PATCHES] = Default::default();
    let step = (rows.min(cols) / (8 * PATCHES)) | 1;
    for row in (0..rows).step_by(step) {
        for col in (0..cols).step_by(step) {
            let (down, across) = patch(row, col);
            samples[down][across].push(Colour(pixels[row * cols + col]).lightness());
        }
    }
    // Not the very lightest pixel, which is the ringing of a JPEG.
    let lightest = |mut patch: Vec<i32>| {
        let rank = patch.len() * 9 / 10;
        *patch.select_nth_unstable(rank).1
    };
    let paper = samples.map(|line| line.map(lightest));
    let mut levels = paper.as_flattened().to_vec();
    levels.sort_unstable();
    levels.dedup();
    let (dimmest, brightest) = (levels[0], levels[levels.len() - 1]);
    let is_gentle = |a: i32, b: i32| a.min(b) * 4 >= a.max(b) * 3;
    let is_smooth = (0..PATCHES).all(|line| {
        (1..PATCHES).all(|at| {
            is_gentle(paper[line][at - 1], paper[line][at])
                && is_gentle(paper[at - 1][line], paper[at][line])
        })
    });
    if !is_smooth || levels.len() < 24 || dimmest * 5 < brightest {
        return;
    }
    for (row, line) in pixels.chunks_mut(cols).enumerate() {
        for (col, pixel) in line.iter_mut().enumerate() {
            let (down, across) = patch(row, col);
            *pixel =
                pixel.map(|it| (i32::from(it) * brightest / paper[down][across]).min(255) as u8);
        }
    }
}
