//! Closes the cells that are too near a wall for a wide agent.

use maze_core::{BitGrid, Grid, Pos, memory};

use crate::{Error, Frame, Radius, ReadOptions, draft::Draft, endpoints};

pub(crate) fn apply(mut draft: Draft, radius: Radius, given: &ReadOptions) -> Result<Draft, Error> {
    let grid = &mut draft.grid;
    if grid.is_thin() || grid.edges().is_some() || grid.levels() > 1 {
        given.refuse(&["radius"], "this maze is not one level of square blocks")?;
    }
    let cells = match radius {
        Radius::Cells(cells) => cells,
        // Some tools write a resolution in single precision.
        Radius::Metres(metres) => metres / Frame::needed(draft.frame)?.resolution * (1.0 + 1e-7),
    };
    near_walls(grid, cells)?.ones().for_each(|at| grid.set_open(at, false));
    if grid.is_weighted() {
        // A wall has no cost of its own.
        *grid = grid.clone().with_weights(|at| grid.weight(at));
    }

    let cause = format!("within `radius {radius}` of a wall");
    let mut rules = grid.rules().clone();
    if let Some(at) = rules.collect.iter().find(|&&at| !grid.is_open(at)) {
        return Err(Error::usage(format!("the cell to `collect` at {at} is {cause}")));
    }
    rules.one_way.retain(|&at, _| grid.is_open(at));
    rules.keys.retain(|&at, _| grid.is_open(at));
    rules.portals.iter_mut().for_each(|cells| cells.retain(|&at| grid.is_open(at)));
    draft.grid = draft.grid.with_rules(rules)?;
    for task in &mut draft.tasks {
        let query = match task {
            Ok(task) => Some(&task.query),
            Err(error) => error.walled.as_deref(),
        };
        if let Some(Err(error)) =
            query.map(|it| endpoints::checked_for(it.clone(), &draft.grid, &cause))
        {
            *task = Err(error);
        }
    }
    Ok(draft)
}

/// The cells within `radius` of a wall, in the same time for any radius.
///
/// A pass down the grid knows how far each cell is below a wall, and so how wide that wall's disc is
/// on this row. A pass up adds the other halves of the discs.
fn near_walls(grid: &Grid, radius: f64) -> Result<BitGrid, Error> {
    let (rows, cols) = (grid.rows(), grid.cols());
    let square = (radius * radius * (1.0 + 1e-12)) as u64;
    let width = |depth: u64| Some(square.checked_sub(depth * depth)?.isqrt().min(cols as u64));
    let widths = memory::collected((0..rows as u64).map_while(|it| Some(width(it)? as usize + 1)));
    // A second lap carries each disc over the edge.
    let laps = 1 + usize::from(grid.rules().wrap);
    let mut near = BitGrid::new(rows, cols)?;
    for is_upward in [false, true] {
        let mut depths = memory::filled(rows, cols);
        for step in (0..rows).cycle().take(laps * rows) {
            let row = if is_upward { rows - 1 - step } else { step };
            for (col, depth) in depths.iter_mut().enumerate() {
                *depth = if grid.is_open(Pos::new(row, col)) { *depth + 1 } else { 0 };
            }
            let mut spread = |reach: usize, col: usize| {
                let reach = reach.max(widths.get(depths[col]).copied().unwrap_or(0));
                if reach > 0 {
                    near.set(Pos::new(row, col), true);
                }
                reach.saturating_sub(1)
            };
            (0..laps).flat_map(|_| 0..cols).fold(0, &mut spread);
            (0..laps).flat_map(|_| 0..cols).rfold(0, &mut spread);
        }
    }
    Ok(near)
}
