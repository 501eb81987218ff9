//! Grids drawn several characters to a cell, to look square: `██  ██` or `#   #`.

use super::emoji;
use crate::symbols::{
    sheet::{BLANK, Id, Sheet},
    vocabulary::is_box_drawing,
};

/// So many stretches of wall, in rows that differ, do not keep to wide tiles by chance.
const ENOUGH_RUNS: usize = 8;

/// Makes one cell of each tile, if the whole sheet is drawn in tiles.
pub(super) fn merge(sheet: &mut Sheet) {
    if !sheet.others.is_empty() || emoji::merge_pairs(sheet) {
        return;
    }
    let frame = usize::from(is_framed(sheet));
    let rows = || sheet.cells.chunks(sheet.cols);
    let inside = frame..sheet.cols - frame;
    let drawn: Vec<&[Id]> = rows().map(|row| &row[inside.clone()]).collect();
    let drawn = &drawn[frame..sheet.rows - frame];
    let is_floor = |id: Id| matches!(sheet.name(id), "." | "·" | "░");
    let Some(width) = [4, 3, 2].into_iter().find(|&width| is_tiled(drawn, width, is_floor)) else {
        return;
    };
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

fn is_mark(id: &Id) -> bool {
    b"SEGAB".contains(id)
}

fn symbol(tile: &[Id]) -> Id {
    match tile {
        b"[]" => b'#',
        &[b'[', inside, b']'] => inside,
        _ => {
            let mut ids = tile.iter().copied();
            ids.clone().find(is_mark).or_else(|| ids.find(|&id| id != BLANK)).unwrap_or(BLANK)
        }
    }
}

/// Whether each tile of `width` holds one symbol, which is drawn the same way everywhere. A mark
/// may share its tile with the floor.
fn is_tiled(drawn: &[&[Id]], width: usize, is_floor: impl Fn(Id) -> bool) -> bool {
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
        let is_pure = matches!(tile, b"[]" | [b'[', _, b']'] | b"ST" | b"EN")
            || tile.iter().all(|&it| it == id || it == BLANK || is_mark(&id) && is_floor(it));
        if !is_pure || ![0, shape].contains(known) {
            return false;
        }
        *known = shape;
    }
    let is_drawn = |id: Id| id != BLANK && !is_floor(id) && !id.is_ascii_digit();
    let has_enough_runs = || {
        let runs = |alike: &[&[Id]]| {
            let tiles: Vec<Id> = alike[0].chunks(width).map(symbol).collect();
            tiles.chunk_by(|a, b| a == b).filter(|run| is_drawn(run[0])).count()
        };
        rows().any(|row| row.chunks(width).map(symbol).any(|id| id == BLANK || is_floor(id)))
            && drawn.chunk_by(|a, b| a == b).map(runs).sum::<usize>() >= ENOUGH_RUNS
    };
    if shapes.iter().all(|shape| shape.count_ones() <= 1) {
        // Spacing shows in a row that is solid but for a door; `#   #` alone is just a corridor.
        let holes = |row: &[Id]| row.chunks(width).filter(|tile| symbol(tile) == BLANK).count();
        // Pillars stand apart both ways, but walls touch.
        let touch = |[a, b]: &[&[Id]; 2]| a.iter().zip(*b).any(|(a, b)| a == b && *a != BLANK);
        return rows().any(|row| holes(row) <= usize::from(cols > 4 * width))
            || width == 2 && drawn.array_windows().any(touch) && has_enough_runs();
    }
    // Pairs come about by chance in a small open field, but not inside an outer wall. A maze that
    // is doubled both ways is only thick.
    let wall = symbol(&drawn[0][..width]);
    let walled = rows().filter(|row| symbol(&row[..width]) == wall).count();
    let is_thick = drawn
        .chunks(width)
        .all(|band| band.len() == width && band.iter().all(|row| *row == band[0]));
    let is_bracketed = rows().flatten().step_by(3).all(|&id| id == b'[');
    let is_walled = is_bracketed || is_drawn(wall) && height > 2 && walled + 2 >= height;
    let has_blocks = shapes[128..].iter().any(|shape| shape.count_ones() > 1);
    (is_walled || has_blocks && height > 2 || has_enough_runs()) && !is_thick
}
