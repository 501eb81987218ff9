//! From bytes to mazes, by whichever format claims them.

use std::{borrow::Cow, path::Path};

use maze_core::memory;

use crate::{
    Error, FORMATS, Format, Maze, ReadOptions,
    finish::finish,
    formats::lines,
    source::{Source, file_name},
    symbols::levels,
    symbols::split::Split,
};

/// The mazes of one file, in order: at least one. Each can fail without the others.
pub type Mazes = Vec<Result<Maze, Error>>;

/// The formats that a file may be in. The default is the built-in [`FORMATS`].
#[derive(Clone, Debug)]
pub struct Formats(Cow<'static, [&'static Format]>);

impl Default for Formats {
    fn default() -> Self {
        Self(FORMATS.into())
    }
}

impl Formats {
    /// Adds `format`, in place of any other of its name. Detection asks it first.
    pub fn with(mut self, format: &'static Format) -> Self {
        if !self.iter().any(|known| std::ptr::eq(known, format)) {
            self.0.to_mut().retain(|known| known.name != format.name);
            self.0.to_mut().insert(0, format);
        }
        self
    }

    /// Each, in the order that detection asks them.
    pub fn iter(&self) -> impl Iterator<Item = &'static Format> {
        self.0.iter().copied()
    }

    /// The one called `name`, in any case.
    pub fn named(&self, name: &str) -> Result<&'static Format, Error> {
        self.iter().find(|format| format.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let known: Vec<&str> = self.iter().map(|format| format.name).collect();
            Error::usage(format!("no format is called {name:?}; use {}", known.join(", ")))
        })
    }

    /// Reads the mazes in `bytes`. A file that they refer to is looked for beside `path`, or else
    /// in the working directory.
    pub fn read(
        &self,
        bytes: &[u8],
        path: Option<&Path>,
        options: &ReadOptions,
    ) -> Result<Mazes, Error> {
        let mut source = Source::new(bytes, path);
        source.companion = options.companion.as_deref();
        let format = match &options.format {
            Some(name) => self.named(name)?,
            None => self.detect(&source, options)?,
        };
        let read = format.read.ok_or_else(|| Error::usage(format!("{format} cannot be read")))?;
        memory::guarded(|| {
            let drafts = levels::join(read(&source, options)?, options).into_iter();
            let mazes = Mazes::from_iter(drafts.map(|draft| finish(draft?, format.name, options)));
            if mazes.is_empty() { Err(Error::new("it holds no maze")) } else { Ok(mazes) }
        })
    }

    /// The bytes of the file at `path`. A large one whose first lines are plainly
    /// [no maze](Error::is_no_maze) is not read further, unless `options` say how to read it.
    #[cfg(feature = "fs")]
    pub fn load(&self, path: &Path, options: &ReadOptions) -> Result<Vec<u8>, Error> {
        crate::load::load_if(path, |head| {
            let lines = memchr::memrchr(b'\n', head).map_or(head, |last| &head[..=last]);
            let is_described = options.format.is_some() || options.crop.is_some();
            let verdict = (!is_described).then(|| self.read(lines, Some(path), options).err());
            verdict.flatten().filter(Error::is_no_maze).map_or(Ok(()), Err)
        })
    }

    fn detect(&self, source: &Source, options: &ReadOptions) -> Result<&'static Format, Error> {
        let found = self.iter().find(|format| {
            lines::claims(format, source, options).unwrap_or_else(|| (format.detect)(source))
        });
        found.ok_or_else(|| Error::no_maze("it is in no known maze format"))
    }
}

impl Format {
    /// The built-in format called `name`, in any case.
    pub fn named(name: &str) -> Result<&'static Self, Error> {
        Formats::default().named(name)
    }
}

/// Reads the mazes in `bytes`. A file that they refer to is looked for in the working directory.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Mazes, Error> {
    Formats::default().read(bytes, None, options)
}

/// Reads the mazes in the file at `path`.
#[cfg(feature = "fs")]
pub fn read_file(path: &Path, options: &ReadOptions) -> Result<Mazes, Error> {
    let formats = Formats::default();
    formats.read(&formats.load(path, options)?, Some(path), options)
}

/// The name of the file that `bytes` refer to for their grid: a scenario's map, or a ROS map's
/// picture.
pub fn companion(bytes: &[u8]) -> Option<String> {
    let source = Source::new(bytes, None);
    let reference =
        (Formats::default().detect(&source, &ReadOptions::default()).ok()?.companion)(&source)?;
    Some(file_name(&reference).into())
}

/// What stands between the columns that a [`Crop`](crate::Crop) counts in lines of text: a table's
/// separator, a space for any run of blanks, or nothing where each character is one.
pub fn separator(text: &str) -> Option<char> {
    match Split::of_table(text).unwrap_or_else(|| Split::of_text(text)) {
        Split::Characters => None,
        Split::Spaces => Some(' '),
        Split::Fields(separator) => Some(separator.into()),
    }
}
