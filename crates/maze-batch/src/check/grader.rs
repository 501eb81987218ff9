use std::num::NonZeroUsize;

use maze_core::{
    Algorithm, Options, Place, Route,
    check::{self, Answer, Visits, Walk},
};
use maze_io::{
    Choice, Error, Maze,
    answer::{Notation, Question, Reading},
};

use super::{
    fields::{self, Field},
    record::{CheckRecord, Finding},
    reply::{self, AnswerPattern},
};
use crate::Settings;

/// Fewer moves than this may be a word, such as `en` or `up`.
const FEWEST_TELLING: usize = 3;

/// How to grade. The default infers everything, and accepts only a shortest route.
#[derive(Clone, Debug, Default)]
pub struct Grader {
    /// How to read each maze, and what makes a route shortest.
    pub settings: Settings,
    /// How answers are written, in place of inferring it.
    pub notation: Option<Notation>,
    /// Where the answer is in a longer reply, in place of the usual marks.
    pub pattern: Option<AnswerPattern>,
    /// The field of a JSON record that holds the answer, in place of all that may.
    pub field: Option<String>,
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
        let question @ Question { grid, query, options } = self.question(maze)?;
        match self.read(&question, &self.fields(&question, answer)[0])?.0 {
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

    fn fields(&self, question: &Question, bytes: &[u8]) -> Vec<Field> {
        let is_route = |text: &str| {
            let field = Field { name: None, text: Ok(text.into()) };
            let Ok((Said::Listed(reading), _)) = self.read(question, &field) else { return false };
            let start = [question.query.start.row, question.query.start.col].map(|at| at as i64);
            match reading.answer {
                Answer::Cells(cells) => cells.len() >= FEWEST_TELLING && cells[0] == start,
                Answer::Moves(_) => text.len() >= FEWEST_TELLING,
                Answer::NoRoute => text.contains(' '),
            }
        };
        let text = encoding_rs::UTF_8.decode(bytes).0;
        fields::answers(&text, self.field.as_deref(), self.visits.is_some(), is_route)
    }

    /// What a reply says, and where in it that was found.
    fn read(&self, question: &Question, field: &Field) -> Result<(Said, Vec<String>), Error> {
        let whole = field.text.as_ref().map_err(Error::clone)?;
        let read_part = |part: &str, place: &'static str| {
            let inner = fields::answers(part, None, self.visits.is_some(), |_| false).remove(0);
            let said = inner.text.and_then(|part| self.say(question, &part));
            Ok::<_, Error>((
                said.map_err(|error| error.within(format_args!("in {place}")))?,
                Some(place),
            ))
        };
        let spoken = reply::after_thought(whole);
        let read_all = || Ok((self.say(question, spoken)?, None));
        let (said, place) = if let Some(pattern) = &self.pattern {
            (read_part(pattern.find(whole)?, "the match")?.0, None)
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
            .name
            .iter()
            .map(|name| format!("the field {name:?}"))
            .chain(place.map(Into::into));
        Ok((said, places.map(|place| format!("only {place} is graded")).collect()))
    }

    fn say(&self, question: &Question, answer: &str) -> Result<Said, Error> {
        let is_named = matches!(question.grid.place(question.query.start), Place::Name(_));
        if self.visits.is_some() {
            let usual = if is_named { Notation::Names } else { Notation::Cells };
            let (cells, notation) =
                (reply::visits(answer, is_named), self.notation.unwrap_or(usual));
            return match cells.is_empty() {
                true => Err(not_visits()),
                false => question.read(cells.as_bytes(), Some(notation)).map(Said::Listed),
            };
        }
        let listed = || question.read(answer.as_bytes(), self.notation);
        // A node may be called 3, or `a`.
        let arrives = |reading: Reading| {
            let walk =
                reading.answer.walk(question.grid, question.query.start, question.options.moves);
            matches!(walk, Ok(Some(Walk { route, illegal: None })) if question.query.goals.contains(&route.end()))
        };
        let is_route = || self.notation.is_some() || is_named && listed().is_ok_and(arrives);
        match reply::length(answer).filter(|_| !is_route()) {
            Some(number) => Ok(Said::Length(number.into())),
            None => listed().map(Said::Listed),
        }
    }
}

impl Key<'_> {
    /// As [`Grader::grade`].
    pub fn grade(&self, answer: &[u8]) -> Result<CheckRecord, Error> {
        let question = self.grader.question(self.maze)?;
        let fields = self.grader.fields(&question, answer);
        let mut grades = fields.iter().map(|field| self.grade_field(&question, field));
        let first = grades.next().expect("there is always a field");
        let agrees = |other: Result<CheckRecord, Error>| match (&first, other) {
            (Ok(first), Ok(other)) if first.verdict == Some(Finding::Shortest) => {
                first.verdict == other.verdict
            }
            (Ok(first), Ok(other)) => first.message == other.message,
            (first, other) => first.is_err() && other.is_err(),
        };
        if grades.all(agrees) {
            return first;
        }
        let names = fields.iter().flat_map(|field| &field.name);
        let choices = names.map(|name| Choice::of("answer-field", name));
        Err(Error::question("its fields hold answers that get different grades", choices))
    }

    fn grade_field(&self, question: &Question, field: &Field) -> Result<CheckRecord, Error> {
        let (said, places) = self.grader.read(question, field)?;
        let record = match (&self.truth, &said) {
            (Truth::Route(key), Said::Length(number)) => CheckRecord::of_length(number, key.best()),
            (Truth::Route(key), Said::Listed(reading)) => CheckRecord::graded(
                &key.grade(&reading.answer)?,
                question.grid,
                self.grader.any_route,
            ),
            (Truth::Visits(visits), Said::Listed(Reading { answer: Answer::Cells(cells), .. })) => {
                CheckRecord::of_visits(visits, question.grid, cells)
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
