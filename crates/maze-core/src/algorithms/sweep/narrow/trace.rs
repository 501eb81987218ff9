//! Follows the ways back from where the waves met.

use super::{super::nearest_goal, board::Board, state};
use crate::{Direction::*, Query, Route, memory::Grow};

/// Enough for a small maze to allocate once.
const USUAL_CORNERS: usize = 64;

/// The route through the rooms where the waves met, once their roots are marked.
pub(super) fn route(board: &Board, [forward, backward]: [usize; 2], query: &Query) -> Route {
    let rooms = board.rooms;
    let mut route = Route::from_corners(Vec::with_capacity(USUAL_CORNERS));
    route.corners.push(rooms.cell(board.room(forward)));
    follow(board, forward, &mut route);
    route.push(query.start);
    route = route.reversed();
    route.push(rooms.cell(board.room(backward)));
    follow(board, backward, &mut route);

    // The root is a goal, or the room beside one in a gap.
    route.push(nearest_goal(query, route.end()));
    route
}

/// Extends `route`, which ends in the room `at`, to the root of its wave.
fn follow(board: &Board, mut at: usize, route: &mut Route) {
    static DELTAS: [(isize, isize); 4] = [Up.delta(), Left.delta(), Down.delta(), Right.delta()];
    let pitch = board.rooms.pitch as isize;
    let mut cell = route.end();
    let corners = &mut route.corners;
    let last_leg = corners.last_chunk().and_then(|&[from, to]| from.toward(to));
    let mut heading = last_leg.map_or(usize::MAX, |way| way as usize);
    while board.bytes[at] != state::ROOT {
        let way = state::way_back(board.bytes[at]);
        let (down, right) = DELTAS[way];
        at = board.beside(at, way);
        cell.row = cell.row.wrapping_add_signed(down * pitch);
        cell.col = cell.col.wrapping_add_signed(right * pitch);
        // `Route::push` without its branch, which in a maze is a coin toss.
        corners.truncate(corners.len() - usize::from(way == heading));
        corners.push_or_bail(cell);
        heading = way;
    }
}
