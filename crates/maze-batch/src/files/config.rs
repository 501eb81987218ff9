//! `maze.toml`: settings for the files of a directory, by glob.

use std::{collections::BTreeMap, path::Path};

use globset::GlobMatcher;
use maze_core::Moves;
use maze_io::{Choice, Error, spelt};
use serde_json::{Map, Value};
use toml::Spanned;

use super::glob::matcher;
use crate::{MoveOptions, Settings};

pub(crate) const FILE_NAME: &str = "maze.toml";

/// The sections of one `maze.toml`, in the order that they are written.
pub(crate) struct Config(Vec<(GlobMatcher, Settings)>);

type Section = BTreeMap<Spanned<String>, Value>;

impl Config {
    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, Error> {
        let text = encoding_rs::UTF_8.decode(bytes).0;
        let at = |byte: usize, error: Error| error.at_byte(&text, byte);
        let sections: BTreeMap<Spanned<String>, Section> =
            toml::from_str(&text).map_err(|error| {
                let hint = r#"settings go under a quoted glob, as in ["*.txt"]"#;
                let message = format!("{}; {hint}", error.message());
                at(error.span().unwrap_or_default().start, Error::new(message))
            })?;
        let mut sections = Vec::from_iter(sections);
        sections.sort_by_key(|(glob, _)| glob.span().start);
        let rule = |(glob, section): (Spanned<String>, Section)| {
            let mut settings = Settings::default();
            for (name, value) in &section {
                apply(&mut settings, name.get_ref(), value)
                    .map_err(|e| at(name.span().start, e))?;
            }
            Ok((matcher(glob.get_ref()).map_err(|e| at(glob.span().start, e))?, settings))
        };
        sections.into_iter().map(rule).collect::<Result<_, Error>>().map(Self)
    }

    /// The sections for the file at `relative`, strongest first: a later one wins.
    pub(crate) fn matching(&self, relative: &Path) -> impl Iterator<Item = &Settings> {
        self.0
            .iter()
            .rev()
            .filter(move |(glob, _)| glob.is_match(relative))
            .map(|(_, settings)| settings)
    }
}

fn apply(settings: &mut Settings, name: &str, value: &Value) -> Result<(), Error> {
    let (name, known) = (name.replace('_', "-"), of_maze(settings));
    if !known.contains_key(&name) {
        let known = Vec::from_iter(known.keys().map(String::as_str)).join(", ");
        return Err(Error::usage(format!("{name:?} does not describe a maze; use {known}")));
    }
    // A format's name is checked where the formats are known.
    *settings = spelt::with(settings, &name, value.clone())?;
    settings.moves.or(Moves::Four).map(drop)
}

/// The settings that describe a maze, which are those that a `maze.toml` may give.
fn of_maze(settings: &Settings) -> Map<String, Value> {
    spelt::by_name(&settings.read).into_iter().chain(spelt::by_name(&settings.moves)).collect()
}

/// Gives `own` each description of the maze that only `weaker` has, and returns them as flags.
pub(crate) fn inherit(own: &mut Settings, weaker: &Settings) -> Result<Choice, Error> {
    let (given, has_moves) = (of_maze(own), own.moves != MoveOptions::default());
    let values = |setting: &Value| match setting {
        Value::Null | Value::Bool(false) => Vec::new(),
        Value::Array(many) => many.clone(),
        one => vec![one.clone()],
    };
    let mut taken = Choice::default();
    for (name, setting) in &of_maze(weaker) {
        let overruled = match name.as_str() {
            _ if !values(&given[name]).is_empty() => continue,
            "moves" | "cut-corners" if has_moves => continue,
            "wall" => values(&given["open"]),
            "open" => values(&given["wall"]),
            _ => Vec::new(),
        };
        for value in values(setting).into_iter().filter(|value| !overruled.contains(value)) {
            let value = value.as_str().unwrap_or("true");
            own.set(name, value)?;
            taken = taken.and(name, value);
        }
    }
    taken.settings.sort_by_key(|setting| setting.name != "start");
    Ok(taken)
}
