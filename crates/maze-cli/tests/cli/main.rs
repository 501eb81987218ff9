//! Tests that run the real binary: one module for each command, in one executable that links once.

mod convert;
mod docs;
mod scratch;
mod solve;
