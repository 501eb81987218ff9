//! Cells that are drawn several characters wide. A width is believed only if every tile agrees.

use super::outline::is_closed;
use crate::{
    Choice, Error,
    symbols::{
        sheet::{BLANK, Id, Sheet, census},
        table::Row,
        vocabulary::{Heft, is_frame},
    },
};

const WIDEST: usize = 4;
/// A wall, a floor and marks need fewer kinds of tile than this.
const MOST_KINDS: usize = 32;
/// With no outer wall, so many stretches of wall would hardly fall into tiles by chance.
const MANY_STRETCHES: usize = 8;

/// Makes one cell of each `width` characters.
pub(super) fn reduce(sheet: &mut Sheet, width: usize) -> Result<(), Error> {
    let misfit = || Error::usage(format!("its symbols are not all drawn {width} characters wide"));
    if width > 1 {
        *sheet = tiled(sheet, width).ok_or_else(misfit)?;
    }
    Ok(())
}

/// Makes one cell of each tile where an outer wall shows them, and asks where only the rest does.
pub(super) fn infer(sheet: &mut Sheet) -> Result<(), Error> {
    // A maze that is enlarged both ways keeps its characters as cells.
    let is_thick = |a: usize, b: usize| sheet.row(a) == sheet.row(b);
    if sheet.rows < 4 || is_thick(0, 1) && is_thick(sheet.rows - 1, sheet.rows - 2) {
        return Ok(());
    }
    let framed = is_frame(sheet.names.name(sheet.cells[0])).then(|| {
        let mut inside = sheet.clone();
        inside.crop([1..sheet.rows - 1, 1.min(sheet.cols - 1)..sheet.cols.max(2) - 1]);
        inside
    });
    for width in (2..=WIDEST).rev().filter(|width| sheet.cols > 3 * width) {
        let Some(tiles) = tiled(sheet, width) else {
            if framed
                .as_ref()
                .and_then(|inside| tiled(inside, width))
                .is_some_and(|tiles| are_many(&tiles))
            {
                let choices = [
                    Choice::any("crop").and("tile", width).when("for the tiles inside it"),
                    Choice::of("tile", 1),
                ];
                return Err(Error::question(
                    format!("inside its frame, each cell may be {width} characters wide"),
                    choices,
                ));
            }
            continue;
        };
        let wall = tiles.cells[0];
        let border = 2 * (tiles.rows + tiles.cols - 2);
        let is_walled = Heft::of(tiles.names.name(wall)) > Heft::Light
            && is_closed(&tiles, &[0..tiles.rows, 0..tiles.cols], |id| id == wall);
        if is_walled
            && (tiles.find(wall).count() >= border || width == 2 && sheet.cells[1] == BLANK)
        {
            *sheet = tiles;
            sheet.assumed.push(format!("each cell is {width} characters wide"));
            return Ok(());
        }
        if are_many(&tiles) {
            let choices = [Choice::of("tile", width), Choice::of("tile", 1).when("if each is one")];
            return Err(Error::question(
                format!("each cell may be {width} characters wide"),
                choices,
            ));
        }
    }
    Ok(())
}

/// The sheet of the tiles, if each symbol is drawn the same way everywhere. A tile stands for the
/// character that tells it from the others, which is its rarest.
fn tiled(sheet: &Sheet, width: usize) -> Option<Sheet> {
    // Each kind of tile without its last blanks, and how many there are.
    let mut kinds: Vec<(&[Id], usize)> = Vec::new();
    let mut cells = Vec::new();
    let is_wall = |id: &Id| Heft::of(sheet.names.name(*id)) >= Heft::Heavy;
    for tile in sheet.cells.chunks(sheet.cols).flat_map(|row| row.chunks(width)) {
        let tile = tile.trim_ascii_end();
        let index = kinds.iter().position(|(kind, _)| *kind == tile).unwrap_or(kinds.len());
        if index == kinds.len() {
            // Most grids fail here within a row or two.
            let shares_wall =
                |(kind, _): &(&[Id], usize)| tile.iter().any(|id| kind.contains(id) && is_wall(id));
            if index == MOST_KINDS || kinds.iter().any(shares_wall) {
                return None;
            }
            kinds.push((tile, 0));
        }
        kinds[index].1 += 1;
        cells.push(index as u8);
    }
    let count = |id: &Id| {
        kinds.iter().filter(|(kind, _)| kind.contains(id)).map(|(_, count)| count).sum::<usize>()
    };
    let symbol = |(kind, _): &(&[Id], usize)| {
        kind.iter()
            .copied()
            .min_by_key(|id| (*id == BLANK && kind[0] == BLANK, count(id)))
            .unwrap_or(BLANK)
    };
    let symbols = Vec::from_iter(kinds.iter().map(symbol));
    let hides = |(&(kind, _), symbol): (&(&[Id], usize), &Id)| {
        kind.iter().any(|id| {
            id != symbol && symbols.contains(id) && Heft::of(sheet.names.name(*id)) > Heft::Light
        })
    };
    let is_distinct = (1..symbols.len()).all(|index| !symbols[..index].contains(&symbols[index]));
    cells.iter_mut().for_each(|cell| *cell = symbols[usize::from(*cell)]);
    let (names, assumed) = (sheet.names.clone(), sheet.assumed.clone());
    let (rows, cols) = (sheet.rows, sheet.cols.div_ceil(width));
    (is_distinct && !kinds.iter().zip(&symbols).any(hides)).then(|| Sheet {
        rows,
        cols,
        cells,
        numbers: Vec::new(),
        names,
        assumed,
    })
}

/// Whether the walls are so many, and so dense, that they hardly fall into tiles by chance.
fn are_many(tiles: &Sheet) -> bool {
    let (floor, floors) = census(&tiles.cells)[0];
    let stretches = |row: &[Id]| row.chunk_by(Id::eq).filter(|run| run[0] != floor).count();
    floors * 4 < tiles.cells.len() * 3
        && tiles.cells.chunks(tiles.cols).map(stretches).sum::<usize>() >= MANY_STRETCHES
}

/// The cells of ragged `rows`, if they are a rectangle once two narrow characters among wide ones
/// make one cell.
pub(super) fn join_pairs(rows: &[Row], wall: Id) -> Option<Sheet> {
    if wall.is_ascii() || rows.iter().all(|row| row.cells.len() == rows[0].cells.len()) {
        return None;
    }
    let mut sheet =
        Sheet { assumed: vec!["two narrow characters are one cell".into()], ..Sheet::default() };
    for row in rows {
        for run in row.cells.chunk_by(|a, b| a.is_ascii() && b.is_ascii()) {
            (!run[0].is_ascii() || run.len() % 2 == 0).then_some(())?;
            sheet.cells.extend(run.chunks(2).filter_map(|pair| pair.iter().max()));
        }
        sheet.rows += 1;
        sheet.cols = if sheet.rows == 1 { sheet.cells.len() } else { sheet.cols };
        (sheet.cols > 0 && sheet.cells.len() == sheet.rows * sheet.cols).then_some(())?;
    }
    Some(sheet)
}
