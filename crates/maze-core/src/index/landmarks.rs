//! Two nodes are at least as far apart as their distances to any landmark differ.

use std::{array, cmp::Reverse, collections::BinaryHeap};

use super::graph::{Arc, Lists, Node};
use crate::{
    Moves,
    algorithms::point::{FAR, Length, Point},
    memory::{self, Grow},
};

const LANDMARKS: usize = 32;

/// No distance is more units than this, so two add up without overflow.
const MOST_UNITS: Length = i16::MAX as Length / 2;

/// A node's distance to each landmark, in whole units, filling one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Bearings([i16; LANDMARKS]);

/// The distances from each node of the core to landmarks in it.
pub(super) struct Landmarks {
    bearings: Vec<Bearings>,
    unit: Length,
}

impl Landmarks {
    /// `points` places each node of the core. A landmark guides best from beyond the goal, so each
    /// component's are spread round its rim.
    pub(super) fn new(arcs: &Lists<Arc>, points: &[Point]) -> Self {
        let core = points.len();
        let (components, mut nodes) = (components(arcs, core), memory::collected(0..core));
        nodes.sort_unstable_by_key(|&node| (components[node], node));
        let distances_from = |landmark: usize| {
            let pick = |group: &[usize]| {
                let spot = on_rim(group.iter().map(|&node| points[node]), landmark);
                let nearest =
                    group.iter().min_by_key(|&&node| (points[node] - spot).length(Moves::Eight));
                nearest.map(|&node| node as Node)
            };
            let groups = nodes.chunk_by(|&a, &b| components[a] == components[b]);
            distances(arcs, core, groups.filter_map(pick))
        };
        // No two nodes are further apart than twice the furthest from any one.
        let unit = 2 * distances_from(0).iter().max().unwrap_or(&0) / MOST_UNITS + 1;
        let mut bearings = memory::filled(Bearings([0; LANDMARKS]), core);
        for landmark in 0..LANDMARKS {
            for (bearings, length) in bearings.iter_mut().zip(distances_from(landmark)) {
                bearings.0[landmark] = (length / unit) as i16;
            }
        }
        Self { bearings, unit }
    }

    pub(super) fn len(&self) -> usize {
        self.bearings.len()
    }

    /// A lower bound on the way from a node to a place some length beyond each of `exits`.
    pub(super) fn estimator(
        &self,
        exits: impl Iterator<Item = (Node, Length)>,
    ) -> impl Fn(Node) -> Length {
        // A node whose distance to a landmark is outside `high..low` has the difference to make up.
        let (mut low, mut high) = ([i16::MAX; LANDMARKS], [-(MOST_UNITS as i16); LANDMARKS]);
        for (node, beyond) in exits {
            let beyond = (beyond / self.unit).min(MOST_UNITS) as i16;
            let bearings = &self.bearings[node as usize].0;
            low = array::from_fn(|i| low[i].min(bearings[i] + beyond));
            high = array::from_fn(|i| high[i].max(bearings[i] - beyond));
        }
        move |node| {
            let bearings = &self.bearings[node as usize].0;
            let gap = |i: usize| (low[i] - bearings[i]).max(bearings[i] - high[i]);
            // Rounding the distances down can widen a gap by up to one unit.
            ((0..LANDMARKS).map(gap).fold(1, i16::max) - 1) as Length * self.unit
        }
    }
}

/// One of [`LANDMARKS`] spots, spaced evenly along each side of the box round `points`.
fn on_rim(points: impl Iterator<Item = Point> + Clone, spot: usize) -> Point {
    const SIDE: i64 = LANDMARKS as i64 / 4;
    let along = spot as i64 / 4;
    let (down, across) =
        [(0, along), (along, SIDE), (SIDE, SIDE - along), (SIDE - along, 0)][spot % 4];
    let part_way = |axis: fn(Point) -> i32, share: i64| {
        let values = points.clone().map(axis);
        let (low, high) = (values.clone().min().unwrap_or(0), values.max().unwrap_or(0));
        low + (i64::from(high - low) * share / SIDE) as i32
    };
    Point { row: part_way(|at| at.row, down), col: part_way(|at| at.col, across) }
}

/// For each node of the core, the least node that it is joined to.
fn components(arcs: &Lists<Arc>, core: usize) -> Vec<Node> {
    let (mut least, mut stack) = (memory::filled(Node::MAX, core), Vec::new());
    for root in 0..core as Node {
        stack.push(root);
        while let Some(node) = stack.pop() {
            if least[node as usize] == Node::MAX {
                least[node as usize] = root;
                stack.extend_or_bail(arcs.of(node).iter().map(|arc| arc.to));
            }
        }
    }
    least
}

/// The distance from the nearest of `sources` to each node of the core.
fn distances(arcs: &Lists<Arc>, core: usize, sources: impl Iterator<Item = Node>) -> Vec<Length> {
    let mut lengths = memory::filled(FAR, core);
    let mut queue = BinaryHeap::from(memory::collected(sources.map(|node| (Reverse(0), node))));
    queue.iter().for_each(|&(_, node)| lengths[node as usize] = 0);
    while let Some((Reverse(length), node)) = queue.pop() {
        if length == lengths[node as usize] {
            for arc in arcs.of(node) {
                if length + arc.length < lengths[arc.to as usize] {
                    lengths[arc.to as usize] = length + arc.length;
                    queue.push_or_bail((Reverse(length + arc.length), arc.to));
                }
            }
        }
    }
    lengths
}
