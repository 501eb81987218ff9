//! The searches. A new one is a file here and a line in [`ALGORITHMS`].

mod auto;
pub(crate) mod buckets;
mod exits;
mod feature;
mod flood_fill;
mod fringe;
mod frontier;
pub(crate) mod goals;
mod held_karp;
pub(crate) mod jps;
pub(crate) mod on_grid;
mod on_network;
pub(crate) mod open_ground;
mod outside;
mod pledge;
pub(crate) mod point;
pub(crate) mod shape;
mod sweep;
pub(crate) mod table;
pub(crate) mod textbook;
mod turning;
mod walker;
mod wall_follower;

use std::fmt;

pub(crate) use auto::{fastest, plainest};
pub use feature::Feature;
pub(crate) use held_karp::HELD_KARP;
use outside::{AnySearch, Outside};
pub use outside::{Found, Search};
pub use textbook::Textbook;
pub(crate) use textbook::dfs::DFS;
use textbook::{best_first, bfs, bidirectional, dead_end_fill, greedy, tremaux};
use {on_grid::OnGrid, on_network::OnNetwork};

use crate::{
    Error, Event, Grid, Moves, Options, Outcome, Query, Registry, Turns, event::Observer,
    form::Carrying,
};

/// The built-in searches. Help text, comparisons, benchmarks, snapshots and property tests iterate over it.
#[rustfmt::skip]
pub static ALGORITHMS: &[&Algorithm] = &[
    &DFS,
    &bfs::BFS,
    &bidirectional::BIDIRECTIONAL,
    &best_first::DIJKSTRA,
    &best_first::ASTAR,
    &greedy::GREEDY,
    &jps::JPS,
    &fringe::FRINGE,
    &sweep::SWEEP,
    &buckets::BUCKETS,
    &dead_end_fill::DEAD_END_FILL,
    &wall_follower::LEFT_WALL,
    &wall_follower::RIGHT_WALL,
    &pledge::PLEDGE,
    &tremaux::TREMAUX,
    &flood_fill::FLOOD_FILL,
];

/// A named search and what it can do. Make your own with [`new`](Self::new) or
/// [`from_fn`](Self::from_fn).
pub struct Algorithm {
    /// The name that users choose it by.
    pub name: &'static str,
    /// What it does, in a line.
    pub about: &'static str,
    features: &'static [Feature],
    /// What it promises of its route.
    pub guarantee: Guarantee,
    build: Build,
}

#[derive(Clone, Copy)]
enum Build {
    Engine(for<'a> fn(&'a Grid, &Options) -> Box<dyn AnyEngine + 'a>),
    Textbook(Textbook),
    Outside(&'static dyn AnySearch),
}

/// What an algorithm promises of its route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guarantee {
    /// Legal, but it may give up although there is one.
    Nothing,
    /// Legal, and found whenever there is one.
    Legal,
    /// Of the fewest steps, so shortest only while every move costs the same.
    FewestSteps,
    /// Of the least cost.
    Shortest,
}

impl Algorithm {
    /// The built-in algorithm called `name`, in any case.
    pub fn named(name: &str) -> Result<&'static Self, Error> {
        Registry::default().named(name)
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

    /// Whether it guarantees the best route on `grid` by all that `options` asks.
    pub fn is_shortest_on(&self, grid: &Grid, options: &Options) -> bool {
        let is_uniform = !grid.has_costs() && options.turns == Turns::Free;
        self.is_shortest(options.moves) && (is_uniform || self.guarantee == Guarantee::Shortest)
    }

    /// Whether it may end with [`Outcome::GaveUp`].
    pub fn can_give_up(&self) -> bool {
        matches!(self.guarantee, Guarantee::Nothing)
    }

    /// Fails with the first thing about `grid` or `options` that it cannot honour.
    pub fn check(&self, grid: &Grid, options: &Options) -> Result<(), Error> {
        options.check(grid)?;
        // A graph comes with its weights, which a search that promises no best route need not heed.
        let is_excused = grid.edges().is_some() && self.guarantee != Guarantee::Shortest;
        let mut needed =
            Feature::needed(grid, options).filter(|&it| !(is_excused && it == Feature::Weights));
        needed.try_for_each(|feature| self.require(feature))?;
        let has_states = grid.rules().need_memory() && !matches!(self.build, Build::Engine(_));
        if has_states { Carrying::check(grid, true) } else { Ok(()) }
    }

    pub(crate) fn engine<'a>(&self, grid: &'a Grid, options: &Options) -> Box<dyn AnyEngine + 'a> {
        match self.build {
            Build::Engine(build) => build(grid, options),
            Build::Textbook(search) if grid.is_plain() => {
                Box::new(OnGrid::new(search, grid, options))
            }
            Build::Textbook(search) => Box::new(OnNetwork::new(search, grid, options)),
            Build::Outside(search) => Box::new(Outside::new(self.name, search, grid, options)),
        }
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

/// Counted steps, each kind weighted by about the nanoseconds that it takes. No clock is read.
pub(crate) type Work = usize;

/// A built-in search bound to one grid, with its scratch memory.
pub(crate) trait Engine: Send {
    /// Answers a query that has been checked. The answer must not depend on earlier queries.
    fn run(&mut self, query: &Query, observer: &mut impl Observer) -> Outcome;

    /// The work of its queries so far, if it counts that.
    fn work(&self) -> Option<Work> {
        None
    }
}

/// [`Engine`] as a trait object: compiled once with the observer and once without.
pub(crate) trait AnyEngine: Send {
    fn unobserved(&mut self, query: &Query) -> Result<Outcome, Error>;
    fn observed(
        &mut self,
        query: &Query,
        observer: &mut dyn FnMut(Event),
    ) -> Result<Outcome, Error>;
    fn work(&self) -> Option<Work> {
        None
    }
}

impl<S: Engine> AnyEngine for S {
    fn unobserved(&mut self, query: &Query) -> Result<Outcome, Error> {
        Ok(self.run(query, &mut ()))
    }

    fn observed(
        &mut self,
        query: &Query,
        mut observer: &mut dyn FnMut(Event),
    ) -> Result<Outcome, Error> {
        Ok(self.run(query, &mut observer))
    }

    fn work(&self) -> Option<Work> {
        Engine::work(self)
    }
}
