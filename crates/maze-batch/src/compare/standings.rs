use maze_io::{
    Error,
    record::{Status, TrialRecord},
};
use schemars::JsonSchema;
use serde::Serialize;

/// How the algorithms fared on one maze or query.
#[derive(Clone, Debug)]
pub struct Heat {
    /// The maze's file.
    pub file: String,
    /// Which of that file's mazes or queries it is, from 0.
    pub index: usize,
    /// Each thing that the file did not state, in words.
    pub assumed: Vec<String>,
    /// A record for each algorithm, or why none ran.
    pub trials: Result<Vec<TrialRecord>, Error>,
}

/// The totals of a contest.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
pub struct Standings {
    /// The mazes and queries that the algorithms ran on.
    pub mazes: usize,
    /// Those of them that rest on an assumption.
    pub assuming: usize,
    /// Those on which no algorithm found a route.
    pub unsolved: usize,
    /// Those that could not be read.
    pub errors: usize,
    /// The files that are plainly no maze.
    pub skipped: usize,
    /// One for each algorithm, or each direction priority.
    pub algorithms: Vec<Standing>,
}

/// The totals of one algorithm, over the mazes that it could honour.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
pub struct Standing {
    /// Its name.
    pub algorithm: &'static str,
    /// The direction priority that it used, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub order: Option<String>,
    /// The mazes that it ran on.
    pub mazes: usize,
    /// Those on which it found a route.
    pub solved: usize,
    /// Those on which no route costs less than its own.
    pub optimal: usize,
    /// Those on which it gave up.
    pub gave_up: usize,
    /// Those on which it failed.
    pub errors: usize,
    /// The sum of its routes' costs over the best.
    pub excess: f64,
    /// The sum of the cells that it visited, if it can be traced.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub visited: Option<usize>,
    /// With `--timings`, the sum of its milliseconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solve_ms: Option<f64>,
}

impl Standings {
    pub(super) fn add(&mut self, heat: &Heat) {
        let trials = match &heat.trials {
            Ok(trials) => trials,
            Err(error) => {
                *(if error.is_no_maze() { &mut self.skipped } else { &mut self.errors }) += 1;
                return;
            }
        };
        self.mazes += 1;
        self.assuming += usize::from(!heat.assumed.is_empty());
        self.unsolved += usize::from(trials.iter().all(|trial| trial.status != Status::Solved));
        for trial @ TrialRecord { algorithm, order, .. } in trials {
            let is_own = |own: &Standing| (own.algorithm, &own.order) == (*algorithm, order);
            let place = self.algorithms.iter().position(is_own).unwrap_or_else(|| {
                self.algorithms.push(Standing {
                    algorithm,
                    order: order.clone(),
                    ..Standing::default()
                });
                self.algorithms.len() - 1
            });
            self.algorithms[place].add(trial);
        }
    }
}

impl Standing {
    fn add(&mut self, trial: &TrialRecord) {
        self.mazes += 1;
        self.solved += usize::from(trial.status == Status::Solved);
        self.optimal += usize::from(trial.excess == Some(0.0));
        self.gave_up += usize::from(trial.status == Status::GaveUp);
        self.errors += usize::from(trial.status == Status::Error);
        self.excess += trial.excess.unwrap_or(0.0);
        trial.visited.inspect(|cells| *self.visited.get_or_insert(0) += cells);
        trial.solve_ms.inspect(|ms| *self.solve_ms.get_or_insert(0.0) += ms);
    }
}
