use super::{Generator, Method, Sizes, tiles::tunnel};
use crate::{Grid, Query};

pub(super) static OBSTACLES: Generator = Generator {
    name: "obstacles",
    about: "An open field with blocks scattered at random",
    method: Method::Scatter(0.25, clear),
    sizes: Sizes::Any,
};

fn clear(grid: &mut Grid) -> Query {
    tunnel(grid, 0..grid.rows(), 0..grid.cols())
}
