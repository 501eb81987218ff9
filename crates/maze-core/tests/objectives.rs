//! Turns and the closest cell, against a naive search over cell and heading.

mod common;

use std::collections::{HashMap, VecDeque};

use common::*;
use maze_core::{
    Algorithm, Direction, Grid, Moves, Options, Pos, Query, Solver, Turns, Weight, closest,
};
use proptest::prelude::*;

/// A cost in millionths, so that equal costs compare equal, and a number of turns.
type Score = (u64, usize);

fn score(cost: f64, turns: usize, options: &Options) -> Score {
    ((cost * 1e6).round() as u64, if options.turns == Turns::Free { 0 } else { turns })
}

fn turn_cost(from: Direction, to: Direction, options: &Options) -> f64 {
    let Turns::Cost(quarter) = options.turns else { return 0.0 };
    let bearing = |way: Direction| (way.delta().0 as f64).atan2(way.delta().1 as f64).to_degrees();
    let angle = (bearing(from) - bearing(to)).abs().round();
    angle.min(360.0 - angle) / 90.0 * quarter.to_f64()
}

/// The best score of each reachable cell, by relaxing every move until nothing improves.
fn naive_scores(grid: &Grid, start: Pos, options: &Options) -> HashMap<Pos, Score> {
    let mut best = HashMap::from([((start, options.facing), (0.0, 0))]);
    let mut changed = VecDeque::from([(start, options.facing)]);
    while let Some((at, heading)) = changed.pop_front() {
        let (cost, turns) = best[&(at, heading)];
        for way in Direction::ALL.into_iter().filter(|&way| is_legal(grid, at, way, options.moves))
        {
            let (before, next) = (heading.unwrap_or(way), (at.step(way), Some(way)));
            let cost = cost + step_cost(grid, at, way) + turn_cost(before, way, options);
            let turns = turns + usize::from(before != way);
            let new = score(cost, turns, options);
            if best.get(&next).is_none_or(|&(cost, turns)| new < score(cost, turns, options)) {
                best.insert(next, (cost, turns));
                changed.push_back(next);
            }
        }
    }
    let mut scores = HashMap::new();
    for ((at, _), (cost, turns)) in best {
        let new = score(cost, turns, options);
        scores.entry(at).and_modify(|old: &mut Score| *old = new.min(*old)).or_insert(new);
    }
    scores
}

fn agree(a: Score, b: Score) -> bool {
    a.0.abs_diff(b.0) <= 1 && a.1 == b.1
}

prop_compose! {
    fn cases()(
        shape in shapes(), rows in 1..12usize, cols in 1..12usize, moves in moves(), seed: u64,
    ) -> (Grid, Options, [Query; 2]) {
        let dice = &mut Dice(seed);
        let mut grid = shape.grid(rows, cols, dice);
        if dice.percent(25) {
            grid = grid.with_weights(|_| Weight::new([1.0, 1.0, 2.0][dice.below(3)]).unwrap());
        }
        let quarter = Weight::new([0.0, 0.25, 1.0, 3.0, 1000.0][dice.below(5)]).unwrap();
        let turns = if dice.percent(40) { Turns::Fewest } else { Turns::Cost(quarter) };
        let facing = dice.percent(60).then(|| moves.directions()[dice.below(moves.directions().len())]);
        let mut queries = [(); 2].map(|()| dice.query(&grid));
        if dice.percent(15) {
            queries[0].goals = (0..20).flat_map(|_| dice.query(&grid).goals).collect();
        }
        (grid, Options { moves, turns, facing, ..Options::default() }, queries)
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn turns_are_exactly_optimal((grid, options, queries) in cases()) {
        let best = queries.each_ref().map(|query| {
            let scores = naive_scores(&grid, query.start, &options);
            query.goals.iter().filter_map(|goal| scores.get(goal).copied()).min()
        });
        for name in ["auto", "astar", "dijkstra"] {
            let options = Options { algorithm: Algorithm::named(name).ok(), ..options };
            let mut solver = Solver::new(&grid, &options)?;
            for (query, best) in queries.iter().zip(best) {
                let solution = solver.solve(query)?;
                prop_assert_eq!(solution.route().is_some(), best.is_some());
                let Some((route, best)) = solution.route().zip(best) else { continue };
                walk(&grid, query, options.moves, route);
                let cost = route.cost(&grid, &options).to_f64();
                let got = score(cost, route.turns(options.facing), &options);
                prop_assert!(agree(got, best), "{name} scores {got:?}, not {best:?}");
            }
        }
    }

    #[test]
    fn closest_is_nearest_then_cheapest(
        (grid, options, [query, _]) in cases(), turns_are_free: bool,
    ) {
        let turns = if turns_are_free { Turns::Free } else { options.turns };
        let options = Options { turns, algorithm: Algorithm::named("dfs").ok(), ..options };
        let gap = |at: Pos, goal: &Pos| {
            let (rows, cols) = (at.row.abs_diff(goal.row), at.col.abs_diff(goal.col));
            let diagonals = if options.moves == Moves::Four { 0 } else { rows.min(cols) };
            (rows + cols - 2 * diagonals) * 1_000_000 + diagonals * 1_414_214
        };
        let nearness = |at: Pos| query.goals.iter().map(|goal| gap(at, goal)).min();
        let scores = naive_scores(&grid, query.start, &options);
        let (least, best) = scores.iter().map(|(&at, &it)| (nearness(at), it)).min().unwrap();

        let route = closest(&grid, &options, &query)?;
        prop_assert_eq!(nearness(route.end()), least);
        walk(&grid, &Query::new(query.start, route.end()), options.moves, &route);
        let cost = route.cost(&grid, &options).to_f64();
        prop_assert!(agree(score(cost, route.turns(options.facing), &options), best));
    }
}
