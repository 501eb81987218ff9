//! Random grids and a naive reference, shared by the property tests.
#![allow(dead_code)]

use std::collections::{HashMap, VecDeque};

use maze_core::{Direction, Grid, Moves, Pos, Query, Route, Weight};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// SplitMix64, so that a grid is a function of a few numbers that proptest can print and shrink.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((z ^ z >> 31) % bound as u64) as usize
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    /// A start and one to three goals, all open.
    pub fn query(&mut self, grid: &Grid) -> Query {
        let open: Vec<Pos> = grid.open_cells().ones().collect();
        let goals = [1, 1, 2, 3][self.below(4)];
        let mut pick = || open[self.below(open.len())];
        Query { start: pick(), goals: (0..goals).map(|_| pick()).collect() }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Shape {
    /// Blocked cells at this percentage: open ground at 0, disconnected from about 40.
    Noise(usize),
    /// A block maze on a lattice, with this percentage of its remaining walls knocked out.
    Lattice(usize),
    /// Thin walls at this percentage, and a few blocked cells.
    Thin(usize),
    /// Noise whose open cells have weights.
    Weighted,
}

impl Shape {
    /// A grid with at least one open cell.
    pub fn grid(self, rows: usize, cols: usize, dice: &mut Dice) -> Grid {
        let blocked = match self {
            Self::Noise(chance) => chance,
            Self::Lattice(_) => 100,
            Self::Thin(chance) => chance / 10,
            Self::Weighted => 15,
        };
        let mut grid = Grid::from_fn(rows, cols, |_| !dice.percent(blocked)).unwrap();
        let first = Pos::new(dice.below(rows.min(2)), dice.below(cols.min(2)));
        grid.set_open(first, true);
        match self {
            Self::Noise(_) => {}
            Self::Lattice(braid) => carve(&mut grid, first, braid, dice),
            Self::Thin(chance) => grid.positions().for_each(|at| {
                grid.set_wall(at, Direction::Right, dice.percent(chance));
                grid.set_wall(at, Direction::Down, dice.percent(chance));
            }),
            Self::Weighted => {
                let weight = |_| Weight::new([0.5, 1.0, 1.0, 2.25, 9.0][dice.below(5)]).unwrap();
                grid = grid.with_weights(weight);
            }
        }
        grid
    }
}

fn carve(grid: &mut Grid, first: Pos, braid: usize, dice: &mut Dice) {
    let mut stack = vec![first];
    while let Some(&at) = stack.last() {
        let ahead = Direction::STRAIGHT.map(|way| (at.step(way), at.step(way).step(way)));
        let ahead: Vec<_> = ahead
            .into_iter()
            .filter(|&(wall, room)| grid.contains(room) && !grid.is_open(wall))
            .filter(|&(_, room)| !grid.is_open(room) || dice.percent(braid))
            .collect();
        if ahead.is_empty() {
            stack.pop();
            continue;
        }
        let (wall, room) = ahead[dice.below(ahead.len())];
        grid.set_open(wall, true);
        grid.set_open(room, true);
        stack.push(room);
    }
}

pub fn shapes() -> impl Strategy<Value = Shape> {
    prop_oneof![
        3 => (0..12usize).prop_map(|n| Shape::Noise(n * 5)),
        2 => prop_oneof![Just(0), 1..30usize].prop_map(Shape::Lattice),
        2 => (0..60usize).prop_map(Shape::Thin),
        1 => Just(Shape::Weighted),
    ]
}

/// Rows and columns: small, or with one side around a word boundary.
pub fn sizes() -> impl Strategy<Value = (usize, usize)> {
    let long = || prop_oneof![61..68usize, 125..132usize];
    prop_oneof![3 => (1..20usize, 1..20usize), 2 => (1..12usize, long()), 1 => (long(), 1..12usize)]
}

pub fn moves() -> impl Strategy<Value = Moves> {
    prop_oneof![3 => Just(Moves::Four), 2 => Just(Moves::Eight), 1 => Just(Moves::CutCorners)]
}

/// The rules of movement, restated from `is_open` and `has_wall` alone.
pub fn is_legal(grid: &Grid, from: Pos, way: Direction, moves: Moves) -> bool {
    let to = from.step(way);
    if !grid.is_open(to) || !way.is_diagonal() {
        return grid.is_open(to) && !grid.has_wall(from, way);
    }
    let sides = [Pos::new(from.row, to.col), Pos::new(to.row, from.col)];
    let unwalled =
        |&side: &Pos| [from, to].iter().all(|&end| !grid.has_wall(side, side.toward(end).unwrap()));
    match moves {
        Moves::Four => false,
        Moves::Eight => sides.iter().all(|side| grid.is_open(*side) && unwalled(side)),
        Moves::CutCorners => sides.iter().any(unwalled),
    }
}

pub fn step_cost(grid: &Grid, from: Pos, way: Direction) -> f64 {
    grid.weight(from.step(way)).to_f64() * if way.is_diagonal() { 2f64.sqrt() } else { 1.0 }
}

/// The cost of reaching each cell, by relaxing moves until nothing improves.
pub fn naive_costs(grid: &Grid, start: Pos, moves: Moves) -> HashMap<Pos, f64> {
    let mut costs = HashMap::from([(start, 0.0)]);
    let mut changed = VecDeque::from([start]);
    while let Some(at) = changed.pop_front() {
        for way in Direction::ALL.into_iter().filter(|&way| is_legal(grid, at, way, moves)) {
            let cost = costs[&at] + step_cost(grid, at, way);
            if costs.get(&at.step(way)).is_none_or(|&known| cost < known - 1e-9) {
                costs.insert(at.step(way), cost);
                changed.push_back(at.step(way));
            }
        }
    }
    costs
}

pub fn naive_cost(grid: &Grid, query: &Query, moves: Moves) -> Option<f64> {
    let costs = naive_costs(grid, query.start, moves);
    query.goals.iter().filter_map(|goal| costs.get(goal).copied()).min_by(f64::total_cmp)
}

/// Asserts that `route` legally answers `query`, and returns what its moves cost.
pub fn walk(grid: &Grid, query: &Query, moves: Moves, route: &Route) -> f64 {
    assert_eq!(route.start(), query.start);
    assert!(query.goals.contains(&route.end()), "{route:?} ends off the goals");
    assert_eq!(route.cells().last(), Some(route.end()));
    let straight_on = route.legs().zip(route.legs().skip(1)).any(|(a, b)| a.0 == b.0);
    assert!(!straight_on && route.legs().count() + 1 == route.corners().len(), "{route:?}");
    let step = |(at, way)| {
        assert!(is_legal(grid, at, way, moves), "{way} from {at} is illegal on {grid:?}");
        step_cost(grid, at, way)
    };
    route.cells().zip(route.directions()).map(step).sum()
}
