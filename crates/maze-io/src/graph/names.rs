//! Finds the names of nodes in what people write.

use std::{
    borrow::Cow,
    collections::{BTreeSet, HashMap},
};

use maze_core::{EdgeList, Pos};
use serde_json::value::RawValue;

use crate::Error;

/// The nodes of a graph, by name.
pub(crate) struct Names<'a> {
    nodes: HashMap<&'a str, usize>,
    lengths: BTreeSet<usize>,
}

impl<'a> Names<'a> {
    pub(crate) fn new(list: &'a EdgeList) -> Self {
        let lengths = list.names.iter().map(String::len).filter(|&len| len > 0).collect();
        Self { nodes: list.names.iter().map(String::as_str).zip(0..).collect(), lengths }
    }

    pub(crate) fn find(&self, name: &str) -> Result<Pos, Error> {
        let unknown = || Error::new(format!("no node is called \"{name:.60}\""));
        self.nodes.get(name).map(|&node| Pos::new(0, node)).ok_or_else(unknown)
    }

    /// The nodes that `list`, a slice of `text`, names between any arrows, commas, brackets or
    /// spaces. A name may hold those too, so the longest that fits is meant.
    pub(crate) fn listed(&self, text: &str, mut list: &str) -> Result<Vec<Pos>, Error> {
        let parts = |next: char| next.is_whitespace() || ",;|-–—=>→⇒()[]{}\"'`".contains(next);
        let is_gap = |rest: &str| {
            let rest = rest.strip_prefix('.').unwrap_or(rest);
            rest.is_empty() || rest.starts_with(parts)
        };
        let mut nodes = Vec::new();
        while let Some(first) = list.chars().next() {
            let named = self.lengths.range(..=list.len()).rev().find_map(|&len| {
                let (name, rest) = list.split_at_checked(len).filter(|(_, rest)| is_gap(rest))?;
                Some((Pos::new(0, *self.nodes.get(name)?), rest))
            });
            if let Some((node, rest)) = named {
                nodes.push(node);
                list = rest;
            } else if is_gap(list) {
                list = &list[first.len_utf8()..];
            } else {
                let word = list.split(parts).next().unwrap_or(list);
                return self.find(word).map(|_| nodes).map_err(|error| error.at(text, word));
            }
        }
        Ok(nodes)
    }
}

/// The name that a JSON id stands for. networkx writes the tuple `(3, 4)` as a list, which is `3,4`.
pub(crate) fn name_in_json(id: &RawValue) -> Cow<'_, str> {
    match id.get() {
        text if text.starts_with('"') && !text.contains('\\') => text[1..text.len() - 1].into(),
        text if text.starts_with('"') => serde_json::from_str(text).unwrap_or(text.into()),
        text if text.starts_with('[') => Vec::from_iter(
            text.trim_matches(['[', ']']).split(',').map(|part| part.trim().trim_matches('"')),
        )
        .join(",")
        .into(),
        text => text.into(),
    }
}
