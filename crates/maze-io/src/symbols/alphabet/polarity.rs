//! The signs that a grid means its usual wall as its floor. None asks whether the ends are joined.

use std::collections::VecDeque;

use maze_core::{BitGrid, Direction, Grid, Moves, Pos};

use super::{Alphabet, Symbol};
use crate::{
    Endpoint, Error,
    border::{self, ring},
    draft::Draft,
    symbols::vocabulary::{FAINT, Role},
};

/// How strongly a grid speaks against the usual reading of its two symbols.
pub(super) enum Evidence {
    None,
    Some(String),
    Proof,
}

impl Alphabet<'_> {
    /// The signs that `wall` is really the floor, and `floor` the wall.
    pub(super) fn evidence_against(&self, wall: Symbol, floor: Symbol) -> Evidence {
        if self.is_confirmed(wall, floor) {
            return Evidence::None;
        }
        let is_walled = self.is_border(wall.id, floor.id);
        if self.buries_a_mark(wall, floor, is_walled) {
            let wall = self.shown(wall.id);
            return Evidence::Some(format!("{wall} fills most of the grid and surrounds a mark"));
        }
        if is_walled {
            return Evidence::None;
        }
        if (wall.id, floor.id) == (b'1', b'0') && self.document.wall_in_words() == Some(b'0') {
            return Evidence::Some("the file's words call 0 a wall".into());
        }
        match self.framed_corridors(wall, floor) {
            Some(evidence) => evidence,
            None if self.has_pockets(wall, floor) => {
                let (wall, floor) = (self.shown(wall.id), self.shown(floor.id));
                Evidence::Some(format!("{wall} is joined up while {floor} lies in pockets"))
            }
            None => Evidence::None,
        }
    }

    /// Whether the flags put their ends on `floor`, or the file's words call 1 the wall.
    fn is_confirmed(&self, wall: Symbol, floor: Symbol) -> bool {
        let is_on_floor = |end: &Endpoint| matches!(end, Endpoint::At(at) if self.sheet.get(*at) == Some(floor.id));
        let mut ends = self.options.start.iter().chain(&self.options.goals).peekable();
        ends.peek().is_some() && ends.all(is_on_floor)
            || wall.id == b'1' && self.document.wall_in_words() == Some(b'1')
    }

    /// Whether the file names a start and a goal that stand on `wall`, and in no order on `floor`.
    pub(super) fn holds_both_ends(&self, wall: Symbol, floor: Symbol) -> bool {
        let are_on = |symbol: Symbol| {
            let ends = self.sheet.fields.readings().filter(|it| it.iter().all(|it| !it.is_empty()));
            ends.map(|it| it.concat())
                .any(|ends| ends.iter().all(|at| self.sheet.get(*at) == Some(symbol.id)))
        };
        are_on(wall) && !are_on(floor)
    }

    /// Whether many authors use `wall` for the floor.
    fn is_faint(&self, wall: Symbol) -> bool {
        wall.sense.weight() <= FAINT || self.sheet.value(wall.id).is_some_and(|it| it > 0.0)
    }

    /// Whether `wall` is much commoner than `floor`, which does not even reach one of the marks.
    fn buries_a_mark(&self, wall: Symbol, floor: Symbol, is_walled: bool) -> bool {
        let is_buried = |at: Pos| {
            let mut around =
                Direction::STRAIGHT.iter().filter_map(|&way| self.sheet.get(at.step(way)));
            around.all(|it| it == wall.id)
        };
        self.is_faint(wall)
            && wall.count >= 10
            && floor.count > 1
            && wall.count * 2 > floor.count * if is_walled { 10 } else { 3 }
            && self.singles().any(is_buried)
    }

    /// The maze that the sheet would be if `floor` were the wall.
    fn reversed(&self, floor: Symbol) -> Option<Grid> {
        self.sheet.all_but(&[floor.id]).ok().map(Grid::new)
    }

    /// The cells that hold a symbol of their own.
    fn singles(&self) -> impl Iterator<Item = Pos> {
        self.symbols.iter().filter(|it| it.count == 1).flat_map(|it| self.sheet.find(it.id))
    }

    fn framed_corridors(&self, wall: Symbol, floor: Symbol) -> Option<Evidence> {
        let grid = self.is_border(floor.id, wall.id).then(|| self.reversed(floor))??;
        let corridors = grid.open_cells();
        let (rows, cols) = (corridors.rows(), corridors.cols());
        if corridors.count() * 5 < (rows - 2) * (cols - 2) * 2 {
            return None;
        }
        let pieces = Pieces::of(corridors.ones(), corridors.clone());
        // A lattice has a post at every even place, and a room at nearly every odd one.
        let is_lattice = || {
            let at_places =
                |parity| corridors.ones().filter(move |at| [at.row % 2, at.col % 2] == [parity; 2]);
            let rooms = (rows / 2) * (cols / 2);
            rooms >= 9 && at_places(0).next().is_none() && at_places(1).count() * 10 >= rooms * 9
        };
        if pieces.count == 1 && is_lattice() {
            return Some(Evidence::Proof);
        }
        let exits = |at: Pos| grid.neighbours(at, Moves::Four).count();
        let doors = ring(rows, cols).filter(|&at| corridors.get(at)).count();
        let has_doors = doors == 2 && rows.min(cols) > 3;
        let has_marked_ends = || self.singles().filter(|&at| exits(at) == 1).count() == 2;
        let branches = || {
            corridors.ones().any(|at| exits(at) > 2) && corridors.ones().any(|at| exits(at) == 1)
        };
        let is_like_corridors = match pieces.main_share() {
            0.9.. => has_doors || has_marked_ends() || rows.min(cols) > 5 && branches(),
            0.5.. => has_doors && rows.min(cols) > 5 && self.is_faint(wall),
            _ => false,
        };
        is_like_corridors.then(|| {
            let (wall, floor) = (self.shown(wall.id), self.shown(floor.id));
            Evidence::Some(format!("{wall} forms corridors inside a border of {floor}"))
        })
    }

    /// Whether `floor` is broken up and `wall` is not, which is the reverse of any usual maze.
    fn has_pockets(&self, wall: Symbol, floor: Symbol) -> bool {
        let may_be_floor = self.is_faint(wall) && wall.count * 2 >= floor.count;
        let pieces = |own: Symbol, other: Symbol| {
            Some(Pieces::of(self.sheet.find(own.id), self.sheet.all_but(&[other.id]).ok()?))
        };
        let walls = may_be_floor.then(|| pieces(wall, floor)).flatten();
        walls.filter(|walls| walls.main_share() > 2.0 / 3.0).is_some_and(|walls| {
            pieces(floor, wall).is_some_and(|floors| {
                floors.count > walls.count.max(2) && walls.main_share() > floors.main_share()
            })
        })
    }

    /// Whether `wall` winds through a field of `floor` as a road would, between two marks or edges.
    pub(super) fn is_road(&self, wall: Symbol, floor: Symbol) -> bool {
        let is_sparse = (6..floor.count / 2).contains(&wall.count) && self.on_border(wall.id) <= 4;
        let may_be_road = is_sparse && !self.is_confirmed(wall, floor);
        let Some(grid) = may_be_road.then(|| self.reversed(floor)).flatten() else { return false };
        let road = grid.open_cells();
        let mut ends: Vec<Pos> = ring(road.rows(), road.cols()).chain(self.singles()).collect();
        ends.retain(|&at| road.get(at) && grid.neighbours(at, Moves::Four).count() == 1);
        ends.sort_unstable();
        ends.dedup();
        let is_bend = |at: &Pos| {
            let goes = |way: Direction| road.get(at.step(way));
            goes(Direction::Up) != goes(Direction::Down)
                && goes(Direction::Left) != goes(Direction::Right)
        };
        ends.len() == 2
            && road.ones().filter(is_bend).nth(3).is_some()
            && Pieces::of(road.ones(), road.clone()).main_share() > 0.5
    }

    /// The reason not to guess the ends of an unmarked grid whose corners are both the usual wall,
    /// unless that wall is a border with real doors: many puzzles run from corner to corner on 1s.
    pub(super) fn inversion(&self, draft: &Draft) -> Option<Error> {
        let (wall, grid) = (self.usual_wall?, &draft.grid);
        let corners = [Pos::new(0, 0), Pos::new(grid.rows() - 1, grid.cols() - 1)];
        let is_marked = self.has(Role::Start) || self.has(Role::Goal);
        if is_marked || corners.iter().any(|&at| grid.is_open(at)) || !self.sheet.fields.is_empty()
        {
            return None;
        }
        let gaps = border::gaps(grid, &[]);
        let leads_in = |gap: &Vec<Pos>| {
            let is_inside = |at: Pos| !border::is_on_edge(grid, at);
            gap.iter().any(|&at| grid.neighbours(at, Moves::Four).any(is_inside))
        };
        let are_few = gaps.len() <= 2 || gaps.len() * 4 <= grid.rows() + grid.cols() - 2;
        if border::is_walled(grid, &gaps) && are_few && gaps.iter().all(leads_in) {
            return None;
        }
        let (name, flag) = (self.shown(wall), self.argument(wall));
        Some(Error::new(format!(
            "no start or goal is marked, and the corners hold {name}; give --open {flag} if that \
             is open, or else --start ROW,COL and --goal ROW,COL"
        )))
    }
}

/// How some cells fall into joined pieces.
struct Pieces {
    count: usize,
    largest: usize,
    cells: usize,
}

impl Pieces {
    /// The pieces of `unseen` that hold any of `seeds`.
    fn of(seeds: impl Iterator<Item = Pos>, mut unseen: BitGrid) -> Self {
        let mut pieces = Self { count: 0, largest: 0, cells: 0 };
        let mut queue = VecDeque::new();
        for first in seeds {
            let mut size = 0;
            queue.push_back(first);
            while let Some(at) = queue.pop_front() {
                if unseen.get(at) {
                    unseen.set(at, false);
                    size += 1;
                    let around = Direction::STRAIGHT.map(|way| at.step(way));
                    queue.extend(around.into_iter().filter(|&next| unseen.get(next)));
                }
            }
            pieces.count += usize::from(size > 0);
            pieces.largest = pieces.largest.max(size);
            pieces.cells += size;
        }
        pieces
    }

    fn main_share(&self) -> f64 {
        self.largest as f64 / self.cells as f64
    }
}
