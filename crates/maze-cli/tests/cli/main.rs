//! Tests that run the real binary: one module for each command, in one executable that links once.

mod check;
mod compare;
mod convert;
mod docs;
mod expect;
mod files;
mod generate;
mod graphs;
mod many;
mod memory;
mod pictures;
mod render;
mod rules;
mod scratch;
mod sets;
mod solve;
mod stats;
mod test;
