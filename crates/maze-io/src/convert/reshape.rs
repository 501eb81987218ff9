//! Changes a maze between block walls and thin walls.

use std::borrow::Cow;

use maze_core::{Direction, Grid, Moves, Pos, Query};

use crate::{
    Error,
    border::{is_on_edge, ring},
    error::listed,
    format::Walls,
};

const ONWARD: [Direction; 2] = [Direction::Right, Direction::Down];

/// The maze on its way to a format, with what has changed so far.
pub(super) struct Shape<'a> {
    pub(super) grid: Cow<'a, Grid>,
    pub(super) query: Option<Query>,
    pub(super) changes: Vec<String>,
}

impl Shape<'_> {
    pub(super) fn with_walls(self, walls: Walls) -> Result<Self, Error> {
        match (walls, self.grid.is_thin()) {
            (Walls::Blocks, true) => self.into_blocks(),
            (Walls::Thin, false) if self.is_lattice() => self.into_rooms(),
            (Walls::Thin, _) => self.walled_in(),
            _ => Ok(self),
        }
    }

    /// A tile for every cell, wall and post.
    fn into_blocks(self) -> Result<Self, Error> {
        let old = &self.grid;
        let is_open = |at: Pos| {
            let cell = Pos::new(at.row.wrapping_sub(1) / 2, at.col.wrapping_sub(1) / 2);
            match (at.row % 2, at.col % 2) {
                (1, 1) => old.is_open(cell),
                (1, _) => old.step(cell, Direction::Right, Moves::Four).is_some(),
                (_, 1) => old.step(cell, Direction::Down, Moves::Four).is_some(),
                _ => false,
            }
        };
        let grid = Grid::from_fn(2 * old.rows() + 1, 2 * old.cols() + 1, is_open)?;
        let change =
            format!("thin walls become blocks: {}, and each step is two", resized(old, &grid));
        Ok(self.replaced(grid, change, |at| Pos::new(2 * at.row + 1, 2 * at.col + 1)))
    }

    /// Whether the blocks stand for thin walls: every other tile is a room, the posts between them
    /// are all there, and each endpoint is in a room or in a gap of the border.
    fn is_lattice(&self) -> bool {
        let grid = &self.grid;
        let (rows, cols) = (grid.rows(), grid.cols());
        let is_in_place =
            |at: Pos| at.row % 2 != at.col % 2 || grid.is_open(at) == (at.row % 2 == 1);
        let has_room = |at: Pos| is_room(at) || is_on_edge(grid, at);
        [rows, cols].iter().all(|&side| side > 1 && side % 2 == 1)
            && grid.positions().all(is_in_place)
            && self.endpoints().all(has_room)
    }

    /// A cell for each room of a lattice.
    fn into_rooms(mut self) -> Result<Self, Error> {
        let old = &self.grid;
        let mut grid = Grid::thin(old.rows() / 2, old.cols() / 2)?;
        for at in grid.positions() {
            let tile = Pos::new(2 * at.row + 1, 2 * at.col + 1);
            ONWARD.into_iter().for_each(|way| grid.set_wall(at, way, !old.is_open(tile.step(way))));
        }
        let change =
            format!("blocks become thin walls: {}, and two steps are one", resized(old, &grid));
        let gaps: Vec<Pos> = ring(old.rows(), old.cols()).filter(|&at| old.is_open(at)).collect();
        let moves_in = self.endpoints().any(|at| !is_room(at));
        let (bottom, right) = (grid.rows() - 1, grid.cols() - 1);
        self = self.replaced(grid, change, |at| {
            Pos::new((at.row / 2).min(bottom), (at.col / 2).min(right))
        });
        if !gaps.is_empty() {
            let moved =
                if moves_in { ", and an endpoint there moves to the cell inside" } else { "" };
            self.changes.push(format!("the border is closed at {}{moved}", listed(&gaps)));
        }
        Ok(self)
    }

    /// The same cells, each blocked one now open but with a wall on every side.
    fn walled_in(self) -> Result<Self, Error> {
        let old = &self.grid;
        let blocked = old.rows() * old.cols() - old.open_cells().count();
        if blocked == 0 && old.is_thin() {
            return Ok(self);
        }
        let mut grid = Grid::thin(old.rows(), old.cols())?;
        for at in grid.positions() {
            let is_shut = |way: Direction| old.step(at, way, Moves::Four).is_none();
            ONWARD.into_iter().for_each(|way| grid.set_wall(at, way, is_shut(way)));
        }
        let change = match blocked {
            0 => "the open field becomes a thin-wall maze with no inner walls".into(),
            1 => "the blocked cell becomes an open one, walled on every side".into(),
            _ => format!("{blocked} blocked cells become open ones, walled on every side"),
        };
        Ok(self.replaced(grid, change, |at| at))
    }

    fn endpoints(&self) -> impl Iterator<Item = Pos> {
        self.query.iter().flat_map(|query| query.goals.iter().chain([&query.start])).copied()
    }

    fn replaced(mut self, grid: Grid, change: String, place: impl Fn(Pos) -> Pos) -> Self {
        self.changes.push(change);
        self.changes.extend(self.grid.is_weighted().then(|| "the weights are dropped".into()));
        let query = self.query.map(|Query { start, goals }| Query {
            start: place(start),
            goals: goals.into_iter().map(&place).collect(),
        });
        Self { grid: Cow::Owned(grid), query, changes: self.changes }
    }
}

fn is_room(tile: Pos) -> bool {
    tile.row % 2 == 1 && tile.col % 2 == 1
}

fn resized(old: &Grid, new: &Grid) -> String {
    format!("{} x {} cells are now {} x {}", old.rows(), old.cols(), new.rows(), new.cols())
}
