use std::ops::Range;

use super::{Dice, Generator, Method, Sizes, kruskal, lattice, tiles::within_border};
use crate::{
    Direction, Error, Grid, Pos, Query, Route,
    memory::{self, Grow},
};

pub(super) static ROOMS: Generator = Generator {
    name: "rooms",
    about: "A dungeon of rectangular halls joined by corridors",
    method: Method::Dig(dig),
    sizes: Sizes::Any,
};

/// The map is cut into plots of at least this many tiles a side, with a hall in each.
const PLOT: usize = 8;
const SMALLEST_HALL: usize = 3;

fn dig(grid: &mut Grid, braid: f64, dice: &mut Dice) -> Result<Query, Error> {
    let (down, across) = (plots(grid.rows()), plots(grid.cols()));
    let mut plan = lattice::walled(down.len(), across.len())?;
    kruskal::carve(&mut plan, dice);
    lattice::braid(&mut plan, braid, dice);

    let mut doors: Vec<Pos> = Vec::new();
    let mut query = Query::new(Pos::default(), Pos::default());
    for plot in plan.positions() {
        let (rows, cols) = (hall(&down[plot.row], dice), hall(&across[plot.col], dice));
        for row in rows.clone() {
            cols.clone().for_each(|col| grid.set_open(Pos::new(row, col), true));
        }
        if doors.is_empty() {
            query.start = Pos::new(rows.start, cols.start);
        }
        query.goals[0] = Pos::new(rows.end - 1, cols.end - 1);

        // A corridor shifts sideways in the line of rock between two plots.
        let here =
            Pos::new(rows.start + dice.below(rows.len()), cols.start + dice.below(cols.len()));
        let mut corridor = Route::new(here);
        if !plan.has_wall(plot, Direction::Up) {
            let (there, row) = (doors[doors.len() - across.len()], down[plot.row].start - 1);
            corridor.extend([Pos { row, ..here }, Pos { row, ..there }, there]);
        }
        corridor = corridor.reversed();
        if !plan.has_wall(plot, Direction::Left) {
            let (there, col) = (doors[doors.len() - 1], across[plot.col].start - 1);
            corridor.extend([Pos { col, ..here }, Pos { col, ..there }, there]);
        }
        corridor.cells().for_each(|at| grid.set_open(at, true));
        doors.push_or_bail(here);
    }
    Ok(query)
}

/// Shares a side out evenly, leaving a line of rock between one plot and the next.
fn plots(side: usize) -> Vec<Range<usize>> {
    let inside = within_border(side);
    let length = inside.len() + 1;
    let count = (length / PLOT).max(1);
    let edge = |n: usize| inside.start + n * (length / count) + n.min(length % count);
    memory::collected((0..count).map(|n| edge(n)..edge(n + 1) - 1))
}

fn hall(plot: &Range<usize>, dice: &mut Dice) -> Range<usize> {
    let spare = dice.below(plot.len().saturating_sub(SMALLEST_HALL) + 1);
    let start = plot.start + dice.below(spare + 1);
    start..start + plot.len() - spare
}
