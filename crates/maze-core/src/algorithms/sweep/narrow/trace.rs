//! Follows the ways back from where the waves met.

use super::{board::Board, lattice::OffLattice, state};
use crate::{Direction, Pos, Query, Route};

/// Enough for a small maze to allocate once.
const USUAL_CORNERS: usize = 64;

/// The route through the `meeting` rooms of the forward and the backward wave.
pub(super) fn route(
    board: &mut Board,
    [forward, backward]: [usize; 2],
    query: &Query,
) -> Result<Route, OffLattice> {
    let rooms = board.rooms;
    for &end in query.goals.iter().chain([&query.start]) {
        rooms.around(end, |room| {
            let at = board.index(room);
            board.bytes[at] = state::ROOT;
            Ok(())
        })?;
    }

    let mut route = Route { corners: Vec::with_capacity(USUAL_CORNERS) };
    route.corners.push(rooms.cell(board.room(forward)));
    follow(board, forward, &mut route);
    route.push(query.start);
    route = route.reversed();
    route.push(rooms.cell(board.room(backward)));
    follow(board, backward, &mut route);

    // The root is a goal, or the room beside one in a gap.
    let end = route.end();
    let apart = |goal: &&Pos| goal.row.abs_diff(end.row) + goal.col.abs_diff(end.col);
    route.extend(query.goals.iter().min_by_key(apart).copied());
    Ok(route)
}

/// Extends `route`, which ends in the room `at`, to the root of its wave.
fn follow(board: &Board, mut at: usize, route: &mut Route) {
    let pitch = board.rooms.pitch as isize;
    let mut cell = route.end();
    let corners = &mut route.corners;
    let last_leg = corners.last_chunk().and_then(|&[from, to]| from.toward(to));
    let mut heading = last_leg.map_or(usize::MAX, |way| way as usize);
    while board.bytes[at] != state::ROOT {
        let way = state::way_back(board.bytes[at]);
        let (down, right) = Direction::STRAIGHT[way].delta();
        at = board.beside(at, way);
        cell.row = cell.row.wrapping_add_signed(down * pitch);
        cell.col = cell.col.wrapping_add_signed(right * pitch);
        // `Route::push` without its branch, which in a maze is a coin toss.
        corners.truncate(corners.len() - usize::from(way == heading));
        corners.push(cell);
        heading = way;
    }
}
