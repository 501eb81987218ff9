//! Contraction: nodes leave the graph one by one, least important first, and shortcuts between
//! their neighbours keep every distance. A shortest route then climbs to more important nodes and
//! descends again, so a search from either end needs only the arcs that lead up.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    graph::{Arc, Node},
    links::Links,
    witness::Witnesses,
};
use crate::{
    algorithms::point::Point,
    memory::{self, Grow},
};

/// A node with more arcs stays in the core, since examining it takes their number cubed.
const DENSEST: usize = 250;

/// A node this close to the lowest priority goes next, which saves examining it again.
const TOLERANCE: usize = 200;

/// The outcome of contracting a graph, whose arcs then lead only up, or within the core.
pub(super) struct Ranking {
    /// Every node, most important first.
    pub(super) order: Vec<Node>,
    /// How many of them were left uncontracted.
    pub(super) core: usize,
}

struct Contraction<'a> {
    arcs: &'a mut [Vec<Arc>],
    points: &'a [Point],
    links: &'a mut Links,
    witnesses: Witnesses,
    /// How many contracted nodes lie below each node, along the longest chain.
    depths: Vec<u32>,
}

/// Contracts until no node is left or `budget` arcs have been looked at.
pub(super) fn contract(
    arcs: &mut [Vec<Arc>],
    points: &[Point],
    links: &mut Links,
    budget: usize,
) -> Ranking {
    let entry = |priority: usize, node: Node| Reverse((priority as u64) << 32 | u64::from(node));
    let guess = |(node, arcs): (Node, &Vec<Arc>)| entry(arcs.len() * 100, node);
    let mut queue = BinaryHeap::from(memory::collected((0..).zip(arcs.iter()).map(guess)));
    let (witnesses, depths) = (Witnesses::new(arcs.len()), memory::zeros(arcs.len()));
    let mut graph = Contraction { arcs, points, links, witnesses, depths };
    let (mut order, mut core) = (memory::with_capacity(points.len()), Vec::new());
    while let Some(Reverse(popped)) = queue.pop() {
        let node = popped as Node;
        if graph.witnesses.work > budget || graph.arcs[node as usize].len() > DENSEST {
            core.push_or_bail(node);
            continue;
        }
        // A priority goes stale as neighbours leave, so it is worked out afresh at the front.
        let priority = graph.priority(node);
        if queue.peek().is_some_and(|&next| next > entry(priority.saturating_sub(TOLERANCE), node))
        {
            queue.push(entry(priority, node));
        } else {
            graph.remove(node);
            order.push(node);
        }
    }
    core.sort_unstable();
    Ranking {
        core: core.len(),
        order: memory::collected(core.into_iter().chain(order.into_iter().rev())),
    }
}

impl Contraction<'_> {
    /// Low for a node whose removal adds few shortcuts and keeps the hierarchy flat.
    fn priority(&mut self, node: Node) -> usize {
        self.witnesses.examine(self.arcs, node);
        let (added, removed) = (self.witnesses.needed.len(), self.arcs[node as usize].len());
        250 * self.depths[node as usize] as usize + 1000 * added / removed.max(1)
    }

    /// Removes the node whose priority was last worked out. It keeps its own arcs.
    fn remove(&mut self, node: Node) {
        let mut around = std::mem::take(&mut self.arcs[node as usize]);
        for arc in &around {
            let to = arc.to as usize;
            self.arcs[to].retain(|back| back.to != node);
            self.depths[to] = self.depths[to].max(self.depths[node as usize] + 1);
            self.witnesses.work += self.arcs[to].len();
        }
        for &(i, j) in &self.witnesses.needed {
            let pair = [around[i], around[j]];
            let halves = pair.map(|arc| (self.points[arc.to as usize], arc.link));
            let link = self.links.join(self.points[node as usize], halves);
            let length = pair[0].length + pair[1].length;
            for (from, to) in [(pair[0].to, pair[1].to), (pair[1].to, pair[0].to)] {
                let (list, shortcut) = (&mut self.arcs[from as usize], Arc { length, to, link });
                self.witnesses.work += list.len();
                match list.iter_mut().find(|arc| arc.to == to) {
                    Some(longer) => *longer = shortcut,
                    None => list.push_or_bail(shortcut),
                }
            }
        }
        around.shrink_to_fit();
        self.arcs[node as usize] = around;
    }
}
