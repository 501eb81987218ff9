//! Graphviz's language for graphs.

mod read;
mod tokens;

use std::{collections::HashMap, io::Write};

use maze_core::{Edge, EdgeList, Grid, Query, Route};

use crate::{
    Error, Format, Walls,
    graph::{self, Graph},
};

pub(super) static DOT: Format = Format {
    name: "dot",
    about: "A graph in the language of Graphviz",
    extensions: &["dot", "gv"],
    walls: Walls::Either,
    holds: graph::can_hold,
    detect: |source| read::is_dot(source.text()),
    read: Some(read::read),
    write: Some(|grid, query| dot(grid, query, None)),
    ..Format::BASE
};

const ON_ROUTE: &str = "color=\"#d55e00\", penwidth=3";

/// The maze for Graphviz to draw, with its ends and a `route` marked. A node that has a position is
/// pinned there, so that the picture looks like the maze.
pub fn dot(grid: &Grid, query: Option<&Query>, route: Option<&Route>) -> Result<Vec<u8>, Error> {
    if !graph::can_hold(grid) {
        return Err(Error::usage("dot cannot hold keys or things to collect"));
    }
    let Graph { list, starts, goals, tolls } = Graph::new(grid, query)?;
    let quoted = |name: &String| format!("\"{}\"", name.replace('\\', r"\\").replace('"', "\\\""));
    let names = Vec::from_iter(list.names.iter().map(quoted));
    let name = |node: u32| &names[node as usize];
    let (kind, arrow) = if list.is_directed { ("digraph", "->") } else { ("graph", "--") };
    let mut bytes = format!("{kind} maze {{\n").into_bytes();
    if !list.centres.is_empty() {
        bytes.extend(b"  layout=neato\n  node [shape=circle]\n");
    }
    if let Some(length) = (!grid.is_plain()).then(|| usual_length(&list)).flatten() {
        writeln!(bytes, "  inputscale={}", length / 1.5)?;
    }
    for (node, name) in names.iter().enumerate() {
        let pos = list.centres.get(node).map(|[x, y]| format!("pos=\"{x},{}!\"", 0.0 - y));
        let toll = tolls.get(node).map(|toll| format!("cost={toll}"));
        writeln!(bytes, "  {name}{}", bracketed([pos, toll]))?;
    }
    for start in starts {
        // On a route every outline is bold.
        let style = if route.is_some() { "filled" } else { "bold" };
        writeln!(bytes, "  {} [start=true, style={style}]", name(start))?;
    }
    for goal in goals {
        writeln!(bytes, "  {} [goal=true, shape=doublecircle]", name(goal))?;
    }
    let walk =
        route.map_or_else(Vec::new, |route| route.cells().map(graph::numbering(grid)).collect());
    for &node in &walk {
        writeln!(bytes, "  {} [{ON_ROUTE}]", name(node))?;
    }
    // Of several edges between two nodes, a route takes the cheapest.
    let pair =
        |from: u32, to: u32| if list.is_directed || from < to { [from, to] } else { [to, from] };
    let mut steps: HashMap<_, Option<&Edge>> =
        walk.array_windows().map(|&[from, to]| (pair(from, to), None)).collect();
    for edge in &list.edges {
        if let Some(taken) = steps.get_mut(&pair(edge.from, edge.to)) {
            *taken = taken.filter(|taken| taken.weight <= edge.weight).or(Some(edge));
        }
    }
    let is_weighted = list.is_weighted();
    for edge @ &Edge { from, to, weight } in &list.edges {
        let cost = is_weighted.then(|| format!("cost={weight}, label={weight}"));
        let mark =
            steps.get_mut(&pair(from, to)).and_then(|taken| taken.take_if(|taken| *taken == edge));
        let attributes = bracketed([cost, mark.map(|_| ON_ROUTE.into())]);
        writeln!(bytes, "  {} {arrow} {}{attributes}", name(from), name(to))?;
    }
    bytes.extend(b"}\n");
    Ok(bytes)
}

fn bracketed(attributes: [Option<String>; 2]) -> String {
    let attributes = Vec::from_iter(attributes.into_iter().flatten());
    if attributes.is_empty() { String::new() } else { format!(" [{}]", attributes.join(", ")) }
}

/// The median length of an edge, since positions come in any unit and Graphviz takes them for inches.
fn usual_length(list: &EdgeList) -> Option<f64> {
    let length = |edge: &Edge| {
        let ([x, y], [u, v]) =
            (list.centres.get(edge.from as usize)?, list.centres.get(edge.to as usize)?);
        Some((x - u).abs().max((y - v).abs())).filter(|length| length.is_normal())
    };
    let mut lengths = Vec::from_iter(list.edges.iter().filter_map(length));
    lengths.sort_by(f64::total_cmp);
    lengths.get(lengths.len() / 2).copied()
}
