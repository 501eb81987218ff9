//! What the caller states about a file. No reader doubts or reinterprets it.

use std::{fmt, num::NonZeroUsize, ops::Range, str::FromStr};

use maze_core::{Pos, Weight};
use serde::{Deserialize, Serialize};

use crate::{Error, spelt};

/// What the caller knows about a file. The default infers everything.
///
/// Serde reads these as `maze.toml` spells them, and with the `clap` feature they are flags.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "clap", command(next_help_heading = "Maze", about = None, long_about = None))]
pub struct ReadOptions {
    /// The start: ROW,COL, the symbol that marks it, or centre. On levels it is LEVEL,ROW,COL, and
    /// on a ROS map it may be in metres, as in 1.5m,-2m.
    #[serde(with = "spelt::one")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "P", allow_hyphen_values = true))]
    pub start: Option<Endpoint>,

    /// A goal, likewise. It repeats, and the nearest wins.
    #[serde(
        rename = "goal",
        serialize_with = "spelt::many::serialize",
        deserialize_with = "spelt::ends"
    )]
    #[cfg_attr(feature = "clap", arg(long = "goal", value_name = "P", allow_hyphen_values = true))]
    pub goals: Vec<Endpoint>,

    /// A symbol or number that is a wall. It repeats.
    #[serde(with = "spelt::many")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "SYMBOL", allow_negative_numbers = true))]
    pub wall: Vec<String>,

    /// A symbol or number that is open. It repeats.
    #[serde(with = "spelt::many")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "SYMBOL", allow_negative_numbers = true))]
    pub open: Vec<String>,

    /// Numbers are the cost of entering a cell, and 0 is a wall.
    #[cfg_attr(feature = "clap", arg(long))]
    pub weights: bool,

    /// Each row of a table of edges leads one way, from its source to its target.
    #[cfg_attr(feature = "clap", arg(long))]
    pub directed: bool,

    /// Read files as this format, instead of detecting it.
    #[cfg_attr(feature = "clap", arg(long, value_name = "NAME"))]
    pub format: Option<String>,

    /// Read only these pixels, or these lines and columns, counted from 0 with both ends included.
    #[serde(with = "spelt::one")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "TOP,LEFT,BOTTOM,RIGHT"))]
    pub crop: Option<Crop>,

    /// A cell is N pixels, or N characters, across. 1 takes the file as it is.
    #[serde(deserialize_with = "spelt::one_positive")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = spelt::positive::<NonZeroUsize>))]
    pub tile: Option<NonZeroUsize>,

    /// The order of bare pairs of numbers in the file.
    #[serde(with = "spelt::one")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "row,col|x,y"))]
    pub coords: Option<Coords>,

    /// Entering a cell with this symbol costs N. It repeats.
    #[serde(with = "spelt::many")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "SYMBOL=N", allow_hyphen_values = true))]
    pub cost: Vec<Price>,

    /// Close each cell within R cells of a wall. On a ROS map it may be in metres, as in 0.2m.
    #[serde(with = "spelt::one")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "R", allow_negative_numbers = true))]
    pub radius: Option<Radius>,

    /// A cell marked <, >, ^ or v can be left only that way.
    #[cfg_attr(feature = "clap", arg(long))]
    pub one_way: bool,

    /// Opposite edges join.
    #[cfg_attr(feature = "clap", arg(long))]
    pub wrap: bool,

    /// All cells with this symbol are one step from each other. It repeats.
    #[serde(with = "spelt::many")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "SYMBOL", allow_hyphen_values = true))]
    pub portal: Vec<String>,

    /// The file's grids are levels, joined where neighbouring ones both have this symbol.
    #[serde(with = "spelt::many")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "SYMBOL", allow_hyphen_values = true))]
    pub stairs: Vec<String>,

    /// A small letter is a key, and its capital a door that opens once the key is visited.
    #[cfg_attr(feature = "clap", arg(long))]
    pub keys: bool,

    /// Visit every cell with this symbol, of up to 20, before finishing at a goal.
    #[serde(with = "spelt::many")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "SYMBOL", allow_hyphen_values = true))]
    pub collect: Vec<String>,

    /// The content of the file's [`companion`](crate::companion), where no directory holds that.
    #[serde(skip)]
    #[cfg_attr(feature = "clap", arg(skip))]
    pub companion: Option<Vec<u8>>,
}

impl ReadOptions {
    /// Applies one setting, named and spelt as on the command line. A switch takes `true` or
    /// `false`, and one that repeats adds to what is there.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Error> {
        *self = spelt::with(self, name, value.into())?;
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

    /// The symbols that rules and costs name, each with its setting.
    pub(crate) fn ruled(&self) -> impl Iterator<Item = (&'static str, &str)> {
        [("portal", &self.portal), ("stairs", &self.stairs), ("collect", &self.collect)]
            .into_iter()
            .flat_map(|(rule, symbols)| symbols.iter().map(move |symbol| (rule, &**symbol)))
            .chain(self.cost.iter().map(|price| ("cost", &*price.symbol)))
    }

    /// Whether any symbol stands for a rule or a cost.
    pub(crate) fn marks_rules(&self) -> bool {
        self.one_way || self.keys || self.ruled().next().is_some()
    }

    /// Fails if any of the settings `names` is given, since for this `reason` it would be ignored.
    pub fn refuse(&self, names: &[&str], reason: &str) -> Result<(), Error> {
        let given = [
            ("start", self.start.is_some()),
            ("goal", !self.goals.is_empty()),
            ("wall", !self.wall.is_empty()),
            ("open", !self.open.is_empty()),
            ("weights", self.weights),
            ("directed", self.directed),
            ("crop", self.crop.is_some()),
            ("tile", self.tile.is_some()),
            ("coords", self.coords.is_some()),
            ("cost", !self.cost.is_empty()),
            ("radius", self.radius.is_some()),
            ("one-way", self.one_way),
            ("wrap", self.wrap),
            ("portal", !self.portal.is_empty()),
            ("stairs", !self.stairs.is_empty()),
            ("keys", self.keys),
            ("collect", !self.collect.is_empty()),
        ];
        match given.iter().find(|(name, is_given)| *is_given && names.contains(name)) {
            Some((name, _)) => Err(Error::usage(format!("{reason}, so `{name}` does not apply"))),
            None => Ok(()),
        }
    }
}

/// A start or a goal, as the user names it.
#[derive(Clone, Debug, PartialEq)]
pub enum Endpoint {
    /// A cell or, in a picture, a pixel.
    At(Pos),
    /// A level, a row and a column.
    Level([usize; 3]),
    /// A point of a robot's map, as x and y in metres.
    Metres([f64; 2]),
    /// Wherever the file has this symbol, or the node of this name.
    Symbol(String),
    /// The open cell nearest the middle of the maze.
    Centre,
}

impl Endpoint {
    pub(crate) fn symbol(&self) -> Option<&str> {
        match self {
            Self::Symbol(symbol) => Some(symbol),
            _ => None,
        }
    }
}

impl FromStr for Endpoint {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if ["centre", "center"].iter().any(|word| word.eq_ignore_ascii_case(text)) {
            return Ok(Self::Centre);
        }
        let bare = text.trim().trim_matches(['(', ')', '[', ']']);
        let parts = Vec::from_iter(bare.split(',').map(str::trim));
        let whole = |part: &str| part.parse().ok();
        let position = || match parts[..] {
            [x, y] if y.ends_with('m') => Some(Self::Metres([amount(x)?, amount(y)?])),
            [row, col] => Some(Self::At(Pos::new(whole(row)?, whole(col)?))),
            [level, row, col] => Some(Self::Level([whole(level)?, whole(row)?, whole(col)?])),
            _ => None,
        };
        Ok(position().unwrap_or_else(|| Self::Symbol(text.into())))
    }
}

impl fmt::Display for Endpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::At(pos) => pos.fmt(f),
            Self::Level([level, row, col]) => write!(f, "{level},{row},{col}"),
            Self::Metres([x, y]) => write!(f, "{x}m,{y}m"),
            Self::Symbol(symbol) => symbol.fmt(f),
            Self::Centre => f.write_str("centre"),
        }
    }
}

/// The finite number in `text`, which may end in `m`.
fn amount(text: &str) -> Option<f64> {
    let number = text.strip_suffix('m').unwrap_or(text);
    number.trim().parse().ok().filter(|value: &f64| value.is_finite())
}

/// The cost of entering the cells that hold a symbol.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Price {
    /// As the file has it.
    pub symbol: String,
    /// In steps.
    pub weight: Weight,
}

impl FromStr for Price {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let malformed = || Error::usage(format!("a cost is SYMBOL=N, not {text:?}"));
        let (symbol, weight) = text.rsplit_once('=').ok_or_else(malformed)?;
        Ok(Self { symbol: symbol.into(), weight: weight.trim().parse()? })
    }
}

impl fmt::Display for Price {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.symbol, self.weight)
    }
}

/// How far a route keeps from walls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Radius {
    /// From centre to centre.
    Cells(f64),
    /// On a robot's map.
    Metres(f64),
}

impl FromStr for Radius {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let unit = if text.ends_with('m') { Self::Metres } else { Self::Cells };
        amount(text).filter(|&length| length >= 0.0).map(unit).ok_or_else(|| {
            Error::usage(format!("a radius is cells from 0 up, or metres as in 0.2m, not {text:?}"))
        })
    }
}

impl fmt::Display for Radius {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cells(cells) => cells.fmt(f),
            Self::Metres(metres) => write!(f, "{metres}m"),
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
