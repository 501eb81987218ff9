//! Finds the tiles of a crisp drawing whose walls are too few to show a pitch by repeating: a room,
//! a dungeon or an open field.

use super::{
    axis::{self, Axis},
    mask::Mask,
    rect::Rect,
};

/// The smallest tile, in pixels. Finer ones would fit by chance.
const LEAST_PITCH: usize = 8;

/// The largest square tiles that fill `bounds` with every edge of `walls` on their sides, if
/// something bears them out: each of `marks` is in the middle of one, many of their lines show, or
/// the outer wall is one tile thick.
pub(super) fn fit(walls: &Mask, bounds: Rect, marks: &[Rect]) -> Option<[Axis; 2]> {
    let edges = [0, 1].map(|axis| axis::edges(walls, bounds, axis).concat());
    let fits = |axes: &[Axis; 2]| {
        [0, 1].iter().all(|&axis| {
            let (cells, span) = (&axes[axis], bounds.span(axis));
            // A mark's halo may nick a wall.
            let long = edges[axis].iter().filter(|it| it.1 * 4.0 >= cells.pitch);
            let mut places = long.map(|it| it.0).chain([span.start as f64, span.end as f64]);
            places.all(|at| line_at(cells, at).is_some())
        })
    };
    let stroke = walls.runs(bounds.grown(1)).width;
    // Thin lines lie within the slack of tiles too.
    let judged = move |cells: Axis| Axis {
        is_tiled: cells.is_tiled && cells.pitch <= 2.0 * stroke as f64,
        ..cells
    };
    let tilings = |line: usize| {
        let counts = 2..=bounds.shortest() / LEAST_PITCH.max(4 * line);
        counts.map(move |count| tiling(bounds, count, line as f64).map(judged)).filter(fits)
    };
    let is_shown = |axes: &[Axis; 2]| {
        [0, 1].iter().all(|&axis| {
            let cells = &axes[axis];
            let mut lines: Vec<_> =
                edges[axis].iter().filter_map(|it| line_at(cells, it.0)).collect();
            lines.sort_unstable();
            lines.dedup();
            lines.len() >= 4 && lines.len() * 2 >= cells.count
        })
    };

    let is_walled = walls.edge_share(bounds) >= 0.75;
    let band = walls.band(bounds, 0.6);
    let is_one_thick =
        |axes: &[Axis; 2]| is_walled && (axes[0].pitch - band as f64).abs() <= slack(axes[0].pitch);
    let [blocks, cells] = [0, stroke].map(|line| tilings(line).find(|it| is_marked(it, marks)));
    // A third or a fifth of a cell has its mark in the middle too.
    let blocks = blocks.filter(|it| cells.is_none_or(|cells| cells[0].pitch < 2.0 * it[0].pitch));
    blocks
        .or(cells)
        .or_else(|| {
            tilings(0).find(|it| it[0].is_tiled).filter(|it| is_shown(it) || is_one_thick(it))
        })
        .or_else(|| tilings(stroke).next().filter(|it| is_walled && is_shown(it)))
}

/// Whether there is a start and a goal, each of a size with its tile and in the middle of it.
pub(super) fn is_marked(axes: &[Axis; 2], marks: &[Rect]) -> bool {
    let is_centred = |mark: &Rect| {
        axes.iter().enumerate().all(|(axis, cells)| {
            let span = mark.span(axis);
            let middle = (span.start + span.end) as f64 / 2.0;
            (0.08..1.2).contains(&(span.len() as f64 / cells.pitch))
                && line_at(cells, middle + cells.pitch / 2.0).is_some()
        })
    };
    marks.len() >= 2 && marks.iter().all(is_centred)
}

/// Square tiles, `count` of them along the shorter side of `bounds`, between walls that are `line`
/// pixels thick.
fn tiling(bounds: Rect, count: usize, line: f64) -> [Axis; 2] {
    let longest = bounds.longest() as f64 - line;
    let rough = (bounds.shortest() as f64 - line) / count as f64;
    let along = (longest / rough).round();
    // A hairline round the map adds a little to its size.
    let is_whole = (rough.round() * along - longest).abs() <= 2.0 * slack(rough);
    let pitch = if is_whole { rough.round() } else { longest / along };
    [0, 1].map(|axis| {
        let span = bounds.span(axis);
        let count = (span.len() as f64 / pitch).round();
        let origin = ((span.start + span.end) as f64 - count * pitch) / 2.0;
        let room = pitch - line - 2.0 * slack(pitch);
        Axis { origin, pitch, room, count: count as usize, is_tiled: line == 0.0 }
    })
}

/// How far an edge may stray from its line, in pixels.
fn slack(pitch: f64) -> f64 {
    (pitch / 8.0).min(2.0)
}

/// The number of the line between tiles that passes through `at`, if one does.
fn line_at(cells: &Axis, at: f64) -> Option<usize> {
    let line = ((at - cells.origin) / cells.pitch).round();
    let off = at - cells.origin - line * cells.pitch;
    (off.abs() * 2.0 <= cells.pitch - cells.room).then_some(line as usize)
}
