use super::{frontier::Frontier, textbook::scratch::Seen};
use crate::{
    Cost, Direction, Event, EventKind, Grid, Moves, Options, Pos, Route, Turns, bits::Cell,
    event::Observer, memory,
};

const UNSETTLED: u8 = 0;
const FROM_START: u8 = u8::MAX;

/// The priority-queue search over cell and heading, for when turns matter. It finds the least
/// cost and, at that cost, the fewest turns.
pub(super) struct Turning<'a> {
    grid: &'a Grid,
    moves: Moves,
    turn_costs: [[Cost; 8]; 8],
    facing: Option<Direction>,
    seen: Seen,
    /// The heading of the cheapest way into each cell that has been seen.
    headings: Vec<u8>,
    /// The cost of that way.
    costs: Vec<u128>,
    /// For each cell and heading that is settled, one more than the heading a step earlier.
    earlier: Vec<[u8; 8]>,
    /// Keyed by rank, then by the number of turns.
    frontier: Frontier<Arrival>,
}

/// A way into a cell.
struct Arrival {
    cell: u32,
    /// `None` at the start alone.
    heading: Option<Direction>,
    earlier: u8,
}

impl<'a> Turning<'a> {
    pub(super) fn new(grid: &'a Grid, &Options { moves, turns, facing, .. }: &Options) -> Self {
        let cells = grid.open.padded_len();
        let (headings, costs, earlier) =
            (memory::zeros(cells), memory::zeros(cells), memory::zeros(cells));
        let price = |from: Direction, to: Direction| match turns {
            Turns::Cost(quarter) => Cost::of_turn(from, to, quarter),
            Turns::Free | Turns::Fewest => Cost::ZERO,
        };
        let turn_costs = Direction::ALL.map(|from| Direction::ALL.map(|to| price(from, to)));
        let (seen, frontier) = (Seen::default(), Frontier::new());
        Self { grid, moves, turn_costs, facing, seen, headings, costs, earlier, frontier }
    }

    /// Expands arrivals until one is at a goal, and returns its route.
    pub(super) fn search(
        &mut self,
        start: Pos,
        is_goal: impl Fn(Cell) -> bool,
        estimate: impl Fn(Pos) -> Cost,
        observer: &mut impl Observer,
    ) -> Option<Route> {
        let grid = self.grid;
        let root = grid.open.cell(start);
        self.seen.restart(self.costs.len());
        self.frontier.clear();
        let first = Arrival { cell: root as u32, heading: None, earlier: FROM_START };
        self.frontier.push((estimate(start), 0), first);
        observer.observe(|| Event::queued(start, estimate(start)));

        while let Some(((rank, turns), Arrival { cell, heading, earlier })) = self.frontier.pop() {
            let cell = cell as Cell;
            let at = grid.open.pos(cell);
            let cost = rank - estimate(at);
            if let Some(heading) = heading {
                if !self.is_useful(cell, heading, cost) {
                    continue;
                }
                self.earlier[cell][heading as usize] = earlier;
            }
            observer.observe(|| EventKind::Expand.at(at));
            if is_goal(cell) {
                return Some(self.route_to(at, heading));
            }
            let earlier = heading.map_or(FROM_START, |heading| heading as u8 + 1);
            for &way in self.moves.directions() {
                let before = heading.or(self.facing).unwrap_or(way);
                let turned = cost + self.turn(before, way);
                // A route that doubles back or returns to the start never beats its shortcut.
                if heading
                    .is_some_and(|last| last == way.opposite() || self.is_beaten(cell, way, turned))
                {
                    continue;
                }
                let exit = grid.exit(cell, way, self.moves);
                let Some(next) = exit.filter(|&next| next != root) else { continue };
                let to = at.step(way);
                let cost = turned + Cost::of_moves(1, way, grid.weight(to));
                self.see(next, way, cost);
                if self.is_useful(next, way, cost) {
                    let key = (cost + estimate(to), turns + u32::from(way != before));
                    self.frontier
                        .push(key, Arrival { cell: next as u32, heading: Some(way), earlier });
                    observer.observe(|| Event::queued(to, key.0));
                }
            }
        }
        None
    }

    fn turn(&self, from: Direction, to: Direction) -> Cost {
        self.turn_costs[from as usize][to as usize]
    }

    fn see(&mut self, cell: Cell, heading: Direction, cost: Cost) {
        if self.seen.insert(cell) {
            self.earlier[cell] = [UNSETTLED; 8];
        } else if self.costs[cell] <= cost.0 {
            return;
        }
        self.headings[cell] = heading as u8;
        self.costs[cell] = cost.0;
    }

    fn is_useful(&self, cell: Cell, heading: Direction, cost: Cost) -> bool {
        self.earlier[cell][heading as usize] == UNSETTLED && !self.is_beaten(cell, heading, cost)
    }

    /// Whether the cheapest way into `cell` can turn to `heading` and still cost less than `cost`.
    fn is_beaten(&self, cell: Cell, heading: Direction, cost: Cost) -> bool {
        let best = Direction::ALL[usize::from(self.headings[cell])];
        self.seen.has(cell) && Cost(self.costs[cell]) + self.turn(best, heading) < cost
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
