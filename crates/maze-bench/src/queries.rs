use anyhow::{Result, ensure};
use maze_core::{Index, Moves, Options, Pos, Query, Solution, Solver};
use maze_io::{Maze, Task};

use crate::{
    cases::{Case, Recipe},
    measure::{Ratios, best_of, figure, heading, row, times},
    peers::{Contracted, Exits, Found, same, verify},
};

const QUERIES: usize = 100;
const MOVES: Moves = Moves::Eight;

pub const RECIPES: [Recipe; 4] =
    [("backtracker", 0.0), ("caves", 0.0), ("rooms", 0.0), ("obstacles", 0.0)];

pub fn run(title: &str, cases: Vec<Case>, with_fast_paths: bool) -> Result<()> {
    let columns = [
        "Map",
        "A* µs",
        "Each alone",
        "Unprepared",
        "Prepared",
        "Preparation ms",
        "fast_paths",
        "Its preparation ms",
    ];
    heading(&format!("{title}, eight moves, beside the pathfinding crate's A*"), &columns);
    let [mut alone, mut unprepared, mut prepared] = [(); 3].map(|()| Ratios::default());
    for Case { name, maze } in cases {
        let (grid, queries) = (&maze.grid, sample(&maze)?);
        let (exits, options) =
            (Exits::new(grid, MOVES), Options { moves: MOVES, ..Options::default() });
        let (shortest, astar_ms) =
            best_of(3, || Vec::from_iter(queries.iter().map(|query| exits.astar(query))));

        let answer_all = |solver: Result<Solver, maze_core::Error>| {
            let mut solver = solver?;
            queries.iter().map(|query| solver.solve(query)).collect::<Result<Vec<Solution>, _>>()
        };
        let answer_alone = |query: &Query| Solver::new(grid, &options)?.solve(query);
        let (single, single_ms) =
            best_of(3, || queries.iter().map(answer_alone).collect::<Result<_, _>>());
        let (cold, cold_ms) = best_of(3, || answer_all(Solver::new(grid, &options)));
        let (index, prepare_ms) = best_of(1, || Index::new(grid, &options));
        let index = index?;
        let (warm, warm_ms) = best_of(3, || answer_all(Ok(index.solver())));
        for solutions in [single?, cold?, warm?] {
            for ((query, solution), &peer) in queries.iter().zip(&solutions).zip(&shortest) {
                verify(grid, &options, query, solution, peer)?;
            }
        }

        let mut theirs = ["-".into(), "-".into()];
        if with_fast_paths {
            let (mut contracted, prepare_ms) = best_of(1, || Contracted::new(&exits));
            let solve_all =
                || queries.iter().map(|query| contracted.solve(query)).collect::<Vec<Found>>();
            let (found, ms) = best_of(3, solve_all);
            ensure!(found.iter().zip(&shortest).all(|(&a, &b)| same(a, b)), "the peers disagree");
            theirs = [times(astar_ms / ms), figure(prepare_ms)];
        }
        let each = figure(astar_ms * 1e3 / queries.len() as f64);
        let ours = [
            alone.add(astar_ms / single_ms),
            unprepared.add(astar_ms / cold_ms),
            prepared.add(astar_ms / warm_ms),
        ];
        row(&[
            &name,
            &each,
            &ours[0],
            &ours[1],
            &ours[2],
            &figure(prepare_ms),
            &theirs[0],
            &theirs[1],
        ]);
    }
    row(&["Geometric mean", "", &alone.mean(), &unprepared.mean(), &prepared.mean(), "", "", ""]);
    Ok(())
}

/// A scenario's queries spread evenly by length, or pairs scattered over the open cells.
fn sample(maze: &Maze) -> Result<Vec<Query>> {
    let mut tasks: Vec<&Task> =
        maze.tasks.iter().flatten().filter(|task| task.published.is_some()).collect();
    if !tasks.is_empty() {
        tasks.sort_by(|a, b| a.published.partial_cmp(&b.published).expect("lengths are finite"));
        let middle_of = |part: usize| (2 * part + 1) * tasks.len() / (2 * QUERIES);
        return Ok((0..QUERIES).map(|part| tasks[middle_of(part)].query.clone()).collect());
    }
    let open: Vec<Pos> = maze.grid.positions().filter(|&at| maze.grid.is_open(at)).collect();
    ensure!(!open.is_empty(), "the map has no open cell");
    // Multiples of two irrationals cover the pairs evenly with no dice.
    let cell = |n: usize, step: f64| open[((n as f64 * step).fract() * open.len() as f64) as usize];
    Ok((1..=QUERIES).map(|n| Query::new(cell(n, 2f64.sqrt()), cell(n, 3f64.sqrt()))).collect())
}
