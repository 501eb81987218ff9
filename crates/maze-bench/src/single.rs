use std::path::PathBuf;

use anyhow::{Result, ensure};
use maze_core::{Moves, Options, Solver};

use crate::{
    cases::{Case, Recipe, cases},
    fresh,
    measure::{Ratios, best_of, figure, heading, row},
    peers::{ArrayBfs, Exits, same, verify},
};

const RECIPES: [Recipe; 7] = [
    ("backtracker", 0.0),
    ("backtracker", 0.5),
    ("kruskal", 0.0),
    ("kruskal", 1.0),
    ("caves", 0.0),
    ("rooms", 0.0),
    ("obstacles", 0.0),
];

pub fn run(paths: &[PathBuf], side: usize) -> Result<()> {
    let cases = cases(paths, &RECIPES, side)?;
    let columns = [
        "Maze",
        "ms in a new process",
        "Beside array BFS",
        "Beside pathfinding",
        "Warm ms",
        "Warm, beside array BFS",
    ];
    heading("One query, four moves", &columns);
    let [mut beside_array, mut beside_crate, mut warm] = [(); 3].map(|()| Ratios::default());
    for Case { name, maze } in cases {
        let (grid, query) = (&maze.grid, maze.query()?);
        let (solution, warm_ms) =
            best_of(5, || Solver::new(grid, &Options::default())?.solve(query));
        let solution = solution?;
        let ms = fresh::solve(&maze, solution.route(), 5)?.solve_ms;
        let exits = Exits::new(grid, Moves::Four);
        let (shortest, crate_ms) = best_of(2, || exits.pathfinding(query));
        verify(grid, &Options::default(), query, &solution, shortest)?;

        let mut array_ratios = ["-".into(), "-".into()];
        if let (&[goal], false) = (&query.goals[..], grid.is_thin()) {
            let array = ArrayBfs::new(grid);
            let (found, array_ms) = best_of(5, || array.solve(query.start, goal));
            ensure!(same(found, shortest), "the peers disagree on {name}");
            array_ratios = [beside_array.add(array_ms / ms), warm.add(array_ms / warm_ms)];
        }
        let crate_ratio = beside_crate.add(crate_ms / ms);
        row(&[
            &name,
            &figure(ms),
            &array_ratios[0],
            &crate_ratio,
            &figure(warm_ms),
            &array_ratios[1],
        ]);
    }
    row(&["Geometric mean", "", &beside_array.mean(), &beside_crate.mean(), "", &warm.mean()]);
    Ok(())
}
