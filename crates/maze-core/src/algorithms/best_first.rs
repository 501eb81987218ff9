use super::{AnyEngine, Engine, frontier::Frontier, goals::Goals, trail::Trail, turning::Turning};
use crate::{
    Cost, Event, EventKind, Grid, Moves, Options, Outcome, Pos, Query, Route, Turns, bits::Cell,
    event::Observer, memory,
};

/// The search that expands first the cell whose cost so far plus `estimate` is least. No move may
/// lower the estimate by more than it costs.
pub(super) fn ranked<'a>(
    grid: &'a Grid,
    options: &Options,
    estimate: impl Fn(&Goals, Pos) -> Cost + Send + 'a,
) -> Box<dyn AnyEngine + 'a> {
    let states = match options.turns {
        Turns::Free => States::Cells(BestFirst::new(grid, options.moves)),
        Turns::Fewest | Turns::Cost(_) => States::Headings(Box::new(Turning::new(grid, options))),
    };
    Box::new(Ranked { grid, states, estimate })
}

struct Ranked<'a, R> {
    grid: &'a Grid,
    states: States<'a>,
    estimate: R,
}

enum States<'a> {
    Cells(BestFirst<'a>),
    Headings(Box<Turning<'a>>),
}

impl<R: Fn(&Goals, Pos) -> Cost + Send> Engine for Ranked<'_, R> {
    fn run(&mut self, query: &Query, observer: &mut impl Observer) -> Outcome {
        let goals = Goals::new(self.grid, &query.goals);
        let is_goal = |cell: Cell| goals.contains(cell);
        let estimate = |at: Pos| (self.estimate)(&goals, at);
        let route = match &mut self.states {
            States::Cells(cells) => cells
                .search(query.start, is_goal, estimate, observer)
                .map(|goal| cells.route_to(goal)),
            States::Headings(headings) => headings.search(query.start, is_goal, estimate, observer),
        };
        route.map_or(Outcome::Unreachable, Outcome::Solved)
    }
}

/// The priority-queue search over cells, for when turns are free.
pub(crate) struct BestFirst<'a> {
    grid: &'a Grid,
    moves: Moves,
    trail: Trail<'a>,
    /// The cheapest known way into each seen cell. Bare integers are zeroed lazily by the allocator.
    costs: Vec<u128>,
    frontier: Frontier<u32>,
}

impl<'a> BestFirst<'a> {
    pub(crate) fn new(grid: &'a Grid, moves: Moves) -> Self {
        let costs = memory::zeros(grid.open.padded_len());
        Self { grid, moves, trail: Trail::new(grid), costs, frontier: Frontier::new() }
    }

    /// Expands cells until one is a goal, and returns it.
    pub(crate) fn search(
        &mut self,
        start: Pos,
        is_goal: impl Fn(Cell) -> bool,
        estimate: impl Fn(Pos) -> Cost,
        observer: &mut impl Observer,
    ) -> Option<Pos> {
        let Self { grid, moves, trail, costs, frontier } = self;
        let root = grid.open.cell(start);
        trail.restart([root]);
        costs[root] = 0;
        frontier.clear();
        frontier.push((estimate(start), 0), root as u32);
        observer.observe(|| Event::queued(start, estimate(start)));

        while let Some(((rank, _), cell)) = frontier.pop() {
            let cell = cell as Cell;
            let (at, cost) = (grid.open.pos(cell), Cost(costs[cell]));
            if rank > cost + estimate(at) {
                continue;
            }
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
                    let rank = cost + estimate(to);
                    frontier.push((rank, 0), next as u32);
                    observer.observe(|| Event::queued(to, rank));
                }
            }
        }
        None
    }

    pub(crate) fn route_to(&self, pos: Pos) -> Route {
        self.trail.route_to(self.grid.open.cell(pos))
    }
}
