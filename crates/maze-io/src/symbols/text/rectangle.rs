//! Makes a sheet of the rows of one maze, or says where they are damaged.

use std::ops::Range;

use maze_core::{BitGrid, Direction, memory::Grow};

use super::{
    blocks::{Block, ask, crop, crop_to},
    ink::Ink,
    lines::{FEWEST_LABELS, Kind, Lines, counts_up, numbers},
    outline::{self, Outline},
    size::{Header, fits},
    tiles,
};
use crate::{
    Choice, Error, ReadOptions,
    symbols::{
        sheet::{BLANK, LABEL, Sheet},
        split::Split,
        table::{Row, Table},
    },
};

/// What all the mazes of a text share.
pub(super) struct Page<'a> {
    pub(super) table: &'a Table<'a>,
    pub(super) split: Split,
    pub(super) ink: Ink,
    pub(super) options: &'a ReadOptions,
}

impl<'a> Page<'a> {
    /// The sheet that the rows of a maze make, and what the lines `above` them say of it.
    pub(super) fn sheet(
        &self,
        mut rows: Vec<Row<'a>>,
        above: &Lines<'a>,
    ) -> Result<(Sheet, Header<'a>), Error> {
        let mut above = above.to_vec();
        if self.opens_with_size(&rows) {
            above.push((rows.remove(0), Kind::Numbers));
        }
        let labels = above.iter().rfind(|(_, kind)| *kind == Kind::Labels).map(|&(row, _)| row);
        let (left, is_indexed) = self.margin(&rows, labels);
        rows.iter_mut().for_each(|row| *row = row.part(left..usize::MAX));
        let labelled = labels.map_or(0, |labels| labels.span().end.saturating_sub(left));
        let mut sheet = self.rectangle(&rows, left, labelled)?;
        sheet.assumed.extend(labels.map(|_| "the first row numbers the columns".into()));
        sheet.assumed.extend(is_indexed.then(|| "the first column numbers the rows".into()));

        let written = [sheet.rows, sheet.cols];
        let whole = || crop_to(&rows, left..left + written[1]);
        if Header::read(&above, &[written], whole).is_ok_and(|header| header.is_exact) {
            self.options.tile.map_or(Ok(()), |tile| tiles::reduce(&mut sheet, tile.get()))?;
        } else {
            if self.ink.has_blank_floor && self.options.tile.is_none_or(|tile| tile.get() > 1) {
                self.drop_margins(&mut sheet, &rows, left)?;
            } else if self.split == Split::Characters && self.options.tile.is_none() {
                self.refuse_gutters(&rows, left, sheet.cols)?;
            }
            self.join_tiles(&mut sheet)?;
        }
        let header = Header::read(&above, &[[sheet.rows, sheet.cols], written], whole)?;
        Ok((sheet, header))
    }

    /// The cells of `rows`, which start at column `left` of the file, in `least` columns or more.
    pub(super) fn rectangle(
        &self,
        rows: &[Row],
        left: usize,
        least: usize,
    ) -> Result<Sheet, Error> {
        let may_pair = self.split == Split::Characters && self.options.tile.is_none();
        match may_pair.then(|| tiles::join_pairs(rows, self.ink.wall())).flatten() {
            Some(sheet) => Ok(Sheet { names: self.table.names.clone(), ..sheet }),
            None => self.table.sheet(rows, self.width(rows, left)?.max(least)),
        }
    }

    pub(super) fn join_tiles(&self, sheet: &mut Sheet) -> Result<(), Error> {
        match self.options.tile {
            Some(tile) => tiles::reduce(sheet, tile.get()),
            None if self.split == Split::Characters => tiles::infer(sheet),
            None => Ok(()),
        }
    }

    /// Asks about whatever a column of blanks parts from the grid, such as the numbers of its rows.
    fn refuse_gutters(&self, rows: &[Row], left: usize, cols: usize) -> Result<(), Error> {
        let column = |col: usize| rows.iter().filter_map(move |row| row.cells.get(col).copied());
        let is_outside = |&col: &usize| !column(col).any(|id| self.ink.is_main(id));
        let is_gutter = |&col: &usize| column(col).all(|id| id.is_ascii_whitespace());
        let first =
            (0..cols).take_while(is_outside).filter(is_gutter).last().map_or(0, |col| col + 1);
        let end =
            (first..cols).rev().take_while(is_outside).filter(is_gutter).last().unwrap_or(cols);
        if rows.len() < 3 || first == end || (first, end) == (0, cols) {
            return Ok(());
        }
        let offer = |cols: Range<usize>| crop_to(rows, left + cols.start..left + cols.end);
        let choices = [
            offer(first..end).when("for the grid alone"),
            offer(0..cols).when("if all of it is cells"),
        ];
        Err(ask(rows[0], "something stands beside the grid", choices))
    }

    /// Drops the blanks outside an outer wall, and asks about whatever else may be no cells.
    fn drop_margins(&self, sheet: &mut Sheet, rows: &[Row], left: usize) -> Result<(), Error> {
        let offer = |rows: &[Row], cols: Range<usize>, when: &str| {
            crop_to(rows, left + cols.start..left + cols.end).when(when)
        };
        // The top row of a pasted maze often loses its indentation.
        let (top, bottom) = (rows[0].cells, rows[rows.len() - 1].span());
        let is_top_wall = top.len() == bottom.len() && self.ink.count(top) + 2 >= top.len().max(5);
        if is_top_wall && rows[1..].iter().all(|row| row.span().start >= bottom.start) {
            sheet.cells[..bottom.end].rotate_right(bottom.start);
        }
        let whole = || offer(rows, 0..sheet.cols, "if all of it is cells");
        match outline::find(sheet, self.ink.wall()) {
            Outline::Margins(inside) => sheet.crop(inside),
            Outline::Porches(areas) => outline::close_margins(sheet, areas, self.ink.wall()),
            Outline::Clutter([down, across]) => {
                let choices = [offer(&rows[down], across, "for what is inside it"), whole()];
                return Err(ask(rows[0], "something stands outside the outer wall", choices));
            }
            Outline::None
                if self.split != Split::Characters && self.may_be_trailed(sheet, rows)? =>
            {
                let cause = "the empty last column may be a separator that ends each row";
                return Err(ask(
                    rows[0],
                    cause,
                    [whole(), offer(rows, 0..sheet.cols - 1, "if not")],
                ));
            }
            Outline::None => {}
        }
        Ok(())
    }

    /// Whether the first of `rows`, which could be one, opens with the size of the rest.
    fn opens_with_size(&self, rows: &[Row]) -> bool {
        let Some(numbers) = numbers(rows[0].line.text) else { return false };
        let ([a, b], rest) = match numbers[..] {
            [a, b] => ([a, b], &rows[1..]),
            [a, b, ..] if !self.options.weights && self.split != Split::Characters => {
                ([a, b], &rows[1..])
            }
            _ => return false,
        };
        let is_digits = |row: &Row| row.cells.iter().all(|&id| id == BLANK || id.is_ascii_digit());
        let may_be_marks =
            a.max(b) <= 3 && (a != b && rest.iter().all(is_digits) || numbers.len() > 2);
        let widths = rest.iter().map(|row| [row.span().end, row.cells.len()]).max();

        a.max(b) > 1
            && !may_be_marks
            && widths.into_iter().flatten().any(|cols| fits([a, b], [rest.len(), cols]))
    }

    /// How many cells at the left are no part of the maze, and whether they are an index, as opposed
    /// to indentation.
    fn margin(&self, rows: &[Row], labels: Option<Row>) -> (usize, bool) {
        let width = rows[0].cells.len();
        let is_index = |&col: &usize| {
            let values = rows.iter().map(|row| row.values().nth(col).flatten());
            let counts = match labels {
                Some(labels)
                    if labels.cells.len() == width && labels.cells[col].is_ascii_digit() =>
                {
                    false
                }
                Some(_) => rows.len() > 1 && counts_up(values, true),
                None => {
                    col == 0
                        && rows.len() >= FEWEST_LABELS
                        && counts_up(values, !self.options.weights)
                }
            };
            self.split != Split::Characters && counts
                || rows.iter().all(|row| row.cells.get(col) == Some(&LABEL))
        };
        let indents = rows.iter().map(|row| row.span().start);
        match (0..width - 1).take_while(is_index).take(2).count() {
            0 if !self.ink.has_blank_floor => (indents.min().unwrap_or(0), false),
            indexes => (indexes, indexes > 0),
        }
    }

    /// The width of `rows`. Unless blanks are the floor, each must have it.
    fn width(&self, rows: &[Row], left: usize) -> Result<usize, Error> {
        let widest = rows.iter().map(|row| row.span().end).max().unwrap_or(0);
        let spelt = rows.iter().map(|row| row.cells.len()).min().unwrap_or(0);
        let has_blank_floor = self.ink.has_blank_floor;
        if spelt >= widest {
            return Ok(if has_blank_floor { spelt } else { widest });
        }
        let mut ends = Vec::from_iter(rows.iter().map(|row| row.span().end));
        let usual = *ends.select_nth_unstable(rows.len() / 2).1;
        let ends_in_wall = |row: &Row| row.cells.trim_ascii_end().last() == Some(&self.ink.wall());
        let is_stray = |row: &Row| match has_blank_floor {
            false => row.span().end > usual || row.cells.len() < usual,
            // A door leaves two blanks, so a wall that ends just beside the outer one has slipped.
            true => ends_in_wall(row) && row.span().end.abs_diff(usual) == 1,
        };
        let is_straight = |row: &&Row| ends_in_wall(row) && row.span() == rows[0].span();
        let is_walled = self.split == Split::Characters
            && (self.options.crop, &self.options.format) == (None, &None)
            && rows.iter().filter(is_straight).count() + 3 >= rows.len().max(6)
            && [rows[0], rows[rows.len() - 1]]
                .iter()
                .all(|row| self.ink.count(row.cells) + 2 >= row.span().len());
        let Some(index) = rows.iter().position(is_stray).filter(|_| !has_blank_floor || is_walled)
        else {
            return Ok(widest);
        };

        let Row { line, cells, .. } = rows[index];
        let cause =
            format!("this row has {} cells, but others have {usual}", cells.trim_ascii_end().len());
        let end =
            line.text.char_indices().nth(left + usual).filter(|_| self.split == Split::Characters);
        let error = line.error_at(&line.text[end.map_or(line.text.len(), |(at, _)| at)..], cause);
        let choice =
            |rows: &[Row], cols: usize, when: &str| crop_to(rows, left..left + cols).when(when);
        let others = match index {
            0 => Some(&rows[1..]),
            _ => (index + 1 == rows.len()).then(|| &rows[..index]),
        };
        let choices = [
            has_blank_floor.then(|| choice(rows, widest, "if it is meant so")),
            (spelt >= usual).then(|| choice(rows, usual, "if the rest is a note")),
            others.map(|others| choice(others, usual, "if it is no row")),
        ];
        Err(choices.into_iter().flatten().fold(error, Error::offer))
    }

    /// Whether the last column is empty in every row, and alone joins parts of the floor.
    fn may_be_trailed(&self, sheet: &Sheet, rows: &[Row]) -> Result<bool, Error> {
        let is_trailed =
            |row: &Row| row.span().end < sheet.cols && !row.line.text.ends_with([' ', '"']);
        if sheet.cols < 2 || !rows.iter().all(is_trailed) {
            return Ok(false);
        }
        let mut unseen: BitGrid = sheet.all_but(&[self.ink.wall()])?;
        let beside = Vec::from_iter(unseen.ones().filter(|at| at.col + 2 == sheet.cols));
        let mut stack = Vec::from_iter(beside.first().copied());
        while let Some(at) = stack.pop() {
            if at.col < sheet.cols - 1 && unseen.get(at) {
                unseen.set(at, false);
                stack.extend_or_bail(Direction::STRAIGHT.map(|way| at.step(way)));
            }
        }
        Ok(beside.iter().any(|&at| unseen.get(at)))
    }

    /// Fails if `text` stops within the last row of its last maze.
    pub(super) fn check_end(&self, text: &str, blocks: &[Block]) -> Result<(), Error> {
        let Some(Block { rows, above, below, .. }) = blocks.last() else { return Ok(()) };
        let is_numbers = |(_, kind): &&(Row, Kind)| *kind == Kind::Numbers;
        let (last, rest) = match below {
            [(row, Kind::Numbers)]
                if self.ink.count(row.cells) == row.span().len()
                    && !above.iter().any(|line| is_numbers(&line)) =>
            {
                (*row, &rows[..])
            }
            [] if self.ink.has_blank_floor && !text.ends_with(['\n', '\r']) => {
                (rows[rows.len() - 1], &rows[..rows.len() - 1])
            }
            _ => return Ok(()),
        };
        let cols = rest
            .iter()
            .map(|row| row.cells.len())
            .min()
            .filter(|&cols| cols > last.cells.len() && rest.len() > 1);
        cols.map_or(Ok(()), |cols| {
            let cause =
                format!("the file stops after {} of this row's {cols} cells", last.cells.len());
            let whole: Choice = crop(rows).when("if the maze is whole");
            Err(last.line.error_at(&last.line.text[last.line.text.len()..], cause).offer(whole))
        })
    }
}
