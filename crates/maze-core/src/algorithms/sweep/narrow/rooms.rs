//! The places where the search stops: every cell, or only the rooms of a lattice.

use super::{
    super::exits::Exits,
    Unsuited,
    block::Block,
    lattice::{self, Lattice},
};
use crate::{Grid, Moves, Pos};

/// A rectangle of rooms laid over a grid. No exit leads out of it.
#[derive(Clone, Copy)]
pub(crate) struct Rooms<'a> {
    grid: &'a Grid,
    /// The cells from one room to the next: 1 or 2.
    pub(super) pitch: usize,
    /// How far the first room lies above and to the left of the first cell.
    margin: Pos,
    pub(super) rows: usize,
    pub(super) cols: usize,
}

impl<'a> Rooms<'a> {
    pub(crate) fn of_cells(grid: &'a Grid) -> Self {
        Self { grid, pitch: 1, margin: Pos::new(0, 0), rows: grid.rows(), cols: grid.cols() }
    }

    /// A gap in the outer wall leads to a blocked room off the grid, so those are included.
    pub(crate) fn of_lattice(grid: &'a Grid, lattice: Lattice) -> Self {
        let margin = Pos::new(1 - lattice.post_row, 1 - lattice.post_col);
        let (rows, cols) = ((grid.rows() + margin.row) / 2 + 1, (grid.cols() + margin.col) / 2 + 1);
        Self { grid, pitch: 2, margin, rows, cols }
    }

    /// The cell of a room that is on the grid.
    pub(super) fn cell(&self, room: Pos) -> Pos {
        Pos::new(room.row * self.pitch - self.margin.row, room.col * self.pitch - self.margin.col)
    }

    /// The room at `cell`, if there is one.
    pub(super) fn at(&self, cell: Pos) -> Option<Pos> {
        let (row, col) = (cell.row + self.margin.row, cell.col + self.margin.col);
        let halve = self.pitch - 1;
        ((row | col) & halve == 0).then_some(Pos::new(row >> halve, col >> halve))
    }

    /// Visits the rooms by which a route leaves the open `cell`: its own, or those beside a gap.
    #[inline]
    pub(super) fn around(
        &self,
        cell: Pos,
        mut visit: impl FnMut(Pos) -> Result<(), Unsuited>,
    ) -> Result<(), Unsuited> {
        if let Some(room) = self.at(cell) {
            return visit(room);
        }
        let mut beside = self.grid.neighbours(cell, Moves::Four);
        beside.try_for_each(|cell| visit(self.at(cell).ok_or(Unsuited)?))
    }

    /// Reads the block whose top left room is `first`.
    #[inline(always)]
    pub(super) fn read(&self, first: Pos, block: &mut Block) -> Result<(), Unsuited> {
        let offset = |room: usize, margin: usize| (room * self.pitch) as isize - margin as isize;
        let top = offset(first.row, self.margin.row);
        if self.pitch == 2 {
            return lattice::read(
                &self.grid.open,
                (top, offset(first.col, self.margin.col)),
                block,
            );
        }
        let exits = Exits::from_col(self.grid, first.col);
        for row in 0..block.rows {
            for (plane, exits) in block.exits.iter_mut().zip(exits.row(top + row as isize)) {
                plane[row] = exits;
            }
        }
        Ok(())
    }
}
