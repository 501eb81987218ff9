//! One number for each pixel of a picture, in which thin lines are valleys.

use image::RgbImage;

use super::{colour::Colour, rect::Pixel};

#[derive(Clone)]
pub(super) struct Levels {
    cols: usize,
    /// Row by row.
    pub(super) all: Vec<u8>,
}

impl Levels {
    pub(super) fn of(image: &RgbImage, level: impl Fn(Colour) -> i32) -> Self {
        let mut all = Vec::with_capacity(image.len() / 3);
        for run in image.as_chunks::<3>().0.chunk_by(|a, b| a == b) {
            all.resize(all.len() + run.len(), level(Colour(run[0])).min(255) as u8);
        }
        Self { cols: image.width() as usize, all }
    }

    pub(super) fn at(&self, [row, col]: Pixel) -> u8 {
        self.all[row * self.cols + col]
    }

    /// With every valley up to twice `reach` wide filled to the lower of its banks.
    pub(super) fn filled(&self, reach: usize) -> Self {
        // The high ground spreads over the valleys, and then draws back to where its levels meet.
        self.clone().spread(reach, u8::max).spread(reach, u8::min)
    }

    /// Each level becomes the `pick` of those within `reach`, in steps that double.
    fn spread(mut self, reach: usize, pick: impl Fn(u8, u8) -> u8) -> Self {
        let (mut before, mut covered) = (Vec::new(), 0);
        let blend = |line: &mut [u8], before: &[u8], by: usize| {
            let by = by.min(line.len());
            line[by..].iter_mut().zip(before).for_each(|(it, other)| *it = pick(*it, *other));
            line.iter_mut().zip(&before[by..]).for_each(|(it, other)| *it = pick(*it, *other));
        };
        while covered < reach {
            let step = (covered + 1).min(reach - covered);
            for row in self.all.chunks_mut(self.cols) {
                row.clone_into(&mut before);
                blend(row, &before, step);
            }
            before.clone_from(&self.all);
            blend(&mut self.all, &before, step * self.cols);
            covered += step;
        }
        self
    }
}
