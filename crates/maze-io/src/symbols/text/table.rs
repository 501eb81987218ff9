//! Lays the rows of one maze out as a rectangle.

use maze_core::BitGrid;

use super::{
    labels,
    lines::{Kind, Line, are_spaced_out},
    split::Split,
    tiles,
};
use crate::{
    Error, ReadOptions,
    symbols::{
        document::Document,
        sheet::{BLANK, Sheet},
    },
};

/// How many more cells than a file spells out its short rows may be padded with.
const MAX_PADDING: usize = 1 << 26;

/// The lines of one maze.
pub(super) struct Table<'a, 'b> {
    pub(super) lines: &'b [Line<'a>],
    pub(super) split: Split,
    /// The height and width in either order, if the file may state them.
    pub(super) size: Option<[usize; 2]>,
    /// Blanks are cells, so that a row may end early.
    pub(super) has_blanks: bool,
}

impl<'a> Table<'a, '_> {
    pub(super) fn sheet(
        &self,
        options: &ReadOptions,
        document: &Document,
    ) -> Result<Sheet<'a>, Error> {
        let mut sheet = Sheet::new(options);
        let mut rows = self.rows();
        let [has_header, has_index] = labels::find(&rows, self.split, options.weights);
        let labelled = if has_header { rows.remove(0).width } else { 0 };
        if has_header {
            sheet.assumed.push("the first row numbers the columns".into());
        }
        if has_index {
            sheet.assumed.push("the first column numbers the rows".into());
        }
        let labels = usize::from(has_index);
        let margin = labels + self.margin(&rows, labels);
        if margin > labels {
            sheet.assumed.push("the blank margin on the left is no part of the maze".into());
        }
        let width = self.width(&rows, margin, document)?;
        // In an open field, a column of blanks at the right shows only by its label.
        let is_field = || self.has_blanks && !self.is_wall(&rows, width.saturating_sub(1));
        let cols = if labelled > width && is_field() { labelled } else { width };
        let cols = cols.saturating_sub(margin);
        self.refuse_unfinished(&rows, document)?;
        BitGrid::check_size(rows.len(), cols)?;
        let spelled: usize = rows.iter().map(|row| row.width).sum();
        if rows.len() * cols > 2 * spelled + MAX_PADDING {
            let size = format!("{} x {cols} cells", rows.len());
            return Err(Error::new(format!("the lines are too ragged to be a maze of {size}")));
        }

        (sheet.rows, sheet.cols) = (rows.len(), cols);
        sheet.cells.reserve_exact(rows.len() * cols);
        for row in &rows {
            let end = sheet.cells.len() + cols;
            let bytes = |stride: usize| row.text.as_bytes().get(margin * stride..).unwrap_or(&[]);
            match self.split.stride(row.text) {
                Some(1) => sheet.cells.extend_from_slice(bytes(1)),
                Some(_) => sheet.cells.extend(bytes(2).chunks(2).map(|pair| pair[0])),
                None => {
                    let cells = self.split.cells(row.text).take(row.width);
                    cells.skip(margin).for_each(|cell| sheet.push(cell));
                }
            }
            sheet.cells.resize(end, BLANK);
        }
        sheet.origins = rows.iter().map(|row| row.whole).collect();
        if self.split == Split::Characters && !self.is_sized(sheet.rows, cols) {
            tiles::merge(&mut sheet);
        }
        Ok(sheet)
    }

    fn is_sized(&self, rows: usize, cols: usize) -> bool {
        self.size.is_some_and(|size| size == [rows, cols] || size == [cols, rows])
    }

    /// The rows, with those blank lines that are rows of an open field.
    fn rows(&self) -> Vec<Line<'a>> {
        let mut rows = self.lines.to_vec();
        rows.retain(|line| matches!(line.kind, Kind::Row | Kind::Blank));
        // Where rows keep their last separators, a line with none is no row.
        let is_padded =
            |it: &Line| it.is_row() && it.whole.trim_end_matches(' ').len() > it.text.len();
        if matches!(self.split, Split::Fields(_)) && rows.iter().any(is_padded) {
            rows.retain(|it| it.is_row() || self.split.width(it.whole) > 1);
        }
        let filled = rows.iter().filter(|line| line.is_row()).count();
        if filled < rows.len() {
            let is_double_spaced = filled > 2 && are_spaced_out(&rows);
            let is_dropped =
                is_double_spaced && rows.iter().all(|it| it.is_row() || it.whole.is_empty());
            if is_dropped || !self.has_blanks {
                rows.retain(Line::is_row);
            } else if self.is_wall(&rows, 0) && self.is_mostly_wall(&rows[0], rows[0].width) {
                // A spreadsheet spells out even the empty rows that are only spacing.
                let widest = rows.iter().map(|row| row.width).max().unwrap_or(1);
                let is_spacing = self.split != Split::Characters && self.is_wall(&rows, widest - 1);
                let is_kept = |at: usize| {
                    let is_spelled = || self.split.width(rows[at].whole) >= widest;
                    rows[at].is_row()
                        || !is_spacing && is_spelled()
                        || self.is_corridor(&rows, at, widest)
                };
                rows = (0..rows.len()).filter(|&at| is_kept(at)).map(|at| rows[at]).collect();
            }
        }
        rows
    }

    /// Whether the blank line `at` runs from door to door: it is where a row of rooms would be, and
    /// both rows beside it are mostly wall.
    fn is_corridor(&self, rows: &[Line], at: usize, width: usize) -> bool {
        let is_wall = |row: &Line| self.is_mostly_wall(row, width);
        at > 0
            && (rows.len() - at).is_multiple_of(2)
            && is_wall(&rows[at - 1])
            && is_wall(&rows[at + 1])
    }

    fn is_mostly_wall(&self, row: &Line, width: usize) -> bool {
        self.split.cells(row.text).filter(|it| !it.trim().is_empty()).count() * 2 > width
    }

    /// Whether column `col` is filled in nearly all of `rows`.
    fn is_wall(&self, rows: &[Line], col: usize) -> bool {
        let is_filled = |row: &&Line| {
            self.split.cells(row.text).nth(col).is_some_and(|it| !it.trim().is_empty())
        };
        let rows = rows.iter().filter(|row| row.is_row());
        rows.clone().filter(is_filled).count() * 4 > rows.count() * 3
    }

    /// How many blank columns stand outside the left wall.
    fn margin(&self, rows: &[Line], labels: usize) -> usize {
        let mut least = usize::MAX;
        for row in rows.iter().filter(|row| row.is_row()) {
            let pointer = if self.split == Split::Characters { row.pointer() } else { 0 };
            let cells = self.split.cells(row.text).skip(labels + pointer).take(least);
            least = least.min(pointer + cells.take_while(|cell| cell.trim().is_empty()).count());
            if least == 0 {
                return 0;
            }
        }
        let widest = rows.iter().map(|row| row.width).max().unwrap_or(0);
        let is_field = rows.iter().filter(|row| !row.is_row()).count() * 3 > rows.len();
        // In a maze with no outer wall, a blank column is a corridor.
        let has_other_wall = || {
            let edges = [&rows[0], &rows[rows.len() - 1]];
            edges.iter().any(|row| self.is_mostly_wall(row, widest - least))
        };
        let is_margin = least < widest
            && !is_field
            && self.is_wall(rows, labels + least)
            && (least > 2 || has_other_wall());
        if is_margin && !self.is_sized(rows.len(), widest) { least } else { 0 }
    }

    /// Whether one empty cell after each of `rows` is a separator too many. In a field with no marks
    /// and a wall at the bottom right, it is rather the column that the route ends in.
    fn ends_in_separators(&self, rows: &[Line], width: usize) -> bool {
        let mut filled =
            rows.iter().flat_map(|row| self.split.cells(row.text)).filter(|it| !it.is_empty());
        let first = filled.next();
        // Where even the first cell of a row is a space, so is the last.
        let is_spelled = || {
            rows.iter().all(|row| row.whole.ends_with(' '))
                && rows.iter().any(|row| self.split.cut(row.whole, 1).is_some_and(|it| it.0 == " "))
        };
        self.split != Split::Characters
            && !is_spelled()
            && (rows[rows.len() - 1].width < width || filled.any(|it| Some(it) != first))
    }

    /// Refuses a file that stops in the middle of a row, where the rest would pass for blanks.
    fn refuse_unfinished(&self, rows: &[Line], document: &Document) -> Result<(), Error> {
        let [above @ .., last] = rows else { return Ok(()) };
        if above.len() < 2 || !self.has_blanks || !document.ends_in(last.whole) {
            return Ok(());
        }
        let spelled = |row: &Line| self.split.width(row.whole);
        let (usual, found) = (spelled(&above[0]), spelled(last));
        // If no row ends in a blank, the last may have been trimmed of a door in the corner.
        let door = if above.iter().any(|row| row.width < usual) { 0 } else { 3 };
        if found + door >= usual || above.iter().any(|row| spelled(row) != usual) {
            return Ok(());
        }
        let message = format!(
            "the file stops after {found} of this row's {usual} cells; \
             if it is whole, end it with a line break"
        );
        Err(document.error(&last.whole[last.whole.len()..], message))
    }

    /// The width of the rectangle. Rows may fall short of it only where blanks are cells.
    fn width(&self, rows: &[Line], margin: usize, document: &Document) -> Result<usize, Error> {
        let widest = rows.iter().map(|row| row.width).max().unwrap_or(0);
        if rows.iter().all(|row| row.width == widest) {
            return Ok(widest);
        }
        if self.has_blanks {
            let spelled = rows.iter().map(|row| self.split.width(row.whole)).min().unwrap_or(0);
            let stated = self.size.and_then(|[a, b]| match rows.len() {
                height if height == a => Some(b),
                height => (height == b).then_some(a),
            });
            // With no other side, a line of walls near the right is no outer wall.
            let has_other_walls = || {
                self.is_wall(rows, margin)
                    || self.is_mostly_wall(&rows[rows.len() - 1], widest * 3 / 2)
            };
            return Ok(match stated.filter(|&it| it >= widest && it <= spelled.max(2 * widest)) {
                _ if self.is_wall(rows, widest - 1) && has_other_walls() => widest,
                Some(stated) => stated,
                None if spelled == widest + 1 && self.ends_in_separators(rows, widest) => widest,
                None => widest.max(spelled),
            });
        }
        let mut widths: Vec<usize> = rows.iter().map(|row| row.width).collect();
        let usual = *widths.select_nth_unstable(rows.len() / 2).1;
        // Empty cells at the end of a row are the alphabet's to judge.
        let is_spelled_out =
            |row: &Line| self.split != Split::Characters && self.split.width(row.whole) == usual;
        let is_odd = |row: &&Line| row.width != usual && !is_spelled_out(row);
        let Some(odd) = rows.iter().find(is_odd) else { return Ok(usual) };
        BitGrid::check_size(rows.len(), widest)?;
        let place = self.split.cells(odd.text).nth(usual).unwrap_or(&odd.text[odd.text.len()..]);
        let message = format!("this row has {} cells, but others have {usual}", odd.width);
        Err(document.error(place, message))
    }
}
