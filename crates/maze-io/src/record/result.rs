use std::{borrow::Cow, fmt};

use maze_core::{Place, Pos, Route};
use serde::{Deserialize, Serialize};

use super::path::Cells;
use crate::{Choice, Error, ErrorKind};

/// What became of a maze or query.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// A route was found.
    #[default]
    Solved,
    /// No route exists.
    Unreachable,
    /// A strategy that can loop did. A route may still exist.
    GaveUp,
    /// The input or a setting is bad.
    Error,
    /// The file was found in a directory and is plainly no maze.
    Skipped,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Solved => "solved",
            Self::Unreachable => "unreachable",
            Self::GaveUp => "gave up",
            Self::Error => "error",
            Self::Skipped => "skipped",
        })
    }
}

/// The answer for one maze or query. Fields that do not apply are left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ResultRecord {
    /// The file's path as it was given or found, or `-` for standard input.
    pub file: String,
    /// Which of the file's mazes or queries this is, from 0.
    pub index: usize,
    /// The `id` of its record in a set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// What became of it.
    pub status: Status,
    /// The format that the file was read as.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub format: Option<Cow<'static, str>>,
    /// The number of levels, if there are several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub levels: Option<usize>,
    /// The height of a level in cells. A graph has no height or width.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rows: Option<usize>,
    /// The width in cells.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cols: Option<usize>,
    /// For a picture, the pixels that one step spans.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scale: Option<f64>,
    /// The start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Place>,
    /// The goal that was reached or, without a route, the only goal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<Place>,
    /// The goals, when there are several and none was reached.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goals: Option<Vec<Place>>,
    /// The search that ran, which is never `auto`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub algorithm: Option<Cow<'static, str>>,
    /// Whether that search guarantees a shortest route.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shortest: Option<bool>,
    /// The number of moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<usize>,
    /// The cost in straight steps, with weights and turn costs, to eight decimals.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<f64>,
    /// The number of changes of direction, where cells are square.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turns: Option<usize>,
    /// The cost that a scenario publishes for this query.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub published: Option<f64>,
    /// Whether the answer agrees with `published`, allowing for its rounding.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub agrees: Option<bool>,
    /// The route: `steps + 1` cells. `--no-path` leaves it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<Cells>,
    /// With `--notation`, the route as letters or as a robot's orders.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<String>,
    /// With `--closest` and no route, the way to the reachable cell nearest a goal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub closest: Option<Box<Closest>>,
    /// On a ROS map, the route or the closest one in metres.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub metres: Option<Box<Metres>>,
    /// Each thing that the file did not state, in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub assumed: Option<Vec<String>>,
    /// What is wrong.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// What sort of error it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<ErrorKind>,
    /// The settings that would get past the error.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub choices: Vec<Choice>,
    /// The line of the error, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The column of the error, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<usize>,
    /// Why the file was skipped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// With `--timings`, the milliseconds from a parsed grid or a built index to the route.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solve_ms: Option<f64>,
}

/// The route to the reachable cell nearest a goal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Closest {
    /// That cell, as `[row, col]`.
    pub at: Pos,
    /// The number of moves.
    pub steps: usize,
    /// The cost in straight steps.
    pub cost: f64,
    /// The number of changes of direction.
    pub turns: usize,
    /// The route. `--no-path` leaves it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<Cells>,
}

/// A route on a robot's map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Metres {
    /// From the middle of its first cell to the middle of its last.
    pub length: f64,
    /// The middle of each cell, as `[x, y]` in the map's frame. `--no-path` leaves it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<Vec<[f64; 2]>>,
}

impl ResultRecord {
    /// The record of an error or, if the input is [no maze](Error::is_no_maze), of a skipped file.
    pub fn failed(error: &Error) -> Self {
        if error.is_no_maze() {
            let reason = Some(error.to_string());
            return Self { status: Status::Skipped, reason, ..Self::default() };
        }
        let (line, column) = error.location.as_ref().map(|at| (at.line, at.column)).unzip();
        let (kind, choices) = (Some(error.kind), error.choices.clone());
        let error = Some(error.to_string());
        Self { status: Status::Error, error, kind, choices, line, column, ..Self::default() }
    }

    /// The route to a goal or, failing that, to the closest cell.
    pub fn route(&self) -> Option<&Route> {
        let closest = || self.closest.as_ref()?.path.as_ref();
        self.path.as_ref().or_else(closest)?.route()
    }

    /// Leaves the routes out.
    pub fn drop_paths(&mut self) {
        self.path = None;
        self.metres.iter_mut().for_each(|metres| metres.path = None);
        if let Some(closest) = &mut self.closest {
            closest.path = None;
        }
    }
}
