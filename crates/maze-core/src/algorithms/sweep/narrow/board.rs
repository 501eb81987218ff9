//! A byte for each room, loaded a block at a time as the search arrives.

use std::ops::Range;

use fearless_simd::{Level, dispatch, mask8x64, prelude::*, u8x64};

use super::{
    block::{Block, HEIGHT, WIDTH},
    lattice::OffLattice,
    rooms::Rooms,
    state,
};
use crate::Pos;

/// The rooms lie in upright strips one block wide, so that a block is one page of memory and a
/// wave touches few pages, whichever way it moves.
pub(super) struct Board<'a> {
    pub(super) rooms: Rooms<'a>,
    /// The [`state`] of each room.
    pub(super) bytes: Vec<u8>,
    loaded: Vec<Range<usize>>,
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
        Self { rooms, bytes: vec![state::UNLOADED; Self::len(&rooms)], loaded: Vec::new(), level }
    }

    /// Unloads every block.
    pub(super) fn clear(&mut self) {
        self.loaded.drain(..).for_each(|block| self.bytes[block].fill(state::UNLOADED));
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

    /// Loads the block that holds `room`.
    pub(super) fn load(&mut self, room: Pos, dead_ends: DeadEnds) -> Result<(), OffLattice> {
        let first = Pos::new(room.row / HEIGHT * HEIGHT, room.col / WIDTH * WIDTH);
        dispatch!(self.level, simd => self.load_with(simd, first, dead_ends))
    }

    #[inline(always)]
    fn load_with<S: Simd>(
        &mut self,
        simd: S,
        first: Pos,
        dead_ends: DeadEnds,
    ) -> Result<(), OffLattice> {
        const EMPTY: [u8; WIDTH] = {
            let mut line = [state::UNSEEN; WIDTH];
            line[0] |= state::LEFT_EDGE;
            line[WIDTH - 1] |= state::RIGHT_EDGE;
            line
        };
        let mut block = Block::new(HEIGHT.min(self.rooms.rows - first.row));
        self.rooms.read(first, &mut block)?;
        if dead_ends == DeadEnds::Fill {
            block.fill_dead_ends();
        }
        let span = self.index(first)..self.index(first) + block.rows * WIDTH;
        for (row, line) in self.bytes[span.clone()].chunks_exact_mut(WIDTH).enumerate() {
            let mut bytes = u8x64::from_slice(simd, &EMPTY);
            for (way, exits) in block.exits.iter().enumerate() {
                let with_exit = bytes | u8x64::splat(simd, state::exit(way));
                bytes = mask8x64::from_bitmask(simd, exits[row]).select(with_exit, bytes);
            }
            bytes.store_slice(line);
        }
        self.loaded.push(span);
        Ok(())
    }
}
