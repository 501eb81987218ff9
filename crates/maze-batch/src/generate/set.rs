//! Many mazes of one seed: in a directory, in a JSON Lines file, or one by one. They are made in
//! parallel, and what they are does not depend on the number of threads.

use std::{
    collections::HashSet,
    fs,
    io::{self, BufWriter, Seek},
    num::NonZeroUsize,
    path::Path,
};

use maze_core::{generate::Spec, stats::Fingerprint};
use maze_io::{Choice, Error, ErrorKind, record::write_line};

use super::{
    recipe::{Made, Recipe},
    record::{GenerateLine, GeneratedRecord},
};
use crate::{Pool, files::name::path_name};

/// The most mazes in one set.
pub const MAX_COUNT: u64 = 10_000_000;
/// The last of `n` equally likely mazes takes about `n` draws to find, and `20 n` all but surely.
const DRAWS_FOR_EACH_KNOWN: usize = 20;
/// However few are known, a run of repeats may be this long, if the mazes are small.
const MOST_SPARE_DRAWS: usize = 1000;

/// The mazes of a seed from a recipe's index on.
#[derive(Clone, Copy, Debug)]
pub struct Set {
    /// The first maze.
    pub recipe: Recipe,
    /// How many.
    pub count: u64,
    /// Whether to pass over an index whose walls an earlier one has, wherever its ends are.
    pub unique: bool,
    /// The number of threads, in place of one for each core.
    pub jobs: Option<NonZeroUsize>,
}

impl Recipe {
    /// Makes the maze and writes it to `path`, which must be new unless `replace` is set.
    pub fn save(&self, path: &Path, replace: bool) -> io::Result<GeneratedRecord> {
        refuse_existing(path, replace)?;
        let Made { bytes, record, .. } =
            self.make().map_err(|error| about(path, &io::Error::other(error)))?;
        maze_io::save(path, &bytes, replace).map_err(|error| about(path, &error))?;
        Ok(GeneratedRecord { file: Some(path_name(path)), ..record })
    }

    fn at(&self, index: u64) -> Self {
        Self { spec: Spec { index, ..self.spec }, ..*self }
    }
}

impl Set {
    /// Gives `sink` each maze in order. Its record has an `id`, and no text yet.
    pub fn make(&self, mut sink: impl FnMut(Made) -> io::Result<()>) -> io::Result<()> {
        let work = |(): &mut (), index: u64| {
            let id = self.name(index);
            let made =
                self.recipe.at(index).make().map_err(|error| error.within(format!("in {id}")));
            let made = made.map(|made| Made {
                record: GeneratedRecord { id: Some(id), ..made.record },
                ..made
            });
            let size = made.as_ref().map_or(0, |made| 2 * made.bytes.len());
            (made, size)
        };
        let deliver = |made: Option<Result<Made, Error>>| {
            made.map_or(Ok(()), |made| sink(made.map_err(io::Error::other)?))
        };
        Pool::new(self.jobs)?.map_with(self.indices(&self.repeats()?), || (), work, deliver)
    }

    /// Writes a record with each maze's text to `path`, whole or not at all, and gives `sink` the
    /// records without it.
    pub fn save_lines(
        &self,
        path: &Path,
        replace: bool,
        mut sink: impl FnMut(GeneratedRecord) -> io::Result<()>,
    ) -> io::Result<()> {
        refuse_existing(path, replace)?;
        // A file without a name leaves nothing behind, however the run ends.
        let draft = tempfile::tempfile_in(Path::new(".").join(path.with_file_name("")));
        let mut draft = BufWriter::new(draft.map_err(|error| about(path, &error))?);
        self.make(|made| {
            let record = made.with_text().map_err(io::Error::other)?;
            write_line(&mut draft, &GenerateLine::Generated(record.into()))?;
            sink(GeneratedRecord { file: Some(path_name(path)), ..made.record })
        })?;
        let mut draft = draft.into_inner()?;
        draft.rewind()?;
        maze_io::save_from(path, draft, replace).map_err(|error| about(path, &error))
    }

    /// Writes a file for each maze to `folder`, and gives `sink` their records in order. Nothing is
    /// written if any of their files is in the way.
    pub fn save_files(
        &self,
        folder: &Path,
        replace: bool,
        mut sink: impl FnMut(GeneratedRecord) -> io::Result<()>,
    ) -> io::Result<()> {
        let (format, repeats) = (self.recipe.format, self.repeats()?);
        let extension = format.extensions.first().unwrap_or(&format.name);
        let path = |index: u64| folder.join(format!("{}.{extension}", self.name(index)));
        self.indices(&repeats).try_for_each(|index| refuse_existing(&path(index), replace))?;
        if !folder.is_dir() {
            // A recipe that cannot be followed leaves no empty directory behind.
            self.recipe.make().map_err(io::Error::other)?;
            fs::create_dir_all(folder).map_err(|error| about(folder, &error))?;
        }
        let save = |index: u64| self.recipe.at(index).save(&path(index), replace);
        Pool::new(self.jobs)?.map(self.indices(&repeats), save, |record| sink(record?))
    }

    fn name(&self, index: u64) -> String {
        let Spec { generator, rows, cols, seed, index: first, shape, levels, .. } =
            self.recipe.spec;
        let width = (first + (self.count - 1)).to_string().len().max(4);
        let shape = shape.map_or(String::new(), |shape| format!("{}-", shape.name()));
        let levels = if levels > 1 { format!("{levels}x") } else { String::new() };
        format!("{}-{shape}{levels}{rows}x{cols}-{seed}-{index:0width$}", generator.name)
    }

    fn indices(&self, repeats: &[u64]) -> impl Iterator<Item = u64> + Send {
        let all = self.recipe.spec.index..=u64::MAX;
        all.filter(|index| repeats.binary_search(index).is_err()).take(self.count as usize)
    }

    /// The indices to pass over. They are found first, so that a set that cannot be had is not begun.
    fn repeats(&self) -> io::Result<Vec<u64>> {
        let (spec, count) = (self.recipe.spec, self.count);
        if !(1..=MAX_COUNT).contains(&count) || spec.index.checked_add(count - 1).is_none() {
            let why = format!("a set has 1 to {MAX_COUNT} mazes, numbered below 2^64");
            return Err(io::Error::other(why));
        }
        let (mut known, mut repeats, mut in_a_row) = (HashSet::new(), Vec::new(), 0);
        if !self.unique {
            return Ok(repeats);
        }
        let walls = |index: u64| {
            Spec { index, ..spec }.generate().map(|(grid, _)| (index, Fingerprint::of(&grid)))
        };
        // The sink stops the pool with `None` when it has seen enough.
        let ended: Result<(), Option<maze_core::Error>> =
            Pool::new(self.jobs)?.map(spec.index..=u64::MAX, walls, |made| {
                let (index, walls) = made.map_err(Some)?;
                in_a_row = if known.insert(walls) { 0 } else { in_a_row + 1 };
                repeats.extend((in_a_row > 0).then_some(index));
                let patience =
                    spec.tries().min(MOST_SPARE_DRAWS) + DRAWS_FOR_EACH_KNOWN * known.len();
                if known.len() as u64 == count || in_a_row > patience { Err(None) } else { Ok(()) }
            });
        match ended {
            Err(Some(error)) => Err(io::Error::other(Error::from(error))),
            _ if known.len() as u64 == count => Ok(repeats),
            _ => Err(io::Error::other(Error::usage(format!(
                "`unique` needs {count} different mazes, and only {} turned up; \
                 lower the `count` or raise the `size`",
                known.len()
            )))),
        }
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
