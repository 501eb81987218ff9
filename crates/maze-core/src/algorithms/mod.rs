//! The searches. A new one is a file here and a line in [`ALGORITHMS`].

mod astar;
mod auto;
pub(crate) mod best_first;
mod bfs;
mod bidirectional;
mod dead_end_fill;
mod dfs;
mod dijkstra;
mod feature;
mod flood_fill;
mod fringe;
mod frontier;
pub(crate) mod goals;
mod greedy;
pub(crate) mod jps;
pub(crate) mod open_ground;
mod pledge;
pub(crate) mod point;
pub(crate) mod shape;
mod sweep;
pub(crate) mod table;
pub(crate) mod trail;
mod tremaux;
mod turning;
mod walker;
mod wall_follower;

use std::fmt;

pub(crate) use auto::{fastest, textbook};
pub(crate) use dfs::DFS;
pub(crate) use dijkstra::DIJKSTRA;
pub use feature::Feature;

use crate::{Error, Event, Grid, Moves, Options, Outcome, Query, event::Observer};

/// Every search. Help text, comparisons, benchmarks, snapshots and property tests iterate over it.
#[rustfmt::skip]
pub static ALGORITHMS: &[&Algorithm] = &[
    &dfs::DFS,
    &bfs::BFS,
    &bidirectional::BIDIRECTIONAL,
    &dijkstra::DIJKSTRA,
    &astar::ASTAR,
    &greedy::GREEDY,
    &jps::JPS,
    &fringe::FRINGE,
    &sweep::SWEEP,
    &dead_end_fill::DEAD_END_FILL,
    &wall_follower::LEFT_WALL,
    &wall_follower::RIGHT_WALL,
    &pledge::PLEDGE,
    &tremaux::TREMAUX,
    &flood_fill::FLOOD_FILL,
];

/// A named search and what it can do.
pub struct Algorithm {
    /// The name that users choose it by.
    pub name: &'static str,
    /// What it does, in a line.
    pub about: &'static str,
    features: &'static [Feature],
    guarantee: Guarantee,
    pub(crate) build: for<'a> fn(&'a Grid, &Options) -> Box<dyn AnySearch + 'a>,
}

/// What an algorithm promises of its route.
enum Guarantee {
    /// Legal, but it may give up although there is one.
    Nothing,
    Legal,
    /// Shortest only while every move costs the same.
    FewestSteps,
    Shortest,
}

impl Algorithm {
    /// The algorithm called `name`, in any case.
    pub fn named(name: &str) -> Result<&'static Self, Error> {
        ALGORITHMS.iter().copied().find(|it| it.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let known: Vec<&str> = ALGORITHMS.iter().map(|it| it.name).collect();
            Error::Invalid(format!("no algorithm is called {name:?}; use {}", known.join(", ")))
        })
    }

    /// Whether it honours `feature`.
    pub fn supports(&self, feature: Feature) -> bool {
        self.features.contains(&feature)
    }

    /// Whether it guarantees a shortest route under `moves`.
    pub fn is_shortest(&self, moves: Moves) -> bool {
        match self.guarantee {
            Guarantee::Nothing | Guarantee::Legal => false,
            Guarantee::FewestSteps => moves == Moves::Four,
            Guarantee::Shortest => true,
        }
    }

    /// Whether it may end with [`Outcome::GaveUp`].
    pub fn can_give_up(&self) -> bool {
        matches!(self.guarantee, Guarantee::Nothing)
    }

    /// Fails with the first thing about `grid` or `options` that it cannot honour.
    pub fn check(&self, grid: &Grid, options: &Options) -> Result<(), Error> {
        options.check()?;
        Feature::needed(grid, options).try_for_each(|feature| self.require(feature))
    }

    pub(crate) fn require(&self, feature: Feature) -> Result<(), Error> {
        let unsupported = Error::Unsupported { algorithm: self.name, feature };
        if self.supports(feature) { Ok(()) } else { Err(unsupported) }
    }
}

impl fmt::Debug for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// A search bound to one grid, with its scratch memory.
pub(crate) trait Search: Send {
    /// Answers a query that has been checked. The answer must not depend on earlier queries.
    fn run(&mut self, query: &Query, observer: &mut impl Observer) -> Outcome;
}

/// [`Search`] as a trait object: compiled once with the observer and once without.
pub(crate) trait AnySearch: Send {
    fn unobserved(&mut self, query: &Query) -> Outcome;
    fn observed(&mut self, query: &Query, observer: &mut dyn FnMut(Event)) -> Outcome;
}

impl<S: Search> AnySearch for S {
    fn unobserved(&mut self, query: &Query) -> Outcome {
        self.run(query, &mut ())
    }

    fn observed(&mut self, query: &Query, mut observer: &mut dyn FnMut(Event)) -> Outcome {
        self.run(query, &mut observer)
    }
}
