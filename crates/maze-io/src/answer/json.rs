//! Reads the output of `maze solve --json`, or any object with a route in it.

use maze_core::check::{Answer, check};
use serde_json::{Deserializer, Value};

use super::{
    list,
    notation::Notation,
    passage::Passage,
    question::{Question, Reading},
    words::is_among,
};
use crate::{Error, graph};

const FIELDS: [&str; 4] = ["path", "route", "moves", "solution"];

/// Whether `text` begins with an object that is more than a pair of coordinates.
pub(super) fn is_record(text: &str) -> bool {
    let key =
        text.trim_start().strip_prefix('{').and_then(|rest| rest.trim_start().strip_prefix('"'));
    key.and_then(|key| key.split('"').next()).is_some_and(|name| !is_among(name, "row col r c x y"))
}

/// The route is read in `notation`, or in whichever it is plainly written.
pub(super) fn read(
    text: &str,
    question: &Question,
    notation: Option<Notation>,
) -> Result<Reading, Error> {
    let reading = match text.trim_start().starts_with('{') {
        // A place in a field is no place in the file.
        true => read_record(&record(text)?, question, notation)
            .map_err(|error| Error { location: None, ..error })?,
        false => list::read(text, question, None)?,
    };
    Ok(Reading { notation: notation.or(Some(Notation::Json)), ..reading })
}

fn record(text: &str) -> Result<Value, Error> {
    let is_idle = |record: &Value| record["type"] == "event" || record["type"] == "summary";
    let records = Deserializer::from_str(text)
        .into_iter()
        .filter(|record| !record.as_ref().is_ok_and(is_idle));
    let records: Result<Vec<Value>, _> = records.take(2).collect();
    let records = records.map_err(|error| Error::new(format!("bad JSON: {error}")))?;
    match <[Value; 1]>::try_from(records) {
        Ok([record]) => Ok(record),
        Err(none) if none.is_empty() => Err(Error::new("the JSON holds no result")),
        Err(_) => {
            Err(Error::new("the JSON holds more than one result; keep the one for this maze"))
        }
    }
}

fn read_record(
    record: &Value,
    question: &Question,
    notation: Option<Notation>,
) -> Result<Reading, Error> {
    if let Some(status @ ("gave_up" | "error" | "skipped")) = record["status"].as_str() {
        return Err(Error::new(format!("the result is no answer: its status is {status}")));
    }
    let is_blank = |field: &Value| *field == "" || field.as_array().is_some_and(Vec::is_empty);
    let fields = || FIELDS.iter().filter_map(|name| record.get(name));
    let mut lists = Vec::from_iter(
        FIELDS.into_iter().filter_map(|name| Some((name, as_list(&record[name], question)?))),
    );
    // Any moves beside the places leave out the steps that have no direction.
    if !question.grid.is_plain() && lists.len() > 1 {
        lists.retain(|(name, _)| *name != "moves");
    }
    // A null route claims that there is none; a missing one claims nothing.
    if record["status"] == "unreachable"
        || lists.is_empty() && fields().any(|field| field.is_null() || *field == -1)
    {
        lists.push(("status", "no route".into()));
    }
    let reading = match &lists[..] {
        [] if fields().next().is_none() => return Err(Error::new("the JSON has no \"path\"")),
        [] if fields().any(is_blank) => list::read("", question, notation)?,
        [] => return Err(Error::new("the JSON holds no moves or coordinates")),
        [(_, only)] => list::read(only, question, notation)?,
        several => read_agreeing(several, question, notation)?,
    };
    let error = &record["error"];
    if reading.answer == Answer::NoRoute && !(error.is_null() || is_blank(error) || *error == false)
    {
        return Err(Error::new("the result is no answer: it has an \"error\""));
    }
    Ok(reading)
}

/// The text of a field that holds an answer, as opposed to a count, a flag or a file's name.
fn as_list(field: &Value, question: &Question) -> Option<String> {
    let text = match field {
        Value::String(text) => text.clone(),
        Value::Array(_) | Value::Object(_) => field.to_string(),
        _ => return None,
    };
    let is_idle = match graph::of(question.grid) {
        Some(_) => ["", "[]"].contains(&&*text),
        None => matches!(Passage::find(&text), Ok(Some(passage)) if passage.tokens.is_empty()),
    };
    (!is_idle).then_some(text)
}

/// The first of several lists, if it makes no difference which is graded.
fn read_agreeing(
    lists: &[(&str, String)],
    question: &Question,
    notation: Option<Notation>,
) -> Result<Reading, Error> {
    let grade = |text: &String| -> Result<_, Error> {
        // A notation of moves says nothing of the coordinates beside them, and the reverse.
        let is_cells = question.needs_places()
            || Passage::find(text)?.is_some_and(|passage| passage.is_cells());
        let reading =
            list::read(text, question, notation.filter(|given| given.is_cells() == is_cells))?;
        Ok((check(question.grid, question.query, &question.options, &reading.answer)?, reading))
    };
    let (first, reading) = grade(&lists[0].1)?;
    for (name, text) in &lists[1..] {
        let (other, _) = grade(text)?;
        if other != first && !(first.verdict.is_best() && other.verdict.is_best()) {
            return Err(Error::new(format!(
                "its {:?} and {name:?} disagree; keep one",
                lists[0].0
            )));
        }
    }
    Ok(reading)
}
