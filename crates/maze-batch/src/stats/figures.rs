use maze_core::stats::{Fingerprint, Graph, Kind, ShortestRoutes};
use maze_io::Maze;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A maze as a graph, under its moves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Figures {
    /// The format that the file was read as.
    pub format: String,
    /// The number of levels, if there are several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub levels: Option<usize>,
    /// The height of a level in cells. A graph has no height or width.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rows: Option<usize>,
    /// The width in cells.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cols: Option<usize>,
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
    /// Whether it has arcs or one-way cells. A plain grid lacks this and the next three.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub directed: Option<bool>,
    /// Whether no edge is repeated, and none joins a node to itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub simple: Option<bool>,
    /// Whether one move leads from every node to every other.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub complete: Option<bool>,
    /// Whether two colours suffice for no edge to join nodes of one colour.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bipartite: Option<bool>,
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
    pub(super) fn new(
        maze: &Maze,
        graph: &Graph,
        kind: Option<Kind>,
        fingerprint: Fingerprint,
    ) -> Self {
        let [levels, rows, cols] = maze.extent();
        Self {
            format: maze.format.into(),
            levels,
            rows,
            cols,
            directed: kind.map(|kind| kind.is_directed),
            simple: kind.map(|kind| kind.is_simple),
            complete: kind.map(|kind| kind.is_complete),
            bipartite: kind.map(|kind| kind.is_bipartite),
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
