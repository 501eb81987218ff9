use std::{cmp::Reverse, collections::BinaryHeap};

use crate::{
    Direction, Grid, Moves, Pos, Query, algorithms::open_ground, bits::Cell, cost::STRAIGHT,
};

const CUT_OFF: u32 = u32::MAX;

/// What a mouse knows: the walls that it has seen, and each cell's steps to a goal if there are no
/// others.
///
/// Flooding afresh for each new wall takes time that grows with the square of the maze. This is
/// D* Lite instead: it mends only the numbers that can affect the mouse's next move, and that move
/// is the one a fresh flood would give.
pub(super) struct Flood {
    map: Grid,
    steps: Vec<u32>,
    /// The cells whose numbers disagree with their neighbours'. A key may be too low, never too high.
    stale: BinaryHeap<Reverse<(Key, u32)>>,
    /// The `steps` of the key under which each cell waits in `stale`, or [`CUT_OFF`].
    waiting: Vec<u32>,
    mouse: Pos,
    /// Added to each new key, so that old ones need no change when the mouse moves.
    walked: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    /// A bound on the length of a route from the mouse through the cell.
    through: u64,
    steps: u32,
}

impl Flood {
    /// Takes only the size from `grid`.
    pub(super) fn new(grid: &Grid, query: &Query) -> Self {
        let map = Grid::from_fn(grid.rows(), grid.cols(), |_| true).expect("the size is a grid's");
        let distances = open_ground::distances(grid, &query.goals, Moves::Four);
        let in_steps = |distance: u64| u32::try_from(distance / STRAIGHT).unwrap_or(CUT_OFF);
        let steps: Vec<u32> = distances.into_iter().map(in_steps).collect();
        let waiting = vec![CUT_OFF; steps.len()];
        Self { map, steps, stale: BinaryHeap::new(), waiting, mouse: query.start, walked: 0 }
    }

    /// Moves the mouse by one step.
    pub(super) fn move_to(&mut self, at: Pos) {
        self.mouse = at;
        self.walked += 1;
    }

    pub(super) fn add_wall(&mut self, at: Pos, side: Direction) {
        if !self.map.has_wall(at, side) {
            self.map.set_wall(at, side, true);
            self.review(self.map.open.cell(at));
            self.review(self.map.open.cell(at.step(side)));
        }
    }

    pub(super) fn add_block(&mut self, at: Pos) {
        if self.map.is_open(at) {
            self.map.set_open(at, false);
            self.renumber(self.map.open.cell(at), CUT_OFF);
        }
    }

    /// Mends numbers until the mouse's own, and those downhill from it, are right.
    pub(super) fn settle(&mut self) {
        let mouse = self.map.open.cell(self.mouse);
        while let Some(&Reverse((key, cell))) = self.stale.peek()
            && key <= self.key(mouse, self.steps[mouse])
        {
            self.stale.pop();
            let cell = cell as Cell;
            if self.waiting[cell] != key.steps {
                continue;
            }
            self.waiting[cell] = CUT_OFF;
            let (old, due) = (self.steps[cell], self.due(cell));
            if old != due && self.key(cell, old.min(due)) <= key {
                // A number that must rise is withdrawn first, since its neighbours may rest on it.
                self.renumber(cell, if due < old { due } else { CUT_OFF });
            }
            self.review(cell);
        }
    }

    /// Whether a step in `way` brings the mouse nearer a goal.
    pub(super) fn is_downhill(&self, way: Direction) -> bool {
        let mouse = self.map.open.cell(self.mouse);
        self.map.exit(mouse, way, Moves::Four).is_some_and(|it| self.steps[it] < self.steps[mouse])
    }

    fn exits(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        Direction::STRAIGHT.map(|way| self.map.exit(cell, way, Moves::Four)).into_iter().flatten()
    }

    /// The number that `cell` should have, going by its neighbours.
    fn due(&self, cell: Cell) -> u32 {
        if self.steps[cell] == 0 || !self.map.open.test(cell) {
            return self.steps[cell];
        }
        self.exits(cell).fold(CUT_OFF, |due, next| due.min(self.steps[next].saturating_add(1)))
    }

    fn renumber(&mut self, cell: Cell, steps: u32) {
        self.steps[cell] = steps;
        self.exits(cell).for_each(|next| self.review(next));
    }

    /// Queues `cell` if its number is wrong.
    fn review(&mut self, cell: Cell) {
        let (old, due) = (self.steps[cell], self.due(cell));
        let steps = old.min(due);
        if old != due && steps < self.waiting[cell] {
            self.waiting[cell] = steps;
            self.stale.push(Reverse((self.key(cell, steps), cell as u32)));
        }
    }

    fn key(&self, cell: Cell, steps: u32) -> Key {
        let at = self.map.open.pos(cell);
        let away = at.row.abs_diff(self.mouse.row) + at.col.abs_diff(self.mouse.col);
        Key { through: self.walked + away as u64 + u64::from(steps), steps }
    }
}
