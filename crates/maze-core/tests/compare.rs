//! The figures of a comparison.

mod common;

use common::*;
use maze_core::{
    ALGORITHMS, Direction, Effort, Grid, Options, Order, Pos, Query, Solver, Trial, Turns, Weight,
    compare, compare_orders,
};
use proptest::prelude::*;

fn find<'a>(trials: &'a [Trial], name: &str) -> &'a Trial {
    trials.iter().find(|trial| trial.solution.algorithm == name).unwrap()
}

/// A corridor with a blind alley of two cells on its left.
fn alley() -> (Grid, Query) {
    let grid = Grid::from_rows(&["#.#", "#.#", "..."]).unwrap();
    (grid, Query::new(Pos::new(2, 0), Pos::new(2, 2)))
}

#[test]
fn backtracking_and_walking_back_are_both_retreats() {
    let (grid, query) = alley();
    let trials: Vec<Trial> = compare(&grid, &Options::default(), &query).unwrap().collect();
    let figures = |name: &str| {
        let Trial { score: Some(score), effort: Some(Effort { visited, retreats }), .. } =
            *find(&trials, name)
        else {
            panic!("{name} has no figures")
        };
        (score.steps, score.excess.to_f64(), score.turns, visited, retreats)
    };
    assert_eq!(figures("dfs"), (2, 0.0, 0, 5, 2));
    assert_eq!(figures("tremaux"), (2, 0.0, 0, 5, 2));
    assert_eq!(figures("left-wall"), (6, 4.0, 3, 5, 2));
    assert_eq!(figures("right-wall"), (2, 0.0, 0, 3, 0));
    assert_eq!(figures("astar"), (2, 0.0, 0, 3, 0));
}

#[test]
fn a_hint_steers_those_that_take_it_and_excludes_no_other() {
    let (grid, query) = alley();
    let order: Option<Order> = "right,down,left,up".parse().ok();
    let hinted = Options { order, facing: Some(Direction::Up), ..Options::default() };
    let trials: Vec<Trial> = compare(&grid, &hinted, &query).unwrap().collect();
    assert_eq!(trials.len(), compare(&grid, &Options::default(), &query).unwrap().len());
    assert_eq!(find(&trials, "dfs").effort, Some(Effort { visited: 3, retreats: 0 }));
    assert_eq!((find(&trials, "dfs").order, find(&trials, "astar").order), (order, None));
}

#[test]
fn a_hint_that_none_would_take_is_refused() {
    let (grid, query) = alley();
    let options = Options { order: Some(Order::default()), ..Options::default() };
    assert!(compare_orders(&grid, &options, &query).is_err());
    assert_eq!(
        compare(&grid.with_weights(|_| Weight::ONE), &options, &query).err().unwrap().to_string(),
        "no algorithm that applies here honours `order`"
    );
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_applicable_algorithm_runs_as_it_would_alone(
        shape in shapes(), (rows, cols) in sizes(), moves in moves(), seed: u64,
    ) {
        let dice = &mut Dice(seed);
        let grid = shape.grid(rows, cols, dice);
        let query = dice.query(&grid);
        let turns = if dice.percent(20) { Turns::Fewest } else { Turns::Free };
        let options = Options { moves, turns, ..Options::default() };
        let trials: Vec<Trial> = compare(&grid, &options, &query)?.collect();

        let alone = ALGORITHMS.iter().map(|&it| Options { algorithm: Some(it), ..options });
        let alone = alone.flat_map(|options| Solver::new(&grid, &options)?.solve(&query));
        prop_assert!(alone.eq(trials.iter().map(|trial| trial.solution.clone())));
        for trial in trials {
            prop_assert_eq!(trial.score.is_some(), trial.solution.route().is_some());
            let Some((score, route)) = trial.score.zip(trial.solution.route()) else { continue };
            let excess = walk(&grid, &query, moves, route) - naive_cost(&grid, &query, moves).unwrap();
            prop_assert!((score.excess.to_f64() - excess).abs() < 1e-6);
        }
    }

    #[test]
    fn under_every_order_dfs_keeps_or_retreats_from_each_cell(
        walls in 0..60usize, rows in 1..12usize, cols in 1..12usize, seed: u64,
    ) {
        let dice = &mut Dice(seed);
        let grid = Shape::Thin(walls).grid(rows, cols, dice);
        let trials: Vec<Trial> = compare_orders(&grid, &Options::default(), &dice.query(&grid))?.collect();
        prop_assert!(trials.iter().map(|trial| trial.order).eq(Order::all().map(Some)));
        for Trial { score, effort, .. } in trials {
            let (kept, effort) = (score.map_or(0, |score| score.steps + 1), effort.unwrap());
            prop_assert_eq!(effort.visited, kept + effort.retreats);
        }
    }
}
