use std::fmt::Display;

use pyo3::{PyResult, create_exception, exceptions::PyValueError};

create_exception!(mazekit, MazeError, PyValueError, "A maze or an option is bad.");

/// Turns a library's error into a [`MazeError`] with the message that the command would print.
pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T, E: Display> OrRaise<T> for Result<T, E> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| MazeError::new_err(error.to_string()))
    }
}
