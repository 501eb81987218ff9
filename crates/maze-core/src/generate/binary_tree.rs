use super::{Dice, Generator, Method, Sizes, lattice::join};
use crate::{Direction, Grid};

pub(super) static BINARY_TREE: Generator = Generator {
    name: "binary-tree",
    about: "Each room opens up or left: a strong diagonal grain",
    method: Method::Tree(carve, None),
    sizes: Sizes::Any,
};

fn carve(grid: &mut Grid, dice: &mut Dice) {
    for room in grid.positions().skip(1) {
        let goes_up = room.col == 0 || room.row > 0 && dice.coin();
        join(grid, room, if goes_up { Direction::Up } else { Direction::Left });
    }
}
