//! The scans that find the next cells where a shortest route may have to turn.

use super::{
    super::point::Point,
    lanes::{BAND, Lanes},
    ray::Ray,
};
use crate::{Direction, Moves};

/// A fan pauses after this many steps, at a cell that is then queued. That keeps it among the lanes
/// that have been copied, and keeps a short query cheap.
pub(super) const LONGEST_FAN: i32 = BAND as i32 - 1;

/// Scans the map, and reports each jump point with the direction of the last step to it.
pub(super) struct Jumper<'a, F> {
    pub(super) lanes: &'a Lanes,
    pub(super) moves: Moves,
    pub(super) found: F,
}

impl<F: FnMut(Point, Direction)> Jumper<'_, F> {
    /// Finds the jump points that follow `at`, which a source reaches with no `arrival`.
    pub(super) fn scan(&mut self, at: Point, arrival: Option<Direction>) {
        let Some(way) = arrival else {
            return self.moves.directions().iter().for_each(|&way| self.follow(at, way));
        };
        self.follow(at, way);
        if self.fans_out(way) {
            return;
        }
        let address = self.lanes.address(at, way);
        for (side, between) in [(way.turn_left(), way), (way.turn_right(), way.turn_right())] {
            let beside = address.wrapping_add_signed(self.lanes.offset(side, way));
            if self.lanes.test(beside) & !self.lanes.test(beside - 1) {
                self.follow(at, side);
                if self.moves != Moves::Four {
                    self.fan(at, Direction::ALL[between as usize % 4 + 4]);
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
    fn follow(&mut self, at: Point, way: Direction) {
        if self.fans_out(way) {
            self.fan(at, way);
        } else {
            let ray = Ray::new(self.lanes, self.lanes.address(at, way), self.lanes.pitch(way));
            self.cast(ray, at, way);
        }
    }

    #[inline(always)]
    fn cast(&mut self, ray: Ray, from: Point, way: Direction) {
        if let Some(steps) = ray.cast(self.lanes) {
            (self.found)(from.moved(way, steps), way);
        }
    }

    /// Walks along `way`, casting a ray to either side from each cell.
    #[inline]
    fn fan(&mut self, from: Point, way: Direction) {
        let (lanes, diagonal) = (self.lanes, way.is_diagonal());
        let sides = if diagonal { way.sides() } else { [Direction::Left, Direction::Right] };
        let offsets = sides.map(|side| lanes.offset(way, side));
        let pitches = sides.map(|side| lanes.pitch(side));
        let mut starts = sides.map(|side| lanes.address(from, side));
        // A diagonal step needs the next cell open on both sides.
        let needed = u64::from(diagonal) << 1;
        let mut room = lanes.ahead(starts[0]) & lanes.ahead(starts[1]);

        for walked in 1..LONGEST_FAN + 1 {
            starts = [0, 1].map(|i| starts[i].wrapping_add_signed(offsets[i]));
            let [a, b] = [0, 1].map(|i| Ray::new(lanes, starts[i], pitches[i]));
            if needed & !room | 1 & !a.open != 0 {
                return;
            }
            room = a.open & b.open;
            if !a.meets_wall() {
                self.cast(a, from.moved(way, walked), sides[0]);
            }
            if !b.meets_wall() {
                self.cast(b, from.moved(way, walked), sides[1]);
            }
        }
        (self.found)(from.moved(way, LONGEST_FAN), way);
    }
}
