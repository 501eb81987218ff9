//! Directory runs as Python iterators.

use std::{
    io,
    path::{self, PathBuf},
    sync::{
        Mutex,
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use maze_batch::{Input, walk};
use maze_io::record::{Record, Summary};
use pyo3::{exceptions::PyRuntimeError, prelude::*};

use crate::{error::OrRaise, pickle::to_json, reply::Reply, settings::Settings};

/// How often a wait is broken to look for Ctrl-C.
const PATIENCE: Duration = Duration::from_millis(50);
/// The answers that may wait for Python, on top of the pool's own bound.
const BUFFERED: usize = 16;

/// A file in a form that pickles: its name, its absolute path, its depth, and any fault as JSON.
type File = (String, PathBuf, usize, Option<String>);

/// The files in and below some paths, for other machines to solve.
#[pyclass(module = "mazekit._native")]
pub struct Walk(maze_batch::Walk);

#[pymethods]
impl Walk {
    #[new]
    fn new(paths: Vec<PathBuf>) -> Self {
        Self(walk(paths))
    }

    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__(&mut self, py: Python) -> PyResult<Option<File>> {
        let Some(input) = py.detach(|| self.0.next()) else { return Ok(None) };
        let (name, (path, depth, fault)) = (input.name(), input.into_parts());
        Ok(Some((
            name,
            path::absolute(path)?,
            depth,
            fault.map(|error| serde_json::json!(error).to_string()),
        )))
    }
}

/// The answers of a run, which goes on in the background until this is dropped.
#[pyclass(module = "mazekit._native")]
pub struct Answers {
    waiting: Mutex<Receiver<maze_batch::Reply>>,
    run: Option<JoinHandle<io::Result<Summary>>>,
    summary: Summary,
}

impl Answers {
    /// `names`, while they last, replace the paths of the files in turn.
    fn start(
        inputs: impl Iterator<Item = Input> + Send + 'static,
        names: Vec<String>,
        settings: &Settings,
    ) -> Self {
        let (batch, (sender, receiver)) = (settings.0.clone(), mpsc::sync_channel(BUFFERED));
        let mut files = 0;
        let mut send = move |mut answer: maze_batch::Reply| {
            files += usize::from(answer.record.index == 0);
            if let Some(name) = names.get(files - 1) {
                answer.record.file.clone_from(name);
            }
            sender.send(answer).map_err(|_| io::ErrorKind::BrokenPipe.into())
        };
        let run = thread::spawn(move || batch.solve(inputs, &mut send));
        Self { waiting: Mutex::new(receiver), run: Some(run), summary: Summary::default() }
    }
}

#[pymethods]
impl Answers {
    #[new]
    fn new(paths: Vec<PathBuf>, settings: &Settings) -> Self {
        Self::start(walk(paths), Vec::new(), settings)
    }

    /// A run over files that a [`Walk`] found.
    #[staticmethod]
    fn of_files(files: Vec<File>, settings: &Settings) -> Self {
        let input = |(_, path, depth, fault): File| {
            let fault = fault.and_then(|json| serde_json::from_str(&json).ok());
            Input::from_parts(path, depth, fault)
        };
        let names = files.iter().map(|(name, ..)| name.clone()).collect();
        Self::start(files.into_iter().map(input), names, settings)
    }

    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__(&mut self, py: Python) -> PyResult<Option<Reply>> {
        let waiting = self.waiting.get_mut().expect("it is never locked");
        loop {
            let waiting = &mut *waiting;
            match py.detach(move || waiting.recv_timeout(PATIENCE)) {
                Ok(answer) => return Ok(Some(answer.into())),
                Err(RecvTimeoutError::Timeout) => py.check_signals()?,
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        if let Some(run) = self.run.take() {
            self.summary = run.join().map_err(|_| PyRuntimeError::new_err("the run failed"))??;
        }
        Ok(None)
    }

    /// The last line that the command prints, once every answer has been taken.
    fn summary(&self) -> PyResult<String> {
        to_json(&Record::Summary(self.summary)).or_raise()
    }
}
