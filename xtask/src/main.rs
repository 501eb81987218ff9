//! Project chores, run as `cargo xtask TASK`.

mod batch;
mod browser;
mod manual;
mod npm;
mod picture;
mod playground;
mod purity;
mod python;
mod shell;
mod snapshots;

use std::{num::NonZeroUsize, path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::Parser;

/// Project chores
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Regenerate the insta snapshots, and delete those that no test uses
    Snapshots {
        /// Change nothing, and fail on a stale, missing or orphaned snapshot
        #[arg(long)]
        check: bool,
    },
    /// Solve a directory in parallel
    Batch {
        /// The directory [default: fixtures/mazes]
        dir: Option<PathBuf>,
        /// The number of threads [default: one for each core]
        #[arg(short, long, value_name = "N")]
        jobs: Option<NonZeroUsize>,
    },
    /// Regenerate the shell completions, the man page and the JSON Schema
    Manual {
        /// Change nothing, and fail on a stale file
        #[arg(long)]
        check: bool,
    },
    /// Build target/playground/index.html. It needs the target wasm32-unknown-unknown
    Playground,
    /// Build the npm package in target/npm. It needs that target, and npm
    Npm,
    /// Lint the JavaScript, then test the npm package in Node and the pages in headless Chromium
    Browser,
    /// Build the Python package in an environment of its own, then lint, type-check and test it
    Python {
        /// Instead, time it beside pyastar2d, scikit-image and networkx
        #[arg(long)]
        bench: bool,
    },
    /// Fail if maze-core depends on an I/O or thread crate
    Purity,
    /// Regenerate the pictures of the README and the docs
    Picture,
}

fn main() -> Result<ExitCode> {
    match Task::parse() {
        Task::Batch { dir, jobs } => return batch::run(dir, jobs),
        Task::Snapshots { check } => snapshots::run(check),
        Task::Manual { check } => manual::run(check),
        Task::Playground => playground::run(),
        Task::Npm => npm::run(),
        Task::Browser => browser::run(),
        Task::Python { bench } => python::run(bench),
        Task::Purity => purity::run(),
        Task::Picture => picture::run(),
    }?;
    Ok(ExitCode::SUCCESS)
}
