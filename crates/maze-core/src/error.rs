use crate::{Feature, Pos};

/// Why there is no answer. A maze without a route is an [`Outcome`](crate::Outcome), not an error.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A grid with no rows or no columns.
    #[error("the maze has no cells")]
    Empty,
    /// A grid of more than [`MAX_CELLS`](crate::MAX_CELLS).
    #[error("a maze of {rows} x {cols} cells is past the limit of 2^30 cells")]
    TooLarge {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        cols: usize,
    },
    /// An endpoint outside the grid.
    #[error("the {role} {at} is off the grid, which runs from 0,0 to {last}")]
    OffGrid {
        /// "start" or "goal".
        role: &'static str,
        /// The endpoint.
        at: Pos,
        /// The grid's bottom right cell.
        last: Pos,
    },
    /// An endpoint that is not an open cell.
    #[error("the {role} {at} is on a wall")]
    OnWall {
        /// "start" or "goal".
        role: &'static str,
        /// The endpoint.
        at: Pos,
    },
    /// A query with no goal.
    #[error("there is no goal")]
    NoGoal,
    /// A request that the algorithm would have to ignore.
    #[error("{algorithm} cannot honour {feature}")]
    Unsupported {
        /// The algorithm's name.
        algorithm: &'static str,
        /// What it lacks.
        feature: Feature,
    },
    /// An algorithm from another crate failed, or its answer was false.
    #[error("{algorithm} failed: {why}")]
    Failed {
        /// The algorithm's name.
        algorithm: &'static str,
        /// Its own error, or what is wrong with its answer.
        why: String,
    },
    /// The system refused memory that the maze needs. All that the work held has been freed.
    #[error("there is not enough memory for this maze")]
    OutOfMemory,
    /// A value that does not parse or is out of range, in words.
    #[error("{0}")]
    Invalid(String),
}
