//! Reads a route through a graph, which is a list of names.

use maze_core::{EdgeList, Pos, check::Answer};
use serde_json::value::RawValue;

use super::{
    claim,
    notation::Notation,
    question::Reading,
    words::{ROUTE_LABELS, is_among},
};
use crate::{
    Error,
    graph::{Names, name_in_json},
};

pub(super) fn read(text: &str, graph: &EdgeList) -> Result<Reading, Error> {
    let (names, mut assumed) = (Names::new(graph), Vec::new());
    let nodes = match (serde_json::from_str::<Vec<&RawValue>>(text), labelled(text)) {
        (Ok(ids), _) => ids.iter().map(|id| names.find(&name_in_json(id))).collect(),
        // To a program, -1 is no route; it is not a dash and the node 1.
        _ if text.trim() == "-1" => names.find("-1").map(|node| vec![node]),
        (_, None) => names.listed(text, text),
        (_, Some((label, list))) => names.listed(text, text).or_else(|_| {
            assumed.push(format!("the route is what follows {label:?}"));
            names.listed(text, list)
        }),
    };
    let nodes: Vec<Pos> = match nodes {
        Err(_) if claim::is_made(text)? => return Ok(Reading::NO_ROUTE),
        nodes => nodes?,
    };
    if nodes.is_empty() {
        return Err(Error::new(
            "the answer names no node; to claim that there is no route, write \"no route\"",
        ));
    }
    let cells = nodes.iter().map(|node| [0, node.col as i64]).collect();
    Ok(Reading { assumed, ..Reading::new(Answer::Cells(cells), Notation::Names) })
}

/// The last label such as "Shortest path", and the list beside it or in the lines below it.
fn labelled(text: &str) -> Option<(&str, &str)> {
    let mut lines = text.split_inclusive('\n').rev().filter_map(|line| line.split_once(':'));
    let (label, beside) = lines.find(|(label, _)| {
        let has = |words| label.split([' ', '_']).any(|word| is_among(word, words));
        has(ROUTE_LABELS) && !has("cost distance length moves steps weight")
    })?;
    let rest = &text[beside.as_ptr().addr() - text.as_ptr().addr()..];
    let below = rest.find(':').map_or(rest, |next| &rest[..rest[..next].rfind('\n').unwrap_or(0)]);
    Some((label.trim(), if beside.trim().is_empty() { below } else { beside }))
}
