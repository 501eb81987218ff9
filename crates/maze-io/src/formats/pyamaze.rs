//! The CSV that the pyamaze package saves: `"(row, col)",E,W,N,S` from 1, where 1 is a way out.

use std::io::Write;

use maze_core::{Grid, Pos, Query};

use crate::{
    Error, Format, ReadOptions,
    draft::{Draft, Drafts},
    format::Walls,
    queries::Line,
    source::Source,
    walls::{
        EAST, Entry, NORTH, SOUTH, WEST, after_titles, assume_ends, mask, numbers, read_list,
        refuse_coords, refuse_symbols,
    },
};

pub(super) static PYAMAZE: Format = Format {
    name: "pyamaze",
    about: "The CSV of the pyamaze package, a line for each cell",
    extensions: &["csv"],
    walls: Walls::Thin,
    detect: |source| after_titles(source.text(), is_header).is_some(),
    read: Some(read),
    write: Some(write),
    ..Format::BASE
};

const SIDES: [(&str, u8); 4] = [("E", EAST), ("W", WEST), ("N", NORTH), ("S", SOUTH)];

/// Whether `text` names the cell and the sides, or all but one of them.
fn is_header(text: &str) -> bool {
    let head = &text.as_bytes()[..text.len().min(200)];
    let has = |name: &str| numbers(text).take(20).any(|field| field.eq_ignore_ascii_case(name));
    memchr::memchr2(b'c', b'C', head).is_some()
        && has("cell")
        && SIDES.iter().filter(|(name, _)| has(name)).count() >= 3
}

fn read(source: &Source, options: &ReadOptions) -> Result<Drafts, Error> {
    refuse_symbols(options)?;
    refuse_coords(options)?;
    let no_header = || Error::new("it lacks pyamaze's header, cell,E,W,N,S");
    let mut lines = after_titles(source.text(), is_header).ok_or_else(no_header)?;
    let header = lines.next().ok_or_else(no_header)?;
    let separator = header.separator();
    let column = |name: &str| {
        let found = header.fields(separator).position(|field| field.eq_ignore_ascii_case(name));
        found.ok_or_else(|| {
            header.error(format!("pyamaze's header has a column {name}, but not here"))
        })
    };
    let cell = column("cell")?;
    let sides: Vec<usize> = SIDES.iter().map(|(name, _)| column(name)).collect::<Result<_, _>>()?;
    let parse = |line| {
        let fields: Vec<&str> = Line::fields(line, separator).collect();
        let at = fields.get(cell).into_iter().flat_map(|cell| numbers(cell));
        let exits = sides.iter().filter_map(|&side| fields.get(side).copied());
        let place =
            |row: usize, col: usize| Some(Pos::new(row.checked_sub(1)?, col.checked_sub(1)?));
        let exits = Entry::parse(line, at.chain(exits), SIDES.map(|(_, side)| side), place)?;
        Ok(Entry { mask: !exits.mask, ..exits })
    };
    let grid = read_list(lines.filter(Entry::is_on).map(parse), false)?;
    let start =
        (Pos::new(grid.rows() - 1, grid.cols() - 1), "the bottom right cell, as in pyamaze");
    let goals = (vec![Pos::new(0, 0)], "the top left cell, as in pyamaze");
    let mut draft = Draft::new(grid);
    assume_ends(&mut draft, start, goals, options);
    Ok(vec![Ok(draft)])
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
