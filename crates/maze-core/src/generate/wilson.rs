use super::{
    Dice, Generator, Method, Sizes,
    lattice::{Fresh, Lattice, join, wander},
};
use crate::{Pos, memory};

pub(super) static WILSON: Generator = Generator {
    name: "wilson",
    about: "Every perfect maze is equally likely, by loop-erased walks",
    method: Method::Tree(carve, Some(carve)),
    sizes: Sizes::Only(
        |rows, cols| rows.max(cols) <= 10_000,
        "takes too long past 10000 rooms a side; kruskal looks much the same",
    ),
};

fn carve<L: Lattice>(lattice: &mut L, dice: &mut Dice) {
    let (rows, cols) = (lattice.rooms().rows(), lattice.rooms().cols());
    let number = |room: Pos| room.row * cols + room.col;
    let middle = Some(Pos::new(rows / 2, cols / 2)).filter(|&at| lattice.rooms().get(at));
    let mut fresh = Fresh::except(lattice, middle.unwrap_or_default());
    // Keeping only the last way out of each room erases the walk's loops.
    let mut exits = memory::filled(L::WAYS[0], rows * cols);
    for first in lattice.places() {
        let mut room = first;
        while fresh.has(room) {
            exits[number(room)] = wander(lattice, room, dice);
            room = lattice.beyond(room, exits[number(room)]);
        }
        room = first;
        while fresh.has(room) {
            fresh.remove(room);
            room = join(lattice, room, exits[number(room)]);
        }
    }
}
