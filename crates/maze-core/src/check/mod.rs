//! Grades somebody's answer to a maze.
//!
//! ```
//! use maze_core::{
//!     Direction::{Down, Right},
//!     Grid, Options, Pos, Query,
//!     check::{Answer, Verdict, check},
//! };
//!
//! let grid = Grid::from_rows(&["..#", "#.."])?;
//! let query = Query::new(Pos::new(0, 0), Pos::new(1, 2));
//! let grade = |legs| check(&grid, &query, &Options::default(), &Answer::Moves(legs));
//!
//! assert_eq!(grade(vec![(Right, 1), (Down, 1), (Right, 1)])?.verdict, Verdict::Shortest);
//! let crash = grade(vec![(Right, 2)])?;
//! assert_eq!(crash.to_string(), "step 2, right from 0,1, runs into the wall at 0,2");
//! # Ok::<(), maze_core::Error>(())
//! ```

mod grade;
mod walk;

pub use grade::{Grade, Measure, Verdict};
pub(crate) use walk::walk_cells;
pub use walk::{Answer, Fault, Illegal, Walk};

use crate::{Error, Grid, Options, Pos, Query, Route, Solver, Turns, memory};

/// Holds `answer` to the best route under the moves, turns and facing of `options`, and the weights
/// of `grid`. Fails if an endpoint is not an open cell, or as [`Answer::walk`] does.
pub fn check(
    grid: &Grid,
    query: &Query,
    options: &Options,
    answer: &Answer,
) -> Result<Grade, Error> {
    let Options { moves, turns, .. } = *options;
    let mut solver = Solver::new(grid, &options.objective())?;
    let measure = |route: &Route| Measure::of(route, grid, options);
    let copy = || memory::guarded(|| Ok::<_, Error>(memory::copied(&query.goals)));
    let mut best_from = |start: Pos| {
        let solution = solver.solve(&Query { start, goals: copy()? })?;
        Ok::<_, Error>(solution.route().map(measure))
    };
    let best = best_from(query.start)?;
    let Some(Walk { route, illegal }) = answer.walk(grid, query.start, moves)? else {
        let verdict = if best.is_some() { Verdict::RouteExists } else { Verdict::NoRoute };
        return Ok(Grade { verdict, given: None, best });
    };

    let mut goals = copy()?;
    goals.sort_unstable();
    let is_goal = |at: Pos| goals.binary_search(&at).is_ok();
    let (given, end) = (measure(&route), route.end());
    let verdict = match (illegal, best) {
        (Some(illegal), _) => Verdict::Illegal(illegal),
        (None, Some(best)) if is_goal(end) => match () {
            _ if given.cost > best.cost => Verdict::TooLong,
            _ if turns == Turns::Fewest && given.turns > best.turns => Verdict::TooManyTurns,
            _ => Verdict::Shortest,
        },
        (None, _) => match route.cells().position(is_goal) {
            Some(step) => Verdict::Overshoots { step, end },
            None => Verdict::StopsShort { end, remaining: best_from(end)?.map(|rest| rest.steps) },
        },
    };
    Ok(Grade { verdict, given: Some(given), best })
}
