//! Mazes that are no plain grid.
//!
//! A [`Grid`] numbers the places of every maze, so that queries, events and routes are always made
//! of [`Pos`]. Its form then says what else is true of them: that they lie on levels, that
//! [`Rules`] apply, or that an [`EdgeList`] joins them in place of their sides.

mod carrying;
mod edges;
mod network;
mod place;
mod rules;
mod shape;

use std::sync::Arc;

pub(crate) use carrying::Carrying;
pub use edges::{Edge, EdgeList};
pub use network::Network;
pub use place::Place;
pub use rules::Rules;
pub use shape::Shape;

use crate::{Direction, Error, Feature, Grid, Moves, Pos};

/// The most cells, edges or moves through portals in a maze that is not plain.
const MAX_PARTS: usize = 1 << 27;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Form {
    /// The rows of a level, if there are levels.
    level_rows: Option<usize>,
    rules: Rules,
    edges: Option<EdgeList>,
}

impl Grid {
    /// A graph: one row, with a cell for each name.
    ///
    /// ```
    /// use maze_core::{Edge, EdgeList, Grid, Place, solve};
    ///
    /// let names = ["hall", "cellar", "attic"].map(String::from).into();
    /// let edges = vec![Edge::new(0, 1), Edge::new(0, 2)];
    /// let house = Grid::graph(EdgeList { names, edges, ..EdgeList::default() })?;
    /// let room = |name: &str| house.find(&Place::Name(name.into())).unwrap();
    /// assert_eq!(solve(&house, room("cellar"), room("attic"))?.unwrap().steps(), 2);
    /// # Ok::<(), maze_core::Error>(())
    /// ```
    pub fn graph(edges: EdgeList) -> Result<Self, Error> {
        Self::from_fn(1, edges.names.len(), |_| true)?.with_edges(edges)
    }

    /// `levels` one below the other, with a row of wall between them. They must be plain grids of
    /// one size and kind. Only [`Rules::stairs`] join them.
    pub fn stacked(levels: &[Self]) -> Result<Self, Error> {
        let first = levels.first().ok_or(Error::Empty)?;
        let kind = |level: &Self| (level.rows(), level.cols(), level.is_thin());
        if let Some(odd) = levels.iter().position(|level| kind(level) != kind(first)) {
            let [size, usual] =
                [&levels[odd], first].map(|level| format!("{} x {}", level.rows(), level.cols()));
            return Err(Error::Invalid(format!("level {odd} is {size}, but level 0 is {usual}")));
        }
        let pitch = first.rows() + 1;
        let split = |at: Pos| (&levels[at.row / pitch], Pos::new(at.row % pitch, at.col));
        let is_open = |at: Pos| split(at).0.is_open(split(at).1);
        let mut grid = Self::from_fn(levels.len() * pitch - 1, first.cols(), is_open)?;
        for at in grid.positions().filter(|_| first.is_thin()) {
            let (level, cell) = split(at);
            for side in [Direction::Right, Direction::Down] {
                grid.set_wall(at, side, level.has_wall(cell, side));
            }
        }
        if levels.iter().any(Self::is_weighted) {
            grid = grid.with_weights(|at| split(at).0.weight(split(at).1));
        }
        grid.form_mut().level_rows = Some(first.rows());
        grid.rules().check(&grid).map(|()| grid)
    }

    /// The same cells, with `edges` as the only moves between them.
    pub fn with_edges(mut self, edges: EdgeList) -> Result<Self, Error> {
        edges.check(&self)?;
        self.form_mut().edges = Some(edges);
        self.rules().check(&self).map(|()| self)
    }

    /// The same maze under `rules`, in place of any others.
    ///
    /// ```
    /// use maze_core::{Grid, Pos, Rules, solve};
    ///
    /// let ring = Grid::from_rows(&[".#."])?.with_rules(Rules { wrap: true, ..Rules::default() })?;
    /// assert_eq!(solve(&ring, Pos::new(0, 0), Pos::new(0, 2))?.unwrap().steps(), 1);
    /// # Ok::<(), maze_core::Error>(())
    /// ```
    pub fn with_rules(mut self, rules: Rules) -> Result<Self, Error> {
        rules.check(&self)?;
        self.form_mut().rules = rules;
        self.form.take_if(|form| **form == Form::default());
        Ok(self)
    }

    fn form_mut(&mut self) -> &mut Form {
        Arc::make_mut(self.form.get_or_insert_default())
    }

    /// Whether it is one level of square cells, with no rules. If not, [`step`](Self::step) and
    /// [`neighbours`](Self::neighbours) do not give its moves, and a [`Network`] does.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.form.is_none()
    }

    /// Fails unless it is [plain](Self::is_plain), for the sake of a `job` that can honour no other.
    pub fn require_plain(&self, job: &'static str) -> Result<(), Error> {
        let refusal = Error::Unsupported { algorithm: job, feature: Feature::Network };
        if self.is_plain() { Ok(()) } else { Err(refusal) }
    }

    /// Whether it has arcs or one-way cells.
    pub fn is_directed(&self) -> bool {
        self.edges().is_some_and(|edges| edges.is_directed) || !self.rules().one_way.is_empty()
    }

    /// Whether its cells or its edges have weights.
    pub fn has_costs(&self) -> bool {
        self.is_weighted() || self.edges().is_some_and(EdgeList::is_weighted)
    }

    /// The same maze, where every move costs a step.
    pub fn without_costs(&self) -> Self {
        let mut grid = Self { weights: None, ..self.clone() };
        let edges = grid.form.as_mut().and_then(|form| Arc::make_mut(form).edges.as_mut());
        edges
            .into_iter()
            .flat_map(|list| &mut list.edges)
            .for_each(|edge| *edge = Edge::new(edge.from, edge.to));
        grid
    }

    /// [`Pos::step`], round to the other side of a level that wraps.
    pub(crate) fn beside(&self, at: Pos, way: Direction) -> Pos {
        if !self.rules().wrap {
            return at.step(way);
        }
        let (height, (down, right)) = (self.level_rows(), way.delta());
        let round =
            |line: usize, by: isize, side: usize| (line + side).wrapping_add_signed(by) % side;
        let row = at.row % (height + 1);
        Pos::new(at.row - row + round(row, down, height), round(at.col, right, self.cols()))
    }

    /// [`step`](Self::step), likewise.
    fn stride(&self, at: Pos, way: Direction, moves: Moves) -> Option<Pos> {
        if !self.rules().wrap {
            return self.step(at, way, moves);
        }
        let is_open = |way: Direction| self.is_open(self.beside(at, way));
        let is_clear =
            !way.is_diagonal() || moves != Moves::Eight || way.sides().into_iter().all(is_open);
        (is_open(way) && is_clear).then(|| self.beside(at, way))
    }

    /// Its rules, of which a plain grid has none.
    pub fn rules(&self) -> &Rules {
        static NONE: Rules = Rules::NONE;
        self.form.as_ref().map_or(&NONE, |form| &form.rules)
    }

    /// What joins the cells of a graph or a shape.
    pub fn edges(&self) -> Option<&EdgeList> {
        self.form.as_ref()?.edges.as_ref()
    }

    /// The number of levels.
    pub fn levels(&self) -> usize {
        (self.rows() + 1) / (self.level_rows() + 1)
    }

    /// The height of a level. The next begins one row further down.
    pub fn level_rows(&self) -> usize {
        self.form.as_ref().and_then(|form| form.level_rows).unwrap_or(self.rows())
    }

    /// The first row of `level`.
    pub fn level_top(&self, level: usize) -> usize {
        level * (self.level_rows() + 1)
    }

    /// Where a stair at `foot` leads: the same cell of the next level.
    pub fn upstairs(&self, foot: Pos) -> Pos {
        Pos::new(foot.row + self.level_top(1), foot.col)
    }

    /// The number of `at`, counting row by row, by which an [`Edge`] knows it.
    #[inline]
    pub fn number(&self, at: Pos) -> u32 {
        (at.row * self.cols() + at.col) as u32
    }

    /// The cell with this [`number`](Self::number).
    #[inline]
    pub fn numbered(&self, number: u32) -> Pos {
        Pos::new(number as usize / self.cols(), number as usize % self.cols())
    }
}
