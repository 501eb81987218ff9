use crate::{
    Cost, Grid, Moves, Pos, Weight,
    bits::Cell,
    cost::{DIAGONAL, STRAIGHT},
    memory,
};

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
        let scale = if moves == Moves::Four { STRAIGHT } else { 1 };
        Cost(u128::from(self.length(pos, moves) * scale) * u128::from(weight.0))
    }

    /// The goal, if there is only one.
    pub(crate) fn only(&self) -> Option<Pos> {
        self.few.first().copied().filter(|_| self.few.len() == 1)
    }

    /// The same way, as a [`length`].
    #[inline]
    pub(crate) fn length(&self, pos: Pos, moves: Moves) -> u64 {
        let (low, high) = (self.top_left, self.bottom_right);
        let in_box =
            || Pos::new(pos.row.max(low.row).min(high.row), pos.col.max(low.col).min(high.col));
        let lengths = self.few.iter().map(|&goal| length(pos, goal, moves));
        lengths.min().unwrap_or_else(|| length(pos, in_box(), moves))
    }
}

/// The way between two cells over open ground: in steps with four moves, and otherwise where a step
/// is [`STRAIGHT`].
#[inline]
pub(crate) fn length(from: Pos, to: Pos, moves: Moves) -> u64 {
    let (rows, cols) = (from.row.abs_diff(to.row) as u64, from.col.abs_diff(to.col) as u64);
    match moves {
        Moves::Four => rows + cols,
        _ => (rows + cols) * STRAIGHT - rows.min(cols) * (2 * STRAIGHT - DIAGONAL),
    }
}
