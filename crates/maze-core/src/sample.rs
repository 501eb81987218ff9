//! Odd grids for testing an algorithm, each a function of a few numbers. Unlike those of
//! [`generate`](crate::generate), they need have no border and no route.

use crate::{Direction, Grid, Pos, Query, Weight};

/// SplitMix64, from a seed.
#[derive(Clone, Debug)]
pub struct Dice(pub u64);

impl Dice {
    /// A number under `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((z ^ z >> 31) % bound as u64) as usize
    }

    /// True `chance` times in a hundred.
    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    /// One of `items`.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// A grid of any [`Shape`] without weights, of up to `side` rows and columns.
    pub fn grid(&mut self, side: usize, may_be_thin: bool) -> Grid {
        let [rows, cols] = [(); 2].map(|()| 1 + self.below(side));
        let shape = match self.below(3) {
            0 if may_be_thin => Shape::Thin(self.below(60)),
            1 => Shape::Lattice(self.pick(&[0, 10, 30])),
            _ => Shape::Noise(self.below(50)),
        };
        shape.grid(rows, cols, self)
    }

    /// `grid` with weights from 0.5 to 9.
    pub fn weigh(&mut self, grid: Grid) -> Grid {
        grid.with_weights(|_| Weight::new(self.pick(&[0.5, 1.0, 1.0, 2.25, 9.0])).unwrap())
    }

    /// A start and one to three goals, all open.
    pub fn query(&mut self, grid: &Grid) -> Query {
        let open: Vec<Pos> = grid.open_cells().ones().collect();
        let goals = self.pick(&[1, 1, 2, 3]);
        let mut pick = || self.pick(&open);
        Query { start: pick(), goals: (0..goals).map(|_| pick()).collect() }
    }
}

/// A kind of grid.
#[derive(Clone, Copy, Debug)]
pub enum Shape {
    /// Blocked cells at this percentage: open ground at 0, disconnected from about 40.
    Noise(usize),
    /// A block maze on a lattice, with this percentage of its remaining walls knocked out.
    Lattice(usize),
    /// Thin walls at this percentage, and a few blocked cells.
    Thin(usize),
    /// Noise whose open cells have weights.
    Weighted,
}

impl Shape {
    /// A grid with at least one open cell.
    pub fn grid(self, rows: usize, cols: usize, dice: &mut Dice) -> Grid {
        let blocked = match self {
            Self::Noise(chance) => chance,
            Self::Lattice(_) => 100,
            Self::Thin(chance) => chance / 10,
            Self::Weighted => 15,
        };
        let mut grid = Grid::from_fn(rows, cols, |_| !dice.percent(blocked)).unwrap();
        let first = Pos::new(dice.below(rows.min(2)), dice.below(cols.min(2)));
        grid.set_open(first, true);
        match self {
            Self::Noise(_) => {}
            Self::Lattice(braid) => carve(&mut grid, first, braid, dice),
            Self::Thin(chance) => grid.positions().for_each(|at| {
                grid.set_wall(at, Direction::Right, dice.percent(chance));
                grid.set_wall(at, Direction::Down, dice.percent(chance));
            }),
            Self::Weighted => grid = dice.weigh(grid),
        }
        grid
    }
}

fn carve(grid: &mut Grid, first: Pos, braid: usize, dice: &mut Dice) {
    let mut stack = vec![first];
    while let Some(&at) = stack.last() {
        let ahead = Direction::STRAIGHT.map(|way| (at.step(way), at.step(way).step(way)));
        let ahead: Vec<_> = ahead
            .into_iter()
            .filter(|&(wall, room)| grid.contains(room) && !grid.is_open(wall))
            .filter(|&(_, room)| !grid.is_open(room) || dice.percent(braid))
            .collect();
        if ahead.is_empty() {
            stack.pop();
            continue;
        }
        let (wall, room) = dice.pick(&ahead);
        grid.set_open(wall, true);
        grid.set_open(room, true);
        stack.push(room);
    }
}
