//! Jump point search. Of all the equally short ways across open ground it follows one, so it can
//! scan a word of cells at a time and queue only the cells beside the corners of walls.

mod graph;
mod jump;
pub(crate) mod lanes;
mod ray;
mod target;

use std::{cmp::Reverse, collections::BinaryHeap, iter, ops::Range};

use self::{
    graph::{Graph, Jump},
    target::Target,
};
use super::{
    Algorithm, Build, Engine,
    Feature::*,
    Guarantee, Work,
    point::{Ends, Length, Point},
};
use crate::{
    EventKind, Outcome, Query, Route,
    event::Observer,
    memory::{self, Grow},
};

pub(super) static JPS: Algorithm = Algorithm {
    name: "jps",
    about: "Jump point search: A* that leaps over open ground and stops at the corners of walls",
    features: &[FourMoves, EightMoves, Trace],
    guarantee: Guarantee::Shortest,
    build: Build::Engine(|grid, options| {
        Box::new(Jps {
            graph: Graph::new(&grid.open, options.moves),
            frontier: Frontier::default(),
        })
    }),
};

const WORK_OF_A_VISIT: Work = 28;
const WORK_OF_A_JUMP: Work = 11;

struct Jps<'a> {
    graph: Graph<'a>,
    frontier: Frontier,
}

/// What one query has found.
#[derive(Default)]
struct Frontier {
    /// Every way that was the shortest to its point when it was found.
    visits: Vec<Visit>,
    /// For each node, the length of its latest visit inverted, so that 0 is none.
    best: Vec<Length>,
    /// The estimate above the visit's number, inverted so that the newest wins a tie.
    heap: BinaryHeap<Reverse<u128>>,
    work: Work,
}

#[derive(Clone, Copy)]
struct Visit {
    length: Length,
    jump: u32,
    parent: u32,
}

impl Engine for Jps<'_> {
    fn run(&mut self, query: &Query, observer: &mut impl Observer) -> Outcome {
        let Self { graph, frontier } = self;
        let ends = Ends::of(query);
        let target = Target::new(graph, ends.target.into());
        frontier.clear(graph);
        let sources = graph.start(ends.sources.iter().map(|&source| source.into()));
        frontier.offer(graph, sources, |_| 0, 0, target.at, observer);
        while let Some((number, Visit { length, jump, .. })) = frontier.next(graph) {
            let at = graph.jumps[jump as usize].to;
            observer.observe(|| EventKind::Expand.at(at.into()));
            let moves = graph.moves;
            let length_to = |to: Point| length + (to - at).length(moves);
            // No estimate is lower than this one, so a route that meets it is a shortest.
            if target.is_seen_from(graph, at) {
                if at != target.at {
                    observer.observe(|| target.at.enqueued(length_to(target.at)));
                    observer.observe(|| EventKind::Expand.at(ends.target));
                }
                return Outcome::Solved(ends.orient(frontier.route_back(graph, target.at, number)));
            }
            let onward = graph.after(jump);
            frontier.offer(graph, onward, length_to, number, target.at, observer);
        }
        Outcome::Unreachable
    }

    /// Scans are left out, since many queries share them.
    fn work(&self) -> Option<Work> {
        Some(self.frontier.work)
    }
}

impl Frontier {
    fn clear(&mut self, graph: &Graph) {
        for visit in self.visits.drain(..) {
            self.best[graph.jumps[visit.jump as usize].node as usize] = 0;
        }
        self.heap.clear();
    }

    /// Queues each of `jumps`, unless a way to its point that is as short is known.
    #[inline(always)]
    fn offer(
        &mut self,
        graph: &Graph,
        jumps: Range<u32>,
        length_to: impl Fn(Point) -> Length,
        parent: u32,
        target: Point,
        observer: &mut impl Observer,
    ) {
        memory::lengthen(&mut self.best, graph.nodes.len());
        self.work += WORK_OF_A_VISIT + WORK_OF_A_JUMP * jumps.len();
        for jump in jumps {
            let Jump { to, node, .. } = graph.jumps[jump as usize];
            let (length, best) = (length_to(to), &mut self.best[node as usize]);
            if !length > *best {
                *best = !length;
                let estimate = length + (target - to).length(graph.moves);
                let tie = !(self.visits.len() as u32);
                self.heap.push_or_bail(Reverse(u128::from(estimate) << 64 | u128::from(tie)));
                self.visits.push_or_bail(Visit { length, jump, parent });
                observer.observe(|| to.enqueued(estimate));
            }
        }
    }

    #[inline(always)]
    fn next(&mut self, graph: &Graph) -> Option<(u32, Visit)> {
        loop {
            let number = !(self.heap.pop()?.0 as u32);
            let visit = self.visits[number as usize];
            if self.best[graph.jumps[visit.jump as usize].node as usize] == !visit.length {
                return Some((number, visit));
            }
        }
    }

    /// The route from `at` to the visit numbered `last`, and on to its source.
    fn route_back(&self, graph: &Graph, mut at: Point, last: u32) -> Route {
        let mut back = Route::new(at.into());
        let jump = |visit: &Visit| &graph.jumps[visit.jump as usize];
        let parent =
            |visit: &Visit| jump(visit).arrival.map(|_| self.visits[visit.parent as usize]);
        for visit in iter::successors(Some(self.visits[last as usize]), parent) {
            let from = jump(&visit).to;
            back.extend([from.bend(at, graph.moves).into(), from.into()]);
            at = from;
        }
        back
    }
}
