//! The grids of one file as the levels of one maze. They are read as one sheet, since a level alone
//! may lack the walls or the marks that show what its symbols mean.

use maze_core::{BitGrid, Grid, Pos, memory::Grow};

use super::{
    legend,
    notes::Notes,
    sheet::{Id, LABEL, Sheet},
};
use crate::{
    Error, ReadOptions,
    draft::{Draft, Drafts},
};

/// A grid whose symbols have no meaning yet.
pub(crate) struct Level(Sheet, Notes);

/// The draft that keeps `sheet` for [`join`].
pub(super) fn defer(sheet: Sheet, notes: &Notes) -> Result<Draft, Error> {
    let level = Some(Box::new(Level(sheet, notes.clone())));
    Ok(Draft { level, ..Draft::new(Grid::new(BitGrid::new(1, 1)?)) })
}

/// One maze of all `drafts`, if `options` give stairs.
pub(crate) fn join(drafts: Drafts, options: &ReadOptions) -> Drafts {
    if options.stairs.is_empty() { drafts } else { vec![joined(drafts, options)] }
}

fn joined(drafts: Drafts, options: &ReadOptions) -> Result<Draft, Error> {
    let mut levels = Vec::new();
    for draft in drafts {
        match draft? {
            Draft { level: Some(level), .. } => levels.push(*level),
            // It has no symbols, for which it will be refused.
            other => return Ok(other),
        }
    }
    if levels.len() < 2 {
        return Err(Error::usage("`stairs` joins the grids of a file, and this is only one"));
    }
    let Level(mut all, mut notes) = levels.remove(0);
    let (rows, cols) = (all.rows, all.cols);
    for (number, Level(sheet, _)) in (1..).zip(levels) {
        if (sheet.rows, sheet.cols) != (rows, cols) {
            let size = format!("{} x {}", sheet.rows, sheet.cols);
            return Err(Error::new(format!(
                "level {number} is {size}, but level 0 is {rows} x {cols}"
            )));
        }
        let mut ids: [Id; 256] = std::array::from_fn(|id| id as Id);
        for id in (128..LABEL).take(sheet.names.len()) {
            ids[usize::from(id)] = all.names.id(sheet.names.name(id));
        }
        all.cells.extend_or_bail(sheet.cells.iter().map(|&id| ids[usize::from(id)]));
        all.numbers.extend_or_bail(sheet.numbers);
        all.rows += rows;
    }
    notes.share();
    legend::read_levels(all, rows, &notes, options)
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
