//! Holds `buckets`, distance maps and flow fields to `dijkstra`, exactly, on weights of every kind.

mod common;

use common::*;
use maze_core::{
    Algorithm, BitGrid, Cost, Distances, Error, FlowField, Grid, Moves, Options, Pos, Query, Route,
    Solver, Turns, Weight,
};
use proptest::prelude::*;

/// Between them, these need each store of weights, each width of label and several wheels.
const PALETTES: &[&[f64]] = &[
    &[1.0],
    &[0.0],
    &[0.0, 0.0, 1.0, 2.0],
    &[1.0, 1.0, 1.0, 1.0, 2.0],
    &[3.0, 4.0, 7.0, 9.0],
    &[1.0, 254.0, 255.0, 255.0],
    &[1.0, 1.000001, 1.999999, 26.5],
    &[0.25, 256.0, 4294.967295],
    &[0.0, 0.000001, 0.003, 1.0, 70_000.0, 1e9],
];

fn weight(value: f64) -> Weight {
    Weight::new(value).unwrap()
}

fn named(name: &str, options: Options) -> Options {
    Options { algorithm: Some(Algorithm::named(name).unwrap()), ..options }
}

/// Asserts that one solver answers each query legally, and exactly as well as `dijkstra`.
fn assert_best(grid: &Grid, options: Options, queries: &[Query]) {
    let solver = |name: &str| Solver::new(grid, &named(name, options)).unwrap();
    let (mut ours, mut plain) = (solver("buckets"), solver("dijkstra"));
    for query in queries {
        let score = |route: &Route| {
            let legal = naive::Score::of(route, grid, query, &options).expect("it is legal");
            (route.cost(grid, &options), legal.turns)
        };
        let (found, best) = (ours.solve(query).unwrap(), plain.solve(query).unwrap());
        assert_eq!(found.route().map(score), best.route().map(score), "{query:?}");
        assert_eq!(found, solver("buckets").solve(query).unwrap());
    }
}

prop_compose! {
    fn grids()(shape in shapes(), (rows, cols) in sizes(), seed: u64) -> (Grid, Dice) {
        let mut dice = Dice(seed);
        let (grid, palette) = (shape.grid(rows, cols, &mut dice), dice.pick(PALETTES));
        let is_plain = dice.percent(15);
        (if is_plain { grid } else { grid.with_weights(|_| weight(dice.pick(palette))) }, dice)
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn routes_are_cheapest_then_straightest((grid, mut dice) in grids(), moves in moves()) {
        let quarter = weight(dice.pick(&[0.0, 0.000001, 0.5, 1.0, 2.0, 77.0, 1e9]));
        let turns = dice.pick(&[Turns::Free, Turns::Fewest, Turns::Cost(quarter)]);
        let facing = (turns != Turns::Free && dice.percent(50)).then(|| dice.pick(moves.directions()));
        let mut queries = [(); 3].map(|()| dice.query(&grid));
        if dice.percent(20) {
            queries[1].goals = (0..20).flat_map(|_| dice.query(&grid).goals).collect();
        }
        assert_best(&grid, Options { moves, turns, facing, ..Options::default() }, &queries);
    }

    #[test]
    fn maps_hold_the_best_route_of_each_cell((grid, mut dice) in grids(), moves in moves()) {
        let (Query { start, goals }, options) = (dice.query(&grid), Options { moves, ..Options::default() });
        let (from, to) = (Distances::new(&grid, start, moves)?, FlowField::new(&grid, &goals, moves)?);
        let (mut plain, at) = (Solver::new(&grid, &named("dijkstra", options))?, dice.query(&grid).start);
        for (query, cost, route) in [
            (Query::new(start, at), from.get(at), from.route_to(at)),
            (Query { start: at, goals }, to.get(at), to.route_from(at)),
        ] {
            prop_assert_eq!(cost, plain.solve(&query)?.route().map(|best| best.cost(&grid, &options)));
            prop_assert_eq!(cost, route.as_ref().map(|route| route.cost(&grid, &options)));
            route.inspect(|route| _ = walk(&grid, &query, moves, route));
        }
        prop_assert_eq!(to.next_move(at), to.route_from(at).and_then(|route| route.directions().next()));
    }

    #[test]
    fn a_grid_gives_back_its_weights((grid, mut dice) in grids()) {
        let (palette, late) = (dice.pick(PALETTES), dice.below(grid.rows()));
        let given = |at: Pos| weight(if at.row < late { 2.0 } else { palette[at.col % palette.len()] });
        let grid = grid.with_weights(given);
        for at in grid.positions() {
            prop_assert_eq!(grid.weight(at), if grid.is_open(at) { given(at) } else { Weight::ONE });
        }
    }

    #[test]
    fn runs_of_cells_give_the_grid_of_single_cells((grid, mut dice) in grids()) {
        let (palette, cols) = (dice.pick(PALETTES), grid.cols());
        let mut costs = Vec::from_iter(grid.positions().map(|_| dice.pick(palette)));
        for _ in 0..dice.below(3) {
            let at = dice.below(costs.len());
            costs[at] = dice.pick(&[-1.0, -0.0, 4e-7, 5e-7, 0.5, 2e9, f64::NAN, f64::INFINITY]);
        }
        let from = |at: Pos| &costs[at.row * cols + at.col..];
        let heavy = BitGrid::from_fn(grid.rows(), cols, |at| from(at)[0] > 1.0);
        prop_assert_eq!(BitGrid::from_cells(cols, &costs, |cost| cost > 1.0), heavy);

        let fault = grid.open_cells().ones().find_map(|at| Some((at, Weight::new(from(at)[0]).err()?)));
        let singly = fault.map_or_else(|| Ok(grid.clone().with_weights(|at| weight(from(at)[0]))), Err);
        prop_assert_eq!(grid.with_costs(|at, run| run.copy_from_slice(&from(at)[..run.len()])), singly);
    }

    #[test]
    fn a_weight_is_the_nearest_millionth(halves in 1..2_000_000_000_000_000_u64, shift in 0..50_u32) {
        let value = u64::max(halves >> shift, 2) as f64 / 2e6;
        prop_assert_eq!(weight(value).to_f64(), (value * 1e6).round() / 1e6);
    }
}

#[test]
fn wide_open_ground_needs_no_look_at_walls() {
    let dice = &mut Dice(1);
    for palette in PALETTES {
        let grid = Grid::from_fn(12, 400, |_| dice.below(500) > 0).unwrap();
        let grid = grid.with_weights(|_| weight(dice.pick(palette)));
        for moves in [Moves::Four, Moves::Eight, Moves::CutCorners] {
            let queries = [(); 3].map(|()| dice.query(&grid));
            assert_best(&grid, Options { moves, ..Options::default() }, &queries);
        }
    }
}

#[test]
fn a_long_route_outgrows_its_labels() {
    let dice = &mut Dice(1);
    let grid =
        Shape::Lattice(3).grid(61, 61, dice).with_weights(|_| weight(dice.pick(&[9.0, 255.0])));
    let queries = [(); 4].map(|()| dice.query(&grid));
    for turns in [Turns::Free, Turns::Fewest, Turns::Cost(weight(70.0))] {
        assert_best(&grid, Options { turns, ..Options::default() }, &queries);
    }
}

#[test]
fn a_patch_far_lighter_than_the_rest_narrows_the_buckets() {
    let dice = &mut Dice(1);
    let light = |dice: &mut Dice| (1 + dice.below(30).pow(3)) as f64 / 1e6;
    let grid = Grid::from_fn(300, 60, |_| true).unwrap();
    let grid = grid.with_weights(|at| weight(if at.row < 30 { light(dice) } else { 100.0 }));
    assert_best(&grid, Options::default(), &[Query::new(Pos::new(0, 0), Pos::new(40, 59))]);
}

#[test]
fn a_flow_field_needs_open_goals_and_stops_at_them() {
    let (grid, [goal, wall, beyond]) =
        (Grid::from_rows(&[".#."]).unwrap(), [0, 1, 2].map(|col| Pos::new(0, col)));
    let field = |goals: &[Pos]| FlowField::new(&grid, goals, Moves::Four);
    assert_eq!(field(&[]).err(), Some(Error::NoGoal));
    assert_eq!(field(&[goal, wall]).err(), Some(Error::OnWall { role: "goal", at: wall }));
    let field = field(&[goal, goal]).unwrap();
    let entries =
        [goal, wall, beyond, Pos::new(9, 9)].map(|at| (field.get(at), field.next_move(at)));
    assert_eq!(entries, [(Some(Cost::ZERO), None), (None, None), (None, None), (None, None)]);
}
