//! Holds `sweep` to plain breadth-first search on grids that span several of its blocks and tiles.

mod common;

use common::*;
use maze_core::{
    Algorithm, BitGrid, Grid, Moves, Options, Pos, Query, Route, Solver,
    generate::{GENERATORS, Spec},
};
use proptest::prelude::*;

fn solver<'a>(grid: &'a Grid, name: &str) -> Solver<'a> {
    let algorithm = Some(Algorithm::named(name).unwrap());
    Solver::new(grid, &Options { algorithm, ..Options::default() }).unwrap()
}

/// Asks one solver every query, and a new solver too, since memory must not change an answer.
fn agrees(grid: &Grid, queries: impl IntoIterator<Item = Query>) {
    let (mut sweep, mut bfs) = (solver(grid, "sweep"), solver(grid, "bfs"));
    for query in queries {
        let found = sweep.solve(&query).unwrap();
        let steps = found.route().map(|route| walk(grid, &query, Moves::Four, route) as usize);
        let expected = bfs.solve(&query).unwrap().route().map(Route::steps);
        assert_eq!(steps, expected, "{query:?} in {grid:?}");
        assert_eq!(found, solver(grid, "sweep").solve(&query).unwrap());
    }
}

fn agrees_at_random(grid: &Grid, dice: &mut Dice) {
    if grid.open_cells().count() > 0 {
        agrees(grid, [(); 4].map(|()| dice.query(grid)));
    }
}

/// A side that ends around the edge of a tile, a word, a block of cells or a block of rooms.
fn side() -> impl Strategy<Value = usize> {
    prop_oneof![1..19usize, 61..68usize, 123..133usize, 252..260usize]
}

/// Flips a few cells, which opens posts, blocks rooms and cuts corridors.
fn damage(grid: &mut Grid, cells: usize, dice: &mut Dice) {
    for _ in 0..cells {
        let at = Pos::new(dice.below(grid.rows()), dice.below(grid.cols()));
        grid.set_open(at, !grid.is_open(at));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn on_every_shape(shape in shapes(), rows in side(), cols in side(), seed: u64) {
        prop_assume!(!matches!(shape, Shape::Weighted));
        let dice = &mut Dice(seed);
        agrees_at_random(&shape.grid(rows, cols, dice), dice);
    }

    #[test]
    fn on_damaged_lattices(
        braid in 0..20usize, defects in 0..8usize, rows in side(), cols in side(), seed: u64,
    ) {
        let dice = &mut Dice(seed);
        let mut grid = Shape::Lattice(braid).grid(rows, cols, dice);
        damage(&mut grid, defects, dice);
        agrees_at_random(&grid, dice);
    }

    #[test]
    fn on_wide_corridors(scale in 2..6usize, rows in side(), cols in side(), seed: u64) {
        let dice = &mut Dice(seed);
        let maze = Shape::Lattice(5).grid(rows / scale + 1, cols / scale + 1, dice);
        let is_open = |at: Pos| maze.is_open(Pos::new(at.row / scale, at.col / scale));
        agrees_at_random(&Grid::from_fn(rows, cols, is_open)?, dice);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn to_goal_sets_in_a_small_lattice(goals in 2..9usize, seed: u64) {
        let dice = &mut Dice(seed);
        let grid = Shape::Lattice(15).grid(13, 14, dice);
        let colour = |at: &Pos| (at.row + at.col) % 2;
        // One colour of a chessboard is all rooms or all gaps.
        let wanted = dice.below(2);
        let cells: Vec<Pos> = grid.open_cells().ones().filter(|at| colour(at) == wanted).collect();
        let goals: Vec<Pos> = (0..goals).map(|_| cells[dice.below(cells.len())]).collect();
        agrees(&grid, grid.open_cells().ones().map(|start| Query { start, goals: goals.clone() }));
    }

    /// Endpoints in rooms, in gaps and on posts, side by side and sharing a room.
    #[test]
    fn between_all_pairs_of_a_small_lattice(
        defects in 0..4usize, rows in 1..8usize, cols in 1..8usize, seed: u64,
    ) {
        let dice = &mut Dice(seed);
        let mut grid = Shape::Lattice(25).grid(rows, cols, dice);
        damage(&mut grid, defects, dice);
        let open = || grid.open_cells().ones();
        agrees(&grid, open().flat_map(|start| open().map(move |goal| Query::new(start, goal))));
    }
}

#[test]
fn on_every_generator() {
    let dice = &mut Dice(1);
    for &generator in GENERATORS.iter().filter(|it| !it.is_contest()) {
        for unsolvable in [false, true] {
            let thin = generator.is_lattice() && dice.percent(30);
            let spec = Spec { unsolvable, thin, ..Spec::new(generator, 66, 130) };
            let (grid, query) = spec.generate().unwrap();
            agrees(&grid, [query, dice.query(&grid)]);
        }
    }
}

#[test]
fn with_many_goals() {
    let dice = &mut Dice(2);
    for shape in [Shape::Lattice(0), Shape::Lattice(10), Shape::Noise(20), Shape::Thin(45)] {
        let grid = shape.grid(150, 270, dice);
        // One goal in 400 cells, from all of them and then from one place in the lattice.
        for step in [1, 2] {
            let first = dice.query(&grid).start;
            let in_step =
                |at: &Pos| at.row % step == first.row % step && at.col % step == first.col % step;
            let goals = grid.open_cells().ones().filter(in_step).filter(|_| dice.below(400) == 0);
            let goals: Vec<Pos> = goals.collect();
            let starts = [(); 5].map(|()| dice.query(&grid).start);
            agrees(&grid, starts.map(|start| Query { start, goals: goals.clone() }));
        }
    }
}

#[test]
fn along_one_long_row_or_column() {
    for (rows, cols) in [(1, 40_000), (40_000, 1)] {
        let grid = Grid::from_fn(rows, cols, |_| true).unwrap();
        agrees(&grid, [Query::new(Pos::new(0, 0), Pos::new(rows - 1, cols - 1))]);
    }
}

#[test]
fn auto_leaves_tiny_mazes_and_vast_ribbons_to_others() {
    for (rows, cols, sweeps) in [(19, 21, false), (20, 20, true), (2, 1 << 24, false)] {
        let mut grid = Grid::new(BitGrid::new(rows, cols).unwrap());
        let ends = [Pos::new(0, 0), Pos::new(0, 1)];
        ends.into_iter().for_each(|end| grid.set_open(end, true));
        let mut auto = Solver::new(&grid, &Options::default()).unwrap();
        let solution = auto.solve(&Query::new(ends[0], ends[1])).unwrap();
        assert_eq!(solution.algorithm == "sweep", sweeps, "{rows} x {cols}");
    }
}
