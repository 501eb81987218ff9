//! Serde for the values of options, as people write them in TOML, JSON or a call: as the command
//! line spells them, or as a number, or as a list such as `[3, 4]` for `3,4`.

use std::{fmt::Display, str::FromStr};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{DeserializeOwned, Error},
};
use serde_json::{Map, Value};

/// Each of `options` by name, whether it is given or not.
pub fn by_name(options: &impl Serialize) -> Map<String, Value> {
    match serde_json::to_value(options) {
        Ok(Value::Object(options)) => options,
        _ => Map::new(),
    }
}

/// `options` with `value` for the one called `name`. One that repeats keeps what it has too.
pub fn with<T: Serialize + DeserializeOwned>(
    options: &T,
    name: &str,
    value: Value,
) -> Result<T, crate::Error> {
    let mut all = by_name(options);
    let unknown = || crate::Error::usage(format!("no setting is called {name:?}"));
    match (all.get_mut(name).ok_or_else(unknown)?, value) {
        (Value::Array(own), more @ Value::String(_)) => own.push(more),
        (Value::Bool(own), Value::String(word)) if ["true", "false"].contains(&&*word) => {
            *own = word == "true"
        }
        (own, value) => *own = value,
    }
    T::deserialize(all).map_err(|error| crate::Error::usage(format!("{name} is wrong: {error}")))
}

fn parse<T: FromStr<Err: Display>, E: Error>(value: &Value) -> Result<T, E> {
    let word = |part: &Value| match part {
        Value::String(text) => Ok(text.clone()),
        Value::Number(_) | Value::Bool(_) => Ok(part.to_string()),
        _ => Err(E::custom("it takes one value")),
    };
    let text = match value {
        Value::Array(parts) => parts.iter().map(word).collect::<Result<Vec<_>, E>>()?.join(","),
        _ => word(value)?,
    };
    text.parse().map_err(E::custom)
}

/// The options that `given` holds by name. Fails on the first that is wrong, and names it.
pub fn read<T: Default + Serialize + DeserializeOwned>(
    given: Map<String, Value>,
) -> Result<T, crate::Error> {
    T::deserialize(&given).or_else(|_| {
        given
            .into_iter()
            .try_fold(T::default(), |options, (name, value)| with(&options, &name, value))
    })
}

/// Parses a type that cannot be zero, with a plainer message than its own.
pub fn positive<T: FromStr>(text: &str) -> Result<T, &'static str> {
    text.parse().map_err(|_| "it must be a whole number above 0, and not vast")
}

/// As [`one`], for a type that cannot be zero.
pub fn one_positive<'de, T: FromStr, D: Deserializer<'de>>(from: D) -> Result<Option<T>, D::Error> {
    let text: Option<String> = one::deserialize(from)?;
    text.map(|text| positive(&text).map_err(Error::custom)).transpose()
}

/// For an option that is given once, if at all.
pub mod one {
    use super::*;

    /// As text.
    pub fn serialize<T: Display, S: Serializer>(
        value: &Option<T>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        value.as_ref().map(T::to_string).serialize(to)
    }

    /// From any spelling.
    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Option<T>, D::Error> {
        Option::deserialize(from)?.as_ref().map(parse).transpose()
    }
}

/// For an option that repeats.
pub mod many {
    use super::*;

    /// As a list of texts.
    pub fn serialize<T: Display, S: Serializer>(values: &[T], to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(values.iter().map(T::to_string))
    }

    /// From one value, or a list of them.
    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Vec<T>, D::Error> {
        match Value::deserialize(from)? {
            Value::Array(values) => values.iter().map(parse).collect(),
            value => Ok(vec![parse(&value)?]),
        }
    }
}

/// As [`many`], where a list of bare numbers is one position.
pub(crate) fn ends<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
    from: D,
) -> Result<Vec<T>, D::Error> {
    let value = Value::deserialize(from)?;
    match value.as_array().map(Vec::as_slice) {
        Some(pair @ [_, ..]) if pair.iter().all(Value::is_number) => Ok(vec![parse(&value)?]),
        _ => many::deserialize(value).map_err(Error::custom),
    }
}
