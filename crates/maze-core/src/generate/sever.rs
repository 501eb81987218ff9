use super::{Dice, lattice::Lattice};
use crate::{Error, Moves, Pos, memory::Grow};

/// Walls `start` off from `goal`. A territory grows at random from each, and walls go up where the
/// two meet, so neither end is simply boxed in and a perfect maze gains just one wall.
pub(super) fn sever<L: Lattice>(
    lattice: &mut L,
    start: Pos,
    goal: Pos,
    dice: &mut Dice,
) -> Result<(), Error> {
    let apart = start.row.abs_diff(goal.row) + start.col.abs_diff(goal.col);
    if apart < if lattice.as_tiles().is_some() { 2 } else { 1 } {
        let why = "the maze is too small to be unsolvable: no wall fits between start and goal";
        return Err(Error::Invalid(why.into()));
    }
    let mut owned = [lattice.rooms().cleared(), lattice.rooms().cleared()];
    owned[0].set(start, true);
    owned[1].set(goal, true);
    let mut frontier = vec![(start, 0), (goal, 1)];
    while let Some((at, side)) = dice.take(&mut frontier) {
        for &way in L::WAYS {
            let Some(next) = lattice.exit(at, way) else { continue };
            let is_rival = |cell: Pos| owned[1 - side].get(cell);
            if is_rival(next) {
                lattice.set_wall(at, way, true);
            } else if let Some(grid) = lattice.as_tiles()
                && grid.neighbours(next, Moves::Four).any(is_rival)
            {
                grid.set_open(next, false);
            } else if !owned[side].get(next) {
                owned[side].set(next, true);
                frontier.push_or_bail((next, side));
            }
        }
    }
    Ok(())
}
