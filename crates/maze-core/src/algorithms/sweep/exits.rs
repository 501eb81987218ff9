//! The ways out of 64 cells at once.

use crate::{Grid, bits::Band};

/// Reads the legal moves in 64 columns of a grid.
pub(super) struct Exits<'a> {
    /// From the column before the first.
    open: Band<'a, 2>,
    /// The walls to the right of the same cells, and the walls below from the first column.
    walls: Option<(Band<'a, 2>, Band<'a, 1>)>,
}

impl<'a> Exits<'a> {
    #[inline(always)]
    pub(super) fn from_col(grid: &'a Grid, left: usize) -> Self {
        let left = left as isize;
        let walls =
            grid.walls.as_ref().map(|walls| (walls.right.band(left - 1), walls.below.band(left)));
        Self { open: grid.open.band(left - 1), walls }
    }

    /// The cells of `row` that can be left in each of [`Direction::STRAIGHT`].
    ///
    /// [`Direction::STRAIGHT`]: crate::Direction::STRAIGHT
    #[inline(always)]
    pub(super) fn row(&self, row: isize) -> [u64; 4] {
        let skip = |[low, high]: [u64; 2], by: u32| low >> by | high << (64 - by);
        let (above, level, below) =
            (self.open.row(row - 1), self.open.row(row), self.open.row(row + 1));
        let mut exits = [skip(above, 1), level[0], skip(below, 1), skip(level, 2)];
        let mut walled = [0; 4];
        if let Some((right, below)) = &self.walls {
            let sides = right.row(row);
            walled = [below.row(row - 1)[0], sides[0], below.row(row)[0], skip(sides, 1)];
        }
        for (exits, walled) in exits.iter_mut().zip(walled) {
            *exits &= skip(level, 1) & !walled;
        }
        exits
    }
}
