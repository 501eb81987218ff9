//! Breadth-first search along corridors, a room at a time, from both ends.

mod block;
mod board;
mod lattice;
mod queue;
mod rooms;
mod state;
mod trace;

use fearless_simd::Level;

pub(super) use lattice::{EVEN_BITS, Lattice, OffLattice};
pub(super) use rooms::Rooms;

use super::{BACKWARD, FORWARD};
use crate::{Outcome, Query};
use board::{Board, DeadEnds};
use queue::{Queue, Stop};

pub(super) struct Narrow<'a> {
    board: Board<'a>,
    queue: Queue,
}

impl<'a> Narrow<'a> {
    /// Whether `rooms` are few enough, and not so long and thin that a strip is mostly padding.
    pub(super) fn fits(rooms: &Rooms) -> bool {
        let affordable = (8 * rooms.rows).saturating_mul(rooms.cols).max(1 << 20);
        Board::len(rooms) <= affordable.min(queue::MAX_ROOMS)
    }

    pub(super) fn new(rooms: Rooms<'a>, level: Level) -> Self {
        let board = Board::new(rooms, level);
        Self { queue: Queue::new(board.jump()), board }
    }

    /// Answers a query whose start is not a goal. A search of every cell never fails.
    pub(super) fn run(&mut self, query: &Query) -> Result<Outcome, OffLattice> {
        let Self { board, queue } = self;
        let rooms = board.rooms;
        // Goals in both rooms and gaps would put one wave half a step out of time with itself.
        let in_room = |&goal| rooms.at(goal).is_some();
        if query.goals.iter().any(in_room) && !query.goals.iter().all(in_room) {
            return Err(OffLattice);
        }

        board.clear();
        queue.clear();
        let mut shared = None;
        for (side, cells) in [(FORWARD, &[query.start][..]), (BACKWARD, &query.goals)] {
            let mut seed = |room| {
                let at = board.index(room);
                if board.bytes[at] == state::UNLOADED {
                    board.load(room, DeadEnds::Keep)?;
                }
                if board.bytes[at] & state::wave(side) == 0 {
                    shared = Some(at);
                }
                queue.seed(at, side, board.bytes[at]);
                board.bytes[at] = state::wave(side);
                Ok(())
            };
            cells.iter().try_for_each(|&cell| rooms.around(cell, &mut seed))?;
        }

        let meeting = match shared {
            Some(at) => Some([at; 2]),
            None => self.meet()?,
        };
        let Some(meeting) = meeting else { return Ok(Outcome::Unreachable) };
        trace::route(&mut self.board, meeting, query).map(Outcome::Solved)
    }

    /// The neighbouring rooms where the forward and the backward wave first touch.
    fn meet(&mut self) -> Result<Option<[usize; 2]>, OffLattice> {
        let Self { board, queue } = self;
        while let Stop::At(entry) = queue.spread(&mut board.bytes) {
            if board.bytes[entry.room()] != state::UNLOADED {
                let mut meeting = [entry.room(); 2];
                meeting[entry.side()] = board.beside(entry.room(), entry.way_back());
                return Ok(Some(meeting));
            }
            board.load(board.room(entry.room()), DeadEnds::Fill)?;
        }
        Ok(None)
    }
}
