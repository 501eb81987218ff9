use crate::{
    Grid, Moves, Network, Options, Space, memory,
    union_find::{root, unite},
};

/// What sort of graph a maze is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    /// Whether it has arcs or one-way cells.
    pub is_directed: bool,
    /// Whether no edge is repeated, and none joins a node to itself.
    pub is_simple: bool,
    /// Whether one move leads from every node to every other.
    pub is_complete: bool,
    /// Whether two colours suffice for no edge to join nodes of one colour.
    pub is_bipartite: bool,
}

impl Kind {
    /// It takes tens of bytes for each move.
    pub fn of(grid: &Grid, moves: Moves) -> Self {
        let network = Network::new(grid, &Options { moves, ..Options::default() });
        let mut arcs = memory::collected(network.arcs());
        // Each node has a twin of the other colour. An odd loop joins some node to its twin.
        let twin = network.node_count();
        let mut parents = memory::collected(0..2 * twin as u32);
        for [from, to] in arcs.iter().map(|ends| ends.map(|end| end as usize)) {
            unite(&mut parents, [from, to + twin]);
            unite(&mut parents, [from + twin, to]);
        }
        let (all, nodes) = (arcs.len(), grid.open.count() as u64);
        arcs.retain(|[from, to]| from != to);
        arcs.sort_unstable();
        arcs.dedup();
        Self {
            is_directed: grid.is_directed(),
            is_simple: arcs.len() == all,
            is_complete: arcs.len() as u64 == nodes * nodes.saturating_sub(1),
            is_bipartite: (0..twin)
                .all(|node| root(&mut parents, node) != root(&mut parents, node + twin)),
        }
    }
}

/// Each arc of a directed graph. Elsewhere, a move and its way back count once.
pub(super) fn links(grid: &Grid, moves: Moves) -> Vec<[u32; 2]> {
    let network = &Network::new(grid, &Options { moves, ..Options::default() });
    let has_arcs = grid.edges().is_some_and(|edges| edges.is_directed);
    let is_first = |&[from, to]: &[u32; 2]| {
        has_arcs || from <= to || grid.is_directed() && network.hop(to, from).is_none()
    };
    memory::collected(network.arcs().filter(is_first))
}
