//! Writes a maze in any format, and says what the format cannot hold.
//!
//! ```
//! use maze_io::{Format, convert, read};
//!
//! let maze = read(b"S.#\n#.E\n", &Default::default())?.remove(0)?;
//! let written = convert::write(&maze, Format::named("movingai")?)?;
//! assert!(written.bytes.ends_with(b"map\n..@\n@..\n"));
//! assert_eq!(written.changes, ["the default is 8 moves, not 4; solve it with --moves 4"]);
//! # Ok::<(), maze_io::Error>(())
//! ```

mod losses;
mod reshape;

use std::{borrow::Cow, path::Path};

use maze_core::memory;

use self::reshape::Shape;
use crate::{Error, FORMATS, Format, Maze, graph};

/// A maze as the content of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    /// The content.
    pub bytes: Vec<u8>,
    /// The name of its format. For a graph, `json` stands for `node-link` and `csv` for `edges`.
    pub format: &'static str,
    /// Each way in which reading it gives something other than the maze, in words. With none, it
    /// gives the same grid, endpoints and moves.
    pub changes: Vec<String>,
}

/// Writes `maze` as `format`, changing between block and thin walls if that needs it. Fails if the
/// format cannot be written, or cannot hold a maze of this size or form.
pub fn write(maze: &Maze, format: &'static Format) -> Result<Written, Error> {
    memory::guarded(|| written(maze, format))
}

fn written(maze: &Maze, format: &'static Format) -> Result<Written, Error> {
    let format = match (graph::of(&maze.grid), format.name) {
        (Some(_), "json") => Format::named("node-link")?,
        (Some(_), "csv") => Format::named("edges")?,
        _ => format,
    };
    let write = format.write.ok_or_else(|| unwritable(format))?;
    if !(format.holds)(&maze.grid) {
        let able = writable().filter(|other| (other.holds)(&maze.grid)).map(|other| other.name);
        let what = if graph::of(&maze.grid).is_some() {
            "a graph"
        } else {
            "the shape, levels or rules of this maze"
        };
        return Err(Error::usage(format!(
            "{format} cannot hold {what}; use {}",
            Vec::from_iter(able).join(", ")
        )));
    }
    let (query, change) = match (maze.tasks.len(), maze.query()) {
        (1, Ok(query)) => (Some(query.clone()), None),
        (1, Err(error)) => (None, Some(format!("no endpoints are written: {}", error.message))),
        (count, _) => (None, Some(format!("the {count} queries are dropped"))),
    };
    query.iter().try_for_each(|query| query.check(&maze.grid))?;
    let shape = Shape { grid: Cow::Borrowed(&maze.grid), query, changes: Vec::from_iter(change) };
    let mut shape = shape.with_walls(format.walls)?;
    let bytes = write(&shape.grid, shape.query.as_ref())?;
    shape.changes.extend(losses::find(&shape, maze.moves, format, &bytes)?);
    Ok(Written { bytes, format: format.name, changes: shape.changes })
}

/// The format called `name`, if it can be written.
pub fn format_named(name: &str) -> Result<&'static Format, Error> {
    let found = FORMATS.iter().copied().find(|format| format.name.eq_ignore_ascii_case(name));
    match found {
        Some(format) if format.is_writable() => Ok(format),
        Some(format) => Err(unwritable(format)),
        None => Err(Error::usage(format!("no format is called {name:?}; use {}", names()))),
    }
}

/// The format that the extension of `path` stands for. Where several share one, it is the most
/// general: `.txt` is a grid of characters and `.csv` a table.
///
/// ```
/// assert_eq!(maze_io::convert::format_for("a/b.MAZ".as_ref())?.name, "maz");
/// # Ok::<(), maze_io::Error>(())
/// ```
pub fn format_for(path: &Path) -> Result<&'static Format, Error> {
    let extension = path.extension().unwrap_or_default();
    let claims =
        |it: &&Format| it.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known));
    writable().rfind(claims).ok_or_else(|| {
        let mut known: Vec<&str> = writable().flat_map(|it| it.extensions).copied().collect();
        known.sort_unstable();
        known.dedup();
        Error::usage(format!("its extension names no format; use .{}", known.join(", .")))
    })
}

/// The formats that can be written.
pub fn writable() -> impl DoubleEndedIterator<Item = &'static Format> {
    FORMATS.iter().copied().filter(|format| format.is_writable())
}

fn names() -> String {
    writable().map(|format| format.name).collect::<Vec<_>>().join(", ")
}

fn unwritable(format: &Format) -> Error {
    Error::usage(format!("{format} can only be read; use {}", names()))
}
