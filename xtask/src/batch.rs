use std::{
    io::{self, Write},
    num::NonZeroUsize,
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Result, ensure};
use maze_batch::{Batch, Reply, walk};
use maze_io::printable;

use crate::shell::root;

pub fn run(dir: Option<PathBuf>, jobs: Option<NonZeroUsize>) -> Result<ExitCode> {
    let dir = dir.unwrap_or_else(|| root().join("fixtures/mazes"));
    let mut out = io::stdout().lock();
    let mut print = |Reply { record, .. }: Reply| {
        let steps = record.steps.map(|steps| steps.to_string()).unwrap_or_default();
        let cause = record.error.or(record.reason).map(|it| format!(": {it}")).unwrap_or_default();
        writeln!(out, "{:11} {steps:>7}  {}{cause}", record.status, printable(&record.file))
    };
    let summary = Batch { jobs, ..Batch::default() }.solve(walk([dir]), &mut print)?;
    writeln!(out, "{summary}")?;
    ensure!(summary.answered() > 0, "no mazes were found");
    Ok(match summary.errors {
        0 => ExitCode::from(u8::from(!summary.is_success())),
        _ => ExitCode::from(2),
    })
}
