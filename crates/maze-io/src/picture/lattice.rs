//! Proposes lattices: rows and columns of equal cells that most of the walls line up with.

use std::{collections::BTreeMap, ops::Range};

use super::{mask::Mask, rect::Rect};
use crate::Placement;

/// The share of the walls that must line up. Verifying looks at the rest.
const LINED_UP: f64 = 0.9;
/// The share that still suggests a lattice, beside a title or a score.
const SUGGESTED: f64 = 0.66;
/// Past this many ways to cut an axis, the walls would fit anything.
const MOST_FITS: usize = 32;

/// The cells along one axis, in pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    /// The middle of the first line.
    origin: f64,
    pub(super) pitch: f64,
    cells: usize,
    /// The width of the lines between cells, which is 0 between tiles.
    line: f64,
    /// How far a wall may be from its place.
    pub(super) slack: f64,
    /// The share of the lines between cells that any wall shows.
    shown: f64,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Lattice(pub(super) [Axis; 2]);

impl Axis {
    fn middle(&self, cell: usize) -> f64 {
        self.origin + (cell as f64 + 0.5) * self.pitch
    }

    /// How far `at` is from the middle of its cell.
    pub(super) fn off_middle(&self, at: f64) -> f64 {
        ((at - self.origin).rem_euclid(self.pitch) - self.pitch / 2.0).abs()
    }

    /// The pixels of a cell that no line reaches: at least one.
    pub(super) fn core(&self, cell: usize) -> Range<usize> {
        let (middle, reach) = (self.middle(cell), (self.pitch - self.line) / 2.0 - self.slack);
        let core = (middle - reach).round() as usize..(middle + reach).round() as usize;
        if core.is_empty() { middle as usize..middle as usize + 1 } else { core }
    }

    /// The pixels between the core of `cell` and that of the one before, where either may be
    /// past the end.
    pub(super) fn before(&self, cell: usize) -> Range<usize> {
        let depth = (self.line + 2.0 * self.slack).ceil() as usize + 1;
        match (cell.checked_sub(1).map(|last| self.core(last).end), self.core(cell).start) {
            (None, end) => end.saturating_sub(depth)..end,
            (Some(start), _) if cell == self.cells => start..start + depth,
            (Some(start), end) => start..end,
        }
    }

    /// Cells from the origin to `end` that hold the `places`, each with its weight, on their lines.
    fn fitted(
        self,
        end: f64,
        places: &[(f64, usize)],
        share: f64,
        slack: impl Fn(f64) -> f64,
    ) -> Option<Self> {
        let pitch = (end - self.origin) / self.cells as f64;
        let total: usize = places.iter().map(|place| place.1).sum();
        let (slack, mut astray, mut shown) = (slack(pitch), 0, Vec::new());
        for &(at, weight) in places {
            let line = ((at - self.origin) / pitch).round();
            if (at - self.origin - line * pitch).abs() > slack + 1e-6 {
                astray += weight;
            } else if (1..self.cells).contains(&(line as usize)) {
                shown.push(line as usize);
            }
            if astray as f64 > total as f64 * (1.0 - share) {
                return None;
            }
        }
        shown.dedup();
        let shown = shown.len() as f64 / (self.cells - 1).max(1) as f64;
        Some(Self { pitch, slack, shown, ..self })
    }
}

impl Lattice {
    /// Cells of `side` pixels from the corner of `area`. A small remainder is the last line.
    pub(super) fn stated(area: Rect, side: usize) -> Self {
        Self(area.size().map(|length| {
            let cells = ((length + (side - 1) / 2) / side).max(1);
            let (line, pitch) = (length.saturating_sub(cells * side) as f64, side as f64);
            let slack = ((pitch - line) / 4.0).floor();
            Axis { origin: line / 2.0, pitch, cells, line, slack, shown: 1.0 }
        }))
    }

    /// Lattices of thin walls that fill `bounds`. In an `exact` one no wall is off its place.
    pub(super) fn of_lines(walls: &Mask, bounds: Rect, is_exact: bool) -> Vec<Self> {
        let stroke = walls.stroke(bounds);
        square([0, 1].map(|axis| {
            let runs = walls.runs(bounds, axis);
            let span = bounds.span(axis);
            let is_inner =
                |run: &&Range<usize>| run.start > span.start + 1 && run.end + 1 < span.end;
            let inner = Vec::from_iter(runs.iter().filter(is_inner));
            let usual = Some(quantile(inner.iter().map(|run| run.len()), 3));
            let usual = usual.filter(|usual| (1..=3 * stroke).contains(usual)).unwrap_or(stroke);
            let across = Vec::from_iter(inner.iter().filter(|run| run.len() <= usual * 3 / 2 + 1));
            let line = (usual + across.iter().map(|run| run.len()).sum::<usize>()) as f64
                / (1 + across.len()) as f64;
            // An outer wall may be heavier than the rest, so the lattice starts from its inner face.
            let near = runs
                .iter()
                .filter(|run| run.start <= span.start + 1)
                .map(|run| run.end - span.start);
            let far =
                runs.iter().filter(|run| run.end + 1 >= span.end).map(|run| span.end - run.start);
            let thinnest = |depths: Vec<usize>| {
                Some(quantile(depths.into_iter(), 3)).filter(|&depth| depth <= 4 * usual + 1)
            };
            let [near, far] =
                [near.collect(), far.collect()].map(|depths| thinnest(depths).unwrap_or(0));
            let origin = (span.start + near) as f64 - line / 2.0;
            let end = (span.end - far) as f64 + line / 2.0;
            let places = weighed(across.iter().map(|run| run.start + run.end));
            let slack = |pitch: f64| if is_exact { 0.0 } else { ((pitch - line) / 5.0).max(0.8) };
            fits(origin..end, line, (line + 1.5).max(3.0), &places, LINED_UP, slack)
        }))
    }

    /// Lattices of tiles that fill `bounds`.
    pub(super) fn of_tiles(walls: &Mask, bounds: Rect, is_flat: bool) -> Vec<Self> {
        square([0, 1].map(|axis| {
            let (runs, span) = (walls.runs(bounds, axis), bounds.span(axis));
            // A line round the tiles, as a plot has, counts as their edge.
            let frame = (span.len() / 50).min(3);
            let is_inner = |edge: usize| edge > span.start + frame && edge + frame < span.end;
            let edges = runs.iter().flat_map(|run| [run.start, run.end]);
            let places =
                weighed(edges.map(|edge| 2 * if is_inner(edge) { edge } else { span.start }));
            let slack = |pitch: f64| match pitch < 4.0 {
                true if is_flat => 0.0,
                true => pitch / 4.0,
                false => (pitch / 8.0).clamp(1.0, 3.0),
            };
            fits(span.start as f64..span.end as f64, 0.0, 2.0, &places, LINED_UP, slack)
        }))
    }

    /// The same lattice with its lines as tiles too.
    pub(super) fn halved(&self) -> Self {
        Self(self.0.map(|axis| {
            let (pitch, cells) = (axis.pitch / 2.0, 2 * axis.cells + 1);
            Axis {
                origin: axis.origin - pitch / 2.0,
                pitch,
                cells,
                line: 0.0,
                slack: pitch / 4.0,
                ..axis
            }
        }))
    }

    /// Lattices that most walls in `area` line up with, wherever they start and whatever else is there.
    pub(super) fn suggested(walls: &Mask, area: Rect, is_flat: bool) -> Vec<Self> {
        square([0, 1].map(|axis| {
            let places = weighed(walls.runs(area, axis).iter().map(|run| 2 * run.start));
            let mut heavy = places.clone();
            heavy.sort_by_key(|place| std::cmp::Reverse(place.1));
            let heavy = || heavy.iter().take(7).map(|place| place.0);
            let spans = heavy().flat_map(|first| heavy().map(move |last| first..last));
            let slack = |pitch: f64| if is_flat { 1.0 } else { (pitch / 10.0).clamp(1.0, 2.0) };
            let least = (area.size()[axis] / 512).max(6) as f64;
            // The first edge may be that of a bar above the maze.
            let spans = spans.flat_map(|span| [(span.clone(), 0), (span, 1)]);
            let fits = spans.map(|(span, skipped)| {
                fits(span, 0.0, least, &places[skipped..], SUGGESTED, slack)
            });
            fits.flat_map(|fits| fits.into_iter().take(6)).filter(|axis| axis.cells >= 3).collect()
        }))
    }

    /// Whether it has at least so many `cells` each way, and walls show this `share` of its lines.
    pub(super) fn shows(&self, cells: usize, share: f64) -> bool {
        self.0.iter().all(|axis| axis.cells >= cells && axis.shown >= share)
    }

    /// Whether its lines are thinner or thicker than its corridors, as tiles are not.
    pub(super) fn is_thin(&self) -> bool {
        self.0.iter().any(|axis| (axis.line / axis.pitch - 0.5).abs() > 0.08)
    }

    /// Whether the cells of `area` are a whole number of pixels, and its own only nearly that.
    pub(super) fn is_stretched_from(&self, area: Rect) -> bool {
        self.0.iter().zip(area.size()).all(|(axis, length)| {
            let side = length as f64 / (length as f64 / axis.pitch).round();
            side.fract() == 0.0 && side != axis.pitch
        })
    }

    pub(super) fn cells(&self) -> [usize; 2] {
        self.0.map(|axis| axis.cells)
    }

    pub(super) fn placement(&self) -> Placement {
        Placement { origin: self.0.map(|axis| axis.origin), pitch: self.0.map(|axis| axis.pitch) }
    }
}

/// The value that one in `share` of the `values` is below, or 0 for none.
fn quantile(values: impl Iterator<Item = usize>, share: usize) -> usize {
    let mut values = Vec::from_iter(values);
    values.sort_unstable();
    values.get(values.len() / share).copied().unwrap_or(0)
}

/// Each place, given in half pixels, with how often it occurs.
fn weighed(halves: impl Iterator<Item = usize>) -> Vec<(f64, usize)> {
    let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
    halves.for_each(|half| *counts.entry(half).or_default() += 1);
    counts.into_iter().map(|(half, count)| (half as f64 / 2.0, count)).collect()
}

/// The coarsest ways to cut `span` into cells of at least the `least` pitch.
fn fits(
    span: Range<f64>,
    line: f64,
    least: f64,
    places: &[(f64, usize)],
    share: f64,
    slack: impl Fn(f64) -> f64,
) -> Vec<Axis> {
    // The time grows with the cells times the places.
    const LONGEST: f64 = 32_768.0;
    let length = span.end - span.start;
    let most = if length <= LONGEST { (length / least) as usize } else { 0 };
    let unfitted =
        |cells| Axis { origin: span.start, pitch: 0.0, cells, line, slack: 0.0, shown: 0.0 };
    (2..=most)
        .filter_map(|cells| unfitted(cells).fitted(span.end, places, share, &slack))
        .take(MOST_FITS)
        .collect()
}

/// The pairs whose cells are about square, or show their shape by repeating, the coarsest first.
fn square([downs, acrosses]: [Vec<Axis>; 2]) -> Vec<Lattice> {
    let pairs =
        downs.iter().flat_map(|&down| acrosses.iter().map(move |&across| Lattice([down, across])));
    let is_likely = |lattice @ Lattice([down, across]): &Lattice| {
        let stretch = down.pitch.max(across.pitch) / down.pitch.min(across.pitch);
        stretch <= 1.03 || stretch <= 1.1 && lattice.shows(2, 0.5) || lattice.shows(4, 0.9)
    };
    let mut lattices = Vec::from_iter(pairs.filter(is_likely));
    lattices.sort_by_key(|lattice| lattice.cells()[0] * lattice.cells()[1]);
    lattices
}
