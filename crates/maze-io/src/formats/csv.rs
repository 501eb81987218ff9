//! A table from a spreadsheet or a script.

use crate::{
    Error, Format, ReadOptions,
    draft::Drafts,
    lettering::Lettering,
    source::Source,
    symbols::text::{self, Split, renamed},
};

pub(super) static CSV: Format = Format {
    name: "csv",
    about: "A table with commas, semicolons or tabs between its cells",
    extensions: &["csv"],
    detect: |source| matches!(source.split(), Split::Fields(_)),
    read: Some(read),
    write: Some(|grid, query| Ok(Lettering::new(grid, query).table(","))),
    ..Format::BASE
};

fn read(source: &Source, options: &ReadOptions) -> Result<Drafts, Error> {
    let split = match source.split() {
        split @ Split::Fields(_) => split,
        _ if source.text().contains(',') => Split::Fields(b','),
        split => split,
    };
    // As costs, 1, 1.1 and 1.2 are three numbers.
    let separator = renamed::separator(source.text()).filter(|_| !options.weights);
    let Some(table) = separator.and_then(|it| renamed::restored(source.text(), it)) else {
        return text::read(source.text(), split, options);
    };
    let mut drafts = text::read(&table, split, options)?;
    if let Some(Ok(first)) = drafts.first_mut() {
        first.assumed.push("the header is the top row, with its cells renamed by pandas".into());
    }
    Ok(drafts)
}
