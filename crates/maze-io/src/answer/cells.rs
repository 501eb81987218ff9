//! Reads a route given as a list of coordinates.

use maze_core::{Place, check::Answer};

use super::{
    notation::Notation,
    passage::Passage,
    question::{Question, Reading, Sense},
    tokens::{Gap, Token, without},
    words::CELL_WORDS,
};
use crate::Error;

pub(super) fn read(
    passage: &Passage,
    question: &Question,
    notation: Option<Notation>,
) -> Result<Reading, Error> {
    if let Place::Level(_) = question.grid.place(question.query.start) {
        // A row beyond its level falls on the wall between two, and not on the next.
        let rows = question.grid.level_rows() as i64;
        let cell = |[level, row, col]: [i64; 3]| {
            [level.saturating_mul(rows + 1).saturating_add(row.clamp(-1, rows)), col]
        };
        let triples = tuples(passage, "on levels, a cell is LEVEL,ROW,COL")?;
        return Ok(Reading::new(
            Answer::Cells(triples.into_iter().map(cell).collect()),
            Notation::Cells,
        ));
    }
    let unpaired = "coordinates come in pairs, and these are no drawing of the maze either";
    let (pairs, rows) = (tuples(passage, unpaired)?, question.grid.rows() as i64);
    let answer = |system: Notation| {
        Answer::Cells(pairs.iter().map(|&pair| cell(pair, system, rows)).collect())
    };
    let stated = notation.unwrap_or(if names_column_first(passage) {
        Notation::Xy
    } else {
        Notation::Cells
    });
    let reading = Reading::new(answer(stated), stated);
    let sense = question.sense(&reading.answer)?;
    let is_doubtful = notation.is_none() && sense != Sense::Arrives;
    for other in Notation::ALL.into_iter().filter(|other| is_doubtful && other.is_cells()) {
        let rival = question.sense(&answer(other))?;
        if rival == Sense::Arrives || rival == Sense::Legal && sense == Sense::Astray {
            let cause = format!(
                "the coordinates fail as {}, but make sense as {}",
                stated.about(),
                other.about()
            );
            return Err(Error::question(
                cause,
                [other.when(""), stated.when("to grade them as they stand")],
            ));
        }
    }
    Ok(reading)
}

fn cell([a, b]: [i64; 2], system: Notation, rows: i64) -> [i64; 2] {
    let [row, col] = if system.is_column_first() { [b, a] } else { [a, b] };
    match system {
        Notation::CellsFrom1 | Notation::XyFrom1 => [row.saturating_sub(1), col.saturating_sub(1)],
        Notation::XyFromBottom => [(rows - 1).saturating_sub(row), col],
        _ => [row, col],
    }
}

/// Whether a heading or a key puts the column first. `x` proves nothing: to many it is the row.
fn names_column_first(passage: &Passage) -> bool {
    let mut axes =
        passage.tokens.iter().chain(&passage.heading).filter(|word| word.is("row r col c column"));
    axes.next().is_some_and(|first| !first.is("row r")) && axes.next().is_some()
}

/// The numbers `N` at a time, as long as the brackets and lines agree with that.
fn tuples<const N: usize>(passage: &Passage, misfit: &str) -> Result<Vec<[i64; N]>, Error> {
    let numbers = without(&passage.tokens, |token| token.is(CELL_WORDS).then_some(Gap::None));
    let whole = |token: &Token| match token.is_number() {
        true => {
            token.integer().ok_or_else(|| passage.error(token, "a coordinate is a whole number"))
        }
        false => Err(passage.error(token, "this is no coordinate")),
    };
    let values: Vec<i64> = numbers.iter().map(whole).collect::<Result<_, _>>()?;
    // Where lines or brackets make groups, a pair stays within one, and a longer group is no row of a table.
    let firmest =
        numbers.iter().skip(1).map(|number| number.gap).max().filter(|&gap| gap >= Gap::Line);
    let mut groups = numbers.chunk_by(|_, next| Some(next.gap) != firmest);
    let is_row =
        |group: &[Token]| firmest.is_some() && group.len() > N && group[1].gap == group[N].gap;
    if let Some(group) = groups.find(|group| group.len() % N != 0 || is_row(group)) {
        return Err(passage.error(&group[0], misfit));
    }
    if values.is_empty() {
        Err(Error::new("the answer holds no coordinates"))
    } else {
        Ok(values.as_chunks().0.into())
    }
}
