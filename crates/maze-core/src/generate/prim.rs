use super::{Dice, Generator, Method, Sizes, lattice::Fresh};
use crate::{Direction, Grid, memory::Grow};

pub(super) static PRIM: Generator = Generator {
    name: "prim",
    about: "Spreads from one room: direct routes and very many dead ends",
    method: Method::Tree(carve),
    sizes: Sizes::Any,
};

fn carve(grid: &mut Grid, dice: &mut Dice) {
    let root = dice.cell(grid);
    let (mut fresh, mut unlisted) = (Fresh::except(grid, root), Fresh::except(grid, root));
    let mut frontier = vec![root];
    while let Some(room) = dice.take(&mut frontier) {
        fresh.attach(grid, room, dice);
        for next in Direction::STRAIGHT.map(|way| room.step(way)) {
            if unlisted.has(next) {
                unlisted.remove(next);
                frontier.push_or_bail(next);
            }
        }
    }
}
