use super::{
    Index,
    climb::{Climb, Crossing, Origin},
    core_search::CoreSearch,
    graph::{Hop, Node},
    hierarchy::Summit,
    links::Link,
    path::Path,
};
use crate::{
    Outcome, Pos, Query, Route,
    algorithms::{
        Engine,
        point::{FAR, Length, Point},
    },
    event::Observer,
    memory::{self, Grow},
};

/// Answers queries from an index, with one thread's scratch memory.
pub(super) struct Lookup<'a> {
    index: &'a Index,
    /// From the start, and from the goals.
    climbs: [Climb; 2],
    /// A length for each hub: [`FAR`] between queries.
    lengths: Vec<Length>,
    core: CoreSearch,
    hops: Vec<Hop>,
    links: Vec<(Point, Link)>,
    /// Grows here, so that the answer is allocated once and no larger than it must be.
    path: Path,
}

impl Engine for Lookup<'_> {
    fn run(&mut self, query: &Query, _: &mut impl Observer) -> Outcome {
        let Index { regions, subgoals, doublings, moves, .. } = self.index;
        let point = |pos: &Pos| Point::from(Pos::new(pos.row << doublings, pos.col << doublings));
        let (start, region) = (point(&query.start), |at: Point| regions.of(subgoals.cell(at)));
        let goals = query.goals.iter().map(point).filter(|&goal| region(goal) == region(start));
        let directly = |goal: Point| (goal - start).length(*moves);

        let in_sight = goals.clone().filter(|&goal| subgoals.in_sight(start, goal));
        let nearest = in_sight.min_by_key(|&goal| directly(goal));
        let bound = nearest.map_or(FAR, directly);
        self.path.restart(start);
        match (self.search(start, goals.filter(|&goal| directly(goal) < bound), bound), nearest) {
            (Some(crossing), _) => self.follow(crossing),
            (None, Some(goal)) => self.path.cross(goal, start, *moves),
            (None, None) => return Outcome::Unreachable,
        }
        let real = |at: &Point| Point { row: at.row >> doublings, col: at.col >> doublings }.into();
        Outcome::Solved(Route::from_corners(memory::collected(self.path.corners.iter().map(real))))
    }
}

impl<'a> Lookup<'a> {
    pub(super) fn new(index: &'a Index) -> Self {
        let (hubs, core) = match &index.hierarchy.summit {
            Summit::Labelled(labels) => (labels.len(), 0),
            Summit::Core(landmarks) => (0, landmarks.len()),
        };
        Self {
            index,
            climbs: [(); 2].map(|()| Climb::new(&index.hierarchy)),
            lengths: memory::filled(FAR, hubs),
            core: CoreSearch::new(core),
            hops: Vec::new(),
            links: Vec::new(),
            path: Path::default(),
        }
    }

    /// Finds the shortest route through subgoals, if it beats `bound`, and leaves its arcs across
    /// the summit in `hops`.
    fn search(
        &mut self,
        start: Point,
        goals: impl Iterator<Item = Point> + Clone,
        mut bound: Length,
    ) -> Option<Crossing> {
        goals.clone().next()?;
        self.climbs.iter_mut().for_each(Climb::clear);
        self.hops.clear();
        self.enter(0, start);
        goals.clone().for_each(|goal| self.enter(1, goal));

        let (hierarchy, [up, down]) = (&self.index.hierarchy, &mut self.climbs);
        let mut below = None;
        up.ascend(hierarchy, |_, _| ());
        down.ascend(hierarchy, |node, rest| {
            if let Some(length) = up.length_to(node).filter(|length| length + rest < bound) {
                (bound, below) = (length + rest, Some([node; 2]));
            }
        });
        let Self { climbs, lengths, core, hops, .. } = self;
        let arcs = &hierarchy.arcs;
        let across = match &hierarchy.summit {
            Summit::Labelled(labels) => labels.cross(arcs, climbs, bound, lengths, hops),
            Summit::Core(landmarks) => {
                let by_landmarks = landmarks.estimator(climbs[1].arrivals());
                // Among few obstacles the open-ground distance is exact, and so it breaks ties.
                let only_goal = goals.clone().next().filter(|_| goals.count() == 1);
                let directly = |node: Node, goal: Point| {
                    (goal - hierarchy.points[node as usize]).length(self.index.moves)
                };
                let rest =
                    |node| by_landmarks(node).max(only_goal.map_or(0, |goal| directly(node, goal)));
                core.cross(arcs, climbs, bound, rest, hops)
            }
        };
        across.or(below)
    }

    /// Starts one side's climb at the subgoals around `endpoint`.
    fn enter(&mut self, side: usize, endpoint: Point) {
        let Index { subgoals, hierarchy, moves, .. } = self.index;
        subgoals.around(endpoint, |subgoal, at| {
            let node = hierarchy.nodes[subgoal as usize];
            let length = (at - endpoint).length(*moves);
            self.climbs[side].reach(node, length, Origin::Foot(endpoint));
        });
    }

    /// Extends the route from the start, up one climb, over the crossing and down the other.
    fn follow(&mut self, [first, last]: Crossing) {
        let Self { index, climbs: [up, down], hops, links, path, .. } = self;
        let Index { hierarchy, moves, .. } = index;
        hops.reverse();
        let (_, start) = up.descend(first, hops);
        hops.reverse();
        let (mut node, goal) = down.descend(last, hops);

        for hop in hops.iter().rev() {
            links.push_or_bail((hierarchy.points[node as usize], hop.link));
            node = hop.other_end(node);
        }
        path.cross(hierarchy.points[node as usize], start, *moves);
        hierarchy.links.follow(path, links);
        path.cross(goal, goal, *moves);
    }
}
