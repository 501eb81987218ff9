use crate::{Moves, algorithms::point::Point, memory::Grow};

/// A [`Route`](crate::Route) in the making, at half the size and without its checks.
#[derive(Default)]
pub(super) struct Path {
    pub(super) corners: Vec<Point>,
}

impl Path {
    pub(super) fn restart(&mut self, start: Point) {
        self.corners.clear();
        self.corners.push(start);
    }

    #[inline]
    pub(super) fn end(&self) -> Point {
        self.corners[self.corners.len() - 1]
    }

    #[inline]
    fn push(&mut self, to: Point) {
        let signs = |gap: Point| (gap.row.signum(), gap.col.signum());
        match &mut self.corners[..] {
            [.., last] if *last == to => {}
            [.., before, last] if signs(*last - *before) == signs(to - *last) => *last = to,
            _ => self.corners.push_or_bail(to),
        }
    }

    /// Crosses open ground to `to`, by the canonical way from `anchor`, which is either end.
    #[inline]
    pub(super) fn cross(&mut self, to: Point, anchor: Point, moves: Moves) {
        self.push(anchor.bend(if anchor == to { self.end() } else { to }, moves));
        self.push(to);
    }

    /// Adds the turning points of a path that starts where this one ends.
    #[inline]
    pub(super) fn append<'a>(&mut self, mut corners: impl ExactSizeIterator<Item = &'a Point>) {
        // Only the first leg can run straight on from the last one.
        if let Some(&second) = corners.nth(1) {
            self.push(second);
            self.corners.reserve_or_bail(corners.len());
            self.corners.extend(corners);
        }
    }
}
