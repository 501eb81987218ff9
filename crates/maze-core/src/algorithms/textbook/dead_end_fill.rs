use super::{Path, Quest, Textbook, scratch::Tree};
use crate::{
    Event, EventKind, Space,
    algorithms::{Algorithm, Build, Feature::*, Guarantee},
    memory,
};

pub(crate) static DEAD_END_FILL: Algorithm = Algorithm {
    name: "dead-end-fill",
    about: "Dead-end filling: fill each dead end back to its junction, then search what is left",
    features: &[FourMoves, ThinWalls, Network, Trace],
    guarantee: Guarantee::Shortest,
    build: Build::Textbook(Textbook::DeadEndFill),
};

impl<S: Space, R: FnMut(Event<S::Node>)> Quest<'_, S, R> {
    pub(super) fn dead_end_fill(mut self, tree: &mut Tree<S::Node>) -> Path<S> {
        let (space, filled) = (self.space, &mut tree.seen);
        let mut exits: Vec<u32> = memory::zeros(space.node_count());
        space
            .nodes()
            .for_each(|node| exits[space.index(node)] = space.neighbours(node).count() as u32);
        for first in space.nodes() {
            let mut next = Some(first);
            while let Some(node) = next
                && exits[space.index(node)] <= 1
                && node != self.start
                && !self.is_goal(node)
                && filled.insert(space.index(node))
            {
                let mut beyond = space.neighbours(node).map(|(next, _)| next);
                next = beyond.find(|&next| !filled.has(space.index(next)));
                next.inspect(|&next| exits[space.index(next)] -= 1);
                self.tell(EventKind::Fill.at(node));
            }
        }
        // Only the route is left of a perfect maze, but loops survive the filling.
        self.bfs(tree)
    }
}
