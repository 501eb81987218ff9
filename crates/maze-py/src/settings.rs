use maze_batch::{Batch, Input};
use maze_io::Error;
use pyo3::prelude::*;

use crate::error::OrRaise;

/// The options of a call, checked.
#[pyclass(frozen, module = "mazekit._native")]
pub struct Settings(pub Batch);

#[pymethods]
impl Settings {
    /// `flags` are names and values as the command line spells them.
    #[new]
    fn new(flags: Vec<(String, String)>) -> PyResult<Self> {
        let mut batch = Batch::default();
        flags.iter().try_for_each(|(name, value)| set(&mut batch, name, value)).or_raise()?;
        batch.check().or_raise()?;
        Ok(Self(batch))
    }
}

fn set(batch: &mut Batch, name: &str, value: &str) -> Result<(), Error> {
    let bad = |kind: &str| Error::new(format!("{name} is {kind}, not {value:?}"));
    let is_on = || value.parse().map_err(|_| bad("true or false"));
    match name {
        "closest" => batch.closest = is_on()?,
        "trace" => batch.trace = is_on()?,
        "timings" => batch.timings = is_on()?,
        "prepare" => batch.prepare = value.parse()?,
        "jobs" => batch.jobs = Some(value.parse().map_err(|_| bad("a whole number above 0"))?),
        "queries" => {
            let read = Input::named(value).bytes();
            batch.queries = Some(read.map_err(|error| Error::new(format!("{value}: {error}")))?);
        }
        _ => batch.settings.set(name, value)?,
    }
    Ok(())
}
