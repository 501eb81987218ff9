//! Grids of emoji whose floor is two spaces, since an emoji is two columns wide on a screen.

use unicode_width::UnicodeWidthStr;

use crate::symbols::sheet::{BLANK, Id, Sheet};

/// So many pairs do not stand between emoji by chance.
const ENOUGH_PAIRS: usize = 3;

/// Makes one cell of each two narrow characters, if they come only in pairs among wide ones.
pub(super) fn merge_pairs(sheet: &mut Sheet) -> bool {
    let has_wide_blanks = || sheet.origins.iter().any(|row| row.contains('\u{3000}'));
    let cells = || sheet.cells.chunks(sheet.cols);
    if !sheet.has_long_symbols() || has_wide_blanks() {
        return false;
    }
    let has = |is_it: fn(&str) -> bool| -> [bool; 256] {
        std::array::from_fn(|id| id > 127 && is_it(sheet.name(id as Id)))
    };
    // Shapes like ■ are wide only on an East Asian screen, so it takes more to show it.
    let emoji = has(|name| name.width() == 2);
    let has_emoji = emoji.contains(&true);
    let is_wide = if has_emoji { emoji } else { has(|name| ("■".."✀").contains(&name)) };
    if !sheet.cells.iter().any(|&id| is_wide[usize::from(id)]) {
        return false;
    }
    let Some(rows) = cells().map(|row| tiles(row, &is_wide)).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let filled = |row: &[Id]| row.iter().rposition(|&id| id != BLANK).map_or(0, |last| last + 1);
    let pairs: usize =
        cells().zip(&rows).map(|(row, tiles)| filled(row).saturating_sub(filled(tiles))).sum();
    // The shorter rows were padded to the longest, so only that one shows the width.
    let spelled = rows.iter().map(Vec::len).min().unwrap_or(0);
    let cols = rows.iter().map(|row| filled(row)).fold(spelled, usize::max);
    let is_even = || rows.iter().filter(|row| filled(row) == cols).count() + 2 >= rows.len().max(5);
    if pairs < ENOUGH_PAIRS || !has_emoji && pairs < 4 * ENOUGH_PAIRS && !is_even() {
        return false;
    }
    let padded = |row: Vec<Id>| row.into_iter().chain(std::iter::repeat(BLANK)).take(cols);
    (sheet.cells, sheet.cols) = (rows.into_iter().flat_map(padded).collect(), cols);
    sheet.assumed.push("two narrow characters are one cell, like a wide one".into());
    true
}

/// The cells of a row, unless a narrow character has no partner or two differ.
fn tiles(mut row: &[Id], is_wide: &[bool; 256]) -> Option<Vec<Id>> {
    let is_wide = |id: Id| is_wide[usize::from(id)];
    let mut tiles = Vec::new();
    loop {
        let (tile, length) = match *row {
            [] | [BLANK] => return Some(tiles),
            [id, ..] if is_wide(id) => (id, 1),
            [id] => (id, 1),
            [_, next, ..] if is_wide(next) => return None,
            [id, BLANK, ..] | [BLANK, id, ..] => (id, 2),
            [id, next, ..] if id == next => (id, 2),
            _ => return None,
        };
        tiles.push(tile);
        row = &row[length..];
    }
}
