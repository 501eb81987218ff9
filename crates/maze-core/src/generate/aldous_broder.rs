use super::{
    Dice, Generator, Method, Sizes,
    lattice::{Fresh, join, wander},
};
use crate::Grid;

pub(super) static ALDOUS_BRODER: Generator = Generator {
    name: "aldous-broder",
    about: "Every perfect maze is equally likely, by one slow random walk",
    method: Method::Tree(carve),
    sizes: Sizes::Only(
        |rows, cols| rows.max(cols) <= 10_000 && rows * cols <= 1 << 20,
        "takes too long past 2^20 rooms, or 10000 a side; wilson draws from the same mazes",
    ),
};

fn carve(grid: &mut Grid, dice: &mut Dice) {
    let mut room = dice.cell(grid);
    let mut fresh = Fresh::except(grid, room);
    let mut remaining = grid.rows() * grid.cols() - 1;
    while remaining > 0 {
        let way = wander(grid, room, dice);
        if fresh.has(room.step(way)) {
            fresh.remove(join(grid, room, way));
            remaining -= 1;
        }
        room = room.step(way);
    }
}
