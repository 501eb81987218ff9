//! `maze.toml`: settings for the files of a directory, by glob.

use std::{collections::BTreeMap, path::Path};

use globset::{GlobBuilder, GlobMatcher};
use maze_io::Error;
use toml::{Spanned, Value};

use crate::Settings;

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
        self.0.iter().rev().filter(move |(glob, _)| glob.is_match(relative)).map(|(_, it)| it)
    }
}

/// As in `.gitignore`, a glob without a slash matches a name at any depth, and one that matches a
/// directory matches all that is in it.
fn matcher(glob: &str) -> Result<GlobMatcher, Error> {
    let glob = glob.trim_end_matches('/');
    let depth = if glob.contains('/') { "" } else { "**/" };
    let glob = glob.trim_start_matches("./").trim_start_matches('/');
    let pattern = format!("{{{depth}{glob},{depth}{glob}/**}}");
    let built = GlobBuilder::new(&pattern).literal_separator(true).case_insensitive(true).build();
    Ok(built.map_err(|error| Error::new(error.kind().to_string()))?.compile_matcher())
}

fn apply(settings: &mut Settings, name: &str, value: &Value) -> Result<(), Error> {
    let name = name.replace('_', "-");
    if !Settings::OF_MAZE.contains(&name.as_str()) {
        let known = Settings::OF_MAZE.join(", ");
        return Err(Error::new(format!("{name:?} does not describe a maze; use {known}")));
    }
    match (name.as_str(), value) {
        ("start" | "goal", Value::Array(pair)) if pair.iter().all(Value::is_integer) => {
            let [row, col] = &pair[..] else { return Err(Error::new("a position is [row, col]")) };
            settings.set(&name, &format!("{row},{col}"))
        }
        ("crop", Value::Array(sides)) => {
            settings.set(&name, &Vec::from_iter(sides.iter().map(Value::to_string)).join(","))
        }
        ("goal" | "wall" | "open", Value::Array(many)) => {
            many.iter().try_for_each(|one| apply(settings, &name, one))
        }
        (_, Value::Array(_) | Value::Table(_)) => {
            Err(Error::new(format!("{name} takes one value")))
        }
        (_, Value::String(text)) => settings.set(&name, text),
        _ => settings.set(&name, &value.to_string()),
    }
}
