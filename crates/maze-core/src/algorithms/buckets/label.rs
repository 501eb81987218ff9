//! The cost of the best known way into a cell, above a tag that says which move that was.
//!
//! Costs wrap round. A search compares only those of neighbouring cells, which are never more than
//! a few moves apart, so a label need only be wide enough for those, however long the route is.

use std::{
    num::Wrapping,
    ops::{Add, BitAnd, BitOr, Mul, Sub},
};

use bytemuck::Zeroable;

use crate::Direction;

/// The cost is counted from this bit.
pub(super) const TAG_BITS: u32 = 4;
/// The tag of a move is this plus its direction.
pub(super) const MOVED: u128 = 8;
/// The tag of a cell that a search begins at. No tag is zero, so zero is the label of the unseen.
pub(super) const ROOT: u128 = 1;
const TAG: u128 = (1 << TAG_BITS) - 1;

pub(super) trait Label:
    Copy
    + Ord
    + Zeroable
    + Send
    + Sync
    + 'static
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
{
    /// The low bits of `number`.
    fn of(number: u128) -> Self;

    fn number(self) -> u128;

    fn shifted_down(self, bits: u32) -> Self;

    fn is_negative(self) -> bool;

    #[inline(always)]
    fn is_seen(self) -> bool {
        self != Self::of(0)
    }

    /// The label without its tag.
    #[inline(always)]
    fn cost(self) -> Self {
        self & Self::of(!TAG)
    }

    #[inline(always)]
    fn costs_more_than(self, other: Self) -> bool {
        ((other | Self::of(TAG)) - self).is_negative()
    }

    #[inline(always)]
    fn tag(self) -> usize {
        (self.number() & TAG) as usize
    }

    /// Which of its cell's labels it is, if a cell has `LANES`.
    #[inline(always)]
    fn lane<const LANES: usize>(self) -> usize {
        self.tag() % LANES
    }

    /// The move that led into its cell.
    #[inline]
    fn way(self) -> Option<Direction> {
        (self.number() & MOVED != 0).then(|| Direction::ALL[self.lane::<8>()])
    }
}

macro_rules! label {
    ($($bits:ty),*) => {$(
        impl Label for Wrapping<$bits> {
            #[inline(always)]
            fn of(number: u128) -> Self {
                Self(number as $bits)
            }

            #[inline(always)]
            fn number(self) -> u128 {
                self.0.into()
            }

            #[inline(always)]
            fn shifted_down(self, bits: u32) -> Self {
                Self(self.0 >> bits)
            }

            #[inline(always)]
            fn is_negative(self) -> bool {
                self.0.cast_signed() < 0
            }
        }
    )*};
}

label!(u16, u32, u64, u128);
