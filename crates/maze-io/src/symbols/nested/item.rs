//! A value in a document, as the text that spells it.

use std::{borrow::Cow, fmt};

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

/// What an item is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// A number or a bare word.
    Atom,
    Quoted,
    /// A list or an object.
    Group,
    /// A group that the file ends within.
    Unclosed,
}

/// How to find the members of a group.
pub(super) type Opener = for<'a> fn(&Item<'a>) -> Vec<Item<'a>>;

/// One value.
#[derive(Clone)]
pub(super) struct Item<'a> {
    /// Its key or its variable, or nothing.
    pub(super) name: Cow<'a, str>,
    /// With its quotes or brackets.
    pub(super) text: &'a str,
    pub(super) shape: Shape,
    pub(super) opener: Opener,
}

impl<'a> Item<'a> {
    pub(super) fn json(name: Cow<'a, str>, raw: &'a RawValue) -> Self {
        let shape = match raw.get().as_bytes()[0] {
            b'"' => Shape::Quoted,
            b'[' | b'{' => Shape::Group,
            _ => Shape::Atom,
        };
        Self { name, text: raw.get(), shape, opener: open_json }
    }

    pub(super) fn is_group(&self) -> bool {
        matches!(self.shape, Shape::Group | Shape::Unclosed)
    }

    /// Its members, if it has any.
    pub(super) fn open(&self) -> Vec<Item<'a>> {
        let parsed = || if self.is_group() { (self.opener)(self) } else { Vec::new() };
        self.digits().unwrap_or_else(parsed)
    }

    /// Its members, if it is like `[0, 1, 0]` or `{0,1,0}`, as the rows of most large mazes are.
    fn digits(&self) -> Option<Vec<Item<'a>>> {
        let inner = (self.shape == Shape::Group).then(|| &self.text[1..self.text.len() - 1])?;
        let gap: &[u8] = if inner.as_bytes().get(2) == Some(&b' ') { b", " } else { b"," };
        let is_cell =
            |cell: &[u8]| cell[0].is_ascii_digit() && cell[1..].iter().eq(&gap[..cell.len() - 1]);
        let atom = |at: usize| Self {
            name: "".into(),
            text: &inner[at..=at],
            shape: Shape::Atom,
            ..*self
        };
        let step = 1 + gap.len();
        (inner.as_bytes().chunks(step).all(is_cell))
            .then(|| (0..inner.len()).step_by(step).map(atom).collect())
    }

    /// The part of `text` between this item and the `next`.
    pub(super) fn gap<'t>(&self, next: &Self, text: &'t str) -> &'t str {
        let offset = |item: &Self| item.text.as_ptr().addr() - text.as_ptr().addr();
        &text[offset(self) + self.text.len()..offset(next)]
    }

    /// Its value as a cell, which may be drawn wide like `███` or ` S `.
    pub(super) fn symbol(&self) -> Cow<'a, str> {
        let value = self.value();
        if value.len() < 2 {
            return value;
        }
        let first = value.trim().chars().next().unwrap_or(' ');
        let is_wide =
            !first.is_ascii_alphanumeric() && value.trim().trim_start_matches(first).is_empty();
        match value.trim() {
            _ if is_wide && value.chars().count() <= 3 => first.to_string().into(),
            trimmed if trimmed.len() < value.len() => trimmed.to_string().into(),
            _ => value,
        }
    }

    /// What it says, without quotes, escapes, or the type in `Tile.WALL`.
    pub(super) fn value(&self) -> Cow<'a, str> {
        match self.shape {
            Shape::Quoted => {
                let inner = &self.text[1..self.text.len() - 1];
                let unescaped = inner
                    .contains('\\')
                    .then(|| serde_json::from_str::<String>(&format!("\"{inner}\"")).ok());
                unescaped.flatten().map_or(inner.into(), Cow::Owned)
            }
            _ if self.text.starts_with(char::is_alphabetic) => {
                self.text.rsplit(['.', ':']).next().unwrap_or(self.text).into()
            }
            _ => self.text.into(),
        }
    }
}

fn open_json<'a>(item: &Item<'a>) -> Vec<Item<'a>> {
    let members = match item.text.starts_with('[') {
        true => serde_json::from_str::<Vec<&RawValue>>(item.text)
            .map(|list| list.into_iter().map(|raw| Item::json("".into(), raw)).collect()),
        false => serde_json::Deserializer::from_str(item.text).deserialize_map(Members),
    };
    // The whole document has been parsed once already.
    members.unwrap_or_default()
}

/// Keeps the members of an object in the file's order.
struct Members;

impl<'a> Visitor<'a> for Members {
    type Value = Vec<Item<'a>>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut members = Vec::new();
        while let Some((name, raw)) = map.next_entry::<String, _>()? {
            members.push(Item::json(name.into(), raw));
        }
        Ok(members)
    }
}
