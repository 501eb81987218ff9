use super::{Algorithm, Guarantee};

pub(super) static CORRIDOR: Algorithm = Algorithm {
    name: "corridor",
    about: "",
    features: &[],
    guarantee: Guarantee::Shortest,
    build: |_, _| unreachable!("it supports no grid"),
};
