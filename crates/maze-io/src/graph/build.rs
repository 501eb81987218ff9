//! From the nodes and edges of a file to a maze with its ends.

#[cfg(not(feature = "foldhash"))]
use std::collections::HashMap;

#[cfg(feature = "foldhash")]
use foldhash::HashMap;
use maze_core::{
    Edge, Grid, Pos, Weight,
    memory::{self, Grow},
};

use super::Graph;
use crate::{Choice, Draft, Error, ReadOptions, error::listed};

/// What an edge's cost may be called. The first of these that a file has is the one that counts.
pub(crate) const COSTS: [&str; 5] = ["weight", "cost", "distance", "length", "len"];

/// Names below this that are plain numbers, as in most large graphs, need no hashing.
const SMALL: usize = 1 << 22;

/// A graph that is being read.
#[derive(Default)]
pub(crate) struct Builder {
    pub(crate) graph: Graph,
    pub(crate) assumed: Vec<String>,
    nodes: HashMap<Box<str>, u32>,
    /// One more than the node that each small number names, or 0.
    small: Vec<u32>,
    count: u32,
    is_arc: Vec<bool>,
    weighed: usize,
}

impl Builder {
    /// The node called `name`, which is added if it is new.
    #[inline]
    pub(crate) fn node(&mut self, name: &str) -> u32 {
        let next = self.count;
        let node = match small_number(name) {
            Some(number) => {
                if number >= self.small.len() {
                    self.small.resize(number + 1, 0);
                }
                if self.small[number] == 0 {
                    self.small[number] = next + 1;
                }
                self.small[number] - 1
            }
            None => match self.nodes.get(name) {
                Some(&node) => node,
                None => *self.nodes.entry(name.into()).or_insert(next),
            },
        };
        self.count += u32::from(node == next);
        node
    }

    /// The name of each node. Until now each was kept once, so that more of them fit the cache.
    fn take_names(&mut self) -> Vec<String> {
        let mut names = memory::filled(String::new(), self.count as usize);
        self.nodes.drain().for_each(|(name, node)| names[node as usize] = name.into());
        for (number, &node) in self.small.iter().enumerate().filter(|(_, node)| **node > 0) {
            names[node as usize - 1] = number.to_string();
        }
        names
    }

    /// Adds an edge, with the `cost` that the file gives it.
    pub(crate) fn edge(
        &mut self,
        [from, to]: [u32; 2],
        is_arc: bool,
        cost: Option<&str>,
    ) -> Result<(), Error> {
        let weight = cost.map_or(Ok(Weight::ONE), |cost| cost.trim().parse::<Weight>());
        let weight = weight.map_err(|error| Error::new(error.to_string()))?;
        self.weighed += usize::from(cost.is_some());
        self.graph.list.edges.push_or_bail(Edge { from, to, weight });
        self.is_arc.push_or_bail(is_arc);
        Ok(())
    }

    /// Which of the [`COSTS`] counts, among those that the file `has`.
    pub(crate) fn choose_cost(&mut self, has: impl Fn(usize) -> bool) -> Option<usize> {
        let found = Vec::from_iter((0..COSTS.len()).filter(|&rank| has(rank)));
        if let [first, second, ..] = found[..] {
            let [first, second] = [first, second].map(|rank| COSTS[rank]);
            self.assumed.push(format!("an edge costs its {first}, not its {second}"));
        }
        found.first().copied()
    }

    /// Places the nodes, if each of them has a centre.
    pub(crate) fn place(&mut self, centres: impl Iterator<Item = Option<[f64; 2]>>) {
        let finite = centres.map(|centre| centre.filter(|at| at.iter().all(|at| at.is_finite())));
        self.graph.list.centres = finite.collect::<Option<_>>().unwrap_or_default();
    }

    /// The maze. `is_directed` is what the file says of itself, if it says.
    pub(crate) fn finish(
        mut self,
        is_directed: Option<bool>,
        options: &ReadOptions,
    ) -> Result<Draft, Error> {
        options.refuse(&["wall", "open", "crop", "tile", "coords"], "this is a graph")?;
        self.graph.list.names = self.take_names();
        if self.count == 0 {
            return Err(Error::new("the graph has no nodes"));
        }
        if is_directed == Some(false) {
            options.refuse(&["directed"], "the file says that it is undirected")?;
        }
        match self.is_arc.len() - self.weighed {
            _ if self.weighed == 0 && self.graph.tolls.is_empty() => {
                options.refuse(&["weights"], "no edge has a weight")?;
            }
            unweighed if unweighed == 0 || self.weighed == 0 => {}
            unweighed => {
                let all = self.is_arc.len();
                self.assumed.push(format!("an edge with no weight costs 1: {unweighed} of {all}"));
            }
        }
        if self.is_arc.contains(&true) && self.is_arc.contains(&false) {
            self.graph.direct(|index| self.is_arc[index]);
        } else {
            self.graph.list.is_directed =
                self.is_arc.first().copied().or(is_directed) == Some(true);
        }
        let Graph { list, starts, goals, .. } = self.graph.without_tolls();
        let [starts, goals] = [starts, goals]
            .map(|nodes| Vec::from_iter(nodes.iter().map(|&node| Pos::new(0, node as usize))));
        let lacks = [
            starts.is_empty() && options.start.is_none(),
            goals.is_empty() && options.goals.is_empty(),
        ];
        let doubt = Some(unmarked(&list.names, lacks));
        Ok(Draft { starts, goals, doubt, assumed: self.assumed, ..Draft::new(Grid::graph(list)?) })
    }
}

/// The question for the ends that a graph `lacks`, which nothing in its shape suggests.
fn unmarked(names: &[String], lacks: [bool; 2]) -> Error {
    let (first, last) = (&names[0], &names[names.len() - 1]);
    let (missing, choice) = match lacks {
        [true, true] => ("start or goal", Choice::of("start", first).and("goal", last)),
        [true, false] => ("start", Choice::of("start", first)),
        [false, _] => ("goal", Choice::of("goal", last)),
    };
    let cause = format!("no {missing} is marked among the nodes {}", listed(names));
    Error::question(cause, [choice.when("for example")])
}

fn small_number(name: &str) -> Option<usize> {
    let is_plain = name == "0" || name.starts_with(|first| matches!(first, '1'..='9'));
    is_plain.then(|| name.parse().ok())?.filter(|&number| number < SMALL)
}
