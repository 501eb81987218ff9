//! Line drawings: `+--+`, box characters or `|_`. The `.map` files of the mms simulator are these.

use crate::{Format, drawing, format::Walls};

pub(super) static LINES: Format = Format {
    name: "lines",
    about: "Thin walls drawn with +--+, box characters or |_",
    extensions: &["txt"],
    walls: Walls::Thin,
    detect: |source| drawing::detect(source.text()),
    read: Some(|source, options| drawing::read(source.text(), options)),
    write: Some(|grid, query| Ok(drawing::write(grid, query, b'+'))),
    ..Format::BASE
};
