use std::sync::Arc;

use maze_batch::Prepared;
use maze_core::{Event, Query, Route};
use maze_io::{
    Error,
    record::{Cells, Closest, Record, ResultRecord},
};
use numpy::{PyArray1, PyArray2, PyArrayMethods};
use pyo3::prelude::*;

use crate::{
    error::OrRaise,
    maze::{Maze, Pair, pair},
    settings::Settings,
};

/// The answer for one maze or query.
#[pyclass(frozen, module = "mazekit._native")]
pub struct Answer {
    record: ResultRecord,
    asked: Option<(Arc<maze_io::Maze>, Result<Query, Error>)>,
}

impl From<maze_batch::Answer> for Answer {
    fn from(maze_batch::Answer { record, maze, query }: maze_batch::Answer) -> Self {
        Self { record, asked: maze.map(|maze| (maze, query)) }
    }
}

type Step = (&'static str, Pair, Option<f64>);

/// The answer for `maze`, and the events of its search if the settings ask for them.
#[pyfunction]
pub fn solve(py: Python, maze: &Maze, settings: &Settings) -> PyResult<(Answer, Vec<Step>)> {
    py.detach(|| {
        let prepared = Prepared::new(maze.0.clone(), &settings.0).or_raise()?;
        let (task, mut events) = (&maze.0.tasks[0], Vec::new());
        let keep = |Event { kind, at, priority }| events.push((kind.name(), pair(at), priority));
        let answer = match settings.0.trace {
            true => prepared.trace(task, keep),
            false => prepared.answerer().answer(task),
        };
        answer.query.as_ref().or_raise()?;
        Ok((answer.into(), events))
    })
}

#[pymethods]
impl Answer {
    /// Opens what `__getnewargs__` stored.
    #[new]
    fn new(record: &str, maze: Option<&Maze>) -> PyResult<Self> {
        let asked = maze.map(|maze| (maze.0.clone(), maze.0.query().cloned()));
        Ok(Self { record: serde_json::from_str(record).or_raise()?, asked })
    }

    fn __getnewargs__(&self, py: Python) -> PyResult<(String, Option<Maze>)> {
        Ok((self.json(py, true)?, self.maze()))
    }

    /// The line that the command prints.
    fn json(&self, py: Python, with_path: bool) -> PyResult<String> {
        if with_path {
            return py.detach(|| serde_json::to_string(&Record::from(&self.record))).or_raise();
        }
        let mut brief = self.record.clone();
        brief.drop_paths();
        serde_json::to_string(&Record::from(&brief)).or_raise()
    }

    /// The route to a goal or, with `closest`, to the cell nearest one.
    fn path<'py>(
        &self,
        py: Python<'py>,
        closest: bool,
    ) -> PyResult<Option<Bound<'py, PyArray2<i64>>>> {
        let nearest = || self.record.closest.as_deref().and_then(|it: &Closest| it.path.as_ref());
        let cells = if closest { nearest() } else { self.record.path.as_ref() };
        let Some(Cells(route)) = cells else { return Ok(None) };
        let flat = py.detach(|| coordinates(route));
        let shape = [flat.len() / 2, 2];
        PyArray1::from_vec(py, flat).reshape(shape).map(Some)
    }

    fn maze(&self) -> Option<Maze> {
        let (maze, query) = self.asked.as_ref()?;
        Some(Maze::asking(maze, query.clone().map(Into::into)))
    }

    fn preview(&self, py: Python) -> PyResult<Option<(&'static str, Vec<u8>)>> {
        py.detach(|| self.maze().map(|maze| maze.draw(self.record.route())).transpose())
    }
}

fn coordinates(route: &Route) -> Vec<i64> {
    let mut at = [route.start().row as i64, route.start().col as i64];
    let mut flat = Vec::with_capacity(route.steps() + 1);
    flat.push(at);
    for (way, steps) in route.legs() {
        let (down, right) = way.delta();
        flat.extend((0..steps).map(|_| {
            at = [at[0] + down as i64, at[1] + right as i64];
            at
        }));
    }
    flat.into_flattened()
}
