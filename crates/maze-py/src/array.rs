//! NumPy arrays, read where they lie.

use maze_batch::{Batch, Prepared, Settings};
use maze_core::Pos;
use maze_io::{Endpoint, Maze, Number};
use numpy::{Element, PyArray2, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::{
    prelude::*,
    types::{PyDict, PyString},
};

use crate::{error::OrRaise, reply::Reply};

/// The maze in `array`, if that is of plain numbers in two dimensions, aligned and in C order.
pub fn read(array: &Bound<PyUntypedArray>, settings: &Settings) -> Option<PyResult<Maze>> {
    let readers = [
        read_as::<u8>,
        read_as::<f32>,
        read_as::<f64>,
        read_as::<i64>,
        read_as::<i32>,
        read_as::<i8>,
        read_as::<u16>,
        read_as::<i16>,
        read_as::<u32>,
        read_as::<u64>,
    ];
    readers.iter().filter(|_| array.is_c_contiguous()).find_map(|read| read(array, settings))
}

fn read_as<T: Element + Number>(
    array: &Bound<PyUntypedArray>,
    settings: &Settings,
) -> Option<PyResult<Maze>> {
    let numbers = array.cast::<PyArray2<T>>().ok()?.try_readonly().ok()?;
    let (&[rows, cols], Ok(cells)) = (array.shape(), numbers.as_slice()) else { return None };
    let maze = array.py().detach(|| maze_io::read_numbers(rows, cols, cells, &settings.read));
    Some(
        maze.and_then(|maze| Ok(Maze { moves: settings.moves.or(maze.moves)?, ..maze })).or_raise(),
    )
}

/// Solves the commonest call at once, since on a small array the general way costs more than the
/// search: a plain array, with at most two positions, one wall, `weights` and `moves`. Otherwise `None`.
#[pyfunction]
pub fn solve_array(maze: &Bound<PyAny>, options: &Bound<PyDict>) -> PyResult<Option<Reply>> {
    let (Ok(array), Some(settings)) = (maze.cast_exact::<PyUntypedArray>(), plain(options)) else {
        return Ok(None);
    };
    let batch = Batch { settings, ..Batch::default() };
    let Some(maze) = read(array, &batch.settings).transpose()? else { return Ok(None) };
    let reply = array.py().detach(|| {
        let prepared = Prepared::new(maze, &batch)?;
        let reply = prepared.answerer().answer(&prepared.maze().tasks[0]);
        reply.query.clone().map(|_| reply.into())
    });
    reply.map(Some).or_raise()
}

fn plain(options: &Bound<PyDict>) -> Option<Settings> {
    let mut settings = Settings::default();
    let read = &mut settings.read;
    for (name, value) in options {
        let end = || {
            value
                .extract()
                .ok()
                .map(|(row, col): (u32, u32)| Endpoint::At(Pos::new(row as usize, col as usize)))
        };
        match name.cast::<PyString>().ok()?.to_str().ok()? {
            "start" => read.start = Some(end()?),
            "goal" => read.goals.push(end()?),
            "wall" => read.wall.push(value.extract::<i64>().ok()?.to_string()),
            "weights" => read.weights = value.extract().ok()?,
            "moves" => settings.moves.count = Some(value.extract().ok()?),
            _ => return None,
        }
    }
    Some(settings)
}
