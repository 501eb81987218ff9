//! A maze as a program gets it. It is graded on what it was handed, not on what that was made from.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use maze_core::Place;
use maze_io::{Error, Format, Maze, ReadOptions, convert};
use tempfile::TempPath;

/// A maze, and the file that stands for it.
pub(super) struct Case {
    pub(super) maze: Maze,
    pub(super) handout: Handout,
}

/// The file that a program is handed.
#[derive(Clone, Debug)]
pub(super) struct Handout {
    pub(super) bytes: Vec<u8>,
    /// Where they lie, if they are a file of the user's.
    pub(super) path: Option<PathBuf>,
    /// The format to hand a smaller maze over in.
    pub(super) format: &'static Format,
}

impl Case {
    /// `maze` in `format`, which may change its walls or lose its ends. Ends that the user gave
    /// hold for as long as the cells do.
    pub(super) fn written(
        mut maze: Maze,
        format: &'static Format,
        has_given_ends: bool,
    ) -> Result<Self, Error> {
        maze.query()?;
        let convert::Written { bytes, format: name, changes } = convert::write(&maze, format)?;
        if !changes.is_empty() {
            let weights = maze.grid.is_weighted();
            let directed = changes.iter().any(|change| change.ends_with("--directed"));
            let options =
                ReadOptions { format: Some(name.into()), directed, ..ReadOptions::default() };
            let read = |weights| maze_io::read(&bytes, &ReadOptions { weights, ..options.clone() });
            let handed = read(weights).or_else(|_| read(false))?.remove(0)?;
            // A table numbers the nodes anew, but they keep their names.
            let is_graph = matches!(maze.grid.place(maze.query()?.start), Place::Name(_));
            if !has_given_ends || handed.grid != maze.grid && !is_graph {
                handed.query().map_err(|_| Error::usage(format!("as {format} it has no ends")))?;
                (maze.grid, maze.tasks) = (handed.grid, handed.tasks);
            }
            maze.assumed.extend(changes.iter().map(|change| format!("as {format}, {change}")));
        }
        Ok(Self { maze, handout: Handout { bytes, path: None, format } })
    }
}

impl Handout {
    pub(super) fn temporary_file(&self) -> io::Result<TempPath> {
        let suffix = format!(".{}", self.format.extensions.first().unwrap_or(&"txt"));
        let mut file = tempfile::Builder::new().prefix("maze-").suffix(&suffix).tempfile()?;
        file.write_all(&self.bytes)?;
        Ok(file.into_temp_path())
    }
}
