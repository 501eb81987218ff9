use std::fmt;

use maze_io::record::{Cells, ResultRecord, Status};
use schemars::JsonSchema;
use serde::Serialize;

use super::Moved;

/// How a run differs from its baseline.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changes {
    /// Each maze or query that differs.
    pub differences: Vec<Difference>,
    /// How many there are of each kind.
    pub totals: Totals,
    /// Where the baseline's folder was taken to have gone, if it moved.
    pub moved: Option<Moved>,
}

/// One maze or query that differs.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "type", rename = "difference")]
pub struct Difference {
    /// Its file's path, or the path that it would now have.
    pub file: String,
    /// Which of the file's mazes or queries it is, from 0.
    pub index: usize,
    /// The first thing that differs.
    pub change: Change,
    /// Its result in the baseline.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before: Option<Entry>,
    /// Its result now.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<Entry>,
}

/// A way to differ from a baseline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// The baseline does not have it.
    Appeared,
    /// Only the baseline has it.
    Vanished,
    /// It has another status.
    Status,
    /// It has another cost.
    Cost,
    /// It has another route at the same cost.
    Route,
}

/// The part of a result that a comparison keeps.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Entry {
    /// What became of the maze or query.
    pub status: Status,
    /// The cost of its route.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<f64>,
    /// What is wrong. It is shown but not compared, since wording changes between releases.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// If routes are compared, the route to a goal or to the closest cell.
    #[serde(rename = "path", skip_serializing_if = "Option::is_none")]
    pub route: Option<Cells>,
}

/// The number of mazes and queries that fared each way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Totals {
    /// As in the baseline.
    pub unchanged: usize,
    /// With another status, cost or route.
    pub changed: usize,
    /// Not in the baseline.
    pub appeared: usize,
    /// Only in the baseline.
    pub vanished: usize,
}

impl Changes {
    pub(super) fn add(
        &mut self,
        file: String,
        index: usize,
        before: Option<Entry>,
        after: Option<Entry>,
    ) {
        let change = match (&before, &after) {
            (Some(before), Some(after)) => before.change_to(after),
            (Some(_), None) => Some(Change::Vanished),
            (None, _) => Some(Change::Appeared),
        };
        *match change {
            None => &mut self.totals.unchanged,
            Some(Change::Appeared) => &mut self.totals.appeared,
            Some(Change::Vanished) => &mut self.totals.vanished,
            Some(Change::Status | Change::Cost | Change::Route) => &mut self.totals.changed,
        } += 1;
        self.differences.extend(change.map(|change| Difference {
            file,
            index,
            change,
            before,
            after,
        }));
    }
}

impl Difference {
    /// For another route, the number of steps that it shares with the baseline's before they part.
    pub fn shared_steps(&self) -> Option<usize> {
        let [before, after] = [&self.before, &self.after].map(|it| it.as_ref()?.route.as_ref());
        let cells = before?.places().zip(after?.places());
        let shared = cells.take_while(|(before, after)| before == after).count();
        (self.change == Change::Route).then(|| shared.saturating_sub(1))
    }
}

impl Entry {
    pub(super) fn change_to(&self, other: &Self) -> Option<Change> {
        // Costs have eight decimals, and reading one back from text may disturb its last bits.
        let differ = |a: f64, b: f64| (a - b).abs() > f64::max(5e-9, a * 1e-15);
        if self.status != other.status {
            Some(Change::Status)
        } else if differ(self.cost.unwrap_or(-1.0), other.cost.unwrap_or(-1.0)) {
            Some(Change::Cost)
        } else {
            (self.route.as_ref()? != other.route.as_ref()?).then_some(Change::Route)
        }
    }
}

impl From<ResultRecord> for Entry {
    fn from(ResultRecord { status, cost, error, path, closest, .. }: ResultRecord) -> Self {
        Self { status, cost, error, route: path.or(closest.and_then(|closest| closest.path)) }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.cost {
            Some(cost) => write!(f, "cost {}", (cost * 1e8).round() / 1e8),
            None => self.status.fmt(f),
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Appeared => "appeared",
            Self::Vanished => "vanished",
            Self::Status | Self::Cost | Self::Route => "changed",
        })
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} unchanged", self.unchanged)?;
        let others =
            [(self.changed, "changed"), (self.appeared, "appeared"), (self.vanished, "vanished")];
        let mut others = others.into_iter().filter(|&(count, _)| count > 0);
        others.try_for_each(|(count, what)| write!(f, ", {count} {what}"))
    }
}
