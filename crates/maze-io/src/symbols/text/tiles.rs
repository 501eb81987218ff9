//! Grids drawn several characters to a cell, to look square: `██  ██` or `#   #`.

use crate::symbols::{
    sheet::{BLANK, Id, Sheet},
    vocabulary::is_box_drawing,
};

/// So many stretches of wall, in rows that differ, do not keep to wide tiles by chance.
const ENOUGH_RUNS: usize = 8;

/// Makes one cell of each tile, if the whole sheet is drawn in tiles.
pub(super) fn merge(sheet: &mut Sheet) {
    if !sheet.others.is_empty() {
        return;
    }
    let frame = usize::from(is_framed(sheet));
    let rows = || sheet.cells.chunks(sheet.cols);
    let inside = frame..sheet.cols - frame;
    let drawn: Vec<&[Id]> = rows().map(|row| &row[inside.clone()]).collect();
    let drawn = &drawn[frame..sheet.rows - frame];
    let Some(width) = [4, 3, 2].into_iter().find(|&width| is_tiled(drawn, width)) else { return };
    let merged = |row: &[Id]| -> Vec<Id> {
        let tiles = row[inside.clone()].chunks(width).map(symbol);
        row[..frame].iter().copied().chain(tiles).chain(row[inside.end..].iter().copied()).collect()
    };
    sheet.cells = rows().flat_map(merged).collect();
    sheet.cols = inside.len().div_ceil(width) + 2 * frame;
    sheet.assumed.push(format!("each cell is {width} characters wide"));
}

/// Whether a line runs round the sheet. It is one character thick, however wide the tiles are.
fn is_framed(sheet: &Sheet) -> bool {
    let is_line = |&id: &Id| matches!(sheet.name(id), "+" | "|") || is_box_drawing(sheet.name(id));
    let is_sided =
        |row: &&[Id]| row.first().is_some_and(is_line) && row.last().is_some_and(is_line);
    sheet.rows.min(sheet.cols) > 4
        && is_line(&sheet.cells[0])
        && sheet.cells[0] != sheet.cells[1]
        && sheet.cells.chunks(sheet.cols).filter(is_sided).count() + 2 >= sheet.rows
}

fn symbol(tile: &[Id]) -> Id {
    match tile {
        b"[]" => b'#',
        &[b'[', inside, b']'] => inside,
        _ => tile.iter().copied().find(|&id| id != BLANK).unwrap_or(BLANK),
    }
}

/// Whether each tile of `width` holds one symbol, which is drawn the same way everywhere.
fn is_tiled(drawn: &[&[Id]], width: usize) -> bool {
    let (rows, height, cols) = (|| drawn.iter().copied(), drawn.len(), drawn[0].len());
    if height < 2 || cols.div_ceil(width) < 3 {
        return false;
    }
    if rows().all(|row| row.iter().all(|&id| id == row[0])) {
        return false;
    }
    let mut shapes = [0u8; 256];
    // The top row comes last, since it is mostly wall and refutes nothing.
    for tile in rows().skip(1).chain(rows().take(1)).flat_map(|row| row.chunks(width)) {
        let id = symbol(tile);
        let shape = tile.iter().rfold(0, |shape, &it| shape << 1 | u8::from(it != BLANK));
        let known = &mut shapes[usize::from(id)];
        let is_pure = matches!(tile, b"[]" | [b'[', _, b']'])
            || tile.iter().all(|&it| it == id || it == BLANK);
        if !is_pure || ![0, shape].contains(known) {
            return false;
        }
        *known = shape;
    }
    if shapes.iter().all(|shape| shape.count_ones() <= 1) {
        // Spacing shows in a row that is solid but for a door; `#   #` alone is just a corridor.
        let holes = |row: &[Id]| row.chunks(width).filter(|tile| symbol(tile) == BLANK).count();
        return rows().any(|row| holes(row) <= usize::from(cols > 4 * width));
    }
    // Pairs come about by chance in a small open field, but not inside an outer wall. A maze that
    // is doubled both ways is only thick.
    let wall = symbol(&drawn[0][..width]);
    let walled = rows().filter(|row| symbol(&row[..width]) == wall).count();
    let is_thick = drawn
        .chunks(width)
        .all(|band| band.len() == width && band.iter().all(|row| *row == band[0]));
    let is_drawn = !wall.is_ascii_digit() && wall != b'.' && wall != BLANK;
    let is_bracketed = rows().flatten().step_by(3).all(|&id| id == b'[');
    let is_walled = is_bracketed || is_drawn && height > 2 && walled + 2 >= height;
    let has_blocks = shapes[128..].iter().any(|shape| shape.count_ones() > 1);
    let is_doubled =
        |run: &&[Id]| run[0] != BLANK && !run[0].is_ascii_digit() && run.len() >= width;
    let runs = |rows: &[&[Id]]| rows[0].chunk_by(|a, b| a == b).filter(is_doubled).count();
    let runs: usize = drawn.chunk_by(|a, b| a == b).map(runs).sum();
    let has_blanks = rows().any(|row| row.contains(&BLANK));
    (is_walled || has_blocks && height > 2 || has_blanks && runs >= ENOUGH_RUNS) && !is_thick
}
