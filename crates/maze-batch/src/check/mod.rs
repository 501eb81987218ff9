//! Grades answers: one, or a directory of them against a directory of mazes.
//!
//! ```
//! use maze_batch::check::{CheckStatus, Grader};
//!
//! let maze = maze_io::read(b"S.#\n#.E\n", &Default::default())?.remove(0)?;
//! assert_eq!(Grader::default().grade(&maze, b"RDR")?.status, CheckStatus::Right);
//!
//! let short = Grader::default().grade(&maze, b"east, south")?;
//! assert_eq!(short.message, "it stops short at 1,1, 1 step from the goal");
//! # Ok::<(), maze_io::Error>(())
//! ```

mod pairing;
mod record;

use std::{collections::BTreeSet, io, num::NonZeroUsize, path::Path};

use maze_core::check::check;
use maze_io::{
    Error, Maze,
    answer::{Notation, Question},
};

pub use record::{CheckLine, CheckRecord, CheckStatus, CheckSummary, Finding, IllegalStep, Size};

use crate::{Input, Pool, Settings};
use pairing::Pairing;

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

/// What became of one maze and its answer.
#[derive(Clone, Debug)]
pub struct Graded {
    /// The grade as `--json` prints it.
    pub record: CheckRecord,
    /// If the record is an error, the name of the file at fault and the error itself.
    pub error: Option<(String, Error)>,
}

impl Grader {
    /// Grades the bytes of an `answer`, leaving the record's file names blank.
    pub fn grade(&self, maze: &Maze, answer: &[u8]) -> Result<CheckRecord, Error> {
        let (grid, query, options) = (&maze.grid, maze.query()?, self.settings.options(maze));
        let reading = Question { grid, query, options }.read(answer, self.notation)?;
        let grade = check(grid, query, &options, &reading.answer)?;
        Ok(CheckRecord {
            notation: reading.notation.map(|notation| notation.name().into()),
            assumed: [&maze.assumed[..], &reading.assumed].concat(),
            ..CheckRecord::graded(&grade, self.any_route)
        })
    }

    /// Grades one file against another.
    pub fn grade_file(&self, maze: &Input, answer: &Input) -> Graded {
        self.grade_among(maze, &[answer])
    }

    /// Grades each maze in and below `mazes` against the file of the same name in `answers`, in
    /// parallel. `sink` gets the mazes in path order, then the answers that belong to none.
    ///
    /// The answer to `a.png` is called `a.png` or `a`, with or without another extension.
    pub fn grade_directory(
        &self,
        mazes: &Path,
        answers: &Path,
        mut sink: impl FnMut(Graded) -> io::Result<()>,
    ) -> io::Result<CheckSummary> {
        let pairing = Pairing::new(mazes, answers)?;
        let (mut summary, mut used) = (CheckSummary::default(), BTreeSet::new());
        let mut deliver = |graded: Graded| {
            summary.add(graded.record.status);
            sink(graded)
        };
        let work = |maze: &Input| {
            let answers = pairing.answers_to(maze);
            (self.grade_among(maze, &answers), answers)
        };
        Pool::new(self.jobs)?.map(pairing.mazes.iter(), work, |(graded, answers)| {
            if graded.record.status != CheckStatus::Skipped {
                used.extend(answers.iter().map(|answer| answer.path()));
            }
            deliver(graded)
        })?;
        for answer in pairing.answers.iter().filter(|answer| !used.contains(answer.path())) {
            let record = CheckRecord::ungraded(CheckStatus::Surplus, "no maze has this name");
            let record = CheckRecord { answer: Some(answer.name()), ..record };
            deliver(Graded { record, error: None })?;
        }
        Ok(summary)
    }

    /// Grades a maze against the files that bear its name, of which there should be one.
    fn grade_among(&self, input: &Input, answers: &[&Input]) -> Graded {
        let maze = input.read_one(&self.settings, self.index);
        let maze = maze.and_then(|maze| maze.query().map(drop).map(|()| maze));
        let outcome = match (maze, answers) {
            (Err(error), _) if error.is_no_maze => {
                Ok(CheckRecord::ungraded(CheckStatus::Skipped, error))
            }
            (Err(error), _) => Err((input.name(), error)),
            (Ok(_), []) => Ok(CheckRecord::ungraded(CheckStatus::Missing, "it has no answer")),
            (Ok(maze), [answer]) => {
                let graded = answer.bytes().and_then(|bytes| self.grade(&maze, &bytes));
                graded.map_err(|error| (answer.name(), error))
            }
            (Ok(_), [first, second, ..]) => {
                let why =
                    format!("both {} and {} answer it; keep one", first.name(), second.name());
                Err((input.name(), Error::new(why)))
            }
        };
        let (record, error) = match outcome {
            Ok(record) => (record, None),
            Err((file, error)) => (CheckRecord::failed(&file, &error), Some((file, error))),
        };
        let answer = answers.first().filter(|_| record.status != CheckStatus::Skipped);
        let (file, answer) = (Some(input.name()), answer.map(|answer| answer.name()));
        Graded { record: CheckRecord { file, answer, ..record }, error }
    }
}
