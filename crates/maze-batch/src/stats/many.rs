use std::io;

use maze_io::{Error, Maze};

use super::{
    record::StatsRecord,
    summary::{StatsSummary, Tally},
    survey::Survey,
};
use crate::{Input, Pool};

/// What became of one maze.
#[derive(Clone, Debug)]
pub struct Described {
    /// The figures as `--json` prints them.
    pub record: StatsRecord,
    /// Why there are none.
    pub error: Option<Error>,
}

impl Survey {
    /// Describes every maze of `inputs` in parallel, and gives `sink` the records in order. Of each
    /// maze it keeps only the name and the fingerprint.
    pub fn run(
        &self,
        inputs: impl Iterator<Item = Input> + Send,
        mut sink: impl FnMut(Described) -> io::Result<()>,
    ) -> io::Result<StatsSummary> {
        let mut tally = Tally::default();
        let deliver = |file: Vec<Described>| {
            file.iter().for_each(|described| tally.add(&described.record));
            file.into_iter().try_for_each(&mut sink)
        };
        let inputs = inputs.flat_map(|input| input.split(None));
        Pool::new(self.jobs)?.map(inputs, |input| self.describe_file(&input), deliver)?;
        Ok(tally.finish())
    }

    fn describe_file(&self, input: &Input) -> Vec<Described> {
        let describe = |(index, maze): (usize, Result<Maze, Error>)| {
            let outcome = maze.and_then(|maze| self.describe(&maze));
            let error = outcome.as_ref().err().cloned();
            let record = StatsRecord::new(input.name(), index, outcome);
            Described { record: StatsRecord { id: input.id(), ..record }, error }
        };
        let mazes = input.read_some(&self.settings, None);
        (input.index().unwrap_or(0)..).zip(mazes).map(describe).collect()
    }
}
