use std::{fmt, str::FromStr};

use crate::{Choice, Error};

/// A way to write a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `UDLR`, `NESW` or arrows, one step to a letter.
    Letters,
    /// `up`, `north` or `NE`, one step to a word.
    Words,
    /// `F` steps forward; `L` and `R` turn on the spot.
    Robot,
    /// Row and column, from 0.
    Cells,
    /// Row and column, from 1.
    CellsFrom1,
    /// Column and row, from 0.
    Xy,
    /// Column and row, from 1.
    XyFrom1,
    /// Column and row, from 0 at the bottom left.
    XyFromBottom,
    /// The nodes of a graph.
    Names,
    /// A record of `maze solve --json`, or any object with a `path`.
    Json,
    /// The maze with the route marked on it.
    Drawing,
}

impl Notation {
    /// Every notation.
    pub const ALL: [Self; 11] = [
        Self::Letters,
        Self::Words,
        Self::Robot,
        Self::Cells,
        Self::CellsFrom1,
        Self::Xy,
        Self::XyFrom1,
        Self::XyFromBottom,
        Self::Names,
        Self::Json,
        Self::Drawing,
    ];

    /// The name that users choose it by, and that records show.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// What it is, in a line.
    pub fn about(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Letters => ("letters", "UDLR, NESW or arrows, one step to a letter"),
            Self::Words => ("words", "up, north or NE, one step to a word"),
            Self::Robot => ("robot", "F steps forward, and L and R turn on the spot"),
            Self::Cells => ("cells", "row,col counted from 0"),
            Self::CellsFrom1 => ("cells-from-1", "row,col counted from 1"),
            Self::Xy => ("xy", "x,y (column first) counted from 0"),
            Self::XyFrom1 => ("xy-from-1", "x,y (column first) counted from 1"),
            Self::XyFromBottom => ("xy-from-bottom", "x,y counted from 0 at the bottom left"),
            Self::Names => ("names", "the nodes of a graph"),
            Self::Json => ("json", "a record of `maze solve --json`, or an object with a path"),
            Self::Drawing => ("drawing", "the maze with the route marked on it"),
        }
    }

    /// The choice to read an answer this way.
    pub(super) fn when(self, clause: &str) -> Choice {
        Choice::of("notation", self).when(clause)
    }

    pub(super) fn is_cells(self) -> bool {
        matches!(self, Self::Cells | Self::CellsFrom1) || self.is_column_first()
    }

    pub(super) fn is_column_first(self) -> bool {
        matches!(self, Self::Xy | Self::XyFrom1 | Self::XyFromBottom)
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Notation {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL.into_iter().find(|known| known.name().eq_ignore_ascii_case(name)).ok_or_else(
            || {
                let known = Self::ALL.map(Self::name).join(", ");
                Error::usage(format!("no notation is called {name:?}; use {known}"))
            },
        )
    }
}
