//! From a maze that shows a fault to one small enough to understand.

use std::{iter, ops::Range};

use crate::{Direction, Error, Grid, Pos, Query, memory};

type Puzzle = (Grid, Query);

/// Simplifies a maze for as long as `fails` holds of it, until no row, column, goal, wall or set of
/// weights can go. The endpoints stay on open cells, and the same test gives the same maze.
///
/// ```
/// use maze_core::{Grid, Pos, Query, reachable, shrink};
///
/// let grid = Grid::from_rows(&["..#..", "#.#..", "..#.#"])?;
/// let is_cut_off = |grid: &Grid, query: &Query| reachable(grid, query.start, query.goals[0]) == Ok(false);
/// let (least, _) = shrink(&grid, &Query::new(Pos::new(0, 0), Pos::new(2, 3)), is_cut_off)?;
/// assert_eq!(least, Grid::from_rows(&[".#."])?);
/// # Ok::<(), maze_core::Error>(())
/// ```
pub fn shrink(
    grid: &Grid,
    query: &Query,
    mut fails: impl FnMut(&Grid, &Query) -> bool,
) -> Result<(Grid, Query), Error> {
    grid.require_plain("shrinking")?;
    query.check(grid)?;
    memory::guarded(|| {
        let mut least = (grid.clone(), query.clone());
        loop {
            let mut trials = simpler(&least.0, &least.1);
            let found = trials
                .find(|trial| trial.as_ref().map_or(true, |(grid, query)| fails(grid, query)));
            drop(trials);
            let Some(found) = found else { return Ok(least) };
            least = found?;
        }
    })
}

/// The mazes that are one change simpler, the greatest changes first.
fn simpler(grid: &Grid, query: &Query) -> impl Iterator<Item = Result<Puzzle, Error>> {
    let cuts = (0..grid.rows().max(grid.cols()).ilog2() + 1).rev().flat_map(|power| {
        let rows = spans(grid.rows(), 1 << power).map(|rows| (rows, 0..0));
        rows.chain(spans(grid.cols(), 1 << power).map(|cols| (0..0, cols)))
    });
    let fewer_goals = spans(query.goals.len(), 1).map(|dropped| {
        let mut query = query.clone();
        query.goals.drain(dropped);
        (grid.clone(), query)
    });
    let unweighted =
        iter::once_with(|| Grid { weights: None, ..grid.clone() }).take(grid.is_weighted().into());
    let opened = grid.positions().flat_map(|at| openings(grid, at));
    let plainer = unweighted.chain(opened).map(|grid| (grid, query.clone()));
    cuts.map(|(rows, cols)| without(grid, query, rows, cols))
        .chain(fewer_goals.chain(plainer).map(Ok))
}

/// `0..len` in stretches of `width`, unless one would be the whole.
fn spans(len: usize, width: usize) -> impl Iterator<Item = Range<usize>> {
    (0..len)
        .step_by(width)
        .map(move |first| first..len.min(first + width))
        .filter(move |_| width < len)
}

/// The maze closed up over some rows and columns. An endpoint among them moves just outside.
fn without(
    grid: &Grid,
    query: &Query,
    rows: Range<usize>,
    cols: Range<usize>,
) -> Result<Puzzle, Error> {
    let widened =
        |line: usize, gap: &Range<usize>| if line < gap.start { line } else { line + gap.len() };
    let narrowed = |line: usize, gap: &Range<usize>| match line {
        _ if gap.contains(&line) => gap.start.saturating_sub(1),
        _ if line < gap.start => line,
        _ => line - gap.len(),
    };
    let old = |at: Pos| Pos::new(widened(at.row, &rows), widened(at.col, &cols));
    let new = |at: &Pos| Pos::new(narrowed(at.row, &rows), narrowed(at.col, &cols));

    let query = Query { start: new(&query.start), goals: query.goals.iter().map(new).collect() };
    let (height, width) = (grid.rows() - rows.len(), grid.cols() - cols.len());
    let mut smaller = if grid.is_thin() {
        Grid::thin(height, width)?
    } else {
        Grid::from_fn(height, width, |_| true)?
    };
    for at in smaller.positions() {
        smaller.set_open(at, grid.is_open(old(at)));
        SIDES
            .into_iter()
            .filter(|&side| is_walled(grid, old(at), side))
            .for_each(|side| smaller.set_wall(at, side, true));
    }
    query.goals.iter().chain([&query.start]).for_each(|&end| smaller.set_open(end, true));
    if grid.is_weighted() {
        smaller = smaller.with_weights(|at| grid.weight(old(at)));
    }
    Ok((smaller, query))
}

/// Each thin wall is on one of these sides of one cell.
const SIDES: [Direction; 2] = [Direction::Right, Direction::Down];

fn is_walled(grid: &Grid, at: Pos, side: Direction) -> bool {
    grid.contains(at.step(side)) && grid.has_wall(at, side)
}

/// The grid without the block at `at`, and without each of its thin walls.
fn openings(grid: &Grid, at: Pos) -> impl Iterator<Item = Grid> {
    let walls = SIDES.into_iter().filter(move |&side| is_walled(grid, at, side)).map(Some);
    (!grid.is_open(at)).then_some(None).into_iter().chain(walls).map(move |side| {
        let mut opened = grid.clone();
        match side {
            Some(side) => opened.set_wall(at, side, false),
            None => opened.set_open(at, true),
        }
        opened
    })
}
