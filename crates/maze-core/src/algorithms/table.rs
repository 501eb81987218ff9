use std::ops::{Index, IndexMut};

use crate::memory::{self, Grow};

const VACANT: u32 = u32::MAX;

/// What a search knows of the few places that it has reached, numbered in order of arrival.
///
/// An array over the whole map would cost a page fault at almost every new place, which is more
/// than a fast search spends there otherwise.
pub(crate) struct Table<T> {
    /// Open addressing: a key and the number of its entry.
    slots: Vec<(u32, u32)>,
    /// Each entry with its slot, so that clearing touches only those.
    entries: Vec<(u32, T)>,
}

impl<T> Table<T> {
    pub(crate) fn new() -> Self {
        Self { slots: vec![(VACANT, 0); 256], entries: Vec::new() }
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn clear(&mut self) {
        self.entries.drain(..).for_each(|(slot, _)| self.slots[slot as usize].0 = VACANT);
    }

    /// The number of the entry for `key`.
    #[inline]
    pub(crate) fn find(&self, key: u32) -> Option<u32> {
        let (found, number) = self.slots[self.slot(key)];
        (found == key).then_some(number)
    }

    /// The number of the entry for `key`, which is `fresh` if there was none.
    #[inline]
    pub(crate) fn find_or_add(&mut self, key: u32, fresh: T) -> u32 {
        let slot = self.slot(key);
        if self.slots[slot].0 == key {
            return self.slots[slot].1;
        }
        let number = self.entries.len() as u32;
        self.slots[slot] = (key, number);
        self.entries.push_or_bail((slot as u32, fresh));
        if self.entries.len() * 4 > self.slots.len() {
            self.grow();
        }
        number
    }

    #[inline]
    fn slot(&self, key: u32) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = (u64::from(key).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize & mask;
        while self.slots[slot].0 != key && self.slots[slot].0 != VACANT {
            slot = (slot + 1) & mask;
        }
        slot
    }

    #[cold]
    fn grow(&mut self) {
        let larger = memory::filled((VACANT, 0), self.slots.len() * 2);
        let old = std::mem::replace(&mut self.slots, larger);
        for (key, number) in old.into_iter().filter(|&(key, _)| key != VACANT) {
            let slot = self.slot(key);
            self.slots[slot] = (key, number);
            self.entries[number as usize].0 = slot as u32;
        }
    }
}

impl<T> Index<u32> for Table<T> {
    type Output = T;

    #[inline]
    fn index(&self, number: u32) -> &T {
        &self.entries[number as usize].1
    }
}

impl<T> IndexMut<u32> for Table<T> {
    #[inline]
    fn index_mut(&mut self, number: u32) -> &mut T {
        &mut self.entries[number as usize].1
    }
}
