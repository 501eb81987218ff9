//! Every line of a file as cells, before any is judged to be a row of a maze.

use std::{io::Cursor, mem, ops::Range};

use maze_core::{
    BitGrid,
    memory::{self, Grow},
};
use unicode_segmentation::UnicodeSegmentation;

use super::{
    sheet::{BLANK, Id, NUMBER, Names, Sheet, id_of_number},
    split::{Split, spaced},
    vocabulary,
};
use crate::{Error, ReadOptions, limits, markdown::is_table_rule, queries::Line};

/// Short lines may be padded with this many cells in all, so that a small file stays cheap.
const MOST_PADDING: usize = 1 << 26;

/// Passing over a line of fewer cells would not repay the CSV reader's seek to the next.
const LONG_LINE: usize = 32;

/// Rows of cells, of any lengths.
pub(super) struct Table<'a> {
    pub(super) names: Names,
    cells: Vec<Id>,
    numbers: Vec<f64>,
    /// Each line, and where its cells and its numbers end. A line of ASCII characters is its own
    /// cells, and has none here.
    ends: Vec<(Line<'a>, Option<[usize; 2]>)>,
}

/// One line of a [`Table`].
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) line: Line<'a>,
    pub(super) cells: &'a [Id],
    numbers: &'a [f64],
}

impl<'a> Table<'a> {
    pub(super) fn new(options: &ReadOptions) -> Self {
        let names = Names::flagged(options);
        Self { names, cells: Vec::new(), numbers: Vec::new(), ends: Vec::with_capacity(64) }
    }

    /// The lines of `text`, divided as `split` says.
    pub(super) fn of(text: &'a str, split: Split, options: &ReadOptions) -> Result<Self, Error> {
        let mut table = Self::new(options);
        if let Split::Fields(separator) = split {
            return table.push_records(text, separator).map(|()| table);
        }
        for line in Line::all(text) {
            limits::LINES.check(line.number)?;
            match split {
                Split::Spaces if table.push_singles(line.text, b' ') => {}
                Split::Spaces => spaced(line.text).for_each(|field| table.push(field)),
                _ if line.text.is_ascii() => {
                    table.ends.push_or_bail((line, None));
                    continue;
                }
                _ => line.text.graphemes(true).for_each(|symbol| table.push(symbol)),
            }
            table.end_row(line);
        }
        Ok(table)
    }

    fn push_records(&mut self, text: &'a str, separator: u8) -> Result<(), Error> {
        let mut dialect = csv::ReaderBuilder::new();
        dialect.has_headers(false).flexible(true).delimiter(separator);
        let (mut reader, mut record) =
            (dialect.from_reader(Cursor::new(text)), csv::StringRecord::new());
        let mut is_behind = false;
        let offset = |line: &Line| line.text.as_ptr().addr() - text.as_ptr().addr();
        for line in Line::all(text) {
            limits::LINES.check(line.number)?;
            // The reader passes over empty lines, and a quoted field may span several.
            if !line.text.is_empty() && offset(&line) as u64 >= reader.position().byte() {
                if self.push_singles(line.text, separator) {
                    is_behind = true;
                    self.end_row(line);
                    continue;
                }
                let failed = |error: csv::Error| line.error(error.to_string());
                if mem::take(&mut is_behind) {
                    reader
                        .seek(csv::Position::new().set_byte(offset(&line) as u64).clone())
                        .map_err(failed)?;
                }
                reader.read_record(&mut record).map_err(failed)?;
                let whole = &text[offset(&line)..reader.position().byte() as usize];
                if whole.trim_end().len() > line.text.len() && whole.matches('"').count() % 2 == 1 {
                    return Err(line.error("a quote on this line is never closed"));
                }
                if separator == b'|' && is_table_rule(line.text) {
                    // Markdown needs a header, which a table without one leaves blank.
                    if self.ends.len() == 1 && self.cells.trim_ascii().is_empty() {
                        self.ends.clear();
                        self.cells.clear();
                    }
                    continue;
                }
                let bars = usize::from(separator == b'|' && line.text.starts_with('|'));
                let fields = record.iter().take(record.len() - bars).skip(bars);
                // A field that follows a blank keeps its quotes.
                fields.for_each(|field| {
                    self.push(if field.len() > 1 { field.trim().trim_matches('"') } else { field })
                });
            }
            self.end_row(line);
        }
        Ok(())
    }

    /// Adds the cells of `line` if it is long, and each is one letter or digit before one `separator`.
    fn push_singles(&mut self, line: &str, separator: u8) -> bool {
        let (pairs, last) = line.as_bytes().as_chunks();
        let is_plain = |all: bool, &[cell, gap]: &[u8; 2]| {
            all & cell.is_ascii_alphanumeric() & (gap == separator)
        };
        let are_singles = pairs.len() >= LONG_LINE
            && matches!(last, [cell] if cell.is_ascii_alphanumeric())
            && pairs.iter().fold(true, is_plain);
        if are_singles {
            self.cells.extend_or_bail(pairs.iter().map(|pair| pair[0]).chain(last.iter().copied()));
        }
        are_singles
    }

    /// Adds a cell to the row that is being made.
    #[inline]
    pub(super) fn push(&mut self, cell: &str) {
        let id = match cell.as_bytes() {
            [] => BLANK,
            &[byte] => byte,
            _ => match vocabulary::number(cell) {
                Some(value) => {
                    self.numbers.extend_or_bail((id_of_number(value) == NUMBER).then_some(value));
                    id_of_number(value)
                }
                None => self.names.id(cell),
            },
        };
        self.cells.push_or_bail(id);
    }

    pub(super) fn end_row(&mut self, line: Line<'a>) {
        self.ends.push_or_bail((line, Some([self.cells.len(), self.numbers.len()])));
    }

    pub(super) fn rows(&self) -> Vec<Row<'_>> {
        let mut last = [0, 0];
        let rows = self.ends.iter().map(|&(line, ends)| match ends {
            None => Row { line, cells: line.text.as_bytes(), numbers: &[] },
            Some(ends) => {
                let [cells, numbers] = [0, 1].map(|which| last[which]..ends[which]);
                last = ends;
                Row { line, cells: &self.cells[cells], numbers: &self.numbers[numbers] }
            }
        });
        memory::collected(rows)
    }

    /// The first `cols` cells of `rows`, with blanks after a short one.
    pub(super) fn sheet(&self, rows: &[Row], cols: usize) -> Result<Sheet, Error> {
        BitGrid::check_size(rows.len(), cols)?;
        if rows.iter().map(|row| cols.saturating_sub(row.cells.len())).sum::<usize>() > MOST_PADDING
        {
            let size = format!("{} x {cols} cells", rows.len());
            return Err(Error::limit(format!("the lines are too ragged to be a maze of {size}")));
        }
        let (mut cells, mut numbers) = (memory::with_capacity(rows.len() * cols), Vec::new());
        for (index, row) in rows.iter().map(|row| row.part(0..cols)).enumerate() {
            cells.extend_from_slice(row.cells);
            cells.resize((index + 1) * cols, BLANK);
            numbers.extend_or_bail(row.numbers.iter().copied());
        }
        let names = self.names.clone();
        Ok(Sheet { rows: rows.len(), cols, cells, numbers, names, assumed: Vec::new() })
    }
}

impl Row<'_> {
    /// The cells that it has of `cols`.
    pub(super) fn part(self, cols: Range<usize>) -> Self {
        let [first, end] =
            [cols.start.min(cols.end), cols.end].map(|col| col.min(self.cells.len()));
        let before = |col: usize| match self.numbers {
            [] => 0,
            _ => memchr::memchr_iter(NUMBER, &self.cells[..col]).count(),
        };
        let numbers = &self.numbers[before(first)..before(end)];
        Self { cells: &self.cells[first..end], numbers, ..self }
    }

    /// From its first cell that is not blank to its last.
    pub(super) fn span(self) -> Range<usize> {
        let end = self.cells.trim_ascii_end().len();
        end - self.cells.trim_ascii().len()..end
    }

    /// The number in each cell that holds one, or the place of its letter in the alphabet.
    pub(super) fn values(self) -> impl Iterator<Item = Option<f64>> {
        let mut numbers = self.numbers.iter().copied();
        self.cells.iter().map(move |&id| match id {
            NUMBER => numbers.next(),
            b'0'..=b'9' => Some(f64::from(id - b'0')),
            b'A'..=b'Z' => Some(f64::from(id - b'A')),
            _ => None,
        })
    }
}
