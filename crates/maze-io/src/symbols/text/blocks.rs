//! Groups the rows of a file into mazes.

use std::ops::Range;

use super::{
    lines::{Kind, Line},
    seam::{Block, Seam},
    split::Split,
    survey::Survey,
};
use crate::{
    Error, limits,
    symbols::{
        document::Document,
        vocabulary::{Role, Sense, number},
    },
};

/// The lines of each maze.
pub(super) fn find(
    lines: &[Line],
    survey: &Survey,
    document: &Document,
) -> Result<Vec<Range<usize>>, Error> {
    let mut blocks = joined(lines, survey, document)?;
    // Beside real mazes, a row on its own is a rule or a banner, unless it is the last.
    let is_sized = |block: &Block| {
        lines[..block.lines.start].last().is_some_and(|it| it.kind == Kind::Numbers)
    };
    let is_whole = |block: &Block| block.rows > 1 || block.marks == [true; 2] || is_sized(block);
    if blocks.iter().any(is_whole) {
        let stub = blocks.last().filter(|it| !is_whole(it)).map(|it| &lines[it.lines.clone()]);
        if let Some(stub) = stub.filter(|stub| stub[0].width > 2 && survey.fills(stub)) {
            return Err(document.error(stub[0].text, "this maze ends after one row"));
        }
        blocks.retain(is_whole);
    }
    let widened = |block: Block| match survey.has_blanks {
        true => with_blank_rows(lines, block.lines, survey.split),
        false => block.lines,
    };
    Ok(blocks.into_iter().map(widened).collect())
}

/// `rows`, with the rows of blank cells at the top and bottom of an open field.
fn with_blank_rows(
    lines: &[Line],
    Range { start, end }: Range<usize>,
    split: Split,
) -> Range<usize> {
    let is_spelled = |line: &Line, edge: &Line| split.width(line.whole) >= edge.width.max(2);
    let filled = |row: &Line| -> Vec<bool> {
        let cells = split.cells(row.whole).map(|cell| !cell.trim().is_empty());
        cells.skip_while(|is_filled| !is_filled).collect()
    };
    let count = |beyond: &mut dyn Iterator<Item = &Line>, edge: &Line| {
        let is_open_row = |it: &&Line| it.kind == Kind::Blank && is_spelled(it, edge);
        let own = filled(edge);
        let doors = own.array_windows().filter(|pair| **pair == [true, false]).count();
        let walls = own.iter().filter(|it| **it).count();
        // A few blocks at the end of a row are no outer wall.
        let is_wall = doors <= 2
            && walls * 4 > own.len() * 3
            && lines[start..end].iter().take(64).all(|row| filled(row).len() < 2 * walls);
        if is_wall { 0 } else { beyond.take_while(is_open_row).count() }
    };
    let above = count(&mut lines[..start].iter().rev(), &lines[start]);
    // An empty row under a title is only a gap.
    let is_titled = lines[..start - above].last().is_some_and(|line| line.kind == Kind::Words);
    let below = count(&mut lines[end..].iter(), &lines[end - 1]);
    // A spreadsheet spells out every row, so there a gap shows only by what is beyond it.
    let is_gap = |beyond: Option<&Line>, edge: usize| {
        let is_filled =
            |it: &Line| it.is_row() || it.kind != Kind::Blank && is_spelled(it, &lines[edge]);
        split != Split::Characters && beyond.is_some_and(is_filled)
    };
    let is_parted = is_gap(lines[..start - above].last().filter(|it| it.is_row()), start);
    let above = if is_titled || is_parted { 0 } else { above };
    let below = if is_gap(lines.get(end + below), end - 1) { 0 } else { below };
    start - above..end + below
}

fn joined(lines: &[Line], survey: &Survey, document: &Document) -> Result<Vec<Block>, Error> {
    let (mut runs, mut end) = (Vec::new(), 0);
    for run in lines.chunk_by(|a, b| a.is_row() == b.is_row()) {
        end += run.len();
        runs.extend(run[0].is_row().then(|| end - run.len()..end));
    }
    let marks: Vec<[bool; 2]> = match runs.len() {
        1 => vec![[false; 2]],
        _ => runs.iter().map(|run| marks(&lines[run.clone()], survey)).collect(),
    };
    let mut marked = (0..runs.len()).filter(|&at| marks[at] != [false; 2]).peekable();
    let mut blocks: Vec<Block> = Vec::new();
    for (at, run) in runs.iter().enumerate() {
        let (end, rows) = (run.end, run.len());
        let lower = Block { lines: run.clone(), rows, marks: marks[at], is_sparse: rows == 1 };
        let next_marks = marked.peek().map_or([false; 2], |&next| marks[next]);
        marked.next_if_eq(&at);
        match blocks.last_mut() {
            Some(upper)
                if Seam { lines, survey, upper, lower: &lower, next_marks }.joins(document)? =>
            {
                upper.lines.end = end;
                upper.rows += lower.rows;
                upper.is_sparse &= lower.is_sparse;
                upper.marks = [0, 1].map(|at| upper.marks[at] || lower.marks[at]);
            }
            _ => blocks.push(lower),
        }
        limits::MAZES.check(blocks.len())?;
    }
    Ok(blocks)
}

/// Whether `rows` mark a start, and a goal.
fn marks(rows: &[Line], survey: &Survey) -> [bool; 2] {
    let cells = rows.iter().flat_map(|row| survey.split.cells(row.text));
    // In a row or two of costs, a 2 or a 3 is often alone.
    let numbers = cells.clone().filter_map(number).filter(|it| *it > 1.0).take(3);
    if let numbers @ ([2.0 | 3.0] | [2.0, 3.0] | [3.0, 2.0]) = &numbers.collect::<Vec<_>>()[..]
        && (rows.len() > 2 || survey.has_blanks)
    {
        return [2.0, 3.0].map(|it| numbers.contains(&it));
    }
    let has_dots = survey.is_terrain("%") && !survey.is_terrain(".");
    let is_letter =
        |cell: &&str| cell.starts_with(|c: char| c.is_ascii_alphabetic() || has_dots && c == '.');
    cells.filter(is_letter).fold([false; 2], |[start, goal], cell| {
        let marks = |role: Role, others: [&str; 2]| {
            Sense::of(cell) == Sense::Sure(role) || others.contains(&cell)
        };
        [start || marks(Role::Start, ["A", "P"]), goal || marks(Role::Goal, ["B", "."])]
    })
}
