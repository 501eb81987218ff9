//! Algorithms from other crates. Nothing that one says is passed on until it has been checked.

use super::{Algorithm, AnyEngine, Build, Feature, Guarantee};
use crate::{
    Error, Event, Grid, GridSpace, Network, Options, Outcome, Pos, Query, Route, Solver, Space,
    check::{Walk, walk_cells},
    form::Carrying,
    memory,
};

/// How a [`Search`] ended, with every node of its route from the start on, or why it failed.
pub type Found<N = Pos> = Result<Outcome<Vec<N>>, Box<dyn std::error::Error + Send + Sync>>;

/// A search of your own, which runs on any [`Space`]. [`Algorithm::new`] gives it a name.
///
/// ```
/// use maze_core::*;
///
/// struct Downhill;
///
/// impl Search for Downhill {
///     fn search<S: Space>(
///         &self,
///         space: &S,
///         query: &Query<S::Node>,
///         mut report: impl FnMut(Event<S::Node>),
///     ) -> Found<S::Node> {
///         let height = |node| space.estimate(node, &query.goals);
///         let (mut at, mut route) = (query.start, Vec::new());
///         loop {
///             report(EventKind::Walk.at(at));
///             route.push(at);
///             match space.neighbours(at).find(|&(next, _)| height(next) < height(at)) {
///                 Some((next, _)) => at = next,
///                 None if query.goals.contains(&at) => return Ok(Outcome::Solved(route)),
///                 None => return Ok(Outcome::GaveUp),
///             }
///         }
///     }
/// }
///
/// static DOWNHILL: Algorithm =
///     Algorithm::new("downhill", "Only ever get nearer", Guarantee::Nothing, &Downhill);
///
/// let grid = Grid::from_rows(&["..#", "#.."])?;
/// let options = Options { algorithm: Some(&DOWNHILL), ..Options::default() };
/// let solution = Solver::new(&grid, &options)?.solve(&Query::new(Pos::new(0, 0), Pos::new(1, 2)))?;
/// assert_eq!(solution.route().map(Route::steps), Some(3));
/// # Ok::<(), Error>(())
/// ```
pub trait Search: Sync {
    /// Looks for a route from the start of `query` to any of its goals, and tells `report` of each
    /// step. When nobody is listening, `report` compiles away.
    fn search<S: Space>(
        &self,
        space: &S,
        query: &Query<S::Node>,
        report: impl FnMut(Event<S::Node>),
    ) -> Found<S::Node>;
}

impl Algorithm {
    /// An algorithm that runs `search`. It honours whatever a [`Space`] can express, which is
    /// everything but turns and a heading.
    ///
    /// An illegal route, a false claim that there is none, or an event off the open cells is
    /// reported as [`Error::Failed`].
    pub const fn new(
        name: &'static str,
        about: &'static str,
        guarantee: Guarantee,
        search: &'static impl Search,
    ) -> Self {
        use Feature::{Network, *};
        let features =
            &[FourMoves, EightMoves, CutCorners, ThinWalls, Network, OneWay, Weights, Order, Trace];
        Self { name, about, features, guarantee, build: Build::Outside(search) }
    }

    /// The same algorithm, which refuses whatever is not among `features`.
    pub const fn honouring(self, features: &'static [Feature]) -> Self {
        Self { features, ..self }
    }

    /// An algorithm made at run time from a closure that is given the grid, and checked as in
    /// [`new`](Self::new). Like a `static`, it is never freed, so make each one once.
    ///
    /// ```
    /// use maze_core::*;
    ///
    /// let honours = [Feature::FourMoves];
    /// let leap = Algorithm::from_fn("leap", "", Guarantee::Legal, &honours, |_, _, query, _| {
    ///     Ok(Outcome::Solved(vec![query.start, query.goals[0]]))
    /// });
    /// let grid = Grid::from_rows(&[".#."])?;
    /// let mut solver = Solver::new(&grid, &Options { algorithm: Some(leap), ..Options::default() })?;
    /// let error = solver.solve(&Query::new(Pos::new(0, 0), Pos::new(0, 2))).unwrap_err();
    /// assert_eq!(error.to_string(), "leap failed: step 1 jumps from 0,0 to 0,2");
    /// # Ok::<(), Error>(())
    /// ```
    pub fn from_fn(
        name: &str,
        about: &str,
        guarantee: Guarantee,
        features: &[Feature],
        search: impl Fn(&Grid, &Options, &Query, &mut dyn FnMut(Event)) -> Found + Sync + 'static,
    ) -> &'static Self {
        Box::leak(Box::new(Self {
            name: name.to_owned().leak(),
            about: about.to_owned().leak(),
            features: features.to_vec().leak(),
            guarantee,
            build: Build::Outside(Box::leak(Box::new(Closure(search)))),
        }))
    }
}

/// A [`Search`] or a closure as a trait object.
pub(super) trait AnySearch: Sync {
    fn on_grid(&self, on: &Outside, query: &Query, report: Option<&mut dyn FnMut(Event)>) -> Found;
}

impl<S: Search> AnySearch for S {
    fn on_grid(&self, on: &Outside, query: &Query, report: Option<&mut dyn FnMut(Event)>) -> Found {
        match (&on.space, report) {
            (AnySpace::Grid(space), Some(report)) => self.search(space, query, report),
            (AnySpace::Grid(space), None) => self.search(space, query, |_| ()),
            (AnySpace::Network(network), mut report) => {
                let (space, ends) = Carrying::new(network, query);
                let pos = |state: u32| space.pos(state);
                let tell = |event: Event<u32>| report.iter_mut().for_each(|to| to(event.map(pos)));
                Ok(match self.search(&space, &ends, tell)? {
                    Outcome::Solved(path) => {
                        Outcome::Solved(memory::collected(path.into_iter().map(pos)))
                    }
                    Outcome::Unreachable => Outcome::Unreachable,
                    Outcome::GaveUp => Outcome::GaveUp,
                })
            }
        }
    }
}

struct Closure<F>(F);

impl<F: Fn(&Grid, &Options, &Query, &mut dyn FnMut(Event)) -> Found + Sync> AnySearch
    for Closure<F>
{
    fn on_grid(&self, on: &Outside, query: &Query, report: Option<&mut dyn FnMut(Event)>) -> Found {
        self.0(on.grid, &on.options, query, report.unwrap_or(&mut |_| ()))
    }
}

/// An outside search bound to one grid.
pub(super) struct Outside<'a> {
    name: &'static str,
    search: &'static dyn AnySearch,
    grid: &'a Grid,
    space: AnySpace<'a>,
    options: Options,
}

enum AnySpace<'a> {
    Grid(GridSpace<'a>),
    Network(Network<'a>),
}

impl AnyEngine for Outside<'_> {
    fn unobserved(&mut self, query: &Query) -> Result<Outcome, Error> {
        self.checked(query, self.search.on_grid(self, query, None))
    }

    fn observed(
        &mut self,
        query: &Query,
        observer: &mut dyn FnMut(Event),
    ) -> Result<Outcome, Error> {
        let mut stray = None;
        let mut report = |event: Event| match stray {
            None if self.grid.is_open(event.at) => observer(event),
            _ => stray = stray.or(Some(event)),
        };
        let found = self.search.on_grid(self, query, Some(&mut report));
        match stray {
            Some(event) => Err(self.failed(format!("it reports {event}, which is no open cell"))),
            None => self.checked(query, found),
        }
    }
}

impl<'a> Outside<'a> {
    pub(super) fn new(
        name: &'static str,
        search: &'static dyn AnySearch,
        grid: &'a Grid,
        &options: &Options,
    ) -> Self {
        let space = match grid.is_plain() {
            true => AnySpace::Grid(GridSpace::new(grid, &options)),
            false => AnySpace::Network(Network::new(grid, &options)),
        };
        Self { name, search, grid, space, options }
    }

    fn checked(&self, query: &Query, found: Found) -> Result<Outcome, Error> {
        match found.map_err(|error| self.failed(error))? {
            Outcome::Solved(cells) => self.route(query, &cells).map(Outcome::Solved),
            Outcome::GaveUp => Ok(Outcome::GaveUp),
            Outcome::Unreachable => {
                match Solver::new(self.grid, &self.options.objective())?.solve(query)?.route() {
                    Some(_) => Err(self.failed("it finds no route, but there is one")),
                    None => Ok(Outcome::Unreachable),
                }
            }
        }
    }

    fn route(&self, query: &Query, cells: &[Pos]) -> Result<Route, Error> {
        let signed = cells.iter().map(|at| [at.row as i64, at.col as i64]);
        let Walk { route, illegal } =
            walk_cells(self.grid, query.start, self.options.moves, signed)?;
        let (end, missed) = (route.end(), self.grid.rules().after(&route).collect.pop_first());
        Err(match (illegal, missed) {
            (Some(illegal), _) => self.failed(illegal.on(self.grid)),
            (_, Some(at)) => self.failed(format!("it does not collect {}", self.grid.place(at))),
            _ if query.goals.contains(&end) => return Ok(route),
            _ => self.failed(format!("it ends at {}, not at a goal", self.grid.place(end))),
        })
    }

    fn failed(&self, why: impl ToString) -> Error {
        Error::Failed { algorithm: self.name, why: why.to_string() }
    }
}
