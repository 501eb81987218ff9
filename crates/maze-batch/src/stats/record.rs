use maze_io::Error;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::figures::Figures;

/// What became of a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum StatsStatus {
    /// It has figures.
    Described,
    /// The input or a setting is bad.
    Error,
    /// The file was found in a directory and is plainly no maze.
    Skipped,
}

/// One maze of a file. Fields that do not apply are left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct StatsRecord {
    /// The file's path as it was given or found, or `-` for standard input.
    pub file: String,
    /// Which of the file's mazes this is, from 0.
    pub index: usize,
    /// The `id` of its record in a set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// What became of it.
    pub status: StatsStatus,
    /// Its figures.
    #[serde(flatten)]
    pub figures: Option<Figures>,
    /// What is wrong.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// Why the file was skipped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

impl StatsRecord {
    pub(super) fn new(file: String, index: usize, outcome: Result<Figures, Error>) -> Self {
        let (status, figures, error, reason) = match outcome {
            Ok(figures) => (StatsStatus::Described, Some(figures), None, None),
            Err(error) if error.is_no_maze() => {
                (StatsStatus::Skipped, None, None, Some(error.to_string()))
            }
            Err(error) => (StatsStatus::Error, None, Some(error.to_string()), None),
        };
        Self { file, index, id: None, status, figures, error, reason }
    }
}
