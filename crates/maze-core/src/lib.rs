//! Grids and the algorithms that run on them. This crate knows nothing of files, threads or clocks.
//!
//! The first solve is one call:
//!
//! ```
//! use maze_core::{Grid, Pos, solve};
//!
//! let grid = Grid::from_rows(&["..#", "#..", "##."])?;
//! let route = solve(&grid, Pos::new(0, 0), Pos::new(2, 2))?.expect("the corners are joined");
//! assert_eq!(route.steps(), 4);
//! # Ok::<(), maze_core::Error>(())
//! ```
//!
//! A [`Solver`] takes [`Options`] and keeps its memory from one [`Query`] to the next, and
//! [`trace`] reports each [`Event`] of a search. [`compare()`] runs all the [`ALGORITHMS`]. For one of
//! your own, implement [`Search`] and add it to a [`Registry`].

pub mod check;
pub mod generate;
pub mod memory;
pub mod sample;
pub mod stats;

mod algorithms;
mod bits;
mod closest;
mod compare;
mod cost;
mod direction;
mod distances;
mod error;
mod event;
mod form;
mod grid;
mod index;
mod options;
mod pos;
mod query;
mod registry;
mod route;
mod shrink;
mod solver;
mod space;
mod union_find;
mod weights;

pub use algorithms::{ALGORITHMS, Algorithm, Feature, Found, Guarantee, Search, Textbook};
pub use bits::{BitGrid, MAX_CELLS};
pub use closest::closest;
pub use compare::{Effort, Score, Trial, Trials, compare, compare_orders};
pub use cost::{Cost, Weight};
pub use direction::{Direction, Order};
pub use distances::{Distances, FlowField};
pub use error::Error;
pub use event::{Event, EventKind};
pub use form::{Edge, EdgeList, Network, Place, Rules, Shape};
pub use grid::Grid;
pub use index::Index;
pub use options::{Moves, Options, Turns};
pub use pos::Pos;
pub use query::Query;
pub use registry::Registry;
pub use route::Route;
pub use shrink::shrink;
pub use solver::{Outcome, Solution, Solver, reachable, solve, trace};
pub use space::{GridSpace, Space};
