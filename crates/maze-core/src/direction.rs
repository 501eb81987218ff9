use std::{fmt, str::FromStr};

use crate::{Error, Moves};

/// One of the eight ways out of a cell. Up is towards row 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// North.
    Up,
    /// West.
    Left,
    /// South.
    Down,
    /// East.
    Right,
    /// North-west.
    UpLeft,
    /// South-west.
    DownLeft,
    /// South-east.
    DownRight,
    /// North-east.
    UpRight,
}

use Direction::*;

/// The name of each direction, then its other spellings.
const NAMES: [[&str; 4]; 8] = [
    ["up", "u", "north", "n"],
    ["left", "l", "west", "w"],
    ["down", "d", "south", "s"],
    ["right", "r", "east", "e"],
    ["up-left", "ul", "north-west", "nw"],
    ["down-left", "dl", "south-west", "sw"],
    ["down-right", "dr", "south-east", "se"],
    ["up-right", "ur", "north-east", "ne"],
];

impl Direction {
    /// The four straight directions, anticlockwise from up.
    pub const STRAIGHT: [Self; 4] = [Up, Left, Down, Right];
    /// The straight directions, then the diagonals. `direction as usize` indexes it.
    pub const ALL: [Self; 8] = [Up, Left, Down, Right, UpLeft, DownLeft, DownRight, UpRight];

    /// The change in row and in column.
    #[inline]
    pub const fn delta(self) -> (isize, isize) {
        static DELTAS: [(isize, isize); 8] =
            [(-1, 0), (0, -1), (1, 0), (0, 1), (-1, -1), (1, -1), (1, 1), (-1, 1)];
        DELTAS[self as usize]
    }

    #[inline]
    pub(crate) fn from_delta(down: isize, right: isize) -> Option<Self> {
        const COMPASS: [[Option<Direction>; 3]; 3] = [
            [Some(UpLeft), Some(Up), Some(UpRight)],
            [Some(Left), None, Some(Right)],
            [Some(DownLeft), Some(Down), Some(DownRight)],
        ];
        COMPASS[(down + 1) as usize][(right + 1) as usize]
    }

    /// Whether it changes both row and column.
    #[inline]
    pub const fn is_diagonal(self) -> bool {
        self as usize >= 4
    }

    /// A quarter turn anticlockwise.
    #[inline]
    pub const fn turn_left(self) -> Self {
        Self::ALL[self as usize & 4 | (self as usize + 1) & 3]
    }

    /// A quarter turn clockwise.
    #[inline]
    pub const fn turn_right(self) -> Self {
        self.opposite().turn_left()
    }

    /// A half turn.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    /// The angle to `other` in eighths of a circle, from 0 to 4.
    pub const fn eighths_to(self, other: Self) -> usize {
        const BEARINGS: [usize; 8] = [0, 2, 4, 6, 1, 3, 5, 7];
        let angle = BEARINGS[self as usize].abs_diff(BEARINGS[other as usize]);
        if angle > 4 { 8 - angle } else { angle }
    }

    /// The two straight directions that a diagonal lies between.
    #[inline]
    pub(crate) const fn sides(self) -> [Self; 2] {
        let first = Self::ALL[self as usize & 3];
        [first, first.turn_left()]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(NAMES[*self as usize][0])
    }
}

impl FromStr for Direction {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let is_text = |name: &&str| name.eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(|&way| NAMES[way as usize].iter().any(is_text)).ok_or_else(
            || Error::Invalid(format!("{text:?} is not a direction; use up, left, down or right")),
        )
    }
}

/// The priority in which a search tries directions: up, left, down, right by default.
///
/// ```
/// use maze_core::Order;
///
/// let order: Order = "right,down,left,up".parse()?;
/// assert_eq!(order, "RDLU".parse()?);
/// # Ok::<(), maze_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order([Direction; 8]);

impl Order {
    /// The order of `straight`, which must name each straight direction once. The diagonals follow,
    /// each in the place of the straight direction clockwise from it.
    pub fn new(straight: &[Direction]) -> Result<Self, Error> {
        if straight.len() != 4 || !Direction::STRAIGHT.iter().all(|way| straight.contains(way)) {
            let rule = "an order names each of up, left, down and right once";
            return Err(Error::Invalid(rule.into()));
        }
        Ok(Self(std::array::from_fn(|i| Direction::ALL[straight[i & 3] as usize | i & 4])))
    }

    /// All 24 orders, the default first.
    pub fn all() -> impl Iterator<Item = Self> {
        let digits = |n: usize| [6, 4, 2, 0].map(|shift| Direction::ALL[n >> shift & 3]);
        (0..256).filter_map(move |n| Self::new(&digits(n)).ok())
    }

    /// The directions that `moves` allows, first choice first.
    pub fn directions(&self, moves: Moves) -> &[Direction] {
        &self.0[..moves.directions().len()]
    }
}

impl Default for Order {
    fn default() -> Self {
        Self(Direction::ALL)
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c, d, ..] = self.0;
        write!(f, "{a},{b},{c},{d}")
    }
}

impl FromStr for Order {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let names: Vec<&str> = match text.len() {
            4 => text.split_inclusive(|_| true).collect(),
            _ => text.split([',', ' ']).filter(|name| !name.is_empty()).collect(),
        };
        Self::new(&names.into_iter().map(str::parse).collect::<Result<Vec<_>, _>>()?)
    }
}
