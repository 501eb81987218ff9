//! A* on the core, guided by distances to landmarks: two nodes are at least as far apart as their
//! distances to any landmark differ.

use std::{array, cmp::Reverse, collections::BinaryHeap};

use super::{
    climb::{Climb, Crossing},
    graph::{Arc, Hop, Lists, Node},
};
use crate::algorithms::point::{FAR, Length};

const LANDMARKS: usize = 32;

/// A node's distance to each landmark, in whole units, filling one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Bearings([i16; LANDMARKS]);

pub(super) struct Landmarks {
    bearings: Vec<Bearings>,
    unit: Length,
}

/// The memory that searches of the core reuse.
#[derive(Default)]
pub(super) struct Scratch {
    /// How each node was reached; `None` from the climb.
    hops: Vec<Option<Hop>>,
    reached: Vec<Node>,
    queue: Queue,
}

/// Nodes by their keys, each with the length that it was queued for.
type Queue = BinaryHeap<(Reverse<u64>, Length)>;

impl Landmarks {
    /// Every component of the core gets landmarks of its own, each as far as can be from those before.
    pub(super) fn new(arcs: &Lists<Arc>, core: usize) -> Self {
        let (components, mut nodes) = (components(arcs, core), Vec::from_iter(0..core));
        nodes.sort_by_key(|&node| components[node]);
        let farthest = |lengths: &[Length]| {
            let groups = nodes.chunk_by(|&a, &b| components[a] == components[b]);
            let picks = groups.filter_map(|group| group.iter().max_by_key(|&&node| lengths[node]));
            distances(arcs, nodes.len(), picks.map(|&node| node as Node))
        };
        let mut nearest = farthest(&vec![0; nodes.len()]);
        // No two nodes are further apart than twice the furthest from any one.
        let unit = 2 * nearest.iter().max().unwrap_or(&0) / (i16::MAX as Length / 2) + 1;
        let mut bearings = vec![Bearings([0; LANDMARKS]); nodes.len()];
        for landmark in 0..LANDMARKS {
            for (node, length) in farthest(&nearest).into_iter().enumerate() {
                bearings[node].0[landmark] = (length / unit) as i16;
                nearest[node] = if landmark == 0 { length } else { nearest[node].min(length) };
            }
        }
        Self { bearings, unit }
    }

    pub(super) fn len(&self) -> usize {
        self.bearings.len()
    }

    /// A lower bound, in units, on the way from a node to the foot of `down`.
    fn estimator(&self, down: &Climb) -> impl Fn(Node) -> u64 {
        // The foot's distance to each landmark is at least `low`, and at most `high` suffices.
        let (mut low, mut high) = ([i16::MAX; LANDMARKS], [i16::MIN; LANDMARKS]);
        for (node, climbed) in down.arrivals() {
            let climbed = (climbed / self.unit).min(i16::MAX as u64 / 2) as i16;
            let bearings = &self.bearings[node as usize].0;
            low = array::from_fn(|i| low[i].min(bearings[i] + climbed));
            high = array::from_fn(|i| high[i].max(bearings[i] - climbed));
        }
        move |node| {
            let bearings = &self.bearings[node as usize].0;
            let gap =
                |i: usize| low[i].wrapping_sub(bearings[i]).max(bearings[i].wrapping_sub(high[i]));
            // Rounding the distances down can widen a gap by up to one unit.
            (0..LANDMARKS).map(gap).fold(1, i16::max) as u64 - 1
        }
    }

    /// The shortest way from one climb to the other, if it beats `bound`. Its arcs go into `hops`.
    /// `lengths` is [`FAR`] for every node of the core, before and after.
    pub(super) fn cross(
        &self,
        arcs: &Lists<Arc>,
        [up, down]: &[Climb; 2],
        mut bound: Length,
        (lengths, scratch): (&mut [Length], &mut Scratch),
        hops: &mut Vec<Hop>,
    ) -> Option<Crossing> {
        down.arrivals().next()?;
        let estimate = self.estimator(down);
        scratch.hops.resize(self.len(), None);
        let reach = |scratch: &mut Scratch, node: Node, length: Length, hop: Option<Hop>| {
            scratch.hops[node as usize] = hop;
            scratch.reached.push(node);
            let key = (length / self.unit + estimate(node)).min(u32::MAX.into());
            scratch.queue.push((Reverse(key << 32 | u64::from(node)), length));
        };
        for (node, climbed) in up.arrivals() {
            lengths[node as usize] = climbed;
            reach(scratch, node, climbed, None);
        }
        let mut best = None;
        while let Some((Reverse(key), length)) = scratch.queue.pop() {
            let node = key as Node;
            if (key >> 32) * self.unit >= bound {
                break;
            } else if length > lengths[node as usize] {
                continue;
            }
            if let Some(rest) = down.length_to(node).filter(|rest| length + rest < bound) {
                (bound, best) = (length + rest, Some(node));
            }
            // Sifting first, without a branch, lets the cache misses of the next loop overlap.
            for arcs in arcs.of(node).chunks(64) {
                let improves = |arc: &Arc| length + arc.length < lengths[arc.to as usize];
                let mut better =
                    arcs.iter().rfold(0, |bits, arc| bits << 1 | u64::from(improves(arc)));
                while better != 0 {
                    let arc = &arcs[better.trailing_zeros() as usize];
                    better &= better - 1;
                    lengths[arc.to as usize] = length + arc.length;
                    reach(scratch, arc.to, length + arc.length, Some(Hop::new(node, arc)));
                }
            }
        }
        scratch.queue.clear();
        scratch.reached.drain(..).for_each(|node| lengths[node as usize] = FAR);

        let (last, mut first) = (best?, best?);
        while let Some(hop) = scratch.hops[first as usize] {
            hops.push(hop);
            first = hop.other_end(first);
        }
        hops.reverse();
        Some([first, last])
    }
}

/// For each node of the core, the least node that it is joined to.
fn components(arcs: &Lists<Arc>, core: usize) -> Vec<Node> {
    let (mut least, mut stack) = (vec![Node::MAX; core], Vec::new());
    for root in 0..core as Node {
        stack.push(root);
        while let Some(node) = stack.pop() {
            if least[node as usize] == Node::MAX {
                least[node as usize] = root;
                stack.extend(arcs.of(node).iter().map(|arc| arc.to));
            }
        }
    }
    least
}

/// The distance from the nearest of `sources` to each node of the core.
fn distances(arcs: &Lists<Arc>, core: usize, sources: impl Iterator<Item = Node>) -> Vec<Length> {
    let mut lengths = vec![FAR; core];
    let mut queue: BinaryHeap<_> = sources.map(|node| (Reverse(0), node)).collect();
    queue.iter().for_each(|&(_, node)| lengths[node as usize] = 0);
    while let Some((Reverse(length), node)) = queue.pop() {
        if length == lengths[node as usize] {
            for arc in arcs.of(node) {
                if length + arc.length < lengths[arc.to as usize] {
                    lengths[arc.to as usize] = length + arc.length;
                    queue.push((Reverse(length + arc.length), arc.to));
                }
            }
        }
    }
    lengths
}
