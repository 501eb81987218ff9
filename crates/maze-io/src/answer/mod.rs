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
mod json;
mod list;
mod moves;
mod names;
mod notation;
mod overlay;
mod passage;
mod question;
mod tokens;
mod trace;
mod words;

pub use notation::Notation;
pub use question::{Question, Reading};

use crate::{Error, ErrorKind, source::Source};
use overlay::Overlay;
use question::Sense;

impl Question<'_> {
    /// Reads the answer in `bytes`. Without a `notation`, one that could be read in two ways is a
    /// [question](ErrorKind::Question) that offers both.
    pub fn read(&self, bytes: &[u8], notation: Option<Notation>) -> Result<Reading, Error> {
        let source = Source::new(bytes, None);
        let text = source.text();
        if text.contains('\0') {
            return Err(Error::new("the answer is not text"));
        }
        notation.map_or(Ok(()), |notation| self.admit(notation))?;
        match notation {
            Some(Notation::Json) => json::read(text, self, None),
            Some(Notation::Drawing) => {
                let missing = || Error::new("the answer is not a drawing of this maze");
                Overlay::find(text, self).ok_or_else(missing)?.read()
            }
            _ if json::is_record(text) => json::read(text, self, notation),
            None if !self.grid.is_plain() => list::read(text, self, None),
            Some(_) => list::read(text, self, notation),
            None => match Overlay::find(text, self) {
                Some(overlay) if overlay.is_certain() => overlay.read(),
                Some(overlay) if !overlay.has_moves() => {
                    self.likelier(list::read(text, self, None), overlay.read())
                }
                _ => list::read(text, self, None),
            },
        }
    }

    /// With few walls to go by, a drawing may parse as a list: any matrix does, and `S` is south.
    fn likelier(
        &self,
        listed: Result<Reading, Error>,
        drawn: Result<Reading, Error>,
    ) -> Result<Reading, Error> {
        let sense =
            |reading: &Result<Reading, Error>| self.sense(&reading.as_ref().ok()?.answer).ok();
        match (sense(&listed), sense(&drawn), &listed) {
            (Some(Sense::Arrives), ..) => listed,
            (_, Some(Sense::Arrives), _) | (Some(Sense::Astray), Some(_), _) => drawn,
            (.., Err(error)) if error.kind != ErrorKind::Question => drawn,
            _ => listed,
        }
    }
}
