use std::{fmt, sync::Arc};

use crate::{
    BitGrid, Direction, Error, Moves, Pos, Weight, bits::Cell, form::Form, weights::Weights,
};

/// A rectangle of open and blocked cells, with optional thin walls between them and optional
/// weights. The edge of the rectangle is closed.
///
/// It also holds the mazes that are not [plain](Self::is_plain): see [`graph`](Self::graph),
/// [`stacked`](Self::stacked) and [`with_rules`](Self::with_rules).
///
/// ```
/// use maze_core::{Direction, Grid, Moves, Pos};
///
/// let mut grid = Grid::thin(2, 2)?;
/// grid.set_wall(Pos::new(0, 0), Direction::Right, true);
/// let exits: Vec<Pos> = grid.neighbours(Pos::new(0, 0), Moves::Four).collect();
/// assert_eq!(exits, [Pos::new(1, 0)]);
/// # Ok::<(), maze_core::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    pub(crate) open: BitGrid,
    pub(crate) walls: Option<ThinWalls>,
    pub(crate) weights: Option<Weights>,
    pub(crate) form: Option<Arc<Form>>,
}

/// A set bit is a wall on that side of its cell. The bits for the grid's own edge stay clear.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct ThinWalls {
    pub(crate) right: BitGrid,
    pub(crate) below: BitGrid,
}

impl Grid {
    /// A block maze whose open cells are the set bits.
    pub fn new(open: BitGrid) -> Self {
        Self { open, walls: None, weights: None, form: None }
    }

    /// A block maze whose open cells `is_open` gives, row by row.
    pub fn from_fn(
        rows: usize,
        cols: usize,
        is_open: impl FnMut(Pos) -> bool,
    ) -> Result<Self, Error> {
        BitGrid::from_fn(rows, cols, is_open).map(Self::new)
    }

    /// A block maze from ASCII rows, in which `#` is a wall and anything else is open. Short rows
    /// end in wall. `maze-io` reads real files.
    pub fn from_rows(rows: &[&str]) -> Result<Self, Error> {
        let cols = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        let is_open = |at: Pos| rows[at.row].as_bytes().get(at.col).is_some_and(|&b| b != b'#');
        Self::from_fn(rows.len(), cols, is_open)
    }

    /// A thin-wall maze with every cell open and no inner walls yet.
    pub fn thin(rows: usize, cols: usize) -> Result<Self, Error> {
        let walls =
            ThinWalls { right: BitGrid::new(rows, cols)?, below: BitGrid::new(rows, cols)? };
        Ok(Self { walls: Some(walls), ..Self::from_fn(rows, cols, |_| true)? })
    }

    /// The same grid, where entering each open cell costs what `weight` gives for it.
    pub fn with_weights(mut self, weight: impl FnMut(Pos) -> Weight) -> Self {
        self.weights = Some(Weights::new(&self.open, weight));
        self
    }

    /// [`with_weights`](Self::with_weights) for a large map. `fill` writes the costs of a run of cells
    /// along a row, from the position that it is given. Those of blocked cells are ignored.
    ///
    /// Fails with the first open cell whose cost [`Weight::new`] refuses, and its reason.
    pub fn with_costs(
        mut self,
        mut fill: impl FnMut(Pos, &mut [f64]),
    ) -> Result<Self, (Pos, Error)> {
        self.weights = Some(Weights::of_costs(&self.open, &mut fill)?);
        Ok(self)
    }

    /// Opens or blocks the cell at `pos`, which must be on the grid.
    #[inline]
    pub fn set_open(&mut self, pos: Pos, open: bool) {
        self.open.set(pos, open);
    }

    /// Adds or removes the thin wall on one straight `side` of `pos`, which must be on the grid.
    /// The grid's edge stays closed.
    pub fn set_wall(&mut self, pos: Pos, side: Direction, wall: bool) {
        assert!(self.contains(pos) && !side.is_diagonal(), "no wall is {side} from {pos}");
        let beyond = pos.step(side);
        if self.contains(beyond) {
            let ThinWalls { right, below } = self.thin_walls();
            let plane = if beyond.row == pos.row { right } else { below };
            plane.set(pos.min(beyond), wall);
        }
    }

    fn thin_walls(&mut self) -> &mut ThinWalls {
        let none = || ThinWalls { right: self.open.cleared(), below: self.open.cleared() };
        self.walls.get_or_insert_with(none)
    }

    /// The height in cells.
    #[inline]
    pub fn rows(&self) -> usize {
        self.open.rows()
    }

    /// The width in cells.
    #[inline]
    pub fn cols(&self) -> usize {
        self.open.cols()
    }

    /// Every position, open or not, row by row.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        let cols = self.cols();
        (0..self.rows()).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
    }

    /// Whether `pos` is on the grid.
    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        self.open.contains(pos)
    }

    /// Whether `pos` is on the grid and not blocked.
    #[inline]
    pub fn is_open(&self, pos: Pos) -> bool {
        self.open.get(pos)
    }

    /// The open cells as bits.
    pub fn open_cells(&self) -> &BitGrid {
        &self.open
    }

    /// Whether walls may stand between cells.
    pub fn is_thin(&self) -> bool {
        self.walls.is_some()
    }

    /// Whether a thin wall or the grid's edge is on one straight `side` of `pos`.
    pub fn has_wall(&self, pos: Pos, side: Direction) -> bool {
        !self.contains(pos)
            || !self.contains(pos.step(side))
            || self.is_walled(self.open.cell(pos), side)
    }

    /// Whether cells have weights.
    pub fn is_weighted(&self) -> bool {
        self.weights.is_some()
    }

    /// The cost of entering `pos`, which must be on the grid.
    #[inline]
    pub fn weight(&self, pos: Pos) -> Weight {
        self.weights.as_ref().map_or(Weight::ONE, |all| all.get(self.open.cell(pos)))
    }

    /// Whether every open cell costs one step, even if cells have weights.
    pub fn costs_one_everywhere(&self) -> bool {
        self.weight_range() == [Weight::ONE; 2]
    }

    /// The least weight of any open cell.
    pub(crate) fn lightest(&self) -> Weight {
        self.weight_range()[0]
    }

    /// The least and the greatest weight of any open cell.
    pub(crate) fn weight_range(&self) -> [Weight; 2] {
        self.weights.as_ref().and_then(|all| all.range(&self.open)).unwrap_or([Weight::ONE; 2])
    }

    /// Where one move from `pos` in `direction` ends, if it is legal.
    #[inline]
    pub fn step(&self, pos: Pos, direction: Direction, moves: Moves) -> Option<Pos> {
        (self.is_open(pos) && self.exit(self.open.cell(pos), direction, moves).is_some())
            .then(|| pos.step(direction))
    }

    /// The cells one legal move from `pos`.
    pub fn neighbours(&self, pos: Pos, moves: Moves) -> impl Iterator<Item = Pos> + '_ {
        moves.directions().iter().filter_map(move |&way| self.step(pos, way, moves))
    }

    /// [`step`](Self::step) for an open cell in the padded layout.
    #[inline]
    pub(crate) fn exit(&self, cell: Cell, direction: Direction, moves: Moves) -> Option<Cell> {
        let next = self.open.beside(cell, direction);
        let legal = self.open.test(next)
            && match direction.is_diagonal() {
                false => !self.is_walled(cell, direction),
                true => self.allows_diagonal(cell, direction, moves),
            };
        legal.then_some(next)
    }

    fn allows_diagonal(&self, cell: Cell, diagonal: Direction, moves: Moves) -> bool {
        let [a, b] = diagonal.sides();
        let side_open = |side: Direction| self.open.test(self.open.beside(cell, side));
        let unwalled = |first: Direction, then: Direction| {
            !self.is_walled(cell, first) && !self.is_walled(self.open.beside(cell, first), then)
        };
        match moves {
            Moves::Four => false,
            Moves::Eight => side_open(a) && side_open(b) && unwalled(a, b) && unwalled(b, a),
            Moves::CutCorners => unwalled(a, b) || unwalled(b, a),
        }
    }

    #[inline]
    fn is_walled(&self, cell: Cell, side: Direction) -> bool {
        self.walls.as_ref().is_some_and(|walls| {
            let plane = if side.delta().0 == 0 { &walls.right } else { &walls.below };
            plane.test(cell.min(self.open.beside(cell, side)))
        })
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid {} x {}", self.rows(), self.cols())?;
        for at in self.positions() {
            if at.col == 0 {
                writeln!(f)?;
            }
            let wall = |side: Direction| self.is_thin() && self.has_wall(at, side);
            let floor = if wall(Direction::Down) { "_" } else { "." };
            f.write_str(if self.is_open(at) { floor } else { "#" })?;
            if self.is_thin() {
                f.write_str(if wall(Direction::Right) { "|" } else { " " })?;
            }
        }
        self.form.iter().try_for_each(|form| write!(f, "\n{form:?}"))
    }
}
