//! What a search needs to know of a maze, whatever its shape.

use std::{fmt::Debug, hash::Hash};

use crate::{Cost, Grid, Moves, Options, Order, Pos, Weight};

/// Places, and the moves between them. A move need not have a way back.
///
/// ```
/// use maze_core::{Cost, Space};
///
/// /// A one-way ring road.
/// struct Ring(usize);
///
/// impl Space for Ring {
///     type Node = usize;
///
///     fn node_count(&self) -> usize {
///         self.0
///     }
///
///     fn index(&self, node: usize) -> usize {
///         node
///     }
///
///     fn nodes(&self) -> impl Iterator<Item = usize> {
///         0..self.0
///     }
///
///     fn neighbours(&self, node: usize) -> impl Iterator<Item = (usize, Cost)> {
///         [((node + 1) % self.0, Cost::STEP)].into_iter()
///     }
/// }
/// ```
pub trait Space {
    /// A place: on a grid, a [`Pos`].
    type Node: Copy + Ord + Hash + Debug;

    /// The length of an array with an entry for every node.
    fn node_count(&self) -> usize;

    /// The entry of `node` in such an array, which no other node shares.
    fn index(&self, node: Self::Node) -> usize;

    /// Every node, in the order of their indices.
    fn nodes(&self) -> impl Iterator<Item = Self::Node>;

    /// Where each move from `node` leads and what it costs, first choice first.
    fn neighbours(&self, node: Self::Node) -> impl Iterator<Item = (Self::Node, Cost)>;

    /// The nodes from which a move leads to `node`. By default this looks at every move there is.
    fn entrances(&self, node: Self::Node) -> impl Iterator<Item = Self::Node> {
        self.nodes().filter(move |&from| self.neighbours(from).any(|(to, _)| to == node))
    }

    /// Whether it promises that every move has a way back.
    fn is_two_way(&self) -> bool {
        false
    }

    /// A bound on the cost from a node to the nearest goal. It is zero at a goal, and no move lowers
    /// it by more than the move costs.
    fn estimate(&self, _from: Self::Node, _goals: &[Self::Node]) -> Cost {
        Cost::ZERO
    }
}

/// A [plain](Grid::is_plain) grid as a [`Space`]. Any other is a [`Network`](crate::Network).
///
/// ```
/// use maze_core::{Cost, Grid, GridSpace, Options, Pos, Space};
///
/// let grid = Grid::from_rows(&["..", "#."])?;
/// let space = GridSpace::new(&grid, &Options::default());
/// assert!(space.neighbours(Pos::new(0, 0)).eq([(Pos::new(0, 1), Cost::STEP)]));
/// # Ok::<(), maze_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct GridSpace<'a> {
    grid: &'a Grid,
    moves: Moves,
    order: Order,
    /// The estimate assumes that every cell is the cheapest, so it is never too high.
    lightest: Weight,
}

impl<'a> GridSpace<'a> {
    /// `grid` under the moves and the direction priority of `options`.
    pub fn new(grid: &'a Grid, options: &Options) -> Self {
        let order = options.order.unwrap_or_default();
        Self { grid, moves: options.moves, order, lightest: grid.lightest() }
    }
}

impl Space for GridSpace<'_> {
    type Node = Pos;

    #[inline]
    fn node_count(&self) -> usize {
        self.grid.rows() * self.grid.cols()
    }

    #[inline]
    fn index(&self, at: Pos) -> usize {
        at.row * self.grid.cols() + at.col
    }

    #[inline]
    fn neighbours(&self, at: Pos) -> impl Iterator<Item = (Pos, Cost)> {
        self.order.directions(self.moves).iter().filter_map(move |&way| {
            let to = self.grid.step(at, way, self.moves)?;
            Some((to, Cost::of_moves(1, way, self.grid.weight(to))))
        })
    }

    fn nodes(&self) -> impl Iterator<Item = Pos> {
        self.grid.open.ones()
    }

    fn entrances(&self, at: Pos) -> impl Iterator<Item = Pos> {
        self.neighbours(at).map(|(from, _)| from)
    }

    fn is_two_way(&self) -> bool {
        true
    }

    #[inline]
    fn estimate(&self, from: Pos, goals: &[Pos]) -> Cost {
        let across = |goal: &Pos| {
            let (rows, cols) = (goal.row.abs_diff(from.row), goal.col.abs_diff(from.col));
            Cost::across(rows, cols, self.moves, self.lightest)
        };
        goals.iter().map(across).min().unwrap_or_default()
    }
}
