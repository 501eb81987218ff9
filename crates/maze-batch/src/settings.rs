use std::fmt::Display;

use maze_core::{Algorithm, Direction, Grid, Moves, Options, Order, Solver, Turns, Weight};
use maze_io::{Error, Format, Maze, ReadOptions};

/// What a user says about a maze and its search. The default infers everything.
///
/// ```
/// use maze_batch::Settings;
///
/// let mut settings = Settings::default();
/// settings.set("moves", "8")?;
/// assert_eq!(settings.moves, Some(maze_core::Moves::Eight));
/// assert!(settings.set("moves", "6").is_err());
/// # Ok::<(), maze_io::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// How to read files.
    pub read: ReadOptions,
    /// The legal moves, in place of those that a file's format implies.
    pub moves: Option<Moves>,
    /// The search to run. `None` is `auto`.
    pub algorithm: Option<&'static Algorithm>,
    /// The direction priority.
    pub order: Option<Order>,
    /// What turning costs.
    pub turns: Turns,
    /// The heading at the start.
    pub facing: Option<Direction>,
}

impl Settings {
    /// The names of the settings that describe a maze, which a `maze.toml` may give.
    pub const OF_MAZE: [&str; 11] = [
        "format",
        "start",
        "goal",
        "wall",
        "open",
        "weights",
        "crop",
        "tile",
        "coords",
        "moves",
        "cut-corners",
    ];

    /// Applies one setting, named and spelt as on the command line. A switch takes `true` or
    /// `false`, and `goal`, `wall` and `open` add to what is there.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Error> {
        let is_on = || {
            let message = || format!("{name} is true or false, not {value:?}");
            value.parse::<bool>().map_err(|_| Error::new(message()))
        };
        match name {
            "format" => self.read.format = Some(Format::named(value)?.name.into()),
            "moves" if value == "4" => self.allow(Moves::Four)?,
            "moves" if value == "8" => self.allow(Moves::Eight)?,
            "moves" => return Err(Error::new(format!("moves is 4 or 8, not {value:?}"))),
            "cut-corners" | "fewest-turns" if !is_on()? => {}
            "cut-corners" => self.allow(Moves::CutCorners)?,
            "algorithm" if value.eq_ignore_ascii_case("auto") => self.algorithm = None,
            "algorithm" => self.algorithm = Some(Algorithm::named(value)?),
            "order" => self.order = Some(value.parse()?),
            "fewest-turns" => self.count_turns(Turns::Fewest)?,
            "turn-cost" => self.count_turns(Turns::Cost(value.parse()?))?,
            "facing" => self.facing = Some(value.parse()?),
            _ => self.read.set(name, value)?,
        }
        Ok(())
    }

    fn allow(&mut self, moves: Moves) -> Result<(), Error> {
        match (self.moves, moves) {
            (Some(Moves::Four), Moves::CutCorners) | (Some(Moves::CutCorners), Moves::Four) => {
                return Err(Error::new("--cut-corners needs diagonals, which --moves 4 forbids"));
            }
            (Some(Moves::CutCorners), _) => {}
            _ => self.moves = Some(moves),
        }
        Ok(())
    }

    fn count_turns(&mut self, turns: Turns) -> Result<(), Error> {
        if self.turns != Turns::Free {
            return Err(Error::new("choose one of --fewest-turns and --turn-cost"));
        }
        self.turns = turns;
        Ok(())
    }

    /// How to search `maze`.
    pub fn options(&self, maze: &Maze) -> Options {
        self.options_with(maze.moves)
    }

    fn options_with(&self, implied: Moves) -> Options {
        let Self { algorithm, order, turns, facing, .. } = *self;
        Options { algorithm, moves: self.moves.unwrap_or(implied), order, turns, facing }
    }

    /// Fails if the search could not honour these settings on any maze.
    pub fn check(&self) -> Result<(), Error> {
        let mut grid = Grid::from_fn(1, 1, |_| true)?;
        if self.read.weights {
            grid = grid.with_weights(|_| Weight::ONE);
        }
        let fits = |implied: Moves| Solver::new(&grid, &self.options_with(implied)).map(drop);
        Ok(fits(Moves::Eight).or_else(|_| fits(Moves::Four))?)
    }

    /// Takes from `weaker` each description of the maze that this lacks, and returns what it took
    /// as flags.
    pub(crate) fn fill(&mut self, weaker: &Self) -> Vec<String> {
        let (read, mut flags) = (&mut self.read, Vec::new());
        flags.extend(inherit("format", &mut read.format, &weaker.read.format));
        flags.extend(inherit("crop", &mut read.crop, &weaker.read.crop));
        flags.extend(inherit("tile", &mut read.tile, &weaker.read.tile));
        flags.extend(inherit("coords", &mut read.coords, &weaker.read.coords));
        flags.extend(inherit("start", &mut read.start, &weaker.read.start));
        if read.goals.is_empty() {
            read.goals.clone_from(&weaker.read.goals);
            flags.extend(read.goals.iter().map(|goal| format!("--goal {goal}")));
        }
        let mut fill = |flag: &str, own: &mut Vec<String>, opposed: &[String], new: &[String]| {
            if own.is_empty() {
                own.extend(new.iter().filter(|symbol| !opposed.contains(symbol)).cloned());
                flags.extend(own.iter().map(|symbol| format!("{flag} {symbol}")));
            }
        };
        fill("--wall", &mut read.wall, &read.open, &weaker.read.wall);
        fill("--open", &mut read.open, &read.wall, &weaker.read.open);
        if !read.weights && weaker.read.weights {
            read.weights = true;
            flags.push("--weights".into());
        }
        if let (None, Some(moves)) = (self.moves, weaker.moves) {
            self.moves = Some(moves);
            flags.push(String::from(match moves {
                Moves::Four => "--moves 4",
                Moves::Eight => "--moves 8",
                Moves::CutCorners => "--cut-corners",
            }));
        }
        flags
    }
}

/// Gives `own` the `weaker` value if it has none, and returns that as a flag.
fn inherit<T: Clone + Display>(
    name: &str,
    own: &mut Option<T>,
    weaker: &Option<T>,
) -> Option<String> {
    let value = weaker.clone().filter(|_| own.is_none())?;
    Some(format!("--{name} {}", own.insert(value)))
}
