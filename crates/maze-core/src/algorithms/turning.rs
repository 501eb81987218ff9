use std::{cmp::Reverse, collections::BinaryHeap};

use super::{best_first::queued, trail::Trail};
use crate::{
    Cost, Direction, EventKind, Grid, Moves, Options, Pos, Route, Turns, bits::Cell,
    event::Observer,
};

const UNSETTLED: u8 = 0;
const FROM_START: u8 = u8::MAX;

/// The priority-queue search over cell and heading, for when turns matter. It finds the least
/// cost and, at that cost, the fewest turns.
pub(super) struct Turning<'a> {
    grid: &'a Grid,
    moves: Moves,
    turns: Turns,
    facing: Option<Direction>,
    /// Which cells have entries below that belong to this query.
    seen: Trail<'a>,
    /// The cheapest known way into each cell, in any heading.
    costs: Vec<u128>,
    /// For each cell and heading that is settled, one more than the heading a step earlier.
    earlier: Vec<[u8; 8]>,
}

/// A way into a cell. The fields are in order of precedence, and the least leaves the queue first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Arrival {
    rank: Cost,
    turns: u32,
    cost: Reverse<Cost>,
    cell: Cell,
    /// `None` at the start alone.
    heading: Option<Direction>,
    earlier: u8,
}

impl<'a> Turning<'a> {
    pub(super) fn new(grid: &'a Grid, &Options { moves, turns, facing, .. }: &Options) -> Self {
        let cells = grid.open.padded_len();
        let (seen, costs, earlier) = (Trail::new(grid), vec![0; cells], vec![[0; 8]; cells]);
        Self { grid, moves, turns, facing, seen, costs, earlier }
    }

    /// Expands arrivals until one is at a goal, and returns its route.
    pub(super) fn search(
        &mut self,
        start: Pos,
        is_goal: impl Fn(Cell) -> bool,
        rank: impl Fn(Pos, Cost) -> Cost,
        observer: &mut impl Observer,
    ) -> Option<Route> {
        let grid = self.grid;
        let root = grid.open.cell(start);
        let first = Arrival { rank: rank(start, Cost::ZERO), cell: root, ..Arrival::default() };
        self.seen.restart([]);
        observer.observe(|| queued(start, first.rank));

        let mut heap = BinaryHeap::from([Reverse(first)]);
        while let Some(Reverse(arrival)) = heap.pop() {
            let Arrival { cost: Reverse(cost), cell, heading, .. } = arrival;
            if let Some(heading) = heading {
                if !self.is_useful(cell, heading, cost) {
                    continue;
                }
                self.earlier[cell][heading as usize] = arrival.earlier;
            }
            let at = grid.open.pos(cell);
            observer.observe(|| EventKind::Expand.at(at));
            if is_goal(cell) {
                return Some(self.route_to(at, heading));
            }
            // A route that doubles back or returns to the start is never better than its shortcut.
            for &way in self.moves.directions().iter().filter(|way| Some(way.opposite()) != heading)
            {
                let exit = grid.exit(cell, way, self.moves);
                let Some(next) = exit.filter(|&next| next != root) else { continue };
                let (to, before) = (at.step(way), heading.or(self.facing).unwrap_or(way));
                let cost = cost + self.turn(before, way) + Cost::of_moves(1, way, grid.weight(to));
                self.see(next, way, cost);
                if self.is_useful(next, way, cost) {
                    let rank = rank(to, cost);
                    heap.push(Reverse(Arrival {
                        rank,
                        turns: arrival.turns + u32::from(way != before),
                        cost: Reverse(cost),
                        cell: next,
                        heading: Some(way),
                        earlier: heading.map_or(FROM_START, |heading| heading as u8 + 1),
                    }));
                    observer.observe(|| queued(to, rank));
                }
            }
        }
        None
    }

    fn turn(&self, from: Direction, to: Direction) -> Cost {
        let Turns::Cost(quarter) = self.turns else { return Cost::ZERO };
        Cost::of_turn(from, to, quarter)
    }

    fn see(&mut self, cell: Cell, heading: Direction, cost: Cost) {
        if !self.seen.has_seen(cell) {
            self.earlier[cell] = [UNSETTLED; 8];
        } else if self.costs[cell] <= cost.0 {
            return;
        }
        self.seen.enter(cell, heading);
        self.costs[cell] = cost.0;
    }

    /// Whether an arrival can matter: the cheapest way into the cell takes any heading for at
    /// most a half turn more.
    fn is_useful(&self, cell: Cell, heading: Direction, cost: Cost) -> bool {
        self.earlier[cell][heading as usize] == UNSETTLED
            && cost <= Cost(self.costs[cell]) + self.turn(heading, heading.opposite())
    }

    fn route_to(&self, mut at: Pos, mut heading: Option<Direction>) -> Route {
        let mut back = Route::new(at);
        while let Some(way) = heading {
            let earlier = self.earlier[self.grid.open.cell(at)][way as usize];
            heading = Direction::ALL.get(usize::from(earlier) - 1).copied();
            at = at.step(way.opposite());
            back.push(at);
        }
        back.reversed()
    }
}
