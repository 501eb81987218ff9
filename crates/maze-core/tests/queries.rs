//! Holds the searches for many queries on one map, prepared or not, to plain A*.

mod common;

use std::thread;

use common::*;
use maze_core::{
    Algorithm, Error, EventKind, Feature, Grid, Index, Moves, Options, Outcome, Pos, Query, Solver,
    Turns, Weight, trace,
};
use proptest::prelude::*;

fn auto(moves: Moves) -> Options {
    Options { moves, ..Options::default() }
}

fn named(name: &str, moves: Moves) -> Options {
    Options { algorithm: Some(Algorithm::named(name).unwrap()), ..auto(moves) }
}

/// Asserts that every fast search that takes `grid` answers like A*, and like a fresh solver.
fn check(grid: &Grid, moves: Moves, queries: &[Query]) {
    let options = auto(moves);
    let mut plain = Solver::new(grid, &named("astar", moves)).unwrap();
    let best: Vec<_> = queries.iter().map(|query| plain.solve(query).unwrap()).collect();
    let index = Index::new(grid, &options).ok();
    assert_eq!(index.is_some(), moves != Moves::CutCorners);
    for name in ["index", "jps", "fringe", "auto"] {
        let fresh = || match name {
            "index" => index.as_ref().map(Index::solver),
            "auto" => Solver::new(grid, &options).ok(),
            _ => Solver::new(grid, &named(name, moves)).ok(),
        };
        let Some(mut solver) = fresh() else { continue };
        for (query, best) in queries.iter().zip(&best) {
            let got = solver.solve(query).unwrap();
            let costs = [&got, best].map(|it| it.route().map(|route| route.cost(grid, &options)));
            assert_eq!(costs[0], costs[1], "{name} with {moves:?} on {query:?} in {grid:?}");
            got.route().map(|route| walk(grid, query, moves, route));
            assert_eq!(got, fresh().unwrap().solve(query).unwrap(), "{name} remembers");
        }
    }
}

/// Open ground with rectangles of wall, some of them one cell thick.
fn yard(rows: usize, cols: usize, dice: &mut Dice) -> Grid {
    let mut grid = Grid::from_fn(rows, cols, |_| true).unwrap();
    for _ in 0..dice.below(25) {
        let (top, left) = (dice.below(rows), dice.below(cols));
        let [high, wide] = [rows, cols].map(|side| 1 + dice.below(2) * dice.below(side / 2 + 1));
        for row in top..rows.min(top + high) {
            (left..cols.min(left + wide)).for_each(|col| grid.set_open(Pos::new(row, col), false));
        }
    }
    grid.set_open(Pos::new(0, 0), true);
    grid
}

fn side() -> impl Strategy<Value = usize> {
    prop_oneof![1..40usize, 54..68usize, 110..132usize]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn small_grids_of_every_shape(
        shape in shapes(), (rows, cols) in sizes(), moves in moves(), seed: u64,
    ) {
        let dice = &mut Dice(seed);
        let grid = shape.grid(rows, cols, dice);
        prop_assume!(!grid.is_weighted());
        check(&grid, moves, &[(); 8].map(|()| dice.query(&grid)));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn open_ground_across_word_boundaries(rows in side(), cols in side(), moves in moves(), seed: u64) {
        let dice = &mut Dice(seed);
        let grid = yard(rows, cols, dice);
        check(&grid, moves, &[(); 6].map(|()| dice.query(&grid)));
    }
}

#[test]
fn larger_noise_and_mazes() {
    let dice = &mut Dice(1);
    for shape in
        [Shape::Noise(8), Shape::Noise(35), Shape::Lattice(0), Shape::Lattice(9), Shape::Thin(25)]
    {
        for moves in [Moves::Four, Moves::Eight] {
            let grid = shape.grid(65, 63, dice);
            check(&grid, moves, &[(); 12].map(|()| dice.query(&grid)));
        }
    }
}

#[test]
fn scans_resume_in_halls_too_long_for_one() {
    for (rows, cols) in [(3, 4000), (4000, 3)] {
        let mut grid = Grid::from_fn(rows, cols, |_| true).unwrap();
        grid.set_open(Pos::new(rows - 2, cols - 2), false);
        let ends = [Pos::new(1, 1), Pos::new(rows - 1, cols - 1)];
        let queries = [Query::new(ends[0], ends[1]), Query::new(ends[1], ends[0])];
        [Moves::Four, Moves::Eight].into_iter().for_each(|moves| check(&grid, moves, &queries));
    }
}

#[test]
fn fringe_outgrows_its_short_lengths_and_reuses_them() {
    // Gaps at the top and bottom in turn make long routes mix straight and diagonal steps.
    let grid =
        Grid::from_fn(3, 33_000, |at| at.col % 50 != 25 || at.row == at.col / 50 % 2 * 2).unwrap();
    let to = |col: usize| Query::new(Pos::new(1, 0), Pos::new(1, col));
    let queries = [32_999, 40, 17_000, 17_001, 31_000, 7].map(to);
    let [mut fringe, mut jps] =
        ["fringe", "jps"].map(|name| Solver::new(&grid, &named(name, Moves::Eight)).unwrap());
    for query in &queries {
        let routes = [&mut fringe, &mut jps].map(|it| it.solve(query).unwrap());
        let [got, best] = routes.map(|it| walk(&grid, query, Moves::Eight, it.route().unwrap()));
        assert!((got - best).abs() < 1e-6, "{query:?}");
    }
}

#[test]
fn jps_expands_only_the_corners_that_the_route_rounds() {
    let grid = Grid::from_rows(&["...#...", "...#...", "......."]).unwrap();
    let (query, mut expanded) = (Query::new(Pos::new(0, 0), Pos::new(0, 6)), Vec::new());
    trace(&grid, &named("jps", Moves::Eight), &query, |event| {
        expanded.extend((event.kind == EventKind::Expand).then_some(event.at));
    })
    .unwrap();
    assert_eq!(expanded, [Pos::new(0, 0), Pos::new(2, 4), Pos::new(0, 6)]);
}

#[test]
fn jps_answers_alike_after_forgetting_its_jumps() {
    let (dice, options) = (&mut Dice(4), named("jps", Moves::Eight));
    let grid = yard(60, 60, dice);
    let queries = [(); 10].map(|()| dice.query(&grid));
    let mut solver = Solver::new(&grid, &options).unwrap();
    let before = queries.each_ref().map(|query| solver.solve(query).unwrap());
    // Each goal adds a jump, and a solver keeps no more than this many.
    solver.solve(&Query { goals: vec![queries[0].goals[0]; 1 << 20], ..queries[0] }).unwrap();
    assert_eq!(queries.each_ref().map(|query| solver.solve(query).unwrap()), before);
}

#[test]
fn auto_follows_the_shape_of_the_map() {
    let choice = |shape: Shape, moves: Moves| {
        let dice = &mut Dice(1);
        let grid = shape.grid(200, 200, dice);
        Solver::new(&grid, &auto(moves)).unwrap().solve(&dice.query(&grid)).unwrap().algorithm
    };
    assert_eq!(choice(Shape::Noise(0), Moves::Eight), "jps");
    assert_eq!(choice(Shape::Noise(0), Moves::Four), "jps");
    assert_eq!(choice(Shape::Noise(3), Moves::Eight), "fringe");
    assert_eq!(choice(Shape::Lattice(5), Moves::Eight), "sweep");
    assert_eq!(choice(Shape::Lattice(5), Moves::CutCorners), "fringe");
    assert_eq!(choice(Shape::Noise(20), Moves::Eight), "fringe");
    assert_eq!(choice(Shape::Thin(20), Moves::Eight), "fringe");
    assert_eq!(choice(Shape::Weighted, Moves::Eight), "buckets");
}

#[test]
fn one_open_square_anywhere_in_a_maze_gets_its_diagonal() {
    for corner in Grid::thin(6, 69).unwrap().positions() {
        let square =
            |at: Pos| at.row.wrapping_sub(corner.row) < 2 && at.col.wrapping_sub(corner.col) < 2;
        let grid = Grid::from_fn(7, 70, square).unwrap();
        let query = Query::new(corner, Pos::new(corner.row + 1, corner.col + 1));
        let solution = Solver::new(&grid, &auto(Moves::Eight)).unwrap().solve(&query).unwrap();
        assert_eq!(solution.route().unwrap().steps(), 1, "{corner}");
    }
}

#[test]
fn threads_share_an_index_that_outlives_its_grid() {
    let dice = &mut Dice(2);
    let grid = Shape::Noise(40).grid(40, 40, dice);
    let queries = [(); 50].map(|()| dice.query(&grid));
    let index = Index::new(&grid, &auto(Moves::Eight)).unwrap();
    drop(grid);
    let answer = || {
        let mut solver = index.solver();
        queries.each_ref().map(|query| solver.solve(query).unwrap().outcome)
    };
    let [a, b] = thread::scope(|scope| {
        [scope.spawn(answer), scope.spawn(answer)].map(|it| it.join().unwrap())
    });
    assert_eq!(a, b);
    assert!(a.contains(&Outcome::Unreachable) && a.iter().any(|it| *it != Outcome::Unreachable));
}

#[test]
fn an_index_refuses_what_it_cannot_honour() {
    let grid = Grid::from_rows(&["..", ".#"]).unwrap();
    let weighted = grid.clone().with_weights(|_| Weight::ONE);
    for (grid, options, lacking) in [
        (&weighted, auto(Moves::Four), Feature::Weights),
        (&grid, auto(Moves::CutCorners), Feature::CutCorners),
        (&grid, Options { turns: Turns::Fewest, ..Options::default() }, Feature::Turns),
    ] {
        let error = Index::new(grid, &options).unwrap_err();
        assert!(matches!(error, Error::Unsupported { feature, .. } if feature == lacking));
        let queries = vec![Query::new(Pos::new(0, 0), Pos::new(1, 0)); 10_000];
        assert!(!Index::pays(grid, &options, &queries));
    }
    let error = Index::new(&grid, &named("dfs", Moves::Four)).unwrap_err();
    assert_eq!(error.to_string(), "a prepared index cannot search with dfs");

    let index = Index::new(&grid, &Options::default()).unwrap();
    let on_wall = index.solver().solve(&Query::new(Pos::new(0, 0), Pos::new(1, 1)));
    assert!(matches!(on_wall, Err(Error::OnWall { .. })));
}

#[test]
fn an_index_pays_for_many_long_queries_and_not_for_few_or_short_ones() {
    for (shape, moves) in [
        (Shape::Noise(30), Moves::Eight),
        (Shape::Noise(30), Moves::Four),
        (Shape::Lattice(0), Moves::Eight),
        (Shape::Thin(40), Moves::Eight),
    ] {
        let (dice, options) = (&mut Dice(3), auto(moves));
        let grid = shape.grid(150, 150, dice);
        let some = [(); 61].map(|()| dice.query(&grid));
        let short = some.each_ref().map(|query| Query::new(query.start, query.start));
        let pays = |queries: &[Query], count: usize| {
            Index::pays(&grid, &options, &Vec::from_iter(queries.iter().cycle().take(count)))
        };
        let verdicts = [pays(&some, 1), pays(&some, 40), pays(&short, 50_000), pays(&some, 50_000)];
        assert_eq!(verdicts, [false, false, false, true], "{shape:?} with {moves:?}");
    }
}
