use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    Path, Quest, Textbook,
    scratch::{GROUND, Tree},
};
use crate::{
    Event, EventKind, Space,
    algorithms::{Algorithm, Build, Feature::*, Guarantee},
    memory::Grow,
};

pub(crate) static GREEDY: Algorithm = Algorithm {
    name: "greedy",
    about: "Greedy best-first search: expand first the cell that looks nearest the goal",
    features: &[FourMoves, EightMoves, CutCorners, ThinWalls, Network, OneWay, Trace],
    guarantee: Guarantee::Legal,
    build: Build::Textbook(Textbook::Greedy),
};

impl<S: Space, R: FnMut(Event<S::Node>)> Quest<'_, S, R> {
    pub(super) fn greedy(mut self, tree: &mut Tree<S::Node>) -> Path<S> {
        let Self { space, start, goals, .. } = self;
        let rank = |node| space.estimate(node, goals);
        let root = tree.discover(space, start, GROUND)?;
        self.tell(Event::queued(start, rank(start)));

        let mut heap = BinaryHeap::from([Reverse((rank(start), start, root))]);
        while let Some(Reverse((_, node, twig))) = heap.pop() {
            self.tell(EventKind::Expand.at(node));
            if self.is_goal(node) {
                return Some(tree.path(twig));
            }
            for (next, _) in space.neighbours(node) {
                if let Some(child) = tree.discover(space, next, twig) {
                    heap.push_or_bail(Reverse((rank(next), next, child)));
                    self.tell(Event::queued(next, rank(next)));
                }
            }
        }
        None
    }
}
