//! Tells a weave maze, where one corridor passes under another. No grid can hold that.

use std::ops::Range;

use super::{
    blobs::Touch,
    mask::Mask,
    rect::{Pixel, Rect},
};

/// Every third line of pixels is enough to meet each corridor.
const STRIDE: usize = 3;

/// Two dead ends that face each other across a corridor, with only a thin rail at each.
struct Crossing {
    at: Pixel,
    rail: usize,
    /// Whether the rails are far thinner than the other walls that run their way.
    is_slight: bool,
}

/// The middle of a bridge, if `walls` draw any.
///
/// Any maze may have dead ends that face each other. Between solid walls a bridge shows by its
/// slight rails. Double walls show by having no loose ends, where single ones that shut nothing off
/// have at least two for each crossing.
pub(super) fn bridge(walls: &Mask) -> Option<Pixel> {
    let turned = walls.transposed();
    let mut found = crossings(walls, &turned);
    let turn_back = |turned: Crossing| Crossing { at: [turned.at[1], turned.at[0]], ..turned };
    found.extend(crossings(&turned, walls).into_iter().map(turn_back));
    let first = found.first()?;
    let slight = found.iter().find(|crossing| crossing.is_slight);
    slight
        .or_else(|| (loose_ends(walls, first.rail) < found.len()).then_some(first))
        .map(|crossing| crossing.at)
}

/// The crossings whose lower corridor would run along a row of `walls`.
fn crossings(walls: &Mask, turned: &Mask) -> Vec<Crossing> {
    let rows = || (0..walls.rows).step_by(STRIDE);
    let mut widths: Vec<usize> =
        rows().flat_map(|row| walls.stretches(row).skip(1)).map(|run| run.len()).collect();
    widths.sort_unstable();
    let usual = widths.get(widths.len() * 2 / 5).copied().unwrap_or(0);
    let floor = turned.inverse();
    let crossing = |row: usize, [near, far]: &[Range<usize>; 2]| {
        let (deck, rail) = (far.start - near.end, near.len().max(far.len()));
        if deck < (2 * rail).max(2 * STRIDE) {
            return None;
        }
        let across = |col: usize| floor.has([col, row]).then(|| floor.run_at([col, row]));
        let (mouth, other) = (across(near.start.checked_sub(2)?)?, across(far.end + 1)?);
        let at = [(mouth.start + mouth.end) / 2, (near.end + far.start) / 2];
        if at[0] / STRIDE != row / STRIDE || mouth.len().abs_diff(deck) * 3 > deck {
            return None;
        }
        let over = across(at[1])?;
        let is_shut = |rail: &Range<usize>| {
            let open = mouth.clone().filter(|row| walls.find(*row, rail.clone(), true).is_none());
            // The ends of two hollow walls face each other too, but rails run on past the mouth.
            let past = [mouth.start.saturating_sub(rail.len() + 2), mouth.end + rail.len() + 1];
            open.count() * 8 <= deck
                && past.iter().all(|&row| walls.count_in(Rect::new(row..row + 1, rail.clone())) > 0)
        };
        // A tile of wall that is drawn in outline is no corridor.
        let reach = deck * 9 / 8 + 2;
        let leads_on = [near.start.saturating_sub(reach)..near.start, far.end..far.end + reach]
            .into_iter()
            .any(|cols| walls.count_in(Rect::new(row..row + 1, cols)) == 0);
        let is_crossing = mouth.start.abs_diff(other.start).max(mouth.end.abs_diff(other.end)) <= 2
            && over.start + rail + 2 < mouth.start
            && over.end > mouth.end + rail + 2
            && leads_on
            && is_shut(near)
            && is_shut(far);
        is_crossing.then_some(Crossing { at, rail, is_slight: rail * 2 < usual })
    };
    let of_row = |row: usize| {
        let lines: Vec<Range<usize>> = walls.stretches(row).collect();
        let pairs = lines.windows(2).filter_map(|pair| pair.first_chunk());
        pairs.filter_map(|pair| crossing(row, pair)).collect::<Vec<_>>()
    };
    rows().flat_map(of_row).collect()
}

/// About how many times a line of this `width` stops in the open, away from the doors and labels.
fn loose_ends(walls: &Mask, width: usize) -> usize {
    const SAMPLES: usize = 20_000;
    let Some(bounds) = walls.bounds() else { return 0 };
    let long =
        walls.blobs(Touch::Corners).filter(|piece| piece.bounds.longest() * 8 >= bounds.longest());
    let lines = walls.joined_to(long.map(|piece| piece.seed), Touch::Corners);
    let radius = width + 2;
    let lines_inside = lines.within(bounds.shrunk(2 * radius));
    // A ring round the end of a line is cut just once.
    let is_end = |&[row, col]: &Pixel| {
        let side = Rect::new(row..row + 1, col..col + 1).grown(radius).sides();
        let is_edge =
            |at: &Pixel, axis: usize| lines.has(*at) != lines.has([at[0] + 1 - axis, at[1] + axis]);
        let edges = side.into_iter().zip([1, 1, 0, 0]).map(|(side, axis)| {
            let steps = side.with_span(axis, side.start[axis]..side.end[axis] - 1);
            steps.pixels().filter(|at| is_edge(at, axis)).count()
        });
        edges.sum::<usize>() == 2
    };
    let step = (lines_inside.count() / SAMPLES) | 1;
    (lines_inside.pixels().step_by(step).filter(is_end).count() * step).div_ceil(radius * width)
}
