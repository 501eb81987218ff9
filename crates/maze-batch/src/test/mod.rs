//! Runs a program in any language on mazes, and grades what it does. The program is not sandboxed.
//!
//! ```
//! # #[cfg(unix)] {
//! use maze_batch::{test::{Program, Tester}, walk};
//!
//! let folder = tempfile::tempdir()?;
//! std::fs::write(folder.path().join("room.txt"), "S.#\n#.E\n")?;
//!
//! let tester = Tester::new(Program::new("echo", ["right, down"]));
//! tester.test_files(walk([folder.path()]), |tested| {
//!     assert_eq!(tested.graded.record.message, "it stops short at 1,1, 1 step from the goal");
//!     Ok(())
//! })?;
//! # }
//! # Ok::<(), std::io::Error>(())
//! ```

mod attempt;
mod case;
mod label;
mod many;
mod mms;
mod program;
mod running;
mod shrink;
mod snapshots;
mod tester;

pub use attempt::{Attempt, Tested};
pub use label::Label;
pub use program::Program;
pub use running::end_programs;
pub use snapshots::Snapshots;
pub use tester::{Protocol, Tester};
