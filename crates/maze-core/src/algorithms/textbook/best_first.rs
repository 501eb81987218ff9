use super::{
    Path, Quest, Textbook,
    scratch::{GROUND, Scratch},
};
use crate::{
    Cost, Event, EventKind, Space,
    algorithms::{Algorithm, Build, Feature::*, Guarantee, frontier::Frontier},
    memory,
};

pub(crate) static DIJKSTRA: Algorithm = Algorithm {
    name: "dijkstra",
    about: "Dijkstra's algorithm: expand the cheapest cell first",
    features: &[
        FourMoves, EightMoves, CutCorners, ThinWalls, Network, OneWay, Weights, Turns, Trace,
    ],
    guarantee: Guarantee::Shortest,
    build: Build::Textbook(Textbook::Dijkstra),
};

pub(crate) static ASTAR: Algorithm = Algorithm {
    name: "astar",
    about: "A*: expand first the cell whose cost plus open-ground distance to the goal is least",
    build: Build::Textbook(Textbook::AStar),
    ..DIJKSTRA
};

impl<S: Space, R: FnMut(Event<S::Node>)> Quest<'_, S, R> {
    /// Expands first the node whose cost so far plus `estimate` is least. No move may lower the
    /// estimate by more than it costs.
    pub(super) fn best_first(
        mut self,
        scratch: &mut Scratch<S::Node>,
        estimate: impl Fn(S::Node) -> Cost,
    ) -> Path<S> {
        let Self { space, start, .. } = self;
        let Scratch { trees: [tree, _], costs, frontier } = scratch;
        let frontier = frontier.get_or_insert_with(Frontier::new);
        if costs.len() < space.node_count() {
            *costs = memory::zeros(space.node_count());
        }
        costs[space.index(start)] = 0;
        frontier.clear();
        frontier.push((estimate(start), 0), tree.discover(space, start, GROUND)?);
        self.tell(Event::queued(start, estimate(start)));

        while let Some(((rank, _), twig)) = frontier.pop() {
            let node = tree.node(twig);
            let cost = Cost(costs[space.index(node)]);
            if rank > cost + estimate(node) {
                continue;
            }
            self.tell(EventKind::Expand.at(node));
            if self.is_goal(node) {
                return Some(tree.path(twig));
            }
            for (next, step) in space.neighbours(node) {
                let (index, cost) = (space.index(next), cost + step);
                if tree.seen.insert(index) || cost.0 < costs[index] {
                    costs[index] = cost.0;
                    let rank = cost + estimate(next);
                    frontier.push((rank, 0), tree.graft(next, twig));
                    self.tell(Event::queued(next, rank));
                }
            }
        }
        None
    }
}

impl<N: Copy + PartialEq> Scratch<N> {
    /// Finds the cheapest way from `start` to every node.
    pub(crate) fn survey(&mut self, space: &impl Space<Node = N>, start: N) {
        let query = crate::Query { start, goals: Vec::new() };
        Quest::new(space, &query, |_| ()).run(Textbook::Dijkstra, self);
    }

    /// What the last survey found it to cost to reach the node with this index.
    pub(crate) fn cost(&self, index: usize) -> Option<Cost> {
        self.trees[0].seen.has(index).then(|| Cost(self.costs[index]))
    }
}
