//! What the caller states about a file. No reader doubts or reinterprets it.

use std::{fmt, num::NonZeroUsize, ops::Range, str::FromStr};

use maze_core::Pos;

use crate::Error;

/// What the caller knows about a file. The default infers everything.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReadOptions {
    /// The name of its format, which skips detection.
    pub format: Option<String>,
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
    /// The only part of the file to read.
    pub crop: Option<Crop>,
    /// The pixels or characters that one cell spans.
    pub tile: Option<NonZeroUsize>,
    /// The order of bare pairs of numbers in the file.
    pub coords: Option<Coords>,
}

impl ReadOptions {
    /// Applies one setting, named and spelt as on the command line. A switch takes `true` or
    /// `false`, and `goal`, `wall` and `open` add to what is there.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Error> {
        let bad = |kind: &str| Error::usage(format!("{name} is {kind}, not {value:?}"));
        match name {
            "format" => self.format = Some(value.to_lowercase()),
            "start" => self.start = Some(value.parse()?),
            "goal" => self.goals.push(value.parse()?),
            "wall" => self.wall.push(value.into()),
            "open" => self.open.push(value.into()),
            "weights" => self.weights = value.parse().map_err(|_| bad("true or false"))?,
            "crop" => self.crop = Some(value.parse()?),
            "tile" => self.tile = Some(value.parse().map_err(|_| bad("a whole number above 0"))?),
            "coords" => self.coords = Some(value.parse()?),
            _ => return Err(Error::usage(format!("no setting is called {name:?}"))),
        }
        Ok(())
    }

    /// Whether the caller gives a start or a goal.
    pub fn names_endpoints(&self) -> bool {
        self.start.is_some() || !self.goals.is_empty()
    }

    /// Whether the caller says what is wall or open.
    pub(crate) fn names_terrain(&self) -> bool {
        !(self.wall.is_empty() && self.open.is_empty())
    }

    /// Fails if any of the settings `names` is given, since for this `reason` it would be ignored.
    pub fn refuse(&self, names: &[&str], reason: &str) -> Result<(), Error> {
        let given = [
            ("start", self.start.is_some()),
            ("goal", !self.goals.is_empty()),
            ("wall", !self.wall.is_empty()),
            ("open", !self.open.is_empty()),
            ("weights", self.weights),
            ("crop", self.crop.is_some()),
            ("tile", self.tile.is_some()),
            ("coords", self.coords.is_some()),
        ];
        match given.iter().find(|(name, is_given)| *is_given && names.contains(name)) {
            Some((name, _)) => Err(Error::usage(format!("{reason}, so `{name}` does not apply"))),
            None => Ok(()),
        }
    }
}

/// A start or a goal, as the user names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Endpoint {
    /// A cell or, in a picture, a pixel.
    At(Pos),
    /// Wherever the file has this symbol.
    Symbol(String),
    /// The open cell nearest the middle of the maze.
    Centre,
}

impl Endpoint {
    pub(crate) fn symbol(&self) -> Option<&str> {
        match self {
            Self::Symbol(symbol) => Some(symbol),
            Self::At(_) | Self::Centre => None,
        }
    }
}

impl FromStr for Endpoint {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if ["centre", "center"].iter().any(|word| word.eq_ignore_ascii_case(text)) {
            return Ok(Self::Centre);
        }
        let is_position = text.len() > 1 && text.contains(',');
        Ok(if is_position { Self::At(text.parse()?) } else { Self::Symbol(text.into()) })
    }
}

impl fmt::Display for Endpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::At(pos) => pos.fmt(f),
            Self::Symbol(symbol) => symbol.fmt(f),
            Self::Centre => f.write_str("centre"),
        }
    }
}

/// A rectangle of a file's pixels, or of its lines and columns, counted from 0.
///
/// ```
/// let crop: maze_io::Crop = "1,0,2,99".parse()?;
/// assert_eq!(crop.within(5, 8)?, [1..3, 0..8]);
/// # Ok::<(), maze_io::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crop {
    /// The top left corner.
    pub first: Pos,
    /// The bottom right corner, which is inside it too.
    pub last: Pos,
}

impl Crop {
    /// The rows and the columns that it keeps of so many. Fails if that is none.
    pub fn within(self, rows: usize, cols: usize) -> Result<[Range<usize>; 2], Error> {
        let Self { first, last } = self;
        let kept = [first.row..rows.min(last.row + 1), first.col..cols.min(last.col + 1)];
        match kept.iter().any(Range::is_empty) {
            true => Err(Error::usage(format!("the crop {self} is outside its {rows} x {cols}"))),
            false => Ok(kept),
        }
    }
}

impl FromStr for Crop {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let sides: Result<Vec<u32>, _> = text.split(',').map(|side| side.trim().parse()).collect();
        match sides.as_deref() {
            Ok(&[top, left, bottom, right]) if top <= bottom && left <= right => {
                let corner = |row: u32, col: u32| Pos::new(row as usize, col as usize);
                Ok(Self { first: corner(top, left), last: corner(bottom, right) })
            }
            _ => {
                Err(Error::usage(format!("a crop is TOP,LEFT,BOTTOM,RIGHT, from 0, not {text:?}")))
            }
        }
    }
}

impl fmt::Display for Crop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.first, self.last)
    }
}

/// The order of a bare pair of numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coords {
    /// The row comes first.
    RowCol,
    /// The column comes first.
    Xy,
}

impl Coords {
    /// The position that `pair` stands for.
    pub fn position(self, [first, second]: [usize; 2]) -> Pos {
        match self {
            Self::RowCol => Pos::new(first, second),
            Self::Xy => Pos::new(second, first),
        }
    }
}

impl FromStr for Coords {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.to_lowercase().replace([',', ' '], "").as_str() {
            "rowcol" => Ok(Self::RowCol),
            "xy" => Ok(Self::Xy),
            _ => Err(Error::usage(format!("coords is row,col or x,y, not {text:?}"))),
        }
    }
}

impl fmt::Display for Coords {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::RowCol { "row,col" } else { "x,y" })
    }
}
