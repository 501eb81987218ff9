use std::{path::PathBuf, sync::Arc};

use maze_batch::{Original, draw};
use maze_core::{BitGrid, Direction, Edge, EdgeList, Grid, Pos, Route, Weight};
use maze_io::{Draft, Endpoint, Error, Task, convert};
use maze_render::Scene;
use numpy::{Element, PyArray1, PyArrayDyn, PyArrayMethods, PyReadonlyArray1, PyUntypedArray};
use pyo3::{exceptions::PyTypeError, prelude::*};

use crate::{
    array,
    error::{OrRaise, raise},
    pickle,
    place::{Spot, spot},
    settings::Settings,
};

/// A maze with one task.
#[pyclass(frozen, module = "mazekit._native")]
pub struct Maze(pub Arc<maze_io::Maze>);

impl From<maze_io::Maze> for Maze {
    fn from(maze: maze_io::Maze) -> Self {
        Self(Arc::new(maze))
    }
}

impl Maze {
    /// `maze`, asking `task` alone.
    pub fn asking(maze: &Arc<maze_io::Maze>, task: Result<Task, Error>) -> Self {
        if matches!(&maze.tasks[..], [own] if *own == task) {
            return Self(maze.clone());
        }
        let mut maze = maze_io::Maze::clone(maze);
        maze.replace_tasks(vec![task]);
        maze.into()
    }

    pub fn scene(&self, route: Option<&Route>) -> Scene<'_> {
        let scene = self.0.query().into_iter().fold(draw::scene(&self.0), Scene::query);
        route.into_iter().fold(scene, Scene::route)
    }

    /// The media type and the bytes of a picture for a notebook, if there can be one.
    pub fn draw(&self, route: Option<&Route>) -> PyResult<Option<(&'static str, Vec<u8>)>> {
        if !maze_render::Plan::exists(&self.0.grid) {
            return Ok(None);
        }
        let (format, bytes) =
            maze_render::preview(&self.scene(route)).map_err(draw::error).or_raise()?;
        Ok(Some((format.media_type(), bytes)))
    }

    /// An array of the grid's shape.
    pub fn map<'py, T: Element>(
        &self,
        py: Python<'py>,
        value: impl Fn(Pos) -> T + Send,
    ) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
        let grid = &self.0.grid;
        let height = grid.level_rows();
        let values = py.detach(move || {
            let mut values = Vec::with_capacity(grid.rows() * grid.cols());
            for row in (0..grid.rows()).filter(|row| row % (height + 1) < height) {
                values.extend((0..grid.cols()).map(|col| value(Pos::new(row, col))));
            }
            values
        });
        PyArray1::from_vec(py, values).reshape(self.shape())
    }
}

#[pymethods]
impl Maze {
    /// Opens what `__getnewargs__` stored.
    #[new]
    fn new(py: Python, state: &[u8]) -> PyResult<Self> {
        py.detach(|| pickle::open(state)).map(Self::from).or_raise()
    }

    fn __getnewargs__(&self, py: Python) -> PyResult<(Vec<u8>,)> {
        Ok((py.detach(|| pickle::store(&self.0)).or_raise()?,))
    }

    /// The content of the file at `path`, within the limit on size.
    #[staticmethod]
    fn load(py: Python, path: PathBuf) -> PyResult<Vec<u8>> {
        py.detach(|| maze_io::load(&path)).or_raise()
    }

    /// Reads `content`, which came from `path` if there is one.
    #[staticmethod]
    fn read(
        py: Python,
        content: &[u8],
        path: Option<PathBuf>,
        index: Option<usize>,
        settings: &Settings,
    ) -> PyResult<Self> {
        let original = Original { bytes: content, path: path.as_deref(), index };
        let place =
            || path.iter().map(|path| format!("{}: ", maze_io::printable(&path.to_string_lossy())));
        let read = py.detach(|| original.read(&settings.0.settings));
        read.map(Self::from).map_err(|error| raise(&place().collect::<String>(), &error))
    }

    /// Fails on a size that no maze may have.
    #[staticmethod]
    fn check_size(rows: usize, cols: usize) -> PyResult<()> {
        BitGrid::check_size(rows, cols).or_raise()
    }

    /// Reads a two-dimensional array that is aligned and in C order.
    #[staticmethod]
    fn from_array(array: &Bound<PyUntypedArray>, settings: &Settings) -> PyResult<Self> {
        let maze = array::read(array, &settings.0.settings);
        maze.unwrap_or_else(|| Err(PyTypeError::new_err("the array is not of plain numbers")))
            .map(Self::from)
    }

    /// A graph whose edges are pairs of numbers in `ends`.
    #[staticmethod]
    fn from_edges(
        names: Vec<String>,
        ends: PyReadonlyArray1<u32>,
        weights: PyReadonlyArray1<f64>,
        centres: Vec<[f64; 2]>,
        is_directed: bool,
        settings: &Settings,
    ) -> PyResult<Self> {
        let (pairs, weights) = (ends.as_slice()?.as_chunks().0, weights.as_slice()?);
        let read = || {
            let options = &settings.0.settings.read;
            options.refuse(&["wall", "open", "crop", "tile", "coords"], "it is a graph")?;
            let edge = |(&[from, to], &weight): (&[u32; 2], _)| {
                Ok(Edge { from, to, weight: Weight::new(weight)? })
            };
            let edges = pairs.iter().zip(weights).map(edge).collect::<Result<_, Error>>()?;
            let graph = Grid::graph(EdgeList { edges, is_directed, names, centres, shape: None })?;
            maze_io::finish(Draft::new(graph), "edges", options)
        };
        ends.py().detach(read).map(Self::from).or_raise()
    }

    /// The same maze between other ends, which are spelt as on the command line.
    fn between(&self, start: &str, goals: Vec<String>) -> PyResult<Self> {
        let goals: Result<Vec<Endpoint>, _> = goals.iter().map(|goal| goal.parse()).collect();
        let task = self.0.task_between(&start.parse().or_raise()?, &goals.or_raise()?);
        // Only a solve knows whether `closest` takes a goal on a wall.
        task.clone().or_else(|error| error.excused(true)).or_raise()?;
        Ok(Self::asking(&self.0, task))
    }

    fn shape(&self) -> Vec<usize> {
        let sides = Vec::from_iter(self.0.extent().into_iter().flatten());
        if sides.is_empty() { vec![self.0.grid.cols()] } else { sides }
    }

    fn names(&self) -> Vec<String> {
        self.0.grid.edges().map(|edges| edges.names.clone()).unwrap_or_default()
    }

    fn format(&self) -> &'static str {
        self.0.format
    }

    fn assumed(&self) -> Vec<String> {
        self.0.assumed.clone()
    }

    fn endpoints(&self) -> Option<(Spot, Vec<Spot>)> {
        let query = self.0.query().ok()?;
        let spot = |&at: &Pos| spot(&self.0.grid, at);
        Some((spot(&query.start), query.goals.iter().map(spot).collect()))
    }

    fn is_thin(&self) -> bool {
        self.0.grid.is_thin()
    }

    fn equals(&self, other: &Self) -> bool {
        self.0.grid == other.0.grid && self.endpoints() == other.endpoints()
    }

    /// Where a straight move in `direction` is illegal or, without one, where a cell is blocked.
    fn walls<'py>(
        &self,
        py: Python<'py>,
        direction: Option<&str>,
    ) -> PyResult<Bound<'py, PyArrayDyn<bool>>> {
        let direction: Option<Direction> = direction.map(str::parse).transpose().or_raise()?;
        let grid = &self.0.grid;
        if direction.is_some() || grid.edges().is_some() {
            grid.require_plain("`walls`").or_raise()?;
        }
        self.map(py, |at| match direction {
            Some(way) => grid.step(at, way, self.0.moves).is_none(),
            None => !grid.is_open(at),
        })
    }

    /// The maze as a file, and what that changes.
    fn write(&self, py: Python, format: &str) -> PyResult<(Vec<u8>, Vec<String>)> {
        let written =
            py.detach(|| convert::write(&self.0, convert::format_named(format)?)).or_raise()?;
        Ok((written.bytes, written.changes))
    }

    /// Writes the maze to `path`, and says what that changes.
    fn save(
        &self,
        py: Python,
        path: PathBuf,
        format: Option<&str>,
        force: bool,
    ) -> PyResult<Vec<String>> {
        let format = format.map_or_else(|| convert::format_for(&path), convert::format_named);
        let (bytes, changes) = self.write(py, format.or_raise()?.name)?;
        py.detach(|| maze_io::save(&path, &bytes, force))?;
        Ok(changes)
    }

    fn text(&self) -> Option<String> {
        self.0.grid.edges().is_none().then(|| maze_render::text(&self.scene(None), false))
    }

    fn preview(&self, py: Python) -> PyResult<Option<(&'static str, Vec<u8>)>> {
        py.detach(|| self.draw(None))
    }
}
