//! A glance at a grid, to choose a search. A wrong guess costs time and never a wrong route.

use super::{
    exits::Exits,
    narrow::{EVEN_BITS, Lattice},
};
use crate::Grid;

const MAX_SAMPLES: usize = 64;
const CELLS_PER_SAMPLE: usize = 2048;
/// Corridors have fewer open 2 x 2 squares than one for this many open cells.
const CELLS_PER_SQUARE: u32 = 5;

pub(super) struct Survey {
    /// A lattice whose posts are blocked in every sample.
    pub(super) lattice: Option<Lattice>,
    /// Whether it is mostly corridors one cell wide.
    pub(super) is_narrow: bool,
}

impl Survey {
    /// Each sample is two rows of 64 cells, from an even row and an even column.
    pub(super) fn of(grid: &Grid) -> Self {
        let samples = (grid.rows() * grid.cols()).div_ceil(CELLS_PER_SAMPLE).min(MAX_SAMPLES);
        let (mut used, mut cells, mut squares) = ([0; 2], 0, 0);
        for sample in 0..samples {
            // Evenly down the grid, and scattered across it by the golden ratio.
            let top = (grid.rows() * (2 * sample + 1) / (2 * samples)) as isize & !1;
            let left = grid.cols().saturating_sub(62) * (sample * 159 % 257) / 257;
            let exits = Exits::from_col(grid, left & !1);
            let rows = [exits.row(top), exits.row(top + 1)];
            let open = rows.map(|[up, left, down, right]| up | left | down | right);
            used = [used[0] | open[0], used[1] | open[1]];
            cells += open[0].count_ones() + open[1].count_ones();
            let [[_, _, down, right], [.., right_below]] = rows;
            squares += 2 * (right & right_below & down & down >> 1).count_ones();
        }
        let lattice = [(0, 0), (0, 1), (1, 0), (1, 1)]
            .into_iter()
            .find(|&(row, col)| !grid.is_thin() && used[row] & EVEN_BITS << col == 0)
            .map(|(post_row, post_col)| Lattice { post_row, post_col });
        Self { lattice, is_narrow: squares * CELLS_PER_SQUARE <= cells }
    }
}
