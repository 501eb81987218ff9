use std::path::PathBuf;

use anyhow::Result;
use maze_core::{ALGORITHMS, Options, Outcome, Solver};

use crate::{
    cases::{Case, cases},
    measure::{best_of, figure, heading, row, times},
    peers::{Exits, verify},
};

pub fn run(paths: &[PathBuf], side: usize) -> Result<()> {
    let recipes = [("backtracker", 0.0), ("kruskal", 0.5), ("obstacles", 0.0)];
    for Case { name, maze } in cases(paths, &recipes, side)? {
        let (grid, query, moves) = (&maze.grid, maze.query()?, maze.moves);
        let exits = Exits::new(grid, moves);
        let (shortest, peer_ms) = best_of(3, || exits.pathfinding(query));
        heading(&format!("Each algorithm on {name}"), &["Algorithm", "Steps", "ms", "Speed"]);
        row(&["pathfinding crate", "", &figure(peer_ms), "1.00x"]);
        for algorithm in [None].into_iter().chain(ALGORITHMS.iter().copied().map(Some)) {
            if algorithm.is_some_and(|algorithm| {
                algorithm.check(grid, &Options { moves, ..Options::default() }).is_err()
            }) {
                continue;
            }
            let options = Options { algorithm, moves, ..Options::default() };
            let (solution, ms) = best_of(3, || Solver::new(grid, &options)?.solve(query));
            let solution = solution?;
            verify(grid, &options, query, &solution, shortest)?;
            let steps = match &solution.outcome {
                Outcome::Solved(route) => route.steps().to_string(),
                Outcome::Unreachable => "unreachable".into(),
                Outcome::GaveUp => "gave up".into(),
            };
            let name = algorithm.map_or(format!("auto ({})", solution.algorithm), |algorithm| {
                algorithm.name.into()
            });
            row(&[&name, &steps, &figure(ms), &times(peer_ms / ms)]);
        }
    }
    Ok(())
}
