//! A file for each maze of a directory, at the same place below another.

use std::{
    collections::HashSet,
    fs, io, iter,
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use maze_io::{Choice, Error, ErrorKind, Maze};

use super::record::{Conversion, Status, Totals};
use crate::{Input, Pool, Selection, Settings, files::name::path_name, real_path, walk};

/// A maze's record, and its bytes unless it failed.
pub(crate) type Converted = (Conversion, Vec<u8>);

pub(crate) struct Mirror<'a> {
    pub(crate) path: &'a Path,
    pub(crate) folder: &'a Path,
    pub(crate) settings: &'a Settings,
    pub(crate) selection: &'a Selection,
    pub(crate) extension: &'a str,
    pub(crate) index: Option<usize>,
    pub(crate) force: bool,
    pub(crate) jobs: Option<NonZeroUsize>,
}

impl Mirror<'_> {
    /// Writes what `make` makes of each maze, in parallel, and gives `sink` the records in order.
    pub(crate) fn fill(
        &self,
        make: impl Fn(&Input, Maze, Conversion) -> Result<Converted, Error> + Sync,
        mut sink: impl FnMut(Conversion) -> io::Result<()>,
    ) -> io::Result<Totals> {
        let Self { path, folder, .. } = *self;
        let mut inputs = inputs(path, folder);
        let sources = inputs.iter().map(Input::path).filter_map(real_path).collect();
        inputs.retain(|input| self.selection.keeps(input));
        let (mut taken, mut totals) = (HashSet::new(), Totals::default());
        // The number of a set's records decides the digits in their names.
        let inputs = inputs.into_iter().flat_map(|file| {
            let whole = self.index.or(file.is_stdin().then_some(0));
            iter::repeat(file.clone().split(whole).count()).zip(file.split(whole))
        });
        let work = |(): &mut (), (records, input): (usize, Input)| {
            let mazes = input.read_some(self.settings, self.index).into_iter();
            let all =
                Vec::from_iter(mazes.zip(self.index.unwrap_or(0)..).map(|(maze, index)| {
                    attempt(&input, index, |record| make(&input, maze?, record))
                }));
            let size = all.iter().map(|(_, bytes)| bytes.len()).sum();
            ((records.max(all.len()), input, all), size)
        };
        let deliver = |file: Option<(usize, Input, Vec<Converted>)>| {
            let Some((count, input, all)) = file else { return Ok(()) };
            all.into_iter().try_for_each(|(mut record, bytes)| {
                record.index = input.index().unwrap_or(record.index);
                if record.status == Status::Converted {
                    let mut names = self.names(&input, record.index, count);
                    // Many file systems ignore case.
                    let name =
                        names.find(|name| taken.insert(name.to_string_lossy().to_lowercase()));
                    let out = folder.join(name.unwrap_or_default());
                    record = match fs::create_dir_all(out.parent().unwrap_or(folder)) {
                        Ok(()) => save((record, bytes), &out, &sources, self.force),
                        Err(cause) => record.failed(unwritten(&out, cause)),
                    };
                }
                totals.add(&record);
                sink(record)
            })
        };
        Pool::new(self.jobs)?.map_with(inputs, || (), work, deliver)?;
        Ok(totals)
    }

    /// The endless names that a maze may take below the output folder, the best first.
    fn names(&self, input: &Input, index: usize, count: usize) -> impl Iterator<Item = PathBuf> {
        let whole = if input.is_stdin() { Path::new("maze") } else { input.relative() };
        let digits = (count - 1).to_string().len();
        let number = if count > 1 { format!("-{index:0digits$}") } else { String::new() };
        let extension = self.extension;
        (0..).map(move |attempt| {
            let mut name = if attempt == 0 { whole.with_extension("") } else { whole.into() };
            let again = if attempt > 1 { format!(".{attempt}") } else { String::new() };
            name.as_mut_os_string().push(format!("{number}{again}.{extension}"));
            name
        })
    }
}

/// What `make` makes of a blank record, or the record of its failure.
pub(super) fn attempt(
    input: &Input,
    index: usize,
    make: impl FnOnce(Conversion) -> Result<Converted, Error>,
) -> Converted {
    let record = Conversion::new(input.name(), index);
    make(record.clone()).unwrap_or_else(|error| (record.failed(error), Vec::new()))
}

pub(super) fn save(
    (record, bytes): Converted,
    out: &Path,
    sources: &HashSet<PathBuf>,
    force: bool,
) -> Conversion {
    if record.status != Status::Converted {
        return record;
    }
    if out.canonicalize().is_ok_and(|real| sources.contains(&real)) {
        return record.failed(unwritten(out, "it is an input, which is never replaced"));
    }
    match maze_io::save(out, &bytes, force) {
        Ok(()) => Conversion { output: Some(path_name(out)), ..record },
        Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => record.failed(
            unwritten(out, "it exists").offer(Choice::of("force", true).when("to replace it")),
        ),
        Err(cause) => record.failed(unwritten(out, cause)),
    }
}

/// The files to convert. They are all listed first, so that none of them is one just written.
fn inputs(path: &Path, folder: &Path) -> Vec<Input> {
    let inside = || {
        Some(folder.canonicalize().ok()?.strip_prefix(path.canonicalize().ok()?).ok()?.to_owned())
    };
    let inside = inside().filter(|below| below != Path::new(""));
    let is_output =
        |input: &Input| inside.as_ref().is_some_and(|below| input.relative().starts_with(below));
    walk([path]).filter(|input| !is_output(input)).collect()
}

fn unwritten(out: &Path, cause: impl std::fmt::Display) -> Error {
    Error::of(ErrorKind::Io, format!("cannot write {}: {cause}", out.display()))
}
