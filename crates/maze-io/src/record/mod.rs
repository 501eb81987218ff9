//! The JSON Lines that `maze solve --json` prints, as serde types.
//!
//! ```
//! use maze_io::record::{Record, Summary, write_line};
//!
//! let mut out = Vec::new();
//! write_line(&mut out, &Record::Summary(Summary { solved: 2, ..Summary::default() }))?;
//! assert!(out.starts_with(br#"{"type":"summary","schema":1,"solved":2,"#));
//! # Ok::<(), std::io::Error>(())
//! ```

mod line;
mod path;
mod result;
mod summary;
mod table;
mod trial;

use std::borrow::Cow;

use maze_core::{Event, Place};
use serde::{Deserialize, Serialize};

pub use line::write_line;
pub use path::Cells;
pub use result::{Closest, Metres, ResultRecord, Status};
pub use summary::{SCHEMA, Summary};
pub use table::CsvTable;
pub use trial::TrialRecord;

/// One line of `maze solve --json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[expect(clippy::large_enum_variant, reason = "nearly every record is the large one")]
pub enum Record<'a> {
    /// With `--trace`, one step of the search whose result follows.
    Event(EventRecord),
    /// One for each maze or query, in sorted path order.
    Result(Cow<'a, ResultRecord>),
    /// The last line.
    Summary(Summary),
}

/// One thing that a search did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct EventRecord {
    /// `advance`, `backtrack`, `enqueue`, `expand`, `walk` or `fill`.
    pub event: Cow<'static, str>,
    /// Where.
    pub at: Place,
    /// The key of a cell that joins a priority queue.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub priority: Option<f64>,
}

impl From<Event<Place>> for Record<'_> {
    fn from(Event { kind, at, priority }: Event<Place>) -> Self {
        Self::Event(EventRecord { event: kind.name().into(), at, priority })
    }
}

impl<'a> From<&'a ResultRecord> for Record<'a> {
    fn from(result: &'a ResultRecord) -> Self {
        Self::Result(Cow::Borrowed(result))
    }
}
