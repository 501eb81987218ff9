use std::{io, num::NonZeroUsize, time::Instant};

use maze_core::{Feature, Options, Query, Solver, Trial, compare_orders};
use maze_io::{Error, Maze, record::TrialRecord};

use super::standings::{Heat, Standings};
use crate::{Input, Pool, Settings};

/// How to compare algorithms. The default runs each built-in one that applies.
#[derive(Clone, Debug, Default)]
pub struct Contest {
    /// How to read each maze, and the algorithms to run: all of the registry, or the one named.
    pub settings: Settings,
    /// Whether to run one algorithm, by default `dfs`, under each direction priority instead.
    pub all_orders: bool,
    /// Whether to add times, which differ from run to run.
    pub timings: bool,
    /// Which of each file's mazes or queries to take, from 0, in place of all.
    pub index: Option<usize>,
    /// The number of threads, in place of one for each core.
    pub jobs: Option<NonZeroUsize>,
}

impl Contest {
    /// Runs the algorithms on every maze and query of `inputs`, in parallel, and gives `sink` the
    /// heats in order.
    pub fn run(
        &self,
        inputs: impl Iterator<Item = Input> + Send,
        mut sink: impl FnMut(Heat) -> io::Result<()>,
    ) -> io::Result<Standings> {
        let mut standings = Standings::default();
        let deliver = |heats: Vec<Heat>| {
            heats.iter().for_each(|heat| standings.add(heat));
            heats.into_iter().try_for_each(&mut sink)
        };
        let inputs = inputs.flat_map(|input| input.split(self.index));
        Pool::new(self.jobs)?.map(inputs, |input| self.heats(&input), deliver)?;
        Ok(standings)
    }

    fn heats(&self, input: &Input) -> Vec<Heat> {
        let mut heats = Vec::new();
        let mut add = |assumed: &[String], trials: Result<Vec<TrialRecord>, Error>| {
            let (file, index) = (input.name(), self.index.or(input.index()).unwrap_or(heats.len()));
            let placed =
                |trial| TrialRecord { file: Some(file.clone()), index: Some(index), ..trial };
            let trials = trials.map(|trials| trials.into_iter().map(placed).collect());
            heats.push(Heat { file, index, assumed: assumed.into(), trials });
        };
        for maze in input.read_some(&self.settings, self.index) {
            match maze {
                Ok(maze) => maze.tasks.iter().cloned().for_each(|task| {
                    add(&maze.assumed, task.and_then(|task| self.trials(&maze, &task.query)));
                }),
                Err(error) => add(&[], Err(error)),
            }
        }
        heats
    }

    fn trials(&self, maze: &Maze, query: &Query) -> Result<Vec<TrialRecord>, Error> {
        let (options, algorithms) = (self.settings.options(maze)?, &self.settings.algorithms);
        let trials = match self.all_orders {
            true => compare_orders(&maze.grid, &options, query),
            false => algorithms.compare(&maze.grid, &options, query),
        };
        // A trial counts events, which would be most of its time, so the search is run again.
        let time = |trial: &Trial| {
            // One that no name chooses is `auto`'s.
            let algorithm = algorithms.named(trial.solution.algorithm).ok();
            let takes = |feature| algorithm.is_some_and(|algorithm| algorithm.supports(feature));
            let facing = options
                .facing
                .filter(|_| takes(Feature::Facing) || options.objective().facing.is_some());
            let order = trial.order.filter(|_| takes(Feature::Order));
            let (options, clock) =
                (Options { algorithm, order, facing, ..options }, Instant::now());
            Solver::new(&maze.grid, &options).ok()?.solve(query).ok()?;
            Some(clock.elapsed().as_nanos() as f64 / 1e6)
        };
        let record = |trial: Trial| TrialRecord {
            solve_ms: self.timings.then(|| time(&trial)).flatten(),
            turns: trial.score.map(|score| score.turns).filter(|_| maze.grid.edges().is_none()),
            ..trial.into()
        };
        Ok(trials?.map(record).collect())
    }
}
