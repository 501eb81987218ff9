//! Lists that give each cell a line: its place, and a 0 or 1 for each side.

use maze_core::{
    BitGrid, Grid, Pos,
    memory::{self, Grow},
};

use super::masks::Masks;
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
        line.text.bytes().any(|byte| byte.is_ascii_digit())
            && !line.text.trim_start().starts_with('#')
    }

    /// Reads six `fields` of `line`: two coordinates, which `place` interprets, then a flag for each
    /// of `sides`.
    pub(crate) fn parse(
        line: Line<'a>,
        mut fields: impl Iterator<Item = &'a str>,
        sides: [u8; 4],
        place: impl Fn(usize, usize) -> Option<Pos>,
    ) -> Result<Self, Error> {
        let misshapen =
            || line.error("expected two coordinates, then a 0 or 1 for each of four sides");
        let mut field = || fields.next().ok_or_else(misshapen);
        let [a, b, flags @ ..] = [field()?, field()?, field()?, field()?, field()?, field()?];
        if fields.next().is_some() {
            return Err(misshapen());
        }
        let at = place(line.whole_number(a)?, line.whole_number(b)?);
        let at = at.ok_or_else(|| line.error_at(a, "this format counts cells from 1"))?;
        let mut mask = 0;
        for (flag, side) in flags.into_iter().zip(sides) {
            mask |= match flag.as_bytes() {
                [digit @ b'0'..=b'1'] => side * (digit - b'0'),
                _ => match line.whole_number(flag) {
                    Ok(bit @ 0..=1) => side * bit as u8,
                    _ => return Err(line.error_at(flag, "expected 0 or 1")),
                },
            };
        }
        Ok(Self { line, at, mask })
    }
}

/// The fields of `text`, without the separators, quotes and brackets round them.
pub(crate) fn numbers(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"' | '\'' | '(' | ')'))
        .filter(|field| !field.is_empty())
}

/// The closed maze that has each of `entries` once. Row 0 is the bottom one if `is_upward`.
pub(crate) fn read_list<'a>(
    entries: impl Iterator<Item = Result<Entry<'a>, Error>> + Clone,
    is_upward: bool,
) -> Result<Grid, Error> {
    const UNLISTED: u8 = 0xff;
    let (mut listed, mut last, mut corner) = (Vec::new(), None, Pos::new(0, 0));
    for entry in entries.clone() {
        let Entry { line, at, mask } = entry?;
        (last, corner) = (Some(line), Pos::new(corner.row.max(at.row), corner.col.max(at.col)));
        // The size is checked before these are used.
        listed.push_or_bail((at.row as u32, at.col as u32, mask & 0xf));
    }
    let last = last.ok_or_else(|| Error::new("it lists no cells"))?;
    let (rows, cols) = (corner.row.saturating_add(1), corner.col.saturating_add(1));
    BitGrid::check_size(rows, cols)?;
    if listed.len() < rows * cols {
        let listed = format!("only {} of the {rows} x {cols} cells are listed", listed.len());
        return Err(last.error(format!("{listed}, so the maze is cut short or damaged")));
    }
    let turned = |at: Pos| Pos::new(if is_upward { rows - 1 - at.row } else { at.row }, at.col);
    // Only an error needs to know where a cell is listed.
    let line_of = |at: Pos, nth: usize| {
        let found = entries.clone().flatten().filter(|entry| turned(entry.at) == at).nth(nth);
        found.map_or(last, |entry| entry.line)
    };
    let mut cells = memory::filled(UNLISTED, rows * cols);
    for (row, col, mask) in listed {
        let at = turned(Pos::new(row as usize, col as usize));
        if std::mem::replace(&mut cells[at.row * cols + at.col], mask) != UNLISTED {
            let first = line_of(at, 0).number;
            return Err(line_of(at, 1).error(format!("this cell is also on line {first}")));
        }
    }
    Masks { cols, cells }.closed_grid(|at, fault| line_of(at, 0).error(fault))
}
