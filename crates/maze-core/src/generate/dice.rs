use rand_pcg::{Pcg32, rand_core::Rng};

use crate::{BitGrid, Pos};

/// Random choices that depend on nothing but PCG's 32-bit output: not on the width of `usize`, nor
/// on how a library reduces a range this year.
pub(super) struct Dice(Pcg32);

impl Dice {
    pub(super) fn new(seed: u64, index: u64) -> Self {
        // PCG streams that start from similar numbers are correlated.
        let stream = scramble(index);
        Self(Pcg32::new(scramble(seed ^ stream), stream))
    }

    /// Each number under `bound` equally often, by Lemire's multiplication. `bound` is from 1 to
    /// 2^32 - 1.
    #[inline]
    pub(super) fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            if product as u32 >= bound || product as u32 >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    pub(super) fn coin(&mut self) -> bool {
        self.below(2) == 1
    }

    /// True with the probability `share`. Scaling by a power of two rounds nothing.
    pub(super) fn chance(&mut self, share: f64) -> bool {
        f64::from(self.0.next_u32()) < share * (1u64 << 32) as f64
    }

    /// One of `rooms`, of which there are plenty.
    pub(super) fn room(&mut self, rooms: &BitGrid) -> Pos {
        loop {
            let at = Pos::new(self.below(rooms.rows()), self.below(rooms.cols()));
            if rooms.get(at) {
                return at;
            }
        }
    }

    /// One of up to 8 `ways` that is `allowed`, if any is.
    #[inline]
    pub(super) fn among<W: Copy>(&mut self, ways: &[W], allowed: impl Fn(W) -> bool) -> Option<W> {
        let (mut open, mut count) = ([ways[0]; 8], 0);
        for &way in ways {
            open[count] = way;
            count += usize::from(allowed(way));
        }
        (count > 0).then(|| open[self.below(count)])
    }

    /// Removes any one of `items`.
    pub(super) fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }
}

/// One step of SplitMix64.
fn scramble(number: u64) -> u64 {
    let mixed = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}
