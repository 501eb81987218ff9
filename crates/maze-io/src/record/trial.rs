use maze_core::{Outcome, Trial};
use serde::Serialize;

use super::result::Status;

/// One line of `maze compare --json`: how one algorithm fared. Fields that do not apply are left out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename = "trial")]
pub struct TrialRecord {
    /// The maze's file, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// Which of that file's mazes or queries it is, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub index: Option<usize>,
    /// The algorithm's name.
    pub algorithm: &'static str,
    /// The direction priority that it used, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub order: Option<String>,
    /// `solved`, `unreachable`, `gave_up` or `error`.
    pub status: Status,
    /// Whether it guarantees a shortest route.
    pub shortest: bool,
    /// The number of moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<usize>,
    /// The cost in straight steps, with weights and turn costs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<f64>,
    /// How much more that is than the best route's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub excess: Option<f64>,
    /// The number of changes of direction.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turns: Option<usize>,
    /// The distinct cells that it entered, expanded or filled, if it can be traced.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub visited: Option<usize>,
    /// The steps that it took back the way it had come, if it can be traced.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub retreats: Option<usize>,
    /// Why it failed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// With `--timings`, the milliseconds that it takes when nothing watches it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solve_ms: Option<f64>,
}

impl From<Trial> for TrialRecord {
    fn from(Trial { solution, order, score, effort, error }: Trial) -> Self {
        Self {
            file: None,
            index: None,
            solve_ms: None,
            algorithm: solution.algorithm,
            order: order.map(|order| order.to_string()),
            status: match solution.outcome {
                _ if error.is_some() => Status::Error,
                Outcome::Solved(_) => Status::Solved,
                Outcome::Unreachable => Status::Unreachable,
                Outcome::GaveUp => Status::GaveUp,
            },
            shortest: solution.shortest,
            steps: score.map(|score| score.steps),
            cost: score.map(|score| score.cost.to_f64()),
            excess: score.map(|score| score.excess.to_f64()),
            turns: score.map(|score| score.turns),
            visited: effort.map(|effort| effort.visited),
            retreats: effort.map(|effort| effort.retreats),
            error: error.map(|error| crate::Error::from(error).to_string()),
        }
    }
}
