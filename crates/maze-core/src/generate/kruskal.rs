use super::{Dice, Generator, Method, Sizes, lattice::join};
use crate::{Direction, Grid, Pos, memory, union_find::root};

pub(super) static KRUSKAL: Generator = Generator {
    name: "kruskal",
    about: "Walls fall in random order: many short dead ends",
    method: Method::Tree(carve),
    sizes: Sizes::Any,
};

pub(super) fn carve(grid: &mut Grid, dice: &mut Dice) {
    let (rooms, cols) = (grid.rows() * grid.cols(), grid.cols());
    let mut parents = memory::collected(0..rooms as u32);
    // Walls 2n and 2n + 1 are right of and below room n.
    let mut walls = memory::collected(0..2 * rooms as u32);
    while let Some(wall) = dice.take(&mut walls) {
        let number = wall as usize / 2;
        let room = Pos::new(number / cols, number % cols);
        let (way, gap) = [(Direction::Right, 1), (Direction::Down, cols)][wall as usize % 2];
        if grid.contains(room.step(way)) {
            let (near, far) = (root(&mut parents, number), root(&mut parents, number + gap));
            if near != far {
                parents[near.max(far)] = near.min(far) as u32;
                join(grid, room, way);
            }
        }
    }
}
