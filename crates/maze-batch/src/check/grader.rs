use std::num::NonZeroUsize;

use maze_core::check::check;
use maze_io::{
    Error, Maze,
    answer::{Notation, Question},
};

use super::record::CheckRecord;
use crate::Settings;

/// How to grade. The default infers everything, and accepts only a shortest route.
#[derive(Clone, Debug, Default)]
pub struct Grader {
    /// How to read each maze, and what makes a route shortest.
    pub settings: Settings,
    /// How answers are written, in place of inferring it.
    pub notation: Option<Notation>,
    /// Whether any legal route to a goal is right, however long.
    pub any_route: bool,
    /// Which of a file's mazes or queries is meant, where it has several.
    pub index: Option<usize>,
    /// The number of threads, in place of one for each core.
    pub jobs: Option<NonZeroUsize>,
}

impl Grader {
    /// The legal part of the route in `answer`, if it gives one.
    pub fn route(&self, maze: &Maze, answer: &[u8]) -> Option<maze_core::Route> {
        let (grid, query, options) =
            (&maze.grid, maze.query().ok()?, self.settings.options(maze).ok()?);
        let reading = Question { grid, query, options }.read(answer, self.notation).ok()?;
        Some(reading.answer.walk(grid, query.start, options.moves).ok()??.route)
    }

    /// Grades the bytes of an `answer`, leaving the record's file names blank.
    pub fn grade(&self, maze: &Maze, answer: &[u8]) -> Result<CheckRecord, Error> {
        let (grid, query, options) = (&maze.grid, maze.query()?, self.settings.options(maze)?);
        let reading = Question { grid, query, options }.read(answer, self.notation)?;
        let grade = check(grid, query, &options, &reading.answer)?;
        Ok(CheckRecord {
            notation: reading.notation.map(|notation| notation.name().into()),
            assumed: [&maze.assumed[..], &reading.assumed].concat(),
            ..CheckRecord::graded(&grade, self.any_route)
        })
    }
}
