use std::{
    fs,
    io::{self, BufWriter},
    num::NonZeroUsize,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Result, ensure};
use maze_batch::{Batch, Reply, Settings, walk};
use maze_io::{
    Format, convert,
    record::{Record, write_line},
};

use crate::{
    cases::generated,
    measure::{best_of, figure, heading, row},
    peers::{Exits, Found, same},
};

pub fn run(dir: Option<PathBuf>, count: usize) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    for index in (0..count).take_while(|_| dir.is_none()) {
        let maze = generated(("backtracker", 0.0), 31, index as u64)?.maze;
        let text = convert::write(&maze, Format::named("text")?)?.bytes;
        fs::write(scratch.path().join(format!("{index:05}.txt")), text)?;
    }
    let dir = dir.as_deref().unwrap_or(scratch.path());

    let (read, cat_ms) = best_of(7, || {
        let cat = ["-type", "f", "-exec", "cat", "{}", "+"];
        Command::new("find").arg(dir).args(cat).stdout(Stdio::null()).status()
    });
    ensure!(read?.success(), "cat could not read {}", dir.display());
    let (ours, ms) = best_of(7, || solve(dir));
    let (theirs, peer_ms) = best_of(3, || solve_with_pathfinding(dir));
    let ours = ours?;
    let agree = ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(&a, b)| same(a, b));
    ensure!(agree, "the answers differ from the pathfinding crate's");

    heading(&format!("{} mazes in a directory", ours.len()), &["Program", "ms", "Time beside cat"]);
    for (name, ms) in [
        ("cat", cat_ms),
        ("maze, two threads, to JSON", ms),
        ("our reader and pathfinding, one thread", peer_ms),
    ] {
        row(&[name, &figure(ms), &figure(ms / cat_ms)]);
    }
    Ok(())
}

/// What `maze solve --json --no-path -j 2` does.
fn solve(dir: &Path) -> Result<Vec<Found>> {
    let (mut costs, mut out) = (Vec::new(), BufWriter::new(io::sink()));
    let mut print = |Reply { mut record, query, .. }: Reply| {
        costs.extend(query.is_ok().then_some(record.cost));
        record.drop_paths();
        write_line(&mut out, &Record::from(&record))
    };
    Batch { jobs: NonZeroUsize::new(2), ..Batch::default() }.solve(walk([dir]), &mut print)?;
    Ok(costs)
}

fn solve_with_pathfinding(dir: &Path) -> Vec<Found> {
    let settings = Settings::default();
    let mut costs = Vec::new();
    for maze in walk([dir]).flat_map(|input| input.read(&settings)).flatten().flatten() {
        let exits = Exits::new(&maze.grid, maze.moves);
        costs.extend(maze.tasks.iter().flatten().map(|task| exits.pathfinding(&task.query)));
    }
    costs
}
