//! Reads the output of `maze solve --json`, or any object with a path in it.

use maze_core::check::Answer;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::{Notation, Question, Reading};
use crate::Error;

#[derive(Deserialize)]
struct Record {
    #[serde(rename = "type")]
    kind: Option<String>,
    status: Option<String>,
    #[serde(default, deserialize_with = "present")]
    #[serde(alias = "route", alias = "moves", alias = "solution")]
    path: Option<Value>,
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
        !record.as_ref().is_ok_and(|it| matches!(it.kind.as_deref(), Some("event" | "summary")))
    };
    let mut results = serde_json::Deserializer::from_str(text).into_iter().filter(is_result);
    let mut next =
        || results.next().transpose().map_err(|it| Error::new(format!("bad JSON: {it}")));
    let record = next()?.ok_or_else(|| Error::new("the JSON holds no result"))?;
    if next()?.is_some() {
        return Err(Error::new("the JSON holds more than one result; keep the one for this maze"));
    }
    let list = match (record.status.as_deref(), record.path) {
        (Some("unreachable"), _) => return Ok(Reading::new(Answer::NoRoute, Notation::Json)),
        (Some(status @ ("gave_up" | "error" | "skipped")), _) => {
            return Err(Error::new(format!("the result is no answer: its status is {status}")));
        }
        (_, None) => return Err(Error::new("the JSON has no \"path\"")),
        (_, Some(Value::String(moves))) => moves,
        (_, Some(other)) => other.to_string(),
    };
    // A place in the list is no place in the file.
    let reading = question.read_list(&list, notation).map_err(|it| Error::new(it.message))?;
    Ok(Reading { notation: notation.or(Some(Notation::Json)), ..reading })
}
