//! Compares a run with a baseline: the output of an earlier `maze solve --json`.
//!
//! ```
//! use maze_batch::{Batch, expect::{Change, Watch}, walk};
//!
//! let baseline = r#"
//!     {"type":"result","file":"old/room.txt","index":0,"status":"solved","cost":3.0}
//!     {"type":"summary","schema":1,"solved":1,"unreachable":0,"errors":0,"skipped":0}"#;
//! let folder = tempfile::tempdir()?;
//! std::fs::write(folder.path().join("room.txt"), "S.#\n##E\n")?;
//!
//! let mut watch = Watch::new(baseline.as_bytes(), false)?;
//! Batch::default().solve(walk([folder.path()]), &mut watch)?;
//! assert_eq!(watch.changes().differences[0].change, Change::Status);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod baseline;
mod changes;
mod names;

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
};

use maze_io::{
    Error,
    record::{ResultRecord, Status},
};

pub use changes::{Change, Changes, Difference, Entry, Totals};
pub use names::Moved;

use crate::{Input, Reply, Sink};

/// Results by file, spelt as [`names::plain`] does, and by index.
type Entries = BTreeMap<(String, usize), Entry>;

/// A baseline, and the [`Sink`] for a run to compare with it. The default baseline is empty.
#[derive(Debug, Default)]
pub struct Watch {
    before: Entries,
    after: Entries,
    routes: bool,
    /// The baseline's own file, which may lie among the mazes.
    file: Option<PathBuf>,
    /// The name under which the run came across that file.
    found_as: Option<String>,
}

impl Watch {
    /// Reads a baseline, to compare status and cost and, if `routes`, each cell of each route.
    ///
    /// Records and fields that it does not know are ignored. Fails if the baseline is cut short or
    /// has a newer schema, or if `routes` are wanted and it has none.
    pub fn new(baseline: &[u8], routes: bool) -> Result<Self, Error> {
        let before = baseline::read(&encoding_rs::UTF_8.decode(baseline).0, routes)?;
        Ok(Self { before, routes, ..Self::default() })
    }

    /// [`new`](Self::new) for a file or `-`. The file itself is left out of the comparison.
    pub fn open(path: &Path, routes: bool) -> Result<Self, Error> {
        let watch = Self::new(&Input::named(path).bytes()?, routes)?;
        Ok(Self { file: path.canonicalize().ok(), ..watch })
    }

    /// Adds a result of the new run.
    pub fn add(&mut self, mut record: ResultRecord) {
        let (name, path) = (names::plain(&record.file), Path::new(&record.file));
        let is_same = |file: &PathBuf| {
            file.file_name() == path.file_name() && path.canonicalize().is_ok_and(|it| it == *file)
        };
        if self.file.as_ref().is_some_and(is_same) {
            self.found_as = Some(name.clone());
        }
        if !self.routes {
            record.drop_paths();
        }
        self.after.insert((name, record.index), record.into());
    }

    /// What differs, in the order of the paths.
    pub fn changes(self) -> Changes {
        let Self { before, after, found_as, .. } = self;
        let moved = Moved::infer(&files(&before), &files(&after));
        let mut pairs: BTreeMap<(String, usize), [Option<Entry>; 2]> = BTreeMap::new();
        for ((file, index), entry) in before {
            let file = moved.as_ref().and_then(|moved| moved.apply(&file)).unwrap_or(file);
            pairs.entry((file, index)).or_default()[0] = Some(entry);
        }
        after.into_iter().for_each(|(key, entry)| pairs.entry(key).or_default()[1] = Some(entry));

        let mut changes = Changes { moved, ..Changes::default() };
        for ((file, index), [before, after]) in pairs {
            let is_maze = before.iter().chain(&after).any(|it| it.status != Status::Skipped);
            if is_maze && found_as.as_ref() != Some(&file) {
                changes.add(file, index, before, after);
            }
        }
        changes
    }
}

fn files(entries: &Entries) -> Vec<&str> {
    let mut files: Vec<&str> = entries.keys().map(|(file, _)| file.as_str()).collect();
    files.dedup();
    files
}

impl Sink for Watch {
    fn answer(&mut self, answer: Reply) -> io::Result<()> {
        self.add(answer.record);
        Ok(())
    }
}
