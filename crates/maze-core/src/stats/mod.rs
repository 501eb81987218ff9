//! Describes a maze as a graph, whose vertices are the open cells and whose edges are the legal
//! moves.
//!
//! ```
//! use maze_core::{
//!     Grid, Moves, Pos, Query,
//!     stats::{Graph, ShortestRoutes},
//! };
//!
//! let grid = Grid::from_rows(&["...", ".#.", "..."])?;
//! assert_eq!(Graph::of(&grid, Moves::Four).loops(), 1);
//!
//! let corners = Query::new(Pos::new(0, 0), Pos::new(2, 2));
//! let routes = ShortestRoutes::of(&grid, &corners, Moves::Four)?.expect("the ring joins them");
//! assert_eq!((routes.steps, routes.count.to_string()), (4, "2".into()));
//! # Ok::<(), maze_core::Error>(())
//! ```

mod fingerprint;
mod graph;
mod kind;
mod routes;

pub use fingerprint::Fingerprint;
pub use graph::Graph;
pub use kind::Kind;
pub use routes::ShortestRoutes;
