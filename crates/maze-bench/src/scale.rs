use std::{env, fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};
use maze_batch::{Input, Settings};
use maze_core::{Moves, Options, Solver};
use maze_io::{Format, convert};

use crate::{
    cases::generated,
    measure::{best_of, figure, heading, row},
    peers::verify,
};

/// Each maze is saved as a PNG and solved by a new process, whose peak memory is then its own.
pub fn run(largest_side: usize) -> Result<()> {
    let columns =
        ["Maze", "Million cells", "Read ns a cell", "Solve ns a cell", "Peak bytes a cell"];
    heading("Growth with size", &columns);
    let scratch = tempfile::tempdir()?;
    let file = scratch.path().join("maze.png");
    for side in [8, 4, 2, 1].map(|divisor| largest_side / divisor) {
        let case = generated(("backtracker", 0.0), side, 0)?;
        fs::write(&file, convert::write(&case.maze, Format::named("png")?)?.bytes)?;
        let weighed = Command::new(env::current_exe()?).arg("weigh").arg(&file).output()?;
        ensure!(weighed.status.success(), "{}", String::from_utf8_lossy(&weighed.stderr));
        row(&[&case.name, String::from_utf8(weighed.stdout)?.trim()]);
    }
    Ok(())
}

/// Prints the figures of one row, for a perfect maze.
pub fn weigh(file: &Path) -> Result<()> {
    let (maze, read_ms) = best_of(1, || Input::named(file).read_one(&Settings::default(), None));
    let maze = maze?;
    let (grid, query) = (&maze.grid, maze.query()?);
    let (solution, solve_ms) = best_of(1, || Solver::new(grid, &Options::default())?.solve(query));
    let (solution, peak) = (solution?, peak_bytes());

    // In a tree, a legal route that never doubles back is the only one.
    let route = solution.route().context("a perfect maze has a route")?;
    verify(grid, Moves::Four, query, &solution, Some(route.steps() as f64))?;
    let mut turns = route.legs().zip(route.legs().skip(1));
    ensure!(turns.all(|((from, _), (to, _))| to != from.opposite()), "the route doubles back");

    let cells = (grid.rows() * grid.cols()) as f64;
    let [millions, read, solve] =
        [cells / 1e6, read_ms * 1e6 / cells, solve_ms * 1e6 / cells].map(figure);
    let peak = peak.map_or("-".into(), |bytes| figure(bytes / cells));
    println!("{millions} | {read} | {solve} | {peak}");
    Ok(())
}

/// Known on Linux only.
fn peak_bytes() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.split("VmHWM:").nth(1)?.split_whitespace().next()?;
    Some(kibibytes.parse::<f64>().ok()? * 1024.0)
}
