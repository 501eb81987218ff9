//! The subgoal graph as it is first built, and as it is kept once contracted.

use std::ops::Range;

use super::{
    links::{DIRECT, Link},
    subgoals::Subgoals,
};
use crate::{
    Moves,
    algorithms::point::{Length, Point},
    memory::{self, Grow},
};

/// A subgoal's number.
pub(super) type Node = u32;

#[derive(Clone, Copy)]
pub(super) struct Arc {
    pub(super) length: Length,
    pub(super) to: Node,
    pub(super) link: Link,
}

/// An arc that a route takes, whichever way round: either end gives the other.
#[derive(Clone, Copy)]
pub(super) struct Hop {
    ends: Node,
    pub(super) link: Link,
}

impl Hop {
    #[inline]
    pub(super) fn new(from: Node, arc: &Arc) -> Self {
        Self { ends: from ^ arc.to, link: arc.link }
    }

    #[inline]
    pub(super) fn other_end(self, end: Node) -> Node {
        self.ends ^ end
    }
}

/// The arcs of each subgoal: one to each that can be next to it on a taut route.
pub(super) fn connect(subgoals: &Subgoals, points: &[Point], moves: Moves) -> Vec<Vec<Arc>> {
    let mut arcs = memory::filled(Vec::new(), points.len());
    for (from, &here) in (0..).zip(points) {
        subgoals.after(here, |to, there| {
            let length = (there - here).length(moves);
            arcs[from as usize].push_or_bail(Arc { length, to, link: DIRECT });
            arcs[to as usize].push_or_bail(Arc { length, to: from, link: DIRECT });
        });
    }
    arcs
}

/// A list of lists in one allocation.
pub(super) struct Lists<T> {
    pub(super) items: Vec<T>,
    starts: Vec<u32>,
}

impl<T> Lists<T> {
    pub(super) fn new() -> Self {
        Self { items: Vec::new(), starts: vec![0] }
    }

    pub(super) fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub(super) fn push(&mut self, list: impl IntoIterator<Item = T>) {
        self.items.extend_or_bail(list);
        self.starts.push_or_bail(self.items.len() as u32);
    }

    /// Where the list of `node` lies among the items.
    #[inline]
    pub(super) fn range(&self, node: Node) -> Range<usize> {
        self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize
    }

    #[inline]
    pub(super) fn of(&self, node: Node) -> &[T] {
        &self.items[self.range(node)]
    }
}
