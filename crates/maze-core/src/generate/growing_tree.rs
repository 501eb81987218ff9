use super::{Dice, Generator, Method, Sizes, lattice::Fresh};
use crate::{Grid, memory::Grow};

pub(super) static GROWING_TREE: Generator = Generator {
    name: "growing-tree",
    about: "Grows from its newest room or, one time in four, from any",
    method: Method::Tree(carve),
    sizes: Sizes::Any,
};

fn carve(grid: &mut Grid, dice: &mut Dice) {
    let root = dice.cell(grid);
    let mut fresh = Fresh::except(grid, root);
    let mut active = vec![root];
    while !active.is_empty() {
        let chosen = if dice.below(4) == 0 { dice.below(active.len()) } else { active.len() - 1 };
        match fresh.grow(grid, active[chosen], dice) {
            Some(way) => active.push_or_bail(active[chosen].step(way)),
            None => _ = active.swap_remove(chosen),
        }
    }
}
