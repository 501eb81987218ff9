use super::{
    Dice, Generator, Method, Sizes,
    lattice::{Fresh, Lattice},
};
use crate::{Pos, memory::Grow};

pub(super) static BACKTRACKER: Generator = Generator {
    name: "backtracker",
    about: "Long winding corridors and few dead ends",
    method: Method::Tree(carve, Some(carve)),
    sizes: Sizes::Any,
};

fn carve<L: Lattice>(lattice: &mut L, dice: &mut Dice) {
    let root = dice.room(lattice.rooms());
    explore(lattice, Fresh::except(lattice, root), root, dice);
}

/// Joins the `fresh` rooms to `room`, depth first.
pub(super) fn explore<L: Lattice>(
    lattice: &mut L,
    mut fresh: Fresh,
    mut room: Pos,
    dice: &mut Dice,
) {
    // A byte for each step, where a stack of rooms would take sixteen.
    let mut way_back: Vec<L::Way> = Vec::new();
    loop {
        let onward = fresh
            .grow(lattice, room, dice)
            .inspect(|&way| way_back.push_or_bail(lattice.back(room, way)));
        let Some(way) = onward.or_else(|| way_back.pop()) else { return };
        room = lattice.beyond(room, way);
    }
}
