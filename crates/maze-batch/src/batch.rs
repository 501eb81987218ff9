use std::{io, num::NonZeroUsize, str::FromStr};

use maze_io::{Error, Maze, record::Summary};

use crate::{Answer, Input, Pool, Prepared, Settings, Sink, pool::BUDGET};

/// Everything about a run of solves but its files. The default finds shortest routes on all cores.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    /// How to read and search each maze.
    pub settings: Settings,
    /// The content of a file of queries, to answer on each maze in place of its own.
    pub queries: Option<Vec<u8>>,
    /// Which of each file's mazes or queries to answer, from 0, in place of all.
    pub index: Option<usize>,
    /// Whether to build an index of each maze first.
    pub prepare: Prepare,
    /// Whether to add, where there is no route, the route to the cell nearest a goal.
    pub closest: bool,
    /// Whether to pass the events of each search to the [`Sink`].
    pub trace: bool,
    /// Whether to add times, which differ from run to run.
    pub timings: bool,
    /// The number of threads, in place of one for each core.
    pub jobs: Option<NonZeroUsize>,
}

/// When to build an index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Prepare {
    /// When a maze has enough queries to repay it.
    #[default]
    Auto,
    /// For every maze.
    Always,
    /// For none.
    Never,
}

impl FromStr for Prepare {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text {
            "auto" => Ok(Self::Auto),
            "always" => Ok(Self::Always),
            "never" => Ok(Self::Never),
            _ => Err(Error::usage(format!("prepare is auto, always or never, not {text:?}"))),
        }
    }
}

/// How far a thread takes one maze of a file.
#[expect(clippy::large_enum_variant, reason = "nearly every part is the large one")]
enum Part {
    Answered(Answer),
    /// Many queries or a trace are too much to hold, so they are answered when their turn comes.
    Pending(Box<Prepared>),
}

struct File {
    name: String,
    parts: Vec<Part>,
    prepare_ms: f64,
}

impl Batch {
    /// Fails on settings that contradict each other whatever the maze.
    pub fn check(&self) -> Result<(), Error> {
        let is_chosen = self.settings.algorithm.is_some() || self.trace;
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

    /// Solves every maze and query of `inputs` in parallel, and gives `sink` the answers in order.
    /// A bad file is an [`Answer`] like any other: only [`check`](Self::check) or `sink` ends a run.
    pub fn solve(
        &self,
        inputs: impl Iterator<Item = Input> + Send,
        sink: &mut (impl Sink + ?Sized),
    ) -> io::Result<Summary> {
        self.check().map_err(|error| io::Error::new(io::ErrorKind::InvalidInput, error))?;
        let (pool, mut summary, mut prepare_ms) = (Pool::new(self.jobs)?, Summary::default(), 0.0);
        let deliver = |file: Option<File>| {
            let Some(file) = file else { return sink.idle() };
            prepare_ms += file.prepare_ms;
            let index = self.index.unwrap_or(0);
            let mut out = Numbering { sink, summary: &mut summary, file: &file.name, index };
            file.parts.into_iter().try_for_each(|part| match part {
                Part::Answered(answer) => out.answer(answer),
                Part::Pending(prepared) if self.trace => out.trace(&prepared),
                Part::Pending(prepared) => {
                    prepared.answer_all(&prepared.maze().tasks, &pool, &mut out)
                }
            })
        };
        pool.map_with(inputs, || (), |(), input| self.work(&input), deliver)?;
        Ok(Summary { prepare_ms: self.timings.then_some(prepare_ms), ..summary })
    }

    /// What a thread can do for a file ahead of its turn, and roughly the bytes that this holds.
    fn work(&self, input: &Input) -> (File, usize) {
        let (mut bytes, mut prepare_ms) = (0, 0.0);
        let part = |maze: Result<Maze, Error>| {
            let prepared = match maze.and_then(|maze| self.prepared(maze)) {
                Ok(prepared) => prepared,
                Err(error) => return Part::Answered(Answer::failed(error, None)),
            };
            prepare_ms += prepared.prepare_ms;
            bytes += footprint(prepared.maze());
            if let ([only], false) = (&prepared.maze().tasks[..], self.trace) {
                let answer = prepared.answerer().answer(only);
                bytes += answer.route_bytes();
                return Part::Answered(answer);
            }
            bytes += if prepared.index.is_some() { BUDGET } else { 0 };
            Part::Pending(Box::new(prepared))
        };
        let mazes = match self.index {
            None => input.read(&self.settings).unwrap_or_else(|error| vec![Err(error)]),
            index => vec![input.read_one(&self.settings, index)],
        };
        let parts = mazes.into_iter().map(part).collect();
        (File { name: input.name(), parts, prepare_ms }, bytes)
    }

    fn prepared(&self, mut maze: Maze) -> Result<Prepared, Error> {
        if let Some(queries) = &self.queries {
            let in_queries = |error: Error| error.within("in the queries");
            let tasks = maze_io::queries::read(queries, &maze).map_err(in_queries)?;
            maze.replace_tasks(tasks.into_iter().map(|task| task.map_err(in_queries)).collect());
        }
        Prepared::new(maze, self)
    }
}

fn footprint(maze: &Maze) -> usize {
    let bits_per_cell = if maze.grid.is_weighted() { 67 } else { 3 };
    maze.grid.rows() * maze.grid.cols() / 8 * bits_per_cell + size_of_val(&maze.tasks[..])
}

/// Gives the answers of one file their name and index, and counts them.
struct Numbering<'a, S: ?Sized> {
    sink: &'a mut S,
    summary: &'a mut Summary,
    file: &'a str,
    index: usize,
}

impl<S: Sink + ?Sized> Sink for Numbering<'_, S> {
    fn answer(&mut self, mut answer: Answer) -> io::Result<()> {
        (answer.record.file, answer.record.index) = (self.file.into(), self.index);
        self.index += 1;
        self.summary.add(&answer.record);
        self.sink.answer(answer)
    }

    fn idle(&mut self) -> io::Result<()> {
        self.sink.idle()
    }
}

impl<S: Sink + ?Sized> Numbering<'_, S> {
    fn trace(&mut self, prepared: &Prepared) -> io::Result<()> {
        prepared.maze().tasks.iter().try_for_each(|task| {
            let mut sent = Ok(());
            let answer = prepared.trace(task, |event| {
                if sent.is_ok() {
                    sent = self.sink.event(event);
                }
            });
            sent.and_then(|()| self.answer(answer))
        })
    }
}
