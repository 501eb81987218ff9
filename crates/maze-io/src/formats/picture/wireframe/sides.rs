//! Lays square cells over thin lines, and says which of their sides are wall.

use std::ops::Range;

use super::relief::Relief;
use crate::formats::picture::{
    axis::{self, Axis},
    blobs::Touch,
    mask::Mask,
    rect::{Pixel, Rect},
};

/// Fewer cells to a side would fit by chance.
const LEAST_CELLS: usize = 4;
const LEAST_PITCH: usize = 8;
/// A pixel with no more than this share of ink is noise, or a faint ruling.
const NOISE: f64 = 0.2;

/// Cells, and their walls.
pub(super) struct Sides {
    pub(super) axes: [Axis; 2],
    /// The maze as tiles: cells have two odd coordinates, and their sides one.
    pub(super) walls: Mask,
    /// The tiles with a line that only a mark would explain.
    pub(super) doubts: Vec<Pixel>,
}

impl Sides {
    /// The largest cells in `bounds` whose every side has a whole wall or none.
    pub(super) fn fit(relief: &Relief, bounds: Rect) -> Option<Self> {
        let stroke = relief.lines.runs(bounds.shrunk(1)).width;
        // Lines that are only part of the way to the ink are in another colour.
        let usual = usual_weight(relief, bounds, stroke).filter(|it| it * 2.0 >= stroke as f64)?;
        let most_walled = 4 * relief.lines.count_in(bounds) / (stroke * bounds.longest());
        let counts = LEAST_CELLS..=most_walled.min(bounds.shortest() / LEAST_PITCH.max(4 * stroke));
        let tilings = counts.filter_map(|count| squares(bounds, count, stroke as f64));
        let mut sides =
            tilings.filter_map(|axes| Self::read(relief, axes, usual)).find(Self::is_maze)?;
        sides.doubts.extend(sides.crossed(&relief.lines));
        Some(sides)
    }

    fn read(relief: &Relief, axes: [Axis; 2], usual: f64) -> Option<Self> {
        // The rim of a mark is paler than a wall, but so is a blurred hairline.
        let stroke = axes[0].pitch - axes[0].room;
        let faint = if stroke < 1.5 { NOISE } else { 0.6 * usual / stroke };
        let mut walls = Mask::new(axes.map(|it| 2 * it.count + 1));
        let mut doubts = Vec::new();
        for (tile @ [row, col], axis) in sides(walls.whole()) {
            let areas = [0.13..0.28, 0.45..0.55, 0.72..0.87].map(|share| {
                let along = part(&axes[1 - axis], tile[1 - axis] / 2, share);
                let across = axes[axis].line(tile[axis] as isize / 2);
                let area = Rect::new(along.clone(), along).with_span(axis, across);
                area.with_span(axis, area.grown(1).span(axis))
            });
            let weight = |area: Rect, faint| relief.weight(area, axis, faint).map(|it| it / usual);
            let is_outer = [0, walls.size()[axis] - 1].contains(&tile[axis]);
            let is_wall = match areas.map(|it| weight(it, faint)) {
                // A route may cross the middle.
                [Some(..0.25), _, Some(..0.25)] => false,
                [Some(0.5..), Some(0.5..), Some(0.5..)] => true,
                _ if is_outer => true,
                _ => return None,
            };
            let is_pale = |area: &Rect| weight(*area, NOISE).is_some_and(|it| it >= 0.25);
            doubts.extend((!is_wall && areas.iter().all(is_pale)).then_some(tile));
            walls.fill(row, col..col + 1, is_wall);
        }
        Some(Self { axes, walls, doubts })
    }

    /// Whether about half of the sides are wall, and nearly all the cells are joined.
    fn is_maze(&self) -> bool {
        let (whole, cells) = (self.walls.whole(), axis::cells(&self.axes).area());
        let is_post = |at: Pixel| at.map(|it| it % 2) == [0; 2];
        let floor = Mask::from_fn(whole.size(), |at| !is_post(at) && !self.walls.has(at));
        let floor = floor.within(whole.shrunk(1));
        let joined = floor.blobs(Touch::Sides).map(|it| it.area).max().unwrap_or(0);
        joined * 10 >= floor.count() * 9 && self.walls.count_in(whole.shrunk(1)) * 3 >= cells
    }

    /// The tiles of the cells in which one of the `lines` runs up to a wall, as no route does.
    fn crossed(&self, lines: &Mask) -> Vec<Pixel> {
        let is_crossed = |cell: &Pixel| {
            let [rows, cols] = [0, 1].map(|it| part(&self.axes[it], cell[it], 0.0..1.0));
            let [row, col] = cell.map(|it| 2 * it + 1);
            let tiles = [[row - 1, col], [row + 1, col], [row, col - 1], [row, col + 1]];
            let room = Rect::new(rows, cols);
            let mut sides = room.shrunk(2.max(room.shortest() / 7)).sides().into_iter().zip(tiles);
            sides.any(|(side, tile)| self.walls.has(tile) && lines.count_in(side) > 0)
        };
        axis::cells(&self.axes)
            .pixels()
            .filter(is_crossed)
            .map(|at| at.map(|it| 2 * it + 1))
            .collect()
    }
}

/// The tiles that are the sides of cells, each with the axis that it lies across.
pub(super) fn sides(tiles: Rect) -> impl Iterator<Item = (Pixel, usize)> {
    tiles.pixels().filter(|at| (at[0] + at[1]) % 2 == 1).map(|at| (at, at[0] % 2))
}

/// The pixels in a `share` of the room between a cell's lines.
fn part(cells: &Axis, cell: usize, share: Range<f64>) -> Range<usize> {
    let middle = cells.origin + (cell as f64 + 0.5) * cells.pitch;
    let [start, end] =
        [share.start, share.end].map(|it| (middle + (it - 0.5) * cells.room).round() as usize);
    start..end.max(start + 1)
}

/// The median weight of the lines that a few rows cross.
fn usual_weight(relief: &Relief, bounds: Rect, stroke: usize) -> Option<f64> {
    let of_row = |row: usize| {
        let crossed = relief.lines.stretches(row).filter(|it| it.len() <= stroke + 1);
        let around =
            move |it: Range<usize>| Rect::new(row..row + 1, it.start.saturating_sub(1)..it.end + 1);
        crossed
            .map(around)
            .filter(|it| bounds.covers(*it))
            .filter_map(|it| relief.weight(it, 1, NOISE))
    };
    let mut weights: Vec<f64> =
        bounds.span(0).step_by((bounds.size()[0] / 32) | 1).flat_map(of_row).collect();
    weights.sort_by(f64::total_cmp);
    weights.get(weights.len() / 2).copied()
}

/// Square cells that fill `bounds`, `count` along its shorter side, between lines of this `stroke`.
fn squares(bounds: Rect, count: usize, stroke: f64) -> Option<[Axis; 2]> {
    let rough = (bounds.shortest() as f64 - stroke) / count as f64;
    let axes = [0, 1].map(|axis| {
        let length = bounds.size()[axis] as f64 - stroke;
        let count = (length / rough).round();
        let (origin, pitch) = (bounds.start[axis] as f64 + stroke / 2.0, length / count);
        Axis { origin, pitch, room: pitch - stroke, count: count as usize, is_tiled: false }
    });
    axes.iter().all(|it| (it.pitch - rough).abs() * count as f64 <= 4.0).then_some(axes)
}
