use std::collections::BinaryHeap;

use super::{
    graph::{Arc, Hop, Node},
    hierarchy::Hierarchy,
};
use crate::{
    algorithms::{
        point::{FAR, Length, Point},
        table::Table,
    },
    memory::Grow,
};

/// The node where a route leaves the start's climb, and the one where it joins the goals'.
pub(super) type Crossing = [Node; 2];

/// The search from one end of a query up the hierarchy, as far as the summit.
pub(super) struct Climb {
    visits: Table<Visit>,
    /// The nodes below the summit that are still to be left, each above its visit's number.
    pending: BinaryHeap<u64>,
    /// The numbers of the visits in the summit.
    arrivals: Vec<u32>,
    summit: Node,
}

#[derive(Clone, Copy)]
struct Visit {
    node: Node,
    length: Length,
    origin: Origin,
}

#[derive(Clone, Copy)]
pub(super) enum Origin {
    /// Directly from this endpoint.
    Foot(Point),
    Below(Hop),
}

impl Climb {
    pub(super) fn new(hierarchy: &Hierarchy) -> Self {
        let summit = hierarchy.summit.len() as Node;
        Self { visits: Table::new(), pending: BinaryHeap::new(), arrivals: Vec::new(), summit }
    }

    pub(super) fn clear(&mut self) {
        self.visits.clear();
        self.pending.clear();
        self.arrivals.clear();
    }

    #[inline]
    pub(super) fn reach(&mut self, node: Node, length: Length, origin: Origin) {
        let number = self.visits.find_or_add(node, Visit { node, length: FAR, origin });
        let visit = &mut self.visits[number];
        if visit.length == FAR {
            match node < self.summit {
                true => self.arrivals.push_or_bail(number),
                false => self.pending.push_or_bail(u64::from(node) << 32 | u64::from(number)),
            }
        }
        if length < visit.length {
            *visit = Visit { node, length, origin };
        }
    }

    /// Follows every arc upwards, and reports each node below the summit with its length. Taking
    /// the lowest node first settles it, since every arc into it comes from lower still.
    #[inline]
    pub(super) fn ascend(&mut self, hierarchy: &Hierarchy, mut settled: impl FnMut(Node, Length)) {
        while let Some(key) = self.pending.pop() {
            let Visit { node, length, .. } = self.visits[key as u32];
            // A node that is as near by way of a higher one is on no route that is needed.
            let overtakes = |arc: &Arc| {
                self.length_to(arc.to).is_some_and(|above| above + arc.length <= length)
            };
            if hierarchy.arcs.of(node).iter().any(overtakes) {
                continue;
            }
            settled(node, length);
            for arc in hierarchy.arcs.of(node) {
                self.reach(arc.to, length + arc.length, Origin::Below(Hop::new(node, arc)));
            }
        }
    }

    /// The nodes reached in the summit, with their lengths.
    #[inline]
    pub(super) fn arrivals(&self) -> impl Iterator<Item = (Node, Length)> {
        self.arrivals.iter().map(|&number| (self.visits[number].node, self.visits[number].length))
    }

    #[inline]
    pub(super) fn length_to(&self, node: Node) -> Option<Length> {
        self.visits.find(node).map(|number| self.visits[number].length)
    }

    /// Adds the arcs from `node`, which was reached, down to an endpoint. Returns the last node
    /// and that endpoint.
    pub(super) fn descend(&self, mut node: Node, hops: &mut Vec<Hop>) -> (Node, Point) {
        loop {
            match self.visits[self.visits.find(node).expect("it was reached")].origin {
                Origin::Foot(endpoint) => return (node, endpoint),
                Origin::Below(hop) => {
                    hops.push_or_bail(hop);
                    node = hop.other_end(node);
                }
            }
        }
    }
}
