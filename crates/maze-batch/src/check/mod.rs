//! Grades answers: one, or a directory of them against one maze or a directory of mazes.
//!
//! ```
//! use maze_batch::check::{CheckStatus, Grader};
//!
//! let maze = maze_io::read(b"S.#\n#.E\n", &Default::default())?.remove(0)?;
//! assert_eq!(Grader::default().grade(&maze, b"RDR")?.status, CheckStatus::Right);
//!
//! let short = Grader::default().grade(&maze, b"east, south")?;
//! assert_eq!(short.message, "it stops short at 1,1, 1 step from the goal");
//! # Ok::<(), maze_io::Error>(())
//! ```

mod grader;
#[cfg(feature = "fs")]
mod many;
#[cfg(feature = "fs")]
mod pairing;
mod record;

pub use grader::Grader;
#[cfg(feature = "fs")]
pub use many::Graded;
pub use record::{CheckLine, CheckRecord, CheckStatus, CheckSummary, Finding, IllegalStep, Size};
