//! Groups the rows of a file into mazes.

use std::ops::Range;

use super::{
    labels,
    lines::{Kind, Line},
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

/// Rows that belong together, with any blank lines and comments among them.
struct Block {
    lines: Range<usize>,
    rows: usize,
    /// Whether it marks a start, and a goal.
    marks: [bool; 2],
    /// No two of its rows touch, as in a file with doubled line ends.
    is_sparse: bool,
}

/// The lines of each maze.
pub(super) fn find(
    lines: &[Line],
    split: Split,
    survey: &Survey,
    document: &Document,
) -> Result<Vec<Range<usize>>, Error> {
    let mut blocks = joined(lines, split, survey, document)?;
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
        true => with_blank_rows(lines, block.lines, split),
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
    let count = |beyond: &mut dyn Iterator<Item = &Line>, edge: &Line| {
        let is_spelled =
            |it: &&Line| it.kind == Kind::Blank && split.width(it.whole) >= edge.width.max(2);
        let is_filled = |cell: &&str| !cell.trim().is_empty();
        let inside = split.cells(edge.whole).skip_while(|cell| !is_filled(cell));
        let filled: Vec<bool> = inside.map(|cell| is_filled(&cell)).collect();
        let doors = filled.array_windows().filter(|pair| **pair == [true, false]).count();
        let is_wall = doors <= 2 && filled.iter().filter(|it| **it).count() * 4 > filled.len() * 3;
        if is_wall { 0 } else { beyond.take_while(is_spelled).count() }
    };
    let above = count(&mut lines[..start].iter().rev(), &lines[start]);
    // An empty row under a title is only a gap.
    let is_titled = lines[..start - above].last().is_some_and(|line| line.kind == Kind::Words);
    let below = count(&mut lines[end..].iter(), &lines[end - 1]);
    // A spreadsheet spells out every row, so there a gap shows only by what is beyond it.
    let is_gap = |beyond: Option<&Line>, edge: usize| {
        let is_spelled =
            |it: &Line| it.is_row() || split.width(it.whole) >= lines[edge].width.max(2);
        split != Split::Characters
            && beyond.is_some_and(|it| it.kind != Kind::Blank && is_spelled(it))
    };
    let is_parted = is_gap(lines[..start - above].last().filter(|it| it.is_row()), start);
    let above = if is_titled || is_parted { 0 } else { above };
    let below = if is_gap(lines.get(end + below), end - 1) { 0 } else { below };
    start - above..end + below
}

fn joined(
    lines: &[Line],
    split: Split,
    survey: &Survey,
    document: &Document,
) -> Result<Vec<Block>, Error> {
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
                if Seam { lines, split, survey, upper, lower: &lower, next_marks }
                    .joins(document)? =>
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

/// Two runs of rows with other lines between them.
struct Seam<'a> {
    lines: &'a [Line<'a>],
    split: Split,
    survey: &'a Survey<'a>,
    upper: &'a Block,
    lower: &'a Block,
    /// The first marks from `lower` on.
    next_marks: [bool; 2],
}

impl<'a> Seam<'a> {
    /// Whether they are one maze.
    fn joins(&self, document: &Document) -> Result<bool, Error> {
        let Self { lines, survey, upper, lower, .. } = *self;
        let gap = &lines[upper.lines.end..lower.lines.start];
        let [top, above, below, bottom] =
            [upper.lines.start, upper.lines.end - 1, lower.lines.start, lower.lines.end - 1];
        let is_as_wide = lines[above].width == lines[below].width;
        let is_sparse = upper.is_sparse && lower.is_sparse;
        let is_open_row = |line: &Line| {
            let widest = lines[above].width.max(lines[below].width).max(2);
            survey.has_blanks && line.kind == Kind::Blank && self.split.width(line.whole) >= widest
        };
        let is_open = gap.iter().all(is_open_row);
        let is_repeated = |mark: usize| upper.marks[mark] && lower.marks[mark];
        let has_same_mark = is_repeated(0) || is_repeated(1) && !is_sparse && !is_open;
        if gap.iter().any(|line| line.kind == Kind::Numbers)
            || !is_as_wide && !survey.has_blanks
            || has_same_mark
            || !is_sparse && lines[below].width > 3 && labels::is_header(&lines[below], self.split)
        {
            return Ok(false);
        }
        let words = gap.iter().find(|line| line.kind == Kind::Words);
        let wall = self.wall(top);
        let is_wall = |at: usize| wall.is_some() && self.wall(at) == wall;
        let is_closed = upper.rows > 2 && is_wall(above);
        let is_between_walls = || {
            let mut cells = self.split.cells(lines[above].text);
            wall.is_some() && (cells.next() == wall && cells.last() == wall || is_wall(bottom))
        };
        // Lines that are all as far apart are one maze, whatever they look like.
        let first_gap = || lines[top + 1..].iter().take_while(|it| !it.is_row()).take(9).count();
        let is_split = upper.marks[0] != upper.marks[1];
        let is_walled_in = upper.rows > 1 && is_between_walls();
        let is_boxed = is_closed && lines[top].width == lines[above].width && lines[top].width > 2;
        // In an open field, an empty line may be a row whose blanks were trimmed.
        let is_stray = survey.has_blanks
            && wall.is_none()
            && self.wall(below).is_none()
            && upper.rows.min(lower.rows) > 1
            && matches!(
                [upper.marks, lower.marks],
                [[true, true], [false, false]] | [[false, false], [true, true]]
            );
        let awaits_its_end = is_split && self.next_marks == upper.marks.map(|it| !it);
        // A blank row from side to side, which is the only way out of the part above it.
        let has_door = |at: usize| {
            self.split.cells(lines[at].text.trim_start_matches(' ')).any(|it| it.trim().is_empty())
        };
        let is_corridor = gap.len() == 1
            && is_as_wide
            && [upper.marks, lower.marks] == [[false; 2]; 2]
            && (upper.rows == 1 || !has_door(top) && has_door(above))
            && (lower.rows == 1 || has_door(below) && !has_door(bottom));
        let unclear = || {
            let message = "this blank line may part two mazes or lie inside one; \
                           remove it, or put a title above each maze";
            document.error(gap[0].whole, message)
        };
        let is_one = if is_sparse && words.is_none() && gap.len().min(9) <= first_gap()
            || (!is_boxed || is_split) && is_open
            || survey.has_blanks && words.is_none() && (awaits_its_end || is_corridor)
        {
            true
        } else if is_closed && (is_wall(below) || !is_as_wide) {
            false
        } else if is_split && upper.rows == lower.rows && upper.rows > 2 && !is_walled_in {
            let message = "this blank line seems to part the levels of a maze in three dimensions";
            return Err(document.error(gap[0].whole, message));
        } else if is_split && lower.marks != [false; 2] {
            true
        } else if words.is_some() {
            let is_in_line = gap.iter().all(|it| it.width == lines[above].width);
            is_walled_in && !is_closed && !is_wall(below)
                || is_in_line && upper.rows.min(lower.rows) == 1
        } else if is_sparse {
            false
        } else if is_stray {
            return Err(unclear());
        } else if is_as_wide && upper.rows.min(lower.rows) == 1 || is_walled_in || is_split {
            true
        } else if upper.rows == lower.rows || !is_as_wide || is_closed {
            false
        } else {
            return Err(unclear());
        };
        match gap.iter().find(|line| line.kind == Kind::Words && !line.is_comment()) {
            Some(line) if is_one => {
                Err(document.error(line.text, "this line is no row of the maze"))
            }
            _ => Ok(is_one),
        }
    }

    /// The symbol of a row that is solid wall, but for a door or two.
    fn wall(&self, at: usize) -> Option<&'a str> {
        let Line { text, width, .. } = self.lines[at];
        let cells = self.split.cells(text.trim_start()).take(256);
        let is_solid = |wall: &&str| {
            let doors =
                cells.clone().filter(|cell| cell != wall && !cell.trim().is_empty()).count();
            let blanks = cells.clone().filter(|cell| cell.trim().is_empty()).count();
            let is_spaced = blanks * 2 + 1 == cells.clone().count() && !text.contains("  ");
            let doors = doors + if is_spaced { 0 } else { blanks };
            self.survey.may_be_wall(wall) && doors <= ((width - 1) / 4).min(2)
        };
        cells.clone().nth(1).and(cells.clone().take(3).find(is_solid))
    }
}
