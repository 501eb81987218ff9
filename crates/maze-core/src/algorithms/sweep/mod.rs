use super::{Algorithm, Guarantee};

pub(super) static SWEEP: Algorithm = Algorithm {
    name: "sweep",
    about: "",
    features: &[],
    guarantee: Guarantee::Shortest,
    build: |_, _| unreachable!("it supports no grid"),
};

/// Whether this beats a plain breadth-first search on `grid`, with four moves.
pub(super) fn pays(_grid: &crate::Grid) -> bool {
    false
}
