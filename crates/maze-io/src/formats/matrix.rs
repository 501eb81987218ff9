//! A grid of numbers, spaced or not.

use crate::{
    Format,
    lettering::Lettering,
    symbols::{split, text},
};

pub(super) static MATRIX: Format = Format {
    name: "matrix",
    about: "A grid of numbers, like 1 for a wall and 0 for an open cell",
    detect: |source| split::is_numeric(source.text()),
    read: Some(|source, options| text::read(source.text(), options)),
    write: Some(|grid, query| Ok(Lettering::new(grid, query).table(" "))),
    ..Format::BASE
};
