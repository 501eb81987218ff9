//! Times the searches beside their peers, checks every answer, and prints ratios as Markdown.

mod algorithms;
mod batch;
mod cases;
mod costs;
mod fresh;
mod measure;
mod peers;
mod queries;
mod reading;
mod scale;
mod single;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, Subcommand};

/// Time the searches beside their peers. Without a workload, run all but `scale`
#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    workload: Option<Workload>,

    /// Shrink the generated mazes, to see that everything runs
    #[arg(long, global = true)]
    quick: bool,
}

#[derive(Subcommand)]
enum Workload {
    /// Each algorithm, beside the pathfinding crate
    Algorithms {
        /// Files or directories, in place of generated mazes
        paths: Vec<PathBuf>,
    },
    /// One query on a large maze, beside a tight array BFS and the pathfinding crate
    Single {
        /// Files or directories, in place of generated mazes
        paths: Vec<PathBuf>,
    },
    /// Many queries on one map, beside the pathfinding crate's A* and fast_paths
    Queries {
        /// Scenarios, or maps to draw queries on, in place of generated maps
        paths: Vec<PathBuf>,
        /// Leave out fast_paths, which takes minutes to prepare a large open map
        #[arg(long)]
        no_fast_paths: bool,
    },
    /// The same on generated maps with wide open spaces
    Open,
    /// One query across cells with costs, beside the pathfinding crate's Dijkstra
    Weights,
    /// One query in which turns count, beside the pathfinding crate's Dijkstra
    Turns,
    /// The distance of every cell from one
    Distances,
    /// One maze read from each kind of file
    Reading,
    /// A directory of small mazes on two threads, beside cat and the pathfinding crate
    Batch {
        /// A directory, in place of 20,000 generated mazes
        dir: Option<PathBuf>,
    },
    /// The time and memory of one query, on mazes of up to 400 million cells
    Scale,
    /// Solve one file, and print what that took
    #[command(hide = true)]
    Weigh { file: PathBuf },
}

fn main() -> Result<()> {
    let Cli { workload, quick } = Cli::parse();
    let usual = || {
        vec![
            Workload::Algorithms { paths: Vec::new() },
            Workload::Single { paths: Vec::new() },
            Workload::Queries { paths: Vec::new(), no_fast_paths: false },
            Workload::Open,
            Workload::Weights,
            Workload::Turns,
            Workload::Distances,
            Workload::Reading,
            Workload::Batch { dir: None },
        ]
    };
    let shrink = if quick { 16 } else { 1 };
    workload.map_or_else(usual, |one| vec![one]).into_iter().try_for_each(|workload| match workload
    {
        Workload::Algorithms { paths } => algorithms::run(&paths, 500 / shrink),
        Workload::Single { paths } => single::run(&paths, 2000 / shrink),
        Workload::Queries { paths, no_fast_paths } => {
            let maps = cases::cases(&paths, &queries::RECIPES, 256 / shrink)?;
            queries::run("Many queries", maps, !no_fast_paths)
        }
        Workload::Open => queries::run("Open maps", cases::open(512 / shrink)?, false),
        Workload::Weights => costs::weights(1000 / shrink),
        Workload::Turns => costs::turns(1000 / shrink),
        Workload::Distances => costs::distances(1000 / shrink),
        Workload::Reading => reading::run(1000 / shrink),
        Workload::Batch { dir } => batch::run(dir, 20_000 / shrink.pow(2)),
        Workload::Scale => scale::run(20_000 / shrink.pow(2)),
        Workload::Weigh { file } => fresh::weigh(&file),
    })
}
