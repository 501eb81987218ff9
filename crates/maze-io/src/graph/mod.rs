//! What the formats of graphs have in common. Any maze whose moves are fixed can be written in them.

mod build;
mod names;

use maze_core::{
    Direction, Edge, EdgeList, Grid, Moves, Network, Options, Pos, Query, Rules, Space, Weight,
};

pub(crate) use self::{
    build::{Builder, COSTS},
    names::{Names, name_in_json},
};
use crate::Error;

/// The nodes and edges of `grid`, if it is a graph.
pub(crate) fn of(grid: &Grid) -> Option<&EdgeList> {
    grid.edges().filter(|list| !list.names.is_empty())
}

/// Whether a graph can hold `grid`, which it cannot if a move depends on those before it.
pub(crate) fn can_hold(grid: &Grid) -> bool {
    !grid.rules().need_memory()
}

/// The node that each open cell of `grid` becomes.
pub(crate) fn numbering(grid: &Grid) -> impl Fn(Pos) -> u32 {
    let cells = Vec::from_iter(grid.open_cells().ones());
    move |at| cells.partition_point(|&cell| cell < at) as u32
}

/// A maze as a file of a graph has it, with nodes known by number.
#[derive(Default)]
pub(crate) struct Graph {
    pub(crate) list: EdgeList,
    pub(crate) starts: Vec<u32>,
    pub(crate) goals: Vec<u32>,
    /// What it costs to enter each node, where that takes the place of the edges' weights.
    pub(crate) tolls: Vec<Weight>,
}

impl Graph {
    /// A node for each open cell, named as users know it, and an edge for each straight move.
    pub(crate) fn new(grid: &Grid, query: Option<&Query>) -> Result<Self, Error> {
        let (node, cells) = (numbering(grid), || grid.open_cells().ones());
        let starts = Vec::from_iter(query.map(|query| node(query.start)));
        let goals = query.iter().flat_map(|query| &query.goals).map(|&at| node(at)).collect();
        if let Some(list) = of(grid).filter(|_| *grid.rules() == Rules::default()) {
            return Ok(Self { list: list.clone(), starts, goals, tolls: Vec::new() });
        }
        let names = cells().map(|at| grid.place(at).to_string()).collect();
        let mut list = EdgeList { names, centres: centres(grid), ..EdgeList::default() };
        let has_tolls = grid.is_plain() && grid.is_weighted();
        let tolls = cells().filter(|_| has_tolls).map(|at| grid.weight(at)).collect();
        if grid.is_plain() {
            for (from, at) in (0..).zip(cells()) {
                let onward = [Direction::Right, Direction::Down].into_iter();
                let onward = onward.filter_map(|way| grid.step(at, way, Moves::Four));
                list.edges.extend(onward.map(|next| Edge::new(from, node(next))));
            }
        } else {
            let network = Network::new(grid, &Options::default());
            list.is_directed = !network.is_two_way() || grid.is_weighted();
            for (from, at) in (0..).zip(cells()) {
                for (next, cost) in network.neighbours(grid.number(at)) {
                    let (to, weight) = (node(grid.numbered(next)), Weight::new(cost.to_f64())?);
                    list.edges.extend((list.is_directed || from <= to).then_some(Edge {
                        from,
                        to,
                        weight,
                    }));
                }
            }
        }
        Ok(Self { list, starts, goals, tolls })
    }

    /// The same routes at the same costs, with every cost on an edge.
    pub(crate) fn without_tolls(mut self) -> Self {
        if !self.tolls.is_empty() {
            let is_directed = self.list.is_directed;
            self.direct(|_| is_directed);
            self.list.edges.iter_mut().for_each(|edge| edge.weight = self.tolls[edge.to as usize]);
        }
        Self { tolls: Vec::new(), ..self }
    }

    /// Makes two arcs of each edge that is not one already.
    fn direct(&mut self, is_arc: impl Fn(usize) -> bool) {
        let arcs = self.list.edges.iter().enumerate().flat_map(|(index, &edge)| {
            [edge].into_iter().chain((!is_arc(index)).then_some(Edge {
                from: edge.to,
                to: edge.from,
                ..edge
            }))
        });
        (self.list.edges, self.list.is_directed) = (arcs.collect(), true);
    }

    pub(crate) fn named_edges(&self) -> impl Iterator<Item = (&str, &str, Weight)> {
        self.list.edges.iter().map(|edge| (self.name(edge.from), self.name(edge.to), edge.weight))
    }

    pub(crate) fn name(&self, node: u32) -> &str {
        &self.list.names[node as usize]
    }
}

/// Where each open cell lies. Square ones end at the line 0, and levels lie one below another.
fn centres(grid: &Grid) -> Vec<[f64; 2]> {
    let cells = grid.open_cells().ones();
    let Some(EdgeList { centres, .. }) = grid.edges() else {
        let bottom = grid.rows() as f64 - 1.0;
        return cells.map(|at| [at.col as f64, at.row as f64 - bottom]).collect();
    };
    let ys = || centres.iter().map(|&[_, y]| y);
    let pitch = ys().fold(0.0, f64::max) - ys().fold(0.0, f64::min) + 2.0;
    let centre = |at: Pos| {
        let [x, y] = *centres.get(grid.number(at) as usize)?;
        Some([x, y + pitch * (at.row / (grid.level_rows() + 1)) as f64])
    };
    cells.filter_map(centre).collect()
}
