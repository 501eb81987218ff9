//! How cluttered a map is, which decides what searches it fastest.

use crate::{BitGrid, Direction, Grid, Moves, bits::Cell, grid::ThinWalls};

/// How many stretches of 64 cells are looked at, however large the grid.
const SAMPLES: usize = 251;

/// Counts of a grid's cells, estimated from an even sample.
pub(crate) struct Shape {
    pub(crate) open: usize,
    blocked: usize,
    /// The open cells at a convex corner of a wall, where a shortest route may have to turn.
    pub(crate) corners: usize,
}

impl Shape {
    pub(crate) fn of(grid: &Grid) -> Self {
        let bits = &grid.open;
        let (first, cells) = (bits.stride() + 1, bits.rows() * bits.stride() - 1);
        let samples = cells.div_ceil(64).min(SAMPLES);
        // The product would overflow 32 bits.
        let share =
            |part: usize, whole: usize| (part as u64 * cells as u64 / whole as u64) as usize;
        let (mut open, mut bends) = (0, 0);
        for cell in (0..samples).map(|i| first + share(i, samples)) {
            // Each thin wall has two ends, but most of them meet another wall.
            let thin = grid
                .walls
                .as_ref()
                .map_or(0, |walls| walls.right.window(cell) | walls.below.window(cell));
            open += bits.window(cell).count_ones() as usize;
            bends += (any_corner(bits, cell) | thin & bits.window(cell)).count_ones() as usize;
        }
        let scaled = |count: usize| share(count, 64 * samples);
        let open = scaled(open);
        Self {
            open,
            blocked: (grid.rows() * grid.cols()).saturating_sub(open),
            corners: scaled(bends),
        }
    }

    /// Whether corners are rare enough that jumping between them beats visiting every cell.
    pub(crate) fn is_open(&self, moves: Moves) -> bool {
        // A lone block has four corners and hides few others, so jumps among them fan out widely.
        let has_long_walls = self.corners < self.blocked;
        // With four moves the rival is `sweep`, which is harder to beat than `fringe`.
        let cells_per_corner = if has_long_walls && moves != Moves::Four { 8 } else { 18 };
        self.corners.saturating_mul(cells_per_corner) < self.open
    }
}

/// Which of the 64 cells from `first` are open and have a blocked cell beside them along
/// `diagonal`, between two open ones.
#[inline]
pub(crate) fn corners(open: &BitGrid, first: Cell, diagonal: Direction) -> u64 {
    let beside = |way: Direction| open.window(open.beside(first, way));
    let [a, b] = diagonal.sides();
    open.window(first) & beside(a) & beside(b) & !beside(diagonal)
}

fn any_corner(open: &BitGrid, first: Cell) -> u64 {
    Direction::ALL[4..].iter().fold(0, |all, &diagonal| all | corners(open, first, diagonal))
}

/// Exactly how many cells are at corners.
pub(crate) fn count_corners(open: &BitGrid) -> usize {
    let cells = (open.stride() + 1..(open.rows() + 1) * open.stride()).step_by(64);
    cells.map(|cell| any_corner(open, cell).count_ones() as usize).sum()
}

/// Whether [`Moves::Eight`] allows a diagonal anywhere: whether four open
/// cells make a square with no thin wall inside. This is exact, not sampled.
pub(super) fn has_diagonals(grid: &Grid) -> bool {
    let (open, stride) = (&grid.open, grid.open.stride());
    (stride + 1..open.rows() * stride).step_by(64).any(|cell| {
        let walls = grid.walls.as_ref().map_or(0, |ThinWalls { right, below }| {
            right.window(cell)
                | right.window(cell + stride)
                | below.window(cell)
                | below.window(cell + 1)
        });
        [0, 1, stride, stride + 1].iter().fold(!walls, |all, step| all & open.window(cell + step))
            != 0
    })
}
