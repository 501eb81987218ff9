//! The legal moves out of each cell.

use crate::{Direction, Grid, Moves, bits::Cell, memory};

/// A set of directions, with the bit `1 << direction as u8` for each.
pub(super) type Ways = u8;

/// The [`Ways`] out of every cell, worked out 64 cells at a time as a search reaches them.
/// With four moves the diagonals are those of eight, since they show where the corners are.
pub(super) struct Exits<'a> {
    grid: &'a Grid,
    moves: Moves,
    ways: Vec<Ways>,
}

impl<'a> Exits<'a> {
    pub(super) fn new(grid: &'a Grid, moves: Moves) -> Self {
        Self { grid, moves, ways: memory::zeros_for_a_wave(grid.open.padded_len() + 64) }
    }

    /// The ways out of the open `cell`.
    #[inline]
    pub(super) fn of(&mut self, cell: Cell) -> Ways {
        // A cell that a search walks into has a way back, so zero means not worked out yet.
        if self.ways[cell] == 0 {
            self.fill(cell);
        }
        self.ways[cell]
    }

    #[cold]
    fn fill(&mut self, cell: Cell) {
        let open = &self.grid.open;
        let first = (cell & !63).max(open.stride() + 1);
        let planes = Direction::ALL.map(|way| self.legal(first, way));
        for (eighth, ways) in self.ways[first..first + 64].chunks_exact_mut(8).enumerate() {
            let spread = |way: usize| SPREAD[usize::from(planes[way].to_le_bytes()[eighth])] << way;
            ways.copy_from_slice(&(0..8).map(spread).sum::<u64>().to_le_bytes());
        }
    }

    /// Which of the 64 cells from `first` may be left by `way`, if they are open.
    #[inline]
    fn legal(&self, first: Cell, way: Direction) -> u64 {
        let open = &self.grid.open;
        let ahead = |way: Direction| open.window(open.beside(first, way));
        let unwalled = |from: Cell, side: Direction| {
            self.grid.walls.as_ref().map_or(u64::MAX, |walls| {
                let plane = if side.delta().0 == 0 { &walls.right } else { &walls.below };
                !plane.window(from.min(open.beside(from, side)))
            })
        };
        if !way.is_diagonal() {
            return ahead(way) & unwalled(first, way);
        }
        let [a, b] = way.sides();
        let round = |a, b| unwalled(first, a) & unwalled(open.beside(first, a), b);
        match self.moves {
            Moves::CutCorners => ahead(way) & (round(a, b) | round(b, a)),
            Moves::Four | Moves::Eight => {
                ahead(way) & ahead(a) & ahead(b) & round(a, b) & round(b, a)
            }
        }
    }
}

/// Each bit of the index, moved to the bottom of a byte of its own.
static SPREAD: [u64; 256] = {
    let (mut table, mut bits) = ([0; 256], 1);
    while bits < 256 {
        table[bits] = table[bits / 2] << 8 | bits as u64 & 1;
        bits += 1;
    }
    table
};
