//! The JSON Lines of `maze convert --json`.

use std::fmt;

use maze_io::{Error, record::SCHEMA};
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

/// What became of one maze.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "type", rename = "result")]
pub struct Conversion {
    /// The file that it came from.
    pub file: String,
    /// Which of that file's mazes it is, from 0.
    pub index: usize,
    /// Whether it was written.
    pub status: Status,
    /// The file that it was written to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub output: Option<String>,
    /// The format that it was read as.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<&'static str>,
    /// The format that it was written in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<&'static str>,
    /// Each thing that the input did not state, in words.
    pub assumed: Vec<String>,
    /// Each thing that the new format dropped or changed, in words.
    pub changes: Vec<String>,
    /// Why it was not written.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_text")]
    #[schemars(with = "Option<String>")]
    pub error: Option<Error>,
}

/// Whether a maze was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// It was, perhaps with changes.
    Converted,
    /// It could not be read, held by the format or saved.
    Error,
    /// The file was found in a directory, and is no maze.
    Skipped,
}

/// The counts of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "type", rename = "summary")]
pub struct Totals {
    /// The version of the records.
    pub schema: u32,
    /// Mazes written.
    pub converted: usize,
    /// Those of them that the format changed.
    pub changed: usize,
    /// Mazes not written.
    pub errors: usize,
    /// Files that are no mazes.
    pub skipped: usize,
}

impl Conversion {
    pub(crate) fn new(file: String, index: usize) -> Self {
        let (assumed, changes, status) = (Vec::new(), Vec::new(), Status::Converted);
        Self {
            file,
            index,
            status,
            output: None,
            from: None,
            to: None,
            assumed,
            changes,
            error: None,
        }
    }

    pub(crate) fn failed(self, error: Error) -> Self {
        let status = if error.is_no_maze() { Status::Skipped } else { Status::Error };
        Self { status, error: Some(error), ..Self::new(self.file, self.index) }
    }
}

impl Totals {
    /// Counts one more maze.
    pub fn add(&mut self, conversion: &Conversion) {
        *match conversion.status {
            Status::Converted => &mut self.converted,
            Status::Error => &mut self.errors,
            Status::Skipped => &mut self.skipped,
        } += 1;
        self.changed += usize::from(!conversion.changes.is_empty());
    }
}

impl Default for Totals {
    fn default() -> Self {
        Self { schema: SCHEMA, converted: 0, changed: 0, errors: 0, skipped: 0 }
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} converted", self.converted)?;
        let errors = if self.errors == 1 { "error" } else { "errors" };
        let others =
            [(self.changed, "with changes"), (self.errors, errors), (self.skipped, "skipped")];
        let mut others = others.into_iter().filter(|&(count, _)| count > 0);
        others.try_for_each(|(count, what)| write!(f, ", {count} {what}"))
    }
}

fn as_text<S: Serializer>(error: &Option<Error>, serializer: S) -> Result<S::Ok, S::Error> {
    error.as_ref().map(Error::to_string).serialize(serializer)
}
