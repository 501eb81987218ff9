//! Builds a grid from each cell's own account of its four walls.

use maze_core::{Direction, Distances, Grid, Moves, Pos};

use crate::Error;

pub(crate) const NORTH: u8 = 1;
pub(crate) const EAST: u8 = 2;
pub(crate) const SOUTH: u8 = 4;
pub(crate) const WEST: u8 = 8;

/// The bit and the name of each of [`Direction::STRAIGHT`].
const SIDES: [(u8, &str); 4] = [(NORTH, "north"), (WEST, "west"), (SOUTH, "south"), (EAST, "east")];

/// A gap in the outer wall: a cell, and its open side.
pub(crate) type Opening = (Pos, Direction);

/// Whether the `openings`, in reading order, are too many for the bottom wall to be the real one.
pub(crate) fn is_cut_short(grid: &Grid, openings: &[Opening]) -> bool {
    let on = |side: Direction| openings.iter().filter(move |gap| gap.1 == side).map(|gap| gap.0);
    let below: Vec<Pos> = on(Direction::Down).collect();
    let doors = below.chunk_by(|a, b| a.col + 1 == b.col).count();
    let usual = if below.len() == openings.len() { 2 } else { 1 };
    // Passages that met further down are parted by the cut.
    let are_parted = || {
        Distances::new(grid, below[0], Moves::Four)
            .is_ok_and(|from_first| below.iter().any(|&at| from_first.get(at).is_none()))
    };
    below.len() > on(Direction::Up).count().max(1)
        && (below.len() * 3 > grid.cols() || doors > (grid.cols() / 8).max(usual) || are_parted())
}

/// The walls round `at`, one to a bit.
pub(crate) fn mask(grid: &Grid, at: Pos) -> u8 {
    let walls = Direction::STRAIGHT.into_iter().filter(|&side| grid.has_wall(at, side));
    walls.map(|side| SIDES[side as usize].0).sum()
}

/// A mask for every cell of a rectangle, row by row.
pub(crate) struct Masks {
    pub(crate) cols: usize,
    pub(crate) cells: Vec<u8>,
}

impl Masks {
    pub(crate) fn rows(&self) -> usize {
        self.cells.len() / self.cols
    }

    /// The grid, if all neighbours agree. `locate` turns a cell and its fault into an error.
    pub(crate) fn grid(&self, locate: impl Fn(Pos, String) -> Error) -> Result<Grid, Error> {
        if let Some((at, side)) = self.disputes().next() {
            let (name, other) = (SIDES[side as usize].1, at.step(side));
            let fault =
                format!("cell {at} has a wall to the {name}, but cell {other} has none there");
            return Err(locate(at, fault));
        }
        let mut grid = Grid::thin(self.rows(), self.cols)?;
        for at in grid.positions() {
            grid.set_wall(at, Direction::Right, self.has_wall(at, Direction::Right));
            grid.set_wall(at, Direction::Down, self.has_wall(at, Direction::Down));
        }
        Ok(grid)
    }

    /// As [`grid`](Self::grid), for a format whose outer wall has no gaps.
    pub(crate) fn closed_grid(&self, locate: impl Fn(Pos, String) -> Error) -> Result<Grid, Error> {
        let grid = self.grid(&locate)?;
        self.openings().next().map_or(Ok(grid), |(at, side)| {
            let fault = format!("cell {at} has no outer wall to the {}", SIDES[side as usize].1);
            Err(locate(at, format!("{fault}, so the maze is cut short or damaged")))
        })
    }

    /// The same cells, if their bits stand for other sides, or for ways out. All the cells along an
    /// outer wall share one bit, which shows the order, and then all neighbours must agree.
    pub(crate) fn renumbered(&self) -> Option<Self> {
        let Self { cols, cells } = self;
        let edges = [
            (0, 1, *cols),
            (0, *cols, self.rows()),
            (cells.len() - cols, 1, *cols),
            (cols - 1, *cols, self.rows()),
        ];
        [0, 15].into_iter().find_map(|flip: u8| {
            let bits = edges.map(|(first, stride, count)| {
                cells[first..]
                    .iter()
                    .step_by(stride)
                    .take(count)
                    .fold(15, |all, cell| all & (cell ^ flip))
            });
            let is_order =
                bits.iter().all(|bit| bit.is_power_of_two()) && bits.iter().sum::<u8>() == 15;
            let is_usual = flip == 0 && bits == SIDES.map(|(bit, _)| bit);
            let renumber = |cell: &u8| {
                let walls = bits.iter().zip(SIDES).filter(|&(bit, _)| (cell ^ flip) & bit != 0);
                walls.map(|(_, (usual, _))| usual).sum()
            };
            (is_order && !is_usual)
                .then(|| Self { cols: *cols, cells: cells.iter().map(renumber).collect() })
                .filter(|masks| masks.disputes().next().is_none())
        })
    }

    /// The walls that the cell on their other side denies, in reading order.
    pub(crate) fn disputes(&self) -> impl Iterator<Item = (Pos, Direction)> {
        self.sides_where(self.cells_by(|_| 1), |walls, walls_beyond, outer| {
            walls & !(walls_beyond | outer)
        })
    }

    /// The gaps in the outer wall, in reading order.
    pub(crate) fn openings(&self) -> impl Iterator<Item = Opening> {
        let (last, across) = (self.rows() - 1, (self.cols - 1).max(1));
        let edge = self.cells_by(move |row| if row == 0 || row == last { 1 } else { across });
        self.sides_where(edge, |walls, _, outer| outer & !walls)
    }

    /// The cells in reading order, by the `step` that each row is given.
    fn cells_by(&self, step: impl Fn(usize) -> usize) -> impl Iterator<Item = Pos> {
        let row = move |row| (0..self.cols).step_by(step(row)).map(move |col| Pos::new(row, col));
        (0..self.rows()).flat_map(row)
    }

    /// The sides that `choose` picks, given three masks for each of `cells`: its own walls, those that
    /// its neighbours claim, and its sides on the edge.
    fn sides_where(
        &self,
        cells: impl Iterator<Item = Pos>,
        choose: impl Fn(u8, u8, u8) -> u8 + Copy,
    ) -> impl Iterator<Item = (Pos, Direction)> {
        let (rows, cols) = (self.rows(), self.cols);
        let chosen = move |at: Pos| {
            let index = at.row * cols + at.col;
            let (mut claimed, mut outer) = (0, 0);
            for (side, opposite, is_outer, beyond) in [
                (NORTH, SOUTH, at.row == 0, index.wrapping_sub(cols)),
                (WEST, EAST, at.col == 0, index.wrapping_sub(1)),
                (SOUTH, NORTH, at.row + 1 == rows, index + cols),
                (EAST, WEST, at.col + 1 == cols, index + 1),
            ] {
                outer |= side * u8::from(is_outer);
                claimed |= side * u8::from(!is_outer && self.cells[beyond] & opposite != 0);
            }
            (at, choose(self.cells[index], claimed, outer))
        };
        cells.map(chosen).filter(|&(_, mask)| mask != 0).flat_map(|(at, mask)| {
            let sides = Direction::STRAIGHT.into_iter();
            sides
                .filter(move |&side| mask & SIDES[side as usize].0 != 0)
                .map(move |side| (at, side))
        })
    }

    fn has_wall(&self, at: Pos, side: Direction) -> bool {
        self.cells[at.row * self.cols + at.col] & SIDES[side as usize].0 != 0
    }
}
