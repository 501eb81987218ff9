//! Runs each search on grids that the survey would give to another. `tests/sweep.rs` has the rest.

use fearless_simd::Level;

use super::{direct, narrow::*, survey::Survey, wide::Wide};
use crate::{
    Algorithm, Grid, Moves, Options, Outcome, Pos, Query, Solver,
    generate::{Generator, Spec},
};

const BORDERED: Lattice = Lattice { post_row: 0, post_col: 0 };

fn spec(generator: &str, rows: usize, cols: usize) -> Spec {
    Spec::new(Generator::named(generator).unwrap(), rows, cols)
}

fn steps(outcome: &Outcome) -> Option<usize> {
    if let Outcome::Solved(route) = outcome { Some(route.steps()) } else { None }
}

fn shortest(grid: &Grid, query: &Query) -> Option<usize> {
    let bfs = Options { algorithm: Algorithm::named("bfs").ok(), ..Options::default() };
    steps(&Solver::new(grid, &bfs).unwrap().solve(query).unwrap().outcome)
}

#[test]
fn every_search_is_shortest_and_the_same_with_and_without_vectors() {
    let specs = [
        spec("backtracker", 70, 131),
        Spec { braid: 0.4, ..spec("kruskal", 129, 64) },
        Spec { unsolvable: true, ..spec("prim", 65, 65) },
        Spec { thin: true, braid: 0.1, ..spec("wilson", 130, 129) },
        spec("caves", 95, 127),
        Spec { density: Some(0.35), ..spec("obstacles", 136, 128) },
    ];
    for spec in specs {
        let (grid, query) = spec.generate().unwrap();
        let expected = shortest(&grid, &query);
        let is_lattice = spec.generator.is_lattice() && !spec.thin;
        let lattice = is_lattice.then(|| Rooms::of_lattice(&grid, BORDERED));

        let outcomes = |level: Level| -> Vec<Outcome> {
            let layouts = lattice.into_iter().chain([Rooms::of_cells(&grid)]);
            let narrow = layouts.map(|rooms| Narrow::new(rooms, level).run(&query).unwrap());
            narrow.chain([Wide::new(&grid, level).run(&query)]).collect()
        };
        let plain = outcomes(Level::baseline());
        assert!(vector_levels().all(|level| outcomes(level) == plain), "{spec:?}");
        for outcome in plain {
            assert_eq!(steps(&outcome), expected, "{spec:?}");
            if let Outcome::Solved(route) = outcome {
                let mut moves = route.cells().zip(route.directions());
                assert!(moves.all(|(at, way)| grid.step(at, way, Moves::Four).is_some()));
                assert_eq!((route.start(), route.end()), (query.start, query.goals[0]));
            }
        }
    }
}

/// Each set of vector instructions that this processor has.
fn vector_levels() -> impl Iterator<Item = Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let older = [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)];
    #[cfg(not(target_arch = "x86_64"))]
    let older = [None];
    older.into_iter().flatten().chain([best])
}

#[test]
fn an_open_post_is_noticed_on_every_side_of_a_block() {
    let (maze, _) = spec("binary-tree", 70, 70).generate().unwrap();
    // Both ends are in the first block, whose last rooms are the cells in row and column 125.
    let query = Query::new(Pos::new(1, 1), Pos::new(1, 3));
    for (row, col) in [(0, 0), (126, 0), (0, 126), (126, 126), (62, 62), (64, 64)] {
        let mut grid = maze.clone();
        grid.set_open(Pos::new(row, col), true);
        let outcome = Narrow::new(Rooms::of_lattice(&grid, BORDERED), Level::new()).run(&query);
        assert_eq!(outcome, Err(Unsuited), "{row},{col}");
    }
}

#[test]
fn the_survey_finds_a_lattice_at_any_offset() {
    let (maze, _) = spec("backtracker", 40, 40).generate().unwrap();
    for (down, right) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let grid =
            Grid::from_fn(80, 80, |at| maze.is_open(Pos::new(at.row + down, at.col + right)));
        let lattice = Survey::of(&grid.unwrap()).lattice.unwrap();
        assert_eq!((lattice.post_row, lattice.post_col), (down, right));
    }
}

#[test]
fn the_survey_tells_corridors_from_open_ground() {
    let survey = |spec: Spec| Survey::of(&spec.generate().unwrap().0);
    let thin = survey(Spec { thin: true, ..spec("kruskal", 50, 50) });
    assert!(thin.is_narrow && thin.lattice.is_none());
    let caves = survey(spec("caves", 100, 100));
    assert!(!caves.is_narrow && caves.lattice.is_none());
}

#[test]
fn the_narrow_search_gives_up_in_open_ground() {
    let grid = Grid::from_fn(200, 200, |_| true).unwrap();
    let query = Query::new(Pos::new(0, 0), Pos::new(199, 199));
    assert_eq!(Narrow::new(Rooms::of_cells(&grid), Level::new()).run(&query), Err(Unsuited));
}

#[test]
fn a_direct_route_is_found_whenever_there_is_one() {
    let mut found = 0;
    for seed in 0..40 {
        let spec = Spec { seed, density: Some(0.27), ..spec("obstacles", 40, 140) };
        let (grid, _) = spec.generate().unwrap();
        let open: Vec<Pos> = grid.open_cells().ones().collect();
        let [start, goal] = [389, 1201].map(|step| open[seed as usize * step % open.len()]);
        let query = Query::new(start, goal);
        let least = start.row.abs_diff(goal.row) + start.col.abs_diff(goal.col);
        let expected = shortest(&grid, &query).filter(|&steps| steps == least);
        assert_eq!(direct::route(&grid, &query).map(|route| route.steps()), expected);
        found += usize::from(expected.is_some());
    }
    assert!((5..35).contains(&found), "both answers should be common, not {found} in 40");
}
