//! Errors in JavaScript's terms: options are the properties of an object.

use maze_io::{Dialect, Error, Setting};
use serde_json::json;

use crate::call::{Reply, reply_with};

const PROPERTIES: Dialect = Dialect {
    option: camel_case,
    settings: |settings| {
        format!("{{ {} }}", Vec::from_iter(settings.iter().map(property)).join(", "))
    },
};

pub fn reply(error: &Error) -> Reply {
    reply_with(&facts(error), Vec::new())
}

/// `Facts` in `js/engine.js`.
pub fn facts(error: &Error) -> serde_json::Value {
    json!({
        "kind": error.kind,
        "message": error.worded(&PROPERTIES),
        "reason": Error { choices: Vec::new(), ..error.clone() }.to_string(),
        "choices": error.choices,
    })
}

fn camel_case(name: &str) -> String {
    let capital = |word: &str| word.get(..1).map(|first| first.to_uppercase() + &word[1..]);
    let mut words = name.split('-');
    words.next().map(String::from).into_iter().chain(words.filter_map(capital)).collect()
}

fn property(setting: &Setting) -> String {
    let value = setting.value.as_deref().unwrap_or(setting.placeholder());
    let value = if setting.is_switch() { json!(true) } else { json!(value) };
    format!("{}: {value}", camel_case(&setting.name))
}
