//! Many files and many queries, in parallel and in order.

use std::io;

use maze_io::{Error, Maze, Task, record::Summary};

use super::{
    batch::Batch,
    prepared::{Answerer, Prepared},
    reply::{Reply, Sink},
};
use crate::{Input, Pool, files::pool::BUDGET};

/// How far a thread takes one maze of a file.
#[expect(clippy::large_enum_variant, reason = "nearly every part is the large one")]
enum Part {
    Answered(Reply),
    /// Many queries or a trace are too much to hold, so they are answered when their turn comes.
    Pending(Box<Prepared>),
}

struct File {
    name: String,
    id: Option<String>,
    /// The index of its first answer.
    index: usize,
    parts: Vec<Part>,
    prepare_ms: f64,
}

impl Prepared {
    /// Answers `tasks` in parallel, and gives `sink` the answers in order.
    pub fn answer_all(
        &self,
        tasks: &[Result<Task, Error>],
        pool: &Pool,
        sink: &mut impl Sink,
    ) -> io::Result<()> {
        let work = |answerer: &mut Answerer, task: &Result<Task, Error>| {
            let answer = answerer.answer(task);
            let bytes = route_bytes(&answer);
            (answer, bytes)
        };
        pool.map_with(
            tasks.iter(),
            || self.answerer(),
            work,
            |answer| match answer {
                Some(answer) => sink.answer(answer),
                None => sink.idle(),
            },
        )
    }
}

impl Batch {
    /// Solves every maze and query of `inputs` in parallel, and gives `sink` the answers in order.
    /// A bad file is an [`Reply`] like any other: only [`check`](Self::check) or `sink` ends a run.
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
            let (index, id) = (file.index, file.id);
            let mut out = Numbering { sink, summary: &mut summary, file: &file.name, id, index };
            file.parts.into_iter().try_for_each(|part| match part {
                Part::Answered(answer) => out.answer(answer),
                Part::Pending(prepared) if self.trace => out.trace(&prepared),
                Part::Pending(prepared) => {
                    prepared.answer_all(&prepared.maze().tasks, &pool, &mut out)
                }
            })
        };
        let inputs = inputs.flat_map(|input| input.split(self.index));
        pool.map_with(inputs, || (), |(), input| self.work(&input), deliver)?;
        Ok(Summary { prepare_ms: self.timings.then_some(prepare_ms), ..summary })
    }

    /// What a thread can do for a file ahead of its turn, and roughly the bytes that this holds.
    fn work(&self, input: &Input) -> (File, usize) {
        let (mut bytes, mut prepare_ms) = (0, 0.0);
        let part = |maze: Result<Maze, Error>| {
            let prepared = match maze.and_then(|maze| self.prepared(maze)) {
                Ok(prepared) => prepared,
                Err(error) => return Part::Answered(Reply::failed(error, None)),
            };
            prepare_ms += prepared.prepare_ms();
            bytes += footprint(prepared.maze());
            if let ([only], false) = (&prepared.maze().tasks[..], self.trace) {
                let answer = prepared.answerer().answer(only);
                bytes += route_bytes(&answer);
                return Part::Answered(answer);
            }
            bytes += if prepared.index.is_some() { BUDGET } else { 0 };
            Part::Pending(Box::new(prepared))
        };
        let mazes = input.read_some(&self.settings, self.index);
        let parts = mazes.into_iter().map(part).collect();
        let index = self.index.or(input.index()).unwrap_or(0);
        let picked = || input.records()?.nth(self.index?)?.id();
        let id = if self.index.is_some() && !input.is_stdin() { picked() } else { input.id() };
        (File { name: input.name(), id, index, parts, prepare_ms }, bytes)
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

/// Roughly the bytes that the route of `reply` holds.
fn route_bytes(reply: &Reply) -> usize {
    reply.record.route().map_or(0, |route| size_of_val(route.corners()))
}

fn footprint(maze: &Maze) -> usize {
    let edges = maze.grid.edges().map_or(0, |list| 16 * list.edges.len() + 64 * list.names.len());
    let bits_per_cell = if maze.grid.is_weighted() { 67 } else { 3 };
    maze.grid.rows() * maze.grid.cols() / 8 * bits_per_cell + edges + size_of_val(&maze.tasks[..])
}

/// Gives the answers of one file their name and index, and counts them.
struct Numbering<'a, S: ?Sized> {
    sink: &'a mut S,
    summary: &'a mut Summary,
    file: &'a str,
    id: Option<String>,
    index: usize,
}

impl<S: Sink + ?Sized> Sink for Numbering<'_, S> {
    fn answer(&mut self, mut answer: Reply) -> io::Result<()> {
        (answer.record.file, answer.record.index) = (self.file.into(), self.index);
        answer.record.id.clone_from(&self.id);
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
                    sent = self.sink.event(event, &prepared.maze().grid);
                }
            });
            sent.and_then(|()| self.answer(answer))
        })
    }
}
