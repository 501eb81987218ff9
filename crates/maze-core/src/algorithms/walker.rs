use super::goals::Goals;
use crate::{
    Direction, EventKind, Grid, Moves, Outcome, Pos, Query, Route, bits::Cell, event::Observer,
};

/// Someone inside the maze, who moves a cell at a time and whose route is every step taken.
pub(super) struct Walker<'a, O> {
    grid: &'a Grid,
    goals: Goals,
    observer: &'a mut O,
    route: Route,
}

impl<'a, O: Observer> Walker<'a, O> {
    pub(super) fn new(grid: &'a Grid, query: &Query, observer: &'a mut O) -> Self {
        observer.observe(|| EventKind::Walk.at(query.start));
        let (goals, route) = (Goals::new(grid, &query.goals), Route::new(query.start));
        Self { grid, goals, observer, route }
    }

    pub(super) fn at(&self) -> Pos {
        self.route.end()
    }

    pub(super) fn cell(&self) -> Cell {
        self.grid.open.cell(self.at())
    }

    pub(super) fn is_blocked(&self, way: Direction) -> bool {
        self.grid.exit(self.cell(), way, Moves::Four).is_none()
    }

    pub(super) fn has_arrived(&self) -> bool {
        self.goals.contains(self.cell())
    }

    pub(super) fn step(&mut self, way: Direction) {
        let to = self.at().step(way);
        self.route.push(to);
        self.observer.observe(|| EventKind::Walk.at(to));
    }

    /// The walk if it has reached a goal, and `otherwise` if not.
    pub(super) fn finish(self, otherwise: Outcome) -> Outcome {
        if self.has_arrived() { Outcome::Solved(self.route) } else { otherwise }
    }
}
