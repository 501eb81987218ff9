//! A lattice is rooms with walls between them: a thin-wall grid whose cells are all open, or a mesh.

use std::iter;

use super::Dice;
use crate::{BitGrid, Direction, Error, Grid, Moves, Pos, Query, grid::ThinWalls};

/// What a generator must know to work on cells of any shape.
pub(super) trait Lattice {
    type Way: Copy + 'static;
    /// The ways out of a room, in the order in which dice choose among them. At most 8.
    const WAYS: &[Self::Way];
    /// Enough of them to name every wall.
    const ONWARD: &[Self::Way] = Self::WAYS;

    fn rooms(&self) -> &BitGrid;

    /// Where `way` leads, wall or no wall. That may be no room.
    fn beyond(&self, room: Pos, way: Self::Way) -> Pos;

    /// The way that undoes `way`.
    fn back(&self, room: Pos, way: Self::Way) -> Self::Way;

    /// Where `way` leads, if it is open.
    fn exit(&self, room: Pos, way: Self::Way) -> Option<Pos>;

    fn set_wall(&mut self, room: Pos, way: Self::Way, wall: bool);

    /// Whether `way` leads to one of `rooms`.
    fn leads_to(&self, rooms: &BitGrid, room: Pos, way: Self::Way) -> bool {
        rooms.get(self.beyond(room, way))
    }

    /// Whether `way` leads to any room.
    fn leads_on(&self, room: Pos, way: Self::Way) -> bool {
        self.leads_to(self.rooms(), room, way)
    }

    /// Itself, if it is a map of tiles, where a wall takes a whole cell.
    fn as_tiles(&mut self) -> Option<&mut Grid> {
        None
    }

    fn exits(&self, room: Pos) -> impl Iterator<Item = Pos> {
        Self::WAYS.iter().filter_map(move |&way| self.exit(room, way))
    }

    /// Every position, room or not, row by row.
    fn places(&self) -> impl Iterator<Item = Pos> + use<Self> {
        let (rows, cols) = (self.rooms().rows(), self.rooms().cols());
        (0..rows).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
    }
}

impl Lattice for Grid {
    type Way = Direction;
    const WAYS: &[Direction] = &Direction::STRAIGHT;
    const ONWARD: &[Direction] = &[Direction::Right, Direction::Down];

    fn rooms(&self) -> &BitGrid {
        &self.open
    }

    #[inline]
    fn beyond(&self, room: Pos, way: Direction) -> Pos {
        room.step(way)
    }

    #[inline]
    fn back(&self, _: Pos, way: Direction) -> Direction {
        way.opposite()
    }

    #[inline]
    fn exit(&self, room: Pos, way: Direction) -> Option<Pos> {
        self.step(room, way, Moves::Four)
    }

    #[inline]
    fn set_wall(&mut self, room: Pos, way: Direction, wall: bool) {
        self.set_wall(room, way, wall);
    }

    #[inline]
    fn leads_to(&self, rooms: &BitGrid, room: Pos, way: Direction) -> bool {
        rooms.test(rooms.beside(rooms.cell(room), way))
    }

    #[inline]
    fn leads_on(&self, room: Pos, way: Direction) -> bool {
        self.contains(room.step(way))
    }

    fn as_tiles(&mut self) -> Option<&mut Grid> {
        (!self.is_thin()).then_some(self)
    }
}

/// A square lattice with every wall standing.
pub(super) fn walled(rows: usize, cols: usize) -> Result<Grid, Error> {
    let mut grid = Grid::from_fn(rows, cols, |_| true)?;
    grid.walls = Some(ThinWalls {
        right: BitGrid::from_fn(rows, cols, |at| at.col + 1 < cols)?,
        below: BitGrid::from_fn(rows, cols, |at| at.row + 1 < rows)?,
    });
    Ok(grid)
}

/// Takes down the wall on one side of a room, and gives the room beyond it.
#[inline]
pub(super) fn join<L: Lattice>(lattice: &mut L, room: Pos, way: L::Way) -> Pos {
    lattice.set_wall(room, way, false);
    lattice.beyond(room, way)
}

/// The rooms that a growing tree has yet to reach.
pub(super) struct Fresh(BitGrid);

impl Fresh {
    /// Every room but `root`.
    pub(super) fn except(lattice: &impl Lattice, root: Pos) -> Self {
        let mut fresh = Self(lattice.rooms().clone());
        fresh.remove(root);
        fresh
    }

    pub(super) fn has(&self, room: Pos) -> bool {
        self.0.get(room)
    }

    #[inline]
    pub(super) fn remove(&mut self, room: Pos) {
        self.0.set(room, false);
    }

    /// Extends the tree from `room` into a fresh neighbour, if it has one.
    #[inline]
    pub(super) fn grow<L: Lattice>(
        &mut self,
        lattice: &mut L,
        room: Pos,
        dice: &mut Dice,
    ) -> Option<L::Way> {
        let way = dice.among(L::WAYS, |way| lattice.leads_to(&self.0, room, way))?;
        self.remove(join(lattice, room, way));
        Some(way)
    }

    /// Joins the fresh `room` to a neighbour in the tree, if it has one.
    pub(super) fn attach<L: Lattice>(&mut self, lattice: &mut L, room: Pos, dice: &mut Dice) {
        let in_tree = |way| lattice.leads_on(room, way) && !lattice.leads_to(&self.0, room, way);
        if let Some(way) = dice.among(L::WAYS, in_tree) {
            join(lattice, room, way);
            self.remove(room);
        }
    }
}

/// A step of a random walk, in a lattice of more than one room.
#[inline]
pub(super) fn wander<L: Lattice>(lattice: &L, room: Pos, dice: &mut Dice) -> L::Way {
    loop {
        let way = L::WAYS[dice.below(L::WAYS.len())];
        if lattice.leads_on(room, way) {
            return way;
        }
    }
}

/// Opens each dead end with the chance `share`, into another dead end where there is one.
pub(super) fn braid<L: Lattice>(lattice: &mut L, share: f64, dice: &mut Dice) {
    if share == 0.0 {
        return;
    }
    for room in lattice.places() {
        let is_dead_end = |room: Pos| lattice.exits(room).count() == 1;
        if is_dead_end(room) && dice.chance(share) {
            let is_shut = |way| lattice.leads_on(room, way) && lattice.exit(room, way).is_none();
            let best =
                dice.among(L::WAYS, |way| is_shut(way) && is_dead_end(lattice.beyond(room, way)));
            if let Some(way) = best.or_else(|| dice.among(L::WAYS, is_shut)) {
                join(lattice, room, way);
            }
        }
    }
}

/// The same maze with a cell for every room, wall and post.
pub(super) fn as_blocks(grid: &Grid, query: &Query) -> Result<(Grid, Query), Error> {
    let walls = grid.walls.as_ref().expect("a lattice has thin walls");
    let (rows, cols) = (2 * grid.rows() + 1, 2 * grid.cols() + 1);
    let mut open = BitGrid::new(rows, cols)?;
    for row in 0..grid.rows() {
        let rooms = weave(iter::repeat(u64::MAX), walls.right.row(row).map(|word| !word));
        open.set_row(2 * row + 1, rooms);
        open.set(Pos::new(2 * row + 1, cols - 1), false);
        if row + 1 < grid.rows() {
            open.set_row(
                2 * row + 2,
                weave(walls.below.row(row).map(|word| !word), iter::repeat(0)),
            );
        }
    }
    let tile = |room: &Pos| Pos::new(2 * room.row + 1, 2 * room.col + 1);
    let goals = query.goals.iter().map(tile).collect();
    Ok((Grid::new(open), Query { start: tile(&query.start), goals }))
}

/// A clear bit, then a bit from each of two rows in turn.
fn weave(
    odd: impl Iterator<Item = u64>,
    even: impl Iterator<Item = u64>,
) -> impl Iterator<Item = u64> {
    let spread = |half: u64| {
        [16, 8, 4, 2, 1].iter().fold(half & u64::from(u32::MAX), |bits, shift| {
            (bits | bits << shift) & (u64::MAX / ((1 << shift) + 1))
        })
    };
    let halves = move |(a, b): (u64, u64)| [0, 32].map(|at| spread(a >> at) | spread(b >> at) << 1);
    let shift = |carry: &mut u64, word: u64| Some(word << 1 | std::mem::replace(carry, word >> 63));
    odd.zip(even).flat_map(halves).scan(0, shift)
}
