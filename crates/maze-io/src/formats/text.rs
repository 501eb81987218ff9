//! A grid of characters, which is what a file is when no other format claims it.

use maze_core::{Grid, Query};

use crate::{
    Error, Format, ReadOptions,
    draft::Drafts,
    lettering::Lettering,
    source::Source,
    symbols::text::{self, Split},
};

pub(super) static TEXT: Format = Format {
    name: "text",
    about: "A grid of characters, like # for a wall, S for the start and E for the goal",
    extensions: &["txt"],
    detect: |_| true,
    read: Some(read),
    write: Some(write),
    ..Format::BASE
};

fn read(source: &Source, options: &ReadOptions) -> Result<Drafts, Error> {
    let split = match source.split() {
        Split::Fields(_) => Split::Characters,
        split => split,
    };
    text::read(source.text(), split, options)
}

fn write(grid: &Grid, query: Option<&Query>) -> Result<Vec<u8>, Error> {
    Ok(Lettering::new(grid, query).text())
}
