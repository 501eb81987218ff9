//! Reads a route given as a list of coordinates.

use maze_core::check::Answer;

use super::{
    Notation, Question, Reading,
    passage::Passage,
    sense::Sense,
    tokens::{Gap, Kind, Token},
    vocabulary::CELL_WORDS,
};
use crate::Error;

pub(super) fn read(
    passage: &Passage,
    question: &Question,
    notation: Option<Notation>,
) -> Result<Reading, Error> {
    let pairs = pairs(passage)?;
    let answer = |notation: Notation| {
        let rows = question.grid.rows() as i64;
        Answer::Cells(pairs.iter().map(|&pair| cell(pair, notation, rows)).collect())
    };
    if let Some(notation) = notation {
        return Ok(Reading::new(answer(notation), notation));
    }
    let stated = if names_column_first(passage) { Notation::Xy } else { Notation::Cells };
    let reading = Reading::new(answer(stated), stated);
    let sense = Sense::of(&reading.answer, question)?;
    if sense == Sense::Arrives {
        return Ok(reading);
    }
    for other in Notation::ALL.into_iter().filter(|it| it.is_cells() && *it != stated) {
        let rival = Sense::of(&answer(other), question)?;
        if rival == Sense::Arrives || rival == Sense::Legal && sense == Sense::Astray {
            return Err(Error::new(format!(
                "the coordinates fail as {}, but make sense as {}; \
                 give --notation {other}, or --notation {stated} to grade them as they stand",
                stated.about(),
                other.about(),
            )));
        }
    }
    Ok(reading)
}

fn cell([a, b]: [i64; 2], notation: Notation, rows: i64) -> [i64; 2] {
    let [row, col] = if notation.is_column_first() { [b, a] } else { [a, b] };
    match notation {
        Notation::CellsFrom1 | Notation::XyFrom1 => [row, col].map(|it| it.saturating_sub(1)),
        Notation::XyFromBottom => [(rows - 1).saturating_sub(row), col],
        _ => [row, col],
    }
}

/// Whether a heading or a key puts the column first. `x` proves nothing: to many it is the row.
fn names_column_first(passage: &Passage) -> bool {
    let is_column = |token: &Token| token.is_word(&["col", "c", "column"]);
    let is_axis = |token: &&Token| is_column(token) || token.is_word(&["row", "r"]);
    let mut axes = passage.tokens.iter().chain(&passage.heading).filter(is_axis);
    axes.next().is_some_and(is_column) && axes.next().is_some()
}

/// The numbers two by two, as long as the brackets and lines agree with that.
fn pairs(passage: &Passage) -> Result<Vec<[i64; 2]>, Error> {
    let mut groups: Vec<Vec<Token>> = vec![Vec::new()];
    let (mut depth, mut gap, mut is_closed) = (0usize, Gap::None, false);
    for token in &passage.tokens {
        gap = gap.max(token.gap);
        is_closed |= token.gap == Gap::Line && depth == 0;
        let group = groups.last_mut().expect("there is always one");
        match token.kind {
            Kind::Open => depth += 1,
            // A lone number in brackets is NumPy's `int64(3)`.
            Kind::Close => (depth, is_closed) = (depth.saturating_sub(1), group.len() > 1),
            Kind::Colon => {}
            Kind::Word if token.is_word(CELL_WORDS) => {}
            Kind::Word | Kind::Other => return Err(passage.error(token, "this is no coordinate")),
            Kind::Number => {
                let number = Token { gap, ..*token };
                if is_closed && !group.is_empty() {
                    groups.push(vec![number]);
                } else {
                    group.push(number);
                }
                (gap, is_closed) = (Gap::None, false);
            }
        }
    }
    let whole = |number: &Token| {
        number.integer().ok_or_else(|| passage.error(number, "a coordinate is a whole number"))
    };
    let mut pairs = Vec::new();
    for group in &groups {
        let is_table_row = groups.len() > 1 && group.len() > 2 && group[1].gap == group[2].gap;
        if is_table_row || group.len() % 2 == 1 {
            let why = "coordinates come in pairs, and these are no drawing of the maze either";
            return Err(passage.error(&group[0], why));
        }
        for [a, b] in group.as_chunks().0 {
            pairs.push([whole(a)?, whole(b)?]);
        }
    }
    if pairs.is_empty() { Err(Error::new("the answer holds no coordinates")) } else { Ok(pairs) }
}
