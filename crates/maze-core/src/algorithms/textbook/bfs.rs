use super::{
    Path, Quest, Textbook,
    scratch::{GROUND, Tree},
};
use crate::{
    Event, EventKind, Space,
    algorithms::{Algorithm, Build, Feature::*, Guarantee},
};

pub(crate) static BFS: Algorithm = Algorithm {
    name: "bfs",
    about: "Breadth-first search: spread out a step at a time, which finds the fewest steps",
    features: &[FourMoves, EightMoves, CutCorners, ThinWalls, Network, OneWay, Order, Trace],
    guarantee: Guarantee::FewestSteps,
    build: Build::Textbook(Textbook::Bfs),
};

impl<S: Space, R: FnMut(Event<S::Node>)> Quest<'_, S, R> {
    pub(super) fn bfs(mut self, tree: &mut Tree<S::Node>) -> Path<S> {
        let Self { space, start, .. } = self;
        tree.discover(space, start, GROUND);
        self.tell(EventKind::Enqueue.at(start));

        // The tree lists nodes in the order seen, so it is the queue too.
        let mut head = 0;
        while head < tree.len() {
            let node = tree.node(head);
            self.tell(EventKind::Expand.at(node));
            if self.is_goal(node) {
                return Some(tree.path(head));
            }
            for (next, _) in space.neighbours(node) {
                if tree.discover(space, next, head).is_some() {
                    self.tell(EventKind::Enqueue.at(next));
                }
            }
            head += 1;
        }
        None
    }
}
