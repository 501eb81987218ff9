use std::str::FromStr;

use crate::Error;

/// What a picture shows besides the maze and its endpoints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Show {
    /// Nothing: a puzzle to hand out.
    Maze,
    /// The route.
    Route,
    /// The route, and what the search visited, queued and abandoned.
    Search,
    /// The route, and each cell's distance from the start.
    Heat,
}

impl Show {
    /// Every choice.
    pub const ALL: [Self; 4] = [Self::Maze, Self::Route, Self::Search, Self::Heat];

    /// The name that users choose it by.
    pub fn name(self) -> &'static str {
        ["maze", "route", "search", "heat"][self as usize]
    }

    /// What it shows, in a line.
    pub fn about(self) -> &'static str {
        match self {
            Self::Maze => "The maze and its endpoints alone: a puzzle to hand out",
            Self::Route => "The route",
            Self::Search => "The route, and what the search visited, queued and abandoned",
            Self::Heat => "The route, and each cell's distance from the start",
        }
    }
}

impl FromStr for Show {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL.into_iter().find(|show| show.name() == name).ok_or_else(|| {
            let known = Self::ALL.map(Self::name).join(", ");
            Error::Usage(format!("cannot show {name:?}; use one of {known}"))
        })
    }
}
