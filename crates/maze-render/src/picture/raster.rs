//! A surface of pixels. It uses only arithmetic that every processor rounds in the same way.

use std::{array, f64::consts::FRAC_1_SQRT_2, mem, ops::Range};

use maze_core::Pos;

use super::{
    glyphs,
    painter::Painter,
    surface::{Lattice, Pen, Point, Surface},
};
use crate::{Backdrop, Error, palette::Colour};

/// The steps of an edge's softness: few, so that a picture's colours fit a palette.
const SHADES: f64 = 8.0;
const MAX_PIXELS: usize = 1 << 28;

pub(super) struct Raster {
    pub(super) size: [usize; 2],
    /// Row by row.
    pub(super) pixels: Vec<Colour>,
    /// The part of each row that is drawn on.
    pub(super) window: Vec<Range<usize>>,
    /// How much of each pixel the shape in progress covers, so that its overlaps are inked once.
    cover: Vec<u8>,
}

impl Raster {
    /// Blank paper of the size that `painter` needs, unless that is past the limit.
    pub(super) fn new(painter: &Painter) -> Result<Self, Error> {
        let size @ [width, height] = painter.layout.size;
        if width.max(height) > u16::MAX.into() || width * height > MAX_PIXELS {
            return Err(Error::Limit(format!(
                "a picture of {width} x {height} pixels is past the limit of 65535 a side and \
                 2^28 in all; lower `cell-size`"
            )));
        }
        let pixels = vec![painter.palette.paper; width * height];
        Ok(Self { size, pixels, window: vec![0..width; height], cover: vec![0; width * height] })
    }

    /// The pixels between `low` and `high` on one axis.
    pub(super) fn between(&self, axis: usize, low: f64, high: f64) -> Range<usize> {
        low as usize..(high as usize + 1).min(self.size[axis])
    }

    /// Covers the pixels of row `y` between `left` and `right`, by how far inside the shape each is.
    fn cover(&mut self, y: usize, [left, right]: [f64; 2], depth: impl Fn(Point) -> f64) {
        for x in overlap(&self.between(0, left, right), &self.window[y]) {
            let share = (depth([x as f64 + 0.5, y as f64 + 0.5]) + 0.5).min(1.0);
            let cover = &mut self.cover[y * self.size[0] + x];
            *cover = (*cover).max((share * SHADES + 0.5) as u8);
        }
    }

    fn segment(&mut self, [x0, y0]: Point, [x1, y1]: Point, radius: f64) {
        let (dx, dy, reach) = (x1 - x0, y1 - y0, radius + 0.5);
        let inverse = 1.0 / (dx * dx + dy * dy).max(1e-9);
        let depth = |[x, y]: Point| {
            let along = (((x - x0) * dx + (y - y0) * dy) * inverse).clamp(0.0, 1.0);
            let (across, down) = (x - x0 - along * dx, y - y0 - along * dy);
            radius - (across * across + down * down).sqrt()
        };
        for y in self.between(1, y0.min(y1) - reach, y0.max(y1) + reach) {
            // Only the part of a slanted line that is near this row matters.
            let x_at = |y: f64| x0 + dx * ((y - y0) / dy).clamp(0.0, 1.0);
            let middle = y as f64 + 0.5;
            let [a, b] =
                if dy == 0.0 { [x0, x1] } else { [middle - reach, middle + reach].map(x_at) };
            self.cover(y, [a.min(b) - reach, a.max(b) + reach], depth);
        }
    }

    /// Inks what is covered, and clears the cover.
    fn ink(&mut self, colour: Colour, opacity: f64) {
        const STRIDE: usize = 64;
        for (pixels, covers) in self.pixels.chunks_mut(STRIDE).zip(self.cover.chunks_mut(STRIDE)) {
            if *covers != [0; STRIDE] {
                for (pixel, cover) in pixels.iter_mut().zip(covers) {
                    *pixel = pixel.mix(colour, f64::from(mem::take(cover)) / SHADES * opacity);
                }
            }
        }
    }

    /// Each pixel that `lattice` covers on one axis, with its tile. Where tiles are smaller than
    /// pixels it has two neighbours, which between them see both a wall and a corridor.
    fn samples(&self, lattice: Lattice, axis: usize) -> Vec<(usize, [usize; 2])> {
        let (pitch, count) = (lattice.pitch[axis], lattice.count[axis]);
        let sample = |pixel: usize| {
            let along = (pixel as f64 + 0.5 - lattice.origin[axis]) / pitch;
            let tile = (0.0..count as f64).contains(&along).then_some(along as usize)?;
            Some((pixel, [tile, (tile + usize::from(pitch < 1.0)).min(count - 1)]))
        };
        (0..self.size[axis]).filter_map(sample).collect()
    }
}

impl Surface for Raster {
    fn picture(&mut self, lattice: Lattice, picture: &Backdrop) {
        self.tiles(lattice, 1.0, |at| {
            Some(Colour(picture.pixels[at.row * picture.width + at.col]))
        });
    }

    fn tiles(&mut self, lattice: Lattice, opacity: f64, colour: impl Fn(Pos) -> Option<Colour>) {
        let (across, down) = (self.samples(lattice, 0), self.samples(lattice, 1));
        let mut line = Vec::new();
        for band in down.chunk_by(|a, b| a.1 == b.1) {
            let rows = band[0].1;
            line.clear();
            let window = band.iter().fold(0..0, |wide, &(y, _)| union(&wide, &self.window[y]));
            let [first, end] =
                [window.start, window.end].map(|x| across.partition_point(|sample| sample.0 < x));
            for run in across[first..end].chunk_by(|a, b| a.1 == b.1) {
                let cols = run[0].1;
                let tile = |i: usize| colour(Pos::new(rows[i / 2], cols[i % 2]));
                let is_single = rows[0] == rows[1] && cols[0] == cols[1];
                let tiles = if is_single { [tile(0); 4] } else { array::from_fn(tile) };
                if tiles != [None; 4] {
                    line.push((run[0].0..run[0].0 + run.len(), tiles, is_single));
                }
            }
            for &(y, _) in band {
                let row = &mut self.pixels[y * self.size[0]..];
                for (run, tiles, is_single) in &line {
                    let run = &mut row[overlap(run, &self.window[y])];
                    match tiles[0] {
                        Some(tile) if *is_single && opacity == 1.0 => run.fill(tile),
                        _ => run
                            .iter_mut()
                            .for_each(|under| *under = under.mix(mean(*tiles, *under), opacity)),
                    }
                }
            }
        }
    }

    fn lines(&mut self, pen: Pen, lines: impl IntoIterator<Item: IntoIterator<Item = Point>>) {
        let radius = pen.width / 2.0;
        // Detail that the pen is too blunt to show is skipped.
        let blunt = if pen.opacity < 1.0 { radius / 2.0 } else { 0.9 };
        for line in lines {
            let mut points = line.into_iter().peekable();
            let Some(mut from) = points.peek().copied() else { continue };
            while let Some(to) = points.next() {
                let gap = (to[0] - from[0]).abs().max((to[1] - from[1]).abs());
                if gap >= blunt || points.peek().is_none() {
                    self.segment(mem::replace(&mut from, to), to, radius);
                }
            }
        }
        self.ink(pen.colour, pen.opacity);
    }

    fn diamonds(&mut self, colour: Colour, radius: f64, centres: &[Point]) {
        for &[left, top] in centres {
            let depth =
                |[x, y]: Point| (radius - (x - left).abs() - (y - top).abs()) * FRAC_1_SQRT_2;
            for y in self.between(1, top - radius, top + radius) {
                self.cover(y, [left - radius, left + radius], depth);
            }
        }
        self.ink(colour, 1.0);
    }

    fn polygons(&mut self, colour: Colour, polygons: impl IntoIterator<Item = Vec<Point>>) {
        let mut crossings = Vec::new();
        for corners in polygons {
            let heights = corners.iter().map(|corner| corner[1]);
            let (top, bottom) =
                (heights.clone().fold(f64::MAX, f64::min), heights.fold(0.0, f64::max));
            for y in self.between(1, top, bottom) {
                let middle = y as f64 + 0.5;
                for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                    let [[x0, y0], [x1, y1]] =
                        if from[1] < to[1] { [from, to] } else { [to, from] };
                    if (y0..y1).contains(&middle) {
                        crossings.push((x0 + (x1 - x0) * (middle - y0) / (y1 - y0) + 0.5) as usize);
                    }
                }
                crossings.sort_unstable();
                for &[left, right] in crossings.as_chunks().0 {
                    let run = overlap(&(left..right), &self.window[y]);
                    self.pixels[y * self.size[0]..][run].fill(colour);
                }
                crossings.clear();
            }
        }
    }

    fn labels(&mut self, colour: Colour, height: f64, labels: &[(Point, &str)]) {
        let strokes = labels.iter().flat_map(|&(at, text)| glyphs::strokes(text, at, height));
        self.lines(Pen::new(colour, (height / 7.5).max(1.0)), strokes);
    }
}

fn overlap(a: &Range<usize>, b: &Range<usize>) -> Range<usize> {
    let end = a.end.min(b.end);
    a.start.max(b.start).min(end)..end
}

pub(super) fn union(a: &Range<usize>, b: &Range<usize>) -> Range<usize> {
    match (a.is_empty(), b.is_empty()) {
        (true, _) => b.clone(),
        (_, true) => a.clone(),
        _ => a.start.min(b.start)..a.end.max(b.end),
    }
}

/// The average of `tiles`, with `under` showing where there is none.
fn mean(tiles: [Option<Colour>; 4], under: Colour) -> Colour {
    let sum =
        |i: usize| tiles.iter().map(|tile| u32::from(tile.unwrap_or(under).0[i])).sum::<u32>();
    Colour(array::from_fn(|i| (sum(i) / 4) as u8))
}
