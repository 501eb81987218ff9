//! Proposes where a drawing's cells are: the widest even spacing that its strokes keep to.

use std::ops::Range;

use super::{
    ink::{BAR, BLANK, DASH, Ink, JOINT, POST, SYMBOL, Style},
    sheet::Sheet,
};
use crate::walls::is_label;

/// A box with nothing to divide it is one cell only up to this width.
const WIDEST_LONE_CELL: usize = 8;
/// So many strokes do not keep to a spacing by chance, so a lone one off it is damage.
const ENOUGH_STROKES: u32 = 8;

/// The places of the walls along one side of a drawing.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub(super) first: usize,
    pub(super) last: usize,
    pub(super) pitch: usize,
}

impl Axis {
    pub(super) fn cells(self) -> usize {
        (self.last - self.first) / self.pitch
    }

    /// The place of the wall before cell `index`.
    pub(super) fn wall(self, index: usize) -> usize {
        self.first + index * self.pitch
    }

    pub(super) fn walls(self) -> impl Iterator<Item = usize> {
        (self.first..self.last + 1).step_by(self.pitch)
    }

    /// The places between the walls of cell `index`.
    pub(super) fn inside(self, index: usize) -> Range<usize> {
        self.wall(index) + 1..self.wall(index + 1)
    }

    pub(super) fn has_wall_at(self, place: usize) -> bool {
        (self.first..=self.last).contains(&place) && (place - self.first).is_multiple_of(self.pitch)
    }

    /// The cell that is nearest to `place`, unless that is on a wall between two.
    pub(super) fn cell(self, place: usize) -> Option<usize> {
        let is_between = self.first < place && place < self.last && self.has_wall_at(place);
        (!is_between).then(|| (place.saturating_sub(self.first) / self.pitch).min(self.cells() - 1))
    }
}

pub(super) struct Lattice {
    pub(super) down: Axis,
    pub(super) across: Axis,
    /// The columns that have upright strokes.
    pub(super) uprights: Vec<usize>,
    /// The lines that have posts, or walls running along them.
    pub(super) rules: Vec<usize>,
}

impl Lattice {
    /// `None` if the strokes have no spacing, as when each character is a tile. A `tile` is the
    /// width of a cell.
    pub(super) fn of(sheet: &Sheet, tile: Option<usize>) -> Option<Self> {
        let (counts, lines) = (count_uprights(sheet), sheet.rows.len());
        let is_side = |&count: &u32| count > 0 && count as usize * 4 + 1 >= lines;
        let (first, last) = (counts.iter().position(is_side)?, counts.iter().rposition(is_side)?);
        let pitch = tile.unwrap_or_else(|| pitch_of_uprights(&counts[first..=last]));
        let across = Axis { first, last, pitch };
        if first == last || tile.is_none() && across.cells() == 1 && pitch > WIDEST_LONE_CELL {
            return None;
        }
        let rules = Vec::from_iter((0..lines).filter(|&y| is_rule(sheet, y, across)));
        let touching = rules.array_windows().filter(|[above, below]| above + 1 == *below).count();
        let has_every_post = || across.walls().all(|x| sheet.rows[0].inks[x] == POST);
        let height = match (sheet.pen.style, pitch, pitch_of_rules(&rules)) {
            (Style::Boxes, 1, _) if is_all_strokes(sheet, across) => 1,
            (_, 1, _) => return None,
            // A row with no floor leaves a gap between rules, and a lost line closes only one gap.
            (Style::Floors, ..) if pitch == 2 || touching > 1 => 1,
            (Style::Dashes, _, 1) => (across.cells() > 1 && has_every_post()).then_some(2)?,
            (.., height) => height,
        };
        let uprights = (0..counts.len()).filter(|&x| counts[x] > 0).collect();
        Some(Self {
            down: Axis { first: 0, last: lines - 1, pitch: height },
            across,
            uprights,
            rules,
        })
    }

    /// Whether bars part every column and the cells hold more than ends, as a table's do.
    pub(super) fn is_table(&self, sheet: &Sheet) -> bool {
        let Self { down, across, .. } = *self;
        let rows = || (0..down.last + 1).filter(|&y| !down.has_wall_at(y)).map(|y| &sheet.rows[y]);
        rows().all(|row| across.walls().all(|x| row.inks[x] == BAR))
            && rows().any(|row| {
                let is_end = |c: char| "ABab".contains(c) || is_label(&c.to_string());
                (across.first..across.last).any(|x| row.inks[x] == SYMBOL && !is_end(row.char(x)))
            })
    }
}

pub(super) fn is_upright(ink: Ink) -> bool {
    ink == BAR || ink & JOINT != 0
}

/// The upright strokes in each column. A corner on the top line is as good as a whole wall.
fn count_uprights(sheet: &Sheet) -> Vec<u32> {
    let wall = sheet.rows.len() as u32;
    let corner = |ink: &Ink| if ink & (POST | JOINT) == 0 { 0 } else { wall };
    let mut counts = Vec::from_iter(sheet.rows[0].inks.iter().map(corner));
    for row in &sheet.rows {
        counts
            .iter_mut()
            .zip(&row.inks)
            .for_each(|(count, &ink)| *count += u32::from(is_upright(ink)));
    }
    counts
}

/// `counts` run from one side to the other.
fn pitch_of_uprights(counts: &[u32]) -> usize {
    let width = counts.len() - 1;
    let columns = |least: u32| (1..width).filter(move |&x| counts[x] >= least);
    let is_sure =
        columns(2).map(|x| u64::from(counts[x])).sum::<u64>() >= u64::from(ENOUGH_STROKES);
    columns(if is_sure { 2 } else { 1 }).fold(width, gcd)
}

/// A dash away from the middle of a cell may be a sign or part of an arrow.
fn is_rule(sheet: &Sheet, y: usize, across: Axis) -> bool {
    let row = &sheet.rows[y];
    let has_corner = || across.walls().any(|x| row.inks[x] & (POST | JOINT) != 0);
    let is_wall = |col: usize| row.inks[across.wall(col) + across.pitch / 2] == DASH;
    match sheet.pen.style {
        Style::Floors => row.holds & DASH != 0,
        _ if row.holds & (DASH | POST | JOINT) != 0 => {
            has_corner() || (0..across.cells()).any(is_wall)
        }
        _ => row.holds | BLANK == BLANK && !sheet.rows[y - 1].is_rule(),
    }
}

/// The widest spacing that fits every rule or, failing that, most of them.
fn pitch_of_rules(rules: &[usize]) -> usize {
    let mut gaps = Vec::from_iter(rules.array_windows().map(|[above, below]| below - above));
    gaps.sort_unstable();
    match gaps.iter().copied().reduce(gcd) {
        None => 2,
        Some(1) => gaps[gaps.len() / 2],
        Some(exact) => exact,
    }
}

/// Whether box characters all but fill the sheet, as they do when each one is a post.
fn is_all_strokes(sheet: &Sheet, across: Axis) -> bool {
    let inks = || sheet.rows.iter().flat_map(|row| &row.inks[across.first..=across.last]);
    inks().filter(|&ink| ink & (DASH | BAR) == 0).count() * 8 < inks().count()
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
