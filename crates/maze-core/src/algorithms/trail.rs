use crate::{
    Direction, Grid, Moves,
    bits::Cell,
    memory::{self, Grow},
};

/// Zero, so that a new trail costs nothing until it is used.
const UNSEEN: u8 = 0;
const ROOT: u8 = u8::MAX;

/// The cells that a search has seen, in order, and the move that led into each.
///
/// Restarting clears only what was touched, so a short query on a huge grid stays cheap.
pub(crate) struct Trail<'a> {
    grid: &'a Grid,
    entries: Vec<u8>,
    seen: Vec<u32>,
}

impl<'a> Trail<'a> {
    pub(crate) fn new(grid: &'a Grid) -> Self {
        Self { grid, entries: memory::zeros(grid.open.padded_len()), seen: Vec::new() }
    }

    /// Forgets everything, then sees `roots`.
    pub(crate) fn restart(&mut self, roots: impl IntoIterator<Item = Cell>) {
        self.seen.drain(..).for_each(|cell| self.entries[cell as usize] = UNSEEN);
        roots.into_iter().for_each(|root| self.mark(root, ROOT));
    }

    #[inline]
    pub(crate) fn has_seen(&self, cell: Cell) -> bool {
        self.entries[cell] != UNSEEN
    }

    /// Records that a move in `direction` leads into `cell`, replacing any earlier move.
    #[inline]
    pub(crate) fn enter(&mut self, cell: Cell, direction: Direction) {
        self.mark(cell, direction as u8 + 1);
    }

    /// Makes a move out of `cell` if it is legal and leads somewhere unseen, and returns where.
    #[inline]
    pub(crate) fn discover(&mut self, cell: Cell, way: Direction, moves: Moves) -> Option<Cell> {
        let next = self.grid.exit(cell, way, moves).filter(|&next| !self.has_seen(next))?;
        self.enter(next, way);
        Some(next)
    }

    #[inline]
    fn mark(&mut self, cell: Cell, entry: u8) {
        if std::mem::replace(&mut self.entries[cell], entry) == UNSEEN {
            self.seen.push_or_bail(cell as u32);
        }
    }

    /// The cell that was seen after `count` others.
    #[inline]
    pub(crate) fn nth(&self, count: usize) -> Option<Cell> {
        self.seen.get(count).map(|&cell| cell as Cell)
    }

    /// The cells seen, in order.
    pub(crate) fn cells(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.seen.iter().map(|&cell| cell as Cell)
    }

    /// The move that led into `cell`, which must have been seen. A root has none.
    #[inline]
    pub(crate) fn way_into(&self, cell: Cell) -> Option<Direction> {
        Direction::ALL.get(usize::from(self.entries[cell]) - 1).copied()
    }
}
