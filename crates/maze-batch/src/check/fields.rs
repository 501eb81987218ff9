//! The fields of a record that may hold its answer. None outranks another, since a file of replies
//! often keeps the true route beside each, and no name tells for sure which is which.

use maze_io::Error;
use serde_json::Value;

/// How the names of replies end, without a plural's `s`.
const REPLIES: &str = "prediction predicted pred predicted_path response completion generation \
                       reply replie output answer text content choice";
/// Parts of the names of what was asked.
const ASKED: [&str; 8] =
    ["prompt", "question", "input", "context", "maze", "grid", "wall", "order"];
/// The fields that the reader of routes compares itself, and those that it heeds beside them.
const ROUTES: [&str; 4] = ["path", "route", "moves", "solution"];
const STATES: [&str; 3] = ["type", "status", "error"];
const LAST_RESORTS: [&str; 3] = ["text", "length", "distance"];
pub(super) const VISITS: [&str; 4] = ["visited", "visits", "explored", "expanded"];

pub(super) struct Field {
    /// None for what is read as it stands.
    pub(super) name: Option<String>,
    pub(super) text: Result<String, Error>,
}

impl Field {
    fn new((name, value): (&String, &Value)) -> Self {
        let text = match value {
            // A request that failed is no claim that there is no route.
            Value::Null => Err(Error::new(format!("its {name:?} is null"))),
            Value::String(reply) => Ok(reply.clone()),
            other => Ok(other.to_string()),
        };
        Self { name: Some(name.clone()), text }
    }
}

/// The answers in `text`, of which there is at least one. A field of an unknown name is one if it
/// `is_route`.
pub(super) fn answers(
    text: &str,
    wanted: Option<&str>,
    is_visits: bool,
    is_route: impl Fn(&str) -> bool,
) -> Vec<Field> {
    let whole = |text: &str| Field { name: None, text: Ok(text.into()) };
    let json = text.trim_start().starts_with(['{', '"']).then(|| serde_json::from_str(text));
    let fields = match json {
        Some(Ok(Value::String(reply))) => return vec![whole(&reply)],
        Some(Ok(Value::Object(fields))) => fields,
        _ => return vec![whole(text)],
    };
    let among = |names: &[&str]| names.iter().find_map(|&name| fields.get_key_value(name));
    if let Some(name) = wanted {
        let absent = || Field { name: None, text: Err(Error::new(format!("it has no {name:?}"))) };
        return vec![among(&[name]).map_or_else(absent, Field::new)];
    }
    if let Some(visits) = among(&VISITS).filter(|_| is_visits) {
        return vec![Field::new(visits)];
    }
    let is_answer = |&(name, value): &(&String, &Value)| {
        let is_compared = ROUTES.contains(&name.as_str());
        let (name, said) = (name.to_lowercase(), value.as_str());
        let is_maze = |text: &str| maze_io::read(text.as_bytes(), &Default::default()).is_ok();
        let is_other = name == "id"
            || value.is_boolean()
            || is_compared
            || ASKED.iter().chain(&VISITS).any(|part| name.contains(part))
            || name == "text" && said.is_some_and(|text| text.contains('\n') && is_maze(text));
        let is_reply = REPLIES.split(' ').any(|end| name.trim_end_matches('s').ends_with(end));
        !is_other && (is_reply || said.map_or_else(|| is_route(&value.to_string()), &is_route))
    };
    let mut found = Vec::from_iter(fields.iter().filter(is_answer).map(Field::new));
    if let Some((name, _)) = among(&ROUTES) {
        let kept = ROUTES.iter().chain(&STATES).filter_map(|&name| among(&[name]));
        let record = Value::from_iter(kept.map(|(name, value)| (name, value.clone())));
        // A `solution` may be the label of a reply that was not recognised.
        let name =
            (!found.is_empty() || name == "solution" && fields.len() > 1).then(|| name.clone());
        found.push(Field { name, text: Ok(record.to_string()) });
    }
    if found.is_empty() {
        found.push(among(&LAST_RESORTS).map_or_else(|| whole(text), Field::new));
    }
    found
}
