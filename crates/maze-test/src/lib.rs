//! Tests for any [`Algorithm`](maze_core::Algorithm), a line each. The built-in ones pass the same.
//!
//! ```no_run
//! # let mine = maze_core::Algorithm::named("bfs").unwrap();
//! maze_test::assert_snapshots!("tests/mazes", mine);
//! maze_test::assert_guarantee(mine);
//! ```

pub mod naive;

mod exam;
mod hold;
#[cfg(feature = "snapshots")]
mod snapshots;

pub use exam::{Exam, assert_guarantee};
pub use hold::{Counterexample, hold};
#[cfg(feature = "snapshots")]
#[doc(hidden)]
pub use insta;
pub use maze_core::sample::{Dice, Shape};
#[cfg(feature = "snapshots")]
pub use snapshots::{Ending, Page, pages, sound_pages};
