use maze_core::check::{Answer, Walk};

use super::Question;
use crate::Error;

/// How much sense one reading of an answer makes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sense {
    /// It does not begin at the start.
    Astray,
    /// It breaks a rule, or takes no step.
    Doubtful,
    /// It takes some steps, all legal.
    Legal,
    /// It is a legal route to a goal.
    Arrives,
}

impl Sense {
    pub(super) fn of(answer: &Answer, question: &Question) -> Result<Self, Error> {
        let Question { grid, query, options } = question;
        Ok(match answer.walk(grid, query.start, options.moves)? {
            Some(Walk { illegal: Some(illegal), .. }) if illegal.step == 0 => Self::Astray,
            Some(Walk { illegal: None, route }) if query.goals.contains(&route.end()) => {
                Self::Arrives
            }
            Some(Walk { illegal: None, route }) if route.steps() > 0 => Self::Legal,
            _ => Self::Doubtful,
        })
    }
}
