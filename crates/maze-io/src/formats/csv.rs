//! A table from a spreadsheet or a script.

use super::{Drafts, Format};
use crate::{
    Error, ReadOptions,
    source::Source,
    symbols::{
        text::{self, Split},
        write::Drawing,
    },
};

pub(super) static CSV: Format = Format {
    name: "csv",
    about: "A table with commas, semicolons or tabs between its cells",
    extensions: &["csv"],
    detect: |source| matches!(source.split(), Split::Fields(_)),
    read: Some(read),
    write: Some(|grid, query| Ok(Drawing::new(grid, query).table(","))),
    ..Format::BASE
};

fn read(source: &Source, options: &ReadOptions) -> Result<Drafts, Error> {
    let split = match source.split() {
        split @ Split::Fields(_) => split,
        _ if source.text().contains(',') => Split::Fields(b','),
        split => split,
    };
    text::read(source.text(), split, options)
}
