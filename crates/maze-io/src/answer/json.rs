//! Reads the output of `maze solve --json`, or any object with a path in it.

use maze_core::check::{Answer, check};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::{Notation, Question, Reading, passage::Passage};
use crate::Error;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Record {
    #[serde(rename = "type")]
    kind: Value,
    status: Value,
    error: Value,
    #[serde(deserialize_with = "present")]
    path: Option<Value>,
    #[serde(deserialize_with = "present")]
    route: Option<Value>,
    #[serde(deserialize_with = "present")]
    moves: Option<Value>,
    #[serde(deserialize_with = "present")]
    solution: Option<Value>,
}

/// A null path claims that there is no route; a missing one claims nothing.
fn present<'de, D: Deserializer<'de>>(path: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(path).map(Some)
}

/// Whether `text` begins with an object that is more than a pair of coordinates.
pub(super) fn is_record(text: &str) -> bool {
    let key = text.trim_start().strip_prefix('{').and_then(|it| it.trim_start().strip_prefix('"'));
    let name = key.and_then(|key| key.split('"').next());
    name.is_some_and(|name| !["row", "col", "r", "c", "x", "y"].contains(&name))
}

/// The path is read in `notation`, or in whichever it is plainly written.
pub(super) fn read(
    text: &str,
    question: &Question,
    notation: Option<Notation>,
) -> Result<Reading, Error> {
    if !text.trim_start().starts_with('{') {
        return Ok(Reading { notation: Some(Notation::Json), ..question.read_list(text, None)? });
    }
    let is_result = |record: &Result<Record, _>| {
        !record.as_ref().is_ok_and(|it| matches!(it.kind.as_str(), Some("event" | "summary")))
    };
    let mut results = serde_json::Deserializer::from_str(text).into_iter().filter(is_result);
    let mut next =
        || results.next().transpose().map_err(|it| Error::new(format!("bad JSON: {it}")));
    let record = next()?.ok_or_else(|| Error::new("the JSON holds no result"))?;
    if next()?.is_some() {
        return Err(Error::new("the JSON holds more than one result; keep the one for this maze"));
    }
    let reading = record.read(question, notation)?;
    Ok(Reading { notation: notation.or(Some(Notation::Json)), ..reading })
}

impl Record {
    fn read(&self, question: &Question, notation: Option<Notation>) -> Result<Reading, Error> {
        let status = self.status.as_str();
        if let Some(status @ ("gave_up" | "error" | "skipped")) = status {
            return Err(Error::new(format!("the result is no answer: its status is {status}")));
        }
        let fields = [&self.path, &self.route, &self.moves, &self.solution];
        let fields = || fields.into_iter().flatten();
        let mut lists: Vec<String> = fields().filter_map(list).collect();
        if status == Some("unreachable") || lists.is_empty() && fields().any(is_nothing) {
            lists.push("no route".into());
        }
        let reading = match &lists[..] {
            [] if fields().next().is_none() => Err(Error::new("the JSON has no \"path\"")),
            [] if fields().any(is_blank) => question.read_list("", notation),
            [] => Err(Error::new("the JSON holds no moves or coordinates")),
            [only] => question.read_list(only, notation),
            several => read_agreeing(several, question, notation),
        };
        // A place in the list is no place in the file.
        let reading = reading.map_err(|it| Error::new(it.message))?;
        let has_failed = !is_blank(&self.error) && !self.error.is_null() && self.error != false;
        if has_failed && reading.answer == Answer::NoRoute {
            return Err(Error::new("the result is no answer: it has an \"error\""));
        }
        Ok(reading)
    }
}

/// The text of a field that holds an answer, as opposed to a count, a flag or a file's name.
fn list(field: &Value) -> Option<String> {
    let text = match field {
        Value::String(text) => text.clone(),
        Value::Array(_) | Value::Object(_) => field.to_string(),
        _ => return None,
    };
    let is_idle = Passage::find(&text).is_ok_and(|it| it.is_some_and(|it| it.is_empty()));
    (!is_idle).then_some(text)
}

fn is_nothing(field: &Value) -> bool {
    field.is_null() || *field == -1
}

fn is_blank(field: &Value) -> bool {
    *field == "" || field.as_array().is_some_and(Vec::is_empty)
}

/// The first of several lists, if it makes no difference which is graded.
fn read_agreeing(
    lists: &[String],
    question: &Question,
    notation: Option<Notation>,
) -> Result<Reading, Error> {
    let grade = |list: &String| -> Result<_, Error> {
        // A notation of moves says nothing of the coordinates beside them, and the reverse.
        let is_cells = Passage::find(list)?.is_some_and(|it| it.is_cells());
        let reading = question.read_list(list, notation.filter(|it| it.is_cells() == is_cells))?;
        Ok((check(question.grid, question.query, &question.options, &reading.answer)?, reading))
    };
    let (first, reading) = grade(&lists[0])?;
    for list in &lists[1..] {
        let (other, _) = grade(list)?;
        if other != first && !(first.verdict.is_best() && other.verdict.is_best()) {
            return Err(Error::new("the JSON holds answers that disagree; keep one"));
        }
    }
    Ok(reading)
}
