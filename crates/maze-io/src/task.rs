use maze_core::Query;

use crate::Error;

/// A query that a file asks.
#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    /// The endpoints.
    pub query: Query,
    /// The cost that the file gives for it, rounded.
    pub published: Option<f64>,
}

impl From<Query> for Task {
    fn from(query: Query) -> Self {
        Self { query, published: None }
    }
}

impl Error {
    /// The task with the goal on a wall that this is about, if such a goal `is_taken`.
    pub fn excused(self, is_taken: bool) -> Result<Task, Self> {
        match self.walled {
            Some(query) if is_taken => Ok((*query).into()),
            _ => Err(self),
        }
    }
}
