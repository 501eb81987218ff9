use super::{Dice, Generator, Method, Sizes, lattice::join};
use crate::{Direction, Grid, Pos};

pub(super) static SIDEWINDER: Generator = Generator {
    name: "sidewinder",
    about: "Runs along each row, each with one way up",
    method: Method::Tree(carve, None),
    sizes: Sizes::Any,
};

fn carve(grid: &mut Grid, dice: &mut Dice) {
    let mut run = 0;
    for room in grid.positions() {
        run += 1;
        if room.col + 1 < grid.cols() && (room.row == 0 || dice.coin()) {
            join(grid, room, Direction::Right);
            continue;
        }
        if room.row > 0 {
            join(grid, Pos::new(room.row, room.col - dice.below(run)), Direction::Up);
        }
        run = 0;
    }
}
