use super::{Dice, Generator, Method, Sizes, lattice::Fresh};
use crate::{Grid, Pos};

pub(super) static HUNT_AND_KILL: Generator = Generator {
    name: "hunt-and-kill",
    about: "Long corridors, each begun at the first room left over",
    method: Method::Tree(carve),
    sizes: Sizes::Any,
};

fn carve(grid: &mut Grid, dice: &mut Dice) {
    // With the root in the corner, the first fresh room always borders the tree, so all the hunts
    // together are one scan.
    let root = Pos::new(0, 0);
    let mut fresh = Fresh::except(grid, root);
    for mut room in grid.positions() {
        if room == root || fresh.has(room) {
            fresh.attach(grid, room, dice);
            while let Some(way) = fresh.grow(grid, room, dice) {
                room = room.step(way);
            }
        }
    }
}
