use std::{io, num::NonZeroUsize, sync::Mutex};

use maze_batch::{Answerer, Batch, Pool, Prepare, Prepared, Sink};
use maze_core::Pos;
use maze_io::{Error, Task};
use numpy::{PyArray1, PyReadonlyArray2};
use pyo3::prelude::*;

use crate::{
    error::{OrRaise, raise},
    maze::Maze,
    reply::Reply,
    settings::Settings,
};

type Idle<'a> = Mutex<Vec<Answerer<'a>>>;

self_cell::self_cell! {
    /// Answerers are kept between calls, because making one costs more than a query.
    struct Warm {
        owner: Prepared,
        #[not_covariant]
        dependent: Idle,
    }
}

/// A maze that is prepared for many queries.
#[pyclass(frozen, module = "mazekit._native")]
pub struct Index(Warm);

/// One row for each query: the start's row and column, then the goal's.
type Queries<'py> = PyReadonlyArray2<'py, usize>;

#[pymethods]
impl Index {
    #[new]
    fn new(py: Python, maze: &Maze, settings: &Settings) -> PyResult<Self> {
        let batch = Batch { prepare: Prepare::Always, ..settings.0.clone() };
        let prepared = py.detach(|| {
            let mut maze = maze_io::Maze::clone(&maze.0);
            maze.replace_tasks(vec![Err(maze_core::Error::NoGoal.into())]);
            Prepared::new(maze, &batch)
        });
        Ok(Self(Warm::new(prepared.or_raise()?, |_| Mutex::default())))
    }

    fn solve(&self, py: Python, start: [usize; 2], goals: Vec<[usize; 2]>) -> PyResult<Reply> {
        let goals: Vec<Pos> = goals.into_iter().map(Pos::from).collect();
        let answer = py.detach(|| {
            self.0.with_dependent(|prepared, idle| {
                let idle = || idle.lock().expect("nothing panics with the lock held");
                let mut answerer = idle().pop().unwrap_or_else(|| prepared.answerer());
                let answer = answerer.answer(&prepared.maze().task(start.into(), &goals));
                idle().push(answerer);
                answer
            })
        });
        answer.query.as_ref().map_err(Error::clone).or_raise()?;
        Ok(answer.into())
    }

    fn solve_many(&self, queries: Queries, jobs: Option<NonZeroUsize>) -> PyResult<Vec<Reply>> {
        self.collect(queries, jobs, |index, mut answer| {
            answer.record.index = index;
            Ok(answer.into())
        })
    }

    fn costs<'py>(
        &self,
        queries: Queries<'py>,
        jobs: Option<NonZeroUsize>,
    ) -> PyResult<Bound<'py, PyArray1<f64>>> {
        let py = queries.py();
        let costs = self.collect(queries, jobs, |index, answer| {
            answer.query.map_err(|error| raise(&format!("query {index}: "), &error))?;
            Ok(answer.record.cost.unwrap_or(f64::INFINITY))
        })?;
        Ok(PyArray1::from_vec(py, costs))
    }
}

impl Index {
    fn collect<T: Send>(
        &self,
        queries: Queries,
        jobs: Option<NonZeroUsize>,
        keep: fn(usize, maze_batch::Reply) -> PyResult<T>,
    ) -> PyResult<Vec<T>> {
        let (prepared, numbers) = (self.0.borrow_owner(), queries.as_slice()?);
        queries.py().detach(|| {
            let task = |&[a, b, c, d]: &[usize; 4]| {
                prepared.maze().task(Pos::new(a, b), &[Pos::new(c, d)])
            };
            let tasks: Vec<Result<Task, Error>> = numbers.as_chunks().0.iter().map(task).collect();
            let mut sink = Interruptible { keep, kept: Vec::with_capacity(tasks.len()) };
            prepared.answer_all(&tasks, &Pool::new(jobs)?, &mut sink)?;
            Ok(sink.kept)
        })
    }
}

/// Collects answers, and ends the run on Ctrl-C.
struct Interruptible<T> {
    keep: fn(usize, maze_batch::Reply) -> PyResult<T>,
    kept: Vec<T>,
}

impl<T> Sink for Interruptible<T> {
    fn answer(&mut self, answer: maze_batch::Reply) -> io::Result<()> {
        self.kept.push((self.keep)(self.kept.len(), answer)?);
        if self.kept.len().is_multiple_of(4096) { self.idle() } else { Ok(()) }
    }

    fn idle(&mut self) -> io::Result<()> {
        Ok(Python::attach(|py| py.check_signals())?)
    }
}
