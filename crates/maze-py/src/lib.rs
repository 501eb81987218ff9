//! `mazekit._native`: the library crates as Python sees them. The package's own face, with its
//! documentation, is in `python/mazekit`. Records cross as the JSON that the command prints.

mod answer;
mod directory;
mod error;
mod index;
mod jobs;
mod maze;
mod pickle;
mod settings;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        answer::{Answer, solve},
        directory::{Answers, Walk},
        error::MazeError,
        index::Index,
        jobs::{check, compare, distances, generate, stats},
        maze::Maze,
        settings::Settings,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
