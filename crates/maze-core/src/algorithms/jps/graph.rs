//! The jump points that searches have reached, and the jumps between them.
//!
//! What follows a jump point depends on the map alone, so each is scanned once however many
//! queries pass it. Only the numbering depends on earlier queries, so no tie may turn on it.

use std::ops::Range;

use super::{
    super::{point::Point, table::Table},
    jump::Jumper,
    lanes::Lanes,
};
use crate::{BitGrid, Direction, Moves, memory::Grow};

/// Each new source adds jumps, so between queries a graph with more than this is forgotten.
const MOST_KEPT: usize = 1 << 20;

const UNSCANNED: u32 = u32::MAX;

/// A way to a jump point.
pub(super) struct Jump {
    pub(super) to: Point,
    /// The number of that point, counting from 0.
    pub(super) node: u32,
    /// The direction of the last step, which a source lacks.
    pub(super) arrival: Option<Direction>,
    /// The jumps that can follow it, or a start of [`UNSCANNED`].
    onward: Range<u32>,
}

pub(super) struct Graph<'a> {
    pub(super) open: &'a BitGrid,
    pub(super) moves: Moves,
    pub(super) lanes: Lanes,
    pub(super) jumps: Vec<Jump>,
    /// For each point and each arrival, a jump there that knows what follows.
    pub(super) nodes: Table<[u32; 9]>,
}

impl<'a> Graph<'a> {
    pub(super) fn new(open: &'a BitGrid, moves: Moves) -> Self {
        Self { open, moves, lanes: Lanes::new(open), jumps: Vec::new(), nodes: Table::new() }
    }

    /// Adds a jump to each of `sources`, and returns their numbers.
    pub(super) fn start(&mut self, sources: impl Iterator<Item = Point>) -> Range<u32> {
        let Self { open, jumps, nodes, .. } = self;
        if jumps.len() > MOST_KEPT {
            jumps.clear();
            nodes.clear();
        }
        let first = jumps.len() as u32;
        jumps.extend_or_bail(sources.map(|source| Jump::new(source, None, open, nodes)));
        first..jumps.len() as u32
    }

    /// The numbers of the jumps that can follow the one with this `number`.
    #[inline(always)]
    pub(super) fn after(&mut self, number: u32) -> Range<u32> {
        if self.jumps[number as usize].onward.start == UNSCANNED {
            self.jumps[number as usize].onward = self.scan(number);
        }
        self.jumps[number as usize].onward.clone()
    }

    #[inline(never)]
    fn scan(&mut self, number: u32) -> Range<u32> {
        let Self { open, moves, lanes, jumps, nodes } = self;
        let Jump { to, node, arrival, .. } = jumps[number as usize];
        let scanned = &mut nodes[node][arrival.map_or(8, |way| way as usize)];
        if *scanned != UNSCANNED {
            return jumps[*scanned as usize].onward.clone();
        }
        *scanned = number;
        lanes.cover(open, to);
        let first = jumps.len() as u32;
        let found = |to, way| jumps.push_or_bail(Jump::new(to, Some(way), open, nodes));
        Jumper { lanes, moves: *moves, found }.scan(to, arrival);
        first..jumps.len() as u32
    }
}

impl Jump {
    #[inline]
    fn new(
        to: Point,
        arrival: Option<Direction>,
        open: &BitGrid,
        nodes: &mut Table<[u32; 9]>,
    ) -> Self {
        let node = nodes.find_or_add(open.cell(to.into()) as u32, [UNSCANNED; 9]);
        Self { to, node, arrival, onward: UNSCANNED..UNSCANNED }
    }
}
