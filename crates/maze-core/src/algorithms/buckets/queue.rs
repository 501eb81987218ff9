//! Numbered buckets, taken in order: a radix heap whose digits are the slots of wheels.
//!
//! An entry lies on the wheel of the highest digit in which its number differs from the current one.
//! Numbers are not stored, so the entries of an outer wheel are handed back to be pushed again.

use std::mem;

use crate::memory::{self, Grow};

/// One for each bit of [`Wheel::filled`].
const SLOTS: usize = u128::BITS as usize;
const DIGIT: u32 = SLOTS.ilog2();

struct Wheel<T> {
    /// An empty slot has no memory, so that a push need test only for room.
    slots: [Vec<T>; SLOTS],
    filled: u128,
}

pub(super) struct Queue<T> {
    current: u128,
    /// From the lowest digit up, as far as has been needed.
    wheels: Vec<Wheel<T>>,
    /// Emptied buckets, whose memory is still in the cache.
    spare: Vec<Vec<T>>,
}

pub(super) struct Bucket<T> {
    pub(super) entries: Vec<T>,
    /// Whether they all have the current number. If not, some may have later ones.
    pub(super) is_due: bool,
}

impl<T> Wheel<T> {
    fn new() -> Self {
        Self { slots: [const { Vec::new() }; SLOTS], filled: 0 }
    }
}

impl<T> Queue<T> {
    pub(super) fn new() -> Self {
        Self { current: 0, wheels: memory::collected([Wheel::new()]), spare: Vec::new() }
    }

    pub(super) fn clear(&mut self) {
        while let Some(bucket) = self.take(usize::MAX) {
            self.recycle(bucket);
        }
        self.current = 0;
    }

    /// No entry has a lower number.
    pub(super) fn current(&self) -> u128 {
        self.current
    }

    /// Adds each entry, to the bucket that is so far `ahead` of the current one.
    #[inline(always)]
    pub(super) fn extend(&mut self, entries: impl Iterator<Item = (u128, T)>) {
        let first = self.current as usize % SLOTS;
        let mut near = &mut self.wheels[0].slots[first..];
        for (ahead, entry) in entries {
            match usize::try_from(ahead).ok().and_then(|ahead| near.get_mut(ahead)) {
                Some(slot) if slot.len() != slot.capacity() => slot.push(entry),
                _ => {
                    self.push(self.current + ahead, entry);
                    near = &mut self.wheels[0].slots[first..];
                }
            }
        }
    }

    #[cold]
    #[inline(never)]
    fn push(&mut self, number: u128, entry: T) {
        let place = (number ^ self.current | 1).ilog2() / DIGIT;
        while self.wheels.len() <= place as usize {
            self.wheels.push_or_bail(Wheel::new());
        }
        let (wheel, digit) =
            (&mut self.wheels[place as usize], (number >> (place * DIGIT)) as usize % SLOTS);
        if wheel.slots[digit].is_empty() {
            wheel.slots[digit] = self.spare.pop().unwrap_or_default();
            wheel.filled |= 1 << digit;
        }
        wheel.slots[digit].push_or_bail(entry);
    }

    /// Moves on to the first slot with entries, which may be the current one, and takes them: if
    /// they are due, only the `most` newest.
    pub(super) fn take(&mut self, most: usize) -> Option<Bucket<T>> {
        let (wheel, place) =
            self.wheels.iter_mut().zip(0..).find(|(wheel, _)| wheel.filled != 0)?;
        let digit = wheel.filled.trailing_zeros();
        let higher = self.current >> (place * DIGIT) >> DIGIT;
        self.current = (higher << DIGIT | u128::from(digit)) << (place * DIGIT);
        let (slot, is_due) = (&mut wheel.slots[digit as usize], place == 0);
        if is_due && slot.len() > most {
            let mut entries = self.spare.pop().unwrap_or_default();
            entries.extend_or_bail(slot.drain(slot.len() - most..));
            return Some(Bucket { entries, is_due });
        }
        wheel.filled &= wheel.filled - 1;
        Some(Bucket { entries: mem::take(slot), is_due })
    }

    pub(super) fn recycle(&mut self, Bucket { mut entries, .. }: Bucket<T>) {
        entries.clear();
        self.spare.push_or_bail(entries);
    }
}
