use anyhow::{Context, Result, ensure};
use maze_core::{Options, Solver};

use crate::{
    cases::{Case, generated},
    fresh::{self, Weighed},
    measure::{figure, heading, row},
    peers::verify,
};

pub fn run(largest_side: usize) -> Result<()> {
    let columns =
        ["Maze", "Million cells", "Read ns a cell", "Solve ns a cell", "Peak bytes a cell"];
    heading("Growth with size", &columns);
    for side in [8, 4, 2, 1].map(|divisor| largest_side / divisor) {
        let Case { name, maze } = generated(("backtracker", 0.0), side, 0)?;
        let (grid, query, options) = (&maze.grid, maze.query()?, Options::default());
        let solution = Solver::new(grid, &options)?.solve(query)?;

        // In a tree, a legal route that never doubles back is the only one.
        let route = solution.route().context("a perfect maze has a route")?;
        verify(grid, &options, query, &solution, Some(route.steps() as f64))?;
        let mut turns = route.legs().zip(route.legs().skip(1));
        ensure!(turns.all(|((from, _), (to, _))| to != from.opposite()), "the route doubles back");

        let Weighed { read_ms, solve_ms, peak_bytes } = fresh::solve(&maze, Some(route), 1)?;
        let millions = (grid.rows() * grid.cols()) as f64 / 1e6;
        let [read, solve] = [read_ms, solve_ms].map(|ms| figure(ms / millions));
        let peak = peak_bytes.map_or("-".into(), |bytes| figure(bytes / 1e6 / millions));
        row(&[&name, &figure(millions), &read, &solve, &peak]);
    }
    Ok(())
}
