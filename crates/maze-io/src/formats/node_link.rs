//! A graph as the JSON of networkx and d3: a list of nodes, and one of the links between them.

use std::{borrow::Cow, io::Write};

use maze_core::{Grid, Query};
use memchr::memmem;
use serde::{Deserialize, de::IgnoredAny};
use serde_json::{Value, value::RawValue};

use super::json::located;
use crate::{
    Drafts, Error, Format, ReadOptions, Source, Walls,
    graph::{self, Builder, Graph, name_in_json},
};

pub(super) static NODE_LINK: Format = Format {
    name: "node-link",
    about: "A graph as the JSON of networkx and d3",
    extensions: &["json"],
    walls: Walls::Either,
    holds: graph::can_hold,
    detect,
    read: Some(read),
    write: Some(write),
    ..Format::BASE
};

type Field<'a> = Option<&'a RawValue>;

#[derive(Deserialize)]
struct Document<'a> {
    directed: Option<bool>,
    #[serde(borrow, default)]
    nodes: Vec<&'a RawValue>,
    #[serde(borrow, alias = "edges")]
    links: Vec<Link<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(bound = "'de: 'a")]
struct Node<'a> {
    id: Field<'a>,
    name: Field<'a>,
    start: Option<Value>,
    goal: Option<Value>,
    pos: Option<Value>,
    x: Option<Value>,
    y: Option<Value>,
}

#[derive(Deserialize)]
#[serde(bound = "'de: 'a", expecting = "a link with a source and a target")]
struct Link<'a> {
    source: &'a RawValue,
    target: &'a RawValue,
    weight: Field<'a>,
    cost: Field<'a>,
    distance: Field<'a>,
    #[serde(alias = "len")]
    length: Field<'a>,
    /// In d3 it is a link's thickness.
    value: Field<'a>,
}

impl<'a> Link<'a> {
    /// The cost of this `rank` among [`graph::COSTS`].
    fn cost(&self, rank: usize) -> Field<'a> {
        *[self.weight, self.cost, self.distance, self.length].get(rank)?
    }
}

/// The object in `text`, without any comment or fence round it.
fn object(text: &str) -> Option<&str> {
    let rest = &text[memchr::memchr(b'{', &text.as_bytes()[..text.len().min(256)])?..];
    let is_listed = text[..text.len() - rest.len()].contains('[');
    (!is_listed && rest[1..].trim_start().starts_with('"'))
        .then(|| rest.trim_end().trim_end_matches('`'))
}

fn detect(source: &Source) -> bool {
    #[derive(Deserialize)]
    struct Keys {
        #[serde(alias = "edges")]
        links: Option<IgnoredAny>,
        #[serde(alias = "maze", alias = "cells")]
        grid: Option<IgnoredAny>,
    }
    let Some(text) = object(source.text()) else { return false };
    let has = |text: &str, key: &str| memmem::find(text.as_bytes(), key.as_bytes()).is_some();
    let is_networkx = text[1..].trim_start().starts_with("\"directed\"") && has(text, "\"nodes\"");
    is_networkx
        || has(text, "\"source\"")
            && serde_json::from_str(text)
                .is_ok_and(|keys: Keys| keys.links.is_some() && keys.grid.is_none())
}

fn read(source: &Source, options: &ReadOptions) -> Result<Drafts, Error> {
    let text = source.text();
    let document = object(text).unwrap_or(text);
    let Document { directed, nodes, links } =
        serde_json::from_str(document).map_err(|error| located(&error, text, document))?;
    let parse = |node| match RawValue::get(node) {
        object if object.starts_with('{') => {
            serde_json::from_str(object).map_err(|error| located(&error, text, object))
        }
        _ => Ok(Node { id: Some(node), ..Node::default() }),
    };
    let (mut builder, mut centres) = (Builder::default(), Vec::new());
    // Unless a node has a number for its id, d3 means by a number a place in the list.
    let mut is_indexed = !nodes.is_empty();
    for (index, &raw) in (0..).zip(&nodes) {
        let node = parse(raw)?;
        let name = node.id.or(node.name).map_or_else(|| index.to_string().into(), name_in_json);
        if builder.node(&name) != index {
            return Err(Error::new(format!("two nodes are called {name:?}")).at(text, raw.get()));
        }
        is_indexed &= node.id.is_none() || name.parse::<u32>().is_err();
        builder.graph.starts.extend((node.start == Some(true.into())).then_some(index));
        builder.graph.goals.extend((node.goal == Some(true.into())).then_some(index));
        // networkx counts upward, and d3 downward.
        let plotted = node.pos.and_then(|pos| Some([pos[0].as_f64()?, -pos[1].as_f64()?]));
        centres.push(plotted.or_else(|| Some([node.x?.as_f64()?, node.y?.as_f64()?])));
    }
    builder.place(centres.into_iter());
    let rank = builder.choose_cost(|rank| links.iter().any(|link| link.cost(rank).is_some()));
    if rank.is_none() && links.iter().any(|link| link.value.is_some()) {
        builder.assumed.push("each edge costs 1, since its value is not called weight".into());
    }
    for link in &links {
        let mut node = |end| {
            // A simulation puts the nodes themselves in their links.
            let id = match RawValue::get(end).starts_with('{') {
                true => parse(end).map(|node| node.id.or(node.name).unwrap_or(end))?,
                false => end,
            };
            let name: Cow<str> = name_in_json(id);
            let index = is_indexed.then(|| id.get().parse().ok()).flatten();
            let node = index.unwrap_or_else(|| builder.node(&name));
            match nodes.is_empty() || (node as usize) < nodes.len() {
                true => Ok(node),
                false => Err(Error::new(format!("no node is called {name:?}")).at(text, id.get())),
            }
        };
        let ends = [node(link.source)?, node(link.target)?];
        let cost = rank.and_then(|rank| link.cost(rank)).map(|cost| cost.get().trim_matches('"'));
        let added = builder.edge(ends, directed.unwrap_or(options.directed), cost);
        added.map_err(|error| error.at(text, cost.unwrap_or(text)))?;
    }
    Ok(vec![builder.finish(directed, options)])
}

fn write(grid: &Grid, query: Option<&Query>) -> Result<Vec<u8>, Error> {
    let Graph { list, starts, mut goals, .. } = Graph::new(grid, query)?.without_tolls();
    goals.sort_unstable();
    let names = Vec::from_iter(list.names.iter().map(|name| Value::from(&**name).to_string()));
    let mut pairs = Vec::from_iter(list.edges.iter().map(|edge| match list.is_directed {
        true => [edge.from, edge.to],
        false => [edge.from.min(edge.to), edge.from.max(edge.to)],
    }));
    pairs.sort_unstable();
    let is_multi = pairs.array_windows().any(|[pair, next]| pair == next);
    let (is_directed, is_weighted) = (list.is_directed, list.is_weighted());
    let mut bytes = Vec::new();
    write!(
        bytes,
        "{{\"directed\": {is_directed}, \"multigraph\": {is_multi}, \"graph\": {{}}, \"nodes\": ["
    )?;
    let comma = |index: u32| if index == 0 { "" } else { "," };
    for (node, name) in (0..).zip(&names) {
        write!(bytes, "{}\n  {{\"id\": {name}", comma(node))?;
        if let Some([x, y]) = list.centres.get(node as usize) {
            write!(bytes, ", \"pos\": [{x}, {}]", 0.0 - y)?;
        }
        for (role, _) in [("start", &starts), ("goal", &goals)]
            .iter()
            .filter(|(_, ends)| ends.binary_search(&node).is_ok())
        {
            write!(bytes, ", \"{role}\": true")?;
        }
        bytes.push(b'}');
    }
    bytes.extend(b"\n], \"edges\": [");
    for (index, edge) in (0..).zip(&list.edges) {
        let [from, to] = [edge.from, edge.to].map(|node| &names[node as usize]);
        write!(bytes, "{}\n  {{\"source\": {from}, \"target\": {to}", comma(index))?;
        if is_weighted {
            write!(bytes, ", \"weight\": {}", edge.weight)?;
        }
        bytes.push(b'}');
    }
    bytes.extend(b"\n]}\n");
    Ok(bytes)
}
