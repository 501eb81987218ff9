//! Holds every built-in algorithm, and `auto`, to the naive reference.

mod common;

use common::*;
use maze_core::{ALGORITHMS, Distances, Options, Solver};
use maze_test::{Exam, hold};
use proptest::prelude::*;

#[test]
fn each_keeps_its_guarantee_under_every_option() {
    for algorithm in ALGORITHMS {
        Exam { side: 14, ..Exam::default() }.run(algorithm).unwrap();
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn each_keeps_it_across_the_edges_of_words(
        shape in shapes(), (rows, cols) in sizes(), moves in moves(), seed: u64,
    ) {
        let dice = &mut Dice(seed);
        let grid = shape.grid(rows, cols, dice);
        let (auto, query) = (Options { moves, ..Options::default() }, dice.query(&grid));
        prop_assert!(Solver::new(&grid, &auto)?.solve(&query)?.shortest);
        hold(&grid, &query, &auto)?;
        for &algorithm in ALGORITHMS.iter().filter(|algorithm| algorithm.check(&grid, &auto).is_ok()) {
            hold(&grid, &query, &Options { algorithm: Some(algorithm), ..auto })?;
        }
    }

    #[test]
    fn distances_match(shape in shapes(), (rows, cols) in sizes(), moves in moves(), seed: u64) {
        let dice = &mut Dice(seed);
        let grid = shape.grid(rows, cols, dice);
        let start = dice.query(&grid).start;
        let (distances, naive) = (Distances::new(&grid, start, moves)?, naive_costs(&grid, start, moves));
        for at in grid.positions() {
            let got = distances.get(at).map_or(-1.0, |cost| cost.to_f64());
            prop_assert!((got - naive.get(&at).unwrap_or(&-1.0)).abs() < 1e-6);
        }
    }
}
