use super::{
    Dice, Generator, Method, Sizes,
    lattice::{Lattice, join},
};
use crate::{Pos, memory, union_find::unite};

pub(super) static KRUSKAL: Generator = Generator {
    name: "kruskal",
    about: "Walls fall in random order: many short dead ends",
    method: Method::Tree(carve, Some(carve)),
    sizes: Sizes::Any,
};

pub(super) fn carve<L: Lattice>(lattice: &mut L, dice: &mut Dice) {
    let (cols, sides) = (lattice.rooms().cols(), L::ONWARD.len());
    let rooms = lattice.rooms().rows() * cols;
    let mut parents = memory::collected(0..rooms as u32);
    let mut walls = memory::collected(0..(sides * rooms) as u32);
    while let Some(wall) = dice.take(&mut walls) {
        let (number, way) = (wall as usize / sides, L::ONWARD[wall as usize % sides]);
        let room = Pos::new(number / cols, number % cols);
        if lattice.leads_on(room, way) {
            let next = lattice.beyond(room, way);
            if unite(&mut parents, [number, next.row * cols + next.col]) {
                join(lattice, room, way);
            }
        }
    }
}
