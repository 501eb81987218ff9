//! The one definition of the options, which flags, `maze.toml` and keywords all fill in.

use maze_core::{
    Algorithm, Direction, Grid, Moves, Options, Order, Registry, Solver, Turns, Weight,
};
use maze_io::{Error, Formats, Maze, ReadOptions, spelt};
use serde::{Deserialize, Serialize};

/// What a user says about a maze and its search. The default infers everything.
///
/// ```
/// use maze_batch::Settings;
///
/// let mut settings: Settings = serde_json::from_str(r#"{"start": [0, 1], "wall": [1, "X"]}"#)?;
/// settings.set("moves", "8")?;
/// assert_eq!((settings.read.wall.len(), settings.moves.count), (2, Some(8)));
/// assert!(settings.set("moves", "6").is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None, long_about = None))]
pub struct Settings {
    /// How to read files.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub read: ReadOptions,
    /// The legal moves.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub moves: MoveOptions,
    /// Which search runs.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub search: SearchOptions,
    /// What makes one route better than another.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub turns: TurnOptions,
    /// The formats that a file may be in.
    #[serde(skip)]
    #[cfg_attr(feature = "clap", arg(skip))]
    pub formats: Formats,
    /// The algorithms that may be named, and that a comparison runs.
    #[serde(skip)]
    #[cfg_attr(feature = "clap", arg(skip))]
    pub algorithms: Registry,
}

/// The legal moves, in place of those that a file's format implies.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "clap", command(next_help_heading = "Maze", about = None, long_about = None))]
pub struct MoveOptions {
    /// Allow four moves, or diagonals too at a cost of √2. The default is 4, and 8 for Moving AI.
    #[serde(rename = "moves", with = "spelt::one")]
    #[cfg_attr(feature = "clap", arg(id = "moves", long, value_name = "4|8"))]
    pub count: Option<u8>,

    /// Allow a diagonal even when the cells beside it are blocked.
    #[cfg_attr(feature = "clap", arg(long))]
    pub cut_corners: bool,
}

/// Which search runs.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "clap", command(next_help_heading = "Search", about = None, long_about = None))]
pub struct SearchOptions {
    /// The search to run. The default is auto.
    #[cfg_attr(feature = "clap", arg(short, long, value_name = "NAME"))]
    pub algorithm: Option<String>,

    /// The direction priority of dfs, bfs and others that have one. The default is
    /// up,left,down,right.
    #[serde(with = "spelt::one")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "DIRS"))]
    pub order: Option<Order>,
}

/// What makes one route better than another.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "clap", command(next_help_heading = "Turns", about = None, long_about = None))]
pub struct TurnOptions {
    /// Among the shortest routes, take one with the fewest turns.
    #[cfg_attr(feature = "clap", arg(long))]
    pub fewest_turns: bool,

    /// Charge N for each quarter turn.
    #[serde(with = "spelt::one")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", allow_negative_numbers = true))]
    pub turn_cost: Option<Weight>,

    /// The heading at the start: up, left, down or right. Without it the first heading is free.
    #[serde(with = "spelt::one")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "DIR"))]
    pub facing: Option<Direction>,
}

impl MoveOptions {
    /// The moves, where the format implies `usual`.
    pub fn or(&self, usual: Moves) -> Result<Moves, Error> {
        match (self.count, self.cut_corners) {
            (None, false) => Ok(usual),
            (Some(4), false) => Ok(Moves::Four),
            (Some(8), false) => Ok(Moves::Eight),
            (None | Some(8), true) => Ok(Moves::CutCorners),
            (Some(4), true) => {
                Err(Error::usage("`cut-corners` needs diagonals, which `moves 4` forbids"))
            }
            (Some(other), _) => Err(Error::usage(format!("`moves` is 4 or 8, not {other}"))),
        }
    }
}

impl TurnOptions {
    fn turns(&self) -> Result<Turns, Error> {
        match (self.fewest_turns, self.turn_cost) {
            (false, None) => Ok(Turns::Free),
            (true, None) => Ok(Turns::Fewest),
            (false, Some(cost)) => Ok(Turns::Cost(cost)),
            (true, Some(_)) => Err(Error::usage("choose one of `fewest-turns` and `turn-cost`")),
        }
    }
}

impl Settings {
    /// Applies one setting, named and spelt as on the command line. A switch takes `true` or
    /// `false`, and `goal`, `wall` and `open` add to what is there.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Error> {
        let (formats, algorithms) = (self.formats.clone(), self.algorithms.clone());
        *self = Self { formats, algorithms, ..spelt::with(self, name, value.into())? }.valid()?;
        Ok(())
    }

    /// These settings, unless a name is unknown or two of them contradict each other.
    pub fn valid(self) -> Result<Self, Error> {
        self.read.format.iter().try_for_each(|name| self.formats.named(name).map(drop))?;
        self.options_with(Moves::Four).map(|_| self)
    }

    /// How to search `maze`.
    pub fn options(&self, maze: &Maze) -> Result<Options, Error> {
        self.options_with(maze.moves)
    }

    /// The search that is named, unless that is `auto`.
    pub fn algorithm(&self) -> Result<Option<&'static Algorithm>, Error> {
        let name = self.search.algorithm.as_ref().filter(|name| !name.eq_ignore_ascii_case("auto"));
        Ok(name.map(|name| self.algorithms.named(name)).transpose()?)
    }

    fn options_with(&self, implied: Moves) -> Result<Options, Error> {
        Ok(Options {
            algorithm: self.algorithm()?,
            moves: self.moves.or(implied)?,
            order: self.search.order,
            turns: self.turns.turns()?,
            facing: self.turns.facing,
        })
    }

    /// Fails if the search could not honour these settings on any maze.
    pub fn check(&self) -> Result<(), Error> {
        let mut grid = Grid::from_fn(1, 1, |_| true)?;
        if self.read.weights {
            grid = grid.with_weights(|_| Weight::ONE);
        }
        let fits = |implied: Moves| Ok(Solver::new(&grid, &self.options_with(implied)?).map(drop)?);
        fits(Moves::Eight).or_else(|_: Error| fits(Moves::Four))
    }
}
