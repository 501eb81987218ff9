//! The outer wall of a maze whose floor is blank, which alone tells a margin from floor.

use std::{cmp::Reverse, ops::Range};

use maze_core::{Direction, Pos};

use crate::symbols::{
    sheet::{BLANK, Id, Sheet},
    vocabulary::is_frame,
};

/// Rows and columns.
pub(super) type Area = [Range<usize>; 2];

/// What lies outside an outer wall.
pub(super) enum Outline {
    /// There is no such wall, or it is the edge, or it is a room in a field.
    None,
    /// Only blanks.
    Margins(Area),
    /// Marks just outside its doors. The area takes them in.
    Porches([Area; 2]),
    /// Labels, numbers or notes.
    Clutter(Area),
}

pub(super) fn find(sheet: &Sheet, wall: Id) -> Outline {
    let is_wall = |id: Id| id == wall || is_frame(sheet.names.name(id));
    let is_filled = |id: Id| !id.is_ascii_whitespace();
    let Some(filled) = bounds(sheet, is_filled) else { return Outline::None };
    let walled = [bounds(sheet, |id| id == wall), bounds(sheet, is_wall)].into_iter().flatten();
    // A frame counts only if it is taller than the walls inside it.
    let walled = walled
        .filter(|area| is_closed(sheet, area, is_wall))
        .min_by_key(|area| Reverse(area[0].len()));
    let has_floor =
        |[rows, cols]: &Area| rows.clone().any(|row| sheet.row(row)[cols.clone()].contains(&BLANK));
    let Some(walled) = walled.filter(has_floor) else { return Outline::None };
    if walled == filled {
        return if filled == [0..sheet.rows, 0..sheet.cols] {
            Outline::None
        } else {
            Outline::Margins(filled)
        };
    }
    let cells =
        filled[0].clone().flat_map(|row| filled[1].clone().map(move |col| Pos::new(row, col)));
    let outside = Vec::from_iter(
        cells.filter(|&at| !contains(&walled, at) && sheet.get(at).is_some_and(is_filled)).take(3),
    );
    let is_door = |at: Pos| contains(&walled, at) && sheet.get(at) == Some(BLANK);
    match outside.len() {
        3 => Outline::Clutter(walled),
        _ if outside
            .iter()
            .all(|at| Direction::STRAIGHT.iter().any(|&way| is_door(at.step(way)))) =>
        {
            Outline::Porches([walled, filled])
        }
        _ => Outline::None,
    }
}

/// Crops `sheet` to what is filled, and closes the blanks outside its wall.
pub(super) fn close_margins(sheet: &mut Sheet, [walled, filled]: [Area; 2], wall: Id) {
    for (index, cell) in sheet.cells.iter_mut().enumerate() {
        if cell.is_ascii_whitespace()
            && !contains(&walled, Pos::new(index / sheet.cols, index % sheet.cols))
        {
            *cell = wall;
        }
    }
    sheet.crop(filled);
    sheet.assumed.push("the blanks outside the outer wall are closed".into());
}

/// Whether each side of `area` is mostly wall, and all of them together nearly so.
pub(super) fn is_closed(sheet: &Sheet, [rows, cols]: &Area, is_wall: impl Fn(Id) -> bool) -> bool {
    // Some programs print a blank after each cell.
    let is_spaced = rows
        .clone()
        .all(|row| sheet.row(row)[cols.clone()].iter().skip(1).step_by(2).all(|&id| id == BLANK));
    let across = |row: usize| {
        Vec::from_iter(
            sheet.row(row)[cols.clone()].iter().copied().step_by(1 + usize::from(is_spaced)),
        )
    };
    let down = |col: usize| Vec::from_iter(rows.clone().map(|row| sheet.row(row)[col]));
    let sides = [across(rows.start), across(rows.end - 1), down(cols.start), down(cols.end - 1)];
    let gaps = |side: &Vec<Id>| side.iter().filter(|&&id| !is_wall(id)).count();
    sides.iter().all(|side| side.len() > 2 && gaps(side) * 2 < side.len())
        && sides.iter().map(gaps).sum::<usize>() * 5 <= sides.iter().map(Vec::len).sum()
}

/// The smallest area round the cells that `is_wanted`.
fn bounds(sheet: &Sheet, is_wanted: impl Fn(Id) -> bool) -> Option<Area> {
    let span = |row: usize| {
        let cells = sheet.row(row);
        Some((
            row,
            cells.iter().position(|&id| is_wanted(id))?,
            cells.iter().rposition(|&id| is_wanted(id))?,
        ))
    };
    let areas =
        (0..sheet.rows).filter_map(span).map(|(row, first, last)| [row..row + 1, first..last + 1]);
    areas.reduce(|[top, a], [bottom, b]| {
        [top.start..bottom.end, a.start.min(b.start)..a.end.max(b.end)]
    })
}

fn contains([rows, cols]: &Area, at: Pos) -> bool {
    rows.contains(&at.row) && cols.contains(&at.col)
}
