//! `mazekit._native`: the library crates as Python sees them. The package's own face, with its
//! documentation, is in `python/mazekit`. Records cross as the JSON that the command prints.

mod array;
mod directory;
mod error;
mod index;
mod jobs;
mod maze;
mod own;
mod pickle;
mod place;
mod render;
mod reply;
mod settings;

#[pyo3::pymodule]
mod _native {
    use pyo3::{prelude::*, types::PyTuple};

    #[pymodule_export]
    use crate::{
        array::solve_array,
        directory::{Answers, Walk},
        error::MazeError,
        index::Index,
        jobs::{check, compare, distances, flow, generate, stats},
        maze::Maze,
        own::Algorithm,
        render::render,
        reply::{Reply, solve, solve_many},
        settings::Settings,
    };

    /// An error that Python raises itself is about an argument, and has no choices.
    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        let error = module.py().get_type::<MazeError>();
        error.setattr("kind", "usage")?;
        error.setattr("choices", PyTuple::empty(module.py()))
    }

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
