//! Makes mazes as files: one, or a set in parallel. Every file reads back, with no flags, as the
//! maze and endpoints that were made.
//!
//! ```
//! use maze_batch::generate::Recipe;
//! use maze_core::generate::{Generator, Spec};
//!
//! let spec = Spec { seed: 7, ..Spec::new(Generator::named("prim")?, 12, 20) };
//! let made = Recipe::new(spec, None)?.make()?;
//! let back = maze_io::read(&made.bytes, &Default::default())?.remove(0)?;
//! assert_eq!((&back.grid, back.query()?), (&made.maze.grid, made.maze.query()?));
//! # Ok::<(), maze_io::Error>(())
//! ```

mod record;

use std::{
    fs,
    hash::{BuildHasher, RandomState},
    io,
    num::NonZeroUsize,
    path::Path,
};

use maze_core::{Moves, generate::Spec};
use maze_io::{Choice, Error, Format, Maze, convert};

pub use record::{GenerateLine, GeneratedRecord};

use crate::{Pool, input::path_name};

/// The most mazes in one set.
pub const MAX_COUNT: u64 = 10_000_000;

/// A seed that differs from call to call, and is short enough to write down.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) >> 32
}

/// A maze to make, and the format to write it in.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    spec: Spec,
    format: &'static Format,
}

/// A maze that was made.
#[derive(Clone, Debug)]
pub struct Made {
    /// The maze and its endpoints.
    pub maze: Maze,
    /// The content of its file.
    pub bytes: Vec<u8>,
    /// What `--json` prints, with neither a file nor the text.
    pub record: GeneratedRecord,
}

impl Recipe {
    /// Without a `format`, a contest maze is micromouse text, thin walls are a line drawing, and
    /// blocks are a grid of characters. Fails on whatever the generator cannot honour.
    pub fn new(spec: Spec, format: Option<&'static Format>) -> Result<Self, Error> {
        let usual = match spec.thin {
            _ if spec.generator.is_contest() => "micromouse",
            true => "lines",
            false => "text",
        };
        let format = convert::format_named(format.map_or(usual, |format| format.name))?;
        let spec = Spec { thin: spec.thin || format.is_thin(), ..spec };
        spec.check()?;
        Ok(Self { spec, format })
    }

    /// Makes the maze. Fails if its file would not read back as it, as when the format has no place
    /// for its endpoints and implies others.
    pub fn make(&self) -> Result<Made, Error> {
        let Self { spec, format } = *self;
        let (grid, query) = spec.generate()?;
        let record = GeneratedRecord::new(&spec, format, &grid, &query);
        let mut maze = Maze::new(grid, query, format.name);
        let first = convert::write(&maze, format)?;
        // Blocks on a lattice leave no room for a diagonal, so a format may as well imply them.
        let written = if first.changes.is_empty() || !spec.generator.is_lattice() || spec.thin {
            first
        } else {
            maze.moves = Moves::Eight;
            Some(convert::write(&maze, format)?).filter(|it| it.changes.is_empty()).unwrap_or(first)
        };
        if written.changes.is_empty() {
            return Ok(Made { maze, bytes: written.bytes, record });
        }
        let is_contest = format.is_thin() && [(16, 16), (32, 32)].contains(&(spec.rows, spec.cols));
        let cure = match is_contest && !spec.generator.is_contest() {
            true => Choice::of("algorithm", "micromouse"),
            false => Choice::of("format", "json").when("to hold any maze"),
        };
        let changes = written.changes.join("; ");
        let cause = format!("as {format}, this maze would not read back the same ({changes})");
        Err(Error::usage(format!("{cause}, which only conversion accepts")).offer(cure))
    }

    /// Makes the maze and writes it to `path`, which must be new unless `replace` is set.
    pub fn save(&self, path: &Path, replace: bool) -> io::Result<GeneratedRecord> {
        refuse_existing(path, replace)?;
        let Made { bytes, record, .. } = self.make().map_err(io::Error::other)?;
        maze_io::save(path, &bytes, replace).map_err(|error| about(path, &error))?;
        Ok(GeneratedRecord { file: Some(path_name(path)), ..record })
    }

    /// Writes this maze and the `count - 1` after it in its seed's set to `folder`, in parallel, and
    /// gives `sink` their records in order. Nothing is written if any of their files is in the way.
    pub fn save_set(
        &self,
        count: u64,
        folder: &Path,
        replace: bool,
        jobs: Option<NonZeroUsize>,
        mut sink: impl FnMut(GeneratedRecord) -> io::Result<()>,
    ) -> io::Result<()> {
        let Spec { generator, rows, cols, seed, index: first, .. } = self.spec;
        let last = count.checked_sub(1).and_then(|more| first.checked_add(more));
        let last = last.filter(|_| count <= MAX_COUNT).ok_or_else(|| {
            io::Error::other(format!("a set has 1 to {MAX_COUNT} mazes, numbered below 2^64"))
        })?;
        let width = last.to_string().len().max(4);
        let extension = self.format.extensions.first().unwrap_or(&self.format.name);
        let path = |index: u64| {
            folder.join(format!(
                "{}-{rows}x{cols}-{seed}-{index:0width$}.{extension}",
                generator.name
            ))
        };
        (first..=last).try_for_each(|index| refuse_existing(&path(index), replace))?;
        if !folder.is_dir() {
            // A recipe that cannot be followed leaves no empty directory behind.
            self.make().map_err(io::Error::other)?;
            fs::create_dir_all(folder).map_err(|error| about(folder, &error))?;
        }
        let save =
            |index| Self { spec: Spec { index, ..self.spec }, ..*self }.save(&path(index), replace);
        Pool::new(jobs)?.map(first..=last, save, |record| sink(record?))
    }
}

fn refuse_existing(path: &Path, replace: bool) -> io::Result<()> {
    if replace || path.symlink_metadata().is_err() {
        return Ok(());
    }
    Err(about(
        path,
        &io::Error::new(io::ErrorKind::AlreadyExists, "it exists; --force replaces it"),
    ))
}

fn about(path: &Path, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}
