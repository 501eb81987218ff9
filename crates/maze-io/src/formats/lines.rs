//! Line drawings: `+--+`, box characters or `|_`. The `.map` files of the mms simulator are these.

use crate::{
    Error, Format, ReadOptions, draft::Drafts, drawing, format::Walls, source::Source,
    walls::refuse_coords,
};

pub(super) static LINES: Format = Format {
    name: "lines",
    about: "Thin walls drawn with +--+, box characters or |_",
    extensions: &["txt"],
    walls: Walls::Thin,
    detect: |source| drawing::detect(source.text()),
    read: Some(read),
    write: Some(|grid, query| Ok(drawing::write(grid, query, b'+'))),
    ..Format::BASE
};

pub(super) fn read(source: &Source, options: &ReadOptions) -> Result<Drafts, Error> {
    refuse_coords(options)?;
    drawing::read(source.text(), options)
}

/// Whether `format` takes `source`, if it is one of the drawings and a crop or a tile has a say.
pub(crate) fn claims(format: &Format, source: &Source, options: &ReadOptions) -> Option<bool> {
    let is_reframed = options.crop.is_some() || options.tile.is_some();
    match format.name {
        "lines" if is_reframed => Some(drawing::is_meant(source.text(), options)),
        "micromouse" if is_reframed && !drawing::is_meant(source.text(), options) => Some(false),
        _ => None,
    }
}
