//! JSON Lines, which hold a set of mazes or of answers.

// Only files are read a record at a time.
#![cfg_attr(not(feature = "fs"), allow(dead_code))]

pub(crate) mod lines;
pub(crate) mod set;
