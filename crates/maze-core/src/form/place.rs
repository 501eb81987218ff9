use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Grid, Pos};

/// A cell as its maze's users know it. It serializes as `[row, col]`, `[level, row, col]` or a string.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Place {
    /// A cell of a maze with one level.
    Cell(Pos),
    /// A level, a row and a column.
    Level([usize; 3]),
    /// A node of a graph.
    Name(String),
}

impl Grid {
    /// What users call the cell at `at`.
    pub fn place(&self, at: Pos) -> Place {
        let Some(form) = &self.form else { return Place::Cell(at) };
        let names = form.edges.as_ref().filter(|_| self.contains(at));
        match (names.and_then(|edges| edges.names.get(self.number(at) as usize)), form.level_rows) {
            (Some(name), _) => Place::Name(name.clone()),
            (None, Some(rows)) => Place::Level([at.row / (rows + 1), at.row % (rows + 1), at.col]),
            (None, None) => Place::Cell(at),
        }
    }

    /// The cell that users call `place`, open or not. A name costs a look at every name.
    pub fn find(&self, place: &Place) -> Option<Pos> {
        let at = match place {
            Place::Cell(at) => *at,
            Place::Level([level, row, col]) => {
                Pos::new(level.checked_mul(self.level_rows() + 1)?.checked_add(*row)?, *col)
            }
            Place::Name(name) => {
                self.numbered(self.edges()?.names.iter().position(|own| own == name)? as u32)
            }
        };
        (self.contains(at) && self.place(at) == *place).then_some(at)
    }
}

impl From<Pos> for Place {
    fn from(at: Pos) -> Self {
        Self::Cell(at)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(at) => at.fmt(f),
            Self::Level([level, row, col]) => write!(f, "{level},{row},{col}"),
            // A name comes from a file, and may end up on a terminal.
            Self::Name(name) => name.chars().try_for_each(|letter| match letter {
                '\'' | '"' | '\\' => write!(f, "{letter}"),
                _ => write!(f, "{}", letter.escape_debug()),
            }),
        }
    }
}
