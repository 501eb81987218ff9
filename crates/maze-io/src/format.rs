//! What a format is made of.

use std::fmt;

use maze_core::{Grid, Query};

use crate::{Error, ReadOptions, draft::Drafts, source::Source};

type Reader = fn(&Source, &ReadOptions) -> Result<Drafts, Error>;
type Writer = fn(&Grid, Option<&Query>) -> Result<Vec<u8>, Error>;

/// A way to store a maze in a file. Make one from [`BASE`](Self::BASE), and add it to `Formats`.
pub struct Format {
    /// The name that users choose it by, and that records show.
    pub name: &'static str,
    /// What it is, in a line.
    pub about: &'static str,
    /// The extensions that choose it for writing, the usual one first. Reading ignores them.
    pub extensions: &'static [&'static str],
    /// The kind of grid that `write` takes.
    pub walls: Walls,
    /// Whether `write` takes this grid. By default it takes those that are [plain](Grid::is_plain).
    pub holds: fn(&Grid) -> bool,
    /// Whether the content is meant as this format, even if damaged. Every file passes through
    /// here, so it looks at little more than the first bytes.
    pub detect: fn(&Source) -> bool,
    /// Finds the mazes. It must honour or [refuse](ReadOptions::refuse) each option but the ends,
    /// the rules, the costs and the radius.
    pub read: Option<Reader>,
    /// Writes a grid, and its endpoints if it can. Conversion finds out what is lost.
    pub write: Option<Writer>,
    /// The other file that this one refers to for its grid.
    pub companion: fn(&Source) -> Option<String>,
}

/// How a format stores walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walls {
    /// As whole cells.
    Blocks,
    /// Between cells.
    Thin,
    /// Both ways.
    Either,
}

impl Format {
    /// Defaults for the fields that a format does not need.
    pub const BASE: Self = Self {
        name: "",
        about: "",
        extensions: &[],
        walls: Walls::Blocks,
        holds: Grid::is_plain,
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
