use std::num::NonZeroUsize;

use maze_core::{
    Algorithm, Options, Route,
    check::{self, Answer, Visits, Walk},
};
use maze_io::{
    Error, Maze,
    answer::{Notation, Question, Reading},
};

use super::{
    record::CheckRecord,
    reply::{self, AnswerPattern},
};
use crate::Settings;

/// How to grade. The default infers everything, and accepts only a shortest route.
#[derive(Clone, Debug, Default)]
pub struct Grader {
    /// How to read each maze, and what makes a route shortest.
    pub settings: Settings,
    /// How answers are written, in place of inferring it.
    pub notation: Option<Notation>,
    /// Where the answer is in a longer reply, in place of the usual marks.
    pub pattern: Option<AnswerPattern>,
    /// Whether any legal route to a goal is right, however long.
    pub any_route: bool,
    /// The search whose visits an answer lists, in place of a route. The settings give its order.
    pub visits: Option<&'static Algorithm>,
    /// Which of a file's mazes or queries is meant, where it has several.
    pub index: Option<usize>,
    /// The number of threads, in place of one for each core.
    pub jobs: Option<NonZeroUsize>,
}

/// A maze that has been solved, to grade any number of answers.
pub struct Key<'a> {
    grader: &'a Grader,
    maze: &'a Maze,
    truth: Truth<'a>,
}

enum Truth<'a> {
    Route(check::Key<'a>),
    Visits(Visits),
}

/// What a reply comes to.
enum Said {
    Length(String),
    Listed(Reading),
}

impl Grader {
    /// Grades the bytes of an `answer`, leaving the record's file names blank.
    pub fn grade(&self, maze: &Maze, answer: &[u8]) -> Result<CheckRecord, Error> {
        self.key(maze)?.grade(answer)
    }

    /// Solves `maze`.
    pub fn key<'a>(&'a self, maze: &'a Maze) -> Result<Key<'a>, Error> {
        let Question { grid, query, options } = self.question(maze)?;
        let truth = match self.visits {
            None => Truth::Route(check::Key::new(grid, query, &options)?),
            algorithm => Truth::Visits(Visits::of(grid, query, &Options { algorithm, ..options })?),
        };
        Ok(Key { grader: self, maze, truth })
    }

    /// The route in `answer`, followed for as long as it is legal, if it gives one.
    pub fn walk(&self, maze: &Maze, answer: &[u8]) -> Result<Option<Walk>, Error> {
        let Question { grid, query, options } = self.question(maze)?;
        match self.read(maze, answer)?.0 {
            Said::Listed(reading) if self.visits.is_none() => {
                Ok(reading.answer.walk(grid, query.start, options.moves)?)
            }
            _ => Ok(None),
        }
    }

    /// The legal part of the route in `answer`, if it gives one.
    pub fn route(&self, maze: &Maze, answer: &[u8]) -> Option<Route> {
        Some(self.walk(maze, answer).ok()??.route)
    }

    fn question<'a>(&self, maze: &'a Maze) -> Result<Question<'a>, Error> {
        Ok(Question {
            grid: &maze.grid,
            query: maze.query()?,
            options: self.settings.options(maze)?,
        })
    }

    /// What a reply says, and where in it that was found.
    fn read(&self, maze: &Maze, bytes: &[u8]) -> Result<(Said, Vec<String>), Error> {
        let (question, text) = (self.question(maze)?, encoding_rs::UTF_8.decode(bytes).0);
        let (whole, field) = reply::field(&text, self.visits.is_some())?;
        let read_part = |part: &str, place: &'static str| {
            let said = reply::field(part, self.visits.is_some())
                .and_then(|(part, _)| self.say(&question, &part));
            Ok::<_, Error>((
                said.map_err(|error| error.within(format_args!("in {place}")))?,
                Some(place),
            ))
        };
        let spoken = reply::after_thought(&whole);
        let read_all = || Ok((self.say(&question, spoken)?, None));
        let (said, place) = if let Some(pattern) = &self.pattern {
            (read_part(pattern.find(&whole)?, "the match")?.0, None)
        } else if let Some(marked) = reply::marked(spoken) {
            read_part(&marked, "the final answer")?
        } else if let Some(block) = reply::fenced(spoken) {
            // The block may be only the maze, with the route in words below it.
            read_part(block, "the last fenced block")
                .or_else(|error| read_all().map_err(|_: Error| error))?
        } else {
            read_all()?
        };
        let places = field
            .map(|name| format!("the field {name:?}"))
            .into_iter()
            .chain(place.map(Into::into));
        Ok((said, places.map(|place| format!("only {place} is graded")).collect()))
    }

    fn say(&self, question: &Question, answer: &str) -> Result<Said, Error> {
        if self.visits.is_some() {
            let (cells, notation) =
                (reply::visits(answer), self.notation.unwrap_or(Notation::Cells));
            return match cells.is_empty() {
                true => Err(not_visits()),
                false => question.read(cells.as_bytes(), Some(notation)).map(Said::Listed),
            };
        }
        match reply::length(answer).filter(|_| self.notation.is_none()) {
            Some(number) => Ok(Said::Length(number.into())),
            None => question.read(answer.as_bytes(), self.notation).map(Said::Listed),
        }
    }
}

impl Key<'_> {
    /// As [`Grader::grade`].
    pub fn grade(&self, answer: &[u8]) -> Result<CheckRecord, Error> {
        let (said, places) = self.grader.read(self.maze, answer)?;
        let record = match (&self.truth, &said) {
            (Truth::Route(key), Said::Length(number)) => CheckRecord::of_length(number, key.best()),
            (Truth::Route(key), Said::Listed(reading)) => {
                CheckRecord::graded(&key.grade(&reading.answer)?, self.grader.any_route)
            }
            (Truth::Visits(visits), Said::Listed(Reading { answer: Answer::Cells(cells), .. })) => {
                CheckRecord::of_visits(visits, cells)
            }
            (Truth::Visits(_), _) => return Err(not_visits()),
        };
        let (notation, assumed) = match said {
            Said::Length(_) => (Some("length"), Vec::new()),
            Said::Listed(reading) => (reading.notation.map(Notation::name), reading.assumed),
        };
        let assumed = [&self.maze.assumed[..], &places, &assumed].concat();
        Ok(CheckRecord { notation: notation.map(Into::into), assumed, ..record })
    }
}

fn not_visits() -> Error {
    Error::new("with `visits`, the answer lists the coordinates of cells in the order visited")
}
