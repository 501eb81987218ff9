use std::{io, iter, sync::Arc};

use maze_batch::{Pool, Prepared};
use maze_core::{Event, Query, Route};
use maze_io::{
    Error,
    record::{Cells, Closest, Record, ResultRecord},
};
use numpy::{PyArray1, PyArray2, PyArrayMethods};
use pyo3::prelude::*;

use crate::{
    error::OrRaise,
    maze::Maze,
    pickle::to_json,
    place::{Spot, spot},
    settings::Settings,
};

/// The answer for one maze or query.
#[pyclass(frozen, module = "mazekit._native")]
pub struct Reply {
    record: ResultRecord,
    asked: Option<(Arc<maze_io::Maze>, Result<Query, Error>)>,
}

impl From<maze_batch::Reply> for Reply {
    fn from(maze_batch::Reply { record, maze, query }: maze_batch::Reply) -> Self {
        Self { record, asked: maze.map(|maze| (maze, query)) }
    }
}

type Step = (&'static str, Spot, Option<f64>);

/// The answer for `maze`, and the events of its search if the settings ask for them.
#[pyfunction]
pub fn solve(py: Python, maze: &Maze, settings: &Settings) -> PyResult<(Reply, Vec<Step>)> {
    py.detach(|| {
        let prepared = Prepared::new(maze.0.clone(), &settings.0).or_raise()?;
        let (task, mut events) = (&maze.0.tasks[0], Vec::new());
        let keep = |Event { kind, at, priority }| {
            events.push((kind.name(), spot(&maze.0.grid, at), priority))
        };
        let answer = match settings.0.trace {
            true => prepared.trace(task, keep),
            false => prepared.answerer().answer(task),
        };
        answer.query.as_ref().map_err(Error::clone).or_raise()?;
        Ok((answer.into(), events))
    })
}

/// The answer for each of `mazes`, found in parallel. Each comes with its index.
#[pyfunction]
pub fn solve_many(
    py: Python,
    mazes: Vec<(usize, PyRef<Maze>)>,
    settings: &Settings,
) -> PyResult<Vec<Reply>> {
    let mazes = Vec::from_iter(mazes.iter().map(|(index, maze)| (*index, maze.0.clone())));
    let answer = |(index, maze): (usize, Arc<maze_io::Maze>)| {
        let mut reply = match Prepared::new(maze.clone(), &settings.0) {
            Ok(prepared) => prepared.answerer().answer(&maze.tasks[0]).into(),
            Err(error) => Reply { record: ResultRecord::failed(&error), asked: None },
        };
        reply.record.index = index;
        reply
    };
    let mut replies = Vec::new();
    let keep = |reply| {
        replies.push(reply);
        io::Result::Ok(())
    };
    py.detach(|| Pool::new(settings.0.jobs)?.map(mazes.into_iter(), answer, keep))?;
    Ok(replies)
}

#[pymethods]
impl Reply {
    /// Opens what `__getnewargs__` stored.
    #[new]
    fn new(record: &str, maze: Option<&Maze>) -> PyResult<Self> {
        let asked = maze.map(|maze| (maze.0.clone(), maze.0.query().cloned()));
        Ok(Self {
            record: serde_json::from_str(record).map_err(io::Error::from).or_raise()?,
            asked,
        })
    }

    fn __getnewargs__(&self, py: Python) -> PyResult<(String, Option<Maze>)> {
        Ok((self.json(py, true)?, self.maze()))
    }

    /// The line that the command prints.
    fn json(&self, py: Python, with_path: bool) -> PyResult<String> {
        if with_path {
            return py.detach(|| to_json(&Record::from(&self.record))).or_raise();
        }
        let mut brief = self.record.clone();
        brief.drop_paths();
        to_json(&Record::from(&brief)).or_raise()
    }

    /// The route to a goal or, with `closest`, to the cell nearest one, if it is on a plain grid.
    fn path<'py>(
        &self,
        py: Python<'py>,
        closest: bool,
    ) -> PyResult<Option<Bound<'py, PyArray2<i64>>>> {
        let nearest =
            || self.record.closest.as_deref().and_then(|near: &Closest| near.path.as_ref());
        let cells = if closest { nearest() } else { self.record.path.as_ref() };
        let Some(route) = cells.and_then(Cells::plain) else { return Ok(None) };
        let flat = py.detach(|| coordinates(route));
        let shape = [flat.len() / 2, 2];
        PyArray1::from_vec(py, flat).reshape(shape).map(Some)
    }

    /// The direction of each step to the goal.
    fn moves(&self) -> Option<Vec<String>> {
        let route = self.record.path.as_ref()?.route().filter(|route| route.has_directions())?;
        Some(route.legs().flat_map(|(way, steps)| iter::repeat_n(way.to_string(), steps)).collect())
    }

    fn text(&self) -> Option<String> {
        self.maze().map(|maze| maze_render::text(&maze.scene(self.record.route()), false))
    }

    fn maze(&self) -> Option<Maze> {
        let (maze, query) = self.asked.as_ref()?;
        Some(Maze::asking(maze, query.clone().map(Into::into)))
    }

    fn preview(&self, py: Python) -> PyResult<Option<(&'static str, Vec<u8>)>> {
        py.detach(|| self.maze().map_or(Ok(None), |maze| maze.draw(self.record.route())))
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
