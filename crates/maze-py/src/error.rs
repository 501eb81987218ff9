//! Errors in Python's terms: options are keywords.

use maze_io::{Choice, Dialect, Error, Setting};
use pyo3::{create_exception, exceptions::PyValueError, prelude::*};
use serde_json::{Map, Value, json};

use crate::own;

create_exception!(mazekit, MazeError, PyValueError, "A maze or an option is bad.");

const KEYWORDS: Dialect = Dialect {
    option: keyword,
    settings: |settings| {
        let argument =
            |(name, value): (String, Value)| format!("{name}={}", literal(&name, &value));
        arguments(settings).into_iter().map(argument).collect::<Vec<_>>().join(", ")
    },
};

/// Turns a library's error into a [`MazeError`].
pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T, E: Into<Error>> OrRaise<T> for Result<T, E> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| raise("", &error.into()))
    }
}

/// The exception for `error`, with `place` before its message.
pub fn raise(place: &str, error: &Error) -> PyErr {
    let made = Python::attach(|py| {
        own::reraise()?;
        let exception = MazeError::new_err(format!("{place}{}", error.worded(&KEYWORDS)));
        let choices = error.choices.iter().map(|Choice { settings, .. }| arguments(settings));
        let facts = json!({"kind": error.kind, "choices": Vec::from_iter(choices)}).to_string();
        let facts = py.import("json")?.call_method1("loads", (facts,))?;
        exception.value(py).getattr("__dict__")?.call_method1("update", (facts,))?;
        Ok(exception)
    });
    made.unwrap_or_else(|other| other)
}

fn keyword(name: &str) -> String {
    name.replace('-', "_")
}

/// `settings` as keyword arguments, with a list for one that repeats and null for an unknown value.
fn arguments(settings: &[Setting]) -> Map<String, Value> {
    let value = |setting: &Setting| {
        let Some(text) = &setting.value else { return Value::Null };
        match text.split(',').map(str::parse).collect::<Result<Vec<u64>, _>>().as_deref() {
            _ if setting.is_switch() => json!(true),
            Ok([number]) if number.to_string() == *text => json!(number),
            Ok(numbers @ [_, _, ..]) => json!(numbers),
            _ => json!(text),
        }
    };
    let argument = |Setting { name, .. }: &Setting| {
        let values = Vec::from_iter(settings.iter().filter(|other| other.name == *name).map(value));
        (keyword(name), if let [only] = &values[..] { only.clone() } else { values.into() })
    };
    settings.iter().map(argument).collect()
}

fn literal(name: &str, value: &Value) -> String {
    match value {
        Value::Null if ["start", "goal"].contains(&name) => "(row, col)".into(),
        Value::Null if name == "crop" => "(top, left, bottom, right)".into(),
        Value::Null => "...".into(),
        Value::Bool(_) => "True".into(),
        Value::Array(parts) => {
            format!("({})", Vec::from_iter(parts.iter().map(|part| literal(name, part))).join(", "))
        }
        _ => value.to_string(),
    }
}
