//! The part of a picture that is studied: cropped, and reduced by the factor it was enlarged by.

use image::{RgbImage, imageops};
use maze_core::Pos;

use super::rect::{Pixel, Rect};
use crate::{Crop, Error, Placement, ReadOptions};

/// Where the studied pixels lie in the whole picture.
#[derive(Clone, Copy)]
pub(super) struct Sheet {
    pub(super) whole: Rect,
    pub(super) kept: Rect,
    /// One studied pixel stands for a square of this many a side, all of one colour.
    pub(super) factor: usize,
}

impl Sheet {
    pub(super) fn cut(image: RgbImage, options: &ReadOptions) -> Result<(Self, RgbImage), Error> {
        let whole = Rect::of(&image);
        let kept = options.crop.map(|crop| crop.within(whole.end[0], whole.end[1])).transpose()?;
        let kept = kept.map_or(whole, |[rows, cols]| Rect::new(rows, cols));
        let [[top, left], [rows, cols]] = [kept.start, kept.size()].map(|at| at.map(|n| n as u32));
        let image = match kept == whole {
            true => image,
            false => imageops::crop_imm(&image, left, top, cols, rows).to_image(),
        };
        let factor = if options.tile.is_some() { 1 } else { shared_factor(&image) };
        let image = match factor as u32 {
            1 => image,
            by => RgbImage::from_fn(cols / by, rows / by, |x, y| image[(x * by, y * by)]),
        };
        Ok((Self { whole, kept, factor }, image))
    }

    /// The pixel of the whole picture in the middle of a studied one.
    pub(super) fn shown(self, at: Pixel) -> Pos {
        [0, 1].map(|axis| self.kept.start[axis] + at[axis] * self.factor + self.factor / 2).into()
    }

    /// The studied pixel that holds one of the whole picture, unless it was cropped away.
    pub(super) fn studied(self, at: Pos) -> Option<Pixel> {
        let at = Pixel::from(at);
        let within = |axis: usize| (at[axis] - self.kept.start[axis]) / self.factor;
        self.kept.contains(at).then(|| [0, 1].map(within))
    }

    /// The crop that keeps just this studied `area`.
    pub(super) fn crop(self, area: Rect) -> Crop {
        let corner = |at: Pixel| [0, 1].map(|axis| self.kept.start[axis] + at[axis] * self.factor);
        Crop { first: corner(area.start).into(), last: corner(area.end).map(|end| end - 1).into() }
    }

    /// A placement among the studied pixels, as one on the whole picture.
    pub(super) fn place(self, Placement { origin, pitch }: Placement) -> Placement {
        let factor = self.factor as f64;
        Placement {
            origin: [0, 1].map(|axis| self.kept.start[axis] as f64 + origin[axis] * factor),
            pitch: pitch.map(|pitch| pitch * factor),
        }
    }
}

/// The largest number that divides both sides and the place of every change of colour.
fn shared_factor(image: &RgbImage) -> usize {
    let (rows, cols) = (image.height() as usize, image.width() as usize);
    let (mut factor, mut above) = (gcd(rows, cols), None);
    for (row, line) in image.as_chunks::<3>().0.chunks(cols).enumerate() {
        if factor > 1 && above.replace(line) != Some(line) {
            let runs = line.chunk_by(|left, right| left == right);
            factor = runs.fold(gcd(factor, row), |factor, run| gcd(factor, run.len()));
        }
    }
    factor
}

fn gcd(a: usize, b: usize) -> usize {
    if a == 0 { b } else { gcd(b % a, a) }
}
