use std::mem;

use super::{
    Dice, Generator, Method, Sizes,
    lattice::{Fresh, Lattice},
};
use crate::Pos;

pub(super) static HUNT_AND_KILL: Generator = Generator {
    name: "hunt-and-kill",
    about: "Long corridors, each begun at the first room left over",
    method: Method::Tree(carve, Some(carve)),
    sizes: Sizes::Any,
};

fn carve<L: Lattice>(lattice: &mut L, dice: &mut Dice) {
    // With the root in the corner, the first fresh square always borders the tree, so all the hunts
    // together are one scan. A triangle may have to wait for the next.
    let root = Pos::new(0, 0);
    let (mut fresh, mut is_waiting) = (Fresh::except(lattice, root), true);
    while mem::take(&mut is_waiting) {
        for mut room in lattice.places() {
            if room == root || fresh.has(room) {
                if room != root {
                    fresh.attach(lattice, room, dice);
                }
                is_waiting |= fresh.has(room);
                while !fresh.has(room)
                    && let Some(way) = fresh.grow(lattice, room, dice)
                {
                    room = lattice.beyond(room, way);
                }
            }
        }
    }
}
