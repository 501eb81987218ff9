use std::{cmp::Reverse, collections::BinaryHeap};

use crate::{
    BitGrid, Direction, Grid, Moves, Pos, Query,
    algorithms::open_ground,
    bits::Cell,
    cost::STRAIGHT,
    memory::{self, Grow},
};

const CUT_OFF: u32 = u32::MAX;

/// What a mouse knows: the walls that it has seen, and each cell's steps to a goal if there are no
/// others.
///
/// Flooding afresh for each new wall takes time that grows with the square of the maze. This is
/// D* Lite instead: it mends only the numbers that can affect the mouse's next move, and that move
/// is the one a fresh flood would give.
pub(super) struct Flood<'a> {
    /// Only its layout is used.
    layout: &'a BitGrid,
    /// For each cell, a bit for each side that is known to be closed.
    closed: Vec<u8>,
    steps: Vec<u32>,
    /// The cells whose numbers disagree with their neighbours'. A key may be too low, never too high.
    stale: BinaryHeap<Reverse<Key>>,
    /// The `steps` of the key under which each cell waits in `stale`, or [`CUT_OFF`].
    waiting: Vec<u32>,
    mouse: Pos,
    /// Added to each new key, so that old ones need no change when the mouse moves.
    walked: u64,
}

/// From the top: a bound on the length of a route from the mouse through a cell, the cell's steps,
/// and the cell. One integer compares much faster than three.
type Key = u128;

impl<'a> Flood<'a> {
    pub(super) fn new(grid: &'a Grid, query: &Query) -> Self {
        let distances = open_ground::distances(grid, &query.goals, Moves::Four);
        let in_steps = |distance: u64| u32::try_from(distance / STRAIGHT).unwrap_or(CUT_OFF);
        // The padding round the grid is cut off, and walled off too so that it stays so.
        let steps = memory::collected(distances.into_iter().map(in_steps));
        let closed = memory::collected(
            steps.iter().map(|&count| if count == CUT_OFF { u8::MAX } else { 0 }),
        );
        let (waiting, stale) = (memory::filled(CUT_OFF, steps.len()), BinaryHeap::new());
        Self { layout: &grid.open, closed, steps, stale, waiting, mouse: query.start, walked: 0 }
    }

    /// Moves the mouse by one step.
    pub(super) fn move_to(&mut self, at: Pos) {
        self.mouse = at;
        self.walked += 1;
    }

    pub(super) fn add_wall(&mut self, at: Pos, side: Direction) {
        let near = self.layout.cell(at);
        for (cell, side) in [(near, side), (self.layout.beside(near, side), side.opposite())] {
            if self.exit(cell, side).is_some() {
                self.closed[cell] |= 1 << side as u8;
                self.review(cell);
            }
        }
    }

    /// Mends numbers until the mouse's own, and those downhill from it, are right.
    pub(super) fn settle(&mut self) {
        let mouse = self.layout.cell(self.mouse);
        while let Some(&Reverse(key)) = self.stale.peek()
            && key <= self.key(mouse, self.steps[mouse])
        {
            self.stale.pop();
            let (steps, cell) = ((key >> 32) as u32, key as u32 as Cell);
            if self.waiting[cell] != steps {
                continue;
            }
            self.waiting[cell] = CUT_OFF;
            let (old, due) = (self.steps[cell], self.due(cell));
            if old != due && self.key(cell, old.min(due)) <= key {
                // A number that must rise is withdrawn first, since its neighbours may rest on it.
                self.steps[cell] = if due < old { due } else { CUT_OFF };
                for way in Direction::STRAIGHT {
                    self.exit(cell, way).into_iter().for_each(|next| self.review(next));
                }
            }
            self.review(cell);
        }
    }

    /// Whether a step in `way` brings the mouse nearer a goal.
    pub(super) fn is_downhill(&self, way: Direction) -> bool {
        let mouse = self.layout.cell(self.mouse);
        self.exit(mouse, way).is_some_and(|next| self.steps[next] < self.steps[mouse])
    }

    #[inline]
    fn exit(&self, cell: Cell, way: Direction) -> Option<Cell> {
        (self.closed[cell] >> way as u8 & 1 == 0).then(|| self.layout.beside(cell, way))
    }

    /// The number that `cell` should have, going by its neighbours.
    #[inline]
    fn due(&self, cell: Cell) -> u32 {
        let beyond = |way: Direction| self.exit(cell, way).map_or(CUT_OFF, |next| self.steps[next]);
        let least = Direction::STRAIGHT.map(beyond).into_iter().fold(CUT_OFF, u32::min);
        if self.steps[cell] == 0 { 0 } else { least.saturating_add(1) }
    }

    /// Queues `cell` if its number is wrong.
    #[inline]
    fn review(&mut self, cell: Cell) {
        let (old, due) = (self.steps[cell], self.due(cell));
        let steps = old.min(due);
        if old != due && steps < self.waiting[cell] {
            self.waiting[cell] = steps;
            self.stale.push_or_bail(Reverse(self.key(cell, steps)));
        }
    }

    #[inline]
    fn key(&self, cell: Cell, steps: u32) -> Key {
        let at = self.layout.pos(cell);
        let away = at.row.abs_diff(self.mouse.row) + at.col.abs_diff(self.mouse.col);
        let through = self.walked + away as u64 + u64::from(steps);
        Key::from(through) << 64 | Key::from(steps) << 32 | cell as Key
    }
}
