use std::collections::VecDeque;

use super::{
    Generator, Method, Sizes,
    tiles::{tunnel, within_border},
};
use crate::{Direction, Grid, Moves, Pos, Query, memory::Grow};

pub(super) static CAVES: Generator = Generator {
    name: "caves",
    about: "One rounded cavern, smoothed from noise",
    method: Method::Scatter(0.45, erode),
    sizes: Sizes::Any,
};

const SMOOTHING_ROUNDS: usize = 3;

fn erode(grid: &mut Grid) -> Query {
    let (rows, cols) = (within_border(grid.rows()), within_border(grid.cols()));
    for _ in 0..SMOOTHING_ROUNDS {
        let before = grid.clone();
        for at in grid.positions() {
            let around = Direction::ALL.iter().filter(|&&way| before.is_open(at.step(way))).count();
            let is_mostly_open = around + usize::from(before.is_open(at)) >= 5;
            grid.set_open(at, is_mostly_open && rows.contains(&at.row) && cols.contains(&at.col));
        }
    }
    let query = tunnel(grid, rows, cols);
    fill_pockets(grid, query.start);
    query
}

/// Turns whatever `start` cannot reach into rock.
fn fill_pockets(grid: &mut Grid, start: Pos) {
    let mut reached = grid.open_cells().cleared();
    reached.set(start, true);
    let mut queue = VecDeque::from([start]);
    while let Some(at) = queue.pop_front() {
        for next in grid.neighbours(at, Moves::Four) {
            if !reached.get(next) {
                reached.set(next, true);
                queue.push_or_bail(next);
            }
        }
    }
    *grid = Grid::new(reached);
}
