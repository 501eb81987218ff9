//! Cuts a grid into tiles, each loaded when the search arrives.

use super::{
    super::exits::Exits,
    tile::{CLOSED, Cells, NONE, Row, SETS, SIDE, Tile},
};
use crate::{
    Grid, Pos,
    memory::{self, Grow},
};

/// The tiles lie row by row, with a blocked one between rows and a blocked row above and below.
pub(super) struct Tiling<'a> {
    pub(super) grid: &'a Grid,
    pub(super) stride: usize,
    pub(super) len: usize,
    /// With thin walls, the cells of each tile that can be left in each direction.
    pub(super) exits: Vec<[Cells; 4]>,
    loaded: Vec<u32>,
}

impl<'a> Tiling<'a> {
    pub(super) fn new(grid: &'a Grid) -> Self {
        let stride = grid.cols().div_ceil(SIDE) + 1;
        let len = (grid.rows().div_ceil(SIDE) + 2) * stride;
        let exits = memory::zeros(if grid.is_thin() { len } else { 0 });
        Self { grid, stride, len, exits, loaded: Vec::new() }
    }

    /// The tile that holds `cell`.
    pub(super) fn index(&self, cell: Pos) -> usize {
        (cell.row / SIDE + 1) * self.stride + cell.col / SIDE
    }

    /// The first of `cells` in the tile `at`.
    pub(super) fn first(&self, at: usize, cells: Cells) -> Option<Pos> {
        let row = cells.iter().position(|&row| row != 0)?;
        let col = cells[row].trailing_zeros() as usize;
        Some(Pos::new((at / self.stride - 1) * SIDE + row, at % self.stride * SIDE + col))
    }

    #[inline(never)]
    pub(super) fn load(&mut self, at: usize, tile: &mut Tile) {
        let (bottom, left) = ((at / self.stride * SIDE) as isize, at % self.stride * SIDE);
        let rows = bottom - SIDE as isize..bottom;
        let open = self.grid.open.band::<1>(left as isize);
        for (closed, row) in tile[CLOSED].iter_mut().zip(rows.clone()) {
            *closed = !open.row(row)[0] as Row;
        }
        if let Some(sets) = self.exits.get_mut(at) {
            let exits = Exits::from_col(self.grid, left);
            for (i, row) in rows.enumerate() {
                sets.iter_mut().zip(exits.row(row)).for_each(|(set, cells)| set[i] = cells as Row);
            }
        }
        self.loaded.push_or_bail(at as u32);
    }

    /// Empties every tile that was loaded.
    pub(super) fn unload(&mut self, tiles: &mut [Tile]) {
        self.loaded.drain(..).for_each(|at| tiles[at as usize] = [NONE; SETS]);
    }
}
