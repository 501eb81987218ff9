use std::{cmp::Reverse, collections::BinaryHeap};

use super::{goals::Goals, trail::Trail};
use crate::{
    Cost, Event, EventKind, Grid, Moves, Outcome, Pos, Query, Route, bits::Cell, event::Observer,
};

/// The loop that the priority-queue searches share. They differ in how they rank a cell.
pub(crate) struct BestFirst<'a> {
    grid: &'a Grid,
    moves: Moves,
    trail: Trail<'a>,
    /// The cheapest known way into each seen cell. Bare integers are zeroed lazily by the allocator.
    costs: Vec<u128>,
}

impl<'a> BestFirst<'a> {
    pub(crate) fn new(grid: &'a Grid, moves: Moves) -> Self {
        Self { grid, moves, trail: Trail::new(grid), costs: vec![0; grid.open.padded_len()] }
    }

    /// Answers `query`, expanding first the cell that `rank` puts lowest, given its cost so far.
    pub(super) fn run(
        &mut self,
        query: &Query,
        rank: impl Fn(&Goals, Pos, Cost) -> Cost,
        observer: &mut impl Observer,
    ) -> Outcome {
        let goals = Goals::new(self.grid, &query.goals);
        let rank = |at: Pos, cost: Cost| rank(&goals, at, cost);
        let found = self.search(query.start, |cell| goals.contains(cell), rank, observer);
        found.map_or(Outcome::Unreachable, |goal| Outcome::Solved(self.route_to(goal)))
    }

    /// Expands cells until one is a goal, and returns it.
    pub(crate) fn search(
        &mut self,
        start: Pos,
        is_goal: impl Fn(Cell) -> bool,
        rank: impl Fn(Pos, Cost) -> Cost,
        observer: &mut impl Observer,
    ) -> Option<Pos> {
        let Self { grid, moves, trail, costs } = self;
        let queued = |at: Pos, rank: Cost| Event {
            priority: Some(rank.to_f64()),
            ..EventKind::Enqueue.at(at)
        };
        let (root, root_rank) = (grid.open.cell(start), rank(start, Cost::ZERO));
        trail.restart([root]);
        costs[root] = 0;
        observer.observe(|| queued(start, root_rank));

        // Among equal ranks the cell furthest along goes first, so open ground is crossed directly.
        let mut heap = BinaryHeap::from([(Reverse(root_rank), Cost::ZERO, Reverse(root))]);
        while let Some((_, cost, Reverse(cell))) = heap.pop() {
            if cost.0 > costs[cell] {
                continue;
            }
            let at = grid.open.pos(cell);
            observer.observe(|| EventKind::Expand.at(at));
            if is_goal(cell) {
                return Some(at);
            }
            for &way in moves.directions() {
                let Some(next) = grid.exit(cell, way, *moves) else { continue };
                let to = at.step(way);
                let cost = cost + Cost::of_moves(1, way, grid.weight(to));
                if !trail.has_seen(next) || cost.0 < costs[next] {
                    trail.enter(next, way);
                    costs[next] = cost.0;
                    let rank = rank(to, cost);
                    heap.push((Reverse(rank), cost, Reverse(next)));
                    observer.observe(|| queued(to, rank));
                }
            }
        }
        None
    }

    pub(crate) fn cost_to(&self, pos: Pos) -> Option<Cost> {
        let cell = self.grid.contains(pos).then(|| self.grid.open.cell(pos))?;
        self.trail.has_seen(cell).then(|| Cost(self.costs[cell]))
    }

    pub(crate) fn route_to(&self, pos: Pos) -> Route {
        self.trail.route_to(self.grid.open.cell(pos))
    }
}
