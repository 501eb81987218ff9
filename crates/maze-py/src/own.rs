//! A Python function as an algorithm.

use std::{cell::Cell, sync::Mutex};

use maze_core::{
    Event, EventKind, Feature::*, Found, Grid, GridSpace, Guarantee, Options, Outcome, Pos, Query,
    Space,
};
use pyo3::{
    prelude::*,
    types::{IntoPyDict, PyDict},
};

thread_local! {
    /// What the function last raised on this thread, which the search itself can only pass on as text.
    static RAISED: Cell<Option<PyErr>> = const { Cell::new(None) };
}

/// Raises what a function has raised, with its own traceback.
pub fn reraise() -> PyResult<()> {
    RAISED.take().map_or(Ok(()), Err)
}

#[pyclass(frozen, module = "mazekit._native")]
pub struct Algorithm(pub &'static maze_core::Algorithm);

#[pymethods]
impl Algorithm {
    /// `search` is never freed.
    #[new]
    fn new(name: &str, about: &str, search: Py<PyAny>) -> Self {
        let features = [FourMoves, EightMoves, CutCorners, ThinWalls, Weights, Order, Trace];
        let run =
            move |grid: &Grid, options: &Options, query: &Query, report: &mut dyn FnMut(Event)| {
                Python::attach(|py| call(search.bind(py), grid, options, query, report))
            };
        Self(maze_core::Algorithm::from_fn(name, about, Guarantee::Legal, &features, run))
    }
}

fn call(
    search: &Bound<PyAny>,
    grid: &Grid,
    options: &Options,
    query: &Query,
    report: &mut dyn FnMut(Event),
) -> Found {
    let space = OwnedSpace::new(grid.clone(), |grid| GridSpace::new(grid, options));
    let neighbours = Bound::new(search.py(), Neighbours { space, asked: Mutex::default() })?;
    let goals = Vec::from_iter(query.goals.iter().map(|goal| (goal.row, goal.col)));
    let route = search.call1(((query.start.row, query.start.col), goals, &neighbours));
    let route = route.and_then(|route| route.extract::<Option<Vec<[usize; 2]>>>());
    let route = route.inspect_err(|error| RAISED.set(Some(error.clone_ref(search.py()))))?;
    let asked = neighbours.get().asked.lock().expect("nothing panics with the lock held");
    asked.iter().for_each(|&at| report(EventKind::Expand.at(at)));
    Ok(route.map_or(Outcome::Unreachable, |cells| {
        Outcome::Solved(cells.into_iter().map(Pos::from).collect())
    }))
}

self_cell::self_cell! {
    struct OwnedSpace {
        owner: Grid,
        #[covariant]
        dependent: GridSpace,
    }
}

/// Gives the moves from a cell with their costs. The cells that it is asked about are the trace.
#[pyclass(frozen)]
struct Neighbours {
    space: OwnedSpace,
    asked: Mutex<Vec<Pos>>,
}

#[pymethods]
impl Neighbours {
    fn __call__<'py>(&self, py: Python<'py>, at: [usize; 2]) -> PyResult<Bound<'py, PyDict>> {
        let at = Pos::from(at);
        if !self.space.borrow_owner().is_open(at) {
            return Ok(PyDict::new(py));
        }
        self.asked.lock().expect("nothing panics with the lock held").push(at);
        let moves = self.space.borrow_dependent().neighbours(at);
        moves.map(|(to, cost)| ((to.row, to.col), cost.to_f64())).into_py_dict(py)
    }
}
