use maze_core::{Grid, Pos};

use super::{Drafts, Format};
use crate::{Error, ReadOptions, draft::Draft, source::Source};

pub(super) static TEXT: Format = Format {
    name: "text",
    about: "A grid of characters",
    extensions: &["txt"],
    detect: |_| true,
    read: Some(read),
    ..Format::BASE
};

fn read(source: &Source, _: &ReadOptions) -> Result<Drafts, Error> {
    let rows: Vec<&str> = source.text().lines().collect();
    let grid = Grid::from_rows(&rows)?;
    let marked = |mark: u8| {
        let is_marked = |at: &Pos| rows[at.row].as_bytes().get(at.col) == Some(&mark);
        grid.positions().filter(is_marked).collect()
    };
    let (starts, goals) = (marked(b'S'), marked(b'E'));
    Ok(vec![Ok(Draft { starts, goals, ..Draft::new(grid) })])
}
