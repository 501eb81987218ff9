//! The behaviour that a textbook promises, on mazes small enough to check by eye.

use maze_core::{
    Algorithm, Error, EventKind, Feature, Grid, Options, Order, Pos, Query, Solver, solve, trace,
};

fn dfs(order: Option<Order>) -> Options {
    Options { algorithm: Some(Algorithm::named("dfs").unwrap()), order, ..Options::default() }
}

fn steps(grid: &Grid, options: &Options, query: &Query) -> usize {
    Solver::new(grid, options).unwrap().solve(query).unwrap().route().unwrap().steps()
}

#[test]
fn dfs_retreats_as_the_tutorial_does() {
    let grid = Grid::from_rows(&[
        "##########",
        "#.....##.#",
        "#.###....#",
        "#....##..#",
        "####.....#",
        "#....#.#.#",
        "#.##.#...#",
        "#.##.#.###",
        "#....#...#",
        "##########",
    ])
    .unwrap();
    let mut events = Vec::new();
    let query = Query::new(Pos::new(1, 1), Pos::new(8, 8));
    let solution = trace(&grid, &dfs(None), &query, |event| events.push(event)).unwrap();
    events.retain(|event| event.kind == EventKind::Backtrack);
    assert_eq!((events.len(), events[0].at, events[11].at), (12, Pos::new(6, 4), Pos::new(5, 4)));
    assert_eq!(solution.route().unwrap().steps(), 14);
}

#[test]
fn the_order_decides_the_detour() {
    let grid = Grid::from_rows(&["...", "...", "..."]).unwrap();
    let query = Query::new(Pos::new(2, 0), Pos::new(2, 1));
    assert_eq!(steps(&grid, &dfs(None), &query), 5);
    assert_eq!(steps(&grid, &dfs("right,up,left,down".parse().ok()), &query), 1);
}

#[test]
fn there_are_24_orders_and_each_parses_back() {
    assert_eq!(Order::all().filter(|order| order.to_string().parse() == Ok(*order)).count(), 24);
    assert_eq!(Order::all().next(), Some(Order::default()));
    assert!("up,up,down,left".parse::<Order>().is_err());
}

#[test]
fn a_corridor_of_a_million_cells_does_not_overflow_the_stack() {
    let grid = Grid::from_fn(1, 1_000_001, |_| true).unwrap();
    let query = Query::new(Pos::new(0, 0), Pos::new(0, 1_000_000));
    assert_eq!(steps(&grid, &dfs(None), &query), 1_000_000);
}

#[test]
fn endpoints_are_checked() {
    let grid = Grid::from_rows(&[".#"]).unwrap();
    let (open, wall) = (Pos::new(0, 0), Pos::new(0, 1));
    assert_eq!(solve(&grid, open, open).unwrap().unwrap().steps(), 0);
    assert_eq!(solve(&grid, wall, open).unwrap_err().to_string(), "the start 0,1 is on a wall");
    assert_eq!(
        solve(&grid, open, Pos::new(1, 0)).unwrap_err().to_string(),
        "the goal 1,0 is off the grid, which runs from 0,0 to 0,1"
    );
}

#[test]
fn an_option_is_refused_rather_than_ignored() {
    let grid = Grid::from_rows(&[".."]).unwrap();
    let options =
        Options { algorithm: Algorithm::named("astar").ok(), ..dfs(Some(Order::default())) };
    let refusal = Error::Unsupported { algorithm: "astar", feature: Feature::Order };
    assert_eq!(Solver::new(&grid, &options).err(), Some(refusal));
}

#[test]
fn a_vast_grid_is_refused_before_it_is_allocated() {
    let (rows, cols) = (usize::MAX, 3);
    assert_eq!(Grid::thin(rows, cols), Err(Error::TooLarge { rows, cols }));
}
