//! Binary micromouse mazes: a byte of walls for each cell, up each column from the bottom left.

use maze_core::{Grid, Pos, Query};

use crate::{
    Error, Format, ReadOptions,
    draft::{Draft, Drafts},
    format::Walls,
    source::Source,
    walls::{Masks, NORTH, SOUTH, WEST, aim_for_centre, mask, refuse_coords, refuse_symbols},
};

pub(super) static MAZ: Format = Format {
    name: "maz",
    about: "A binary micromouse maze, 16 or 32 cells square",
    extensions: &["maz"],
    walls: Walls::Thin,
    detect,
    read: Some(read),
    write: Some(write),
    ..Format::BASE
};

const SIDES: [usize; 2] = [16, 32];
/// A mouse keeps its own notes, such as which cells it has seen, in the other bits.
const WALL_BITS: u8 = 0x0f;

fn detect(source: &Source) -> bool {
    let bytes = source.bytes;
    let is_corner = |byte: &u8| byte & (SOUTH | WEST) == SOUTH | WEST;
    let head = &bytes[..bytes.len().min(256)];
    let is_bare = || {
        let walls = head.iter().filter(|&&byte| byte <= WALL_BITS).count();
        walls * 4 > head.len() * 3 && head.iter().any(|byte| (1..=8).contains(byte))
    };
    match bytes.first().filter(|byte| is_corner(byte)) {
        None => false,
        Some(..=WALL_BITS) if is_bare() => true,
        Some(_) if starts_with_a_column(bytes) && !is_text(&head[..16]) => true,
        Some(_) => SIDES.iter().any(|side| side * side == bytes.len()) && grid(bytes).is_ok(),
    }
}

fn is_text(bytes: &[u8]) -> bool {
    bytes.iter().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace())
}

/// Whether the first bytes are cells up a west wall that agree on the walls between them, and are not
/// all alike, as padding is.
fn starts_with_a_column(bytes: &[u8]) -> bool {
    bytes.first_chunk::<16>().is_some_and(|column| {
        let agree = |[below, above]: &[u8; 2]| (below & NORTH == 0) == (above & SOUTH == 0);
        column.iter().all(|byte| byte & WEST != 0)
            && column.array_windows().all(agree)
            && column.iter().any(|byte| byte & NORTH == 0)
    })
}

fn read(source: &Source, options: &ReadOptions) -> Result<Drafts, Error> {
    refuse_symbols(options)?;
    refuse_coords(options)?;
    let mut draft = Draft::new(grid(source.bytes)?);
    aim_for_centre(&mut draft, options);
    if source.bytes.iter().any(|&byte| byte > WALL_BITS) {
        draft.assumed.push("the upper four bits of each byte are not walls".into());
    }
    Ok(vec![Ok(draft)])
}

fn grid(bytes: &[u8]) -> Result<Grid, Error> {
    let side = SIDES.into_iter().find(|side| side * side == bytes.len()).ok_or_else(|| {
        Error::new(format!("a binary maze has 256 or 1024 bytes, but this has {}", bytes.len()))
    })?;
    let offset = |at: Pos| at.col * side + (side - 1 - at.row);
    let cells = (0..bytes.len()).map(|i| bytes[offset(Pos::new(i / side, i % side))]).collect();
    let locate = |at: Pos, fault: String| Error::new(format!("byte {}: {fault}", offset(at)));
    Masks { cols: side, cells }.closed_grid(locate)
}

fn write(grid: &Grid, _: Option<&Query>) -> Result<Vec<u8>, Error> {
    let (rows, cols) = (grid.rows(), grid.cols());
    if rows != cols || !SIDES.contains(&rows) {
        return Err(Error::usage(format!(
            "maz holds 16 x 16 or 32 x 32 cells, not {rows} x {cols}"
        )));
    }
    let column = |col| (0..rows).rev().map(move |row| mask(grid, Pos::new(row, col)));
    Ok((0..cols).flat_map(column).collect())
}
