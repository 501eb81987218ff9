use super::{Dice, Generator, Method, Sizes, lattice::join};
use crate::{Direction, Grid, Pos, memory};

pub(super) static ELLER: Generator = Generator {
    name: "eller",
    about: "Built a row at a time",
    method: Method::Tree(carve, None),
    sizes: Sizes::Any,
};

fn carve(grid: &mut Grid, dice: &mut Dice) {
    // The columns that are already connected form a ring, in order. Passages never cross, so two
    // neighbours are connected exactly when one follows the other in a ring.
    let mut next = memory::collected(0..grid.cols());
    let mut previous = memory::copied(&next);
    for room in grid.positions() {
        let Pos { row, col } = room;
        let is_last_row = row + 1 == grid.rows();
        if col + 1 < grid.cols() && next[col] != col + 1 && (is_last_row || dice.coin()) {
            let (tail, head) = (previous[col + 1], next[col]);
            (next[tail], previous[head]) = (head, tail);
            (next[col], previous[col + 1]) = (col + 1, col);
            join(grid, room, Direction::Right);
        }
        if is_last_row {
            continue;
        }
        if next[col] == col || dice.coin() {
            join(grid, room, Direction::Down);
        } else {
            let (tail, head) = (previous[col], next[col]);
            (next[tail], previous[head]) = (head, tail);
            (next[col], previous[col]) = (col, col);
        }
    }
}
