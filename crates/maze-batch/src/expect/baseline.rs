use maze_io::{
    Error,
    record::{Cells, SCHEMA, Status, Summary},
};
use serde::{Deserialize, de::IgnoredAny};
use serde_json::Deserializer;

use super::{Entries, Entry, names};

const REMAKE: &str = "make it again with maze solve --json";

/// What every record has, and every summary, in any schema.
#[derive(Deserialize)]
#[serde(expecting = "a record")]
struct Head {
    r#type: String,
    schema: Option<u64>,
}

/// The fields of a result that are compared. The rest may change without closing old baselines.
#[derive(Deserialize)]
struct Stored<Path> {
    file: String,
    index: usize,
    status: Status,
    cost: Option<f64>,
    error: Option<String>,
    path: Option<Path>,
    closest: Option<Closest<Path>>,
}

#[derive(Deserialize)]
struct Closest<Path> {
    path: Option<Path>,
}

pub(super) fn read(text: &str, routes: bool) -> Result<Entries, Error> {
    let mut entries = Entries::new();
    for (start, json) in results(text)? {
        let here = |message: String| Error::new(message).at_byte(text, start);
        let (key, entry) = match routes {
            true => entry(json, Some::<Cells>),
            false => entry(json, |_: IgnoredAny| None),
        }
        .map_err(|error| here(format!("this result is damaged: {}", cause(&error))))?;
        if routes && entry.status == Status::Solved && entry.route.is_none() {
            let cause = "the baseline has no routes for `expect-routes` to compare";
            return Err(Error::new(format!("{cause}; {REMAKE}, without `no-path`")));
        }
        if entries.get(&key).is_some_and(|first| first.change_to(&entry).is_some()) {
            return Err(here(format!("this is a second, different answer for {}", key.0)));
        }
        entries.insert(key, entry);
    }
    Ok(entries)
}

/// The offset and the text of each result, once the whole is known to be a baseline we can read.
fn results(text: &str) -> Result<Vec<(usize, &str)>, Error> {
    let (mut results, mut summary) = (Vec::new(), None);
    let mut stream = Deserializer::from_str(text).into_iter::<Head>();
    loop {
        let start = text.len() - text[stream.byte_offset()..].trim_start().len();
        let Some(head) = stream.next() else { break };
        let Head { r#type, schema } = head.map_err(|error| {
            let problem = if error.is_eof() { "is cut short" } else { "has no JSON record here" };
            Error::new(format!("the baseline {problem}; {REMAKE}")).at_byte(text, start)
        })?;
        let json = &text[start..stream.byte_offset()];
        match (r#type.as_str(), schema) {
            ("summary", Some(schema)) if schema > SCHEMA.into() => {
                let cause =
                    format!("the baseline has schema {schema}, and this maze reads {SCHEMA}");
                return Err(Error::new(format!("{cause}; upgrade maze, or {REMAKE}")));
            }
            ("summary", _) => summary = Some(json),
            ("result", _) => {
                results.push((start, json));
                summary = None;
            }
            _ => {}
        }
    }
    let problem = match summary.map(serde_json::from_str::<Summary>) {
        Some(Ok(_)) => return Ok(results),
        Some(Err(_)) => "is the output of something else",
        None if text.trim().is_empty() => "is empty",
        None => "is cut short, since it does not end in a summary",
    };
    Err(Error::new(format!("the baseline {problem}; {REMAKE}")))
}

fn entry<'a, Path: Deserialize<'a>>(
    json: &'a str,
    keep: fn(Path) -> Option<Cells>,
) -> serde_json::Result<((String, usize), Entry)> {
    let Stored { file, index, status, cost, error, path, closest } = serde_json::from_str(json)?;
    let route = path.or(closest.and_then(|closest| closest.path)).and_then(keep);
    Ok(((names::plain(&file), index), Entry { status, cost, error, route }))
}

/// The message without its position, which counts from the record rather than from the file.
fn cause(error: &serde_json::Error) -> String {
    error.to_string().replace(&format!(" at line {} column {}", error.line(), error.column()), "")
}
