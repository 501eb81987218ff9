//! The CSV that the pyamaze package saves: `"(row, col)",E,W,N,S` from 1, where 1 is a way out.

use std::io::Write;

use maze_core::{Grid, Pos, Query};

use super::{Drafts, Format, Walls};
use crate::{
    Error, ReadOptions,
    queries::Line,
    source::Source,
    walls::{
        EAST, Entry, NORTH, SOUTH, WEST, after_titles, by_convention, mask, numbers, read_list,
        refuse_symbols,
    },
};

pub(super) static PYAMAZE: Format = Format {
    name: "pyamaze",
    about: "The CSV of the pyamaze package, a line for each cell",
    extensions: &["csv"],
    walls: Walls::Thin,
    detect: |source| after_titles(source.text(), |line| header(line).is_some()).is_some(),
    read: Some(read),
    write: Some(write),
    ..Format::BASE
};

const SIDES: [(&str, u8); 4] = [("E", EAST), ("W", WEST), ("N", NORTH), ("S", SOUTH)];

/// The sides in the order that a header line names them.
fn header(text: &str) -> Option<[u8; 4]> {
    let mut names = numbers(text.get(..text.len().min(80))?);
    names.next().filter(|name| name.eq_ignore_ascii_case("cell"))?;
    let side = |name: &str| SIDES.iter().find(|it| it.0.eq_ignore_ascii_case(name)).map(|it| it.1);
    let sides: [u8; 4] = names.map(side).collect::<Option<Vec<u8>>>()?.try_into().ok()?;
    SIDES.iter().all(|(_, side)| sides.contains(side)).then_some(sides)
}

fn read(source: &Source, options: &ReadOptions) -> Result<Drafts, Error> {
    refuse_symbols(options)?;
    let no_header = || Error::new("it lacks pyamaze's header, cell,E,W,N,S");
    let mut lines = after_titles(source.text(), |it| header(it).is_some()).ok_or_else(no_header)?;
    let first = lines.next().ok_or_else(no_header)?;
    let sides = header(first.text).ok_or_else(no_header)?;
    let parse = |line| {
        let Line { text, .. } = line;
        // pandas puts its index before the cell.
        let fields = numbers(&text[text.find('(').unwrap_or(0)..]);
        let place =
            |row: usize, col: usize| Some(Pos::new(row.checked_sub(1)?, col.checked_sub(1)?));
        Entry::parse(line, fields, sides, place).map(|exits| Entry { mask: !exits.mask, ..exits })
    };
    let is_filled = |line: &Line| numbers(line.text).next().is_some_and(|it| !it.starts_with('#'));
    let grid = read_list(lines.filter(is_filled).map(parse).collect::<Result<_, _>>()?, false)?;
    let start =
        (Pos::new(grid.rows() - 1, grid.cols() - 1), "the bottom right cell, as in pyamaze");
    let goals = (vec![Pos::new(0, 0)], "the top left cell, as in pyamaze");
    Ok(vec![Ok(by_convention(grid, start, goals, options))])
}

fn write(grid: &Grid, _: Option<&Query>) -> Result<Vec<u8>, Error> {
    let mut bytes = b"  cell  ,E,W,N,S\n".to_vec();
    for col in 0..grid.cols() {
        for row in 0..grid.rows() {
            let walls = mask(grid, Pos::new(row, col));
            let [e, w, n, s] = SIDES.map(|(_, side)| u8::from(walls & side == 0));
            writeln!(bytes, "\"({}, {})\",{e},{w},{n},{s}", row + 1, col + 1)?;
        }
    }
    Ok(bytes)
}
