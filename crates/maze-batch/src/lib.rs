//! Many mazes at once: finds the files, works on them in parallel, and hands over the results in
//! sorted path order with bounded memory. It prints nothing.
//!
//! ```
//! use maze_batch::{Answer, Batch, walk};
//!
//! let folder = tempfile::tempdir()?;
//! std::fs::write(folder.path().join("room.txt"), "S.#\n#.E\n")?;
//!
//! let mut steps = Vec::new();
//! let summary = Batch::default().solve(walk([folder.path()]), &mut |answer: Answer| {
//!     steps.push(answer.record.steps);
//!     Ok(())
//! })?;
//! assert_eq!((summary.solved, steps), (1, vec![Some(3)]));
//! # Ok::<(), std::io::Error>(())
//! ```

pub mod check;
pub mod convert;
pub mod draw;
pub mod expect;
pub mod generate;
pub mod stats;

mod answer;
mod batch;
mod config;
mod folder;
mod input;
mod pool;
mod prepared;
mod settings;
mod walk;

pub use answer::{Answer, Sink};
pub use batch::{Batch, Prepare};
pub use input::{Input, real_path};
pub use pool::Pool;
pub use prepared::{Answerer, Prepared};
pub use settings::Settings;
pub use walk::{Walk, walk};
