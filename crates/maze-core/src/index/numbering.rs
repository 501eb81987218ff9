use std::iter::successors;

use crate::{BitGrid, Pos, bits::Cell, memory};

/// Numbers some of a grid's cells row by row, at two bits for each cell of the grid.
pub(super) struct Numbering {
    /// Which of each 64 cells are numbered, and how many come before them.
    words: Vec<(u64, u32)>,
    len: usize,
}

impl Numbering {
    pub(super) fn new(chosen: &BitGrid) -> Self {
        let mut len = 0;
        let word = |cell: Cell| {
            let (bits, before) = (chosen.window(cell), len as u32);
            len += bits.count_ones() as usize;
            (bits, before)
        };
        Self { words: memory::collected((0..chosen.padded_len()).step_by(64).map(word)), len }
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// The numbered cells, in order.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..).step_by(64).zip(&self.words).flat_map(|(first, &(bits, _))| {
            let rests = successors(Some(bits), |rest| Some(rest & rest.wrapping_sub(1)));
            rests
                .take_while(|&rest| rest != 0)
                .map(move |rest| first + rest.trailing_zeros() as Cell)
        })
    }

    #[inline]
    pub(super) fn contains(&self, cell: Cell) -> bool {
        self.words[cell / 64].0 >> (cell % 64) & 1 != 0
    }

    /// The number of `cell`, or else of the last numbered cell before it.
    #[inline]
    pub(super) fn latest(&self, cell: Cell) -> u32 {
        let (bits, before) = self.words[cell / 64];
        before + (bits << (63 - cell % 64)).count_ones() - 1
    }
}

/// The cells of a grid like `like` that `pick` chooses, 64 at a time from a given cell.
pub(super) fn select(like: &BitGrid, pick: impl Fn(Cell) -> u64) -> BitGrid {
    let mut chosen = like.cleared();
    for row in 0..like.rows() {
        chosen.set_row(row, (like.cell(Pos::new(row, 0))..).step_by(64).map(&pick));
    }
    chosen
}
