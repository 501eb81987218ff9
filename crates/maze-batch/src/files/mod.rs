//! Finding the files of a run, what their directories say about them, and threads for them.

pub(crate) mod config;
pub(crate) mod input;
pub(crate) mod name;
pub(crate) mod pool;
pub(crate) mod selection;
pub(crate) mod walk;

mod folder;
mod glob;
