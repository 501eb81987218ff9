use std::hash::{Hash, Hasher};

use super::Shape;
use crate::{Error, Grid, Weight};

/// The moves of a graph, or of a maze whose cells are not square.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct EdgeList {
    /// In the order in which a search tries them.
    pub edges: Vec<Edge>,
    /// Whether an edge leads one way only.
    pub is_directed: bool,
    /// The name of each cell by its [number](Grid::number), all different. Without them, cells are
    /// known by position.
    pub names: Vec<String>,
    /// Where each cell lies, across and then down, if that is known of all. A* steers by it.
    pub centres: Vec<[f64; 2]>,
    /// The shape of the cells, unless they are the nodes of a graph.
    pub shape: Option<Shape>,
}

/// A move between two cells, which it knows by their [numbers](Grid::number).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Edge {
    /// Where it begins.
    pub from: u32,
    /// Where it ends.
    pub to: u32,
    /// What it costs.
    pub weight: Weight,
}

impl Edge {
    /// An edge that costs one step.
    pub fn new(from: u32, to: u32) -> Self {
        Self { from, to, weight: Weight::ONE }
    }
}

impl EdgeList {
    /// Whether any edge costs other than one step.
    pub fn is_weighted(&self) -> bool {
        self.edges.iter().any(|edge| edge.weight != Weight::ONE)
    }

    pub(super) fn check(&self, grid: &Grid) -> Result<(), Error> {
        let is_open = |end: u32| grid.is_open(grid.numbered(end));
        let fits = |len: usize| len == 0 || len == grid.rows() * grid.cols();
        Err(Error::Invalid(String::from(match () {
            _ if grid.is_thin() || grid.is_weighted() => {
                "edges take the place of walls and weights"
            }
            _ if !self.edges.iter().all(|edge| is_open(edge.from) && is_open(edge.to)) => {
                "an edge ends outside the maze"
            }
            _ if !fits(self.names.len()) || !fits(self.centres.len()) => {
                "names and centres are for every cell or for none"
            }
            _ if !self.centres.iter().flatten().all(|at| at.is_finite()) => {
                "a position is not a finite number"
            }
            _ => return Ok(()),
        })))
    }
}

/// A grid takes only finite centres.
impl Eq for EdgeList {}

impl Hash for EdgeList {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.edges, self.is_directed, &self.names).hash(state);
    }
}
