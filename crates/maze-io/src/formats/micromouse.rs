//! The text of the micromouse contest archives: a line drawing with `o---o`, S and G.

use maze_core::Grid;

use crate::{
    Format, ReadOptions, draft::Draft, drawing, endpoints::contest_ends, format::Walls,
    walls::by_convention,
};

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
    let ends = contest_ends(&grid);
    by_convention(grid, ends.start, ends.goals, options)
}
