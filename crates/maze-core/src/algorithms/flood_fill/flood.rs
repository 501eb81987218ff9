use std::{collections::VecDeque, mem};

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
    /// The cells whose numbers disagree with their neighbours', and whose keys are at most `bound`.
    /// Those that must rise are at the back and go first, so that none settles on a wrong one.
    urgent: VecDeque<Stale>,
    bound: u64,
    /// The others, by how far their keys were over `bound`. A key only rises.
    later: VecDeque<Vec<Stale>>,
    /// The `steps` under which each cell is queued, or [`CUT_OFF`].
    waiting: Vec<u32>,
    mouse: Pos,
    /// Added to each new key, so that old ones need no change when the mouse moves.
    walked: u64,
}

#[derive(Clone, Copy)]
struct Stale {
    cell: u32,
    /// The lower of the number that it has and the one that it should have.
    steps: u32,
}

impl<'a> Flood<'a> {
    pub(super) fn new(grid: &'a Grid, query: &Query) -> Self {
        let distances = open_ground::distances(grid, &query.goals, Moves::Four);
        let in_steps = |distance: u64| u32::try_from(distance / STRAIGHT).unwrap_or(CUT_OFF);
        // The padding round the grid is cut off, and walled off too so that it stays so.
        let steps = memory::collected(distances.into_iter().map(in_steps));
        let closed = memory::collected(
            steps.iter().map(|&count| if count == CUT_OFF { u8::MAX } else { 0 }),
        );
        Self {
            layout: &grid.open,
            closed,
            urgent: VecDeque::new(),
            bound: steps[grid.open.cell(query.start)].into(),
            later: VecDeque::new(),
            waiting: memory::filled(CUT_OFF, steps.len()),
            steps,
            mouse: query.start,
            walked: 0,
        }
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
        loop {
            while let Some(stale) = self.urgent.pop_back() {
                self.mend(stale);
            }
            if self.bound >= self.walked + u64::from(self.steps[mouse]) {
                return;
            }
            let Some(next) = self.later.pop_front() else { return };
            self.bound += 1;
            next.into_iter().for_each(|stale| self.place(stale));
        }
    }

    #[inline]
    fn mend(&mut self, Stale { cell, steps }: Stale) {
        let cell = cell as Cell;
        if self.waiting[cell] != steps {
            return;
        }
        self.waiting[cell] = CUT_OFF;
        let (old, due) = (self.steps[cell], self.due(cell));
        if old == due || steps < old.min(due) {
            self.enqueue(cell, old, due);
        } else if due < old {
            self.lower(cell, due);
        } else {
            self.withdraw(cell, due);
        }
    }

    fn lower(&mut self, cell: Cell, due: u32) {
        self.steps[cell] = due;
        for way in Direction::STRAIGHT {
            let next = self.layout.beside(cell, way);
            if self.steps[next] > due + 1 && self.exit(next, way.opposite()).is_some() {
                self.enqueue(next, self.steps[next], due + 1);
            }
        }
    }

    /// A number that must rise is withdrawn first, since its neighbours may rest on it.
    fn withdraw(&mut self, cell: Cell, due: u32) {
        let old = mem::replace(&mut self.steps[cell], CUT_OFF);
        for way in Direction::STRAIGHT {
            if let Some(next) = self.exit(cell, way).filter(|&next| self.steps[next] == old + 1) {
                self.review(next);
            }
        }
        self.enqueue(cell, CUT_OFF, due);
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
    #[inline(always)]
    fn due(&self, cell: Cell) -> u32 {
        let mut least = CUT_OFF;
        for way in Direction::STRAIGHT {
            let beyond =
                self.steps.get(self.layout.beside(cell, way)).map_or(CUT_OFF, |&steps| steps);
            // Whether a side is closed is a coin toss, so this has no branch on it.
            least = least.min(beyond | (CUT_OFF * u32::from(self.closed[cell] >> way as u8 & 1)));
        }
        if self.steps[cell] == 0 { 0 } else { least.saturating_add(1) }
    }

    #[inline]
    fn review(&mut self, cell: Cell) {
        self.enqueue(cell, self.steps[cell], self.due(cell));
    }

    /// Queues `cell` if its number is wrong.
    #[inline]
    fn enqueue(&mut self, cell: Cell, old: u32, due: u32) {
        let steps = old.min(due);
        if old != due && steps < self.waiting[cell] {
            self.waiting[cell] = steps;
            self.place(Stale { cell: cell as u32, steps });
        }
    }

    /// Its key is a bound on the length of a route from the mouse through it, plus `walked`.
    #[inline]
    fn place(&mut self, stale: Stale) {
        let at = self.layout.pos(stale.cell as Cell);
        let away = at.row.abs_diff(self.mouse.row) + at.col.abs_diff(self.mouse.col);
        let key = self.walked + away as u64 + u64::from(stale.steps);
        if let Some(wait) = key.checked_sub(self.bound + 1) {
            while self.later.len() <= wait as usize {
                self.later.push_or_bail(Vec::new());
            }
            self.later[wait as usize].push_or_bail(stale);
        } else if self.steps[stale.cell as Cell] == stale.steps {
            self.urgent.push_or_bail(stale);
        } else {
            self.urgent.reserve_or_bail(1);
            self.urgent.push_front(stale);
        }
    }
}
