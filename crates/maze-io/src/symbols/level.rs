//! One of the grids that stairs join.

use maze_core::{BitGrid, Grid, Pos};

use super::{notes::Notes, sheet::Sheet};
use crate::{Error, draft::Draft};

/// A grid whose symbols have no meaning yet.
pub(super) struct Level(pub(super) Sheet, pub(super) Notes);

/// The draft that keeps `sheet` until all levels are found.
pub(super) fn defer(sheet: Sheet, notes: &Notes) -> Result<Draft, Error> {
    let level = Some(Box::new(Level(sheet, notes.clone())) as _);
    Ok(Draft { level, ..Draft::new(Grid::new(BitGrid::new(1, 1)?)) })
}

/// `tall` as levels of so many `rows`.
pub(super) fn split(tall: Grid, rows: usize) -> Result<Grid, Error> {
    let level = |top: usize| {
        let own = |at: Pos| Pos::new(top + at.row, at.col);
        let level = Grid::from_fn(rows, tall.cols(), |at| tall.is_open(own(at)))?;
        Ok(if tall.is_weighted() { level.with_weights(|at| tall.weight(own(at))) } else { level })
    };
    if rows == tall.rows() {
        return Ok(tall);
    }
    let levels: Result<Vec<_>, Error> = (0..tall.rows()).step_by(rows).map(level).collect();
    Ok(Grid::stacked(&levels?)?)
}
