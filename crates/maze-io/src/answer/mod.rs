//! Reads somebody's answer to a maze, in whichever [`Notation`] it is plainly written.
//!
//! ```
//! use maze_core::{Direction, Grid, Options, Pos, Query, check::Answer};
//! use maze_io::answer::{Notation, Question};
//!
//! let grid = Grid::from_rows(&["...", "##."])?;
//! let query = Query::new(Pos::new(0, 0), Pos::new(1, 2));
//! let question = Question { grid: &grid, query: &query, options: Options::default() };
//!
//! let reading = question.read(b"Path: 2 east, 1 south\n", None)?;
//! assert_eq!(reading.notation, Some(Notation::Words));
//! assert_eq!(reading.answer, Answer::Moves(vec![(Direction::Right, 2), (Direction::Down, 1)]));
//! # Ok::<(), maze_io::Error>(())
//! ```

mod cells;
mod claim;
mod counts;
mod drawing;
mod json;
mod moves;
mod notation;
mod passage;
mod robot;
mod sense;
mod tokens;
mod vocabulary;

use maze_core::{Grid, Options, Query, check::Answer};

pub use notation::Notation;

use crate::{Error, source::Source};
use drawing::Drawing;
use passage::Passage;
use sense::Sense;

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
    fn new(answer: Answer, notation: Notation) -> Self {
        Self { answer, notation: Some(notation), assumed: Vec::new() }
    }

    fn no_route() -> Self {
        Self { answer: Answer::NoRoute, notation: None, assumed: Vec::new() }
    }
}

impl Question<'_> {
    /// Reads the answer in `bytes`. Without a `notation`, one that could be read in two ways is an
    /// error that names both.
    pub fn read(&self, bytes: &[u8], notation: Option<Notation>) -> Result<Reading, Error> {
        let source = Source::new(bytes, None);
        let text = source.text();
        if text.contains('\0') {
            return Err(Error::new("the answer is not text"));
        }
        match notation {
            Some(Notation::Json) => json::read(text, self, None),
            Some(Notation::Drawing) => {
                let missing = || Error::new("the answer is not a drawing of this maze");
                Drawing::find(text, self).ok_or_else(missing)?.read()
            }
            _ if json::is_record(text) => json::read(text, self, notation),
            Some(_) => self.read_list(text, notation),
            None => self.read_list_or_drawing(text),
        }
    }

    fn read_list_or_drawing(&self, text: &str) -> Result<Reading, Error> {
        let drawing = Drawing::find(text, self);
        if let Some(drawing) = drawing.as_ref().filter(|it| it.is_certain()) {
            return drawing.read();
        }
        // With few walls to go by, a drawing may parse as a list: any matrix does, and `S` is south.
        let listed = self.read_list(text, None);
        let drawing = drawing.filter(|it| !it.has_moves());
        let Some(drawn) = drawing.map(|it| it.read()) else { return listed };
        let sense = |it: &Result<Reading, Error>| Sense::of(&it.as_ref().ok()?.answer, self).ok();
        let is_only_ambiguous = listed.as_ref().is_err_and(|it| it.message.contains("--notation"));
        match (sense(&listed), sense(&drawn)) {
            (Some(Sense::Arrives), _) => listed,
            (_, Some(Sense::Arrives)) | (Some(Sense::Astray), Some(_)) => drawn,
            (None, _) if !is_only_ambiguous => drawn,
            _ => listed,
        }
    }

    /// Reads moves, coordinates, or the claim that there is no route.
    fn read_list(&self, text: &str, notation: Option<Notation>) -> Result<Reading, Error> {
        let limit =
            (self.grid.rows() * self.grid.cols()).saturating_mul(32).saturating_add(1 << 24);
        if text.len() > limit {
            return Err(Error::new(format!("the answer is past the limit of {limit} bytes")));
        }
        let Some(passage) = Passage::find(text)? else { return Ok(Reading::no_route()) };
        let mut reading = match notation.map_or(passage.is_cells(), Notation::is_cells) {
            _ if passage.is_empty() => self.read_nothing(&passage)?,
            true => cells::read(&passage, self, notation)?,
            false => moves::read(&passage, self, notation)?,
        };
        reading.assumed.extend(passage.assumed());
        Ok(reading)
    }

    /// Programs print nothing when they crash, as well as when they find no route.
    fn read_nothing(&self, passage: &Passage) -> Result<Reading, Error> {
        if self.query.goals.contains(&self.query.start) && passage.assumed().is_none() {
            return Ok(Reading::new(Answer::Moves(Vec::new()), Notation::Letters));
        }
        Err(Error::new(
            "the answer holds no moves, coordinates or drawing of this maze; \
             to claim that there is no route, write \"no route\"",
        ))
    }
}
