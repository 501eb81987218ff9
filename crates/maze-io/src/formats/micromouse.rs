//! The text of the micromouse contest archives: a line drawing with `o---o`, S and G.

use maze_core::{Grid, Pos};

use super::{Format, Walls};
use crate::{ReadOptions, draft::Draft, drawing, walls::by_convention};

pub(super) static MICROMOUSE: Format = Format {
    name: "micromouse",
    about: "Micromouse contest text, drawn with o---o",
    extensions: &["txt"],
    walls: Walls::Thin,
    detect: |source| source.text().trim_start().starts_with("o---o"),
    read: Some(|source, options| drawing::read(source.text(), options)),
    write: Some(|grid, query| Ok(drawing::write(grid, query, b'o'))),
    ..Format::BASE
};

/// A draft that runs from the bottom left cell to the one, two or four cells in the centre.
pub(super) fn to_the_centre(grid: Grid, options: &ReadOptions) -> Draft {
    let middle = |cells: usize| (cells - 1) / 2..=cells / 2;
    let row = |row| middle(grid.cols()).map(move |col| Pos::new(row, col));
    let centre: Vec<Pos> = middle(grid.rows()).flat_map(row).collect();
    let goal = match centre.len() {
        4 => "the centre four cells, as in micromouse",
        _ => "the centre, as in micromouse",
    };
    let start = (Pos::new(grid.rows() - 1, 0), "the bottom left cell, as in micromouse");
    by_convention(grid, start, (centre, goal), options)
}
