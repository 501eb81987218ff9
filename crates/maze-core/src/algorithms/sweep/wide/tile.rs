//! A square of cells that fits one vector, and the memory that holds them all.

use crate::{Pos, memory};

pub(super) type Row = u16;
pub(super) const SIDE: usize = Row::BITS as usize;

/// A set of a tile's cells.
pub(super) type Cells = [Row; SIDE];
pub(super) const NONE: Cells = [0; SIDE];

/// First the cells that each wave has reached and not yet taken, then [`CLOSED`] and [`LABEL`].
pub(super) type Tile = [Cells; SETS];
pub(super) const SETS: usize = 5;
/// The cells that are blocked or taken. If there are none, the tile is not loaded.
pub(super) const CLOSED: usize = 2;
/// The low and the high bit of each taken cell's [`label`].
pub(super) const LABEL: [usize; 2] = [3, 4];

/// Neighbours differ in depth by one at most, so its remainder is enough to find the way back.
pub(super) fn label(depth: usize) -> usize {
    depth % 3 + 1
}

/// The [`label`] of `cell`, which is in `tile`, or 0 if no wave has taken it.
pub(super) fn label_of(tile: &Tile, cell: Pos) -> usize {
    let [low, high] = LABEL.map(|set| usize::from(contains(&tile[set], cell)));
    low + 2 * high
}

pub(super) fn contains(cells: &Cells, cell: Pos) -> bool {
    cells[cell.row % SIDE] >> (cell.col % SIDE) & 1 != 0
}

/// Empty tiles, aligned for vectors. A `Vec` of an aligned type would write to every page at once,
/// where zeroed integers cost nothing until the search arrives.
pub(super) struct Tiles {
    rows: Vec<Row>,
    skip: usize,
}

impl Tiles {
    pub(super) fn new(len: usize) -> Self {
        let rows: Vec<Row> = memory::zeros((len * SETS + 1) * SIDE);
        Self { skip: rows.as_ptr().align_offset(size_of::<Cells>()).min(SIDE), rows }
    }

    #[inline(always)]
    pub(super) fn all(&mut self) -> &mut [Tile] {
        self.rows[self.skip..].as_chunks_mut().0.as_chunks_mut().0
    }
}
