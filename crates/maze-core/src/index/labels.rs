//! Hub labels: each node lists its distance to a few hubs above it, chosen so that any two nodes
//! share a hub that lies on a shortest route between them.

use super::{
    climb::{Climb, Crossing},
    graph::{Arc, Hop, Lists, Node},
    limits::Limits,
};
use crate::{
    algorithms::point::{FAR, Length},
    memory::{self, Grow},
};

const HUB_BITS: u32 = 16;

/// A length above a hub's number, so that a label is read from memory in half the time.
#[derive(Clone, Copy)]
struct Entry(u64);

impl Entry {
    fn new(hub: usize, length: Length) -> Option<Self> {
        (length.leading_zeros() >= HUB_BITS).then_some(Self(length << HUB_BITS | hub as u64))
    }

    #[inline]
    fn hub(self) -> usize {
        self.0 as u16 as usize
    }

    #[inline]
    fn length(self) -> Length {
        self.0 >> HUB_BITS
    }
}

/// The labels of as many of the first nodes as fit.
pub(super) struct Labels {
    /// Each label is sorted by hub, so it ends with the node itself.
    entries: Lists<Entry>,
    /// For each entry, the first arc towards its hub, and the hub's entry at that arc's far end.
    onward: Vec<(u32, u32)>,
}

impl Labels {
    pub(super) fn new(arcs: &Lists<Arc>, limits: Limits) -> Self {
        let mut labels = Self { entries: Lists::new(), onward: Vec::new() };
        let nodes = arcs.len().min(limits.labelled);
        let (mut lengths, mut onward) = (memory::filled(FAR, nodes), memory::filled((0, 0), nodes));
        let (mut hubs, mut work) = (Vec::new(), 0);
        for node in 0..nodes {
            for at in arcs.range(node as Node) {
                let arc = arcs.items[at];
                for next in labels.entries.range(arc.to) {
                    let entry = labels.entries.items[next];
                    let (hub, length) = (entry.hub(), arc.length + entry.length());
                    if lengths[hub] == FAR {
                        hubs.push_or_bail(hub);
                    }
                    if length < lengths[hub] {
                        (lengths[hub], onward[hub]) = (length, (at as u32, next as u32));
                    }
                }
                work += 2 * labels.entries.of(arc.to).len();
            }
            hubs.sort_unstable();
            lengths[node] = 0;
            let is_needed = |&hub: &usize| {
                let (_, above) = labels.entries.of(hub as Node).split_last().expect("itself");
                let covers = |entry: &Entry| lengths[entry.hub()] + entry.length() <= lengths[hub];
                let covering = above.iter().position(covers);
                work += covering.unwrap_or(above.len()) + 30;
                covering.is_none()
            };
            let kept = memory::collected(hubs.iter().copied().filter(is_needed).chain([node]));
            let label =
                memory::collected(kept.iter().map_while(|&hub| Entry::new(hub, lengths[hub])));
            if label.len() < kept.len() || work >= limits.labelling {
                break;
            }
            labels.entries.push(label);
            labels.onward.extend_or_bail(kept.iter().map(|&hub| onward[hub]));
            hubs.drain(..).chain([node]).for_each(|hub| lengths[hub] = FAR);
        }
        labels
    }

    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    /// The shortest way from one climb to the other, if it beats `bound`. Its arcs go into `hops`.
    /// `lengths` is [`FAR`] for every hub, before and after.
    pub(super) fn cross(
        &self,
        arcs: &Lists<Arc>,
        [up, down]: &[Climb; 2],
        mut bound: Length,
        lengths: &mut [Length],
        hops: &mut Vec<Hop>,
    ) -> Option<Crossing> {
        for (node, climbed) in up.arrivals() {
            for entry in self.entries.of(node) {
                lengths[entry.hub()] = lengths[entry.hub()].min(climbed + entry.length());
            }
        }
        let mut best = None;
        for (node, climbed) in down.arrivals() {
            let total = |entry: &Entry| lengths[entry.hub()] + entry.length();
            let shortest = self.entries.of(node).iter().map(total).min().unwrap_or(FAR) + climbed;
            if shortest < bound {
                (bound, best) = (shortest, Some((node, climbed)));
            }
        }
        let crossing = best.and_then(|(last, climbed)| {
            let is_best = |entry: Entry| lengths[entry.hub()] + entry.length() + climbed == bound;
            let descent = self.entries.range(last).find(|&at| is_best(self.entries.items[at]))?;
            let hub = self.entries.items[descent].hub();
            let (first, ascent) = up.arrivals().find_map(|(node, climbed)| {
                let label = self.entries.of(node);
                let at = label.binary_search_by_key(&hub, |entry| entry.hub()).ok()?;
                let is_best = climbed + label[at].length() == lengths[hub];
                is_best.then(|| (node, self.entries.range(node).start + at))
            })?;
            self.ascend(arcs, first, ascent, hops);
            let turn = hops.len();
            self.ascend(arcs, last, descent, hops);
            hops[turn..].reverse();
            Some([first, last])
        });
        for (node, _) in up.arrivals() {
            self.entries.of(node).iter().for_each(|entry| lengths[entry.hub()] = FAR);
        }
        crossing
    }

    /// Adds the arcs from `node` up to the hub of the entry `at`.
    fn ascend(&self, arcs: &Lists<Arc>, mut node: Node, mut at: usize, hops: &mut Vec<Hop>) {
        let hub = self.entries.items[at].hub() as Node;
        while node != hub {
            let (arc, next) = self.onward[at];
            let arc = &arcs.items[arc as usize];
            hops.push_or_bail(Hop::new(node, arc));
            (node, at) = (arc.to, next as usize);
        }
    }
}
