//! The grammar of DOT, and what its attributes mean to a route.

use std::collections::{HashMap, HashSet};

use maze_core::{Weight, memory::Grow};

use super::tokens::{id, token};
use crate::{
    Draft, Drafts, Error, ReadOptions, Source,
    graph::{Builder, COSTS},
    limits,
};

/// How deep subgraphs may lie within each other. The parser recurses that far.
const DEEPEST: usize = 64;
/// A few bytes join each node of one subgraph to each of another. So many such edges may be made.
const MOST_IMPLIED: usize = 1 << 22;

/// Whether `text` begins as a graph does.
pub(super) fn is_dot(text: &str) -> bool {
    // A wall of `#` is a comment too, and a maze has many.
    let reach = if text.starts_with('#') { 2048 } else { 1 << 16 };
    let head = &text[..text.floor_char_boundary(reach)];
    Parser::new(head, head).and_then(|mut parser| parser.heading()).is_ok()
}

pub(super) fn read(source: &Source, options: &ReadOptions) -> Result<Drafts, Error> {
    let (text, mut drafts) = (source.text(), Drafts::new());
    let (mut rest, mut implied) = (text, 0);
    while drafts.is_empty() || !rest.is_empty() {
        let mut parser = Parser { implied, ..Parser::new(text, rest)? };
        parser.heading()?;
        parser.block(Defaults::default())?;
        parser.eat(";")?;
        (rest, implied) =
            (&text[text.len() - parser.rest.len() - parser.next.len()..], parser.implied);
        drafts.push(Ok(parser.finish(options)?));
        limits::MAZES.check(drafts.len())?;
    }
    Ok(drafts)
}

/// The attributes of a node that matter. Values are without their quotes.
#[derive(Clone, Copy, Default)]
struct Node<'a> {
    is_start: bool,
    is_goal: bool,
    pos: Option<&'a str>,
    cost: Option<&'a str>,
}

#[derive(Clone, Copy, Default)]
struct Link<'a> {
    ends: [u32; 2],
    /// Whether `dir` puts an arrow at its tail, and at its head.
    arrows: Option<[bool; 2]>,
    /// The value of the earliest of the [`COSTS`] that it has, or else of its label, and that rank.
    cost: Option<(u8, &'a str)>,
}

#[derive(Clone, Copy, Default)]
struct Defaults<'a> {
    node: Node<'a>,
    link: Link<'a>,
    depth: usize,
}

#[derive(Default)]
struct Parser<'a> {
    text: &'a str,
    next: &'a str,
    rest: &'a str,
    is_strict: bool,
    is_directed: bool,
    builder: Builder,
    nodes: Vec<Node<'a>>,
    links: Vec<Link<'a>>,
    /// In a strict graph, the one link between two nodes.
    known: HashMap<[u32; 2], u32>,
    /// Each node that the statement in hand names, so that a subgraph is a range of these.
    named: Vec<u32>,
    subgraphs: HashSet<&'a str>,
    /// The attributes of the statement in hand.
    attributes: Vec<[&'a str; 2]>,
    has_cost: [bool; COSTS.len()],
    implied: usize,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, rest: &'a str) -> Result<Self, Error> {
        let mut parser = Self { text, rest, ..Self::default() };
        parser.take().map(|_| parser)
    }

    fn take(&mut self) -> Result<&'a str, Error> {
        let before = self.rest;
        let unclosed = |_| {
            Error::new("a quote or a comment is never closed").at(self.text, before.trim_start())
        };
        Ok(std::mem::replace(&mut self.next, token(&mut self.rest).map_err(unclosed)?))
    }

    fn eat(&mut self, word: &str) -> Result<bool, Error> {
        if self.next.eq_ignore_ascii_case(word) { self.take().map(|_| true) } else { Ok(false) }
    }

    fn expected(&self, what: &str) -> Error {
        let cause = if self.next.is_empty() {
            "the file is cut short"
        } else {
            &format!("expected {what}")
        };
        Error::new(cause).at(self.text, self.next)
    }

    fn expect(&mut self, word: &str) -> Result<(), Error> {
        if self.eat(word)? { Ok(()) } else { Err(self.expected(word)) }
    }

    /// The next token, without any quotes round it.
    fn value(&mut self) -> Result<&'a str, Error> {
        id(self.next).ok_or_else(|| self.expected("a name or a value"))?;
        Ok(self.take()?.trim_matches(['"', '<', '>']))
    }

    fn heading(&mut self) -> Result<(), Error> {
        self.is_strict = self.eat("strict")?;
        self.is_directed = self.eat("digraph")?;
        if !self.is_directed {
            self.expect("graph")?;
        }
        if self.next != "{" {
            self.value()?;
        }
        self.expect("{")
    }

    /// The statements up to a closing brace.
    fn block(&mut self, mut defaults: Defaults<'a>) -> Result<(), Error> {
        while !self.eat("}")? {
            if self.eat("node")? {
                self.read_attributes()?;
                defaults.node.set(&self.attributes);
            } else if self.eat("edge")? {
                self.read_attributes()?;
                defaults.link.set(&self.attributes, &mut self.has_cost);
            } else if self.eat("graph")? {
                self.read_attributes()?;
            } else if !self.eat(";")? {
                self.chain(&defaults)?;
            }
            if defaults.depth == 0 {
                self.named.clear();
            }
        }
        Ok(())
    }

    fn read_attributes(&mut self) -> Result<(), Error> {
        self.attributes.clear();
        while self.eat("[")? {
            while !self.eat("]")? {
                let key = self.value()?;
                let value = if self.eat("=")? { self.value()? } else { "true" };
                self.attributes.push([key, value]);
                _ = self.eat(",")? || self.eat(";")?;
            }
        }
        Ok(())
    }

    /// Nodes, or a chain of edges, with their attributes.
    fn chain(&mut self, defaults: &Defaults<'a>) -> Result<(), Error> {
        let [arrow, other] = if self.is_directed { ["->", "--"] } else { ["--", "->"] };
        let is_subgraph = self.next == "{" || self.next.eq_ignore_ascii_case("subgraph");
        let (mut tails, mut pairs) = (self.group(defaults, false)?, Vec::new());
        let is_edge = self.next == arrow;
        while self.eat(arrow)? {
            let heads = self.group(defaults, true)?;
            self.implied +=
                tails.len().saturating_mul(heads.len()).saturating_sub(1).min(MOST_IMPLIED + 1);
            if self.implied > MOST_IMPLIED {
                return Err(Error::limit("its subgraphs imply edges past the limit of 2^22"));
            }
            for &tail in &self.named[tails] {
                pairs.extend(self.named[heads.clone()].iter().map(|&head| [tail, head]));
            }
            tails = heads;
        }
        if self.next == other {
            return Err(
                self.expected(&format!("{arrow}, which joins the nodes of this kind of graph"))
            );
        }
        self.read_attributes()?;
        for &node in self.named[tails].iter().filter(|_| !is_edge && !is_subgraph) {
            self.nodes[node as usize].set(&self.attributes);
        }
        for ends @ [tail, head] in pairs {
            let (key, new) = (
                if self.is_directed || tail < head { ends } else { [head, tail] },
                self.links.len() as u32,
            );
            let link = if self.is_strict { *self.known.entry(key).or_insert(new) } else { new };
            if link == new {
                self.links.push_or_bail(Link { ends, ..defaults.link });
            }
            self.links[link as usize].set(&self.attributes, &mut self.has_cost);
        }
        Ok(())
    }

    /// A subgraph or a list of nodes, as a range of `named`.
    fn group(
        &mut self,
        defaults: &Defaults<'a>,
        is_head: bool,
    ) -> Result<std::ops::Range<usize>, Error> {
        let first = self.named.len();
        if self.eat("subgraph")? || self.next == "{" {
            let name = (self.next != "{").then(|| self.value()).transpose()?;
            if defaults.depth == DEEPEST {
                return Err(Error::limit(format!(
                    "its subgraphs nest past the limit of {DEEPEST}"
                )));
            }
            let reopened = name.filter(|name| !self.subgraphs.insert(name));
            self.expect("{")?;
            self.block(Defaults { depth: defaults.depth + 1, ..*defaults })?;
            if is_head || matches!(self.next, "--" | "->") {
                if let Some(name) = reopened {
                    return Err(Error::new(
                        "an edge cannot join a subgraph that is in several parts",
                    )
                    .at(self.text, name));
                }
                let (members, mut seen) = (self.named.split_off(first), HashSet::new());
                self.named.extend(members.into_iter().filter(|&node| seen.insert(node)));
            }
            return Ok(first..self.named.len());
        }
        loop {
            let name = id(self.next).ok_or_else(|| self.expected("a node"))?;
            self.take()?;
            // An attribute of the graph begins as a node does.
            if !is_head && self.eat("=")? {
                return self.value().map(|_| first..first);
            }
            let node = self.builder.node(&name);
            if node as usize == self.nodes.len() {
                self.nodes.push_or_bail(defaults.node);
            }
            self.named.push_or_bail(node);
            while self.eat(":")? {
                self.value()?;
            }
            if !self.eat(",")? {
                return Ok(first..self.named.len());
            }
        }
    }

    fn finish(self, options: &ReadOptions) -> Result<Draft, Error> {
        let Self { text, mut builder, nodes, links, has_cost, is_directed, .. } = self;
        let labels = || {
            links.iter().filter(|link| {
                link.cost.is_some_and(|(_, label)| label.trim().parse::<f64>().is_ok())
            })
        };
        let has_digit = |label: &str| label.contains(|letter: char| letter.is_ascii_digit());
        let mut rank = builder.choose_cost(|rank| has_cost[rank]);
        let has_tolls = nodes.iter().any(|node| node.cost.is_some());
        if rank.is_none() && has_tolls {
            let toll = |cost: &str| {
                cost.parse().map_err(|error| Error::new(format!("{error}")).at(text, cost))
            };
            let tolls = nodes.iter().map(|node| node.cost.map_or(Ok(Weight::ONE), toll));
            builder.graph.tolls = tolls.collect::<Result<_, _>>()?;
        } else if has_tolls {
            builder.assumed.push("only edges cost anything, though nodes have a cost too".into());
        } else if rank.is_none()
            && links.iter().any(|link| link.cost.is_some_and(|(_, label)| has_digit(label)))
        {
            rank = (labels().count() == links.len()).then_some(COSTS.len());
            builder.assumed.push(String::from(match rank {
                Some(_) => "an edge costs the number in its label",
                None => "each edge costs 1, since not every label is a bare number",
            }));
        }
        for Link { ends: [tail, head], arrows, cost } in links {
            let [back, forward] = arrows.unwrap_or([false, is_directed]);
            let ends = if back && !forward { [head, tail] } else { [tail, head] };
            let cost = cost.filter(|&(own, _)| Some(own.into()) == rank).map(|(_, cost)| cost);
            let added = builder.edge(ends, back != forward, cost);
            added.map_err(|error| error.at(text, cost.unwrap_or(text)))?;
        }
        builder.place(nodes.iter().map(|node| {
            let mut parts = node
                .pos?
                .trim_end_matches('!')
                .split(',')
                .map(|part| part.trim().parse::<f64>().ok());
            Some([parts.next()??, -parts.next()??])
        }));
        for (number, node) in (0..).zip(&nodes) {
            builder.graph.starts.extend(node.is_start.then_some(number));
            builder.graph.goals.extend(node.is_goal.then_some(number));
        }
        builder.finish(Some(is_directed), options)
    }
}

impl<'a> Node<'a> {
    fn set(&mut self, attributes: &[[&'a str; 2]]) {
        for &[key, value] in attributes {
            match key {
                "start" => self.is_start = value.eq_ignore_ascii_case("true"),
                "goal" => self.is_goal = value.eq_ignore_ascii_case("true"),
                "pos" => self.pos = Some(value),
                "cost" => self.cost = Some(value).filter(|value| !value.is_empty()),
                _ => {}
            }
        }
    }
}

impl<'a> Link<'a> {
    fn set(&mut self, attributes: &[[&'a str; 2]], has_cost: &mut [bool]) {
        for &[key, value] in attributes {
            let rank =
                COSTS.iter().chain(&["label"]).position(|cost| cost.eq_ignore_ascii_case(key));
            match (rank, self.cost) {
                (None, _) if key == "dir" && !value.is_empty() => {
                    self.arrows =
                        Some(["back", "forward"].map(|way| value == way || value == "both"));
                }
                (None, _) => {}
                (Some(rank), Some((own, _))) if usize::from(own) < rank => {}
                // Graphviz takes back a default with an empty value.
                (Some(rank), _) => self.cost = (!value.is_empty()).then_some((rank as u8, value)),
            }
            if let Some(has_cost) = rank.and_then(|rank| has_cost.get_mut(rank)) {
                *has_cost |= !value.is_empty();
            }
        }
    }
}
