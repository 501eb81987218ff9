use std::ops::ControlFlow::{self, Break, Continue};

use super::{
    Path, Quest, Textbook,
    scratch::{GROUND, Seen, Tree, Twig},
};
use crate::{
    Event, EventKind, Space,
    algorithms::{Algorithm, Build, Feature::*, Guarantee},
    memory::Grow,
};

pub(crate) static BIDIRECTIONAL: Algorithm = Algorithm {
    name: "bidirectional",
    about: "Bidirectional breadth-first search: spread from both ends in turn until they meet",
    features: &[FourMoves, EightMoves, CutCorners, ThinWalls, Network, OneWay, Order, Trace],
    guarantee: Guarantee::FewestSteps,
    build: Build::Textbook(Textbook::Bidirectional),
};

impl<S: Space, R: FnMut(Event<S::Node>)> Quest<'_, S, R> {
    pub(super) fn bidirectional(
        mut self,
        forward: &mut Tree<S::Node>,
        backward: &mut Tree<S::Node>,
    ) -> Path<S> {
        let Self { space, start, goals, .. } = self;
        forward.discover(space, start, GROUND);
        self.tell(EventKind::Enqueue.at(start));
        if self.is_goal(start) {
            return Some(vec![start]);
        }
        for &goal in goals {
            if backward.discover(space, goal, GROUND).is_some() {
                self.tell(EventKind::Enqueue.at(goal));
            }
        }
        let onward = |node| space.neighbours(node).map(|(next, _)| next);
        let (mut ahead, mut behind) = (0, 0);
        let mut round = || {
            self.level(forward, &mut ahead, &backward.seen, onward)?;
            self.level(backward, &mut behind, &forward.seen, |node| space.entrances(node))
        };
        let meeting = std::iter::repeat_with(&mut round).find_map(ControlFlow::break_value)??;
        let mut path = forward.path_to(meeting)?;
        path.extend_or_bail(backward.path_to(meeting)?.into_iter().rev().skip(1));
        Some(path)
    }

    /// Expands what `tree` has not, until it meets `other` or has nothing left. Each side expands a
    /// whole level in its turn, so no shorter route can have been missed.
    fn level<I: Iterator<Item = S::Node>>(
        &mut self,
        tree: &mut Tree<S::Node>,
        expanded: &mut Twig,
        other: &Seen,
        moves: impl Fn(S::Node) -> I,
    ) -> ControlFlow<Option<S::Node>> {
        let level = std::mem::replace(expanded, tree.len())..tree.len();
        for twig in level.clone() {
            self.tell(EventKind::Expand.at(tree.node(twig)));
            for next in moves(tree.node(twig)) {
                match tree.discover(self.space, next, twig) {
                    Some(_) if other.has(self.space.index(next)) => return Break(Some(next)),
                    Some(_) => self.tell(EventKind::Enqueue.at(next)),
                    None => {}
                }
            }
        }
        if level.is_empty() { Break(None) } else { Continue(()) }
    }
}
