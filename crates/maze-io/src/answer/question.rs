use maze_core::{
    Grid, Options, Place, Query,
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
    /// Whether a route is given by its places alone, since not every step has a direction.
    pub(super) fn needs_places(&self) -> bool {
        self.grid.edges().is_some() || self.grid.levels() > 1
    }

    /// Fails if `notation` cannot give a route through this maze.
    pub(super) fn admit(&self, notation: Notation) -> Result<(), Error> {
        let (fits, how) = match self.grid.place(self.query.start) {
            Place::Name(_) => (notation == Notation::Names, "the names of its nodes"),
            Place::Level(_) => (notation == Notation::Cells, "cells as LEVEL,ROW,COL"),
            Place::Cell(_) if self.needs_places() => (notation.is_cells(), "cells as ROW,COL"),
            Place::Cell(_) => {
                let is_legible = notation != Notation::Drawing || self.grid.is_plain();
                (notation != Notation::Names && is_legible, "moves or cells")
            }
        };
        match fits || notation == Notation::Json {
            true => Ok(()),
            false => Err(Error::usage(format!(
                "`notation {notation}` cannot give a route through this maze; list {how}"
            ))),
        }
    }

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
