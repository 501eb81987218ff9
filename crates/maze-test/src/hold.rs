//! Holds one algorithm to the reference on one maze.

use std::{
    error, fmt,
    panic::{AssertUnwindSafe, catch_unwind},
};

use maze_core::{
    Algorithm, Error, Event, Feature, Grid, Guarantee, Options, Outcome, Query, Route, Solution,
    Solver,
    check::{Answer, check},
    shrink, trace,
};
use maze_render::{Scene, text};

use crate::naive::{self, Score};

/// A maze on which an algorithm breaks its word. It prints as a drawing of its route and the best.
pub struct Counterexample {
    /// What is wrong, in words.
    pub fault: String,
    /// The algorithm and what was asked of it.
    pub options: Options,
    /// The maze.
    pub grid: Grid,
    /// Its endpoints.
    pub query: Query,
}

/// Checks that the algorithm of `options` keeps its guarantee, gives the same answer again and
/// under a trace, and does not panic. If not, it [shrinks](shrink) the maze. Panics if an endpoint is
/// not an open cell.
pub fn hold(grid: &Grid, query: &Query, options: &Options) -> Result<(), Box<Counterexample>> {
    let Err(mut fault) = judge(grid, query, options) else { return Ok(()) };
    let fails = |grid: &Grid, query: &Query| {
        judge(grid, query, options).map_err(|found| fault = found).is_err()
    };
    let (grid, query) = shrink(grid, query, fails).unwrap_or_else(|error| panic!("{error}"));
    Err(Box::new(Counterexample { fault, options: *options, grid, query }))
}

fn judge(grid: &Grid, query: &Query, options: &Options) -> Result<(), String> {
    let mut solver = attempt(|| Solver::new(grid, options))?;
    let solution = attempt(|| solver.solve(query))?;
    match &solution.outcome {
        Outcome::Solved(route) => judge_route(route, solution.shortest, grid, query, options)?,
        Outcome::GaveUp if options.algorithm.is_some_and(Algorithm::can_give_up) => {}
        Outcome::GaveUp => return Err("it gives up".into()),
        Outcome::Unreachable if naive::best(grid, query, options).is_none() => {}
        Outcome::Unreachable => return Err("it finds no route, but there is one".into()),
    }

    // Another query comes between, to leave something in any memory that is reused.
    _ = attempt(|| solver.solve(&Query::new(query.goals[0], query.start)));
    if attempt(|| solver.solve(query))? != solution {
        return Err("it gives another answer the second time".into());
    }
    let on_open_cells = |event: Event| assert!(grid.is_open(event.at), "{event}");
    let is_traceable =
        options.algorithm.is_some_and(|algorithm| algorithm.supports(Feature::Trace));
    if is_traceable && attempt(|| trace(grid, options, query, on_open_cells))? != solution {
        return Err("tracing changes its answer".into());
    }
    Ok(())
}

fn judge_route(
    route: &Route,
    shortest: bool,
    grid: &Grid,
    query: &Query,
    options: &Options,
) -> Result<(), String> {
    let score =
        Score::of(route, grid, query, options).ok_or_else(|| grade(route, grid, query, options))?;
    if shortest
        && let Some(best) = naive::best(grid, query, options)
        && best.beats(score)
    {
        return Err(match best.beats(Score { turns: best.turns, ..score }) {
            true => grade(route, grid, query, options),
            false => format!("it makes {} turns, the fewest {}", score.turns, best.turns),
        });
    }
    let counts_steps =
        options.algorithm.is_some_and(|algorithm| algorithm.guarantee == Guarantee::FewestSteps);
    match counts_steps.then(|| naive::fewest_steps(grid, query, options.moves)).flatten() {
        Some(fewest) if route.steps() > fewest => {
            Err(format!("it takes {} steps, the fewest {fewest}", route.steps()))
        }
        _ => Ok(()),
    }
}

/// What `maze check` would say of `route`.
fn grade(route: &Route, grid: &Grid, query: &Query, options: &Options) -> String {
    check(grid, query, options, &Answer::from(route))
        .map_or_else(|error| error.to_string(), |grade| grade.to_string())
}

fn attempt<T>(work: impl FnOnce() -> Result<T, Error>) -> Result<T, String> {
    let ended = catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let message = payload.downcast_ref::<String>().map(String::as_str);
        format!("it panics: {}", message.or(payload.downcast_ref().copied()).unwrap_or("?"))
    });
    ended?.map_err(|error| match error {
        Error::Failed { why, .. } => why,
        _ => error.to_string(),
    })
}

impl fmt::Display for Counterexample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { fault, options, grid, query } = self;
        let name = options.algorithm.map_or("auto", |algorithm| algorithm.name);
        let (Query { start, goals }, Options { moves, turns, .. }) = (query, options);
        writeln!(f, "{name} breaks its guarantee: {fault}")?;
        write!(
            f,
            "{} x {}, from ({start}) to {goals:?}, moves {moves:?}, turns {turns:?}",
            grid.rows(),
            grid.cols()
        )?;
        options.order.iter().try_for_each(|order| write!(f, ", order {order}"))?;
        options.facing.iter().try_for_each(|facing| write!(f, ", facing {facing}"))?;
        if grid.is_weighted() {
            let weights: Vec<f64> = grid.positions().map(|at| grid.weight(at).to_f64()).collect();
            write!(f, "\nweights {:?}", Vec::from_iter(weights.chunks(grid.cols())))?;
        }
        let scene = || Scene::new(grid).query(query);
        write!(f, "\n\nThe maze:\n{}", text(&scene(), false))?;
        for (title, options) in [("Its route", *options), ("The best route", options.objective())] {
            let solution = attempt(|| Solver::new(grid, &options)?.solve(query));
            if let Some(route) = solution.ok().and_then(Solution::into_route) {
                write!(f, "\n{title}:\n{}", text(&scene().route(&route), false))?;
            }
        }
        Ok(())
    }
}

/// As it prints, so that `unwrap` and `?` show the drawing.
impl fmt::Debug for Counterexample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl error::Error for Counterexample {}
