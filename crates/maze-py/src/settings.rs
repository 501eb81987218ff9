use std::{io, path::PathBuf};

use maze_batch::{Batch, Input};
use maze_io::spelt;
use pyo3::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    error::{OrRaise, raise},
    own::Algorithm,
};

/// The options in a JSON object.
pub fn keywords<T: Default + Serialize + DeserializeOwned>(json: &str) -> PyResult<T> {
    spelt::read(serde_json::from_str(json).map_err(io::Error::from).or_raise()?).or_raise()
}

/// The options of a call, checked.
#[pyclass(frozen, module = "mazekit._native")]
pub struct Settings(pub Batch);

#[pymethods]
impl Settings {
    /// `options` is a JSON object, in which the `own` algorithms may be named.
    #[new]
    fn new(options: &str, queries: Option<PathBuf>, own: Vec<PyRef<Algorithm>>) -> PyResult<Self> {
        let mut batch: Batch = keywords(options)?;
        for algorithm in own {
            batch.settings.algorithms = batch.settings.algorithms.with(algorithm.0).or_raise()?;
        }
        batch.settings = batch.settings.valid().or_raise()?;
        if let Some(file) = queries.map(Input::named) {
            let named = |error| raise(&format!("{}: ", file.name()), &error);
            batch.queries = Some(file.bytes().map_err(named)?);
        }
        batch.check().or_raise()?;
        Ok(Self(batch))
    }

    /// The name of every setting, for the keywords to be checked against.
    #[staticmethod]
    fn names() -> Vec<String> {
        spelt::by_name(&maze_batch::Settings::default()).keys().cloned().collect()
    }
}
