//! Each answer, drawn on its maze, in a text file that changes only when it is told to.

use std::{
    collections::HashSet,
    fs, io,
    path::{Path, PathBuf},
};

use similar::TextDiff;

use super::attempt::Tested;
use crate::check::CheckStatus;

const EXTENSION: &str = "snap";

/// A directory with `a.txt.snap` for the maze `a.txt`.
#[derive(Debug)]
pub struct Snapshots {
    folder: PathBuf,
    update: bool,
    taken: HashSet<PathBuf>,
    /// How many were new or different so far.
    pub changed: usize,
}

impl Snapshots {
    /// With `update`, a snapshot that is new or different is written. Otherwise it is a failure.
    pub fn new(folder: impl Into<PathBuf>, update: bool) -> Self {
        Self { folder: folder.into(), update, taken: HashSet::new(), changed: 0 }
    }

    /// Whether a file of this name is a snapshot, and so no maze.
    pub fn owns(path: &Path) -> bool {
        path.extension().is_some_and(|extension| extension == EXTENSION)
    }

    /// Holds a run to its snapshot. If that fails, it makes a right record wrong, and returns a
    /// unified diff.
    pub fn hold(&mut self, tested: &mut Tested) -> io::Result<Option<String>> {
        let Some(attempt) = &tested.attempt else { return Ok(None) };
        let path = self.folder.join(tested.label.key()).with_added_extension(EXTENSION);
        let name = path.display().to_string();
        let within = |cause: io::Error| io::Error::other(format!("{name}: {cause}"));
        if !self.taken.insert(path.clone()) {
            return Err(within(io::Error::other("two mazes would share this snapshot")));
        }
        let record = &mut tested.graded.record;
        // An error's record names the maze, by a path that may be spelt otherwise next time.
        let why = tested.graded.error.as_ref().map_or(&record.message, |(_, error)| &error.message);
        let drawing = attempt.drawing().unwrap_or_else(|error| format!("{error}\n"));
        let now = format!("{}: {why}\n\n{drawing}", record.status);
        let before = match fs::read_to_string(&path) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => String::new(),
            read => read.map_err(within)?,
        };
        // Editors and checkouts change the ends of lines.
        let [before, now] = [before, now]
            .map(|text| String::from_iter(text.lines().flat_map(|line| [line.trim_end(), "\n"])));
        if before == now {
            return Ok(None);
        }
        self.changed += 1;
        if self.update {
            fs::create_dir_all(path.parent().unwrap_or(&self.folder)).map_err(within)?;
            return maze_io::save(&path, now.as_bytes(), true).map(|()| None).map_err(within);
        }
        if record.status == CheckStatus::Right {
            let why = if before.is_empty() { "it has no snapshot" } else { "its snapshot differs" };
            (record.status, record.message) =
                (CheckStatus::Wrong, format!("{why}: {}", record.message));
        }
        Ok(Some(
            TextDiff::from_lines(&before, &now).unified_diff().header(&name, "now").to_string(),
        ))
    }
}
