//! What a format is made of.

use std::fmt;

use maze_core::{Grid, Query};

use crate::{Error, ReadOptions, draft::Drafts, source::Source};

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
