//! One program on one maze. An [`io::Error`] means that it cannot be run at all; whatever else goes
//! wrong belongs to that maze.

use std::{io, ops::ControlFlow};

use maze_core::{Pos, Route};
use maze_io::{Error, Format, Maze};

use super::{
    attempt::{Attempt, Tested},
    case::Case,
    label::Label,
    mms::{self, Simulator},
    program::{Ended, Ending, Program},
};
use crate::check::{CheckRecord, CheckStatus, Finding, Graded, Grader};

/// Output past this, and so much for each cell, is a flood: no answer needs it.
const FLOOD: usize = 8 << 20;
const FLOOD_PER_CELL: usize = 32;

/// A program, and how to test it.
#[derive(Clone, Debug)]
pub struct Tester {
    /// What to run.
    pub program: Program,
    /// How to read mazes and grade answers, and on how many threads.
    pub grader: Grader,
    /// The format to hand mazes over in, in place of a file's own bytes or else `text`.
    pub format: Option<&'static Format>,
    /// How the program is spoken to.
    pub protocol: Protocol,
}

/// How a program is spoken to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    /// It gets a maze, and prints an answer.
    Answer,
    /// It is a mouse for the mms simulator, and feels its way.
    Mms {
        /// The moves and turns after which it is stopped, in place of 40 for each cell.
        max_moves: Option<usize>,
    },
}

/// What a run under either protocol comes to.
struct Performance {
    record: Result<CheckRecord, Error>,
    stderr: Option<String>,
    route: Option<Route>,
    walk: Vec<Pos>,
}

impl Tester {
    /// Hands each file over as it is, and accepts only a shortest route.
    pub fn new(program: Program) -> Self {
        Self { program, grader: Grader::default(), format: None, protocol: Protocol::Answer }
    }

    /// Runs the program on `maze`, whose record is to be called `name`.
    pub fn test(&self, name: &str, maze: Maze) -> io::Result<Tested> {
        self.run(Label::named(name), self.written(maze, self.format))
    }

    /// `maze` as the program is to have it, in `format` or the usual one.
    pub(super) fn written(
        &self,
        maze: Maze,
        format: Option<&'static Format>,
    ) -> Result<Case, Error> {
        let has_given_ends = self.grader.settings.read.names_endpoints();
        let is_priced =
            !self.grader.settings.read.cost.is_empty() && !maze.grid.costs_one_everywhere();
        let usual = if maze.grid.is_plain() && !is_priced { "text" } else { "json" };
        let case = match self.protocol {
            Protocol::Answer => Case::written(
                maze,
                format.map_or_else(|| Format::named(usual), Ok)?,
                has_given_ends,
            ),
            Protocol::Mms { .. } => mms::case(maze, has_given_ends),
        }?;
        let refusal = || Error::usage(format!("{} cannot hold `cost`", case.handout.format));
        if is_priced && case.maze.grid.costs_one_everywhere() { Err(refusal()) } else { Ok(case) }
    }

    pub(super) fn run(&self, label: Label, case: Result<Case, Error>) -> io::Result<Tested> {
        let graded = |outcome| {
            let mut graded = Graded::new(Some(label.file.clone()), None, outcome);
            (graded.record.index, graded.record.id) = (label.index, label.id.clone());
            graded
        };
        let ready = case.and_then(|case| {
            let (query, options) = (case.maze.query()?, self.grader.settings.options(&case.maze)?);
            query.check(&case.maze.grid)?;
            Ok((query.clone(), options, case))
        });
        let (query, options, case) = match ready {
            Ok(ready) => ready,
            Err(error) => {
                let outcome = match error.is_no_maze() {
                    true => Ok(CheckRecord::ungraded(CheckStatus::Skipped, error)),
                    false => Err((label.to_string(), error)),
                };
                return Ok(Tested { graded: graded(outcome), label, attempt: None });
            }
        };
        let Performance { record, stderr, route, walk } = match self.protocol {
            Protocol::Answer => self.ask(&case)?,
            Protocol::Mms { max_moves } => {
                self.drive(&case, Simulator::new(&case.maze.grid, &query, &options, max_moves))?
            }
        };
        let mut graded = graded(record.map_err(|error| (format!("the answer to {label}"), error)));
        graded.record.stderr = stderr.filter(|_| graded.record.status != CheckStatus::Right);
        let Case { maze, handout } = case;
        Ok(Tested { graded, label, attempt: Some(Attempt { maze, route, walk, options, handout }) })
    }

    fn ask(&self, Case { maze, handout }: &Case) -> io::Result<Performance> {
        let limit = FLOOD + FLOOD_PER_CELL * maze.grid.rows() * maze.grid.cols();
        let mut answer = Vec::new();
        let Ended { ending, stderr } = self.program.ask(handout, |piece| {
            answer.extend(piece);
            if answer.len() > limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        let flood = || format!("it prints more than {} MiB", limit >> 20);
        let (record, route) = match (&ending, self.fault(&ending)) {
            (Ending::Stopped, _) => (Ok(CheckRecord::wrong(Finding::Crashed, flood())), None),
            (_, Some(fault)) => (Ok(fault), None),
            (_, None) => match self.grade(maze, &answer) {
                Ok((record, route)) => (Ok(record), route),
                Err(error) => (crash(&ending).ok_or(error), None),
            },
        };
        Ok(Performance { record, stderr, route, walk: Vec::new() })
    }

    /// Some of a program's many answers are ambiguous by chance, as `RR` is. Each of those gets the
    /// benefit of the doubt, since its other answers show whether it deserves that.
    fn grade(&self, maze: &Maze, answer: &[u8]) -> Result<(CheckRecord, Option<Route>), Error> {
        let by = |grader: &Grader| Ok((grader.grade(maze, answer)?, grader.route(maze, answer)));
        by(&self.grader).or_else(|error: Error| {
            let offered = error.choices.iter().flat_map(|choice| &choice.settings);
            let notations = offered
                .filter(|setting| setting.name == "notation")
                .filter_map(|setting| setting.value.as_ref()?.parse().ok());
            let mut readings = notations.flat_map(|notation| {
                by(&Grader { notation: Some(notation), ..self.grader.clone() })
            });
            readings.find(|(record, _)| record.status == CheckStatus::Right).ok_or(error.clone())
        })
    }

    fn drive(&self, case: &Case, mut simulator: Simulator) -> io::Result<Performance> {
        let Ended { ending, stderr } =
            self.program.converse(&case.handout, |piece, stdin| simulator.hear(piece, stdin))?;
        let fault = self.fault(&ending).or_else(|| crash(&ending));
        let record = simulator.grade(fault).map(|record| CheckRecord {
            assumed: [&case.maze.assumed[..], &record.assumed].concat(),
            ..record
        });
        let (route, walk) = simulator.into_tracks();
        Ok(Performance { record, stderr, route, walk })
    }

    /// What is wrong with a run, whatever it printed.
    fn fault(&self, ending: &Ending) -> Option<CheckRecord> {
        match ending {
            Ending::TimedOut => {
                let why =
                    format!("it does not end within {} s", self.program.timeout.as_secs_f64());
                Some(CheckRecord::wrong(Finding::Timeout, why))
            }
            // Many solvers exit with 1 when there is no route. So do Python and Java when they
            // throw, which shows in there being no answer.
            Ending::Exited(status) if status.code() == Some(1) => None,
            _ => crash(ending),
        }
    }
}

fn crash(ending: &Ending) -> Option<CheckRecord> {
    let Ending::Exited(status) = ending else { return None };
    (!status.success())
        .then(|| CheckRecord::wrong(Finding::Crashed, format!("it ends with {status}")))
}
