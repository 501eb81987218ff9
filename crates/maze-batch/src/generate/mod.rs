//! Makes mazes as files: one, or a set in parallel. Every file reads back, with no flags, as the
//! maze and endpoints that were made.
//!
//! ```
//! use maze_batch::generate::Recipe;
//! use maze_core::generate::{Generator, Spec};
//!
//! let spec = Spec { seed: 7, ..Spec::new(Generator::named("prim")?, 12, 20) };
//! let made = Recipe::new(spec, None)?.make()?;
//! let back = maze_io::read(&made.bytes, &Default::default())?.remove(0)?;
//! assert_eq!((&back.grid, back.query()?), (&made.maze.grid, made.maze.query()?));
//! # Ok::<(), maze_io::Error>(())
//! ```

mod design;
mod recipe;
mod record;
#[cfg(feature = "fs")]
mod set;

pub use design::Design;
pub use recipe::{Made, Recipe, fresh_seed};
pub use record::{GenerateLine, GeneratedRecord};
#[cfg(feature = "fs")]
pub use set::{MAX_COUNT, Set};
