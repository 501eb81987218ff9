use crate::{Error, Grid, Options, Solver};

/// Work done once on a grid to make its many queries fast.
pub struct Index {
    grid: Grid,
    options: Options,
}

impl Index {
    /// Fails if the options ask for something that an index cannot honour.
    pub fn new(grid: &Grid, options: &Options) -> Result<Self, Error> {
        Solver::new(grid, options)?;
        Ok(Self { grid: grid.clone(), options: *options })
    }

    /// Whether an index can be built and `queries` of them are likely to repay it.
    pub fn pays(_grid: &Grid, _options: &Options, _queries: usize) -> bool {
        false
    }

    /// A solver that answers from the index. Give each thread its own.
    pub fn solver(&self) -> Solver<'_> {
        Solver::new(&self.grid, &self.options).expect("checked when the index was built")
    }
}
