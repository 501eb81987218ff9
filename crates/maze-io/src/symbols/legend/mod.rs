//! What the symbols of a sheet mean. Each rule gives roles only to symbols that have none yet, so
//! the order of the rules is their rank.

mod marks;
mod polarity;
mod symbols;
mod terrain;

use maze_core::Grid;

use self::symbols::Legend;
use super::{
    notes::Notes,
    sheet::{NUMBER, Sheet},
    vocabulary::Role,
    weights,
};
use crate::{Error, ReadOptions, draft::Draft, limits};

/// The maze that `sheet` shows.
pub(super) fn read(mut sheet: Sheet, notes: &Notes, options: &ReadOptions) -> Result<Draft, Error> {
    if options.crop.is_none() {
        notes.check_size(sheet.rows, sheet.cols)?;
    }
    if !options.weights {
        sheet.name_numbers();
    }
    let assumed = std::mem::take(&mut sheet.assumed);
    let mut legend = Legend::new(&sheet, notes, options, assumed)?;
    legend.follow_key();
    legend.follow_alphabets();
    legend.follow_vocabulary()?;
    let guess = if options.weights { None } else { legend.judge_terrain()? };
    legend.judge_singles()?;
    let grid = Grid::new(sheet.all_but(&legend.ids(Role::Wall))?);
    let hint = guess.map(|guess| legend.check_polarity(guess, &grid)).transpose()?;
    let closes_more = legend.judge_rest()?;

    let mut draft = match closes_more {
        _ if options.weights => weigh(&sheet, &legend.ids(Role::Wall), options)?,
        true => Draft::new(Grid::new(sheet.all_but(&legend.ids(Role::Wall))?)),
        false => Draft { hint: hint.flatten(), ..Draft::new(grid) },
    };
    let marks = legend.symbols.iter().filter(|symbol| symbol.role.is_some_and(Role::is_end));
    limits::MARKS.check(marks.clone().map(|symbol| symbol.count).sum())?;
    for symbol in marks {
        let ends = if symbol.is(Role::Start) { &mut draft.starts } else { &mut draft.goals };
        ends.extend(sheet.find(symbol.id).take(symbol.count));
    }
    draft.follows_symbols = true;
    draft.doubt = legend.doubt;
    draft.assumed.splice(..0, legend.assumed);
    notes.apply(&mut draft, options)?;
    Ok(draft)
}

/// The maze whose costs are the numbers of `sheet`.
fn weigh(sheet: &Sheet, walls: &[u8], options: &ReadOptions) -> Result<Draft, Error> {
    let mut numbers = sheet.numbers.iter();
    let costs = Vec::from_iter(sheet.cells.iter().map(|id| match id {
        b'0'..=b'9' => f64::from(id - b'0'),
        &NUMBER => numbers.next().copied().unwrap_or(f64::NAN),
        _ if walls.contains(id) => f64::INFINITY,
        _ => f64::NAN,
    }));
    weights::read(sheet.cols, &costs, |cost| Some(cost).filter(|cost| !cost.is_nan()), options)
}
