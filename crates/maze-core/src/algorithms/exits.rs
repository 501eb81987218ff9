//! The legal moves out of each cell.

use crate::{Direction, Grid, Moves, bits::Cell, memory};

/// A set of directions, with the bit `1 << direction as u8` for each.
pub(super) type Ways = u8;

/// The [`Ways`] out of every cell, worked out 64 cells at a time as a search reaches them.
/// With four moves the diagonals are those of eight, since they show where the corners are.
pub(super) struct Exits<'a> {
    grid: &'a Grid,
    moves: Moves,
    /// For each 64 cells, whether every move is legal. Open ground then never touches `ways`.
    stretches: Vec<Stretch>,
    ways: Vec<Ways>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stretch {
    Unknown,
    Free,
    Mixed,
}

impl<'a> Exits<'a> {
    pub(super) fn new(grid: &'a Grid, moves: Moves) -> Self {
        let cells = grid.open.padded_len() + 64;
        let stretches = memory::filled(Stretch::Unknown, cells / 64);
        Self { grid, moves, stretches, ways: memory::zeros(cells) }
    }

    /// The ways out of the open `cell`.
    #[inline]
    pub(super) fn of(&mut self, cell: Cell) -> Ways {
        self.near_walls(cell).unwrap_or(Ways::MAX)
    }

    /// The same, or nothing in a stretch where every move is legal.
    #[inline]
    pub(super) fn near_walls(&mut self, cell: Cell) -> Option<Ways> {
        if self.stretches[cell / 64] == Stretch::Unknown {
            self.stretches[cell / 64] = self.fill(cell);
        }
        (self.stretches[cell / 64] != Stretch::Free).then(|| self.ways[cell])
    }

    #[cold]
    fn fill(&mut self, cell: Cell) -> Stretch {
        let open = &self.grid.open;
        let first = (cell & !63).max(open.stride() + 1);
        let is_clear = |way: Direction| open.window(open.beside(first, way)) == u64::MAX;
        if self.grid.walls.is_none() && Direction::ALL.into_iter().all(is_clear) {
            return Stretch::Free;
        }
        let planes = Direction::ALL.map(|way| self.legal(first, way));
        for (eighth, ways) in self.ways[first..first + 64].chunks_exact_mut(8).enumerate() {
            let spread = |way: usize| SPREAD[usize::from(planes[way].to_le_bytes()[eighth])] << way;
            ways.copy_from_slice(&(0..8).map(spread).sum::<u64>().to_le_bytes());
        }
        Stretch::Mixed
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
