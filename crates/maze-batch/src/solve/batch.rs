use std::num::NonZeroUsize;

use maze_io::{Error, spelt};
use serde::{Deserialize, Serialize};

use crate::Settings;

/// Everything about a run of solves but its files. The default finds shortest routes on all cores.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Batch {
    /// How to read and search each maze.
    #[serde(flatten)]
    pub settings: Settings,
    /// The content of a file of queries, to answer on each maze in place of its own.
    #[serde(skip)]
    pub queries: Option<Vec<u8>>,
    /// Which of each file's mazes or queries to answer, from 0, in place of all.
    pub index: Option<usize>,
    /// Whether to build an index of each maze first.
    pub prepare: Prepare,
    /// Whether to add, where there is no route, the route to the cell nearest a goal.
    pub closest: bool,
    /// Whether routes are to be written as directions, which some mazes' moves lack.
    #[serde(skip)]
    pub spells_routes: bool,
    /// Whether to pass the events of each search to the [`Sink`](crate::Sink).
    pub trace: bool,
    /// Whether to add times, which differ from run to run.
    pub timings: bool,
    /// The number of threads, in place of one for each core.
    #[serde(deserialize_with = "spelt::one_positive")]
    pub jobs: Option<NonZeroUsize>,
}

/// When to build an index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum Prepare {
    /// When a maze has enough queries to repay it.
    #[default]
    Auto,
    /// For every maze.
    Always,
    /// For none.
    Never,
}

impl Batch {
    /// Fails on settings that contradict each other whatever the maze.
    pub fn check(&self) -> Result<(), Error> {
        let is_chosen = self.settings.algorithm()?.is_some() || self.trace;
        if self.prepare == Prepare::Always && is_chosen {
            let cause = "`prepare` always answers from an index";
            return Err(Error::usage(format!(
                "{cause}, so it cannot honour `algorithm` or `trace`"
            )));
        }
        if self.queries.is_some() && self.settings.read.names_endpoints() {
            return Err(Error::usage(
                "`queries` gives the endpoints; leave out `start` and `goal`",
            ));
        }
        if self.queries.is_some() && self.index.is_some() {
            return Err(Error::usage("`queries` is for every maze of a file; leave out `index`"));
        }
        Ok(())
    }
}
