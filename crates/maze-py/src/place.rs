//! Places as Python writes them.

use maze_core::{Grid, Place, Pos};
use pyo3::prelude::*;

#[derive(FromPyObject, IntoPyObject, PartialEq)]
pub enum Spot {
    Cell((usize, usize)),
    Level((usize, usize, usize)),
    Name(String),
}

pub fn spot(grid: &Grid, at: Pos) -> Spot {
    match grid.place(at) {
        Place::Cell(at) => Spot::Cell((at.row, at.col)),
        Place::Level(at) => Spot::Level(at.into()),
        Place::Name(name) => Spot::Name(name),
    }
}
