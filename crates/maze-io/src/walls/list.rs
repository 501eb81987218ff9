//! Lists that give each cell a line: its place, and a 0 or 1 for each side.

use maze_core::{BitGrid, Grid, Pos};

use super::Masks;
use crate::{Error, queries::Line};

/// One line of a list.
pub(crate) struct Entry<'a> {
    pub(crate) line: Line<'a>,
    /// From 0, with rows counted whichever way the format does.
    pub(crate) at: Pos,
    pub(crate) mask: u8,
}

impl<'a> Entry<'a> {
    /// Whether `line` is meant as an entry, as opposed to a comment or an empty row.
    pub(crate) fn is_on(line: &Line) -> bool {
        line.text.contains(|c: char| c.is_ascii_digit()) && !line.text.trim_start().starts_with('#')
    }

    /// Reads six `fields` of `line`: two coordinates, which `place` interprets, then a flag for each
    /// of `sides`.
    pub(crate) fn parse(
        line: Line<'a>,
        fields: impl Iterator<Item = &'a str>,
        sides: [u8; 4],
        place: fn(usize, usize) -> Option<Pos>,
    ) -> Result<Self, Error> {
        let fields: Vec<&str> = fields.take(7).collect();
        let [a, b, ref flags @ ..] = <[&str; 6]>::try_from(fields).map_err(|_| {
            line.error("expected two coordinates, then a 0 or 1 for each of four sides")
        })?;
        let at = place(line.whole_number(a)?, line.whole_number(b)?);
        let at = at.ok_or_else(|| line.error_at(a, "this format counts cells from 1"))?;
        let bit = |(flag, side): (&&str, u8)| match line.whole_number(flag) {
            Ok(0) => Ok(0),
            Ok(1) => Ok(side),
            _ => Err(line.error_at(flag, "expected 0 or 1")),
        };
        Ok(Self { line, at, mask: flags.iter().zip(sides).map(bit).sum::<Result<u8, Error>>()? })
    }
}

/// The fields of `text`, without the separators, quotes and brackets round them.
pub(crate) fn numbers(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"' | '\'' | '(' | ')'))
        .filter(|field| !field.is_empty())
}

/// The closed maze that has each of `entries` once. Row 0 is the bottom one if `is_upward`.
pub(crate) fn read_list<'a>(
    entries: impl Iterator<Item = Result<Entry<'a>, Error>>,
    is_upward: bool,
) -> Result<Grid, Error> {
    let mut entries: Vec<Entry> = entries.collect::<Result<_, _>>()?;
    let last = entries.last().ok_or_else(|| Error::new("it lists no cells"))?.line;
    let count =
        |along: fn(&Entry) -> usize| entries.iter().map(along).max().unwrap_or(0).saturating_add(1);
    let (rows, cols) = (count(|entry| entry.at.row), count(|entry| entry.at.col));
    BitGrid::check_size(rows, cols)?;
    if is_upward {
        entries.iter_mut().for_each(|entry| entry.at.row = rows - 1 - entry.at.row);
    }
    entries.sort_by_key(|entry| entry.at);
    if let Some([first, again]) = entries.array_windows().find(|[a, b]| a.at == b.at) {
        return Err(again.line.error(format!("this cell is also on line {}", first.line.number)));
    }
    if entries.len() < rows * cols {
        let listed = format!("only {} of the {rows} x {cols} cells are listed", entries.len());
        return Err(last.error(format!("{listed}, so the maze is cut short or damaged")));
    }
    let masks = Masks { cols, cells: entries.iter().map(|entry| entry.mask).collect() };
    masks.closed_grid(|at, fault| entries[at.row * cols + at.col].line.error(fault))
}
