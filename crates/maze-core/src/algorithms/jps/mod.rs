//! Jump point search. Of all the equally short ways across open ground it follows one, so it can
//! scan a word of cells at a time and queue only the cells beside the corners of walls.

mod jump;
pub(crate) mod lanes;
mod ray;

use std::{cmp::Reverse, collections::BinaryHeap};

use self::{jump::Jumper, lanes::Lanes};
use super::{
    Algorithm, Build, Engine,
    Feature::*,
    Guarantee,
    point::{Ends, FAR, Length, Point},
    table::Table,
};
use crate::{
    BitGrid, Direction, EventKind, Moves, Outcome, Query, Route, event::Observer, memory::Grow,
};

pub(super) static JPS: Algorithm = Algorithm {
    name: "jps",
    about: "Jump point search: A* that leaps over open ground and stops at the corners of walls",
    features: &[FourMoves, EightMoves, Trace],
    guarantee: Guarantee::Shortest,
    build: Build::Engine(|grid, options| {
        let (open, moves) = (&grid.open, options.moves);
        let frontier = Frontier { open, moves, nodes: Table::new(), heap: BinaryHeap::new() };
        Box::new(Jps { lanes: Lanes::new(open), frontier })
    }),
};

struct Jps<'a> {
    lanes: Lanes,
    frontier: Frontier<'a>,
}

/// The jump points found so far.
struct Frontier<'a> {
    open: &'a BitGrid,
    moves: Moves,
    nodes: Table<Node>,
    /// The estimate above the node's number, inverted so that the newest wins a tie.
    heap: BinaryHeap<Reverse<u128>>,
}

#[derive(Clone, Copy)]
struct Node {
    at: Point,
    length: Length,
    parent: u32,
    /// The direction of the last step here. A source has none, and no parent.
    arrival: Option<Direction>,
    expanded: bool,
}

impl Engine for Jps<'_> {
    fn run(&mut self, query: &Query, observer: &mut impl Observer) -> Outcome {
        let Self { lanes, frontier } = self;
        let (ends, moves) = (Ends::of(query), frontier.moves);
        let target = Point::from(ends.target);
        let jumper = Jumper::new(lanes, moves, target);
        frontier.nodes.clear();
        frontier.heap.clear();
        for &source in ends.sources {
            let at = source.into();
            let node = Node { at, length: 0, parent: 0, arrival: None, expanded: false };
            frontier.offer(node, target, observer);
        }
        while let Some((parent, node)) = frontier.next() {
            observer.observe(|| EventKind::Expand.at(node.at.into()));
            if node.at == target {
                return Outcome::Solved(ends.orient(frontier.route_back(node)));
            }
            lanes.cover(frontier.open, node.at);
            jumper.successors(lanes, node.at, node.arrival, &mut |at, way| {
                let length = node.length + (at - node.at).length(moves);
                let next = Node { at, length, parent, arrival: Some(way), expanded: false };
                frontier.offer(next, target, observer);
            });
        }
        Outcome::Unreachable
    }
}

impl Frontier<'_> {
    /// Queues `node` unless a way there that is as short is known.
    #[inline]
    fn offer(&mut self, node: Node, target: Point, observer: &mut impl Observer) {
        let cell = self.open.cell(node.at.into()) as u32;
        let number = self.nodes.find_or_add(cell, Node { length: FAR, ..node });
        if node.length < self.nodes[number].length {
            self.nodes[number] = node;
            let estimate = node.length + (target - node.at).length(self.moves);
            self.heap.push_or_bail(Reverse(u128::from(estimate) << 64 | u128::from(!number)));
            observer.observe(|| node.at.enqueued(estimate));
        }
    }

    #[inline]
    fn next(&mut self) -> Option<(u32, Node)> {
        loop {
            let number = !(self.heap.pop()?.0 as u32);
            if !std::mem::replace(&mut self.nodes[number].expanded, true) {
                return Some((number, self.nodes[number]));
            }
        }
    }

    fn route_back(&self, mut node: Node) -> Route {
        let mut back = Route::new(node.at.into());
        while node.arrival.is_some() {
            let parent = self.nodes[node.parent];
            back.extend([parent.at.bend(node.at, self.moves).into(), parent.at.into()]);
            node = parent;
        }
        back
    }
}
