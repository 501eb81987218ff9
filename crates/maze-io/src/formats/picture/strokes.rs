//! Thickens the strokes of a mask, and measures them.

use super::{mask::Mask, rect::Rect};

impl Mask {
    /// The pixels within `radius` of the set, where an octagon stands in for the circle.
    pub(super) fn grown(&self, radius: usize) -> Self {
        let diagonal = radius * 3 / 10;
        let straight = radius - 2 * diagonal;
        let strokes =
            [([0, 1], straight), ([1, 0], straight), ([1, 1], diagonal), ([1, -1], diagonal)];
        let mut mask = self.clone();
        for (way, reach) in strokes {
            // Each pass can double the length of the stroke so far.
            let mut done = 0;
            while done < reach {
                let step = (done + 1).min(reach - done);
                for sign in [step as isize, -(step as isize)] {
                    mask = mask.or(&mask.window(way.map(|it: isize| it * sign), mask.size()));
                }
                done += step;
            }
        }
        mask
    }

    /// The runs of the set that have both ends inside `rect`, on a sample of its rows and columns.
    pub(super) fn runs(&self, rect: Rect) -> Runs {
        const SAMPLED_LINES: usize = 61;
        let (mut lengths, mut lines) = (Vec::new(), 0);
        for axis in [0, 1] {
            let step = rect.size()[axis].div_ceil(SAMPLED_LINES) | 1;
            for at in rect.span(axis).step_by(step) {
                let mut length = None;
                for pixel in rect.line(axis, at).pixels() {
                    if self.has(pixel) {
                        length = length.map(|it: u32| it + 1);
                    } else {
                        lengths.extend(length.replace(0).filter(|&it| it > 0));
                    }
                }
                lines += 1;
            }
        }
        let middle = lengths.len() * 2 / 5;
        let width = (!lengths.is_empty()).then(|| *lengths.select_nth_unstable(middle).1 as usize);
        let per_line = lengths.len() as f64 / f64::from(lines.max(1));
        Runs { width: width.unwrap_or(rect.shortest()), per_line }
    }
}

/// What lines drawn across a set meet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Runs {
    /// The usual width of its strokes: a little under the median run, since many run lengthwise.
    pub(super) width: usize,
    /// How many times a line crosses it.
    pub(super) per_line: f64,
}
