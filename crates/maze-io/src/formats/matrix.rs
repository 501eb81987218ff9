use maze_core::Grid;

use super::{Drafts, Format};
use crate::{Error, ReadOptions, draft::Draft, source::Source};

pub(super) static MATRIX: Format = Format {
    name: "matrix",
    about: "A grid of numbers",
    detect: |source| source.bytes.iter().all(|byte| b"01 \r\n".contains(byte)),
    read: Some(read),
    ..Format::BASE
};

fn read(source: &Source, _: &ReadOptions) -> Result<Drafts, Error> {
    let text = source.text().replace(' ', "").replace('1', "#");
    let rows: Vec<&str> = text.lines().collect();
    Ok(vec![Ok(Draft::new(Grid::from_rows(&rows)?))])
}
