//! Holds the grader to a naive judge.

mod common;

use common::{Dice, is_legal, moves, naive_cost, seeded, shapes, step_cost};
use maze_core::{
    Direction::{self, *},
    Grid, Moves, Options, Pos, Query, Solver, Turns, Weight,
    check::{Answer, Verdict, check},
};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_random_walk_is_graded_as_a_naive_judge_would(
        shape in shapes(), rows in 1..5usize, cols in 1..5usize, moves in moves(), seed: u64,
    ) {
        let dice = &mut Dice(seed);
        let grid = shape.grid(rows, cols, dice);
        let query = dice.query(&grid);
        let (mut at, mut cost, mut legs, mut first_illegal) = (query.start, 0.0, Vec::new(), None);
        for _ in 0..dice.below(30) {
            let way = Direction::ALL[dice.below(8)];
            if is_legal(&grid, at, way, moves) {
                legs.push((way, 1));
                (cost, at) = (cost + step_cost(&grid, at, way), at.step(way));
            } else if dice.percent(4) {
                legs.push((way, 1));
                first_illegal = Some(legs.len());
                break;
            }
        }
        let options = Options { moves, ..Options::default() };
        let verdict = check(&grid, &query, &options, &Answer::Moves(legs)).unwrap().verdict;
        if let Verdict::Illegal(illegal) = verdict {
            prop_assert_eq!((Some(illegal.step), illegal.from), (first_illegal, at));
        } else {
            let arrives = query.goals.contains(&at);
            let is_best = arrives && cost < naive_cost(&grid, &query, moves).unwrap() + 1e-6;
            let found = (first_illegal, verdict.is_valid(), verdict.is_best());
            prop_assert_eq!(found, (None, arrives, is_best), "{:?}", verdict);
        }
    }

    #[test]
    fn the_solver_is_right_and_so_is_only_a_true_claim(shape in shapes(), moves in moves(), seed: u64) {
        let dice = &mut Dice(seed);
        let grid = shape.grid(7, 9, dice);
        let (query, options) = (dice.query(&grid), Options { moves, ..Options::default() });
        let verdict = |answer| check(&grid, &query, &options, &answer).unwrap().verdict;
        match Solver::new(&grid, &options).unwrap().solve(&query).unwrap().route() {
            Some(route) => {
                prop_assert_eq!(verdict(route.into()), Verdict::Shortest);
                prop_assert_eq!(verdict(Answer::NoRoute), Verdict::RouteExists);
            }
            None => prop_assert_eq!(verdict(Answer::NoRoute), Verdict::NoRoute),
        }
    }
}

/// The grade of an answer that should join the top left and bottom right corners.
fn said(grid: &Grid, options: Options, answer: Answer) -> String {
    let query = Query::new(Pos::new(0, 0), Pos::new(grid.rows() - 1, grid.cols() - 1));
    check(grid, &query, &options, &answer).map_or_else(|it| it.to_string(), |it| it.to_string())
}

fn legs(legs: &[(Direction, u64)]) -> Answer {
    Answer::Moves(legs.to_vec())
}

#[test]
fn each_verdict_is_a_sentence() {
    let grid = Grid::from_rows(&["...", ".#.", "..."]).unwrap();
    let cases = [
        (legs(&[(Right, 2), (Down, 2)]), "a shortest route, of 4 steps"),
        (
            legs(&[(Down, 1), (Up, 1), (Right, 2), (Down, 2)]),
            "2 steps too long: it takes 6, the shortest 4",
        ),
        (legs(&[(Right, 2), (Down, 1)]), "it stops short at 1,2, 1 step from the goal"),
        (
            legs(&[(Right, 2), (Down, 2), (Left, 1)]),
            "it is at the goal after 4 steps, but goes on to 2,1",
        ),
        (legs(&[(Right, u64::MAX)]), "step 3, right from 0,2, leaves the maze"),
        (legs(&[(Right, 1), (Down, 1)]), "step 2, down from 0,1, runs into the wall at 1,1"),
        (
            legs(&[(Right, 1), (DownRight, 1)]),
            "step 2, down-right from 0,1, is diagonal, which needs `moves 8`",
        ),
        (Answer::Cells(vec![[0, 1], [0, 2]]), "it begins at 0,1, not at the start 0,0"),
        (Answer::Cells(vec![[0, 0], [0, 2]]), "step 1 jumps from 0,0 to 0,2"),
        (Answer::Cells(vec![[0, 0], [0, 0]]), "step 1 stays at 0,0"),
        (Answer::Cells(vec![[0, 0], [-1, 0]]), "step 1, up from 0,0, leaves the maze"),
        (Answer::NoRoute, "there is a route, of 4 steps"),
    ];
    for (answer, sentence) in cases {
        assert_eq!(said(&grid, Options::default(), answer), sentence);
    }
}

#[test]
fn corners_and_thin_walls_are_named() {
    let eight = Options { moves: Moves::Eight, ..Options::default() };
    let mut grid = Grid::thin(2, 2).unwrap();
    grid.set_wall(Pos::new(0, 0), Right, true);
    assert_eq!(said(&grid, eight, legs(&[(Right, 1)])), "step 1, right from 0,0, crosses a wall");
    assert!(said(&grid, eight, legs(&[(DownRight, 1)])).ends_with("needs `cut-corners`"));
}

#[test]
fn weights_decide_what_is_shortest() {
    let weight = |at: Pos| Weight::new(if at == Pos::new(0, 1) { 2.5 } else { 1.0 }).unwrap();
    let grid = Grid::from_rows(&["..", ".."]).unwrap().with_weights(weight);
    let grade = said(&grid, Options::default(), legs(&[(Right, 1), (Down, 1)]));
    assert_eq!(grade, "too costly by 1.5: it costs 3.5, the cheapest 2");
}

#[test]
fn turns_decide_what_is_shortest() {
    let grid = Grid::from_rows(&["...", "..."]).unwrap();
    let zigzag = || legs(&[(Right, 1), (Down, 1), (Right, 1)]);
    let fewest = Options { turns: Turns::Fewest, ..Options::default() };
    assert_eq!(said(&grid, fewest, zigzag()), "1 turn too many: it makes 2, the fewest 1");

    let turns = Turns::Cost(Weight::new(10.0).unwrap());
    let priced = Options { turns, facing: Some(Down), ..Options::default() };
    assert_eq!(said(&grid, priced, zigzag()), "too costly by 20: it costs 33, the cheapest 13");

    let free = Options { facing: Some(Down), ..Options::default() };
    assert_eq!(said(&grid, free, zigzag()), "a shortest route, of 3 steps");
}

#[test]
fn endless_pacing_is_refused() {
    let grid = Grid::from_fn(1, 4097, |_| true).unwrap();
    let pacing = Answer::Moves([(Right, 4096), (Left, 4096)].repeat(1 << 18));
    assert!(said(&grid, Options::default(), pacing).contains("past the limit"));
}
