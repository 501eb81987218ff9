//! The grids of one file as the levels of one maze. They are read as one sheet, since a level alone
//! may lack the walls or the marks that show what its symbols mean.

use maze_core::memory::Grow;

use super::{
    legend,
    level::Level,
    sheet::{Id, LABEL},
};
use crate::{
    Error, ReadOptions,
    draft::{Draft, Drafts},
};

/// One maze of all `drafts`, if `options` give stairs.
pub(crate) fn join(drafts: Drafts, options: &ReadOptions) -> Drafts {
    if options.stairs.is_empty() { drafts } else { vec![joined(drafts, options)] }
}

fn joined(drafts: Drafts, options: &ReadOptions) -> Result<Draft, Error> {
    let mut levels = Vec::new();
    for draft in drafts {
        let mut draft = draft?;
        match draft.level.take().map(|level| level.downcast::<Level>()) {
            Some(Ok(level)) => levels.push(*level),
            // It has no symbols, for which it will be refused.
            _ => return Ok(draft),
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
