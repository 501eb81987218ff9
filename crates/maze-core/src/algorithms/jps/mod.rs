use super::{Algorithm, Guarantee};

pub(super) static JPS: Algorithm = Algorithm {
    name: "jps",
    about: "",
    features: &[],
    guarantee: Guarantee::Shortest,
    build: |_, _| unreachable!("it supports no grid"),
};
