//! The scans that find the next cells where a shortest route may have to turn.

use super::{
    super::point::Point,
    lanes::{BAND, Lanes},
    ray::Ray,
};
use crate::{Direction, Moves};

/// A fan pauses after this many steps, at a cell that is then queued. That keeps it among the lanes
/// that have been copied, and keeps a short query cheap.
const LONGEST_FAN: i32 = BAND as i32 - 1;

/// Scans the map on behalf of one query.
pub(super) struct Jumper {
    moves: Moves,
    target: Point,
    /// The target's address in each copy of the map.
    addresses: [usize; 4],
}

impl Jumper {
    pub(super) fn new(lanes: &Lanes, moves: Moves, target: Point) -> Self {
        Self { moves, target, addresses: Direction::STRAIGHT.map(|way| lanes.address(target, way)) }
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
        } else {
            let ray = Ray::new(lanes, lanes.address(at, way), lanes.pitch(way));
            self.cast(lanes, ray, at, way, found);
        }
    }

    #[inline(always)]
    fn cast(
        &self,
        lanes: &Lanes,
        ray: Ray,
        from: Point,
        way: Direction,
        found: &mut impl FnMut(Point, Direction),
    ) {
        if let Some(steps) = ray.cast(lanes, self.addresses[way as usize % 4]) {
            found(from.moved(way, steps), way);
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
        let pitches = sides.map(|side| lanes.pitch(side));
        let mut starts = sides.map(|side| lanes.address(from, side));
        // A diagonal step needs the next cell open on both sides.
        let needed = u64::from(diagonal) << 1;
        let mut room = lanes.ahead(starts[0]) & lanes.ahead(starts[1]);
        // Only the rays from this far along can meet the target.
        let (step, gap) = (Point::default().moved(way, 1), self.target - from);
        let abreast =
            (gap.row * step.row).min(if diagonal { gap.col * step.col } else { i32::MAX });

        for walked in 1..LONGEST_FAN + 1 {
            starts = [0, 1].map(|i| starts[i].wrapping_add_signed(offsets[i]));
            let [a, b] = [0, 1].map(|i| Ray::new(lanes, starts[i], pitches[i]));
            if needed & !room | 1 & !a.open != 0 {
                return;
            }
            room = a.open & b.open;
            if !a.meets_wall() | (walked == abreast) {
                self.cast(lanes, a, from.moved(way, walked), sides[0], found);
            }
            if !b.meets_wall() | (walked == abreast) {
                self.cast(lanes, b, from.moved(way, walked), sides[1], found);
            }
        }
        found(from.moved(way, LONGEST_FAN), way);
    }
}
