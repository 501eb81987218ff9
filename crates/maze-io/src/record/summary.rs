use std::fmt;

use serde::{Deserialize, Serialize};

use super::result::{ResultRecord, Status};

/// The version of the records. It changes only if a field is removed or changes its meaning.
pub const SCHEMA: u32 = 1;

/// The totals of a run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Summary {
    /// The version of the records.
    pub schema: u32,
    /// Results with a route.
    pub solved: usize,
    /// Results with none.
    pub unreachable: usize,
    /// Results where a strategy gave up. Left out when there are none.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub gave_up: usize,
    /// Results that are errors.
    pub errors: usize,
    /// Files that are no mazes.
    pub skipped: usize,
    /// Results that disagree with a published cost. Left out when there are none.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub disagree: usize,
    /// With `--timings`, the milliseconds spent building indexes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prepare_ms: Option<f64>,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

impl Summary {
    /// Counts one more result.
    pub fn add(&mut self, result: &ResultRecord) {
        *match result.status {
            Status::Solved => &mut self.solved,
            Status::Unreachable => &mut self.unreachable,
            Status::GaveUp => &mut self.gave_up,
            Status::Error => &mut self.errors,
            Status::Skipped => &mut self.skipped,
        } += 1;
        self.disagree += usize::from(result.agrees == Some(false));
    }

    /// Whether every maze was solved, and as published.
    pub fn is_success(&self) -> bool {
        self.solved == self.answered() && self.disagree == 0
    }

    /// The results that are not skipped files.
    pub fn answered(&self) -> usize {
        self.solved + self.unreachable + self.gave_up + self.errors
    }
}

impl Default for Summary {
    fn default() -> Self {
        let [solved, unreachable, gave_up, errors, skipped, disagree] = [0; 6];
        let (schema, prepare_ms) = (SCHEMA, None);
        Self { schema, solved, unreachable, gave_up, errors, skipped, disagree, prepare_ms }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} solved", self.solved)?;
        let others = [
            (self.unreachable, "unreachable"),
            (self.gave_up, "gave up"),
            (self.errors, if self.errors == 1 { "error" } else { "errors" }),
            (self.skipped, "skipped"),
            (self.disagree, "not as published"),
        ];
        let mut others = others.into_iter().filter(|&(count, _)| count > 0);
        others.try_for_each(|(count, what)| write!(f, ", {count} {what}"))
    }
}
