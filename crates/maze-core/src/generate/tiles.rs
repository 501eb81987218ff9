//! What the generators of tile maps share.

use std::{collections::VecDeque, ops::Range};

use crate::{
    Direction, Grid, Pos, Query,
    memory::{self, Grow},
};

/// The rows or columns of a side that lie within a border, if it is long enough to have one.
pub(super) fn within_border(side: usize) -> Range<usize> {
    if side > 2 { 1..side - 1 } else { 0..side }
}

/// Joins the first and last corners of an area by clearing as few of its tiles as will do.
pub(super) fn tunnel(grid: &mut Grid, rows: Range<usize>, cols: Range<usize>) -> Query {
    let (start, goal) = (Pos::new(rows.start, cols.start), Pos::new(rows.end - 1, cols.end - 1));
    let number = |at: Pos| (at.row - rows.start) * cols.len() + at.col - cols.start;
    let mut way_back: Vec<Option<Direction>> = memory::filled(None, rows.len() * cols.len());
    // A tile joins the queue behind all those that can be reached with less digging.
    let (mut free, mut dug) = (VecDeque::from([start]), VecDeque::new());
    while let Some(at) = free.pop_front().or_else(|| dug.pop_front()).filter(|&at| at != goal) {
        // Taking the axes in turn makes a tunnel wind, where it would run along the edge.
        let mut ways = Direction::STRAIGHT;
        ways.rotate_left((at.row + at.col) % 2 * 3);
        for way in ways {
            let next = at.step(way);
            let is_inside = rows.contains(&next.row) && cols.contains(&next.col);
            if is_inside && way_back[number(next)].is_none() {
                way_back[number(next)] = Some(way.opposite());
                if grid.is_open(next) { &mut free } else { &mut dug }.push_or_bail(next);
            }
        }
    }
    let back = |&at: &Pos| way_back[number(at)].filter(|_| at != start).map(|way| at.step(way));
    std::iter::successors(Some(goal), back).for_each(|at| grid.set_open(at, true));
    Query::new(start, goal)
}
