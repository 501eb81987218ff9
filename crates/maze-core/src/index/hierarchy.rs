use super::{
    contract::{Ranking, contract},
    graph::{Arc, Lists, Node, connect},
    labels::Labels,
    landmarks::Landmarks,
    limits::Limits,
    links::Links,
    subgoals::Subgoals,
};
use crate::{Moves, algorithms::point::Point, memory};

/// The contracted subgoal graph. Its nodes are numbered from the most important down.
pub(super) struct Hierarchy {
    /// For each subgoal, its node.
    pub(super) nodes: Vec<Node>,
    pub(super) points: Vec<Point>,
    /// The arcs that lead up from each node or, from a node of the core, to the rest of the core.
    pub(super) arcs: Lists<Arc>,
    pub(super) links: Links,
    pub(super) summit: Summit,
}

/// How distances among the first nodes are found. Searches climb no further than these.
pub(super) enum Summit {
    /// Contraction finished, and the top of the hierarchy has hub labels.
    Labelled(Labels),
    /// Contraction left a core, which is searched with landmarks.
    Core(Landmarks),
}

impl Summit {
    pub(super) fn len(&self) -> usize {
        match self {
            Self::Labelled(labels) => labels.len(),
            Self::Core(landmarks) => landmarks.len(),
        }
    }
}

impl Hierarchy {
    pub(super) fn new(subgoals: &Subgoals, moves: Moves, limits: Limits) -> Self {
        let points = memory::collected(subgoals.every(1));
        let mut graph = connect(subgoals, &points, moves);
        let mut links = Links::new(moves);
        let Ranking { order, core } = contract(&mut graph, &points, &mut links, limits.contraction);

        let mut nodes = memory::zeros(order.len());
        for (node, &subgoal) in (0..).zip(&order) {
            nodes[subgoal as usize] = node;
        }
        let mut arcs = Lists::new();
        for &subgoal in &order {
            let list = std::mem::take(&mut graph[subgoal as usize]).into_iter();
            arcs.push(list.map(|arc| Arc { to: nodes[arc.to as usize], ..arc }));
        }
        let points = memory::collected(order.iter().map(|&subgoal| points[subgoal as usize]));
        let summit = if core == 0 {
            Summit::Labelled(Labels::new(&arcs, limits))
        } else {
            Summit::Core(Landmarks::new(&arcs, &points[..core]))
        };
        let mut hierarchy = Self { nodes, points, arcs, links, summit };
        hierarchy.spell_out_links(limits.spelled);
        hierarchy
    }

    /// Spells out the most used links, which are those near the top.
    fn spell_out_links(&mut self, most: usize) {
        for node in 0..self.points.len() {
            for arc in self.arcs.of(node as Node) {
                let ends = [self.points[node], self.points[arc.to as usize]];
                if self.links.spell_out(ends, arc.link) > most {
                    return;
                }
            }
        }
    }
}
