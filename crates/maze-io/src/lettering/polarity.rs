//! When walls written as 1 would pass for the floor. Each seed's file depends on this, so it is
//! fixed, whatever the readers come to do.

use maze_core::{BitGrid, Direction, Grid, Pos, memory::Grow};

use crate::border::ring;

/// Whether the walls of `grid` are shaped more like a floor than the floor is.
pub(crate) fn walls_pass_for_floor(grid: &Grid, marks: &[Pos]) -> bool {
    let (rows, cols) = (grid.rows(), grid.cols());
    let is_wall = |at: Pos| grid.contains(at) && !grid.is_open(at);
    let open = grid.open_cells().count();
    let (walls, floors) = (rows * cols - open, open.saturating_sub(marks.len()));
    if walls < 2 || floors < 2 {
        return false;
    }
    let ring_floors = ring(rows, cols).filter(|at| !is_wall(*at) && !marks.contains(at)).count();
    let is_corner = |at: &&Pos| [0, rows - 1].contains(&at.row) && [0, cols - 1].contains(&at.col);
    let is_walled = rows.min(cols) > 2
        && marks.iter().filter(is_corner).count() < 2
        && ring_floors <= 2
        && ring(rows, cols).filter(|&at| is_wall(at)).count() > rows + cols;

    let is_buried = |at: &Pos| Direction::STRAIGHT.iter().all(|&way| !grid.is_open(at.step(way)));
    let crowd = if is_walled { 10 } else { 3 };
    if walls >= 10 && walls * 2 > floors * crowd && marks.iter().any(is_buried) {
        return true;
    }
    if is_walled || walls * 2 < floors {
        return false;
    }
    let [walls, floors] = [true, false].map(|of_walls| {
        Pieces::of(grid, marks, |at| is_wall(at) == of_walls && !marks.contains(&at))
    });
    walls.main_share > 2.0 / 3.0
        && floors.count > walls.count.max(2)
        && walls.main_share > floors.main_share
}

/// How the cells of one kind fall into joined pieces. A mark joins either kind.
struct Pieces {
    count: usize,
    /// The share of the cells that the largest holds.
    main_share: f64,
}

impl Pieces {
    fn of(grid: &Grid, marks: &[Pos], is_kind: impl Fn(Pos) -> bool) -> Self {
        let mut unseen: BitGrid = grid.open_cells().cleared();
        grid.positions().for_each(|at| unseen.set(at, is_kind(at) || marks.contains(&at)));
        let mut sizes = Vec::new();
        for first in grid.positions().filter(|&at| is_kind(at)) {
            let (mut size, mut stack) = (0, vec![first]);
            while let Some(at) = stack.pop() {
                if unseen.get(at) {
                    unseen.set(at, false);
                    size += 1;
                    stack.extend_or_bail(Direction::STRAIGHT.map(|way| at.step(way)));
                }
            }
            sizes.extend_or_bail((size > 0).then_some(size));
        }
        let largest = sizes.iter().copied().max().unwrap_or(0);
        let main_share = largest as f64 / sizes.iter().sum::<usize>() as f64;
        Self { count: sizes.len(), main_share }
    }
}
