//! Compact positions and 64-bit lengths, for the searches that ignore weights.

use std::ops::Sub;

use crate::{
    Cost, Direction, Event, Moves, Pos, Query, Route,
    cost::{DIAGONAL, STRAIGHT},
};

/// The length of an unweighted route, in which a straight step is [`STRAIGHT`].
pub(crate) type Length = u64;

/// Longer than any route, yet three of them add up without overflow.
pub(crate) const FAR: Length = 1 << 62;

/// A [`Pos`] in half the space, or the difference between two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Point {
    pub(crate) row: i32,
    pub(crate) col: i32,
}

impl Point {
    #[inline]
    pub(crate) fn moved(self, way: Direction, steps: i32) -> Self {
        let (down, right) = way.delta();
        Self { row: self.row + down as i32 * steps, col: self.col + right as i32 * steps }
    }

    /// The length of the way across this difference on open ground.
    #[inline]
    pub(crate) fn length(self, moves: Moves) -> Length {
        self.measure(moves, STRAIGHT, DIAGONAL)
    }

    /// [`length`](Self::length) in other units.
    #[inline]
    pub(crate) fn measure(self, moves: Moves, straight: u64, diagonal: u64) -> u64 {
        let (rows, cols) = (self.row.unsigned_abs(), self.col.unsigned_abs());
        let saving = if moves == Moves::Four { 0 } else { 2 * straight - diagonal };
        u64::from(rows + cols) * straight - u64::from(rows.min(cols)) * saving
    }

    /// Where the canonical way to `other` bends. It goes diagonally first or, with four moves,
    /// vertically first.
    #[inline]
    pub(crate) fn bend(self, other: Self, moves: Moves) -> Self {
        if moves == Moves::Four {
            return Self { row: other.row, col: self.col };
        }
        let gap = other - self;
        let steps = gap.row.abs().min(gap.col.abs());
        Self { row: self.row + gap.row.signum() * steps, col: self.col + gap.col.signum() * steps }
    }

    /// The event of joining a priority queue with the key `estimate`.
    pub(crate) fn enqueued(self, estimate: Length) -> Event {
        Event::queued(self.into(), Cost(Cost::STEP.0 / u128::from(STRAIGHT) * u128::from(estimate)))
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { row: self.row - other.row, col: self.col - other.col }
    }
}

impl From<Pos> for Point {
    #[inline]
    fn from(pos: Pos) -> Self {
        Self { row: pos.row as i32, col: pos.col as i32 }
    }
}

impl From<Point> for Pos {
    #[inline]
    fn from(point: Point) -> Self {
        Self::new(point.row as usize, point.col as usize)
    }
}

/// A query as a search with one target. Every move can be undone, so several goals become the
/// sources of a search for the start, which keeps the estimate sharp and the goal test trivial.
pub(crate) struct Ends<'a> {
    pub(crate) sources: &'a [Pos],
    pub(crate) target: Pos,
}

impl<'a> Ends<'a> {
    pub(crate) fn of(query: &'a Query) -> Self {
        match query.goals[..] {
            [target] => Self { sources: std::slice::from_ref(&query.start), target },
            _ => Self { sources: &query.goals, target: query.start },
        }
    }

    /// The answer to the query, given a route from the target back to a source.
    pub(crate) fn orient(&self, back: Route) -> Route {
        if self.sources.len() == 1 { back.reversed() } else { back }
    }
}
