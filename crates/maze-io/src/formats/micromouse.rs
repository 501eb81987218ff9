//! The text of the micromouse contest archives: a line drawing with `o---o`, S and G.

use super::lines;
use crate::{Format, drawing, format::Walls};

pub(super) static MICROMOUSE: Format = Format {
    name: "micromouse",
    about: "Micromouse contest text, drawn with o---o",
    extensions: &["txt"],
    walls: Walls::Thin,
    detect: |source| source.text().trim_start().starts_with("o---o"),
    read: Some(lines::read),
    write: Some(|grid, query| Ok(drawing::write(grid, query, b'o'))),
    ..Format::BASE
};
