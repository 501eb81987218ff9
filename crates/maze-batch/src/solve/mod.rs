//! Solving: one maze in one call, a prepared maze for many queries, and whole directories.

pub(crate) mod batch;
#[cfg(feature = "fs")]
mod many;
pub(crate) mod prepared;
pub(crate) mod reply;

use maze_io::{Error, record::ResultRecord};

use self::{batch::Batch, prepared::Prepared};
use crate::{Original, Settings};

/// Reads a maze and solves it, giving the record that `maze solve --json` prints.
///
/// ```
/// let record = maze_batch::solve(b"S.#\n#.E\n"[..].into(), &Default::default())?;
/// assert_eq!(record.steps, Some(3));
/// # Ok::<(), maze_io::Error>(())
/// ```
pub fn solve(original: Original, settings: &Settings) -> Result<ResultRecord, Error> {
    let batch = Batch { settings: settings.clone(), ..Batch::default() };
    let prepared = Prepared::new(original.read(settings)?, &batch)?;
    let reply = prepared.answerer().answer(&prepared.maze().tasks[0]);
    let file = original.path.map_or("-".into(), |path| path.display().to_string());
    reply.query.map(|_| ResultRecord { file, index: original.index.unwrap_or(0), ..reply.record })
}
