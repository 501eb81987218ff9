use super::{
    Dice, Generator, Method, Sizes,
    lattice::{Fresh, Lattice},
};
use crate::memory::Grow;

pub(super) static PRIM: Generator = Generator {
    name: "prim",
    about: "Spreads from one room: direct routes and very many dead ends",
    method: Method::Tree(carve, Some(carve)),
    sizes: Sizes::Any,
};

fn carve<L: Lattice>(lattice: &mut L, dice: &mut Dice) {
    let root = dice.room(lattice.rooms());
    let (mut fresh, mut unlisted) = (Fresh::except(lattice, root), Fresh::except(lattice, root));
    let mut frontier = vec![root];
    while let Some(room) = dice.take(&mut frontier) {
        fresh.attach(lattice, room, dice);
        for next in L::WAYS.iter().map(|&way| lattice.beyond(room, way)) {
            if unlisted.has(next) {
                unlisted.remove(next);
                frontier.push_or_bail(next);
            }
        }
    }
}
