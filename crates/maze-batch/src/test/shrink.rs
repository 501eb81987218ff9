//! From a maze that a program fails on to the smallest on which it fails in the same way.

use maze_core::{Grid, Query, shrink};
use maze_io::{Choice, Error, ErrorKind, Maze};

use super::{
    attempt::Tested,
    label::Label,
    tester::{Protocol, Tester},
};
use crate::check::{CheckRecord, Finding};

impl Tester {
    /// Runs the program on ever simpler forms of the maze of `failure`, calling `ran` after each
    /// run, and returns its run on the simplest. That is called `name`.
    pub fn shrink(
        &self,
        failure: &Tested,
        name: &str,
        mut ran: impl FnMut(),
    ) -> Result<Tested, Error> {
        let attempt = failure.attempt.as_ref().ok_or_else(|| Error::usage("it was never run"))?;
        let Maze { grid, moves, format, .. } = &attempt.maze;
        grid.require_plain("`shrink`")?;
        let query = attempt.maze.query()?;
        let mut fail = |grid: &Grid, query: &Query| {
            let maze = Maze { moves: *moves, ..Maze::new(grid.clone(), query.clone(), format) };
            let case = self.written(maze, Some(attempt.handout.format));
            let tested = self.run(Label::named(name), case);
            let tested = tested.map_err(|cause| Error::of(ErrorKind::Io, cause.to_string()))?;
            ran();
            let is_alike =
                tested.is_failure() && way(&tested.graded.record) == way(&failure.graded.record);
            Ok::<_, Error>(is_alike.then_some(tested))
        };
        let mut least = fail(grid, query)?.ok_or_else(|| {
            let why =
                format!("it does not fail again once it is written as {}", attempt.handout.format);
            Error::new(why).offer(Choice::any("as").when("to name a format that the program reads"))
        })?;
        // Mice are built for one size, and few formats can put the start on a goal.
        let size = |grid: &Grid| (grid.rows(), grid.cols());
        let is_fair = |smaller: &Grid, ends: &Query| {
            (self.protocol == Protocol::Answer || size(smaller) == size(grid))
                && !ends.goals.contains(&ends.start)
        };
        shrink(grid, query, |grid, query| {
            is_fair(grid, query)
                && fail(grid, query).ok().flatten().map(|tested| least = tested).is_some()
        })?;
        Ok(least)
    }
}

/// What two failures share if they are likely to be one fault.
fn way(record: &CheckRecord) -> (Option<Finding>, Option<&String>) {
    let cause = match record.verdict {
        Some(Finding::Crashed | Finding::Timeout) => Some(&record.message),
        _ => record.illegal.as_ref().map(|step| &step.reason),
    };
    (record.verdict, cause)
}
