use std::{num::NonZeroU16, path::PathBuf, time::Duration};

use maze_batch::{Original, draw};
use maze_io::Error;
use maze_render::{Look, Medium, Request};
use pyo3::{prelude::*, pybacked::PyBackedBytes};

use crate::{error::OrRaise, maze::Maze, settings::Settings};

/// What `mazekit.render` asks for, beside the maze and its search.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Picture {
    path: Option<PathBuf>,
    to: String,
    show: Option<String>,
    step: Option<u64>,
    race: Vec<String>,
    seconds: Option<f64>,
    cell_size: Option<NonZeroU16>,
    dark: bool,
    redraw: bool,
    title: String,
    /// The bytes and the path of the file that the maze came from.
    original: Option<(PyBackedBytes, Option<PathBuf>)>,
}

#[pyfunction]
pub fn render(py: Python, maze: &Maze, picture: Picture, settings: &Settings) -> PyResult<Vec<u8>> {
    let bytes = py.detach(|| drawn(&maze.0, &picture, settings)).or_raise()?;
    picture.path.iter().try_for_each(|path| py.detach(|| maze_io::save(path, &bytes, true)))?;
    Ok(bytes)
}

fn drawn(
    maze: &maze_io::Maze,
    picture: &Picture,
    Settings(batch): &Settings,
) -> Result<Vec<u8>, Error> {
    let medium: Medium = picture.to.parse().map_err(draw::error)?;
    let duration = |seconds: f64| match (1.0..=600.0).contains(&seconds) {
        true => Ok(Duration::from_secs_f64(seconds)),
        false => Err(Error::usage("`seconds` is from 1 to 600")),
    };
    let racer = |name: &String| batch.settings.algorithms.named(name);
    let request = Request {
        show: picture.show.as_deref().map(str::parse).transpose().map_err(draw::error)?,
        closest: batch.closest,
        step: picture.step,
        race: picture.race.iter().map(racer).collect::<Result<_, _>>()?,
        duration: picture.seconds.map(duration).transpose()?,
        look: Look { dark: picture.dark, cell_size: picture.cell_size },
        redraw: picture.redraw,
        title: picture.title.clone(),
        ..Request::default()
    };
    let original = picture.original.as_ref().map(|(bytes, path)| Original {
        bytes,
        path: path.as_deref(),
        index: None,
    });
    Ok(draw::draw_maze(maze, original, &batch.settings, &request, medium)?.bytes)
}
