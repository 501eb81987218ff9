//! The formats. A new one is a file here and a line in [`FORMATS`].

mod array;
mod csv;
mod dot;
mod hex;
mod json;
mod lines;
mod matrix;
mod maz;
mod micromouse;
mod movingai;
mod npy;
mod num;
mod picture;
mod png;
mod pyamaze;
mod ros;
mod scenario;
mod text;

use std::fmt;

use maze_core::{Grid, Query};

pub use self::picture::backdrop;
use crate::{Error, ReadOptions, draft::Draft, source::Source};

/// Every format, in the order that detection asks them: the surest signatures first.
#[rustfmt::skip]
pub static FORMATS: &[&Format] = &[
    // Signatures
    &png::PNG,
    &picture::PICTURE,
    &picture::PIXELS,
    &npy::NPY,
    &maz::MAZ,

    // Keywords and structure
    &ros::ROS,
    &movingai::MOVINGAI,
    &scenario::SCENARIO,
    &pyamaze::PYAMAZE,
    &json::JSON,
    &dot::DOT,
    &num::NUM,
    &hex::HEX,

    // Drawings of thin walls
    &micromouse::MICROMOUSE,
    &lines::LINES,

    // Grids of symbols
    &array::ARRAY,
    &csv::CSV,
    &matrix::MATRIX,
    &text::TEXT,
];

/// The mazes that a format found in one file: at least one.
pub(crate) type Drafts = Vec<Result<Draft, Error>>;
type Reader = fn(&Source, &ReadOptions) -> Result<Drafts, Error>;
type Writer = fn(&Grid, Option<&Query>) -> Result<Vec<u8>, Error>;

/// A way to store a maze in a file.
pub struct Format {
    /// The name that users choose it by, and that records show.
    pub name: &'static str,
    /// What it is, in a line.
    pub about: &'static str,
    /// The extensions that choose it for writing, the usual one first. Reading ignores them.
    pub extensions: &'static [&'static str],
    /// The kind of grid that `write` takes.
    pub(crate) walls: Walls,
    /// Whether the content is meant as this format, even if damaged. Every file passes through
    /// here, so it looks at little more than the first bytes.
    pub(crate) detect: fn(&Source) -> bool,
    pub(crate) read: Option<Reader>,
    pub(crate) write: Option<Writer>,
    /// The other file that this one refers to for its grid.
    pub(crate) companion: fn(&Source) -> Option<String>,
}

/// How a format stores walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Walls {
    Blocks,
    Thin,
    Either,
}

impl Format {
    /// Defaults for the fields that a format does not need.
    pub(crate) const BASE: Self = Self {
        name: "",
        about: "",
        extensions: &[],
        walls: Walls::Blocks,
        detect: |_| false,
        read: None,
        write: None,
        companion: |_| None,
    };

    /// The format called `name`, in any case.
    pub fn named(name: &str) -> Result<&'static Self, Error> {
        FORMATS.iter().copied().find(|it| it.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let known: Vec<&str> = FORMATS.iter().map(|it| it.name).collect();
            Error::new(format!("no format is called {name:?}; use {}", known.join(", ")))
        })
    }

    /// Whether mazes can be read from it.
    pub fn is_readable(&self) -> bool {
        self.read.is_some()
    }

    /// Whether mazes can be written in it.
    pub fn is_writable(&self) -> bool {
        self.write.is_some()
    }

    /// Whether it stores walls between cells, and no blocks.
    pub fn is_thin(&self) -> bool {
        self.walls == Walls::Thin
    }

    pub(crate) fn detect(source: &Source) -> Result<&'static Self, Error> {
        let found = FORMATS.iter().copied().find(|format| (format.detect)(source));
        found.ok_or_else(|| Error::no_maze("it is in no known maze format"))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl fmt::Debug for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
