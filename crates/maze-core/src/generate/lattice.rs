//! A lattice is a thin-wall grid whose cells, the rooms, are all open.

use std::iter;

use super::Dice;
use crate::{BitGrid, Direction, Error, Grid, Moves, Pos, Query, grid::ThinWalls};

/// A lattice with every wall standing.
pub(super) fn walled(rows: usize, cols: usize) -> Result<Grid, Error> {
    let mut grid = Grid::from_fn(rows, cols, |_| true)?;
    grid.walls = Some(ThinWalls {
        right: BitGrid::from_fn(rows, cols, |at| at.col + 1 < cols)?,
        below: BitGrid::from_fn(rows, cols, |at| at.row + 1 < rows)?,
    });
    Ok(grid)
}

/// Takes down the wall on one side of a room, and gives the room beyond it.
#[inline]
pub(super) fn join(grid: &mut Grid, room: Pos, way: Direction) -> Pos {
    grid.set_wall(room, way, false);
    room.step(way)
}

/// The rooms that a growing tree has yet to reach.
pub(super) struct Fresh(BitGrid);

impl Fresh {
    /// Every room but `root`.
    pub(super) fn except(grid: &Grid, root: Pos) -> Self {
        let mut fresh = Self(grid.open_cells().clone());
        fresh.remove(root);
        fresh
    }

    pub(super) fn has(&self, room: Pos) -> bool {
        self.0.get(room)
    }

    #[inline]
    pub(super) fn remove(&mut self, room: Pos) {
        self.0.set(room, false);
    }

    /// Extends the tree from `room` into a fresh neighbour, if it has one.
    #[inline]
    pub(super) fn grow(
        &mut self,
        grid: &mut Grid,
        room: Pos,
        dice: &mut Dice,
    ) -> Option<Direction> {
        let cell = self.0.cell(room);
        let way = dice.way(|way| self.0.test(self.0.beside(cell, way)))?;
        self.remove(join(grid, room, way));
        Some(way)
    }

    /// Joins the fresh `room` to a neighbour in the tree, if it has one.
    pub(super) fn attach(&mut self, grid: &mut Grid, room: Pos, dice: &mut Dice) {
        let in_tree = |next: Pos| grid.contains(next) && !self.has(next);
        if let Some(way) = dice.way(|way| in_tree(room.step(way))) {
            join(grid, room, way);
            self.remove(room);
        }
    }
}

/// A step of a random walk, in a lattice of more than one room.
#[inline]
pub(super) fn wander(grid: &Grid, room: Pos, dice: &mut Dice) -> Direction {
    loop {
        let way = Direction::STRAIGHT[dice.below(4)];
        if grid.contains(room.step(way)) {
            return way;
        }
    }
}

/// Opens each dead end with the chance `share`, into another dead end where there is one.
pub(super) fn braid(grid: &mut Grid, share: f64, dice: &mut Dice) {
    if share == 0.0 {
        return;
    }
    for room in grid.positions() {
        let is_dead_end = |room: Pos| grid.neighbours(room, Moves::Four).count() == 1;
        if is_dead_end(room) && dice.chance(share) {
            let is_shut =
                |way: Direction| grid.contains(room.step(way)) && grid.has_wall(room, way);
            let best = dice.way(|way| is_shut(way) && is_dead_end(room.step(way)));
            if let Some(way) = best.or_else(|| dice.way(is_shut)) {
                join(grid, room, way);
            }
        }
    }
}

/// The same maze with a cell for every room, wall and post.
pub(super) fn as_blocks(grid: &Grid, query: &Query) -> Result<(Grid, Query), Error> {
    let walls = grid.walls.as_ref().expect("a lattice has thin walls");
    let (rows, cols) = (2 * grid.rows() + 1, 2 * grid.cols() + 1);
    let mut open = BitGrid::new(rows, cols)?;
    for row in 0..grid.rows() {
        let rooms = weave(iter::repeat(u64::MAX), walls.right.row(row).map(|word| !word));
        open.set_row(2 * row + 1, rooms);
        open.set(Pos::new(2 * row + 1, cols - 1), false);
        if row + 1 < grid.rows() {
            open.set_row(
                2 * row + 2,
                weave(walls.below.row(row).map(|word| !word), iter::repeat(0)),
            );
        }
    }
    let tile = |room: &Pos| Pos::new(2 * room.row + 1, 2 * room.col + 1);
    let goals = query.goals.iter().map(tile).collect();
    Ok((Grid::new(open), Query { start: tile(&query.start), goals }))
}

/// A clear bit, then a bit from each of two rows in turn.
fn weave(
    odd: impl Iterator<Item = u64>,
    even: impl Iterator<Item = u64>,
) -> impl Iterator<Item = u64> {
    let spread = |half: u64| {
        [16, 8, 4, 2, 1].iter().fold(half & u64::from(u32::MAX), |bits, shift| {
            (bits | bits << shift) & (u64::MAX / ((1 << shift) + 1))
        })
    };
    let halves = move |(a, b): (u64, u64)| [0, 32].map(|at| spread(a >> at) | spread(b >> at) << 1);
    let shift = |carry: &mut u64, word: u64| Some(word << 1 | std::mem::replace(carry, word >> 63));
    odd.zip(even).flat_map(halves).scan(0, shift)
}
