use crate::{
    Algorithm, Error, Event, Feature, Grid, Options, Pos, Query, Route,
    algorithms::{self, AnyEngine},
    memory::guarded,
};

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<R = Route> {
    /// It found this route to a goal.
    Solved(R),
    /// No route exists.
    Unreachable,
    /// A strategy that can loop did. A route may still exist.
    GaveUp,
}

/// The answer to one query.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The name of the search that ran, which is never `auto`.
    pub algorithm: &'static str,
    /// Whether that search guarantees a shortest route.
    pub shortest: bool,
    /// How it ended.
    pub outcome: Outcome,
}

impl Solution {
    /// The answer when every goal is on a wall, which only [`closest`](crate::closest) searches for.
    pub const WALLED: Self =
        Self { algorithm: "buckets", shortest: true, outcome: Outcome::Unreachable };

    /// The route, if one was found.
    pub fn route(&self) -> Option<&Route> {
        match &self.outcome {
            Outcome::Solved(route) => Some(route),
            Outcome::Unreachable | Outcome::GaveUp => None,
        }
    }

    /// The route, if one was found, without a copy.
    pub fn into_route(self) -> Option<Route> {
        if let Outcome::Solved(route) = self.outcome { Some(route) } else { None }
    }
}

/// Answers queries on one grid, reusing its memory. Give each thread its own.
///
/// ```
/// use maze_core::{Grid, Moves, Options, Pos, Query, Solver};
///
/// let grid = Grid::from_rows(&["...", "...", "..."])?;
/// let mut solver = Solver::new(&grid, &Options { moves: Moves::Eight, ..Options::default() })?;
/// let solution = solver.solve(&Query::new(Pos::new(0, 0), Pos::new(2, 2)))?;
/// assert_eq!(solution.route().map(|route| route.steps()), Some(2));
/// # Ok::<(), maze_core::Error>(())
/// ```
pub struct Solver<'a> {
    grid: &'a Grid,
    algorithm: &'static str,
    shortest: bool,
    build: Box<dyn Fn() -> Box<dyn AnyEngine + 'a> + Send + 'a>,
    /// Built by the first query, and again after one that fails half-way.
    engine: Option<Box<dyn AnyEngine + 'a>>,
}

impl<'a> Solver<'a> {
    /// Fails if the chosen algorithm cannot honour the grid or the options.
    pub fn new(grid: &'a Grid, options: &Options) -> Result<Self, Error> {
        let algorithm = options.algorithm.unwrap_or_else(|| algorithms::fastest(grid, options));
        Self::using(algorithm, grid, options)
    }

    fn using(
        algorithm: &'static Algorithm,
        grid: &'a Grid,
        options: &Options,
    ) -> Result<Self, Error> {
        match algorithm.check(grid, options) {
            Err(Error::Unsupported { feature: Feature::Facing, .. })
                if options.algorithm.is_none() =>
            {
                let needs = "`turn-cost`, `fewest-turns` or an `algorithm` that walks";
                return Err(Error::Invalid(format!("`facing` needs {needs}")));
            }
            checked => checked?,
        }
        let (shortest, options) = (algorithm.is_shortest_on(grid, options), *options);
        Ok(Self::with_engine(grid, algorithm.name, shortest, move || {
            algorithm.engine(grid, &options)
        }))
    }

    pub(crate) fn with_engine(
        grid: &'a Grid,
        algorithm: &'static str,
        shortest: bool,
        build: impl Fn() -> Box<dyn AnyEngine + 'a> + Send + 'a,
    ) -> Self {
        Self { grid, algorithm, shortest, build: Box::new(build), engine: None }
    }

    /// Fails if an endpoint is off the grid or on a wall, if memory runs out, or if an outside
    /// algorithm does. The solver can be used again after any of them.
    pub fn solve(&mut self, query: &Query) -> Result<Solution, Error> {
        self.run(query, |engine| engine.unobserved(query))
    }

    pub(crate) fn work(&self) -> Option<algorithms::Work> {
        self.engine.as_ref()?.work()
    }

    fn run(
        &mut self,
        query: &Query,
        search: impl FnOnce(&mut dyn AnyEngine) -> Result<Outcome, Error>,
    ) -> Result<Solution, Error> {
        query.check(self.grid)?;
        guarded(|| {
            let mut engine = self.engine.take().unwrap_or_else(&self.build);
            let outcome = search(&mut *engine)?;
            self.engine = Some(engine);
            Ok(Solution { algorithm: self.algorithm, shortest: self.shortest, outcome })
        })
    }
}

/// A shortest four-move route, or `None` if there is none. Both ends must be open cells.
pub fn solve(grid: &Grid, start: Pos, goal: Pos) -> Result<Option<Route>, Error> {
    let solution = Solver::new(grid, &Options::default())?.solve(&Query::new(start, goal))?;
    Ok(solution.into_route())
}

/// Whether four moves lead from `start` to `goal`. Both must be open cells.
///
/// ```
/// use maze_core::{Grid, Pos, reachable};
///
/// let grid = Grid::from_rows(&[".#.", ".#."])?;
/// assert!(reachable(&grid, Pos::new(0, 0), Pos::new(1, 0))?);
/// assert!(!reachable(&grid, Pos::new(0, 0), Pos::new(0, 2))?);
/// # Ok::<(), maze_core::Error>(())
/// ```
pub fn reachable(grid: &Grid, start: Pos, goal: Pos) -> Result<bool, Error> {
    Ok(solve(grid, start, goal)?.is_some())
}

/// Solves one query, passing each event to `observer`. Here `auto` picks the textbook search that
/// guarantees a shortest route, since the fastest ones do not move a cell at a time.
///
/// ```
/// use maze_core::{Algorithm, EventKind, Grid, Options, Pos, Query, trace};
///
/// let grid = Grid::from_rows(&["..."])?;
/// let options = Options { algorithm: Some(Algorithm::named("dfs")?), ..Options::default() };
/// let mut events = Vec::new();
/// trace(&grid, &options, &Query::new(Pos::new(0, 1), Pos::new(0, 2)), |e| events.push(e))?;
/// assert_eq!(events[2], EventKind::Backtrack.at(Pos::new(0, 0)));
/// # Ok::<(), maze_core::Error>(())
/// ```
pub fn trace(
    grid: &Grid,
    options: &Options,
    query: &Query,
    mut observer: impl FnMut(Event),
) -> Result<Solution, Error> {
    let algorithm = options.algorithm.unwrap_or_else(|| algorithms::plainest(grid, options));
    algorithm.require(Feature::Trace)?;
    Solver::using(algorithm, grid, options)?
        .run(query, |engine| engine.observed(query, &mut observer))
}
