use super::{super::point::Point, graph::Graph, jump::LONGEST_FAN, lanes::Lanes};
use crate::{Direction, Pos};

/// The end of a search. Scans know nothing of it, so each jump point looks for it in turn.
pub(super) struct Target {
    pub(super) at: Point,
    /// How far it sees up and left, as negative steps, and how far down and right.
    view: [Point; 2],
}

impl Target {
    pub(super) fn new(graph: &mut Graph, at: Point) -> Self {
        graph.lanes.cover(graph.open, at);
        let run = |lanes: &Lanes, way| lanes.run(lanes.address(at, way), usize::MAX) as i32;
        let [up, left, down, right] = Direction::STRAIGHT.map(|way| run(&graph.lanes, way));
        Self { at, view: [Point { row: -up, col: -left }, Point { row: down, col: right }] }
    }

    /// Whether the canonical way here across open ground is free of walls, and bends within one fan.
    /// Looking further would walk a long hall again from each pause in it.
    #[inline]
    pub(super) fn is_seen_from(&self, graph: &Graph, from: Point) -> bool {
        let bend = from.bend(self.at, graph.moves);
        let ([least, most], Point { row, col }) = (self.view, bend - self.at);
        (least.row <= row) & (row <= most.row) & (least.col <= col) & (col <= most.col)
            && (bend.row - from.row).abs() <= LONGEST_FAN
            && is_clear(graph, from.into(), bend.into())
    }
}

fn is_clear(Graph { open, .. }: &Graph, from: Pos, to: Pos) -> bool {
    let Some(way) = from.toward(to) else { return true };
    let sides = if way.is_diagonal() { way.sides() } else { [way; 2] };
    let (mut cell, end) = (open.cell(from), open.cell(to));
    let is_open = |cell, way| open.test(open.beside(cell, way));
    while cell != end && is_open(cell, way) & is_open(cell, sides[0]) & is_open(cell, sides[1]) {
        cell = open.beside(cell, way);
    }
    cell == end
}
