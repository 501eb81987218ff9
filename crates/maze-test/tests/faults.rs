//! The kit catches each kind of broken algorithm, and says so readably.

use maze_core::{Algorithm, Feature::*, Found, Grid, Guarantee, Options, Outcome, Query, Solver};
use maze_test::{Counterexample, Exam};

/// What the built-in algorithm called `name` finds.
fn borrowed(name: &str, grid: &Grid, options: &Options, query: &Query) -> Found {
    let options = Options { algorithm: Some(Algorithm::named(name)?), ..*options };
    let route = Solver::new(grid, &options)?.solve(query)?.into_route();
    Ok(route.map_or(Outcome::Unreachable, |route| Outcome::Solved(route.cells().collect())))
}

fn boaster(
    guarantee: Guarantee,
    search: fn(&Grid, &Options, &Query) -> Found,
) -> &'static Algorithm {
    let search =
        move |grid: &_, options: &_, query: &_, _: &mut dyn FnMut(_)| search(grid, options, query);
    Algorithm::from_fn("boaster", "", guarantee, &[FourMoves, ThinWalls], search)
}

fn caught(guarantee: Guarantee, search: fn(&Grid, &Options, &Query) -> Found) -> Counterexample {
    *Exam::default().run(boaster(guarantee, search)).unwrap_err()
}

#[test]
fn a_detour_is_drawn_beside_the_best_route_on_four_cells() {
    let found =
        caught(Guarantee::Shortest, |grid, options, query| borrowed("dfs", grid, options, query));
    assert_eq!(found.grid.positions().count(), 4);
    insta::assert_snapshot!(found);
}

#[test]
fn every_other_fault_is_named() {
    let leap = |_: &Grid, _: &Options, query: &Query| {
        Ok(Outcome::Solved(vec![query.start, query.goals[0]]))
    };
    let fault = |search| caught(Guarantee::Legal, search).fault;
    assert_eq!(fault(leap), "step 1 stays at 0,0");
    assert_eq!(fault(|_, _, _| Ok(Outcome::GaveUp)), "it gives up");
    assert_eq!(fault(|_, _, _| Ok(Outcome::Unreachable)), "it finds no route, but there is one");
    assert_eq!(fault(|_, _, _| Err("no battery".into())), "no battery");
    assert_eq!(fault(|_, _, _| panic!("oops")), "it panics: oops");
}

#[test]
fn fewest_steps_is_a_promise_with_diagonals_too() {
    let dfs = Algorithm::from_fn(
        "dfs8",
        "",
        Guarantee::FewestSteps,
        &[EightMoves],
        |grid, options, query, _| borrowed("dfs", grid, options, query),
    );
    let fault = Exam::default().run(dfs).unwrap_err().fault;
    assert!(fault.ends_with("steps, the fewest 1"), "{fault}");
}

#[test]
fn a_large_maze_shrinks_with_its_thin_walls() {
    let dice = &mut maze_test::Dice(1);
    let grid = maze_test::Shape::Thin(20).grid(40, 50, dice);
    let dfs =
        boaster(Guarantee::Shortest, |grid, options, query| borrowed("dfs", grid, options, query));
    let options = Options { algorithm: Some(dfs), ..Options::default() };
    let found = maze_test::hold(&grid, &dice.query(&grid), &options).unwrap_err();
    assert!(found.grid.is_thin() && found.grid.positions().count() <= 12, "{found}");
}

#[test]
#[should_panic = "two-starts.txt"]
fn a_broken_file_is_named() {
    maze_test::assert_snapshots!("../../fixtures/baselines/set", Algorithm::named("bfs").unwrap());
}

#[test]
#[should_panic = "there is no maze in src"]
fn a_folder_without_mazes_does_not_pass() {
    maze_test::assert_snapshots!("src", Algorithm::named("bfs").unwrap());
}
