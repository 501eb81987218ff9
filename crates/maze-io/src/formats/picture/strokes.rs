//! Thickens the strokes of a mask, and measures them.

use super::{mask::Mask, rect::Rect};

impl Mask {
    /// The pixels within `radius` of the set, where an octagon stands in for the circle.
    pub(super) fn grown(&self, radius: usize) -> Self {
        let diagonal = radius * 3 / 10;
        let straight = radius - 2 * diagonal;
        self.swept(&[
            ([0, 1], straight),
            ([1, 0], straight),
            ([1, 1], diagonal),
            ([1, -1], diagonal),
        ])
    }

    /// Where a square of this `radius` can lie without touching the set.
    pub(super) fn out_of_reach(&self, radius: usize) -> Self {
        let square = [([0, 1], radius), ([1, 0], radius)];
        let padded = self.window([-(radius as isize); 2], self.size().map(|it| it + 2 * radius));
        padded.swept(&square).inverse().swept(&square).window([radius as isize; 2], self.size())
    }

    /// The strokes that run `way` and are longer than twice `width`, with `reach` added at each end.
    pub(super) fn prolonged(&self, way: [isize; 2], width: usize, reach: usize) -> Self {
        // A stroke ends at the edge of the picture.
        let padded = self.window([-1; 2], self.size().map(|it| it + 2));
        let long = padded.inverse().swept(&[(way, width)]).inverse().window([1; 2], self.size());
        long.swept(&[(way, width + reach)])
    }

    /// The set drawn out both ways along each of `strokes` in turn, by its reach.
    fn swept(&self, strokes: &[([isize; 2], usize)]) -> Self {
        let mut mask = self.clone();
        for &(way, reach) in strokes {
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

    /// How deep the set runs round the edge of `rect`, covering this `share` of each ring.
    pub(super) fn band(&self, rect: Rect, share: f64) -> usize {
        let is_covered = |depth: &usize| self.edge_share(rect.shrunk(*depth)) >= share;
        (0..rect.shortest() / 2).take_while(is_covered).count()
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
        let mut tenth = |nth: usize| match lengths.len() {
            0 => rect.shortest(),
            count => *lengths.select_nth_unstable(count * nth / 10).1 as usize,
        };
        let (narrow, width) = (tenth(1), tenth(4));
        let per_line = lengths.len() as f64 / f64::from(lines.max(1));
        Runs { width, narrow, per_line }
    }
}

/// What lines drawn across a set meet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Runs {
    /// The usual width of its strokes: a little under the median run, since many run lengthwise.
    pub(super) width: usize,
    /// The width of its narrower strokes, where it has two kinds.
    pub(super) narrow: usize,
    /// How many times a line crosses it.
    pub(super) per_line: f64,
}
