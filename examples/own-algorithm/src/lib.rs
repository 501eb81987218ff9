//! IDA*: depth-first search under a bound on the cost, which rises until a goal fits.

use maze_core::{
    Algorithm, Cost, Event, EventKind, Found, Guarantee, Outcome, Query, Search, Space,
};

/// The search under its name, to be used wherever a built-in algorithm can be.
pub static IDA_STAR: Algorithm = Algorithm::new(
    "ida-star",
    "IDA*: depth-first search under a rising bound",
    Guarantee::Shortest,
    &IdaStar,
);

/// The search itself.
pub struct IdaStar;

impl Search for IdaStar {
    fn search<S: Space>(
        &self,
        space: &S,
        &Query { start, ref goals }: &Query<S::Node>,
        mut report: impl FnMut(Event<S::Node>),
    ) -> Found<S::Node> {
        let mut next_bound = Some(space.estimate(start, goals));
        while let Some(bound) = next_bound.take() {
            // Without this, a round would try every one of the equally long ways across a room.
            let mut cheapest = vec![None; space.node_count()];
            cheapest[space.index(start)] = Some(Cost::ZERO);
            let mut stack = vec![(start, Cost::ZERO, space.neighbours(start))];
            report(EventKind::Advance.at(start));

            while let Some((node, cost, exits)) = stack.last_mut() {
                if goals.contains(node) {
                    return Ok(Outcome::Solved(stack.iter().map(|&(node, ..)| node).collect()));
                }
                let Some((next, step)) = exits.next() else {
                    report(EventKind::Backtrack.at(*node));
                    stack.pop();
                    continue;
                };
                let (cost, known) = (*cost + step, &mut cheapest[space.index(next)]);
                let total = cost + space.estimate(next, goals);
                if known.is_some_and(|known| known <= cost) {
                    continue;
                } else if total > bound {
                    next_bound = Some(next_bound.map_or(total, |least| least.min(total)));
                } else {
                    *known = Some(cost);
                    stack.push((next, cost, space.neighbours(next)));
                    report(EventKind::Advance.at(next));
                }
            }
        }
        Ok(Outcome::Unreachable)
    }
}
