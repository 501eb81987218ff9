//! Numbers as the costs of entering their cells. Nothing about them is inferred.

use maze_core::{Grid, Pos, Weight, memory};

use super::vocabulary;
use crate::{Choice, Endpoint, Error, ReadOptions, draft::Draft, limits};

/// The maze whose cells, counted row by row, have this `cost`. A cell with none is an ordinary step.
pub(super) fn read(
    [rows, cols]: [usize; 2],
    cost: impl Fn(usize) -> Option<f64>,
    options: &ReadOptions,
) -> Result<Draft, Error> {
    let cost = |at: Pos| cost(at.row * cols + at.col);
    let [walls, open] =
        [&options.wall, &options.open].map(|named| numbers(named.iter().map(String::as_str)));
    let [starts, goals] = [options.start.as_slice(), &options.goals]
        .map(|ends| numbers(ends.iter().filter_map(Endpoint::symbol)));
    let marks = [&starts[..], &goals].concat();
    let is_zero_open = open.contains(&0.0) || marks.contains(&0.0);

    let mut has_zeros = false;
    let mut grid = Grid::from_fn(rows, cols, |at| {
        let cost = cost(at).unwrap_or(f64::MAX);
        has_zeros |= cost == 0.0;
        (cost != 0.0 || is_zero_open) & (cost != f64::INFINITY)
    })?;
    let holding = |numbers: &[f64]| {
        let cells = (0..if numbers.is_empty() { 0 } else { rows * cols })
            .map(|at| Pos::new(at / cols, at % cols));
        memory::collected(cells.filter(|&at| cost(at).is_some_and(|cost| numbers.contains(&cost))))
    };
    holding(&walls).into_iter().for_each(|at| grid.set_open(at, false));

    let mut fault = None;
    let grid = grid.with_weights(|at| match cost(at) {
        Some(cost) if marks.is_empty() || !marks.contains(&cost) => Weight::new(cost)
            .unwrap_or_else(|error| {
                fault.get_or_insert((error, at, cost));
                Weight::ONE
            }),
        _ => Weight::ONE,
    });
    if let Some((error, at, cost)) = fault {
        let wall = Choice::of("wall", cost).when("if that is a wall");
        return Err(Error::question(format!("at {at}, {error}"), cost.is_finite().then_some(wall)));
    }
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
