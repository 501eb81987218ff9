use super::lanes::{Lanes, SIGHT};

/// A ray pauses after this many steps, at a cell that is then queued, so that a short query does
/// not sweep the whole of a huge open map.
const LONGEST: usize = 32 * SIGHT;

/// A straight scan for the next cell where a shortest route may have to turn.
#[derive(Clone, Copy)]
pub(super) struct Ray {
    /// The address of the cell that it starts from, which is the lowest bit of the words below.
    start: usize,
    pitch: usize,
    pub(super) open: u64,
    /// The walls, and the cells just past the end of a wall alongside.
    stops: u64,
}

impl Ray {
    #[inline(always)]
    pub(super) fn new(lanes: &Lanes, start: usize, pitch: usize) -> Self {
        let [left, ahead, right] = [start - pitch, start, start + pitch].map(|at| lanes.around(at));
        let stops = left & !(left << 1) | right & !(right << 1) | !ahead;
        Self { start, pitch, open: ahead >> (start % 8), stops: stops >> (start % 8) & !1 }
    }

    /// Whether its first word shows it to end at a wall, as most do.
    #[inline(always)]
    pub(super) fn meets_wall(self) -> bool {
        self.stops & self.stops.wrapping_neg() & !self.open != 0
    }

    /// The steps to its jump point, unless a wall comes first.
    #[inline(always)]
    pub(super) fn cast(self, lanes: &Lanes) -> Option<i32> {
        let (mut view, mut steps) = (self, 0);
        while view.stops == 0 {
            steps += SIGHT;
            view = Self::new(lanes, self.start + steps, self.pitch);
            view.stops |= u64::from(steps == LONGEST);
        }
        (!view.meets_wall()).then_some(steps as i32 + view.stops.trailing_zeros() as i32)
    }
}
