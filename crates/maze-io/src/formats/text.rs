//! A grid of characters, which is what a file is when no other format claims it.

use maze_core::{Grid, Query};

use crate::{Error, Format, lettering::Lettering, symbols::text};

pub(super) static TEXT: Format = Format {
    name: "text",
    about: "A grid of characters, like # for a wall, S for the start and E for the goal",
    extensions: &["txt"],
    detect: |_| true,
    read: Some(|source, options| text::read(source.text(), options)),
    write: Some(write),
    ..Format::BASE
};

fn write(grid: &Grid, query: Option<&Query>) -> Result<Vec<u8>, Error> {
    Ok(Lettering::new(grid, query).text())
}
