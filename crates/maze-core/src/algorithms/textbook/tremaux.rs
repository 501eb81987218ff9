use super::{Path, Quest, Textbook, scratch::Seen};
use crate::{
    Event, EventKind, Space,
    algorithms::{Algorithm, Build, Feature::*, Guarantee},
    memory::{self, Grow},
};

pub(crate) static TREMAUX: Algorithm = Algorithm {
    name: "tremaux",
    about: "Trémaux's algorithm: mark each passage walked, and walk none more than twice",
    features: &[FourMoves, EightMoves, CutCorners, ThinWalls, Network, Order, Trace],
    guarantee: Guarantee::Legal,
    build: Build::Textbook(Textbook::Tremaux),
};

impl<S: Space, R: FnMut(Event<S::Node>)> Quest<'_, S, R> {
    pub(super) fn tremaux(mut self, seen: &mut Seen, finished: &mut Seen) -> Path<S> {
        let Self { space, start, .. } = self;
        seen.insert(space.index(start));

        // The passages that are marked once lead back to the start. Each entry is a node on that
        // way, the one before it, and the passages that it has yet to look at.
        let mut way = vec![(start, start, space.neighbours(start))];
        while let Some(&mut (node, before, ref mut passages)) = way.last_mut() {
            self.tell(EventKind::Walk.at(node));
            if self.is_goal(node) {
                return Some(memory::collected(way.iter().map(|&(node, ..)| node)));
            }
            // Every passage of a finished node has been walked.
            match passages.find(|&(next, _)| next != before && !finished.has(space.index(next))) {
                Some((next, _)) if seen.insert(space.index(next)) => {
                    way.push_or_bail((next, node, space.neighbours(next)));
                }
                // A new passage has led to an old place: turn round and walk it again.
                Some((next, _)) => self.tell(EventKind::Walk.at(next)),
                None => {
                    way.pop();
                    finished.insert(space.index(node));
                    self.tell(EventKind::Fill.at(node));
                }
            }
        }
        None
    }
}
