use maze_core::{Direction, Grid, Pos};

/// Both ends of each straight stretch of thin wall, as the column and row of a post in the level
/// that begins at row `top`. `is_wanted` is asked about the two cells that a wall parts, one of
/// which may be off the grid.
pub(super) fn thin_walls(
    grid: &Grid,
    top: usize,
    is_wanted: impl Fn([Pos; 2]) -> bool + Copy,
) -> impl Iterator<Item = [(usize, usize); 2]> {
    let stands = move |at: Pos, side| grid.has_wall(at, side) && is_wanted([at, at.step(side)]);
    let level = (0..=grid.level_rows()).flat_map(move |row| {
        stretches(grid.cols(), move |col| stands(Pos::new(top + row, col), Direction::Up))
            .map(move |ends| ends.map(|col| (col, row)))
    });
    let upright = (0..=grid.cols()).flat_map(move |col| {
        stretches(grid.level_rows(), move |row| stands(Pos::new(top + row, col), Direction::Left))
            .map(move |ends| ends.map(|row| (col, row)))
    });
    level.chain(upright)
}

/// Where each stretch of `0..length` for which `holds` is true begins and ends.
fn stretches(length: usize, holds: impl Fn(usize) -> bool) -> impl Iterator<Item = [usize; 2]> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let first = (next..length).find(|&i| holds(i))?;
        next = (first..length).find(|&i| !holds(i)).unwrap_or(length);
        Some([first, next])
    })
}
