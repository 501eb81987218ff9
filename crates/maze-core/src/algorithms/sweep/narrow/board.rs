//! A byte for each room, loaded a block at a time as the search arrives.

use std::ops::Range;

use fearless_simd::{Level, dispatch, mask8x64, prelude::*, u8x64};

use super::{
    super::BACKWARD,
    Unsuited,
    block::{Block, HEIGHT, WIDTH},
    rooms::Rooms,
    state,
};
use crate::{
    Pos,
    memory::{self, Grow},
};

/// Past about two blocks of open ground, starting again with tiles is likely to be quicker.
const MAX_OPENNESS: i64 = (WIDTH * HEIGHT) as i64;

/// The rooms lie in upright strips one block wide, so that a block is one page of memory and a
/// wave touches few pages, whichever way it moves.
pub(super) struct Board<'a> {
    pub(super) rooms: Rooms<'a>,
    /// The [`state`] of each room.
    pub(super) bytes: Vec<u8>,
    loaded: Vec<Range<usize>>,
    /// The sum of [`Block::openness`] over them.
    openness: i64,
    /// The rooms of goals that wait to be found, in order.
    goals: Vec<usize>,
    level: Level,
}

/// What to do with the dead ends of a block.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum DeadEnds {
    Keep,
    Fill,
}

/// How far away the next room in `way` is, given the [`Board::jump`] on each side.
#[inline(always)]
pub(super) const fn offset(way: usize, left_jump: isize, right_jump: isize) -> isize {
    [-(WIDTH as isize), -1 - left_jump, WIDTH as isize, 1 + right_jump][way]
}

impl<'a> Board<'a> {
    pub(super) fn len(rooms: &Rooms) -> usize {
        rooms.rows.saturating_mul(rooms.cols.next_multiple_of(WIDTH))
    }

    pub(super) fn new(rooms: Rooms<'a>, level: Level) -> Self {
        const { assert!(state::UNLOADED == 0) };
        let bytes = memory::zeros(Self::len(&rooms));
        Self { rooms, bytes, loaded: Vec::new(), openness: 0, goals: Vec::new(), level }
    }

    /// Unloads every block. The rooms around `goals` will load as taken by the backward wave.
    pub(super) fn restart(&mut self, goals: &[Pos]) -> Result<(), Unsuited> {
        self.loaded.drain(..).for_each(|block| self.bytes[block].fill(state::UNLOADED));
        self.openness = 0;
        self.goals.clear();
        let rooms = self.rooms;
        for &goal in goals {
            rooms.around(goal, |room| {
                self.goals.push_or_bail(self.index(room));
                Ok(())
            })?;
        }
        self.goals.sort_unstable();
        Ok(())
    }

    pub(super) fn is_loaded(&self, at: usize) -> bool {
        self.bytes[at] != state::UNLOADED
    }

    /// The extra distance in a step sideways from one strip to the next.
    pub(super) fn jump(&self) -> isize {
        if self.rooms.cols <= WIDTH { 0 } else { ((self.rooms.rows - 1) * WIDTH) as isize }
    }

    pub(super) fn index(&self, room: Pos) -> usize {
        (room.col / WIDTH * self.rooms.rows + room.row) * WIDTH + room.col % WIDTH
    }

    pub(super) fn room(&self, at: usize) -> Pos {
        let (line, rows) = (at / WIDTH, self.rooms.rows);
        Pos::new(line % rows, line / rows * WIDTH + at % WIDTH)
    }

    #[inline]
    pub(super) fn beside(&self, at: usize, way: usize) -> usize {
        let jump_at = |edge: usize| if at % WIDTH == edge { self.jump() } else { 0 };
        at.wrapping_add_signed(offset(way, jump_at(0), jump_at(WIDTH - 1)))
    }

    /// Loads the block that holds `room`. A block with a waiting goal keeps its dead ends.
    pub(super) fn load(&mut self, room: Pos, dead_ends: DeadEnds) -> Result<(), Unsuited> {
        let first = Pos::new(room.row / HEIGHT * HEIGHT, room.col / WIDTH * WIDTH);
        let rows = HEIGHT.min(self.rooms.rows - first.row);
        let span = self.index(first)..self.index(first) + rows * WIDTH;
        let [from, to] =
            [span.start, span.end].map(|at| self.goals.partition_point(|&goal| goal < at));

        let mut block = Block::new(rows);
        dispatch!(self.level, simd => {
            self.rooms.read(first, &mut block)?;
            if dead_ends == DeadEnds::Fill && from == to {
                block.fill_dead_ends();
            }
            if dead_ends == DeadEnds::Fill && self.rooms.pitch == 1 {
                self.openness += block.openness();
            }
            unpack(simd, &block, &mut self.bytes[span.clone()]);
            Ok(())
        })?;
        self.goals[from..to].iter().for_each(|&goal| self.bytes[goal] = state::wave(BACKWARD));
        self.loaded.push_or_bail(span);
        if self.openness > MAX_OPENNESS { Err(Unsuited) } else { Ok(()) }
    }
}

/// Writes the rooms of `block` to `bytes`, all unseen.
#[inline(always)]
fn unpack<S: Simd>(simd: S, block: &Block, bytes: &mut [u8]) {
    const NO_EXITS: [u8; WIDTH] = {
        let mut line = [state::UNSEEN; WIDTH];
        line[0] |= state::LEFT_EDGE;
        line[WIDTH - 1] |= state::RIGHT_EDGE;
        line
    };
    for (row, line) in bytes.chunks_exact_mut(WIDTH).enumerate() {
        let mut states = u8x64::from_slice(simd, &NO_EXITS);
        for (way, exits) in block.exits.iter().enumerate() {
            let with_exit = states | u8x64::splat(simd, state::exit(way));
            states = mask8x64::from_bitmask(simd, exits[row]).select(with_exit, states);
        }
        states.store_slice(line);
    }
}
