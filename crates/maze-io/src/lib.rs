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

pub mod answer;
pub mod convert;
pub mod queries;
pub mod record;

mod border;
mod choice;
mod draft;
mod drawing;
mod endpoints;
mod error;
mod format;
mod formats;
mod lettering;
mod limits;
mod maze;
mod options;
mod placement;
mod read;
mod save;
mod source;
mod symbols;
mod walls;

pub use choice::{Choice, Dialect, Setting};
pub use error::{Error, ErrorKind, Location, printable};
pub use format::Format;
pub use formats::{FORMATS, backdrop};
pub use maze::{Maze, Task};
pub use options::{Coords, Crop, Endpoint, ReadOptions};
pub use placement::Placement;
pub use read::{Mazes, companion, load_maze, read, read_file, read_named};
pub use save::{is_unfinished, pause_saving, save};
pub use source::{MAX_FILE_BYTES, load, load_from};
pub use symbols::numbers::{Number, read_numbers};
