//! The ways to settle a question, as data that each front-end words in its own terms.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One answer to a question: settings to add, and when they are the right ones.
///
/// ```
/// let choice = maze_io::Choice::of("open", 1).and_any("start").when("if 1 is open");
/// assert_eq!(choice.to_string(), "--open 1 --start ROW,COL if 1 is open");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Choice {
    /// What to give, all together.
    pub settings: Vec<Setting>,
    /// A clause such as "if 1 is open", or nothing.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub when: String,
}

/// An option and its value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Setting {
    /// As in `maze.toml`, such as `open` or `cut-corners`.
    pub name: String,
    /// As the command line spells it, with `true` for a switch. Only the user knows a missing one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

impl Choice {
    /// The choice to give `name` this `value`.
    pub fn of(name: &str, value: impl ToString) -> Self {
        Self::default().and(name, value)
    }

    /// The choice to give `name` a value that only the user knows.
    pub fn any(name: &str) -> Self {
        Self::default().and_any(name)
    }

    /// The choice to give a start and a goal.
    pub fn ends() -> Self {
        Self::any("start").and_any("goal")
    }

    /// Adds a setting.
    pub fn and(mut self, name: &str, value: impl ToString) -> Self {
        self.settings.push(Setting { name: name.into(), value: Some(value.to_string()) });
        self
    }

    /// Adds a setting whose value only the user knows.
    pub fn and_any(mut self, name: &str) -> Self {
        self.settings.push(Setting { name: name.into(), value: None });
        self
    }

    /// Says when this is the right choice, in a clause that follows the settings.
    pub fn when(self, clause: impl Into<String>) -> Self {
        Self { when: clause.into(), ..self }
    }

    /// In the words of one front-end.
    pub fn worded(&self, dialect: &Dialect) -> String {
        format!("{} {}", (dialect.settings)(&self.settings), self.when).trim_end().into()
    }
}

impl Setting {
    /// Whether it is on or off, and takes no value on a command line.
    pub fn is_switch(&self) -> bool {
        [
            "weights",
            "directed",
            "cut-corners",
            "fewest-turns",
            "closest",
            "force",
            "one-way",
            "wrap",
            "keys",
        ]
        .contains(&&*self.name)
    }

    /// What stands for a missing value.
    pub fn placeholder(&self) -> &'static str {
        match &*self.name {
            "start" | "goal" => "ROW,COL",
            "wall" | "open" => "SYMBOL",
            "crop" => "TOP,LEFT,BOTTOM,RIGHT",
            "facing" => "DIR",
            "tile" | "index" | "turn-cost" => "N",
            _ => "NAME",
        }
    }
}

/// How a front-end spells options.
#[derive(Clone, Copy, Debug)]
pub struct Dialect {
    /// The name of one option.
    pub option: fn(&str) -> String,
    /// Several with their values, as a user would give them.
    pub settings: fn(&[Setting]) -> String,
}

impl Dialect {
    /// The command's flags, ready to paste into a shell.
    pub const FLAGS: Self = Self {
        option: |name| format!("--{name}"),
        settings: |settings| settings.iter().map(flag).collect::<Vec<_>>().join(" "),
    };

    /// Spells each option that `message` names in backticks, alone or with a value.
    pub(crate) fn respell(&self, message: &str) -> String {
        let (mut words, mut rest) = (String::new(), message);
        while let Some((before, after)) = rest.split_once('`') {
            let spelt = after
                .split_once('`')
                .and_then(|(mention, rest)| Some((self.spell(mention)?, rest)));
            let (spelt, later) = spelt.unwrap_or(("`".into(), after));
            words += before;
            words += &spelt;
            rest = later;
        }
        words + rest
    }

    fn spell(&self, mention: &str) -> Option<String> {
        let (name, value) = mention.split_once(' ').unwrap_or((mention, ""));
        let is_name =
            name.len() > 1 && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
        is_name.then(|| match value {
            "" => (self.option)(name),
            _ => (self.settings)(&Choice::of(name, value).settings),
        })
    }
}

fn flag(setting: &Setting) -> String {
    match (&setting.name, &setting.value) {
        (name, _) if setting.is_switch() => format!("--{name}"),
        (name, Some(value)) => format!("--{name} {}", quoted(value)),
        (name, None) => format!("--{name} {}", setting.placeholder()),
    }
}

fn quoted(value: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || ",.-_+/".contains(c);
    match !value.is_empty() && value.chars().all(is_plain) {
        true => value.into(),
        false => format!("'{}'", value.replace('\'', r"'\''")),
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(&Dialect::FLAGS))
    }
}
