//! The grid as tiles of 8 x 8 cells, each loaded when the search arrives.

use super::super::exits::Exits;
use crate::{Grid, Pos};

/// Five sets of a tile's cells, each with a byte to a row: first the cells that each wave has
/// reached and not yet taken, then [`CLOSED`] and two [`LABEL`]s. It is an array because zeroed
/// arrays are allocated without touching their pages.
pub(super) type Tile = [u64; 5];
/// The cells that are blocked or taken. It is empty only in a tile that is not loaded.
pub(super) const CLOSED: usize = 2;
/// The low and the high bit of each taken cell's [`label`].
pub(super) const LABEL: [usize; 2] = [3, 4];

/// Neighbours differ in depth by one at most, so its remainder is enough to find the way back.
pub(super) fn label(depth: usize) -> usize {
    depth % 3 + 1
}

/// The tiles lie row by row, with a blocked one between rows and a blocked row above and below.
pub(super) struct Tiles<'a> {
    pub(super) grid: &'a Grid,
    pub(super) stride: usize,
    pub(super) all: Vec<Tile>,
    /// With thin walls, the cells of each tile that can be left in each direction.
    pub(super) exits: Vec<[u64; 4]>,
    loaded: Vec<u32>,
}

impl<'a> Tiles<'a> {
    pub(super) fn new(grid: &'a Grid) -> Self {
        let stride = grid.cols().div_ceil(8) + 1;
        let len = (grid.rows().div_ceil(8) + 2) * stride;
        let exits = vec![[0; 4]; if grid.is_thin() { len } else { 0 }];
        Self { grid, stride, all: vec![[0; 5]; len], exits, loaded: Vec::new() }
    }

    /// Clears every loaded tile, and these too.
    pub(super) fn clear(&mut self, reached: &[u32]) {
        for at in self.loaded.drain(..).chain(reached.iter().copied()) {
            self.all[at as usize] = [0; 5];
        }
    }

    /// The tile that holds `cell`, and the cell's bit there.
    pub(super) fn locate(&self, cell: Pos) -> (usize, u64) {
        ((cell.row / 8 + 1) * self.stride + cell.col / 8, 1 << (cell.row % 8 * 8 + cell.col % 8))
    }

    /// The first of `cells` in the tile `at`.
    pub(super) fn first(&self, at: usize, cells: u64) -> Pos {
        let bit = cells.trailing_zeros() as usize;
        Pos::new((at / self.stride - 1) * 8 + bit / 8, at % self.stride * 8 + bit % 8)
    }

    /// The [`label`] of `cell`, or 0 if no wave has taken it.
    pub(super) fn label_of(&self, cell: Pos) -> usize {
        let (at, bit) = self.locate(cell);
        let [low, high] = LABEL.map(|set| usize::from(self.all[at][set] & bit != 0));
        low + 2 * high
    }

    #[inline(never)]
    pub(super) fn load(&mut self, at: usize) {
        let (top, left) = ((at / self.stride * 8) as isize - 8, at % self.stride * 8);
        let in_row = |cells: u64, row: isize| (cells & 0xff) << (8 * row);
        let band = self.grid.open.band::<1>(left as isize);
        let open = (0..8).fold(0, |open, row| open | in_row(band.row(top + row)[0], row));
        self.all[at][CLOSED] = !open;
        if let Some(sets) = self.exits.get_mut(at) {
            let exits = Exits::from_col(self.grid, left);
            *sets = [0; 4];
            for row in 0..8 {
                for (set, cells) in sets.iter_mut().zip(exits.row(top + row)) {
                    *set |= in_row(cells, row);
                }
            }
        }
        self.loaded.push(at as u32);
    }
}
