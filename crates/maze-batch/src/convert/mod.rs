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

pub(crate) mod mirror;
pub(crate) mod record;

use std::{io, num::NonZeroUsize, path::Path};

use maze_io::{Choice, Error, Format, Maze, Mazes, convert};

use self::mirror::{Converted, Mirror, attempt, save};
pub use self::record::{Conversion, Status, Totals};
use crate::{Input, Selection, Settings, pick::pick, real_path};

/// Everything about a conversion but its files.
#[derive(Clone, Debug)]
pub struct Convert {
    /// The format to write.
    pub format: &'static Format,
    /// How to read each maze.
    pub settings: Settings,
    /// Which of each file's mazes or queries to take, from 0, in place of all.
    pub index: Option<usize>,
    /// Which of a directory's files to take.
    pub selection: Selection,
    /// Whether to replace existing files. An input is never replaced.
    pub force: bool,
    /// The number of threads, in place of one for each core.
    pub jobs: Option<NonZeroUsize>,
}

impl Convert {
    /// Infers how to read each maze, and replaces nothing.
    pub fn to(format: &'static Format) -> Self {
        Self {
            format,
            settings: Settings::default(),
            selection: Selection::default(),
            index: None,
            force: false,
            jobs: None,
        }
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
        save(self.only(input, mazes), out, &sources, self.force)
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
        sink: impl FnMut(Conversion) -> io::Result<()>,
    ) -> io::Result<Totals> {
        let extension = self.format.extensions.first().unwrap_or(&self.format.name);
        let Self { ref settings, ref selection, index, force, jobs, .. } = *self;
        Mirror { path, folder, settings, selection, extension, index, force, jobs }
            .fill(|_, maze, record| self.convert(maze, record), sink)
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
        attempt(input, self.index.unwrap_or(0), |record| self.convert(maze?, record))
    }

    fn convert(&self, maze: Maze, record: Conversion) -> Result<Converted, Error> {
        // Endpoints that the user gave are not to be dropped in passing.
        if self.settings.read.names_endpoints() {
            maze.query()?;
        }
        let convert::Written { bytes, changes, format } = convert::write(&maze, self.format)?;
        let (from, to) = (Some(maze.format), Some(format));
        Ok((Conversion { from, to, assumed: maze.assumed, changes, ..record }, bytes))
    }
}
