//! A* across the nodes that contraction left.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    climb::{Climb, Crossing},
    graph::{Arc, Hop, Lists, Node},
};
use crate::{
    algorithms::point::{FAR, Length},
    memory::{self, Grow},
};

/// The memory that searches of the core reuse.
pub(super) struct CoreSearch {
    /// The shortest known way to each node: [`FAR`] between queries.
    lengths: Vec<Length>,
    /// How each node was reached; `None` from the climb.
    hops: Vec<Option<Hop>>,
    /// Each node as it was queued, with its length then.
    reached: Vec<(Node, Length)>,
    /// An estimate above a place in `reached`, inverted so that the newest wins a tie.
    queue: BinaryHeap<Reverse<u128>>,
}

impl CoreSearch {
    pub(super) fn new(core: usize) -> Self {
        let (lengths, hops) = (memory::filled(FAR, core), memory::filled(None, core));
        Self { lengths, hops, reached: Vec::new(), queue: BinaryHeap::new() }
    }

    /// The shortest way from one climb to the other, if it beats `bound`. Its arcs go into `hops`.
    /// `rest` is a lower bound on the way from a node to the foot of the second climb.
    pub(super) fn cross(
        &mut self,
        arcs: &Lists<Arc>,
        [up, down]: &[Climb; 2],
        mut bound: Length,
        rest: impl Fn(Node) -> Length,
        hops: &mut Vec<Hop>,
    ) -> Option<Crossing> {
        down.arrivals().next()?;
        up.arrivals().for_each(|(node, climbed)| self.reach(node, climbed, None, rest(node)));
        let mut best = None;
        while let Some(Reverse(key)) = self.queue.pop().filter(|key| key.0 >> 64 < bound.into()) {
            let (node, length) = self.reached[!(key as u32) as usize];
            if length > self.lengths[node as usize] {
                continue;
            }
            if let Some(descent) = down.length_to(node).filter(|descent| length + descent < bound) {
                (bound, best) = (length + descent, Some(node));
            }
            // Sifting first, without a branch, lets the cache misses of the next loop overlap.
            for arcs in arcs.of(node).chunks(64) {
                let improves = |arc: &Arc| length + arc.length < self.lengths[arc.to as usize];
                let mut better =
                    arcs.iter().rfold(0, |bits, arc| bits << 1 | u64::from(improves(arc)));
                while better != 0 {
                    let arc = &arcs[better.trailing_zeros() as usize];
                    better &= better - 1;
                    self.reach(
                        arc.to,
                        length + arc.length,
                        Some(Hop::new(node, arc)),
                        rest(arc.to),
                    );
                }
            }
        }
        self.queue.clear();
        self.reached.drain(..).for_each(|(node, _)| self.lengths[node as usize] = FAR);

        let (last, mut first) = (best?, best?);
        while let Some(hop) = self.hops[first as usize] {
            hops.push_or_bail(hop);
            first = hop.other_end(first);
        }
        hops.reverse();
        Some([first, last])
    }

    #[inline]
    fn reach(&mut self, node: Node, length: Length, hop: Option<Hop>, rest: Length) {
        (self.lengths[node as usize], self.hops[node as usize]) = (length, hop);
        let place = self.reached.len() as u32;
        self.queue.push_or_bail(Reverse(u128::from(length + rest) << 64 | u128::from(!place)));
        self.reached.push_or_bail((node, length));
    }
}
