use super::{Dice, Generator, Method, Sizes, lattice::Fresh};
use crate::{Direction, Grid, Pos, memory::Grow};

pub(super) static BACKTRACKER: Generator = Generator {
    name: "backtracker",
    about: "Long winding corridors and few dead ends",
    method: Method::Tree(carve),
    sizes: Sizes::Any,
};

fn carve(grid: &mut Grid, dice: &mut Dice) {
    let root = dice.cell(grid);
    explore(grid, Fresh::except(grid, root), root, dice);
}

/// Joins the `fresh` rooms to `room`, depth first.
pub(super) fn explore(grid: &mut Grid, mut fresh: Fresh, mut room: Pos, dice: &mut Dice) {
    // A byte for each step, where a stack of rooms would take sixteen.
    let mut way_back: Vec<Direction> = Vec::new();
    loop {
        let onward =
            fresh.grow(grid, room, dice).inspect(|way| way_back.push_or_bail(way.opposite()));
        let Some(way) = onward.or_else(|| way_back.pop()) else { return };
        room = room.step(way);
    }
}
