//! One query in a new process, whose caches are cold and whose peak memory is its own.

use std::{env, fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};
use maze_batch::{Input, Settings};
use maze_core::{Options, Route, Solver};
use maze_io::{Format, Maze, convert};

use crate::measure::best_of;

pub struct Weighed {
    pub read_ms: f64,
    pub solve_ms: f64,
    /// Known on Linux only.
    pub peak_bytes: Option<f64>,
}

/// The fastest of `runs` four-move solves of `maze`, each of which must match `route` in steps.
pub fn solve(maze: &Maze, route: Option<&Route>, runs: usize) -> Result<Weighed> {
    let is_plain = !maze.grid.is_thin() && !maze.grid.is_weighted();
    let file = tempfile::NamedTempFile::new()?;
    let format = Format::named(if is_plain { "png" } else { "json" })?;
    fs::write(&file, convert::write(maze, format)?.bytes)?;
    let mut all = Vec::new();
    for _ in 0..runs {
        let child = Command::new(env::current_exe()?).arg("weigh").arg(file.path()).output()?;
        ensure!(child.status.success(), "{}", String::from_utf8_lossy(&child.stderr));
        let (steps, read_ms, solve_ms, peak_bytes): (Option<usize>, _, _, _) =
            serde_json::from_slice(&child.stdout)?;
        ensure!(steps == route.map(Route::steps), "a new process found {steps:?} steps");
        all.push(Weighed { read_ms, solve_ms, peak_bytes });
    }
    all.into_iter().min_by(|a, b| a.solve_ms.total_cmp(&b.solve_ms)).context("nothing ran")
}

/// What the new process does.
pub fn weigh(file: &Path) -> Result<()> {
    let (maze, read_ms) = best_of(1, || Input::named(file).read_one(&Settings::default(), None));
    let maze = maze?;
    let (grid, query) = (&maze.grid, maze.query()?);
    let (solution, solve_ms) = best_of(1, || Solver::new(grid, &Options::default())?.solve(query));
    let steps = solution?.route().map(Route::steps);
    println!("{}", serde_json::to_string(&(steps, read_ms, solve_ms, peak_bytes()))?);
    Ok(())
}

fn peak_bytes() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.split("VmHWM:").nth(1)?.split_whitespace().next()?;
    Some(kibibytes.parse::<f64>().ok()? * 1024.0)
}
