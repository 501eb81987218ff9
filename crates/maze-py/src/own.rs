//! A Python function as an algorithm.

use std::{cell::Cell, collections::HashMap, sync::Mutex};

use maze_core::{
    Event, EventKind,
    Feature::{self, *},
    Found, Grid, Guarantee, Network, Options, Outcome, Place, Pos, Query, Space,
};
use pyo3::{prelude::*, types::PyDict};

use crate::place::{Spot, spot};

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
        let features = [
            FourMoves,
            EightMoves,
            CutCorners,
            ThinWalls,
            Feature::Network,
            OneWay,
            Weights,
            Order,
            Trace,
        ];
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
    if grid.rules().need_memory() {
        return Err("a function sees cells alone, so it cannot honour `keys` or `collect`".into());
    }
    let space = OwnedSpace::new(grid.clone(), |grid| Network::new(grid, options));
    let names = grid.edges().into_iter().flat_map(|edges| edges.names.iter().cloned());
    let neighbours =
        Neighbours { space, numbers: names.zip(0..).collect(), asked: Mutex::default() };
    let neighbours = Bound::new(search.py(), neighbours)?;
    let goals = Vec::from_iter(query.goals.iter().map(|&goal| spot(grid, goal)));
    let route = search.call1((spot(grid, query.start), goals, &neighbours));
    let route = route.and_then(|route| route.extract::<Option<Vec<Spot>>>());
    let route = route.inspect_err(|error| RAISED.set(Some(error.clone_ref(search.py()))))?;
    let asked = neighbours.get().asked.lock().expect("nothing panics with the lock held");
    asked.iter().for_each(|&at| report(EventKind::Expand.at(at)));
    let Some(route) = route else { return Ok(Outcome::Unreachable) };
    let cells: Option<_> = route.into_iter().map(|at| neighbours.get().find(at)).collect();
    Ok(Outcome::Solved(cells.ok_or("its route leaves the maze")?))
}

self_cell::self_cell! {
    struct OwnedSpace {
        owner: Grid,
        #[covariant]
        dependent: Network,
    }
}

/// Gives the moves from a cell with their costs. The cells that it is asked about are the trace.
#[pyclass(frozen)]
struct Neighbours {
    space: OwnedSpace,
    numbers: HashMap<String, u32>,
    asked: Mutex<Vec<Pos>>,
}

impl Neighbours {
    fn find(&self, spot: Spot) -> Option<Pos> {
        let grid = self.space.borrow_owner();
        match spot {
            Spot::Cell((row, col)) => grid.find(&Pos::new(row, col).into()),
            Spot::Level(at) => grid.find(&Place::Level(at.into())),
            Spot::Name(name) => Some(grid.numbered(*self.numbers.get(&name)?)),
        }
    }
}

#[pymethods]
impl Neighbours {
    fn __call__<'py>(&self, py: Python<'py>, at: Spot) -> PyResult<Bound<'py, PyDict>> {
        let (grid, moves) = (self.space.borrow_owner(), PyDict::new(py));
        let Some(at) = self.find(at).filter(|&at| grid.is_open(at)) else { return Ok(moves) };
        self.asked.lock().expect("nothing panics with the lock held").push(at);
        let mut cheapest = HashMap::new();
        for (to, cost) in self.space.borrow_dependent().neighbours(grid.number(at)) {
            let least = cheapest.entry(to).or_insert(cost);
            *least = cost.min(*least);
            moves.set_item(spot(grid, grid.numbered(to)), least.to_f64())?;
        }
        Ok(moves)
    }
}
