//! Numbers as the costs of entering their cells. Nothing about them is inferred.

use maze_core::{BitGrid, Grid, Pos, memory};

use super::vocabulary;
use crate::{Choice, Endpoint, Error, ReadOptions, draft::Draft, limits};

/// The maze whose `cells`, row by row, have this `cost`. A cell with none is an ordinary step.
pub(super) fn read<T: Copy>(
    cols: usize,
    cells: &[T],
    cost: impl Fn(T) -> Option<f64>,
    options: &ReadOptions,
) -> Result<Draft, Error> {
    let [walls, open] =
        [&options.wall, &options.open].map(|named| numbers(named.iter().map(String::as_str)));
    let [starts, goals] = [options.start.as_slice(), &options.goals]
        .map(|ends| numbers(ends.iter().filter_map(Endpoint::symbol)));
    let marks = [&starts[..], &goals].concat();
    let is_zero_open = open.contains(&0.0) || marks.contains(&0.0);

    let mut has_zeros = false;
    let mut grid = Grid::new(BitGrid::from_cells(cols, cells, |cell| {
        let cost = cost(cell).unwrap_or(1.0);
        has_zeros |= cost == 0.0;
        ((cost != 0.0) | is_zero_open) & (cost != f64::INFINITY)
    })?);
    let holding = |numbers: &[f64]| {
        let holds = |&at: &usize| cost(cells[at]).is_some_and(|cost| numbers.contains(&cost));
        let found = (0..if numbers.is_empty() { 0 } else { cells.len() }).filter(holds);
        memory::collected(found.map(|at| Pos::new(at / cols, at % cols)))
    };
    holding(&walls).into_iter().for_each(|at| grid.set_open(at, false));

    let from = |at: Pos| cells[at.row * cols + at.col..].iter().map(|&it| cost(it).unwrap_or(1.0));
    let grid = grid.with_costs(|first, costs| {
        costs.iter_mut().zip(from(first)).for_each(|(cost, given)| *cost = given);
        for mark in &marks {
            costs.iter_mut().filter(|cost| *cost == mark).for_each(|cost| *cost = 1.0);
        }
    });
    let grid = grid.map_err(|(at, error)| {
        let cost = from(at).next().filter(|cost| cost.is_finite());
        let wall = cost.map(|cost| Choice::of("wall", cost).when("if that is a wall"));
        Error::question(format!("at {at}, {error}"), wall)
    })?;
    let mut draft = Draft {
        starts: holding(&starts),
        goals: holding(&goals),
        follows_symbols: true,
        ..Draft::new(grid)
    };
    limits::MARKS.check(draft.starts.len() + draft.goals.len())?;
    if has_zeros && !is_zero_open && !walls.contains(&0.0) {
        draft.assumed.push("0 is a wall".into());
        draft.hint = Some(Choice::of("open", 0).when("if 0 is a free cell"));
    }
    Ok(draft)
}

fn numbers<'a>(symbols: impl Iterator<Item = &'a str>) -> Vec<f64> {
    symbols.filter_map(vocabulary::number).collect()
}
