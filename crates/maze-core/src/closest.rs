use crate::{
    Cost, Error, Event, EventKind, Grid, Moves, Options, Order, Pos, Query, Route, Solver,
    Textbook,
    algorithms::{
        buckets::BUCKETS,
        on_grid::Cells,
        open_ground,
        textbook::{Quest, scratch::Scratch},
    },
    bits::Cell,
    memory::{self, Grow},
};

/// The best route to the reachable cell that is nearest a goal: to a goal itself, if one can be
/// reached. Fails if an endpoint is off the grid, or the start is on a wall.
///
/// Nearness ignores walls and weights: it is the Manhattan distance with four moves and the octile
/// distance with eight. Among equally near cells the cheapest to reach wins, then the one with
/// fewer turns if turns matter. The algorithm and the direction priority in `options` make no
/// difference.
///
/// ```
/// use maze_core::{Grid, Options, Pos, Query, closest};
///
/// let grid = Grid::from_rows(&["...#."])?;
/// let route = closest(&grid, &Options::default(), &Query::new(Pos::new(0, 0), Pos::new(0, 4)))?;
/// assert_eq!(route.end(), Pos::new(0, 2));
/// # Ok::<(), maze_core::Error>(())
/// ```
pub fn closest(grid: &Grid, options: &Options, query: &Query) -> Result<Route, Error> {
    grid.require_plain("`closest`")?;
    query.without_walls(grid)?;
    let goals = memory::guarded(|| Ok::<_, Error>(nearest(grid, query, options.moves)))?;
    let options = Options { algorithm: Some(&BUCKETS), ..options.objective() };
    let solution = Solver::new(grid, &options)?.solve(&Query { start: query.start, goals })?;
    Ok(solution.into_route().expect("the nearest cells are reachable"))
}

/// The reachable cells that tie for nearest.
fn nearest(grid: &Grid, query: &Query, moves: Moves) -> Vec<Pos> {
    let (cells, mut reached) =
        (Cells::new(grid, moves, Order::default(), |_| Cost::ZERO), Vec::new());
    let everywhere = Query { start: grid.open.cell(query.start) as u32, goals: Vec::new() };
    let note = |event: Event<u32>| {
        reached.extend_or_bail((event.kind == EventKind::Expand).then_some(event.at))
    };
    Quest::new(&cells, &everywhere, note).run(Textbook::Bfs, &mut Scratch::default());
    let distances = open_ground::distances(grid, &query.goals, moves);
    let least = reached.iter().map(|&cell| distances[cell as Cell]).min();
    reached.retain(|&cell| Some(distances[cell as Cell]) == least);
    memory::collected(reached.iter().map(|&cell| grid.open.pos(cell as Cell)))
}
