use super::{
    Dice, Generator, Method, Sizes,
    lattice::{Fresh, Lattice},
};
use crate::memory::Grow;

pub(super) static GROWING_TREE: Generator = Generator {
    name: "growing-tree",
    about: "Grows from its newest room or, one time in four, from any",
    method: Method::Tree(carve, Some(carve)),
    sizes: Sizes::Any,
};

fn carve<L: Lattice>(lattice: &mut L, dice: &mut Dice) {
    let root = dice.room(lattice.rooms());
    let mut fresh = Fresh::except(lattice, root);
    let mut active = vec![root];
    while !active.is_empty() {
        let chosen = if dice.below(4) == 0 { dice.below(active.len()) } else { active.len() - 1 };
        match fresh.grow(lattice, active[chosen], dice) {
            Some(way) => active.push_or_bail(lattice.beyond(active[chosen], way)),
            None => _ = active.swap_remove(chosen),
        }
    }
}
