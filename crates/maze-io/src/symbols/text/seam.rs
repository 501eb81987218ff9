//! Whether the lines between two runs of rows part two mazes, or lie inside one.

use std::ops::Range;

use super::{
    labels,
    lines::{Kind, Line},
    survey::Survey,
};
use crate::{Error, symbols::document::Document};

/// Rows that belong together, with any blank lines and comments among them.
pub(super) struct Block {
    pub(super) lines: Range<usize>,
    pub(super) rows: usize,
    /// Whether it marks a start, and a goal.
    pub(super) marks: [bool; 2],
    /// No two of its rows touch, as in a file with doubled line ends.
    pub(super) is_sparse: bool,
}

/// Two runs of rows with other lines between them.
pub(super) struct Seam<'a> {
    pub(super) lines: &'a [Line<'a>],
    pub(super) survey: &'a Survey<'a>,
    pub(super) upper: &'a Block,
    pub(super) lower: &'a Block,
    /// The first marks from `lower` on.
    pub(super) next_marks: [bool; 2],
}

impl<'a> Seam<'a> {
    /// Whether they are one maze.
    pub(super) fn joins(&self, document: &Document) -> Result<bool, Error> {
        let Self { lines, survey, upper, lower, .. } = *self;
        let gap = &lines[upper.lines.end..lower.lines.start];
        let [top, above, below, bottom] =
            [upper.lines.start, upper.lines.end - 1, lower.lines.start, lower.lines.end - 1];
        let is_as_wide = lines[above].width == lines[below].width;
        let is_sparse = upper.is_sparse && lower.is_sparse;
        let is_open_row = |line: &Line| {
            let widest = lines[above].width.max(lines[below].width).max(2);
            survey.has_blanks
                && line.kind == Kind::Blank
                && survey.split.width(line.whole) >= widest
        };
        let is_open = gap.iter().all(is_open_row);
        let is_repeated = |mark: usize| upper.marks[mark] && lower.marks[mark];
        let has_same_mark = is_repeated(0) || is_repeated(1) && !is_sparse && !is_open;
        if gap.iter().any(|line| line.kind == Kind::Numbers)
            || !is_as_wide && !survey.has_blanks
            || has_same_mark
            || !is_sparse && labels::is_plainly_header(&lines[below], survey.split)
        {
            return Ok(false);
        }
        let words = gap.iter().find(|line| line.kind == Kind::Words);
        let wall = self.wall(top);
        let is_wall = |at: usize| wall.is_some() && self.wall(at) == wall;
        let is_closed = upper.rows > 2 && is_wall(above);
        let is_between_walls = || {
            let mut cells = survey.split.cells(lines[above].text);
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
            survey
                .split
                .cells(lines[at].text.trim_start_matches(' '))
                .any(|it| it.trim().is_empty())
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
        let cells = self.survey.split.cells(text.trim_start()).take(256);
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
