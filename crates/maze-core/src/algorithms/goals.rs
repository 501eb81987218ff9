use crate::{Cost, Grid, Moves, Pos, Weight, bits::Cell, memory};

/// Up to this many goals are measured to one by one.
const FEW: usize = 16;

/// The goals of a query, arranged for a search's inner loop.
pub(crate) struct Goals {
    sorted: Vec<Cell>,
    few: Vec<Pos>,
    top_left: Pos,
    bottom_right: Pos,
}

impl Goals {
    pub(crate) fn new(grid: &Grid, goals: &[Pos]) -> Self {
        let mut sorted = memory::collected(goals.iter().map(|&goal| grid.open.cell(goal)));
        sorted.sort_unstable();
        let corner = |pick: fn(usize, usize) -> usize| {
            goals.iter().fold(goals[0], |a, b| Pos::new(pick(a.row, b.row), pick(a.col, b.col)))
        };
        let few = if goals.len() <= FEW { goals.to_vec() } else { Vec::new() };
        Self { sorted, few, top_left: corner(usize::min), bottom_right: corner(usize::max) }
    }

    #[inline]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        match self.sorted[..] {
            [only] => cell == only,
            _ => self.sorted.binary_search(&cell).is_ok(),
        }
    }

    /// The cost of crossing open ground of `weight` from `pos` to the nearest goal or, if there are
    /// many, to the box around them.
    #[inline]
    pub(crate) fn estimate(&self, pos: Pos, moves: Moves, weight: Weight) -> Cost {
        let across = |(rows, cols): (usize, usize)| Cost::across(rows, cols, moves, weight);
        let gaps =
            self.few.iter().map(|goal| (goal.row.abs_diff(pos.row), goal.col.abs_diff(pos.col)));
        gaps.map(across).min().unwrap_or_else(|| across(self.gap(pos)))
    }

    /// The rows and columns between `pos` and the box around the goals: a bound on the way left
    /// that costs the same however many goals there are.
    #[inline]
    fn gap(&self, pos: Pos) -> (usize, usize) {
        let (low, high) = (self.top_left, self.bottom_right);
        let gap = |at: usize, low: usize, high: usize| at.abs_diff(at.max(low).min(high));
        (gap(pos.row, low.row, high.row), gap(pos.col, low.col, high.col))
    }
}
