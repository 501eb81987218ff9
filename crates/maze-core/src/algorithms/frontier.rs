use crate::{Cost, memory::Grow};

/// A rank, then a tie-breaker.
pub(super) type Key = (Cost, u32);

/// A priority queue for searches whose keys never fall below the last one taken: a radix heap.
///
/// The least key leaves first and, among equals, the newest, so A* crosses open ground directly.
pub(crate) struct Frontier<T> {
    last: Key,
    /// Entries by the length in bits of the part of their key that differs from `last`.
    buckets: Vec<Vec<(Cost, u32, T)>>,
    /// A bit for each bucket but the first that has entries.
    filled: [u64; 3],
}

impl<T> Frontier<T> {
    pub(super) fn new() -> Self {
        let buckets = (0..=u128::BITS + u32::BITS).map(|_| Vec::new()).collect();
        Self { last: Key::default(), buckets, filled: [0; 3] }
    }

    pub(super) fn clear(&mut self) {
        self.buckets.iter_mut().for_each(Vec::clear);
        (self.last, self.filled) = Default::default();
    }

    #[inline]
    pub(super) fn push(&mut self, (rank, tie): Key, item: T) {
        debug_assert!((rank, tie) >= self.last);
        let bucket = match rank.0 ^ self.last.0.0 {
            0 => u32::BITS - (tie ^ self.last.1).leading_zeros(),
            differing => u32::BITS + u128::BITS - differing.leading_zeros(),
        } as usize;
        self.buckets[bucket].push_or_bail((rank, tie, item));
        self.filled[bucket / 64] |= u64::from(bucket > 0) << (bucket % 64);
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<(Key, T)> {
        if self.buckets[0].is_empty() {
            self.advance()?;
        }
        self.buckets[0].pop().map(|(rank, tie, item)| ((rank, tie), item))
    }

    /// Moves on to the least key. The entries that shared its bucket all fall to lower ones.
    fn advance(&mut self) -> Option<()> {
        let word = self.filled.iter().position(|&word| word != 0)?;
        let bucket = word * 64 + self.filled[word].trailing_zeros() as usize;
        self.filled[word] &= self.filled[word] - 1;
        let mut entries = std::mem::take(&mut self.buckets[bucket]);
        self.last = entries.iter().map(|&(rank, tie, _)| (rank, tie)).min()?;
        entries.drain(..).for_each(|(rank, tie, item)| self.push((rank, tie), item));
        self.buckets[bucket] = entries;
        Some(())
    }
}
