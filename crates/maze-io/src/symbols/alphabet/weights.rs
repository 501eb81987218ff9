//! Numbers as the cost of entering a cell.

use maze_core::{Grid, Weight};

use super::{Alphabet, Symbol};
use crate::{
    Error,
    symbols::{
        sheet::{Id, OTHER},
        vocabulary::Role,
    },
};

fn is_wall(value: f64) -> bool {
    value == 0.0 || value == f64::INFINITY
}

impl Alphabet<'_> {
    pub(super) fn assign_weights(&mut self) -> Result<(), Error> {
        if !self.options.weights {
            return Ok(());
        }
        for Symbol { id, .. } in self.with_role(None).collect::<Vec<_>>() {
            match self.sheet.value(id) {
                Some(value) if is_wall(value) => self.assign(id, Role::Wall),
                Some(value) if value < 0.0 => {
                    let flag = format!("if it is a wall, give --wall={value}");
                    return Err(self.error_at(id, format!("{value} cannot be a cost; {flag}")));
                }
                None if id != OTHER => {}
                _ => self.assign(id, Role::Open),
            }
        }
        Ok(())
    }

    /// `grid` with the sheet's numbers as its weights, if the user asked for that.
    pub(super) fn weighted(&self, mut grid: Grid) -> Result<Grid, Error> {
        if !self.options.weights {
            return Ok(grid);
        }
        let weigh = |id: Id, value: f64| {
            Weight::new(value).map_err(|error| self.error_at(id, error.to_string()))
        };
        let mut table = [Weight::ONE; 256];
        for Symbol { id, .. } in self.with_role(Some(Role::Open)) {
            if let Some(value) = self.sheet.value(id) {
                table[usize::from(id)] = weigh(id, value)?;
            }
        }
        let mut others = Vec::with_capacity(self.sheet.others.len());
        for (at, &value) in self.sheet.find(OTHER).zip(&self.sheet.others) {
            match is_wall(value) {
                true => grid.set_open(at, false),
                false => others.push(weigh(OTHER, value)?),
            }
        }
        let mut others = others.into_iter();
        Ok(grid.with_weights(|at| match self.sheet.cells[at.row * self.sheet.cols + at.col] {
            OTHER => others.next().unwrap_or(Weight::ONE),
            id => table[usize::from(id)],
        }))
    }
}
