use std::{
    fmt,
    iter::Sum,
    ops::{Add, Sub},
    str::FromStr,
};

use crate::{Direction, Error, Moves};

/// With [`DIAGONAL`], a ratio so close to √2 that sums keep their true order on any unweighted
/// grid. Floats would misorder long routes, and differently on different processors.
pub(crate) const STRAIGHT: u64 = 1_311_738_121;
pub(crate) const DIAGONAL: u64 = 1_855_077_841;

const MILLION: u64 = 1_000_000;

/// The price of entering a cell or of a quarter turn: 0 to 10^9, held exactly to six decimals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Weight(pub(crate) u64);

impl Weight {
    /// The weight of an ordinary cell.
    pub const ONE: Self = Self(MILLION);

    /// `value` rounded to six decimals. Fails if it is out of range, or would be rounded to 0.
    #[inline]
    pub fn new(value: f64) -> Result<Self, Error> {
        let (weight, is_held) = Self::rounded(value);
        if is_held { Ok(weight) } else { Err(Self::refusal(value)) }
    }

    /// What [`new`](Self::new) gives, and whether it succeeds, in steps that vector code has.
    #[inline(always)]
    pub(crate) fn rounded(value: f64) -> (Self, bool) {
        // Adding this leaves the nearest whole number in the low bits.
        const SHIFT: f64 = (1u64 << 52) as f64;
        let raised = value * MILLION as f64 + 0.5f64.next_down();
        let nearest = (raised + SHIFT).to_bits().wrapping_sub(SHIFT.to_bits());
        let millionths = nearest.wrapping_sub(u64::from(raised + SHIFT - SHIFT > raised));
        (Self(millionths), (value == 0.0) | (raised >= 1.0) & (value <= 1e9))
    }

    #[cold]
    fn refusal(value: f64) -> Error {
        Error::Invalid(match (0.0..=1e9).contains(&value) {
            true => {
                format!("costs are kept to six decimals, so {value} would be free; scale them up")
            }
            false => format!("a cost must be from 0 to 10^9, not {value}"),
        })
    }

    /// The weight as a number.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / MILLION as f64
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_f64().fmt(f)
    }
}

impl FromStr for Weight {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::new(text.parse().map_err(|_| Error::Invalid(format!("{text:?} is not a number")))?)
    }
}

/// What a route costs, as an integer, so that comparisons are the same on every processor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost(pub(crate) u128);

impl Cost {
    /// The cost of not moving.
    pub const ZERO: Self = Self(0);
    /// The cost of a straight step into an ordinary cell.
    pub const STEP: Self = Self(STRAIGHT as u128 * MILLION as u128);

    /// The cost of `count` moves in `direction` into cells of `weight`.
    #[inline]
    pub(crate) fn of_moves(count: usize, direction: Direction, weight: Weight) -> Self {
        let length = if direction.is_diagonal() { DIAGONAL } else { STRAIGHT };
        Self(u128::from(count as u64 * length) * u128::from(weight.0))
    }

    /// The cost of turning between two headings, at `quarter` for each quarter turn.
    pub(crate) fn of_turn(from: Direction, to: Direction, quarter: Weight) -> Self {
        Self(Self::of_moves(from.eighths_to(to), Direction::Up, quarter).0 / 2)
    }

    /// The cost of crossing `rows` and `cols` of open ground whose cells have `weight`.
    #[inline]
    pub(crate) fn across(rows: usize, cols: usize, moves: Moves, weight: Weight) -> Self {
        let diagonals = if moves == Moves::Four { 0 } else { rows.min(cols) };
        Self::of_moves(diagonals, Direction::UpLeft, weight)
            + Self::of_moves(rows + cols - 2 * diagonals, Direction::Up, weight)
    }

    /// The cost in straight steps, to eight decimals.
    pub fn to_f64(self) -> f64 {
        let straight = u128::from(STRAIGHT);
        ((self.0 * 100 + straight / 2) / straight) as f64 / 1e8
    }
}

impl From<Weight> for Cost {
    /// The cost of a straight step into a cell of `weight`.
    fn from(weight: Weight) -> Self {
        Self::of_moves(1, Direction::Up, weight)
    }
}

impl Add for Cost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Cost {
    type Output = Self;

    /// How much more this is than `other`, or zero if it is less.
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::ZERO, Add::add)
    }
}
