//! Reads an answer that lists moves or cells, or says that there is no route.

use maze_core::check::Answer;

use super::{
    cells, moves, names,
    notation::Notation,
    passage::Passage,
    question::{Question, Reading},
};
use crate::{Error, graph};

const EMPTY: &str = "the answer holds no moves, coordinates or drawing of this maze; \
                     to claim that there is no route, write \"no route\"";

pub(super) fn read(
    text: &str,
    question: &Question,
    notation: Option<Notation>,
) -> Result<Reading, Error> {
    let Question { grid, query, .. } = question;
    let limit = (grid.rows() * grid.cols()).saturating_mul(32).saturating_add(1 << 24);
    if text.len() > limit {
        return Err(Error::limit(format!("the answer is past the limit of {limit} bytes")));
    }
    if let Some(graph) = graph::of(grid) {
        return names::read(text, graph);
    }
    let Some(passage) = Passage::find(text)? else { return Ok(Reading::NO_ROUTE) };
    // Programs print nothing when they crash, as well as when they have nowhere to go.
    let is_there = query.goals.contains(&query.start) && passage.assumed.is_none();
    let mut reading = match notation.map_or(passage.is_cells(), Notation::is_cells) {
        _ if passage.tokens.is_empty() && is_there => {
            Reading::new(Answer::Moves(Vec::new()), Notation::Letters)
        }
        _ if passage.tokens.is_empty() => return Err(Error::new(EMPTY)),
        true => cells::read(&passage, question, notation)?,
        false if question.needs_places() => {
            return Err(passage
                .error(&passage.tokens[0], "steps in this maze have no names; list its cells"));
        }
        false => moves::read(&passage, question, notation)?,
    };
    reading.assumed.extend(passage.assumed);
    Ok(reading)
}
