//! The cells at the convex corners of walls. Between any two cells, some shortest route is pulled
//! taut: it crosses open ground directly from one such cell to the next, and brushes past each
//! corner without heading into it or away from it.

use super::numbering::{Numbering, select};
use crate::{
    BitGrid,
    Direction::{self, *},
    Moves, Pos,
    algorithms::{jps::lanes::Lanes, point::Point, shape::corners},
    bits::Cell,
};

/// The two slants of a route that is not straight, each as its downward diagonal.
const SLANTS: [Direction; 2] = [DownLeft, DownRight];

/// The subgoals of a block maze, numbered row by row.
pub(super) struct Subgoals {
    moves: Moves,
    open: BitGrid,
    /// For each slant, the open cells that are not at a corner which it brushes past.
    clear: [Lanes; 2],
    numbering: Numbering,
}

impl Subgoals {
    pub(super) fn new(open: BitGrid, moves: Moves) -> Self {
        let brushed = |slant: Direction, cell: Cell| {
            corners(&open, cell, slant.turn_left()) | corners(&open, cell, slant.turn_right())
        };
        let clear = SLANTS.map(|slant| {
            Lanes::whole(&select(&open, |cell| open.window(cell) & !brushed(slant, cell)))
        });
        let all = select(&open, |cell| brushed(DownLeft, cell) | brushed(DownRight, cell));
        Self { moves, clear, numbering: Numbering::new(&all), open }
    }

    pub(super) fn count(&self) -> usize {
        self.numbering.len()
    }

    pub(super) fn open(&self) -> &BitGrid {
        &self.open
    }

    /// Where each `nth` one is, in order.
    pub(super) fn every(&self, nth: usize) -> impl Iterator<Item = Point> {
        self.numbering.cells().step_by(nth).map(|cell| self.open.pos(cell).into())
    }

    /// `at` may be one step off the grid.
    #[inline]
    pub(super) fn cell(&self, at: Point) -> Cell {
        (at.row + 1) as usize * self.open.stride() + (at.col + 1) as usize
    }

    #[inline]
    fn can_step(&self, from: Point, way: Direction) -> bool {
        let to = from.moved(way, 1);
        let is_open = |row: i32, col: i32| self.open.test(self.cell(Point { row, col }));
        is_open(to.row, to.col) & is_open(to.row, from.col) & is_open(from.row, to.col)
    }

    /// Whether the canonical way across open ground from `from` to `to` is free of walls.
    pub(super) fn in_sight(&self, mut from: Point, to: Point) -> bool {
        [from.bend(to, self.moves), to].into_iter().all(|end| {
            let Some(way) = Pos::from(from).toward(end.into()) else { return true };
            while from != end && self.can_step(from, way) {
                from = from.moved(way, 1);
            }
            from == end
        })
    }

    /// Reports the subgoals that can come first on a taut route from `from`.
    #[inline]
    pub(super) fn around(&self, from: Point, found: impl FnMut(u32, Point)) {
        self.scan(from, &Direction::ALL, found);
    }

    /// Reports the later subgoals that can be next to the subgoal `from` on a taut route.
    pub(super) fn after(&self, from: Point, found: impl FnMut(u32, Point)) {
        let is_clear = |lanes: &Lanes| lanes.test(lanes.address(from, Right));
        let ways: &[Direction] = match self.clear.each_ref().map(is_clear) {
            [false, false] => &[Down, Right, DownLeft, DownRight],
            [false, true] => &[Down, Right, DownLeft],
            [true, _] => &[Down, Right, DownRight],
        };
        self.scan(from, ways, found);
    }

    /// Looks along each straight direction of `ways`, and over the quadrant of each diagonal.
    #[inline]
    fn scan(&self, from: Point, ways: &[Direction], mut found: impl FnMut(u32, Point)) {
        let mut report = |at: Point| {
            if self.numbering.contains(self.cell(at)) {
                found(self.numbering.latest(self.cell(at)), at);
            }
        };
        let runs = self.clear.each_ref().map(|clear| {
            Direction::STRAIGHT.map(|way| clear.run(clear.address(from, way), usize::MAX))
        });
        for &way in ways {
            if !way.is_diagonal() {
                let run = runs[0][way as usize].min(runs[1][way as usize]);
                report(from.moved(way, run as i32 + 1));
                continue;
            }
            let slant = usize::from(matches!(way, DownRight | UpLeft));
            let sides = way.sides().map(|side| (side, runs[slant][side as usize]));
            if self.moves == Moves::Four {
                let [vertical, level] = if slant == 1 { sides } else { [sides[1], sides[0]] };
                comb(&self.clear[slant], from, vertical, level, &mut report);
            } else {
                self.fan(&self.clear[slant], from, way, sides, &mut report);
            }
        }
    }

    /// Walks along the diagonal `way` and looks to both sides.
    #[inline]
    fn fan(
        &self,
        clear: &Lanes,
        mut at: Point,
        way: Direction,
        sides: [(Direction, usize); 2],
        report: &mut impl FnMut(Point),
    ) {
        let [mut a, mut b] = sides.map(|side| Sightline::new(clear, at, way, side));
        // While there is a view to both sides, the walk cuts no corner.
        while a.limit > 0 && b.limit > 0 || self.can_step(at, way) {
            at = at.moved(way, 1);
            if !clear.test(a.address.wrapping_add_signed(a.offset)) {
                return report(at);
            }
            a.advance(clear, at, report);
            b.advance(clear, at, report);
        }
    }
}

/// The four-move [`fan`](Subgoals::fan): walks up or down and looks to one side.
#[inline]
fn comb(
    clear: &Lanes,
    mut at: Point,
    (way, steps): (Direction, usize),
    side: (Direction, usize),
    report: &mut impl FnMut(Point),
) {
    let mut line = Sightline::new(clear, at, way, side);
    for _ in 0..steps {
        at = at.moved(way, 1);
        line.advance(clear, at, report);
    }
}

/// The view to one side from a walk. It never lengthens, since what lies further on is behind a
/// wall or is reached as soon by way of a subgoal.
struct Sightline {
    side: Direction,
    limit: usize,
    address: usize,
    offset: isize,
}

impl Sightline {
    #[inline]
    fn new(clear: &Lanes, at: Point, walk: Direction, (side, limit): (Direction, usize)) -> Self {
        Self { side, limit, address: clear.address(at, side), offset: clear.offset(walk, side) }
    }

    /// Follows the walk a step to `at`, and reports any cell that cuts the view short.
    #[inline(always)]
    fn advance(&mut self, clear: &Lanes, at: Point, report: &mut impl FnMut(Point)) {
        self.address = self.address.wrapping_add_signed(self.offset);
        let run = clear.run(self.address, self.limit);
        if run < self.limit {
            self.limit = run;
            report(at.moved(self.side, run as i32 + 1));
        }
    }
}
