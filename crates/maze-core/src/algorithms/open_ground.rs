use crate::{
    Direction, Grid, Moves, Pos,
    bits::Cell,
    cost::{DIAGONAL, STRAIGHT},
    memory,
};

/// For each [`Cell`], its distance to the nearest goal if there were no walls, where a straight
/// step is [`STRAIGHT`]. The time is the same however many goals there are.
pub(crate) fn distances(grid: &Grid, goals: &[Pos], moves: Moves) -> Vec<u64> {
    use Direction::*;
    let mut distances = memory::filled(u64::MAX, grid.open.padded_len());
    goals.iter().for_each(|&goal| distances[grid.open.cell(goal)] = 0);
    let mut relax = |cell: Cell, ways: [Direction; 4]| {
        for &way in &ways[..moves.directions().len() / 2] {
            let step = if way.is_diagonal() { DIAGONAL } else { STRAIGHT };
            let through = distances[grid.open.beside(cell, way)].saturating_add(step);
            distances[cell] = distances[cell].min(through);
        }
    };
    // The moves of a route over open ground can be made in any order, so two passes find them all.
    let firsts = (0..grid.rows()).map(|row| grid.open.cell(Pos::new(row, 0)));
    let cells = firsts.flat_map(|first| first..first + grid.cols());
    cells.clone().for_each(|cell| relax(cell, [Up, Left, UpLeft, UpRight]));
    cells.rev().for_each(|cell| relax(cell, [Down, Right, DownRight, DownLeft]));
    distances
}
