//! A table from a spreadsheet or a script.

use crate::{
    Format,
    lettering::Lettering,
    symbols::{split::Split, text},
};

pub(super) static CSV: Format = Format {
    name: "csv",
    about: "A table with commas, semicolons or tabs between its cells",
    extensions: &["csv"],
    detect: |source| Split::of_table(source.text()).is_some(),
    read: Some(|source, options| text::read_table(source.text(), options)),
    write: Some(|grid, query| Ok(Lettering::new(grid, query).table(","))),
    ..Format::BASE
};
