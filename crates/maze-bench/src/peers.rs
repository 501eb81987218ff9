//! The solvers that we are timed against. Each is given the maze in the form that suits it best,
//! outside the clock, and recovers a route as we do.

use std::collections::VecDeque;

use anyhow::{Result, ensure};
use fast_paths::{FastGraph, InputGraph, PathCalculator};
use maze_core::{Direction, Grid, Moves, Options, Pos, Query, Solution, Turns};
use pathfinding::prelude::{astar, bfs, dijkstra};

/// Integer costs whose ratio is √2 to twelve digits.
const STRAIGHT: usize = 470_832;
const DIAGONAL: usize = 665_857;

/// A route's cost in straight steps, if there is a route.
pub type Found = Option<f64>;

/// Fails unless `solution` is a legal answer to `query` that agrees with a peer's.
pub fn verify(
    grid: &Grid,
    options: &Options,
    query: &Query,
    solution: &Solution,
    peer: Found,
) -> Result<()> {
    let (name, moves) = (solution.algorithm, options.moves);
    let Some(route) = solution.route() else {
        let gave_up = solution.outcome == maze_core::Outcome::GaveUp;
        ensure!(gave_up || peer.is_none(), "{name} missed the route for {query:?}");
        return Ok(());
    };
    let is_legal =
        route.cells().zip(route.directions()).all(|(at, way)| grid.step(at, way, moves).is_some());
    let joins = route.start() == query.start && query.goals.contains(&route.end());
    ensure!(is_legal && joins, "{name} gave an illegal route for {query:?}");
    let cost = route.cost(grid, options).to_f64();
    ensure!(
        peer.is_some() && (!solution.shortest || same(Some(cost), peer)),
        "{name} found {cost}, not {peer:?}"
    );
    Ok(())
}

pub fn same(a: Found, b: Found) -> bool {
    a.zip(b).map_or(a == b, |(a, b)| (a - b).abs() < 1e-4)
}

/// The cost of the best route by the pathfinding crate's Dijkstra and, if they count, its turns.
pub fn cheapest(grid: &Grid, options: &Options, query: &Query) -> Option<(f64, usize)> {
    // The turns are kept below the cost, where they only break ties.
    const TURNS: u128 = 1 << 32;
    let scaled = |cost: f64| (cost * 1e12) as u128 * TURNS;
    let Options { moves, turns, .. } = *options;
    let turning = |from: Direction, to: Direction| match turns {
        Turns::Cost(quarter) => scaled(quarter.to_f64() * from.eighths_to(to) as f64 / 2.0),
        Turns::Fewest | Turns::Free => u128::from(from != to),
    };
    let successors = |&(at, heading): &(Pos, Option<Direction>)| {
        moves.directions().iter().filter_map(move |&way| {
            let to = grid.step(at, way, moves)?;
            let length = if way.is_diagonal() { 2f64.sqrt() } else { 1.0 };
            let cost = scaled(length * grid.weight(to).to_f64());
            let turn = heading.map_or(0, |from| turning(from, way));
            Some(((to, Some(way).filter(|_| turns != Turns::Free)), cost + turn))
        })
    };
    let (_, total) =
        dijkstra(&(query.start, None), successors, |(at, _)| query.goals.contains(at))?;
    Some(((total / TURNS) as f64 / 1e12, (total % TURNS) as usize))
}

/// The legal moves from each cell, as a bit for each direction.
pub struct Exits {
    masks: Vec<u8>,
    cols: usize,
    moves: Moves,
}

impl Exits {
    pub fn new(grid: &Grid, moves: Moves) -> Self {
        let bit =
            |at: Pos, way: Direction| u8::from(grid.step(at, way, moves).is_some()) << way as u8;
        let mask = |at: Pos| moves.directions().iter().map(|&way| bit(at, way)).sum();
        Self { masks: grid.positions().map(mask).collect(), cols: grid.cols(), moves }
    }

    fn cell(&self, at: Pos) -> u32 {
        (at.row * self.cols + at.col) as u32
    }

    fn from(&self, cell: u32) -> impl Iterator<Item = (u32, usize)> + use<> {
        let (mask, cols) = (self.masks[cell as usize], self.cols as isize);
        Direction::ALL.into_iter().filter(move |&way| mask >> way as u8 & 1 == 1).map(move |way| {
            let (down, right) = way.delta();
            let cost = if way.is_diagonal() { DIAGONAL } else { STRAIGHT };
            (cell.wrapping_add_signed((down * cols + right) as i32), cost)
        })
    }

    /// The pathfinding crate's breadth-first search for four moves, and its A* for eight.
    pub fn pathfinding(&self, query: &Query) -> Found {
        if self.moves != Moves::Four {
            return self.astar(query);
        }
        let goals: Vec<u32> = query.goals.iter().map(|&goal| self.cell(goal)).collect();
        let successors = |&cell: &u32| self.from(cell).map(|(next, _)| next);
        let path = bfs(&self.cell(query.start), successors, |cell| goals.contains(cell))?;
        Some((path.len() - 1) as f64)
    }

    pub fn astar(&self, query: &Query) -> Found {
        let diagonal = if self.moves == Moves::Four { 2 * STRAIGHT } else { DIAGONAL };
        let estimate = |&cell: &u32| {
            let (row, col) = (cell as usize / self.cols, cell as usize % self.cols);
            let to = |goal: &Pos| {
                let (rows, cols) = (row.abs_diff(goal.row), col.abs_diff(goal.col));
                rows.min(cols) * diagonal + rows.abs_diff(cols) * STRAIGHT
            };
            query.goals.iter().map(to).min().unwrap_or(0)
        };
        let goals: Vec<u32> = query.goals.iter().map(|&goal| self.cell(goal)).collect();
        let is_goal = |cell: &u32| goals.contains(cell);
        let (_, cost) = astar(&self.cell(query.start), |&cell| self.from(cell), estimate, is_goal)?;
        Some(cost as f64 / STRAIGHT as f64)
    }
}

/// The fast_paths crate's contraction hierarchy of the whole grid.
pub struct Contracted<'a> {
    exits: &'a Exits,
    graph: FastGraph,
    calculator: PathCalculator,
}

impl<'a> Contracted<'a> {
    pub fn new(exits: &'a Exits) -> Self {
        let mut input = InputGraph::new();
        for cell in 0..exits.masks.len() {
            for (next, cost) in exits.from(cell as u32) {
                input.add_edge(cell, next as usize, cost);
            }
        }
        // It sizes the graph by its edges, so this one makes room for every cell.
        input.add_edge(exits.masks.len(), exits.masks.len() + 1, 1);
        input.freeze();
        let graph = fast_paths::prepare(&input);
        Self { exits, calculator: fast_paths::create_calculator(&graph), graph }
    }

    pub fn solve(&mut self, query: &Query) -> Found {
        let end = |&at: &Pos| (self.exits.cell(at) as usize, 0);
        let (starts, goals) = (vec![end(&query.start)], query.goals.iter().map(end).collect());
        let path =
            self.calculator.calc_path_multiple_sources_and_targets(&self.graph, starts, goals)?;
        Some(path.get_weight() as f64 / STRAIGHT as f64)
    }
}

/// Breadth-first search as it is usually tuned: a byte for each cell of a block maze, ringed with
/// wall, that is overwritten with the way back.
pub struct ArrayBfs {
    tiles: Vec<u8>,
    width: usize,
}

impl ArrayBfs {
    const WALL: u8 = 4;
    const UNSEEN: u8 = 5;

    pub fn new(grid: &Grid) -> Self {
        let width = grid.cols() + 2;
        let mut search = Self { tiles: vec![Self::WALL; (grid.rows() + 2) * width], width };
        for at in grid.positions().filter(|&at| grid.is_open(at)) {
            let tile = search.tile(at);
            search.tiles[tile] = Self::UNSEEN;
        }
        search
    }

    fn tile(&self, at: Pos) -> usize {
        (at.row + 1) * self.width + at.col + 1
    }

    pub fn solve(&self, start: Pos, goal: Pos) -> Found {
        let (mut tiles, start, goal) = (self.tiles.clone(), self.tile(start), self.tile(goal));
        let offsets = [-(self.width as isize), -1, self.width as isize, 1];
        let mut queue = VecDeque::from([start as u32]);
        tiles[start] = Self::WALL;
        while tiles[goal] == Self::UNSEEN {
            let tile = queue.pop_front()? as usize;
            for (way, offset) in (0..).zip(offsets) {
                let next = tile.wrapping_add_signed(offset);
                if tiles[next] == Self::UNSEEN {
                    tiles[next] = way;
                    queue.push_back(next as u32);
                }
            }
        }
        let back = |&tile: &usize| {
            Some(tile.wrapping_add_signed(-*offsets.get(usize::from(tiles[tile]))?))
        };
        let route: Vec<u32> =
            std::iter::successors(Some(goal), back).map(|tile| tile as u32).collect();
        Some((route.len() - 1) as f64)
    }
}
