use std::{
    io::{self, BufRead, BufReader},
    path::{Path, PathBuf},
    sync::Arc,
};

use maze_core::memory;
use maze_io::{Error, ErrorKind, Maze, Mazes};

use super::{config, folder::Folder, name::path_name};
use crate::{
    Settings,
    jsonl::{
        lines::{Record, Records, is_json_lines},
        set::Set,
    },
    pick::pick,
};

/// One file to read, standard input or a record of either, with the `maze.toml` settings that apply to it.
#[derive(Clone)]
pub struct Input {
    pub(crate) path: PathBuf,
    pub(crate) folder: Arc<Folder>,
    /// How many levels below a named directory it was found. 0 if it was named itself.
    pub(crate) depth: usize,
    /// Why it must not be opened.
    pub(crate) fault: Option<Error>,
    /// The one line of a set that it stands for.
    pub(crate) record: Option<Arc<Record>>,
}

impl Input {
    /// A file that the user named, or `-`. It is never skipped.
    pub fn named(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        let parent = path.parent().filter(|_| path != Path::new("-"));
        let folder = Arc::new(parent.map(Folder::open).unwrap_or_default());
        Self { path, folder, depth: 0, fault: None, record: None }
    }

    /// What another process needs to read it in the same way: its path, how many levels below a
    /// named directory it was found, and why it must not be opened.
    pub fn into_parts(self) -> (PathBuf, usize, Option<Error>) {
        (self.path, self.depth, self.fault)
    }

    /// The reverse of [`into_parts`](Self::into_parts).
    pub fn from_parts(path: PathBuf, depth: usize, fault: Option<Error>) -> Self {
        let mut folders: Vec<&Path> = path.ancestors().skip(1).take(depth.max(1)).collect();
        let top = folders.pop().map(Folder::open).unwrap_or_default();
        let names = folders.iter().rev().filter_map(|folder| folder.file_name());
        let folder = Arc::new(names.fold(top, |folder, name| folder.child(name)));
        Self { path, folder, depth, fault, record: None }
    }

    /// The path as it was given or found.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The path below the directory in which it was found or, for a named file, its name.
    pub fn relative(&self) -> &Path {
        let root = self.path.ancestors().nth(self.depth.max(1));
        root.and_then(|root| self.path.strip_prefix(root).ok()).unwrap_or(&self.path)
    }

    /// The path as records show it.
    pub fn name(&self) -> String {
        path_name(&self.path)
    }

    /// Whether it is standard input.
    pub fn is_stdin(&self) -> bool {
        self.path.as_os_str() == "-"
    }

    /// Itself or, if it is a set of mazes in JSON Lines, an input for each record. They are read as
    /// they are wanted, so a set of any size takes little memory. A job that is to take the maze at
    /// an `index` needs the file whole.
    pub fn split(self, index: Option<usize>) -> impl Iterator<Item = Self> + Send {
        let may_split = index.is_none() && (self.is_stdin() || is_json_lines(&self.path));
        let records = may_split.then(|| self.records()).flatten();
        records.is_none().then_some(self).into_iter().chain(records.into_iter().flatten())
    }

    /// Which record of a set it is, from 0.
    pub fn index(&self) -> Option<usize> {
        self.record.as_ref().map(|record| record.place.index)
    }

    /// The `id` of its record.
    pub fn id(&self) -> Option<String> {
        self.record.as_ref()?.id()
    }

    /// The records, if it is a set. Standard input may be one although its first bytes do not show it.
    pub(crate) fn records(&self) -> Option<Box<dyn Iterator<Item = Self> + Send>> {
        let (set, file) = (self.set(), self.clone());
        let holding = move |record: io::Result<Record>| file.holding(record);
        if self.record.is_some() || self.fault.is_some() {
            None
        } else if self.is_stdin() {
            let is_set = set.has_mazes(Records::new(io::stdin().lock().fill_buf().ok()?));
            is_set.then(|| Box::new(Records::new(BufReader::new(io::stdin())).map(holding)) as _)
        } else {
            let open = || Records::open(&self.path).ok();
            let is_set = self.path.is_file() && set.has_mazes(open()?);
            Some(Box::new(is_set.then(open)??.map(holding)))
        }
    }

    /// The input for one of its records.
    pub(crate) fn holding(&self, record: io::Result<Record>) -> Self {
        match record {
            Ok(record) => Self { record: Some(record.into()), ..self.clone() },
            Err(error) => Self { fault: Some(error.into()), ..self.clone() },
        }
    }

    /// `error`, with the place of its record if it has one.
    pub(crate) fn blame(&self, error: Error) -> Error {
        match &self.record {
            Some(record) => record.blame(error),
            None => error,
        }
    }

    fn set(&self) -> Set<'_> {
        Set { path: &self.path, is_found: self.depth > 0 }
    }

    /// The content. Standard input can be loaded once.
    pub fn bytes(&self) -> Result<Vec<u8>, Error> {
        match (&self.fault, &self.record) {
            (Some(fault), _) => Err(fault.clone()),
            (_, Some(record)) => memory::guarded(|| Ok(memory::copied(&record.bytes))),
            _ if self.is_stdin() => maze_io::load_from(io::stdin().lock()),
            _ => maze_io::load(&self.path),
        }
    }

    /// Its mazes, each with the [moves](Maze::moves) that the settings choose. An error is
    /// [no maze](Error::is_no_maze) only if the file is to be skipped.
    pub fn read(&self, settings: &Settings) -> Result<Mazes, Error> {
        let name = self.path.file_name().unwrap_or_default();
        let bytes = match self.folder.settings(name, settings) {
            Ok((own, _)) if self.fault.is_none() && self.record.is_none() && !self.is_stdin() => {
                // The formats, which glance at a large file, know nothing of sets.
                let is_set = |error: &Error| error.is_no_maze() && self.records().is_some();
                let loaded = own.formats.load(&self.path, &own.read);
                if loaded.as_ref().is_err_and(is_set) { self.bytes() } else { loaded }
            }
            _ => self.bytes(),
        };
        let skipped = |error| if self.depth > 0 { error } else { never_skipped(error) };
        self.parse(&bytes.map_err(skipped)?, settings)
    }

    /// [`read`](Self::read), for a caller that has loaded the [`bytes`](Self::bytes).
    pub fn parse(&self, bytes: &[u8], settings: &Settings) -> Result<Mazes, Error> {
        let (name, is_found) = (self.path.file_name().unwrap_or_default(), self.depth > 0);
        if is_found && name == config::FILE_NAME {
            return Err(Error::no_maze("it holds settings"));
        }
        if is_found && bytes.trim_ascii().is_empty() && is_placeholder(Path::new(name)) {
            return Err(Error::no_maze("it is empty, and not named like a maze"));
        }
        let (settings, assumed) = self.folder.settings(name, settings)?;
        let read = match &self.record {
            Some(record) => Ok(vec![self.set().maze(record, &settings)]),
            None => self.set().read(bytes, &settings),
        };
        if is_found
            && may_be_owned(&read)
            && let Some(owner) = self.folder.owner(name)
        {
            return Err(Error::no_maze(format!("it belongs to {owner}")));
        }
        let mut mazes =
            read.map_err(|error| if is_found { error } else { never_skipped(error) })?;
        for maze in &mut mazes {
            match maze {
                Ok(maze) => {
                    maze.moves = settings.moves.or(maze.moves)?;
                    maze.assumed.splice(..0, assumed.iter().cloned());
                }
                Err(error) => *error = never_skipped(error.clone()),
            }
        }
        Ok(mazes)
    }

    /// All of its mazes, or the one maze or query at `index`. A file that cannot be read is one error.
    pub fn read_some(&self, settings: &Settings, index: Option<usize>) -> Mazes {
        match index {
            None => self.read(settings).unwrap_or_else(|error| vec![Err(error)]),
            index => vec![self.read_one(settings, index)],
        }
    }

    /// For a job that takes one maze: the only one, or the one at `index` from 0.
    pub fn read_one(&self, settings: &Settings, index: Option<usize>) -> Result<Maze, Error> {
        let record = index
            .filter(|_| is_json_lines(&self.path))
            .and_then(|index| self.records()?.nth(index));
        match record {
            Some(record) => pick(record.read(settings)?, None),
            None => pick(self.read(settings)?, index),
        }
    }
}

/// Where the input at `path` really is, even if it is a link or `-`.
pub fn real_path(path: &Path) -> Option<PathBuf> {
    if path.as_os_str() == "-" { Path::new("/dev/stdin") } else { path }.canonicalize().ok()
}

/// Only maps and pictures can be, which spares other folders a second listing.
fn may_be_owned(read: &Result<Mazes, Error>) -> bool {
    match read.as_deref() {
        Ok([Ok(maze)]) => maze.placement.is_some() || maze.format == "movingai",
        _ => true,
    }
}

/// Whether a file of this name is often empty on purpose: it is hidden, source code or a note.
fn is_placeholder(name: &Path) -> bool {
    const KINDS: [&str; 12] =
        ["py", "typed", "c", "h", "cpp", "java", "js", "ts", "rs", "go", "md", "log"];
    name.as_os_str().as_encoded_bytes().starts_with(b".")
        || name
            .extension()
            .is_some_and(|own| KINDS.iter().any(|kind| own.eq_ignore_ascii_case(kind)))
}

fn never_skipped(error: Error) -> Error {
    if error.is_no_maze() { Error { kind: ErrorKind::Invalid, ..error } } else { error }
}
