use super::{
    Dice, Generator, Method, Sizes,
    lattice::{Fresh, join, wander},
};
use crate::{Direction, Grid, Pos, memory};

pub(super) static WILSON: Generator = Generator {
    name: "wilson",
    about: "Every perfect maze is equally likely, by loop-erased walks",
    method: Method::Tree(carve),
    sizes: Sizes::Only(
        |rows, cols| rows.max(cols) <= 10_000,
        "takes too long past 10000 rooms a side; kruskal looks much the same",
    ),
};

fn carve(grid: &mut Grid, dice: &mut Dice) {
    let cols = grid.cols();
    let number = |room: Pos| room.row * cols + room.col;
    let mut fresh = Fresh::except(grid, Pos::new(grid.rows() / 2, cols / 2));
    // Keeping only the last way out of each room erases the walk's loops.
    let mut exits = memory::filled(Direction::Up, grid.rows() * cols);
    for first in grid.positions() {
        let mut room = first;
        while fresh.has(room) {
            exits[number(room)] = wander(grid, room, dice);
            room = room.step(exits[number(room)]);
        }
        room = first;
        while fresh.has(room) {
            fresh.remove(room);
            room = join(grid, room, exits[number(room)]);
        }
    }
}
