//! Turns and the closest cell, against a naive search over cell and heading.

mod common;

use common::{naive::Score, *};
use maze_core::{Algorithm, Grid, Moves, Options, Pos, Query, Turns, Weight, closest};
use proptest::prelude::*;

prop_compose! {
    fn cases()(
        shape in shapes(), rows in 1..12usize, cols in 1..12usize, moves in moves(), seed: u64,
    ) -> (Grid, Options, Query) {
        let dice = &mut Dice(seed);
        let mut grid = shape.grid(rows, cols, dice);
        if dice.percent(25) {
            grid = grid.with_weights(|_| Weight::new([1.0, 1.0, 2.0][dice.below(3)]).unwrap());
        }
        let quarter = Weight::new([0.0, 0.25, 1.0, 3.0, 1000.0][dice.below(5)]).unwrap();
        let turns = if dice.percent(40) { Turns::Fewest } else { Turns::Cost(quarter) };
        let facing = dice.percent(60).then(|| moves.directions()[dice.below(moves.directions().len())]);
        let mut query = dice.query(&grid);
        if dice.percent(15) {
            query.goals = (0..20).flat_map(|_| dice.query(&grid).goals).collect();
        }
        (grid, Options { moves, turns, facing, ..Options::default() }, query)
    }
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn auto_turns_exactly_as_it_should((grid, options, query) in cases()) {
        maze_test::hold(&grid, &query, &options)?;
    }

    #[test]
    fn closest_is_nearest_then_cheapest(
        (grid, options, query) in cases(), turns_are_free: bool,
    ) {
        let turns = if turns_are_free { Turns::Free } else { options.turns };
        let options = Options { turns, algorithm: Algorithm::named("dfs").ok(), ..options };
        let gap = |at: Pos, goal: &Pos| {
            let (rows, cols) = (at.row.abs_diff(goal.row), at.col.abs_diff(goal.col));
            let diagonals = if options.moves == Moves::Four { 0 } else { rows.min(cols) };
            (rows + cols - 2 * diagonals) * 1_000_000 + diagonals * 1_414_214
        };
        let nearness = |at: Pos| query.goals.iter().map(|goal| gap(at, goal)).min();
        let reached = naive::scores(&grid, query.start, &options).into_keys();
        let least = reached.map(nearness).min().unwrap();
        let goals = grid.positions().filter(|&at| nearness(at) == least).collect();
        let nearest = Query { start: query.start, goals };

        let route = closest(&grid, &options, &query)?;
        let score = Score::of(&route, &grid, &nearest, &options).unwrap();
        prop_assert!(!naive::best(&grid, &nearest, &options).unwrap().beats(score));
        prop_assert!((route.cost(&grid, &options).to_f64() - score.cost).abs() < 1e-6);
    }
}
