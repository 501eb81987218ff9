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
mod visits;
mod walk;

pub use grade::{Grade, Measure, Verdict};
pub use visits::{Difference, Visits};
pub(crate) use walk::walk_cells;
pub use walk::{Answer, Fault, Illegal, Walk};

use crate::{Error, Grid, Options, Pos, Query, Solver, Turns, memory};

/// Holds `answer` to the best route under the moves, turns and facing of `options`, and the weights
/// of `grid`. Fails if an endpoint is not an open cell, or as [`Answer::walk`] does.
pub fn check(
    grid: &Grid,
    query: &Query,
    options: &Options,
    answer: &Answer,
) -> Result<Grade, Error> {
    Key::new(grid, query, options)?.grade(answer)
}

/// The measure of a maze's best route, found once to [`check`] any number of answers.
#[derive(Clone, Debug)]
pub struct Key<'a> {
    grid: &'a Grid,
    start: Pos,
    /// Sorted.
    goals: Vec<Pos>,
    options: Options,
    best: Option<Measure>,
}

impl<'a> Key<'a> {
    /// Fails if an endpoint is not an open cell.
    pub fn new(grid: &'a Grid, query: &Query, &options: &Options) -> Result<Self, Error> {
        let best = best(grid, query, &options)?;
        let mut goals = copied(&query.goals)?;
        goals.sort_unstable();
        Ok(Self { grid, start: query.start, goals, options, best })
    }

    /// The best route, if there is one.
    pub fn best(&self) -> Option<Measure> {
        self.best
    }

    /// Only an answer that stops short costs a search, to say how short.
    pub fn grade(&self, answer: &Answer) -> Result<Grade, Error> {
        let Self { grid, start, ref goals, ref options, best: wanted } = *self;
        let Some(Walk { route, illegal }) = answer.walk(grid, start, options.moves)? else {
            let verdict = if wanted.is_some() { Verdict::RouteExists } else { Verdict::NoRoute };
            return Ok(Grade { verdict, given: None, best: wanted });
        };
        let is_goal = |at: Pos| goals.binary_search(&at).is_ok();
        let (given, end) = (Measure::of(&route, grid, options), route.end());
        let (left, mut things) = (grid.rules().after(&route), grid.rules().collect.clone());
        let is_done = |at: Pos| {
            things.remove(&at);
            things.is_empty() && is_goal(at)
        };
        let verdict = match (illegal, wanted) {
            (Some(illegal), _) => Verdict::Illegal(illegal),
            (None, _)
                if is_goal(end)
                    && let Some(&at) = left.collect.first() =>
            {
                Verdict::Misses { at, count: left.collect.len() }
            }
            (None, Some(best)) if is_goal(end) => match () {
                _ if given.cost > best.cost => Verdict::TooLong,
                _ if options.turns == Turns::Fewest && given.turns > best.turns => {
                    Verdict::TooManyTurns
                }
                _ => Verdict::Shortest,
            },
            (None, _) => match route.cells().position(is_done) {
                Some(step) => Verdict::Overshoots { step, end },
                None => {
                    let later = (left != *grid.rules())
                        .then(|| grid.clone().with_rules(left))
                        .transpose()?;
                    let onward = Query { start: end, goals: copied(goals)? };
                    let rest = best(later.as_ref().unwrap_or(grid), &onward, options)?;
                    Verdict::StopsShort { end, remaining: rest.map(|rest| rest.steps) }
                }
            },
        };
        Ok(Grade { verdict, given: Some(given), best: wanted })
    }
}

fn best(grid: &Grid, query: &Query, options: &Options) -> Result<Option<Measure>, Error> {
    let solution = Solver::new(grid, &options.objective())?.solve(query)?;
    Ok(solution.route().map(|route| Measure::of(route, grid, options)))
}

fn copied(goals: &[Pos]) -> Result<Vec<Pos>, Error> {
    memory::guarded(|| Ok(memory::copied(goals)))
}
