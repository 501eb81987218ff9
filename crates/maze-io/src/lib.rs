//! Reads mazes as people really save them, writes them back, and defines the JSON records.
//!
//! The format follows the content, never the extension:
//!
//! ```
//! use maze_io::{ReadOptions, read};
//!
//! let maze = read(b"S.#\n#.E\n", &ReadOptions::default())?.remove(0)?;
//! assert_eq!((maze.format, maze.grid.rows(), maze.grid.cols()), ("text", 2, 3));
//! assert_eq!(maze.query()?.start, maze_core::Pos::new(0, 0));
//! # Ok::<(), maze_io::Error>(())
//! ```

// Some of what the readers share serves only the formats that are features.
#![cfg_attr(not(all(feature = "numpy", feature = "pictures")), allow(dead_code))]

pub mod answer;
pub mod convert;
pub mod directions;
pub mod queries;
pub mod record;
pub mod spelt;

mod border;
mod choice;
mod draft;
mod drawing;
mod endpoints;
mod error;
mod finish;
mod format;
mod formats;
mod graph;
mod lettering;
mod limits;
#[cfg(feature = "fs")]
mod load;
mod markdown;
mod maze;
mod options;
#[cfg(feature = "pictures")]
mod picture;
mod placement;
mod radius;
mod read;
#[cfg(feature = "fs")]
mod save;
mod source;
mod symbols;
mod task;
mod walls;

pub use choice::{Choice, Dialect, Setting};
pub use draft::{Draft, Drafts};
pub use error::{Error, ErrorKind, Location, printable};
pub use finish::finish;
pub use format::{Format, Walls};
#[cfg(feature = "pictures")]
pub use formats::backdrop;
pub use formats::{FORMATS, dot::dot};
pub use limits::MAX_FILE_BYTES;
pub use maze::Maze;
pub use options::{Coords, Crop, Endpoint, Price, Radius, ReadOptions};
pub use placement::{Frame, Placement};
pub use read::{Formats, Mazes, companion, read, separator};
pub use source::Source;
pub use symbols::numbers::{Number, read_numbers};
pub use task::Task;
#[cfg(feature = "fs")]
pub use {
    load::{load, load_from},
    read::read_file,
    save::{is_unfinished, pause_saving, save, save_from},
};
