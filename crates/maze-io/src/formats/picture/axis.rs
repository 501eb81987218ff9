//! Finds where a lattice might lie along one axis, from where the walls' edges line up.

use std::ops::Range;

use super::{
    mask::Mask,
    rect::{Pixel, Rect},
};

/// Cells at a regular pitch along one axis, in pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    /// Where cell 0 starts: the middle of the line before it.
    pub(super) origin: f64,
    pub(super) pitch: f64,
    /// The width of a cell between its lines.
    pub(super) room: f64,
    pub(super) count: usize,
    /// Whether walls take up whole cells.
    pub(super) is_tiled: bool,
}

impl Axis {
    /// The cells whose middles are in `span`, given the middle of any one.
    fn new(middle: f64, pitch: f64, room: f64, span: &Range<f64>) -> Self {
        let first = middle + ((span.start - middle) / pitch).ceil() * pitch;
        let count = ((span.end - first) / pitch).ceil() as usize;
        Self { origin: first - pitch / 2.0, pitch, room, count, is_tiled: false }
    }

    /// The first pixel of a tile.
    pub(super) fn edge(&self, cell: usize) -> usize {
        (self.origin + cell as f64 * self.pitch).round() as usize
    }

    /// The pixels of the line before a cell.
    pub(super) fn line(&self, cell: isize) -> Range<usize> {
        let middle = self.origin + cell as f64 * self.pitch;
        let reach = (self.pitch - self.room) / 2.0 + self.room * 0.06;
        (middle - reach).floor() as usize..(middle + reach).ceil() as usize
    }

    /// The pixels that are well inside a cell, however its edges were rounded or blurred. Cell -1
    /// and cell `count` are just outside the lattice.
    pub(super) fn core(&self, cell: isize) -> Range<usize> {
        let middle = self.origin + (cell as f64 + 0.5) * self.pitch;
        let reach = self.room * 0.35 - 0.5;
        let (first, last) = ((middle - reach - 0.5).ceil(), (middle + reach - 0.5).floor());
        if first <= last {
            first as usize..(last + 1.0) as usize
        } else {
            middle as usize..(middle + 1.0) as usize
        }
    }
}

/// The rows and columns of the cells on `axes`.
pub(super) fn cells(axes: &[Axis; 2]) -> Rect {
    Rect::new(0..axes[0].count, 0..axes[1].count)
}

/// The part of `area` that the cells on `axes` cover, and the axes as they lie in it.
pub(super) fn framed(axes: [Axis; 2], area: Rect) -> (Rect, [Axis; 2]) {
    let [rows, cols] = axes.map(|it| it.edge(0)..it.edge(it.count));
    let rect = Rect::new(rows, cols).overlap(area);
    (rect, [0, 1].map(|it| Axis { origin: axes[it].origin - rect.start[it] as f64, ..axes[it] }))
}

/// The pixels of a cell.
pub(super) fn tile(axes: &[Axis; 2], cell: Pixel) -> Rect {
    let [rows, cols] = [0, 1].map(|it| axes[it].edge(cell[it])..axes[it].edge(cell[it] + 1));
    Rect::new(rows, cols)
}

/// The pixels that are well inside a cell.
pub(super) fn core(axes: &[Axis; 2], [row, col]: Pixel) -> Rect {
    Rect::new(axes[0].core(row as isize), axes[1].core(col as isize))
}

/// Where walls begin, then where they end: each place, with the length of the edges there.
type Edges = [Vec<(f64, f64)>; 2];

/// The ways that cells might lie along `axis` of `bounds`, the coarsest first.
pub(super) fn candidates(walls: &Mask, bounds: Rect, axis: usize) -> Vec<Axis> {
    let (edges, span) = (edges(walls, bounds, axis), bounds.span(axis));
    let lines = [0, 1].map(|kind| lines(&edges[kind]));
    let gaps = lines.iter().flat_map(|it| it.windows(2).map(|pair| pair[1].0 - pair[0].0));
    let gaps: Vec<f64> = gaps.collect();
    let least = gaps.iter().copied().fold(f64::INFINITY, f64::min);
    let close: Vec<f64> =
        gaps.into_iter().filter(|&gap| gap <= least * 1.2 + 1.0 && gap < least * 1.6).collect();
    let step = close.iter().sum::<f64>() / close.len() as f64;
    let fits = (1..=4).filter_map(|parts| Fit::new(&lines, step / f64::from(parts)));
    // A lattice fine enough would fit anything, so a fair share of its lines must show.
    let is_seen = |fit: &Fit| {
        span.len() as f64 / fit.period <= 2.0 * (lines[0].len() + lines[1].len()) as f64
            && (fit.period >= 8.0 || fit.period * 1.5 > step)
    };
    fits.filter(|fit| is_seen(fit) && fit.explains(&edges))
        .flat_map(|fit| fit.readings(&(span.start as f64..span.end as f64)))
        .collect()
}

pub(super) fn edges(walls: &Mask, bounds: Rect, axis: usize) -> Edges {
    let walls = walls.cropped(bounds);
    let moved = |mask: &Mask, along: usize| {
        mask.window(if along == 0 { [-1, 0] } else { [0, -1] }, mask.size())
    };
    let before = moved(&walls, axis);
    [walls.without(&before), before.without(&walls)].map(|edges| {
        let mut lengths = vec![0u32; walls.size()[axis]];
        // An edge one pixel long is noise.
        edges.and(&moved(&edges, 1 - axis)).pixels().for_each(|at| lengths[at[axis]] += 1);
        let places = bounds.span(axis).zip(lengths).skip(1).filter(|(_, length)| *length > 0);
        places.map(|(at, length)| (at as f64, f64::from(length))).collect()
    })
}

/// The strong edges, with neighbours merged.
pub(super) fn lines(edges: &[(f64, f64)]) -> Vec<(f64, f64)> {
    let longest = edges.iter().map(|it| it.1).fold(0.0, f64::max);
    let strong: Vec<(f64, f64)> =
        edges.iter().copied().filter(|it| it.1 > 0.0 && it.1 * 6.0 >= longest).collect();
    let merged = |near: &[(f64, f64)]| {
        let length: f64 = near.iter().map(|it| it.1).sum();
        (near.iter().map(|it| it.0 * it.1).sum::<f64>() / length, length)
    };
    strong.chunk_by(|a, b| b.0 - a.0 <= 1.0).map(merged).collect()
}

/// Walls begin at `phases[0]` and end at `phases[1]`, give or take whole periods.
struct Fit {
    period: f64,
    phases: [f64; 2],
}

impl Fit {
    /// The least-squares fit to `lines` that are about a whole number of `step`s apart.
    fn new(lines: &Edges, step: f64) -> Option<Self> {
        let (mut covariance, mut variance, mut means) = (0.0, 0.0, [(0.0, 0.0); 2]);
        for (lines, mean) in lines.iter().zip(&mut means) {
            let (mut number, mut last) = (0.0, lines.first()?.0);
            let numbered = lines.iter().map(|&(at, length)| {
                (number, last) = (number + ((at - last) / step).round(), at);
                (number, at, length)
            });
            let numbered: Vec<(f64, f64, f64)> = numbered.collect();
            let total = |of: &dyn Fn(f64, f64) -> f64| -> f64 {
                numbered.iter().map(|&(number, at, length)| of(number, at) * length).sum()
            };
            let length = total(&|_, _| 1.0);
            *mean = (total(&|number, _| number) / length, total(&|_, at| at) / length);
            covariance += total(&|number, at| (number - mean.0) * (at - mean.1));
            variance += total(&|number, _| (number - mean.0) * (number - mean.0));
        }
        let period = covariance / variance;
        (period >= 1.99)
            .then(|| Self { period, phases: means.map(|(number, at)| at - number * period) })
    }

    /// Whether nearly all edges lie on the lattice.
    fn explains(&self, edges: &Edges) -> bool {
        let slack = (0.6 + 0.06 * self.period).min(0.22 * self.period);
        edges.iter().zip(self.phases).all(|(edges, phase)| {
            let is_near = |at: f64| (at - phase + slack).rem_euclid(self.period) <= 2.0 * slack;
            let near: f64 = edges.iter().filter(|it| is_near(it.0)).map(|it| it.1).sum();
            near >= 0.75 * edges.iter().map(|it| it.1).sum::<f64>()
        })
    }

    fn readings(&self, span: &Range<f64>) -> Vec<Axis> {
        let Self { period, phases: [begins, ends] } = *self;
        let wall = (ends - begins).rem_euclid(period);
        let (floor, half) = (period - wall, period / 2.0);
        let on_walls = Axis::new(begins + wall / 2.0, period, wall, span);
        let on_floor = Axis::new(ends + floor / 2.0, period, floor, span);
        // Tiles are often drawn a pixel too large, which still leaves walls as wide as corridors.
        let slack = match half {
            6.5.. => (half / 12.0).max(1.1),
            3.2.. => 0.7,
            _ => 0.4,
        };
        if (wall - half).abs() <= slack {
            // The outer wall may be half as thick as the others.
            let reach = (half / 6.0).floor();
            let wider = span.start - reach..span.end + reach;
            let tiles = Axis::new(begins + wall / 2.0, half, wall.min(floor), &wider);
            // The other axis may show that walls and corridors are alike only by chance.
            vec![Axis { is_tiled: true, ..tiles }, on_floor]
        } else if wall < floor {
            vec![on_floor]
        } else if floor < 0.75 {
            vec![on_walls]
        } else {
            // Either tiles with seams between them, or narrow corridors between thick walls.
            vec![on_walls, on_floor]
        }
    }
}
