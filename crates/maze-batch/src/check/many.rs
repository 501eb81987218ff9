use std::{collections::BTreeSet, io, path::Path};

use maze_io::{Error, Maze};

use super::{
    grader::Grader,
    pairing::Pairing,
    record::{CheckRecord, CheckStatus, CheckSummary},
};
use crate::{Input, Pool, files::config, walk};

/// What became of one maze and its answer.
#[derive(Clone, Debug)]
pub struct Graded {
    /// The grade as `--json` prints it.
    pub record: CheckRecord,
    /// If the record is an error, the name of the file at fault and the error itself.
    pub error: Option<(String, Error)>,
}

impl Graded {
    /// The `outcome` for the maze and the answer of these names. An error comes with the name of
    /// the file at fault.
    pub fn new(
        file: Option<String>,
        answer: Option<String>,
        outcome: Result<CheckRecord, (String, Error)>,
    ) -> Self {
        let (record, error) = match outcome {
            Ok(record) => (record, None),
            Err((file, error)) => (CheckRecord::failed(&file, &error), Some((file, error))),
        };
        Self { record: CheckRecord { file, answer, ..record }, error }
    }
}

impl Grader {
    /// Grades one file against another.
    pub fn grade_file(&self, maze: &Input, answer: &Input) -> Graded {
        self.grade_among(maze, &[answer])
    }

    /// Grades each file in and below `answers` against one maze, in parallel. `sink` gets them in
    /// path order, or a single error if the maze cannot be read. The maze's own file and its
    /// settings may lie among them.
    pub fn grade_answers(
        &self,
        input: &Input,
        answers: &Path,
        mut sink: impl FnMut(Graded) -> io::Result<()>,
    ) -> io::Result<CheckSummary> {
        let mut summary = CheckSummary::default();
        let mut deliver = |graded: Graded| {
            summary.add(graded.record.status);
            sink(graded)
        };
        let maze = match self.read_maze(input) {
            Ok(maze) => maze,
            Err(error) => {
                deliver(Graded::new(Some(input.name()), None, Err((input.name(), error))))?;
                return Ok(summary);
            }
        };
        let own = input.path().canonicalize().ok().filter(|_| !input.is_stdin());
        let is_answer = |file: &Input| {
            !file.path().ends_with(config::FILE_NAME)
                && (own.is_none() || file.path().canonicalize().ok() != own)
        };
        let answers: Vec<Input> = walk([answers]).filter(is_answer).collect();
        let work = |answer: &Input| {
            Graded::new(Some(input.name()), Some(answer.name()), self.grade_input(&maze, answer))
        };
        Pool::new(self.jobs)?.map(answers.iter(), work, deliver)?;
        Ok(summary)
    }

    /// Grades each maze in and below `mazes` against the file of the same name in `answers`, in
    /// parallel. `sink` gets the mazes in path order, then the answers that belong to none.
    ///
    /// The answer to `a.png` is called `a.png` or `a`, with or without another extension. Case
    /// is ignored where that leaves no doubt.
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
        let work = |(index, maze): (usize, &Input)| {
            let answers = pairing.answers_to(index);
            (self.grade_among(maze, &answers), answers)
        };
        Pool::new(self.jobs)?.map(
            pairing.mazes.iter().enumerate(),
            work,
            |(graded, answers)| {
                if graded.record.status != CheckStatus::Skipped {
                    used.extend(answers.iter().map(|answer| answer.path()));
                }
                deliver(graded)
            },
        )?;
        for answer in pairing.answers.iter().filter(|answer| !used.contains(answer.path())) {
            let record = CheckRecord::ungraded(CheckStatus::Surplus, "no maze has this name");
            let record = CheckRecord { answer: Some(answer.name()), ..record };
            deliver(Graded { record, error: None })?;
        }
        Ok(summary)
    }

    /// Grades a maze against the files that bear its name, of which there should be one.
    fn grade_among(&self, input: &Input, answers: &[&Input]) -> Graded {
        let outcome = match (self.read_maze(input), answers) {
            (Err(error), _) if error.is_no_maze() => {
                let record = CheckRecord::ungraded(CheckStatus::Skipped, error);
                return Graded::new(Some(input.name()), None, Ok(record));
            }
            (Err(error), _) => Err((input.name(), error)),
            (Ok(_), []) => Ok(CheckRecord::ungraded(CheckStatus::Missing, "it has no answer")),
            (Ok(maze), [answer]) => self.grade_input(&maze, answer),
            (Ok(_), [first, second, ..]) => {
                let why =
                    format!("both {} and {} answer it; keep one", first.name(), second.name());
                Err((input.name(), Error::new(why)))
            }
        };
        Graded::new(Some(input.name()), answers.first().map(|answer| answer.name()), outcome)
    }

    fn read_maze(&self, input: &Input) -> Result<Maze, Error> {
        let maze = input.read_one(&self.settings, self.index)?;
        maze.query()?;
        Ok(maze)
    }

    fn grade_input(&self, maze: &Maze, answer: &Input) -> Result<CheckRecord, (String, Error)> {
        let graded = answer.bytes().and_then(|bytes| self.grade(maze, &bytes));
        graded.map_err(|error| (answer.name(), error))
    }
}
