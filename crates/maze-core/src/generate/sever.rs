use super::Dice;
use crate::{Direction, Error, Grid, Moves, Pos, memory::Grow};

/// Walls `start` off from `goal`. A territory grows at random from each, and walls go up where the
/// two meet, so neither end is simply boxed in and a perfect maze gains just one wall.
pub(super) fn sever(grid: &mut Grid, start: Pos, goal: Pos, dice: &mut Dice) -> Result<(), Error> {
    let apart = start.row.abs_diff(goal.row) + start.col.abs_diff(goal.col);
    if apart < if grid.is_thin() { 1 } else { 2 } {
        let why = "the maze is too small to be unsolvable: no wall fits between start and goal";
        return Err(Error::Invalid(why.into()));
    }
    let mut owned = [grid.open_cells().cleared(), grid.open_cells().cleared()];
    owned[0].set(start, true);
    owned[1].set(goal, true);
    let mut frontier = vec![(start, 0), (goal, 1)];
    while let Some((at, side)) = dice.take(&mut frontier) {
        for way in Direction::STRAIGHT {
            let Some(next) = grid.step(at, way, Moves::Four) else { continue };
            let is_rival = |cell: Pos| owned[1 - side].get(cell);
            if is_rival(next) {
                grid.set_wall(at, way, true);
            } else if !grid.is_thin() && grid.neighbours(next, Moves::Four).any(is_rival) {
                grid.set_open(next, false);
            } else if !owned[side].get(next) {
                owned[side].set(next, true);
                frontier.push_or_bail((next, side));
            }
        }
    }
    Ok(())
}
