//! The queue that both waves share, and the loop that runs it without a branch on the maze.

use std::{borrow::Cow, hint::select_unpredictable};

use super::{board, state};
use crate::{
    algorithms::Work,
    memory::{self, Grow},
};

/// The most rooms that an [`Entry`] can tell apart.
pub(super) const MAX_ROOMS: usize = 1 << 29;
/// The fewest entries taken between two calls to [`Queue::refresh`].
const MIN_BATCH: usize = 64;
/// Beside one for each entry. A thin wave has short batches, and each entry waits on the last.
const WORK_OF_A_BATCH: Work = 200;

/// A wave about to enter a room: the room's index, one bit for the wave and two for the way back.
#[derive(Clone, Copy)]
pub(super) struct Entry(u32);

impl Entry {
    pub(super) const fn room(self) -> usize {
        (self.0 >> 3) as usize
    }

    pub(super) const fn side(self) -> usize {
        (self.0 >> 2 & 1) as usize
    }

    pub(super) const fn way_back(self) -> usize {
        (self.0 & 3) as usize
    }
}

/// What follows from the low three bits of an [`Entry`], as masks for the room's [`state`].
#[derive(Clone, Copy)]
struct Arrival {
    wave: u8,
    door: u8,
    onward: u8,
    seen: u8,
}

static ARRIVALS: [Arrival; 8] = {
    let mut all = [Arrival { wave: 0, door: 0, onward: 0, seen: 0 }; 8];
    let mut bits = 0;
    while bits < all.len() {
        let (side, way_back) = (Entry(bits as u32).side(), Entry(bits as u32).way_back());
        let (door, seen) = (state::exit(way_back), state::seen(side, way_back));
        all[bits] = Arrival { wave: state::wave(side), door, onward: state::SHAPE & !door, seen };
        bits += 1;
    }
    all
};

/// What to add to a room's entry to get those of its neighbours, for one [`state::SHAPE`].
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Fan {
    steps: [u32; 4],
    count: usize,
}

const SHAPES: usize = state::SHAPE as usize + 1;

const fn fans(jump: isize) -> [Fan; SHAPES] {
    let mut all = [Fan { steps: [0; 4], count: 0 }; SHAPES];
    let mut i = 0;
    while i < SHAPES * 4 {
        let (fan, shape, way) = (&mut all[i / 4], (i / 4) as u8, i % 4);
        let left_jump = if shape & state::LEFT_EDGE != 0 { jump } else { 0 };
        let right_jump = if shape & state::RIGHT_EDGE != 0 { jump } else { 0 };
        let step = board::offset(way, left_jump, right_jump);
        fan.steps[fan.count] = (step as u32) << 3 | way as u32 ^ 2;
        fan.count += (shape & state::exit(way) != 0) as usize;
        i += 1;
    }
    all
}

/// Why [`Queue::spread`] returned.
pub(super) enum Stop {
    /// The room of this entry, which is still queued, is unloaded or taken by the other wave.
    At(Entry),
    /// One wave has nowhere left to go.
    Exhausted,
}

pub(super) struct Queue {
    fans: Cow<'static, [Fan]>,
    /// Those from `head` to `tail` are waiting, and there is space for the rest of the batch.
    entries: Vec<u32>,
    head: usize,
    tail: usize,
    /// Where `head` ends this batch.
    batch: usize,
    /// The waves that were started: 1 is forward and 2 is backward.
    waves: u32,
    pub(super) work: Work,
}

impl Queue {
    /// A queue for a board with this [`jump`](board::Board::jump).
    pub(super) fn new(jump: isize) -> Self {
        // Working out the table would take longer than solving a small maze.
        static ONE_STRIP: [Fan; SHAPES] = fans(0);
        let fans = if jump == 0 { ONE_STRIP[..].into() } else { fans(jump).to_vec().into() };
        let entries = Vec::with_capacity(8 * MIN_BATCH);
        Self { fans, entries, head: 0, tail: 0, batch: 0, waves: 0, work: 0 }
    }

    pub(super) fn clear(&mut self) {
        self.entries.clear();
        (self.head, self.tail, self.batch, self.waves) = (0, 0, 0, 0);
    }

    /// Starts a wave at the room whose state was `unseen`, before any call to `spread`.
    pub(super) fn seed(&mut self, room: usize, side: usize, unseen: u8) {
        let fan = &self.fans[usize::from(unseen & state::SHAPE)];
        let here = (room << 3 | side << 2) as u32;
        self.entries
            .extend_or_bail(fan.steps[..fan.count].iter().map(|step| step.wrapping_add(here)));
        self.tail += fan.count;
        self.waves |= 1 + side as u32;
    }

    /// Takes rooms in breadth-first order, marking in `states` the way back from each.
    pub(super) fn spread(&mut self, states: &mut [u8]) -> Stop {
        loop {
            if let Some(entry) = self.run_batch(states) {
                return Stop::At(entry);
            }
            if !self.refresh() {
                return Stop::Exhausted;
            }
        }
    }

    /// Makes space for another batch, and says whether every wave is still going.
    fn refresh(&mut self) -> bool {
        self.work += WORK_OF_A_BATCH + self.head;
        self.entries.copy_within(self.head..self.tail, 0);
        (self.head, self.tail) = (0, self.tail - self.head);
        self.batch = MIN_BATCH + 4 * self.tail;
        // An entry adds at most three, and four are always written.
        let needed = self.tail + 3 * self.batch + 1;
        memory::lengthen(&mut self.entries, needed);
        let wave = |&entry: &u32| 1 + Entry(entry).side() as u32;
        let going = self.entries[..self.tail].iter().map(wave).fold(0, |all, wave| all | wave);
        going != 0 && going == self.waves
    }

    /// Runs to the end of the batch, or to an entry that it cannot take. Checking the bounds of the
    /// queue and the table here would slow a whole search by an eighth.
    #[inline(never)]
    #[allow(unsafe_code)]
    fn run_batch(&mut self, states: &mut [u8]) -> Option<Entry> {
        let (fans, entries) = (&self.fans[..SHAPES], &mut self.entries[..]);
        let (mut head, mut tail, batch) = (self.head, self.tail, self.batch);
        assert!(head >= batch || entries.len() > tail + 3 * (batch - head));
        let mut stopped = None;
        while head < tail && head < batch {
            // SAFETY: `head < tail`, and the assertion holds on every turn, as explained below.
            let entry = Entry(unsafe { *entries.get_unchecked(head) });
            let arrival = &ARRIVALS[entry.0 as usize & 7];
            let room = &mut states[entry.room()];
            let was = *room;
            if was & arrival.wave == 0 {
                stopped = Some(entry);
                break;
            }
            // A room without the door is already seen, or blocked, or a filled dead end.
            *room = select_unpredictable(was & arrival.door != 0, arrival.seen, was);
            // SAFETY: `onward` is part of `SHAPE`, which is below `SHAPES`.
            let fan = unsafe { fans.get_unchecked(usize::from(was & arrival.onward)) };
            let next = fan.steps.map(|step| step.wrapping_add(entry.0 & !3));
            // SAFETY: `onward` leaves out the door, so a turn adds at most three to `tail` and the
            // assertion still holds. With `head < batch`, it gives `entries.len() > tail + 3`.
            unsafe { entries.get_unchecked_mut(tail..tail + 4) }.copy_from_slice(&next);
            (head, tail) = (head + 1, tail + fan.count);
        }
        (self.head, self.tail) = (head, tail);
        stopped
    }
}
