//! Holds the figures of a maze to naive counts.

mod common;

use std::collections::{HashMap, HashSet};

use common::{Dice, is_legal, moves, naive_cost, naive_costs, seeded, shapes, sizes, step_cost};
use maze_core::{
    Direction, Grid, Moves, Pos, Query, Weight,
    generate::{Generator, Spec},
    stats::{Fingerprint, Graph, ShortestRoutes},
};
use num_bigint::BigUint;
use proptest::prelude::*;

fn exits(grid: &Grid, at: Pos, moves: Moves) -> Vec<Direction> {
    Direction::ALL.into_iter().filter(|&way| is_legal(grid, at, way, moves)).collect()
}

/// The steps and decisions of every cheapest route, found by walking each one.
fn every_route(grid: &Grid, query: &Query, moves: Moves) -> Vec<(u32, u32)> {
    let Some(best) = naive_cost(grid, query, moves) else { return Vec::new() };
    let costs = naive_costs(grid, query.start, moves);
    let (mut found, mut stack) = (Vec::new(), vec![(query.start, None, 0, 0)]);
    while let Some((at, behind, steps, decisions)) = stack.pop() {
        if query.goals.contains(&at) && costs[&at] < best + 1e-6 {
            found.push((steps, decisions));
        }
        let mut ways = exits(grid, at, moves);
        ways.retain(|&way| Some(at.step(way)) != behind);
        let decisions = decisions + u32::from(ways.len() > 1);
        for way in ways {
            if costs[&at] + step_cost(grid, at, way) < costs[&at.step(way)] + 1e-6 {
                stack.push((at.step(way), Some(at), steps + 1, decisions));
            }
        }
    }
    found
}

/// The grid as seen after `view` maps each cell into one of `size`.
fn moved(grid: &Grid, (rows, cols): (usize, usize), view: impl Fn(Pos) -> Pos) -> Grid {
    let source: HashMap<Pos, Pos> = grid.positions().map(|at| (view(at), at)).collect();
    let mut moved = Grid::from_fn(rows, cols, |at| grid.is_open(source[&at])).unwrap();
    for at in grid.positions().filter(|_| grid.is_thin()) {
        for way in Direction::STRAIGHT.into_iter().filter(|&way| grid.contains(at.step(way))) {
            let side = view(at).toward(view(at.step(way))).unwrap();
            moved.set_wall(view(at), side, grid.has_wall(at, way));
        }
    }
    if grid.is_weighted() { moved.with_weights(|at| grid.weight(source[&at])) } else { moved }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_graph_matches_naive_counts(shape in shapes(), size in sizes(), moves in moves(), seed: u64) {
        let grid = shape.grid(size.0, size.1, &mut Dice(seed));
        let open: Vec<Pos> = grid.positions().filter(|&at| grid.is_open(at)).collect();
        let degrees: Vec<usize> = open.iter().map(|&at| exits(&grid, at, moves).len()).collect();
        let (mut reached, mut components) = (HashSet::new(), 0);
        for &at in &open {
            if !reached.contains(&at) {
                components += 1;
                reached.extend(naive_costs(&grid, at, moves).into_keys());
            }
        }
        let expected = Graph {
            vertices: open.len() as u64,
            edges: degrees.iter().sum::<usize>() as u64 / 2,
            components,
            dead_ends: degrees.iter().filter(|&&degree| degree == 1).count() as u64,
            junctions: degrees.iter().filter(|&&degree| degree > 2).count() as u64,
        };
        prop_assert_eq!(Graph::of(&grid, moves), expected, "{:?}", grid);
    }

    #[test]
    fn routes_match_a_walk_along_each(
        shape in shapes(), rows in 1..8usize, cols in 1..9usize, moves in moves(), seed: u64,
    ) {
        let dice = &mut Dice(seed);
        let grid = shape.grid(rows, cols, dice);
        let query = dice.query(&grid);
        let every = every_route(&grid, &query, moves);
        let routes = ShortestRoutes::of(&grid, &query, moves).unwrap();
        prop_assert_eq!(routes.is_none(), every.is_empty());
        if let Some(routes) = routes {
            prop_assert_eq!(routes.count, BigUint::from(every.len()), "{:?} {:?}", grid, query);
            prop_assert_eq!(Some(&(routes.steps, routes.decisions)), every.iter().min());
            let cost = naive_cost(&grid, &query, moves).unwrap();
            prop_assert!((routes.cost.to_f64() - cost).abs() < 1e-6);
        }
    }

    #[test]
    fn turning_a_maze_over_keeps_its_symmetric_fingerprint(
        shape in shapes(), rows in 2..12usize, cols in 2..12usize, seed: u64,
    ) {
        let grid = shape.grid(rows, cols, &mut Dice(seed));
        let turned = moved(&grid, (cols, rows), |at| Pos::new(at.col, rows - 1 - at.row));
        let mirrored = moved(&grid, (rows, cols), |at| Pos::new(at.row, cols - 1 - at.col));
        for other in [turned, mirrored] {
            prop_assert_eq!(Fingerprint::up_to_symmetry(&other), Fingerprint::up_to_symmetry(&grid));
        }
    }

    #[test]
    fn a_block_drawing_has_the_fingerprint_of_its_thin_walls(size in sizes(), seed: u64) {
        let kruskal = Generator::named("kruskal").unwrap();
        let spec = Spec { seed, braid: 0.5, ..Spec::new(kruskal, size.0, size.1) };
        let thin = Fingerprint::of(&Spec { thin: true, ..spec }.generate().unwrap().0);
        let (mut blocks, _) = spec.generate().unwrap();
        prop_assert_eq!(Fingerprint::of(&blocks), thin);

        let inside = |at: Pos| blocks.is_open(at.step(Direction::DownRight));
        let unframed = Grid::from_fn(blocks.rows() - 2, blocks.cols() - 2, inside).unwrap();
        prop_assert_eq!(Fingerprint::of(&unframed), thin);

        blocks.set_open(Pos::new(0, 1), true);
        prop_assert_eq!(Fingerprint::of(&blocks), thin);
    }
}

#[test]
fn an_open_field_has_a_binomial_number_of_routes() {
    let grid = Grid::from_fn(101, 101, |_| true).unwrap();
    let query = Query::new(Pos::new(0, 0), Pos::new(100, 100));
    let routes = ShortestRoutes::of(&grid, &query, Moves::Four).unwrap().unwrap();
    let product = |from: u32, to: u32| (from..=to).map(BigUint::from).product::<BigUint>();
    assert_eq!(routes.count, product(101, 200) / product(1, 100));
}

#[test]
fn a_perfect_maze_is_one_region_without_loops() {
    let figures = |rows: &[&str]| {
        let graph = Graph::of(&Grid::from_rows(rows).unwrap(), Moves::Four);
        (graph.loops(), graph.is_perfect())
    };
    assert_eq!(figures(&["...", "#.#"]), (0, true));
    assert_eq!(figures(&["...", "..."]), (2, false));
    assert_eq!(figures(&[".#."]), (0, false));
    assert_eq!(figures(&["#"]), (0, false));
}

#[test]
fn routes_through_free_cells_are_not_counted() {
    let grid = Grid::from_rows(&["..."]).unwrap().with_weights(|_| Weight::new(0.0).unwrap());
    let query = Query::new(Pos::new(0, 0), Pos::new(0, 2));
    let error = ShortestRoutes::of(&grid, &query, Moves::Four).unwrap_err();
    assert!(error.to_string().contains("0,1 costs nothing"), "{error}");
}

#[test]
fn fingerprints_tell_apart_every_way_to_wall_a_small_maze() {
    let maze = |walls: usize| {
        let mut grid = Grid::thin(3, 3).unwrap();
        for n in 0..6 {
            grid.set_wall(Pos::new(n / 2, n % 2), Direction::Right, walls >> n & 1 == 1);
            grid.set_wall(Pos::new(n % 2, n / 2), Direction::Down, walls >> n & 64 == 64);
        }
        grid
    };
    let distinct = |hash: fn(&Grid) -> Fingerprint| {
        (0..1 << 12).map(|walls| hash(&maze(walls))).collect::<HashSet<_>>().len()
    };
    assert_eq!(distinct(Fingerprint::of), 4096);
    // By Burnside's lemma: (2^12 + 2 * 2^3 + 2^6 + 2 * 2^7 + 2 * 2^6) / 8.
    assert_eq!(distinct(Fingerprint::up_to_symmetry), 570);
}

#[test]
fn weights_change_a_fingerprint_unless_all_are_one() {
    let grid = Grid::from_rows(&["..", ".#"]).unwrap();
    let weighted = |weight| Fingerprint::of(&grid.clone().with_weights(|_| weight));
    assert_eq!(weighted(Weight::ONE), Fingerprint::of(&grid));
    assert_ne!(weighted(Weight::new(2.0).unwrap()), Fingerprint::of(&grid));
}

/// People keep fingerprints to compare with later ones.
#[test]
fn fingerprints_stay_the_same_for_ever() {
    let grid = Grid::from_rows(&["..#", "#.."]).unwrap();
    assert_eq!(Fingerprint::of(&grid).to_string(), "a0954eeb9fad75126d4108d1942647ef");
}
