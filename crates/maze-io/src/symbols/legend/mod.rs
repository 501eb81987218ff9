//! What the symbols of a sheet mean. Each rule gives roles only to symbols that have none yet, so
//! the order of the rules is their rank.

mod marks;
mod polarity;
mod rules;
mod symbols;
mod terrain;

use maze_core::Grid;

use self::symbols::Legend;
use super::{
    level,
    notes::Notes,
    sheet::{NUMBER, Sheet},
    vocabulary::{Role, number},
    weights,
};
use crate::{Error, ReadOptions, draft::Draft, limits};

/// The maze that `sheet` shows.
pub(super) fn read(sheet: Sheet, notes: &Notes, options: &ReadOptions) -> Result<Draft, Error> {
    if options.crop.is_none() {
        notes.check_size(sheet.rows, sheet.cols)?;
    }
    match options.stairs[..] {
        [] => read_levels(sheet, usize::MAX, notes, options),
        _ => level::defer(sheet, notes),
    }
}

/// The maze that `sheet` shows in levels of up to so many `rows`.
pub(super) fn read_levels(
    mut sheet: Sheet,
    rows: usize,
    notes: &Notes,
    options: &ReadOptions,
) -> Result<Draft, Error> {
    if !options.weights {
        sheet.name_numbers(|_| true);
    } else if options.marks_rules() {
        let ruled = Vec::from_iter(options.ruled().filter_map(|(_, name)| number(name)));
        sheet.name_numbers(|value| value.is_nan() || ruled.contains(&value));
    }
    let assumed = std::mem::take(&mut sheet.assumed);
    let mut legend = Legend::new(&sheet, rows.min(sheet.rows), notes, options, assumed)?;
    legend.follow_key();
    if options.marks_rules() {
        legend.follow_rules()?;
    }
    legend.follow_alphabets();
    legend.follow_vocabulary()?;
    let guess = if options.weights { None } else { legend.judge_terrain()? };
    legend.judge_singles()?;
    let grid = Grid::new(sheet.all_but(&legend.ids(Role::Wall))?);
    let hint = guess.map(|guess| legend.check_polarity(guess, &grid)).transpose()?;
    let closes_more = legend.judge_rest()?;

    let mut draft = match closes_more {
        _ if options.weights => weigh(&legend)?,
        true => Draft::new(Grid::new(sheet.all_but(&legend.ids(Role::Wall))?)),
        false => Draft { hint: hint.flatten(), ..Draft::new(grid) },
    };
    let marks = legend.symbols.iter().filter(|symbol| symbol.role.is_some_and(Role::is_end));
    limits::MARKS.check(marks.clone().map(|symbol| symbol.count).sum())?;
    for symbol in marks {
        let ends = if symbol.is(Role::Start) { &mut draft.starts } else { &mut draft.goals };
        ends.extend(sheet.find(symbol.id).take(symbol.count));
    }
    if options.marks_rules() {
        legend.suspect_letters();
        draft.starts.iter_mut().chain(&mut draft.goals).for_each(|at| *at = legend.stacked(*at));
        let grid = level::split(legend.priced(draft.grid), legend.level_rows)?;
        draft.grid = grid.with_rules(legend.marked_rules()?)?;
    }
    (draft.follows_symbols, draft.follows_rules) = (true, true);
    draft.doubt = legend.doubt;
    draft.assumed.splice(..0, legend.assumed);
    notes.apply(&mut draft, options)?;
    Ok(draft)
}

/// The maze whose costs are the numbers of the sheet.
fn weigh(legend @ Legend { sheet, options, .. }: &Legend) -> Result<Draft, Error> {
    let (mut numbers, walls) = (sheet.numbers.iter(), legend.ids(Role::Wall));
    let mut digits = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0];
    for (symbol, _) in legend.rules.iter().filter(|(symbol, _)| symbol.id.is_ascii_digit()) {
        digits[usize::from(symbol.id - b'0')] = f64::NAN;
    }
    let costs = Vec::from_iter(sheet.cells.iter().map(|id| match id {
        b'0'..=b'9' => digits[usize::from(id - b'0')],
        &NUMBER => numbers.next().copied().unwrap_or(f64::NAN),
        _ if walls.contains(id) => f64::INFINITY,
        _ => f64::NAN,
    }));
    weights::read(sheet.cols, &costs, |cost| Some(cost).filter(|cost| !cost.is_nan()), options)
}
