//! Grades answers: one, or a whole `Exam` of directories or JSON Lines.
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

#[cfg(feature = "fs")]
mod exam;
mod fields;
mod gradebook;
mod grader;
#[cfg(feature = "fs")]
mod many;
#[cfg(feature = "fs")]
mod pairing;
#[cfg(feature = "fs")]
mod pile;
mod record;
mod reply;

pub use gradebook::Gradebook;
pub use grader::{Grader, Key};
pub use record::{
    CheckLine, CheckRecord, CheckStatus, CheckSummary, Finding, GroupRecord, IllegalStep, Size,
    WrongVisit,
};
pub use reply::AnswerPattern;
#[cfg(feature = "fs")]
pub use {exam::Exam, many::Graded};
