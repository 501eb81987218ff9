//! Mazes that are a grid of symbols or numbers, however they are separated or bracketed.
//!
//! [`text`], [`nested`] and [`numbers`] each turn their input into a [`Sheet`] of symbols, and
//! [`alphabet`] decides what the symbols mean.

pub(crate) mod nested;
pub(crate) mod numbers;
pub(crate) mod text;

mod alphabet;
mod document;
mod fields;
mod sheet;
mod vocabulary;

use crate::Error;

/// Refuses a stack of grids so narrow that each is more likely one row of a single maze, with
/// several values (four walls, or a colour) for each cell.
fn check_stack(layers: usize, rows: usize, cols: usize) -> Result<(), Error> {
    if layers > 2 && rows > 4 && cols <= 4 {
        let shape = format!("it is {layers} x {rows} cells of {cols} values each");
        return Err(Error::new(format!("{shape}, and a cell must be one value")));
    }
    Ok(())
}
