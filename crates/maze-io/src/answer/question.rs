use maze_core::{
    Grid, Options, Query,
    check::{Answer, Walk},
};

use super::notation::Notation;
use crate::Error;

/// What an answer is read against.
#[derive(Clone, Copy, Debug)]
pub struct Question<'a> {
    /// The maze.
    pub grid: &'a Grid,
    /// Its endpoints.
    pub query: &'a Query,
    /// The legal moves, and the heading that a robot starts with.
    pub options: Options,
}

/// An answer, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// What it says.
    pub answer: Answer,
    /// How it is written. A claim in words that there is no route has no notation.
    pub notation: Option<Notation>,
    /// Each thing that was passed over or taken for granted, in words.
    pub assumed: Vec<String>,
}

impl Reading {
    pub(super) const NO_ROUTE: Self =
        Self { answer: Answer::NoRoute, notation: None, assumed: Vec::new() };

    pub(super) fn new(answer: Answer, notation: Notation) -> Self {
        Self { answer, notation: Some(notation), assumed: Vec::new() }
    }
}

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

impl Question<'_> {
    pub(super) fn sense(&self, answer: &Answer) -> Result<Sense, Error> {
        Ok(match answer.walk(self.grid, self.query.start, self.options.moves)? {
            Some(Walk { illegal: Some(illegal), .. }) if illegal.step == 0 => Sense::Astray,
            Some(Walk { illegal: None, route }) if self.query.goals.contains(&route.end()) => {
                Sense::Arrives
            }
            Some(Walk { illegal: None, route }) if route.steps() > 0 => Sense::Legal,
            _ => Sense::Doubtful,
        })
    }
}
