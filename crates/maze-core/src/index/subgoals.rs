//! The cells at the convex corners of walls. Between any two cells, some shortest route is made of
//! stretches that cross open ground directly from one such cell to the next.

use crate::{
    BitGrid, Direction, Moves, Pos,
    algorithms::{jps::lanes::Lanes, point::Point, shape::corners},
};

/// The subgoals of a block maze, numbered row by row.
pub(super) struct Subgoals {
    moves: Moves,
    open: BitGrid,
    /// The open cells that are not subgoals.
    clear: Lanes,
    /// Each 64 cells' subgoals, with the number of the first.
    marks: Vec<(u64, u32)>,
    count: usize,
}

impl Subgoals {
    pub(super) fn new(open: BitGrid, moves: Moves) -> Self {
        let (mut clear, mut marked) = (open.cleared(), open.cleared());
        for row in 0..open.rows() {
            let cells = (open.cell(Pos::new(row, 0))..).step_by(64);
            marked.set_row(row, cells.map(|cell| corners(&open, cell)));
            clear.set_row(row, open.row(row).zip(marked.row(row)).map(|(all, some)| all & !some));
        }
        let mut count = 0;
        let mark = |cell: usize| {
            let (word, first) = (marked.window(cell), count as u32);
            count += word.count_ones() as usize;
            (word, first)
        };
        let marks = (0..open.padded_len()).step_by(64).map(mark).collect();
        Self { moves, clear: Lanes::whole(&clear), open, marks, count }
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    /// Where each is, in order.
    pub(super) fn points(&self) -> impl Iterator<Item = Point> {
        self.open.ones().map(Point::from).filter(|&at| self.number(at).is_some())
    }

    /// `at` may be one step off the grid, here and in [`Self::number`].
    #[inline]
    fn cell(&self, at: Point) -> usize {
        (at.row + 1) as usize * self.open.stride() + (at.col + 1) as usize
    }

    #[inline]
    pub(super) fn number(&self, at: Point) -> Option<u32> {
        let cell = self.cell(at);
        let (word, first) = self.marks[cell / 64];
        let bit = 1 << (cell % 64);
        (word & bit != 0).then(|| first + (word & (bit - 1)).count_ones())
    }

    #[inline]
    fn can_step(&self, from: Point, way: Direction) -> bool {
        let to = from.moved(way, 1);
        let is_open = |at: Point| self.open.test(self.cell(at));
        is_open(to)
            & is_open(Point { row: to.row, ..from })
            & is_open(Point { col: to.col, ..from })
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

    /// Reports the subgoals that `from` reaches directly: by every way that would be shortest on
    /// open ground, none of which passes another subgoal. With `onward`, it looks only for those
    /// that come later in the numbering.
    #[inline]
    pub(super) fn around(&self, from: Point, onward: bool, mut found: impl FnMut(u32, Point)) {
        use Direction::*;
        let mut report = |at: Point| self.number(at).into_iter().for_each(|it| found(it, at));
        let mut runs = [0; 4];
        let rays: &[Direction] =
            if self.moves == Moves::Four { &[Left, Right] } else { &Direction::STRAIGHT };
        for &way in rays {
            runs[way as usize] = self.clear.run(self.clear.address(from, way), usize::MAX);
            if !onward || matches!(way, Down | Right) {
                report(from.moved(way, runs[way as usize] as i32 + 1));
            }
        }
        let fans: &[Direction] = if self.moves == Moves::Four {
            &[Down, Up]
        } else {
            &[DownLeft, DownRight, UpLeft, UpRight]
        };
        for &way in &fans[..if onward { fans.len() / 2 } else { fans.len() }] {
            let sides = if way.is_diagonal() { way.sides() } else { [Left, Right] };
            self.fan(from, way, sides.map(|side| (side, runs[side as usize])), &mut report);
        }
    }

    /// Walks along `way` and looks to both sides, never further than from the cell before.
    /// Reports every cell that cuts the view short.
    #[inline]
    fn fan(
        &self,
        mut at: Point,
        way: Direction,
        sides: [(Direction, usize); 2],
        report: &mut impl FnMut(Point),
    ) {
        let [(a, mut a_limit), (b, mut b_limit)] = sides;
        let (clear, diagonal) = (&self.clear, way.is_diagonal());
        let (mut on_a, mut on_b) = (clear.address(at, a), clear.address(at, b));
        let (a_offset, b_offset) = (clear.offset(way, a), clear.offset(way, b));
        loop {
            // While there is a view to both sides, no corner can be in the way.
            let roomy = !diagonal || a_limit > 0 && b_limit > 0;
            if !roomy && !self.can_step(at, way) {
                return;
            }
            at = at.moved(way, 1);
            (on_a, on_b) = (on_a.wrapping_add_signed(a_offset), on_b.wrapping_add_signed(b_offset));
            if !clear.test(on_a) {
                return report(at);
            }
            let mut look = |side: Direction, address: usize, limit: &mut usize| {
                let run = clear.run(address, *limit);
                if run < *limit {
                    *limit = run;
                    report(at.moved(side, run as i32 + 1));
                }
            };
            look(a, on_a, &mut a_limit);
            look(b, on_b, &mut b_limit);
        }
    }
}
