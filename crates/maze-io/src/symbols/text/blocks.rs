//! Groups the rows of a text into mazes.

use super::{
    ink::Ink,
    lines::{Kind, Lines},
};
use crate::{
    Choice, Error, ErrorKind, limits,
    symbols::{sheet::BLANK, split::Split, table::Row},
};

/// The rows of one maze, and the other lines between it and its neighbours.
pub(super) struct Block<'a> {
    pub(super) above: &'a Lines<'a>,
    pub(super) rows: Vec<Row<'a>>,
    pub(super) below: &'a Lines<'a>,
    /// How many cells may be marks, if the file has more than one run of rows.
    marks: usize,
}

/// What the lines between two runs of rows are.
enum Gap {
    Parting,
    Spacing,
    Floor,
    Unclear,
}

/// The mazes of `lines`: at least one. Any gap parts those that `are_levels`.
pub(super) fn find<'a>(
    lines: &'a Lines<'a>,
    ink: &Ink,
    split: Split,
    are_levels: bool,
) -> Result<Vec<Block<'a>>, Error> {
    let is_row = |(_, kind): &(Row, Kind)| *kind == Kind::Row;
    let runs = lines.chunk_by(|a, b| is_row(a) == is_row(b));
    let has_gaps = runs.clone().filter(|run| is_row(&run[0])).nth(1).is_some();
    let (mut blocks, mut gap): (Vec<Block>, &Lines) = (Vec::new(), &[]);
    for run in runs {
        if !is_row(&run[0]) {
            gap = run;
            blocks.last_mut().into_iter().for_each(|block| block.below = run);
            continue;
        }
        let rows = Vec::from_iter(run.iter().map(|&(row, _)| row));
        let marks =
            |row: &Row| row.cells.iter().filter(|&&id| id != BLANK && !ink.is_main(id)).count();
        let marks = if has_gaps { rows.iter().map(marks).sum() } else { 0 };
        let next = Block { above: gap, rows, below: &[], marks };
        match blocks.last_mut().map(|block| (judge(block, &next, ink, are_levels), block)) {
            None | Some((Gap::Parting, _)) => blocks.push(next),
            Some((Gap::Unclear, block)) => return Err(unclear(block, &next)),
            Some((verdict, block)) => {
                block.rows.extend(
                    gap.iter().filter(|_| matches!(verdict, Gap::Floor)).map(|&(row, _)| row),
                );
                block.rows.extend(next.rows);
                (block.marks, block.below) = (block.marks + marks, &[]);
            }
        }
        limits::MAZES.check(blocks.len())?;
    }
    if let [only] = &mut blocks[..] {
        take_floors(only, split);
    }
    match lines.iter().find(|(_, kind)| *kind == Kind::Numbers) {
        _ if !blocks.is_empty() => Ok(blocks),
        Some((size, _)) => Err(size.line.error("no grid follows these numbers")),
        None => Err(Error::no_maze("it holds no grid of symbols")),
    }
}

/// Adds the rows of blanks at the top and the bottom, unless they set a table off from a note.
fn take_floors(block: &mut Block, split: Split) {
    let is_other = |(_, kind): &(Row, Kind)| *kind != Kind::Floor;
    let is_gap = |(_, kind): &(Row, Kind)| split != Split::Characters && *kind == Kind::Note;
    let top = match block.above.iter().rposition(is_other) {
        Some(other) if is_gap(&block.above[other]) => &[],
        other => &block.above[other.map_or(0, |other| other + 1)..],
    };
    let bottom = match block.below.iter().position(is_other) {
        Some(other) if is_gap(&block.below[other]) => &[],
        other => &block.below[..other.unwrap_or(block.below.len())],
    };
    block.rows.splice(..0, top.iter().map(|&(row, _)| row));
    block.rows.extend(bottom.iter().map(|&(row, _)| row));
}

fn judge(upper: &Block, lower: &Block, ink: &Ink, are_levels: bool) -> Gap {
    let has = |wanted: Kind| lower.above.iter().any(|(_, kind)| *kind == wanted);
    let is_comment = |(row, kind): &(Row, Kind)| {
        *kind != Kind::Note || row.line.text.trim_start().starts_with("//")
    };
    let has_title = !lower.above.iter().all(is_comment);
    let (a, b) = (&upper.rows[..], &lower.rows[..]);
    let (top, last, next) = (a[0], a[a.len() - 1], b[0]);
    let is_spelt = lower.above.iter().all(|(_, kind)| *kind == Kind::Floor);
    // In a field of blanks, a stretch of wall is no outer wall.
    let width = |row: Row| if is_spelt { row.cells.len() } else { row.span().len() };
    let walls = |row: Row| memchr::memchr_iter(ink.wall(), row.cells).count();
    let is_solid = |row: Row| width(row) > 2 && walls(row) * 4 >= width(row) * 3;
    let has_sides = |row: Row| {
        [row.span().start, row.span().end - 1].iter().all(|&col| row.cells[col] == ink.wall())
    };
    let is_aligned = last.span() == next.span();
    let is_at_walls = is_solid(last) && is_solid(next);
    let is_inside = is_solid(top)
        && top.span() == last.span()
        && is_aligned
        && has_sides(last)
        && has_sides(next)
        && is_solid(b[b.len() - 1]);
    let are_tall = a.len().min(b.len()) > 1;
    let are_marked = upper.marks > 1 && lower.marks > 1;
    let are_bare = upper.marks + lower.marks == 0;
    match () {
        _ if has(Kind::Numbers) || has(Kind::Labels) || are_levels && !is_spelt => Gap::Parting,
        _ if is_at_walls && is_solid(top) && a.len().min(b.len()) > 2 => Gap::Parting,
        _ if is_inside && !is_at_walls && !has_title && !is_solid(last) && !is_solid(next) => {
            Gap::Spacing
        }
        _ if is_spelt => Gap::Floor,
        _ if are_tall && are_marked => Gap::Parting,
        _ if are_tall && !ink.has_blank_floor && last.span().end != next.span().end => Gap::Parting,
        _ if are_tall
            && !is_inside
            && (has_title && upper.marks + lower.marks != 2 || are_bare && a.len() == b.len()) =>
        {
            Gap::Parting
        }
        _ if has_title || a.len() == b.len() && !is_inside => Gap::Unclear,
        _ if !ink.has_blank_floor && (is_inside || !are_bare) => Gap::Spacing,
        _ => Gap::Unclear,
    }
}

fn unclear(upper: &Block, lower: &Block) -> Error {
    let both = [&upper.rows[..], &lower.rows].concat();
    let is_blank = lower.above.iter().all(|(_, kind)| *kind != Kind::Note);
    let choices = (is_blank.then(|| crop(&both).when("if it is one")).into_iter()).chain([
        crop(&upper.rows).when("for the part above"),
        crop(&lower.rows).when("for the part below"),
    ]);
    ask(lower.above[0].0, "this line may part two mazes, or stand within one", choices)
}

/// The choice to read just `rows`.
pub(super) fn crop(rows: &[Row]) -> Choice {
    crop_to(rows, 0..rows.iter().map(|row| row.cells.len()).max().unwrap_or(1))
}

/// The choice to read just these `cols` of `rows`.
pub(super) fn crop_to(rows: &[Row], cols: std::ops::Range<usize>) -> Choice {
    let [top, bottom] = [rows[0], rows[rows.len() - 1]].map(|row| row.line.number - 1);
    Choice::of("crop", format!("{top},{},{bottom},{}", cols.start, cols.end.max(1) - 1))
}

/// A question that points at `row`.
pub(super) fn ask(
    row: Row,
    cause: impl Into<String>,
    choices: impl IntoIterator<Item = Choice>,
) -> Error {
    Error {
        kind: ErrorKind::Question,
        choices: choices.into_iter().collect(),
        ..row.line.error(cause)
    }
}
