//! From one maze and its tasks to records.

use std::{sync::Arc, time::Instant};

use maze_core::{
    Event, Index, Moves, Options, Outcome, Pos, Query, Route, Solution, Solver, Turns, memory,
};
use maze_io::{
    Error, Maze, Task,
    record::{Cells, Closest, Metres, ResultRecord, Status},
};

use super::{
    batch::{Batch, Prepare},
    reply::Reply,
};

/// A maze with its options settled and, where it is wanted, its index built. Threads share it.
///
/// ```
/// use maze_batch::{Batch, Prepared};
///
/// let maze = maze_io::read(b"S.#\n#.E\n", &Default::default())?.remove(0)?;
/// let prepared = Prepared::new(maze, &Batch::default())?;
/// let answer = prepared.answerer().answer(&prepared.maze().tasks[0]);
/// assert_eq!(answer.record.steps, Some(3));
/// # Ok::<(), maze_io::Error>(())
/// ```
pub struct Prepared {
    maze: Arc<Maze>,
    options: Options,
    pub(crate) index: Option<Index>,
    prepare_ms: f64,
    closest: bool,
    timings: bool,
}

/// Answers tasks on one [`Prepared`] maze, reusing its memory. Give each thread its own.
pub struct Answerer<'a> {
    prepared: &'a Prepared,
    solver: Option<Solver<'a>>,
}

impl Prepared {
    /// Fails if `batch` asks for an index that cannot be built.
    pub fn new(maze: impl Into<Arc<Maze>>, batch: &Batch) -> Result<Self, Error> {
        let maze: Arc<Maze> = maze.into();
        let options = batch.settings.options(&maze)?;
        let (grid, rules) = (&maze.grid, maze.grid.rules());
        if batch.closest {
            grid.require_plain("`closest`")?;
        }
        if batch.spells_routes
            && (grid.edges().is_some() || !rules.portals.is_empty() || !rules.stairs.is_empty())
        {
            return Err(Error::usage("`notation` needs every move to have a direction"));
        }
        let clock = batch.timings.then(Instant::now);
        let is_wanted = match batch.prepare {
            Prepare::Always => true,
            Prepare::Never => false,
            Prepare::Auto if options.algorithm.is_some() || batch.trace => false,
            Prepare::Auto => {
                let queries = maze.tasks.iter().flatten().map(|task| &task.query);
                let queries = memory::guarded(|| Ok::<_, Error>(memory::collected(queries)))?;
                Index::pays(&maze.grid, &options, &queries)
            }
        };
        let index = is_wanted.then(|| Index::new(&maze.grid, &options)).transpose()?;
        let prepare_ms = clock.filter(|_| is_wanted).map_or(0.0, milliseconds);
        let Batch { closest, timings, .. } = *batch;
        Ok(Self { maze, options, index, prepare_ms, closest, timings })
    }

    /// The maze.
    pub fn maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    /// With [`Batch::timings`], the milliseconds that its index took to build.
    pub fn prepare_ms(&self) -> f64 {
        self.prepare_ms
    }

    /// Something to answer its tasks with.
    pub fn answerer(&self) -> Answerer<'_> {
        Answerer { prepared: self, solver: None }
    }

    /// Answers `task`, passing each event of the search to `observer`.
    pub fn trace(&self, task: &Result<Task, Error>, observer: impl FnMut(Event)) -> Reply {
        self.answer(task, |query| maze_core::trace(&self.maze.grid, &self.options, query, observer))
    }

    fn answer(
        &self,
        task: &Result<Task, Error>,
        search: impl FnOnce(&Query) -> Result<Solution, maze_core::Error>,
    ) -> Reply {
        let maze = Some(self.maze.clone());
        let solved = task.clone().or_else(|error| error.excused(self.closest)).and_then(|task| {
            let clock = self.timings.then(Instant::now);
            let solution = match self.closest {
                true => task
                    .query
                    .without_walls(&self.maze.grid)?
                    .map_or(Ok(Solution::WALLED), |open| search(&open))?,
                false => search(&task.query)?,
            };
            let solve_ms = clock.map(milliseconds);
            Ok((ResultRecord { solve_ms, ..self.record(&task, solution)? }, task.query))
        });
        match solved {
            Ok((record, query)) => Reply { record, maze, query: Ok(query) },
            Err(error) => Reply::failed(error, maze),
        }
    }

    fn record(&self, task: &Task, solution: Solution) -> Result<ResultRecord, Error> {
        let (maze, query) = (&self.maze, &task.query);
        let ([levels, rows, cols], place) = (maze.extent(), |&at: &Pos| maze.grid.place(at));
        let mut record = ResultRecord {
            format: Some(maze.format.into()),
            levels,
            rows,
            cols,
            scale: maze.placement.map(|placement| placement.scale()),
            start: Some(place(&query.start)),
            algorithm: Some(solution.algorithm.into()),
            shortest: Some(solution.shortest),
            assumed: Some(maze.assumed.clone()),
            ..ResultRecord::default()
        };
        match solution.outcome {
            Outcome::Solved(route) => {
                let Closest { at, steps, cost, turns, path } = self.measure(route);
                (record.goal, record.path) = (Some(place(&at)), path);
                (record.steps, record.cost) = (Some(steps), Some(cost));
                record.turns = maze.grid.edges().is_none().then_some(turns);
            }
            Outcome::Unreachable => record.status = Status::Unreachable,
            Outcome::GaveUp => record.status = Status::GaveUp,
        }
        match query.goals[..] {
            _ if record.goal.is_some() => {}
            [only] => record.goal = Some(place(&only)),
            _ => record.goals = Some(query.goals.iter().map(place).collect()),
        }
        if self.closest && record.status != Status::Solved {
            // A strategy may give up although there is a route, and then nothing is closest.
            let route = maze_core::closest(&maze.grid, &self.options, query)?;
            let falls_short = !query.goals.contains(&route.end());
            record.closest = falls_short.then(|| Box::new(self.measure(route)));
        }
        record.metres = maze.frame.zip(record.route()).map(|(frame, route)| {
            let cells = Vec::from_iter(route.cells());
            let path = cells.iter().map(|&cell| frame.point(&maze.grid, cell)).collect();
            Box::new(Metres { length: frame.length(&cells), path: Some(path) })
        });
        // A published length is the shortest under Moving AI's rules, and says nothing of others.
        let Options { moves, turns, .. } = self.options;
        if solution.shortest && moves == Moves::Eight && !matches!(turns, Turns::Cost(_)) {
            record.published = task.published;
            record.agrees = task
                .published
                .map(|published| record.cost.is_some_and(|own| agree(own, published)));
        }
        Ok(record)
    }

    fn measure(&self, route: Route) -> Closest {
        Closest {
            at: route.end(),
            steps: route.steps(),
            cost: route.cost(&self.maze.grid, &self.options).to_f64(),
            turns: route.turns(self.options.facing),
            path: Some(Cells::new(route, &self.maze.grid)),
        }
    }
}

impl Answerer<'_> {
    /// Answers `task`, leaving the record's `file` and `index` blank.
    pub fn answer(&mut self, task: &Result<Task, Error>) -> Reply {
        let prepared @ Prepared { maze, options, index, .. } = self.prepared;
        // The solver is made here so that its set-up counts towards the first query's time.
        prepared.answer(task, |query| match (&mut self.solver, index) {
            (Some(solver), _) => solver.solve(query),
            (none, Some(index)) => none.insert(index.solver()).solve(query),
            (none, None) => none.insert(Solver::new(&maze.grid, options)?).solve(query),
        })
    }
}

/// Published lengths are rounded, some to two decimals and some to six digits.
fn agree(cost: f64, published: f64) -> bool {
    (cost - published).abs() <= f64::max(0.011, published * 5e-6)
}

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_nanos() as f64 / 1e6
}
