//! Reads one list of rows.

use super::{
    find::Found,
    item::{Item, Shape},
    objects,
    rows::Rows,
};
use crate::{
    Choice, Error, ReadOptions,
    draft::Draft,
    drawing,
    queries::Line,
    symbols::{
        legend, notes::Notes, numbers::refuse_tiles, table::Table, text, vocabulary::is_blank,
    },
};

/// The maze that was `found`. Errors point into `text`, unless that is empty.
pub(super) fn read(found: &Found, text: &str, options: &ReadOptions) -> Result<Draft, Error> {
    let locate =
        |error: Error, item: &Item| if text.is_empty() { error } else { error.at(text, item.text) };
    let notes = &found.notes;
    match &found.rows {
        Rows::Strings(rows) => {
            strings(rows, notes, options).map_err(|error| match &error.location {
                Some(at) => locate(error.clone(), &rows[(at.line - 1).min(rows.len() - 1)]),
                None => error,
            })
        }
        Rows::Flat(cells, cols) => lists(
            cells.chunks(*cols).map(|row| (row[0].clone(), row.to_vec())),
            cells.len().div_ceil(*cols),
            notes,
            options,
            locate,
        ),
        Rows::Lists(rows) if !rows[0].name.is_empty() && !rows[0].open()[0].name.is_empty() => {
            Err(locate(
                Error::new("these numbered lists may be rows or columns; save them as plain lists"),
                &rows[0],
            ))
        }
        Rows::Lists(rows) if rows[0].open()[0].is_group() => {
            objects::read(rows, notes, options, locate)
        }
        Rows::Lists(rows) => lists(
            rows.iter().map(|row| (row.clone(), row.open())),
            rows.len(),
            notes,
            options,
            locate,
        ),
    }
}

fn strings(rows: &[Item], notes: &Notes, options: &ReadOptions) -> Result<Draft, Error> {
    let lines = rows.iter().map(|row| row.value().trim_matches(['\n', '\r']).to_string() + "\n");
    let text = String::from_iter(lines);
    if options.format.is_none() && !notes.has_ends() && drawing::detect(&text) {
        return drawing::read(&text, options)?.remove(0);
    }
    legend::read(text::whole(&text, options)?, notes, options)
}

/// The maze of `height` rows, each with its cells.
fn lists<'a>(
    rows: impl Iterator<Item = (Item<'a>, Vec<Item<'a>>)>,
    height: usize,
    notes: &Notes,
    options: &ReadOptions,
    locate: impl Fn(Error, &Item) -> Error,
) -> Result<Draft, Error> {
    refuse_tiles(options)?;
    let (mut table, mut width) = (Table::new(options), None);
    // JSON has no infinity, and its writers put null there.
    let is_null_unclear =
        options.weights && !options.wall.iter().chain(&options.open).any(|name| is_blank(name));
    let whole = [0..height, 0..usize::MAX];
    let [down, across] = options.crop.map_or(Ok(whole), |crop| crop.within(height, usize::MAX))?;
    for (row, mut cells) in rows.take(down.end).skip(down.start) {
        // A script that lists the characters of a line keeps its line break.
        cells.pop_if(|last| last.shape == Shape::Quoted && last.value() == "\n");
        let cells = &cells[across.start.min(cells.len())..across.end.min(cells.len())];
        let cols = *width.get_or_insert(cells.len());
        if cells.len() != cols || cells.iter().any(Item::is_group) {
            let cause = match cells.iter().any(Item::is_group) || cells.is_empty() {
                true => "this is no row like the first".into(),
                false => format!("this row has {} cells, but the first has {cols}", cells.len()),
            };
            return Err(locate(Error::new(cause), &row));
        }
        if is_null_unclear && let Some(null) = cells.iter().find(|cell| cell.text == "null") {
            let wall = Choice::of("wall", "null").when("if it stands for infinity");
            return Err(locate(
                Error::question("null is no cost", [wall, Choice::of("open", "null")]),
                null,
            ));
        }
        cells.iter().for_each(|cell| table.push(&cell.symbol()));
        table.end_row(Line { number: 0, text: "" });
    }
    legend::read(table.sheet(&table.rows(), width.unwrap_or(0))?, notes, options)
}
