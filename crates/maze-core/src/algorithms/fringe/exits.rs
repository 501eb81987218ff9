//! The legal moves out of each cell, and those of them that a shortest route needs.

use crate::{Direction, Grid, Moves, bits::Cell, memory};

/// A set of directions, with the bit `1 << direction as u8` for each.
pub(super) type Ways = u8;

/// The [`Ways`] out of every cell, worked out 64 cells at a time as a search reaches them.
/// With four moves the diagonals are those of eight, since they show where the corners are.
pub(super) struct Exits<'a> {
    grid: &'a Grid,
    moves: Moves,
    ways: Vec<Ways>,
}

impl<'a> Exits<'a> {
    pub(super) fn new(grid: &'a Grid, moves: Moves) -> Self {
        Self { grid, moves, ways: memory::zeros(grid.open.padded_len() + 64) }
    }

    /// The ways out of the open `cell`.
    #[inline]
    pub(super) fn of(&mut self, cell: Cell) -> Ways {
        // A cell that a search walks into has a way back, so zero means not worked out yet.
        if self.ways[cell] == 0 {
            self.fill(cell);
        }
        self.ways[cell]
    }

    #[cold]
    fn fill(&mut self, cell: Cell) {
        let open = &self.grid.open;
        let first = (cell & !63).max(open.stride() + 1);
        let planes = Direction::ALL.map(|way| self.legal(first, way));
        for (eighth, ways) in self.ways[first..first + 64].chunks_exact_mut(8).enumerate() {
            let spread = |way: usize| SPREAD[usize::from(planes[way].to_le_bytes()[eighth])] << way;
            ways.copy_from_slice(&(0..8).map(spread).sum::<u64>().to_le_bytes());
        }
    }

    /// Which of the 64 cells from `first` may be left by `way`, if they are open.
    #[inline]
    fn legal(&self, first: Cell, way: Direction) -> u64 {
        let open = &self.grid.open;
        let ahead = |way: Direction| open.window(open.beside(first, way));
        let unwalled = |from: Cell, side: Direction| {
            self.grid.walls.as_ref().map_or(u64::MAX, |walls| {
                let plane = if side.delta().0 == 0 { &walls.right } else { &walls.below };
                !plane.window(from.min(open.beside(from, side)))
            })
        };
        if !way.is_diagonal() {
            return ahead(way) & unwalled(first, way);
        }
        let [a, b] = way.sides();
        let round = |a, b| unwalled(first, a) & unwalled(open.beside(first, a), b);
        match self.moves {
            Moves::CutCorners => ahead(way) & (round(a, b) | round(b, a)),
            Moves::Four | Moves::Eight => {
                ahead(way) & ahead(a) & ahead(b) & round(a, b) & round(b, a)
            }
        }
    }
}

/// Each bit of the index, moved to the bottom of a byte of its own.
static SPREAD: [u64; 256] = {
    let (mut table, mut bits) = ([0; 256], 1);
    while bits < 256 {
        table[bits] = table[bits / 2] << 8 | bits as u64 & 1;
        bits += 1;
    }
    table
};

/// For each direction of arrival and each set of exits, the exits worth taking.
pub(super) type Onward = [[Ways; 256]; 8];

pub(super) fn onward(moves: Moves) -> &'static Onward {
    static TABLES: [Onward; 3] =
        [tabulate(Moves::Four), tabulate(Moves::Eight), tabulate(Moves::CutCorners)];
    &TABLES[moves as usize]
}

const fn tabulate(moves: Moves) -> Onward {
    let (mut table, mut entry) = ([[0; 256]; 8], 0);
    while entry < 8 * 256 {
        let (arrival, exits) = (entry / 256, entry as Ways);
        table[arrival][exits as usize] = exits & wanted(moves, Direction::ALL[arrival], exits);
        entry += 1;
    }
    table
}

/// The rule of jump point search, a cell at a time: a straight run turns only round a corner that
/// the previous cell could not cut.
const fn wanted(moves: Moves, arrival: Direction, exits: Ways) -> Ways {
    const fn bit(way: Direction) -> Ways {
        1 << way as u8
    }
    /// The diagonal an eighth of a turn to the left of a straight direction.
    const fn veer(way: Direction) -> Ways {
        bit(way) << 4
    }
    let (left, back, right) = (arrival.turn_left(), arrival.opposite(), arrival.turn_right());
    let mut ways = bit(arrival);
    match moves {
        Moves::CutCorners => return !bit(back),
        _ if arrival.is_diagonal() => ways |= bit(arrival.sides()[0]) | bit(arrival.sides()[1]),
        Moves::Four if arrival.delta().1 == 0 => ways |= bit(left) | bit(right),
        _ => {
            if exits & veer(left) == 0 {
                ways |= bit(left) | veer(arrival);
            }
            if exits & veer(back) == 0 {
                ways |= bit(right) | veer(right);
            }
        }
    }
    if matches!(moves, Moves::Four) { ways & 0xf } else { ways }
}
