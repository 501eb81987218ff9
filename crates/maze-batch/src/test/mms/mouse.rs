//! Where a mouse is. It moves by half cells, so it stands in the middle of a cell or of an open
//! side, and never on a post or a wall.

use maze_core::{
    Direction::{self, *},
    Grid, Moves, Pos,
};

const CLOCKWISE: [Direction; 8] = [Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft];

#[derive(Clone, Copy)]
pub(super) struct Mouse {
    /// In half cells: the middle of cell 0,0 is 1,1.
    spot: Pos,
    pub(super) heading: Direction,
}

impl Mouse {
    pub(super) fn new(cell: Pos, heading: Direction) -> Self {
        Self { spot: Pos::new(2 * cell.row + 1, 2 * cell.col + 1), heading }
    }

    /// On a side, mms counts it as in the cell above or to the right.
    pub(super) fn cell(self) -> Pos {
        Pos::new((self.spot.row - 1) / 2, self.spot.col / 2)
    }

    /// After turning clockwise by `eighths` of a circle.
    pub(super) fn turned(self, eighths: usize) -> Self {
        let now = CLOCKWISE.iter().position(|&way| way == self.heading).expect("it lists all");
        Self { heading: CLOCKWISE[(now + eighths) % 8], ..self }
    }

    /// After half a step, with the cell that this takes it through, unless the way is barred.
    pub(super) fn advanced(self, grid: &Grid) -> Option<(Self, Pos)> {
        let spot = self.spot.step(self.heading);
        let through = Pos::new(spot.row.min(self.spot.row) / 2, spot.col.min(self.spot.col) / 2);
        let middle = Self::new(through, self.heading).spot;
        let is_free = middle.toward(spot).is_none_or(|side| {
            !side.is_diagonal() && grid.step(through, side, Moves::Four).is_some()
        });
        is_free.then_some((Self { spot, ..self }, through))
    }
}
