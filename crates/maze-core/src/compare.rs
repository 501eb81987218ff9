use std::vec;

use crate::{
    Algorithm, BitGrid, Cost, Error, Event, EventKind, Feature, Grid, Options, Order, Outcome, Pos,
    Query, Registry, Solution, Solver, Turns,
    algorithms::{DFS, HELD_KARP},
    memory::{Grow, guarded},
    trace,
};

/// How one algorithm fared on one query.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    /// The algorithm's name, its guarantee and its outcome.
    pub solution: Solution,
    /// The direction priority that it used, if it has one.
    pub order: Option<Order>,
    /// The figures of its route, if it found one.
    pub score: Option<Score>,
    /// The work that it did, if it can be traced.
    pub effort: Option<Effort>,
    /// Why it failed, if it did. It then counts as having given up, and the others still run.
    pub error: Option<Error>,
}

/// How good a route is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// The number of moves.
    pub steps: usize,
    /// What it costs, weights and turns included.
    pub cost: Cost,
    /// How much more it costs than the best route.
    pub excess: Cost,
    /// The number of changes of direction, if the cells are square.
    pub turns: usize,
}

/// How much work a search did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// The distinct cells that it entered, expanded or filled. Waiting in a queue does not count.
    pub visited: usize,
    /// The times that it backtracked, or walked a step back the way it had come.
    pub retreats: usize,
}

/// Runs every built-in algorithm that can honour the grid and the options, or only the one that
/// `options` names. No events are stored. [`Registry::compare`] adds your own.
///
/// A direction priority, and a heading when turns are free, go to the algorithms that use them,
/// and the others run without. Fails if none uses them, or if an endpoint is not an open cell.
///
/// ```
/// use maze_core::{Grid, Options, Pos, Query, compare};
///
/// let grid = Grid::from_rows(&["...", "...", "..."])?;
/// let query = Query::new(Pos::new(2, 0), Pos::new(2, 1));
/// let trials: Vec<_> = compare(&grid, &Options::default(), &query)?.collect();
/// assert_eq!(trials[0].solution.algorithm, "dfs");
/// assert_eq!(trials[0].score.map(|score| score.excess.to_f64()), Some(4.0));
/// # Ok::<(), maze_core::Error>(())
/// ```
pub fn compare<'a>(
    grid: &'a Grid,
    options: &Options,
    query: &'a Query,
) -> Result<Trials<'a>, Error> {
    Registry::default().compare(grid, options, query)
}

impl Registry {
    /// [`compare()`] for these algorithms.
    pub fn compare<'a>(
        &self,
        grid: &'a Grid,
        options: &Options,
        query: &'a Query,
    ) -> Result<Trials<'a>, Error> {
        if let Some(algorithm) = options.algorithm {
            return Trials::new(grid, options, query, vec![(algorithm, *options)]);
        }
        // It takes more things to collect than any other can.
        let tour = Some(&HELD_KARP).filter(|_| grid.rules().only_collect());
        let entrants =
            self.iter().chain(tour).map(|algorithm| (algorithm, fitted(algorithm, options)));
        let entrants: Vec<_> = entrants
            .filter(|(algorithm, options)| algorithm.check(grid, options).is_ok())
            .collect();
        let is_ignored =
            |&feature: &Feature| !entrants.iter().any(|(algorithm, _)| algorithm.supports(feature));
        Solver::new(grid, &options.objective())?;
        options.check(grid)?;
        if let Some(feature) = Feature::needed(grid, options).find(is_ignored) {
            return Err(Error::Invalid(format!(
                "no algorithm that applies here honours {feature}"
            )));
        }
        Trials::new(grid, options, query, entrants)
    }
}

/// Runs depth-first search, or the algorithm that `options` names, under each of the 24 direction
/// priorities of [`Order::all`]. Fails if `options` already has a priority.
///
/// ```
/// use maze_core::{Grid, Options, Pos, Query, compare_orders};
///
/// let grid = Grid::from_rows(&["...", "...", "..."])?;
/// let query = Query::new(Pos::new(2, 0), Pos::new(2, 1));
/// let trials = compare_orders(&grid, &Options::default(), &query)?;
/// let direct = trials.filter(|trial| trial.score.is_some_and(|score| score.steps == 1));
/// assert_eq!(direct.count(), 12);
/// # Ok::<(), maze_core::Error>(())
/// ```
pub fn compare_orders<'a>(
    grid: &'a Grid,
    options: &Options,
    query: &'a Query,
) -> Result<Trials<'a>, Error> {
    if options.order.is_some() {
        return Err(Error::Invalid("`order` cannot be honoured when every order is tried".into()));
    }
    let algorithm = options.algorithm.unwrap_or(&DFS);
    let ordered = |order: Order| (algorithm, Options { order: Some(order), ..*options });
    Trials::new(grid, options, query, Order::all().map(ordered).collect())
}

/// `options` without the hints that `algorithm` has no use for.
fn fitted(algorithm: &Algorithm, options: &Options) -> Options {
    let uses_facing = options.turns != Turns::Free || algorithm.supports(Feature::Facing);
    Options {
        order: options.order.filter(|_| algorithm.supports(Feature::Order)),
        facing: options.facing.filter(|_| uses_facing),
        ..*options
    }
}

/// The [`Trial`]s of a comparison. Each search runs when its trial is asked for.
pub struct Trials<'a> {
    grid: &'a Grid,
    query: &'a Query,
    /// What every route is measured by.
    asked: Options,
    best: Option<Cost>,
    entrants: vec::IntoIter<(&'static Algorithm, Options)>,
}

impl<'a> Trials<'a> {
    fn new(
        grid: &'a Grid,
        asked: &Options,
        query: &'a Query,
        entrants: Vec<(&'static Algorithm, Options)>,
    ) -> Result<Self, Error> {
        entrants.iter().try_for_each(|(algorithm, options)| algorithm.check(grid, options))?;
        let best = Solver::new(grid, &asked.objective())?.solve(query)?;
        let best = best.route().map(|route| route.cost(grid, asked));
        Ok(Self { grid, query, asked: *asked, best, entrants: entrants.into_iter() })
    }
}

impl Iterator for Trials<'_> {
    type Item = Trial;

    fn next(&mut self) -> Option<Trial> {
        let Self { grid, query, asked, best, .. } = *self;
        let (algorithm, options) = self.entrants.next()?;
        let options = Options { algorithm: Some(algorithm), ..options };
        let (solution, effort, error) = match guarded(|| run(algorithm, grid, &options, query)) {
            Ok((solution, effort)) => (solution, effort, None),
            Err(error) => {
                let (shortest, outcome) =
                    (algorithm.is_shortest_on(grid, &options), Outcome::GaveUp);
                (Solution { algorithm: algorithm.name, shortest, outcome }, None, Some(error))
            }
        };
        let score = solution.route().zip(best).map(|(route, best)| {
            let (cost, turns) = (route.cost(grid, &asked), route.turns(asked.facing));
            Score { steps: route.steps(), cost, excess: cost - best, turns }
        });
        let has_order = algorithm.supports(Feature::Order) && grid.edges().is_none();
        let order = has_order.then(|| options.order.unwrap_or_default());
        Some(Trial { solution, order, score, effort, error })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.entrants.size_hint()
    }
}

impl ExactSizeIterator for Trials<'_> {}

fn run(
    algorithm: &Algorithm,
    grid: &Grid,
    options: &Options,
    query: &Query,
) -> Result<(Solution, Option<Effort>), Error> {
    if !algorithm.supports(Feature::Trace) {
        return Ok((Solver::new(grid, options)?.solve(query)?, None));
    }
    let mut tally = Tally::new(grid);
    Ok((trace(grid, options, query, |event| tally.count(event))?, Some(tally.finish())))
}

/// Turns events into an [`Effort`].
struct Tally {
    visited: BitGrid,
    retreats: usize,
    /// The cells from the start to the walker, less the steps that it has retraced.
    outward: Vec<u32>,
}

impl Tally {
    fn new(grid: &Grid) -> Self {
        Self { visited: grid.open.cleared(), retreats: 0, outward: Vec::new() }
    }

    fn count(&mut self, Event { kind, at, .. }: Event) {
        match kind {
            EventKind::Enqueue => return,
            EventKind::Backtrack => self.retreats += 1,
            EventKind::Walk => self.walk(at),
            EventKind::Advance | EventKind::Expand | EventKind::Fill => {}
        }
        self.visited.set(at, true);
    }

    fn walk(&mut self, to: Pos) {
        let to = self.visited.cell(to) as u32;
        match self.outward[..] {
            [.., here] if here == to => {}
            [.., before, _] if before == to => {
                self.outward.pop();
                self.retreats += 1;
            }
            _ => self.outward.push_or_bail(to),
        }
    }

    fn finish(self) -> Effort {
        Effort { visited: self.visited.count(), retreats: self.retreats }
    }
}
