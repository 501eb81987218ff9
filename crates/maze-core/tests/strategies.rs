//! Each classic strategy does what its definition says, and keeps the promise that follows from it.

mod common;

use std::collections::{HashMap, HashSet};

use common::*;
use maze_core::{
    Algorithm, Direction, Event, EventKind, Grid, Moves, Options, Outcome, Pos, Query, Route, trace,
};
use proptest::prelude::*;

fn run(name: &str, facing: Option<Direction>, grid: &Grid, query: &Query) -> (Outcome, Vec<Event>) {
    let algorithm = Some(Algorithm::named(name).unwrap());
    let mut events = Vec::new();
    let options = Options { algorithm, facing, ..Options::default() };
    (trace(grid, &options, query, |event| events.push(event)).unwrap().outcome, events)
}

fn cells(events: &[Event], kind: EventKind) -> Vec<Pos> {
    events.iter().filter(|event| event.kind == kind).map(|event| event.at).collect()
}

/// A grid, and the query from its `S` to its `E`.
fn maze(rows: &[&str]) -> (Grid, Query) {
    let grid = Grid::from_rows(rows).unwrap();
    let find = |mark: u8| grid.positions().find(|at| rows[at.row].as_bytes()[at.col] == mark);
    let query = Query::new(find(b'S').unwrap(), find(b'E').unwrap());
    (grid, query)
}

/// The first letter of each step that `name` walks, and whether it arrives.
fn steps(name: &str, facing: Option<Direction>, rows: &[&str]) -> (String, bool) {
    let (grid, query) = maze(rows);
    let (outcome, events) = run(name, facing, &grid, &query);
    let mut walk = Route::new(query.start);
    walk.extend(cells(&events, EventKind::Walk));
    let letters = walk.directions().map(|way| way.to_string().remove(0)).collect();
    (letters, matches!(outcome, Outcome::Solved(_)))
}

#[test]
fn each_hand_takes_the_turnings_on_its_own_side() {
    let cross = ["#E#", "...", "#.#", "#S#"];
    assert_eq!(steps("left-wall", None, &cross), ("uulru".into(), true));
    assert_eq!(steps("right-wall", None, &cross), ("uurlu".into(), true));
}

#[test]
fn a_follower_in_the_open_first_walks_to_a_wall() {
    let room = ["....E", ".....", "..S..", ".....", "....."];
    assert_eq!(steps("left-wall", None, &room), ("uurr".into(), true));
    assert_eq!(steps("right-wall", Some(Direction::Right), &room), ("rruu".into(), true));
}

#[test]
fn an_island_traps_a_follower_but_not_pledge() {
    let island = ["....E", ".....", "..#..", "..S..", "....."];
    assert_eq!(steps("left-wall", None, &island), ("ruullddr".into(), false));
    assert_eq!(steps("pledge", None, &island), ("ruuur".into(), true));
}

#[test]
fn pledge_counts_turns_rather_than_watching_its_heading() {
    // Leaving the wall whenever it faced up would lead it back into the G for ever.
    let g = ["......E", ".#####.", ".....#.", ".#.S.#.", ".#...#.", ".#####.", "......."];
    assert_eq!(steps("pledge", None, &g), ("urddlluullddddrrrrrruuuuuu".into(), true));
}

#[test]
fn a_goal_that_touches_no_wall_defeats_those_that_follow_walls() {
    let (grid, query) = maze(&["S....", ".....", "..E..", ".....", "....."]);
    for name in ["left-wall", "right-wall", "pledge"] {
        let (outcome, events) = run(name, None, &grid, &query);
        assert_eq!((outcome, events.len()), (Outcome::GaveUp, 17), "{name} stops after one lap");
    }
}

#[test]
fn tremaux_turns_round_when_a_new_passage_leads_to_an_old_place() {
    assert_eq!(steps("tremaux", None, &["..#", ".SE"]), ("uldrlurdr".into(), true));
}

#[test]
fn greedy_is_lured_the_long_way() {
    let (grid, query) =
        maze(&["...............", ".#############.", "S.#...#...#...E", "#...#...#...###"]);
    let length = |name: &str| match run(name, None, &grid, &query).0 {
        Outcome::Solved(route) => route.steps(),
        outcome => panic!("{outcome:?}"),
    };
    assert_eq!((length("greedy"), length("astar")), (20, 18));
}

#[test]
fn the_two_sides_take_turns() {
    let (grid, query) = maze(&["S....E"]);
    let expanded = cells(&run("bidirectional", None, &grid, &query).1, EventKind::Expand);
    assert_eq!(expanded, [0, 5, 1, 4, 2].map(|col| Pos::new(0, col)));
}

/// The mouse of the textbook, which floods its whole map afresh before every step.
fn reflooding_mouse(grid: &Grid, query: &Query, mut heading: Option<Direction>) -> Vec<Pos> {
    let mut map = Grid::thin(grid.rows(), grid.cols()).unwrap();
    let mut walk = vec![query.start];
    while let Some(&at) = walk.last().filter(|at| !query.goals.contains(at)) {
        for side in Direction::STRAIGHT {
            if grid.has_wall(at, side) {
                map.set_wall(at, side, true);
            } else if !grid.is_open(at.step(side)) {
                map.set_open(at.step(side), false);
            }
        }
        let mut flood: HashMap<Pos, usize> = query.goals.iter().map(|&goal| (goal, 0)).collect();
        let (mut wet, mut steps) = (query.goals.clone(), 0);
        while !wet.is_empty() {
            steps += 1;
            wet = wet.iter().flat_map(|&cell| map.neighbours(cell, Moves::Four)).collect();
            wet.retain(|&cell| !flood.contains_key(&cell) && flood.insert(cell, steps).is_none());
        }
        let Some(here) = flood.get(&at) else { break };
        let is_downhill =
            |&way: &Direction| map.step(at, way, Moves::Four).is_some_and(|to| flood[&to] < *here);
        heading = heading.into_iter().chain(Direction::STRAIGHT).find(is_downhill);
        walk.push(at.step(heading.unwrap()));
    }
    walk
}

prop_compose! {
    fn cases(shapes: impl Strategy<Value = Shape>)(
        shape in shapes.prop_filter("strategies refuse weights", |it| !matches!(it, Shape::Weighted)),
        rows in 1..16usize, cols in 1..16usize, seed: u64,
    ) -> (Grid, Query, Option<Direction>) {
        let dice = &mut Dice(seed);
        let grid = shape.grid(rows, cols, dice);
        let query = dice.query(&grid);
        (grid, query, Direction::STRAIGHT.get(dice.below(6)).copied())
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn followers_solve_every_perfect_maze((grid, query, facing) in cases(Just(Shape::Lattice(0)))) {
        for name in ["left-wall", "right-wall", "pledge"] {
            let (outcome, events) = run(name, facing, &grid, &query);
            let Outcome::Solved(route) = outcome else { panic!("{name} fails {query:?} in {grid:?}") };
            prop_assert_eq!(route.cells().collect::<Vec<_>>(), cells(&events, EventKind::Walk));
        }
    }

    #[test]
    fn pledge_reaches_every_exit_on_the_edge((grid, Query { start, .. }, facing) in cases(shapes())) {
        let reachable = naive_costs(&grid, start, Moves::Four);
        let is_on_edge = |at: &Pos| Direction::STRAIGHT.iter().any(|&way| !grid.contains(at.step(way)));
        for exit in grid.positions().filter(is_on_edge).filter(|at| reachable.contains_key(at)) {
            let (outcome, _) = run("pledge", facing, &grid, &Query::new(start, exit));
            prop_assert!(matches!(outcome, Outcome::Solved(_)), "{start} to {exit} in {grid:?}");
        }
    }

    #[test]
    fn tremaux_leaves_its_route_marked_once_and_the_rest_twice((grid, query, _) in cases(shapes())) {
        let (outcome, events) = run("tremaux", None, &grid, &query);
        let passages = |cells: Vec<Pos>| -> Vec<(Pos, Pos)> {
            cells.array_windows().map(|&[a, b]| (a.min(b), a.max(b))).collect()
        };
        let mut marks: HashMap<(Pos, Pos), usize> = HashMap::new();
        for passage in passages(cells(&events, EventKind::Walk)) {
            prop_assert!(grid.neighbours(passage.0, Moves::Four).any(|to| to == passage.1));
            *marks.entry(passage).or_default() += 1;
        }
        let route = match outcome {
            Outcome::Solved(route) => passages(route.cells().collect()),
            _ => Vec::new(),
        };
        for (passage, marks) in marks {
            prop_assert_eq!(marks, if route.contains(&passage) { 1 } else { 2 });
        }
    }

    #[test]
    fn filling_leaves_only_the_route_of_a_perfect_maze(
        (grid, Query { start, goals }, _) in cases(Just(Shape::Lattice(0))),
    ) {
        let (outcome, events) = run("dead-end-fill", None, &grid, &Query::new(start, goals[0]));
        let Outcome::Solved(route) = outcome else { panic!("{outcome:?}") };
        let filled = cells(&events, EventKind::Fill);
        let left: HashSet<Pos> = grid.open_cells().ones().filter(|at| !filled.contains(at)).collect();
        prop_assert_eq!(filled.len() + left.len(), grid.open_cells().count());
        prop_assert_eq!(left, route.cells().collect());
    }

    #[test]
    fn the_mouse_walks_as_if_it_flooded_afresh_each_step((grid, query, facing) in cases(shapes())) {
        let (_, events) = run("flood-fill", facing, &grid, &query);
        prop_assert_eq!(cells(&events, EventKind::Walk), reflooding_mouse(&grid, &query, facing));
    }
}
