//! The jobs other than solving.

use std::io;

use maze_batch::{
    generate::{Design, Made, Recipe, Set, fresh_seed},
    keywords::Rubric,
    stats::Survey,
};
use maze_core::{Cost, Direction, Distances, FlowField, Pos};
use maze_io::record::TrialRecord;
use numpy::PyArrayDyn;
use pyo3::prelude::*;

use crate::{
    error::OrRaise,
    maze::Maze,
    own,
    pickle::to_json,
    settings::{Settings, keywords},
};

#[pyfunction]
pub fn check(
    py: Python,
    maze: &Maze,
    answer: &[u8],
    rubric: &str,
    settings: &Settings,
) -> PyResult<String> {
    let grader = keywords::<Rubric>(rubric)?.grader(settings.0.settings.clone()).or_raise()?;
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

type Map<'py, T> = Bound<'py, PyArrayDyn<T>>;

#[pyfunction]
pub fn distances<'py>(
    py: Python<'py>,
    maze: &Maze,
    settings: &Settings,
) -> PyResult<Map<'py, f64>> {
    let (moves, query) =
        (settings.0.settings.moves.or(maze.0.moves).or_raise()?, maze.0.query().or_raise()?);
    let found = py.detach(|| Distances::new(&maze.0.grid, query.start, moves)).or_raise()?;
    maze.map(py, |at| found.get(at).map_or(f64::INFINITY, Cost::to_f64))
}

/// The costs to `goals`, or to the maze's own, and each next move as two bytes: down and right.
#[pyfunction]
pub fn flow<'py>(
    py: Python<'py>,
    maze: &Maze,
    goals: Option<Vec<[usize; 2]>>,
    with_steps: bool,
    settings: &Settings,
) -> PyResult<(Map<'py, f64>, Option<Map<'py, i16>>)> {
    let moves = settings.0.settings.moves.or(maze.0.moves).or_raise()?;
    let goals = match goals {
        Some(goals) => goals.into_iter().map(Pos::from).collect(),
        None => maze.0.query().or_raise()?.goals.clone(),
    };
    let field = py.detach(|| FlowField::new(&maze.0.grid, &goals, moves)).or_raise()?;
    let step = |at: Pos| {
        let (down, right) = field.next_move(at).map_or((0, 0), Direction::delta);
        i16::from_ne_bytes([down as u8, right as u8])
    };
    let costs = maze.map(py, |at| field.get(at).map_or(f64::INFINITY, Cost::to_f64))?;
    Ok((costs, with_steps.then(|| maze.map(py, step)).transpose()?))
}

/// The mazes, and the seed that made them.
#[pyfunction]
pub fn generate(py: Python, design: &str, count: u64, unique: bool) -> PyResult<(Vec<Maze>, u64)> {
    let spec = keywords::<Design>(design)?.spec(fresh_seed).or_raise()?;
    let (recipe, mut mazes) = (Recipe::new(spec, None).or_raise()?, Vec::new());
    let mut keep = |made: Made| {
        mazes.push(made.maze.into());
        Ok(())
    };
    let made = py.detach(|| match count {
        // One maze needs no threads.
        1 => keep(recipe.make().map_err(io::Error::other)?),
        _ => Set { recipe, count, unique, jobs: None }.make(keep),
    });
    made.map_err(|error| {
        error.downcast().unwrap_or_else(|other| maze_io::Error::usage(other.to_string()))
    })
    .or_raise()?;
    Ok((mazes, spec.seed))
}
