use super::{Path, Quest, Textbook, scratch::Seen};
use crate::{
    Event, EventKind, Space,
    algorithms::{Algorithm, Build, Feature::*, Guarantee},
    memory::{self, Grow},
};

pub(crate) static DFS: Algorithm = Algorithm {
    name: "dfs",
    about: "Depth-first search: take the first open direction, and retreat from dead ends",
    features: &[FourMoves, EightMoves, CutCorners, ThinWalls, Network, OneWay, Order, Trace],
    guarantee: Guarantee::Legal,
    build: Build::Textbook(Textbook::Dfs),
};

impl<S: Space, R: FnMut(Event<S::Node>)> Quest<'_, S, R> {
    pub(super) fn dfs(mut self, seen: &mut Seen) -> Path<S> {
        let Self { space, start, .. } = self;
        seen.insert(space.index(start));
        self.tell(EventKind::Advance.at(start));

        // Each entry is a node and the moves that it has yet to try.
        let mut stack = vec![(start, space.neighbours(start))];
        while let Some(&mut (node, ref mut untried)) = stack.last_mut() {
            if self.is_goal(node) {
                return Some(memory::collected(stack.iter().map(|&(node, _)| node)));
            }
            if let Some((next, _)) = untried.find(|&(next, _)| seen.insert(space.index(next))) {
                stack.push_or_bail((next, space.neighbours(next)));
                self.tell(EventKind::Advance.at(next));
            } else {
                stack.pop();
                self.tell(EventKind::Backtrack.at(node));
            }
        }
        None
    }
}
