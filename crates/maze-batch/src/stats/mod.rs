//! Describes mazes as graphs and, over many, gives distributions and finds duplicates.
//!
//! ```
//! use maze_batch::stats::Survey;
//!
//! let maze = maze_io::read(b"S..\n.#.\n..E\n", &Default::default())?.remove(0)?;
//! let figures = Survey::default().describe(&maze)?;
//! assert_eq!((figures.loops, figures.shortest_routes.as_deref()), (1, Some("2")));
//! # Ok::<(), maze_io::Error>(())
//! ```

#[cfg(feature = "fs")]
mod distribution;
mod figures;
#[cfg(feature = "fs")]
mod many;
#[cfg(feature = "fs")]
mod record;
#[cfg(feature = "fs")]
mod summary;
mod survey;

pub use figures::Figures;
pub use survey::Survey;
#[cfg(feature = "fs")]
pub use {
    distribution::Distribution,
    many::Described,
    record::{StatsRecord, StatsStatus},
    summary::{Duplicates, Place, StatsLine, StatsSummary},
};
