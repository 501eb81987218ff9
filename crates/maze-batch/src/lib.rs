//! The jobs of a front-end: [`solve()`], [`draw`], [`check`], [`stats`] and [`generate`], each on one
//! maze under one set of [`Settings`]. It prints nothing.
//!
//! The `fs` feature does them for many at once: it finds the files, works on them in parallel, and
//! hands over the results in sorted path order with bounded memory.
//!
//! ```
//! use maze_batch::{Reply, Batch, walk};
//!
//! let folder = tempfile::tempdir()?;
//! std::fs::write(folder.path().join("room.txt"), "S.#\n#.E\n")?;
//!
//! let mut steps = Vec::new();
//! let summary = Batch::default().solve(walk([folder.path()]), &mut |reply: Reply| {
//!     steps.push(reply.record.steps);
//!     Ok(())
//! })?;
//! assert_eq!((summary.solved, steps), (1, vec![Some(3)]));
//! # Ok::<(), std::io::Error>(())
//! ```

pub mod check;
#[cfg(feature = "fs")]
pub mod compare;
#[cfg(feature = "fs")]
pub mod convert;
pub mod draw;
#[cfg(feature = "fs")]
pub mod expect;
pub mod generate;
pub mod keywords;
pub mod stats;
#[cfg(feature = "fs")]
pub mod test;

#[cfg(feature = "fs")]
mod files;
mod jsonl;
mod original;
mod pick;
mod settings;
mod solve;

#[cfg(feature = "fs")]
pub use files::{
    input::{Input, real_path},
    pool::Pool,
    selection::Selection,
    walk::{Walk, walk},
};
pub use jsonl::lines::is_json_lines;
pub use original::Original;
pub use settings::{MoveOptions, SearchOptions, Settings, TurnOptions};
pub use solve::{
    batch::{Batch, Prepare},
    prepared::{Answerer, Prepared},
    reply::{Reply, Sink},
    solve,
};
