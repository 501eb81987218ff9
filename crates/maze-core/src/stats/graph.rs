use std::collections::VecDeque;

use super::kind::links;
use crate::{
    Grid, Moves,
    memory::{self, Grow},
    union_find::unite,
};

/// The figures of a maze that do not depend on its endpoints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Graph {
    /// The open cells.
    pub vertices: u64,
    /// The pairs of cells that one move joins.
    pub edges: u64,
    /// The regions that no move joins.
    pub components: u64,
    /// The cells with exactly one exit, endpoints included.
    pub dead_ends: u64,
    /// The cells with three exits or more.
    pub junctions: u64,
}

impl Graph {
    /// On a plain grid this takes a bit of memory for each cell. On any other, a move counts as an
    /// exit of both its ends, whichever way it leads.
    pub fn of(grid: &Grid, moves: Moves) -> Self {
        if !grid.is_plain() {
            return Self::of_links(grid, &links(grid, moves));
        }
        let mut graph = Self::default();
        let mut seen = grid.open.cleared();
        let mut queue = VecDeque::new();
        for root in grid.open.ones().map(|at| grid.open.cell(at)) {
            if seen.test(root) {
                continue;
            }
            graph.components += 1;
            seen.put(root, true);
            queue.push_or_bail(root);
            while let Some(cell) = queue.pop_front() {
                let mut exits = 0;
                for next in moves.directions().iter().filter_map(|&way| grid.exit(cell, way, moves))
                {
                    exits += 1;
                    graph.edges += u64::from(next > cell);
                    if !seen.test(next) {
                        seen.put(next, true);
                        queue.push_or_bail(next);
                    }
                }
                graph.vertices += 1;
                graph.dead_ends += u64::from(exits == 1);
                graph.junctions += u64::from(exits >= 3);
            }
        }
        graph
    }

    fn of_links(grid: &Grid, links: &[[u32; 2]]) -> Self {
        let mut parents = memory::collected(0..(grid.rows() * grid.cols()) as u32);
        let mut exits: Vec<u32> = memory::zeros(parents.len());
        let (vertices, mut joined) = (grid.open.count() as u64, 0);
        for ends in links {
            ends.iter().for_each(|&end| exits[end as usize] += 1);
            joined += u64::from(unite(&mut parents, ends.map(|end| end as usize)));
        }
        let count = |fits: fn(&&u32) -> bool| exits.iter().filter(fits).count() as u64;
        let (dead_ends, junctions) = (count(|&&exits| exits == 1), count(|&&exits| exits >= 3));
        Self {
            vertices,
            edges: links.len() as u64,
            components: vertices - joined,
            dead_ends,
            junctions,
        }
    }

    /// The independent loops: how many edges must go before none is left.
    pub fn loops(&self) -> u64 {
        self.edges + self.components - self.vertices
    }

    /// Whether there is exactly one way between any two cells.
    pub fn is_perfect(&self) -> bool {
        self.components == 1 && self.loops() == 0
    }
}
