//! The scans that find the next cells where a shortest route may have to turn.

use super::{
    super::point::Point,
    lanes::{BAND, Lanes, SIGHT},
};
use crate::{Direction, Moves};

/// A scan pauses after this many steps and queues the cell that it has reached, so that a short
/// query does not sweep the whole of a huge open map.
const LONGEST_RAY: usize = 32 * SIGHT;
const LONGEST_FAN: i32 = BAND as i32 - 1;

/// Scans the map on behalf of one query.
pub(super) struct Jumper {
    moves: Moves,
    /// The target's address in each copy of the map.
    target: [usize; 4],
}

impl Jumper {
    pub(super) fn new(lanes: &Lanes, moves: Moves, target: Point) -> Self {
        Self { moves, target: Direction::STRAIGHT.map(|way| lanes.address(target, way)) }
    }

    /// Reports each jump point that follows `at`, with the direction of the last step to it.
    /// `arrival` is that direction for `at` itself, unless the search starts there.
    #[inline]
    pub(super) fn successors(
        &self,
        lanes: &Lanes,
        at: Point,
        arrival: Option<Direction>,
        found: &mut impl FnMut(Point, Direction),
    ) {
        let Some(way) = arrival else {
            for &way in self.moves.directions() {
                self.follow(lanes, at, way, found);
            }
            return;
        };
        self.follow(lanes, at, way, found);
        if self.fans_out(way) {
            return;
        }
        let address = lanes.address(at, way);
        for (side, between) in [(way.turn_left(), way), (way.turn_right(), way.turn_right())] {
            let beside = address.wrapping_add_signed(lanes.offset(side, way));
            if lanes.test(beside) & !lanes.test(beside - 1) {
                self.follow(lanes, at, side, found);
                if self.moves != Moves::Four {
                    self.fan(lanes, at, Direction::ALL[between as usize % 4 + 4], found);
                }
            }
        }
    }

    /// Whether a canonical route may leave `way` at any cell, and not just at a wall's corner.
    #[inline]
    fn fans_out(&self, way: Direction) -> bool {
        way.is_diagonal() || self.moves == Moves::Four && way.delta().1 == 0
    }

    #[inline]
    fn follow(
        &self,
        lanes: &Lanes,
        at: Point,
        way: Direction,
        found: &mut impl FnMut(Point, Direction),
    ) {
        if self.fans_out(way) {
            self.fan(lanes, at, way, found);
        } else if let (steps, true) = self.ray(lanes, lanes.address(at, way), way) {
            found(at.moved(way, steps as i32), way);
        }
    }

    /// Walks along `way`, casting a ray to either side from each cell.
    #[inline]
    fn fan(
        &self,
        lanes: &Lanes,
        from: Point,
        way: Direction,
        found: &mut impl FnMut(Point, Direction),
    ) {
        let diagonal = way.is_diagonal();
        let sides = if diagonal { way.sides() } else { [Direction::Left, Direction::Right] };
        let offsets = sides.map(|side| lanes.offset(way, side));
        let mut addresses = sides.map(|side| lanes.address(from, side));
        for walked in 1..=LONGEST_FAN {
            let squeezed =
                diagonal & !(lanes.test(addresses[0] + 1) & lanes.test(addresses[1] + 1));
            addresses = [0, 1].map(|i| addresses[i].wrapping_add_signed(offsets[i]));
            if squeezed | !lanes.test(addresses[0]) {
                return;
            }
            for i in 0..2 {
                if let (steps, true) = self.ray(lanes, addresses[i], sides[i]) {
                    found(from.moved(way, walked).moved(sides[i], steps as i32), sides[i]);
                }
            }
        }
        found(from.moved(way, LONGEST_FAN), way);
    }

    /// The steps from the open cell at `start` to where a straight scan stops, and whether that is
    /// worth queueing: the target, or a cell just past the end of a wall alongside.
    #[inline(always)]
    fn ray(&self, lanes: &Lanes, start: usize, way: Direction) -> (usize, bool) {
        let (pitch, shift) = (lanes.pitch(way), start % 8);
        let (mut steps, mut open) = (0, true);
        while steps < LONGEST_RAY {
            let byte = (start + steps) / 8;
            let [left, ahead, right] = [byte - pitch, byte, byte + pitch].map(|at| lanes.load(at));
            let stops = (left & !(left << 1) | right & !(right << 1) | !ahead) >> shift & !1;
            if stops != 0 {
                open = ahead >> shift >> stops.trailing_zeros() & 1 != 0;
                steps += stops.trailing_zeros() as usize;
                break;
            }
            steps += SIGHT;
        }
        let to_target = self.target[way as usize % 4].wrapping_sub(start);
        if to_target < steps { (to_target, true) } else { (steps, open) }
    }
}
