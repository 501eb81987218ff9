//! Holds every registered algorithm, and `auto`, to the naive reference.

mod common;

use common::*;
use maze_core::{ALGORITHMS, Distances, Feature, Options, Outcome, Solver, trace};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn routes_are_legal_and_as_short_as_claimed(
        shape in shapes(), (rows, cols) in sizes(), moves in moves(), seed: u64,
    ) {
        let dice = &mut Dice(seed);
        let grid = shape.grid(rows, cols, dice);
        let queries = [(); 3].map(|()| dice.query(&grid));
        let best = queries.each_ref().map(|query| naive_cost(&grid, query, moves));
        for algorithm in ALGORITHMS.iter().copied().map(Some).chain([None]) {
            let options = Options { algorithm, moves, ..Options::default() };
            let Ok(mut solver) = Solver::new(&grid, &options) else {
                prop_assert!(algorithm.is_some(), "auto refused {grid:?}");
                continue;
            };
            for (query, best) in queries.iter().zip(best) {
                let solution = solver.solve(query)?;
                let context = format!("{algorithm:?} on {query:?} in {grid:?}");
                prop_assert!(solution.shortest || algorithm.is_some());
                prop_assert_eq!(&solution, &Solver::new(&grid, &options)?.solve(query)?, "{}", context);
                match (&solution.outcome, best) {
                    (Outcome::Solved(route), Some(best)) => {
                        let cost = walk(&grid, query, moves, route);
                        prop_assert!((route.cost(&grid, &options).to_f64() - cost).abs() < 1e-6);
                        prop_assert!(!solution.shortest || (cost - best).abs() < 1e-6, "{}", context);
                    }
                    (Outcome::Unreachable, None) => {}
                    (Outcome::GaveUp, _) => prop_assert!(algorithm.is_some_and(|it| it.can_give_up()), "{}", context),
                    (outcome, _) => prop_assert!(false, "{outcome:?} from {context}"),
                }
            }
        }
    }

    #[test]
    fn tracing_changes_no_answer_and_stays_on_open_cells(
        shape in shapes(), (rows, cols) in sizes(), moves in moves(), seed: u64,
    ) {
        let dice = &mut Dice(seed);
        let grid = shape.grid(rows, cols, dice);
        let query = dice.query(&grid);
        for &algorithm in ALGORITHMS.iter().filter(|it| it.supports(Feature::Trace)) {
            let options = Options { algorithm: Some(algorithm), moves, ..Options::default() };
            let traced = trace(&grid, &options, &query, |event| assert!(grid.is_open(event.at)));
            prop_assert_eq!(traced, Solver::new(&grid, &options).and_then(|mut it| it.solve(&query)));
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
