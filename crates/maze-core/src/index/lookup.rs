use super::{
    Index,
    climb::{Climb, Crossing, Origin},
    graph::Hop,
    hierarchy::Summit,
    landmarks::Scratch,
    links::Link,
};
use crate::{
    Outcome, Pos, Query, Route,
    algorithms::{
        Search,
        point::{FAR, Length, Point},
    },
    event::Observer,
};

/// Answers queries from an index, with one thread's scratch memory.
pub(super) struct Lookup<'a> {
    index: &'a Index,
    /// From the start, and from the goals.
    climbs: [Climb; 2],
    /// A length for each node of the summit: [`FAR`] between queries.
    lengths: Vec<Length>,
    core: Scratch,
    hops: Vec<Hop>,
    links: Vec<(Point, Link)>,
    /// Grows here, so that the answer is allocated once and no larger than it must be.
    route: Route,
}

impl Search for Lookup<'_> {
    fn run(&mut self, query: &Query, _: &mut impl Observer) -> Outcome {
        let Index { subgoals, doublings, moves, .. } = self.index;
        let point = |pos: &Pos| Point::from(Pos::new(pos.row << doublings, pos.col << doublings));
        let (start, goals) = (point(&query.start), query.goals.iter().map(point));
        let directly = |goal: Point| (goal - start).length(*moves);

        let in_sight = goals.clone().filter(|&goal| subgoals.in_sight(start, goal));
        let nearest = in_sight.min_by_key(|&goal| directly(goal));
        let bound = nearest.map_or(FAR, directly);
        self.route.corners.clear();
        self.route.corners.push(start.into());
        match (self.search(start, goals.filter(|&goal| directly(goal) < bound), bound), nearest) {
            (Some(crossing), _) => self.follow(crossing),
            (None, Some(goal)) => self.route.extend([start.bend(goal, *moves).into(), goal.into()]),
            (None, None) => return Outcome::Unreachable,
        }
        let real = |at: &Pos| Pos::new(at.row >> doublings, at.col >> doublings);
        Outcome::Solved(Route { corners: self.route.corners.iter().map(real).collect() })
    }
}

impl<'a> Lookup<'a> {
    pub(super) fn new(index: &'a Index) -> Self {
        Self {
            index,
            climbs: [(); 2].map(|()| Climb::new(&index.hierarchy)),
            lengths: vec![FAR; index.hierarchy.summit.len()],
            core: Scratch::default(),
            hops: Vec::new(),
            links: Vec::new(),
            route: Route::new(Pos::default()),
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
        let component = self.enter(0, start, None)?;
        goals.filter_map(|goal| self.enter(1, goal, Some(component))).last()?;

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
            Summit::Core(landmarks) => landmarks.cross(arcs, climbs, bound, (lengths, core), hops),
        };
        across.or(below)
    }

    /// Starts a climb at the subgoals around `endpoint`, unless they are outside the `wanted`
    /// component. Returns their component if it did.
    fn enter(&mut self, side: usize, endpoint: Point, wanted: Option<u32>) -> Option<u32> {
        let Index { subgoals, hierarchy, moves, .. } = self.index;
        let mut entered = None;
        let mut enter = |subgoal: u32, at: Point| {
            let (node, component) = hierarchy.entries[subgoal as usize];
            if wanted.is_none_or(|wanted| wanted == component) {
                let length = (at - endpoint).length(*moves);
                self.climbs[side].reach(node, length, Origin::Foot(endpoint));
                entered = Some(component);
            }
        };
        match subgoals.number(endpoint) {
            Some(subgoal) => enter(subgoal, endpoint),
            None => subgoals.around(endpoint, false, enter),
        }
        entered
    }

    /// Extends the route from the start, up one climb, over the crossing and down the other.
    fn follow(&mut self, [first, last]: Crossing) {
        let Self { index, climbs: [up, down], hops, links, route, .. } = self;
        let Index { hierarchy, moves, .. } = index;
        hops.reverse();
        let (_, start) = up.descend(first, hops);
        hops.reverse();
        let (mut node, goal) = down.descend(last, hops);

        let exit = hierarchy.points[node as usize];
        for hop in hops.iter().rev() {
            links.push((hierarchy.points[node as usize], hop.link));
            node = hop.other_end(node);
        }
        let entry = hierarchy.points[node as usize];
        route.extend([start.bend(entry, *moves).into(), entry.into()]);
        hierarchy.links.follow(route, links);
        route.extend([goal.bend(exit, *moves).into(), goal.into()]);
    }
}
