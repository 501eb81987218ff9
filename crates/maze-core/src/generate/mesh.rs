use super::{Dice, lattice::Lattice};
use crate::{BitGrid, Direction, Error, Grid, Pos, Query, Rules, Shape, memory};

/// The ways out of a room after its sides.
const UP: u8 = Shape::SIDES as u8;
const DOWN: u8 = UP + 1;
/// If stairs could stand anywhere, a third of all passages would be stairs.
const ROOMS_TO_A_SHAFT: usize = 40;
const NOWHERE: Pos = Pos::new(usize::MAX, usize::MAX);

/// A lattice of any shape, on any number of levels.
pub(super) struct Mesh {
    shape: Option<Shape>,
    /// The levels, rows and columns.
    size: [usize; 3],
    /// The rooms, with no regard to walls.
    site: Grid,
    /// Where a stair may lead up.
    shafts: BitGrid,
    /// For each room, a bit for each way that is open.
    exits: Vec<u8>,
}

impl Mesh {
    /// Every wall stands. The usual ends are on the first level and the last.
    pub(super) fn new(
        shape: Option<Shape>,
        size @ [levels, rows, cols]: [usize; 3],
        dice: &mut Dice,
    ) -> Result<(Self, Query), Error> {
        let level = match shape {
            Some(shape) => Grid::new(shape.maze([1, rows, cols], |_| 0)?.open),
            None => Grid::from_fn(rows, cols, |_| true)?,
        };
        let site = Grid::stacked(&vec![level.clone(); levels])?;
        let lifted = |at: Pos, level: usize| Pos::new(level * (rows + 1) + at.row, at.col);
        let [start, goal] = match shape {
            Some(Shape::Polar) => [Pos::new(rows - 1, 0), Pos::new(0, 0)],
            _ => [Pos::new(0, 0), Pos::new(rows - 1, cols - 1)],
        };
        let (mut shafts, mut taken) = (site.open.cleared(), Vec::new());
        for floor in 0..levels - 1 {
            // Where there is room, no stair shares its cell with another, or with an end.
            let is_free =
                |at: &Pos| ![start, goal].contains(at) && taken.binary_search(at).is_err();
            let mut free = memory::collected(level.open.ones().filter(is_free));
            let count = free.len().div_ceil(ROOMS_TO_A_SHAFT).max(1);
            taken = (0..count).map(|_| dice.take(&mut free).unwrap_or(start)).collect();
            taken.sort_unstable();
            taken.iter().for_each(|&at| shafts.set(lifted(at, floor), true));
        }
        let exits = memory::zeros(site.rows() * site.cols());
        Ok((Self { shape, size, site, shafts, exits }, Query::new(start, lifted(goal, levels - 1))))
    }

    pub(super) fn into_grid(self) -> Result<Grid, Error> {
        let [levels, rows, cols] = self.size;
        let grid = match self.shape {
            Some(shape) => shape.maze(self.size, |at| {
                let own = shape.own_sides(Pos::new(at.row % (rows + 1), at.col));
                self.exits[self.site.number(at) as usize] & ((1 << own) - 1)
            })?,
            None => {
                let mut grid = Grid::stacked(&vec![Grid::thin(rows, cols)?; levels])?;
                for at in self.site.open.ones() {
                    for (way, side) in (0..).zip(Direction::STRAIGHT) {
                        grid.set_wall(at, side, self.exit(at, way).is_none());
                    }
                }
                grid
            }
        };
        let stairs = self.shafts.ones().filter(|&at| self.exit(at, UP).is_some()).collect();
        grid.with_rules(Rules { stairs, ..Rules::default() })
    }
}

impl Lattice for Mesh {
    type Way = u8;
    const WAYS: &[u8] = &[0, 1, 2, 3, 4, 5, UP, DOWN];

    fn rooms(&self) -> &BitGrid {
        &self.site.open
    }

    fn beyond(&self, room: Pos, way: u8) -> Pos {
        let pitch = self.size[1] + 1;
        let next = match (way, self.shape) {
            _ if !self.site.is_open(room) => None,
            (UP, _) => self.shafts.get(room).then_some(Pos::new(room.row + pitch, room.col)),
            (DOWN, _) => Some(Pos::new(room.row.wrapping_sub(pitch), room.col))
                .filter(|&below| self.shafts.get(below)),
            (_, Some(shape)) => shape.neighbour(&self.site, room, way.into()),
            (_, None) => Direction::STRAIGHT.get(usize::from(way)).map(|&side| room.step(side)),
        };
        next.unwrap_or(NOWHERE)
    }

    fn back(&self, room: Pos, way: u8) -> u8 {
        let next = self.beyond(room, way);
        (0..=DOWN).find(|&back| self.beyond(next, back) == room).expect("neighbours are mutual")
    }

    fn exit(&self, room: Pos, way: u8) -> Option<Pos> {
        let is_open = self.exits[self.site.number(room) as usize] >> way & 1 == 1;
        is_open.then(|| self.beyond(room, way))
    }

    fn set_wall(&mut self, room: Pos, way: u8, wall: bool) {
        for (room, way) in [(room, way), (self.beyond(room, way), self.back(room, way))] {
            let exits = &mut self.exits[self.site.number(room) as usize];
            *exits = *exits & !(1 << way) | u8::from(!wall) << way;
        }
    }
}
