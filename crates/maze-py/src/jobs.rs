//! The jobs other than solving.

use maze_batch::{
    check::Grader,
    generate::{Recipe, fresh_seed},
    stats::Survey,
};
use maze_core::{
    Cost, Distances,
    generate::{Generator, Spec},
};
use maze_io::record::TrialRecord;
use numpy::PyArray2;
use pyo3::prelude::*;

use crate::{error::OrRaise, maze::Maze, own, pickle::to_json, settings::Settings};

#[pyfunction]
pub fn check(
    py: Python,
    maze: &Maze,
    answer: &[u8],
    notation: Option<&str>,
    any_route: bool,
    settings: &Settings,
) -> PyResult<String> {
    let notation = notation.map(str::parse).transpose().or_raise()?;
    let grader =
        Grader { settings: settings.0.settings.clone(), notation, any_route, ..Grader::default() };
    to_json(&py.detach(|| grader.grade(&maze.0, answer)).or_raise()?).or_raise()
}

#[pyfunction]
pub fn stats(py: Python, maze: &Maze, symmetry: bool, settings: &Settings) -> PyResult<String> {
    let survey = Survey { settings: settings.0.settings.clone(), symmetry, ..Survey::default() };
    to_json(&py.detach(|| survey.describe(&maze.0)).or_raise()?).or_raise()
}

#[pyfunction]
pub fn compare(py: Python, maze: &Maze, all_orders: bool, settings: &Settings) -> PyResult<String> {
    let (settings, grid) = (&settings.0.settings, &maze.0.grid);
    let (options, query) = (settings.options(&maze.0).or_raise()?, maze.0.query().or_raise()?);
    let trials = py.detach(|| match all_orders {
        true => maze_core::compare_orders(grid, &options, query),
        false => settings.algorithms.compare(grid, &options, query),
    });
    let mut trials = trials.or_raise()?;
    let mut records: Vec<TrialRecord> = Vec::new();
    while let Some(trial) = py.detach(|| trials.next()) {
        records.push(trial.into());
        own::reraise()?;
        py.check_signals()?;
    }
    to_json(&records).or_raise()
}

#[pyfunction]
pub fn distances<'py>(
    py: Python<'py>,
    maze: &Maze,
    settings: &Settings,
) -> PyResult<Bound<'py, PyArray2<f64>>> {
    let (moves, query) =
        (settings.0.settings.moves.or(maze.0.moves).or_raise()?, maze.0.query().or_raise()?);
    let found = py.detach(|| Distances::new(&maze.0.grid, query.start, moves)).or_raise()?;
    maze.map(py, |at| found.get(at).map_or(f64::INFINITY, Cost::to_f64))
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Order {
    algorithm: String,
    size: Option<[usize; 2]>,
    seed: Option<u64>,
    index: u64,
    braid: f64,
    density: Option<f64>,
    unsolvable: bool,
    thin: bool,
}

/// The maze, and the seed that made it.
#[pyfunction]
pub fn generate(py: Python, order: Order) -> PyResult<(Maze, u64)> {
    let Order { algorithm, size, seed, index, braid, density, unsolvable, thin } = order;
    let generator = Generator::named(&algorithm).or_raise()?;
    let ((rows, cols), seed) =
        (size.map_or(generator.usual_size(), Into::into), seed.unwrap_or_else(fresh_seed));
    let spec = Spec { generator, rows, cols, seed, index, braid, density, unsolvable, thin };
    Ok((py.detach(|| Recipe::new(spec, None)?.make()).or_raise()?.maze.into(), seed))
}
