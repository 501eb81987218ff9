//! Writes the mazes of a file or a directory in another format.
//!
//! ```
//! use maze_batch::convert::Convert;
//!
//! let folder = tempfile::tempdir()?;
//! std::fs::write(folder.path().join("room.txt"), "S.#\n#.E\n")?;
//!
//! let out = folder.path().join("drawn");
//! let convert = Convert::to(maze_io::Format::named("lines")?);
//! let totals = convert.into_folder(folder.path(), &out, |_| Ok(()))?;
//! assert!(totals.converted == 1 && out.join("room.txt").is_file());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod record;

use std::{
    collections::HashSet,
    fs, io,
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use maze_io::{Choice, Error, ErrorKind, Format, Maze, Mazes, convert};

pub use self::record::{Conversion, Status, Totals};
use crate::{Input, Pool, Settings, files::name::path_name, pick::pick, real_path, walk};

/// Everything about a conversion but its files.
#[derive(Clone, Debug)]
pub struct Convert {
    /// The format to write.
    pub format: &'static Format,
    /// How to read each maze.
    pub settings: Settings,
    /// Which of each file's mazes or queries to take, from 0, in place of all.
    pub index: Option<usize>,
    /// Whether to replace existing files. An input is never replaced.
    pub force: bool,
    /// The number of threads, in place of one for each core.
    pub jobs: Option<NonZeroUsize>,
}

/// A maze's record, and its bytes unless it failed.
type Converted = (Conversion, Vec<u8>);

impl Convert {
    /// Infers how to read each maze, and replaces nothing.
    pub fn to(format: &'static Format) -> Self {
        Self { format, settings: Settings::default(), index: None, force: false, jobs: None }
    }

    /// The one maze of `input` in the new format. There are no bytes if the record is an error.
    pub fn to_bytes(&self, input: &Input) -> (Conversion, Vec<u8>) {
        self.only(input, input.read(&self.settings))
    }

    /// Writes the one maze of `input` to the file `out`.
    pub fn into_file(&self, input: &Input, out: &Path) -> Conversion {
        let bytes = input.bytes();
        let companion = bytes.as_deref().ok().and_then(maze_io::companion);
        let companion = companion.map(|name| input.path().with_file_name(name));
        let sources =
            companion.as_deref().into_iter().chain([input.path()]).filter_map(real_path).collect();
        let mazes = bytes.and_then(|bytes| input.parse(&bytes, &self.settings));
        self.save(self.only(input, mazes), out, &sources)
    }

    /// Writes every maze in or below `path` to the same place below `folder`, and gives `sink` each
    /// record in sorted path order. A bad file is a record like any other.
    ///
    /// `a.txt` becomes `a.json`, or `a.txt.json` if another input took that name, and its several
    /// mazes become `a-0.json`, `a-1.json` and so on. If `folder` is below `path`, it is not read.
    pub fn into_folder(
        &self,
        path: &Path,
        folder: &Path,
        mut sink: impl FnMut(Conversion) -> io::Result<()>,
    ) -> io::Result<Totals> {
        let inputs = inputs(path, folder);
        let sources = inputs.iter().map(Input::path).filter_map(real_path).collect();
        let (mut taken, mut totals) = (HashSet::new(), Totals::default());
        let work = |(): &mut (), input| {
            let all = self.all(input);
            let size = all.iter().map(|(_, bytes)| bytes.len()).sum();
            ((input, all), size)
        };
        let deliver = |file: Option<(&Input, Vec<Converted>)>| {
            let Some((input, all)) = file else { return Ok(()) };
            let count = all.len();
            all.into_iter().try_for_each(|(mut record, bytes)| {
                if record.status == Status::Converted {
                    let mut names = self.names(input, record.index, count);
                    // Many file systems ignore case.
                    let name =
                        names.find(|name| taken.insert(name.to_string_lossy().to_lowercase()));
                    let out = folder.join(name.unwrap_or_default());
                    record = match fs::create_dir_all(out.parent().unwrap_or(folder)) {
                        Ok(()) => self.save((record, bytes), &out, &sources),
                        Err(cause) => record.failed(unwritten(&out, cause)),
                    };
                }
                totals.add(&record);
                sink(record)
            })
        };
        Pool::new(self.jobs)?.map_with(inputs.iter(), || (), work, deliver)?;
        Ok(totals)
    }

    fn all(&self, input: &Input) -> Vec<Converted> {
        match input.read(&self.settings) {
            Ok(mazes) if self.index.is_none() => {
                let convert = |(index, maze)| self.convert(input, index, maze);
                mazes.into_iter().enumerate().map(convert).collect()
            }
            mazes => vec![self.only(input, mazes)],
        }
    }

    fn only(&self, input: &Input, mazes: Result<Mazes, Error>) -> Converted {
        let maze = mazes.and_then(|mut mazes| match (self.index, mazes.len()) {
            (None, 1) => mazes.remove(0),
            (None, count) => Err(Error::question(
                format!("it holds {count} mazes"),
                [Choice::any("index").when("for one of them, or a directory to write to")],
            )),
            (index, _) => pick(mazes, index),
        });
        self.convert(input, self.index.unwrap_or(0), maze)
    }

    fn convert(&self, input: &Input, index: usize, maze: Result<Maze, Error>) -> Converted {
        let record = Conversion::new(input.name(), index);
        // Endpoints that the user gave are not to be dropped in passing.
        let wants_endpoints = self.settings.read.names_endpoints();
        let written = maze.and_then(|maze| {
            if wants_endpoints {
                maze.query()?;
            }
            Ok((convert::write(&maze, self.format)?, maze))
        });
        match written {
            Ok((written, Maze { format, assumed, .. })) => {
                let (from, to, changes) = (Some(format), Some(self.format.name), written.changes);
                (Conversion { from, to, assumed, changes, ..record }, written.bytes)
            }
            Err(error) => (record.failed(error), Vec::new()),
        }
    }

    /// The endless names that a maze may take below the output folder, the best first.
    fn names(&self, input: &Input, index: usize, count: usize) -> impl Iterator<Item = PathBuf> {
        let whole = if input.is_stdin() { Path::new("maze") } else { input.relative() };
        let digits = (count - 1).to_string().len();
        let number = if count > 1 { format!("-{index:0digits$}") } else { String::new() };
        let extension = self.format.extensions.first().unwrap_or(&self.format.name);
        (0..).map(move |attempt| {
            let mut name = if attempt == 0 { whole.with_extension("") } else { whole.into() };
            let again = if attempt > 1 { format!(".{attempt}") } else { String::new() };
            name.as_mut_os_string().push(format!("{number}{again}.{extension}"));
            name
        })
    }

    fn save(
        &self,
        (record, bytes): Converted,
        out: &Path,
        sources: &HashSet<PathBuf>,
    ) -> Conversion {
        if record.status != Status::Converted {
            return record;
        }
        if out.canonicalize().is_ok_and(|real| sources.contains(&real)) {
            return record.failed(unwritten(out, "it is an input, which is never replaced"));
        }
        match maze_io::save(out, &bytes, self.force) {
            Ok(()) => Conversion { output: Some(path_name(out)), ..record },
            Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => record.failed(
                unwritten(out, "it exists").offer(Choice::of("force", true).when("to replace it")),
            ),
            Err(cause) => record.failed(unwritten(out, cause)),
        }
    }
}

/// The files to convert. They are all listed first, so that none of them is one just written.
fn inputs(path: &Path, folder: &Path) -> Vec<Input> {
    let inside = || {
        Some(folder.canonicalize().ok()?.strip_prefix(path.canonicalize().ok()?).ok()?.to_owned())
    };
    let inside = inside().filter(|below| below != Path::new(""));
    let is_output =
        |input: &Input| inside.as_ref().is_some_and(|it| input.relative().starts_with(it));
    walk([path]).filter(|input| !is_output(input)).collect()
}

fn unwritten(out: &Path, cause: impl std::fmt::Display) -> Error {
    Error::of(ErrorKind::Io, format!("cannot write {}: {cause}", out.display()))
}
