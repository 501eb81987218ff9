use std::path::PathBuf;

use maze_batch::{Original, draw, keywords::Picture};
use pyo3::{prelude::*, pybacked::PyBackedBytes};

use crate::{
    error::OrRaise,
    maze::Maze,
    settings::{Settings, keywords},
};

/// `original` is the bytes and the path of the file that the maze came from.
#[pyfunction]
pub fn render(
    py: Python,
    maze: &Maze,
    picture: &str,
    title: String,
    original: Option<(PyBackedBytes, Option<PathBuf>)>,
    path: Option<PathBuf>,
    settings: &Settings,
) -> PyResult<Vec<u8>> {
    let settings = &settings.0.settings;
    let (request, medium) = keywords::<Picture>(picture)?.request(settings, title).or_raise()?;
    let original = original.as_ref().map(|(bytes, path)| Original {
        bytes,
        path: path.as_deref(),
        index: None,
    });
    let drawing =
        py.detach(|| draw::draw_maze(&maze.0, original, settings, &request, medium)).or_raise()?;
    path.iter().try_for_each(|path| py.detach(|| maze_io::save(path, &drawing.bytes, true)))?;
    Ok(drawing.bytes)
}
