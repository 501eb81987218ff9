use crate::{Grid, Pos, bits::Cell};

/// The goals of a query, arranged for a search's inner loop.
pub(crate) struct Goals {
    sorted: Vec<Cell>,
    top_left: Pos,
    bottom_right: Pos,
}

impl Goals {
    pub(crate) fn new(grid: &Grid, goals: &[Pos]) -> Self {
        let mut sorted: Vec<Cell> = goals.iter().map(|&goal| grid.open.cell(goal)).collect();
        sorted.sort_unstable();
        let corner = |pick: fn(usize, usize) -> usize| {
            goals.iter().fold(goals[0], |a, b| Pos::new(pick(a.row, b.row), pick(a.col, b.col)))
        };
        Self { sorted, top_left: corner(usize::min), bottom_right: corner(usize::max) }
    }

    #[inline]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        match self.sorted[..] {
            [only] => cell == only,
            _ => self.sorted.binary_search(&cell).is_ok(),
        }
    }

    /// The rows and columns between `pos` and the box around the goals: a bound on the way left
    /// that costs the same however many goals there are.
    #[inline]
    pub(crate) fn gap(&self, pos: Pos) -> (usize, usize) {
        let (low, high) = (self.top_left, self.bottom_right);
        let gap = |at: usize, low: usize, high: usize| at.abs_diff(at.max(low).min(high));
        (gap(pos.row, low.row, high.row), gap(pos.col, low.col, high.col))
    }
}
