use std::{fmt, str::FromStr};

use maze_core::Pos;

use crate::{Error, Format};

/// What the caller knows about a file. The default infers everything.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// Skips detection.
    pub format: Option<&'static Format>,
    /// Overrides the start.
    pub start: Option<Endpoint>,
    /// Overrides the goals.
    pub goals: Vec<Endpoint>,
    /// Symbols that are walls.
    pub wall: Vec<String>,
    /// Symbols that are open.
    pub open: Vec<String>,
    /// Numbers are the cost of entering a cell, and 0 is a wall.
    pub weights: bool,
}

impl ReadOptions {
    /// Whether the caller gives a start or a goal.
    pub fn names_endpoints(&self) -> bool {
        self.start.is_some() || !self.goals.is_empty()
    }

    /// Whether `--wall` or `--open` is given.
    pub(crate) fn names_terrain(&self) -> bool {
        !(self.wall.is_empty() && self.open.is_empty())
    }
}

/// A start or a goal, as the user names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Endpoint {
    /// A cell or, in a picture, a pixel.
    At(Pos),
    /// Wherever the file has this symbol.
    Symbol(String),
}

impl Endpoint {
    pub(crate) fn symbol(&self) -> Option<&str> {
        match self {
            Self::At(_) => None,
            Self::Symbol(symbol) => Some(symbol),
        }
    }
}

impl FromStr for Endpoint {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let is_position = text.len() > 1 && text.contains(',');
        Ok(if is_position { Self::At(text.parse()?) } else { Self::Symbol(text.into()) })
    }
}

impl fmt::Display for Endpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::At(pos) => pos.fmt(f),
            Self::Symbol(symbol) => symbol.fmt(f),
        }
    }
}
