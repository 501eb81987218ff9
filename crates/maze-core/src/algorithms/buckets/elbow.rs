//! Across open ground countless routes cost the same, and a search for the straightest would label
//! them all. The answer there is a route of two legs, so those are tried first.

use super::tariff::Tariff;
use crate::{Grid, Moves, Options, Pos, Route};

/// A direct route of one or two legs, if it keeps to the lightest ground and no other turns less.
pub(super) fn route(
    grid: &Grid,
    &Options { moves, facing, .. }: &Options,
    tariff: &Tariff,
    [start, goal]: [Pos; 2],
) -> Option<Route> {
    let bend = |from: Pos, to: Pos| {
        let slant = from.row.abs_diff(to.row).min(from.col.abs_diff(to.col));
        let along = |from: usize, to: usize| if from < to { from + slant } else { from - slant };
        match moves {
            Moves::Four => Pos::new(from.row, to.col),
            _ => Pos::new(along(from.row, to.row), along(from.col, to.col)),
        }
    };
    let routes = [bend(start, goal), bend(goal, start)].map(|bend| {
        let mut route = Route::new(start);
        route.extend([bend, goal]);
        let first_turn = route.legs().next().map(|(way, _)| tariff.turning(None, way));
        ((first_turn, route.turns(facing)), route)
    });
    let least = routes[0].0.min(routes[1].0);
    let is_clear = |route: &Route| {
        let mut ends =
            route.cells().zip(route.directions()).map(|(at, way)| grid.step(at, way, moves));
        ends.all(|end| end.is_some_and(|end| grid.weight(end) == tariff.lightest))
    };
    // Over free ground, a longer way round could turn less.
    let straightest =
        routes.into_iter().filter(|(turns, _)| *turns == least && tariff.lightest.0 > 0);
    straightest.map(|(_, route)| route).find(is_clear)
}
