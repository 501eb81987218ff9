//! The geometry of cells that are not square. A cell holds a circle about 1 across. Only arithmetic
//! that every processor rounds in the same way is used.

use std::{f64::consts::TAU, ops::RangeInclusive, str::FromStr};

use crate::{Edge, EdgeList, Error, Grid, Pos, memory, memory::Grow};

/// Across, and then down.
type Point = [f64; 2];

const HALF_ROOT_3: f64 = 0.866_025_403_784_438_6;

/// Cells that are not square. Their sides are numbered from the left one, by way of the top. In a
/// ring, left is anticlockwise and the top faces the middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// Rows of hexagons. Odd rows lie half a cell to the right.
    Hex,
    /// Rows of triangles, which point up and down in turn.
    Triangle,
    /// Rings round a middle cell. A row is a ring, counted clockwise from twelve o'clock.
    Polar,
}

impl Shape {
    /// Every shape.
    pub const ALL: [Self; 3] = [Self::Hex, Self::Triangle, Self::Polar];
    /// The most sides that a cell has.
    pub const SIDES: usize = 6;
    /// The most places in a maze of any shape.
    pub const MAX_CELLS: usize = 1 << 22;

    /// The name that users choose it by.
    pub fn name(self) -> &'static str {
        ["hex", "triangle", "polar"][self as usize]
    }

    /// The cells in `row` of a maze `cols` wide. Rings settle that for themselves.
    pub fn row_len(self, row: usize, cols: usize) -> usize {
        if self == Self::Polar { ring(row) } else { cols }
    }

    /// Refuses more than [`MAX_CELLS`](Self::MAX_CELLS) in so many levels, rows and columns.
    pub fn check_size(size: [usize; 3]) -> Result<(), Error> {
        match size.into_iter().fold(1, usize::saturating_mul) {
            0 => Err(Error::Empty),
            1..=Self::MAX_CELLS => Ok(()),
            _ => Err(Error::Invalid("shapes and levels take up to 2^22 cells".into())),
        }
    }

    /// A maze of so many levels, rows and columns. `passages` has a bit for each open side of a
    /// cell, of those that are its [own](Self::own_sides).
    pub fn maze(self, size: [usize; 3], passages: impl Fn(Pos) -> u8) -> Result<Grid, Error> {
        let [levels, rows, cols] = size;
        let cols = self.row_len(rows.saturating_sub(1), cols);
        Self::check_size([levels, rows, cols])?;
        let level = Grid::from_fn(rows, cols, |at| at.col < self.row_len(at.row, cols))?;
        let grid = if levels > 1 { Grid::stacked(&vec![level; levels])? } else { level };
        let mut edges = Vec::new();
        for at in grid.open.ones() {
            for side in (0..8).filter(|side| passages(at) >> side & 1 == 1) {
                let is_own = side < self.own_sides(within_level(&grid, at));
                let next = self.neighbour(&grid, at, side).filter(|_| is_own).ok_or_else(|| {
                    Error::Invalid(format!("a passage from {} leads nowhere", grid.place(at)))
                })?;
                edges.push_or_bail(Edge::new(grid.number(next), grid.number(at)));
            }
        }
        let centres = grid.positions().map(|at| self.centre(within_level(&grid, at)));
        let centres = memory::collected(centres);
        grid.with_edges(EdgeList { edges, centres, shape: Some(self), ..EdgeList::default() })
    }

    /// For each cell of `grid` by its number, a bit for each of its own sides that is open.
    pub fn passages(self, grid: &Grid) -> Vec<u8> {
        let mut passages = vec![0; grid.rows() * grid.cols()];
        for edge in grid.edges().iter().flat_map(|list| &list.edges) {
            for (from, to) in [(edge.from, edge.to), (edge.to, edge.from)] {
                let (at, next) = (grid.numbered(from), Some(grid.numbered(to)));
                let mut own = 0..self.own_sides(within_level(grid, at));
                let side = own.find(|&side| self.neighbour(grid, at, side) == next);
                passages[from as usize] |= side.map_or(0, |side| 1 << side);
            }
        }
        passages
    }

    /// How many of its first sides a cell of one level answers for, so that each wall has one owner.
    pub fn own_sides(self, at: Pos) -> usize {
        match self {
            Self::Hex => 3,
            Self::Polar if at.row == 0 => 0,
            _ => 2,
        }
    }

    /// The cell of `grid` beyond one side of `at`, wall or no wall.
    pub fn neighbour(self, grid: &Grid, at: Pos, side: usize) -> Option<Pos> {
        let Pos { row, col } = within_level(grid, at);
        let (left, shift) = (col.wrapping_sub(1), row % 2);
        let (down, col) = match (self, side) {
            (Self::Polar, ..Self::SIDES) if row == 0 => (1, side),
            (Self::Polar, 0) => (0, (col + ring(row) - 1) % ring(row)),
            (Self::Polar, 1) => (-1, col / (ring(row) / ring(row - 1))),
            (Self::Polar, 2) => (0, (col + 1) % ring(row)),
            (Self::Polar, 3 | 4) if ring(row + 1) > ring(row) => (1, 2 * col + side - 3),
            (Self::Polar, 3) => (1, col),
            (_, 0) => (0, left),
            (Self::Hex, 1) => (-1, left.wrapping_add(shift)),
            (Self::Hex, 2) => (-1, col + shift),
            (Self::Hex, 3) | (Self::Triangle, 2) => (0, col + 1),
            (Self::Hex, 4) => (1, col + shift),
            (Self::Hex, 5) => (1, left.wrapping_add(shift)),
            (Self::Triangle, 1) if (row + col) % 2 == 1 => (-1, col),
            (Self::Triangle, 3) if (row + col) % 2 == 0 => (1, col),
            _ => return None,
        };
        Some(Pos::new(at.row.wrapping_add_signed(down), col)).filter(|&next| grid.is_open(next))
    }

    /// The top left corner of a level, and its width and height.
    pub fn bounds(self, rows: usize, cols: usize) -> [Point; 2] {
        let (down, across) = (rows as f64, cols as f64);
        match self {
            Self::Hex => [[0.0; 2], [across + 0.5, (down + 1.0 / 3.0) * HALF_ROOT_3]],
            Self::Triangle => [[0.0; 2], [(across + 1.0) * HALF_ROOT_3, down * 1.5]],
            Self::Polar => [[-down; 2], [2.0 * down; 2]],
        }
    }

    /// The middle of a cell of one level.
    pub fn centre(self, at: Pos) -> Point {
        match self {
            Self::Hex => hex_point(at, [1, 2]),
            Self::Triangle => {
                let below_top = [1.0, 0.5][(at.row + at.col) % 2];
                [(at.col + 1) as f64 * HALF_ROOT_3, at.row as f64 * 1.5 + below_top]
            }
            Self::Polar if at.row == 0 => [0.0; 2],
            Self::Polar => polar_point(at.row as f64 + 0.5, 4 * at.col + 2, at.row),
        }
    }

    /// The points along one side of a cell of one level, or none if it lacks that side. The whole
    /// outer arc of a polar cell is side 3.
    pub fn side(self, at: Pos, side: usize) -> Vec<Point> {
        let (radius, first) = (at.row as f64, 4 * at.col);
        let spoke =
            |quarter, ends: [f64; 2]| ends.map(|far| polar_point(radius + far, quarter, at.row));
        match (self, side) {
            (Self::Hex, ..Self::SIDES) => {
                let corners = [[0, 3], [0, 1], [1, 0], [2, 1], [2, 3], [1, 4], [0, 3]];
                corners[side..][..2].iter().map(|&corner| hex_point(at, corner)).collect()
            }
            (Self::Triangle, ..4) => {
                let [top, base] = [[1, 0], [0, 1]][(at.row + at.col) % 2];
                let corners = [[base, 1], [top, 0], [2 - top, 0], [2 - base, 1], [base, 1]];
                let ends = [side, side + 1].map(|corner| corners[corner]).map(|[across, down]| {
                    [(at.col + across) as f64 * HALF_ROOT_3, (at.row + down) as f64 * 1.5]
                });
                if ends[0] == ends[1] { Vec::new() } else { ends.into() }
            }
            (Self::Polar, 3) if at.row == 0 => arc(1.0, 0..=24, 1).collect(),
            (Self::Polar, _) if at.row == 0 => Vec::new(),
            (Self::Polar, 0) => spoke(first, [1.0, 0.0]).into(),
            (Self::Polar, 1) => arc(radius, first..=first + 4, at.row).collect(),
            (Self::Polar, 2) => spoke(first + 4, [0.0, 1.0]).into(),
            (Self::Polar, 3) => arc(radius + 1.0, first..=first + 4, at.row).rev().collect(),
            _ => Vec::new(),
        }
    }

    /// The line from the centre of a cell of one level to that of a neighbour. In rings it keeps to
    /// arcs and spokes.
    pub fn step(self, from: Pos, to: Pos) -> Vec<Point> {
        let (radius, middle) = (from.row as f64 + 0.5, 4 * from.col + 2);
        if self != Self::Polar || from.row.min(to.row) == 0 {
            vec![self.centre(from), self.centre(to)]
        } else if from.row == to.row && to.col == (from.col + 1) % ring(to.row) {
            arc(radius, middle..=middle + 4, from.row).collect()
        } else if from.row < to.row {
            let mut line = vec![
                self.centre(from),
                polar_point(radius, 4 * to.col + 2, to.row),
                self.centre(to),
            ];
            line.dedup();
            line
        } else if from.row > to.row || from.col == (to.col + 1) % ring(to.row) {
            self.step(to, from).into_iter().rev().collect()
        } else {
            vec![self.centre(from), self.centre(to)]
        }
    }
}

impl FromStr for Shape {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL.into_iter().find(|shape| shape.name().eq_ignore_ascii_case(name)).ok_or_else(
            || Error::Invalid(format!("no shape is called {name:?}; use hex, triangle or polar")),
        )
    }
}

fn within_level(grid: &Grid, at: Pos) -> Pos {
    Pos::new(at.row % (grid.level_rows() + 1), at.col)
}

/// The cells of a ring, which double whenever they would be over 1.5 wide.
fn ring(row: usize) -> usize {
    row.saturating_add(row / 3).checked_ilog2().map_or(1, |power| 6usize.saturating_mul(1 << power))
}

/// A point of a hexagon, in halves of its width and quarters of its height.
fn hex_point(Pos { row, col }: Pos, [across, down]: [usize; 2]) -> Point {
    [(2 * col + row % 2 + across) as f64 / 2.0, (3 * row + down) as f64 * HALF_ROOT_3 / 3.0]
}

fn arc(
    radius: f64,
    quarters: RangeInclusive<usize>,
    row: usize,
) -> impl DoubleEndedIterator<Item = Point> {
    quarters.map(move |quarter| polar_point(radius, quarter, row))
}

/// The point so many `quarters` of a cell of ring `row` past twelve o'clock.
fn polar_point(radius: f64, quarters: usize, row: usize) -> Point {
    let whole = 4 * ring(row);
    let angle = ((quarters % whole) as f64 / whole as f64 - 0.5) * TAU;
    // Taylor's series, since each platform has a sine of its own.
    let [sine, cosine] = [1.0, -1.0].map(|other| {
        let evens = (1..=13).rev().map(|term| f64::from(2 * term));
        evens.fold(1.0, |sum, even| 1.0 - sum * angle * angle / (even * (even + other)))
    });
    [-radius * sine * angle, radius * cosine]
}
