//! Whether an index would repay its preparation.
//!
//! A few of the queries are searched and their work is counted. What the index would cost is
//! forecast from the map's corners and loops, with weights fitted to game maps, caves, mazes and
//! noise. No clock is read, so the answer is the same on every machine.

use std::borrow::Borrow;

use super::{limits::Limits, subgoals::Subgoals};
use crate::{
    BitGrid, Grid, Query, Solver,
    algorithms::{Work, shape::Shape},
};

/// One query in this many is searched, so that asking costs a small part of answering.
pub(super) const QUERIES_PER_SAMPLE: usize = 32;
const MOST_SAMPLED: usize = 32;

/// How many subgoals have their arcs counted.
const SUBGOALS_SAMPLED: usize = 256;

/// The work of preparing, for each cell and for each pair of arcs that meet at a subgoal.
const PER_CELL: f64 = 4.0;
const PER_PAIR: f64 = 450.0;
/// For each loop and each cubed arc of a subgoal: routes round an obstacle need shortcuts.
const PER_LOOP: f64 = 5500.0;
/// With fewer loops, the hierarchy is shallow and each costs less.
const MANY_LOOPS: f64 = 2000.0;
/// For each arc that contraction looks at.
const PER_LOOK: f64 = 2.5;
/// The work of a query through the index, for each pair of arcs at an average subgoal.
const PER_PAIR_OF_A_QUERY: f64 = 300.0;

/// The work of answering `queries` without an index, going by an even sample.
pub(super) fn unprepared(mut solver: Solver, grid: &Grid, queries: &[impl Borrow<Query>]) -> f64 {
    let samples = (queries.len() / QUERIES_PER_SAMPLE).min(MOST_SAMPLED);
    let middle_of = |part: usize| queries[(2 * part + 1) * queries.len() / (2 * samples)].borrow();
    let solved = (0..samples).filter(|&part| solver.solve(middle_of(part)).is_ok()).count();
    // A search that keeps no count visits the cells one by one.
    let work: Work = solver.work().unwrap_or(solved * grid.rows() * grid.cols());
    work as f64 * queries.len() as f64 / samples.max(1) as f64
}

/// A floor under [`prepared`] that takes no pass over the grid.
pub(super) fn least_prepared(grid: &Grid) -> f64 {
    PER_CELL * (grid.rows() * grid.cols()) as f64 + PER_PAIR * Shape::of(grid).corners as f64 / 2.0
}

/// The work of building an index and answering so many `queries`, which take `unprepared` without.
pub(super) fn prepared(subgoals: &Subgoals, queries: usize, unprepared: f64) -> f64 {
    let (open, count) = (subgoals.open(), subgoals.count());
    let (mut sampled, mut arcs, mut pairs) = (0.0f64, 0.0, 0.0);
    for from in subgoals.every(count.div_ceil(SUBGOALS_SAMPLED).max(1)) {
        let mut degree = 0.0;
        subgoals.after(from, |_, _| degree += 1.0);
        (sampled, arcs, pairs) = (sampled + 1.0, arcs + degree, pairs + degree * degree);
    }
    let [arcs, pairs] = [arcs, pairs].map(|sum| sum / sampled.max(1.0));
    let loops = loops(open) as f64;
    let round_loops = PER_LOOP * loops * arcs * arcs * arcs * (loops / MANY_LOOPS).min(1.0).sqrt();
    // Queues deepen and caches miss as the graph grows. The weights are for 2^13 subgoals.
    let contraction =
        (PER_PAIR * pairs * count as f64 + round_loops) * f64::from((count + 1).ilog2()) / 13.0;
    let limit = PER_LOOK * Limits::for_subgoals(count).contraction as f64;
    // At the limit a core is left, and searching it saves only about half.
    let in_core = if contraction > limit { unprepared / 2.0 } else { 0.0 };
    let lookups = PER_PAIR_OF_A_QUERY * pairs * queries as f64 + in_core;
    PER_CELL * open.padded_len() as f64 + contraction.min(limit) + lookups
}

/// By Euler's formula, the obstacles that a route can go round, less the regions of open cells.
fn loops(open: &BitGrid) -> usize {
    let (stride, mut links, mut cells_and_squares) = (open.stride(), 0, 0);
    for cell in (stride + 1..(open.rows() + 1) * stride).step_by(64) {
        let [here, right, below, beyond] =
            [0, 1, stride, stride + 1].map(|step| open.window(cell + step));
        links += ((here & right).count_ones() + (here & below).count_ones()) as usize;
        cells_and_squares +=
            (here.count_ones() + (here & right & below & beyond).count_ones()) as usize;
    }
    links.saturating_sub(cells_and_squares)
}
