//! Breadth-first search along corridors, a room at a time, from both ends.

mod block;
mod board;
mod lattice;
mod queue;
mod rooms;
mod state;
mod trace;

use fearless_simd::Level;

pub(super) use lattice::{EVEN_BITS, Lattice};
pub(super) use rooms::Rooms;

use super::{BACKWARD, FORWARD};
use crate::{Outcome, Pos, Query, algorithms::Work};
use board::{Board, DeadEnds};
use queue::{Queue, Stop};

/// With more goals than this, their wave would cover more ground than it saves, so they only wait.
const MAX_SPREADING_GOALS: usize = 4;

const WORK_OF_A_LOAD: Work = 500;

/// The query is for another search: it has left the lattice, or come out into open ground.
#[derive(Debug, PartialEq)]
pub(super) struct Unsuited;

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

    pub(super) fn work(&self) -> Work {
        self.queue.work
    }

    pub(super) fn run(&mut self, query: &Query) -> Result<Outcome, Unsuited> {
        let rooms = self.board.rooms;
        // Goals in both rooms and gaps would put one wave half a step out of time with itself.
        let in_room = |&goal| rooms.at(goal).is_some();
        if query.goals.iter().any(in_room) && !query.goals.iter().all(in_room) {
            return Err(Unsuited);
        }
        let (spreading, waiting) = match &query.goals[..] {
            goals if goals.len() <= MAX_SPREADING_GOALS => (goals, &[][..]),
            goals => (&[][..], goals),
        };
        self.board.restart(waiting)?;
        self.queue.clear();

        let shared = self.seed(FORWARD, &[query.start])?.or(self.seed(BACKWARD, spreading)?);
        let meeting = match shared {
            Some(at) => Some([at; 2]),
            None => self.meet()?,
        };
        let Some(meeting) = meeting else { return Ok(Outcome::Unreachable) };

        if spreading.is_empty() {
            self.board.bytes[meeting[BACKWARD]] = state::ROOT;
        }
        for &end in spreading.iter().chain([&query.start]) {
            rooms.around(end, |room| {
                let at = self.board.index(room);
                self.board.bytes[at] = state::ROOT;
                Ok(())
            })?;
        }
        Ok(Outcome::Solved(trace::route(&self.board, meeting, query)))
    }

    /// Starts a wave from `cells`. Returns a room that the other wave starts from too, if any.
    fn seed(&mut self, side: usize, cells: &[Pos]) -> Result<Option<usize>, Unsuited> {
        let Self { board, queue } = self;
        let (rooms, mut shared) = (board.rooms, None);
        for &cell in cells {
            rooms.around(cell, |room| {
                let at = board.index(room);
                if !board.is_loaded(at) {
                    board.load(room, DeadEnds::Keep)?;
                }
                if board.bytes[at] & state::wave(side) == 0 {
                    shared = Some(at);
                }
                queue.seed(at, side, board.bytes[at]);
                board.bytes[at] = state::wave(side);
                Ok(())
            })?;
        }
        Ok(shared)
    }

    /// The neighbouring rooms where the forward and the backward wave first touch.
    fn meet(&mut self) -> Result<Option<[usize; 2]>, Unsuited> {
        let Self { board, queue } = self;
        while let Stop::At(entry) = queue.spread(&mut board.bytes) {
            if board.is_loaded(entry.room()) {
                let mut meeting = [entry.room(); 2];
                meeting[entry.side()] = board.beside(entry.room(), entry.way_back());
                return Ok(Some(meeting));
            }
            board.load(board.room(entry.room()), DeadEnds::Fill)?;
            queue.work += WORK_OF_A_LOAD;
        }
        Ok(None)
    }
}
