use std::{fs, io, num::NonZeroUsize, path::Path};

use maze_core::generate::Spec;
use maze_io::{Choice, Error, ErrorKind};

use super::{
    recipe::{Made, Recipe},
    record::GeneratedRecord,
};
use crate::{Pool, files::name::path_name};

/// The most mazes in one set.
pub const MAX_COUNT: u64 = 10_000_000;

impl Recipe {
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
    let exists = Error::of(ErrorKind::Io, "it exists")
        .offer(Choice::of("force", true).when("to replace it"));
    Err(about(path, &io::Error::new(io::ErrorKind::AlreadyExists, exists)))
}

fn about(path: &Path, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}
