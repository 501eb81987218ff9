use maze_core::stats::{Fingerprint, Graph, ShortestRoutes};
use maze_io::Maze;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A maze as a graph, under its moves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Figures {
    /// The format that the file was read as.
    pub format: String,
    /// The height in cells.
    pub rows: usize,
    /// The width in cells.
    pub cols: usize,
    /// The open cells.
    pub vertices: u64,
    /// The pairs of cells that one move joins.
    pub edges: u64,
    /// The regions that no move joins.
    pub components: u64,
    /// The independent loops: edges, less vertices, plus components.
    pub loops: u64,
    /// The cells with exactly one exit, endpoints included.
    pub dead_ends: u64,
    /// The cells with three exits or more.
    pub junctions: u64,
    /// Whether there is exactly one way between any two cells.
    pub perfect: bool,
    /// Whether a goal can be reached.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solvable: Option<bool>,
    /// The fewest steps of any shortest route.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<u64>,
    /// The cost of a shortest route in straight steps, to eight decimals.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<f64>,
    /// How many shortest routes there are, as decimal digits so that no reader rounds it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shortest_routes: Option<String>,
    /// The cells with more than one way onward, on the shortest route that has the fewest.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decisions: Option<u64>,
    /// Why there is no one start and goal, and so no figure about a route.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub no_endpoints: Option<String>,
    /// A hash of the walls and weights, as 32 hexadecimal digits. Duplicates share it.
    pub fingerprint: String,
    /// Each thing that the file did not state, in words.
    pub assumed: Vec<String>,
}

impl Figures {
    pub(super) fn new(maze: &Maze, graph: &Graph, fingerprint: Fingerprint) -> Self {
        Self {
            format: maze.format.into(),
            rows: maze.grid.rows(),
            cols: maze.grid.cols(),
            vertices: graph.vertices,
            edges: graph.edges,
            components: graph.components,
            loops: graph.loops(),
            dead_ends: graph.dead_ends,
            junctions: graph.junctions,
            perfect: graph.is_perfect(),
            fingerprint: fingerprint.to_string(),
            assumed: maze.assumed.clone(),
            ..Self::default()
        }
    }

    pub(super) fn add_routes(&mut self, routes: Option<ShortestRoutes>) {
        self.solvable = Some(routes.is_some());
        self.shortest_routes =
            Some(routes.as_ref().map_or("0".into(), |found| found.count.to_string()));
        if let Some(ShortestRoutes { cost, steps, decisions, .. }) = routes {
            (self.steps, self.decisions) = (Some(steps.into()), Some(decisions.into()));
            self.cost = Some(cost.to_f64());
        }
    }
}
