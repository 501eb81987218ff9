//! A block of rooms as bit planes, in which dead ends are filled many rows at a time.

pub(super) const WIDTH: usize = 64;
pub(super) const HEIGHT: usize = 64;

/// Filling stops once four sweeps remove fewer rooms than this, since visiting them costs less.
const STALLED: u32 = 48;

/// The rooms that are not filled, with a row of outside above and below.
type Live = [u64; HEIGHT + 2];

pub(super) struct Block {
    /// How many rows are in use. The rest have no exits.
    pub(super) rows: usize,
    /// The rooms that can be left upwards, to the left, downwards and to the right.
    pub(super) exits: [[u64; HEIGHT]; 4],
}

impl Block {
    #[inline(always)]
    pub(super) fn new(rows: usize) -> Self {
        Self { rows, exits: [[0; HEIGHT]; 4] }
    }

    /// How far the open 2 x 2 squares outnumber a third of the rooms. It is negative in corridors.
    #[inline(always)]
    pub(super) fn openness(&self) -> i64 {
        let [up, left, down, right] = &self.exits;
        let (mut squares, mut rooms) = (0, 0);
        for row in 1..HEIGHT {
            squares += (right[row - 1] & right[row] & up[row] & up[row] >> 1).count_ones();
            rooms += (up[row] | left[row] | down[row] | right[row]).count_ones();
        }
        i64::from(squares) - i64::from(rooms / 3)
    }

    /// Closes off rooms that no route passes through, so the block must hold no endpoint. Any exit
    /// from the block is taken to lead somewhere.
    #[inline(always)]
    pub(super) fn fill_dead_ends(&mut self) {
        let (mut live, mut spare) = ([u64::MAX; HEIGHT + 2], [u64::MAX; HEIGHT + 2]);
        let mut before = u32::MAX;
        loop {
            for _ in 0..2 {
                self.sweep(&live, &mut spare);
                self.sweep(&spare, &mut live);
            }
            let mut left = 0;
            for row in &live[1..=HEIGHT] {
                left += row.count_ones();
            }
            if before - left < STALLED {
                break;
            }
            before = left;
        }
        for row in 0..HEIGHT {
            let kept = self.live_exits(&live, row);
            for (exits, kept) in self.exits.iter_mut().zip(kept) {
                exits[row] = kept & live[row + 1];
            }
        }
    }

    /// Keeps the rooms with two or more exits to live rooms.
    #[inline(always)]
    fn sweep(&self, live: &Live, next: &mut Live) {
        for row in 0..HEIGHT {
            let [a, b, c, d] = self.live_exits(live, row);
            next[row + 1] = (a | b) & (c | d) | a & b | c & d;
        }
    }

    #[inline(always)]
    fn live_exits(&self, live: &Live, row: usize) -> [u64; 4] {
        let [up, left, down, right] = &self.exits;
        [
            up[row] & live[row],
            left[row] & (live[row + 1] << 1 | 1),
            down[row] & live[row + 2],
            right[row] & (live[row + 1] >> 1 | 1 << 63),
        ]
    }
}
