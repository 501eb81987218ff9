use std::path::PathBuf;

use anyhow::{Result, bail};
use maze_batch::Batch;

use crate::output::Verdict;

pub fn run(_paths: &[PathBuf], _batch: &Batch) -> Result<Verdict> {
    bail!("--animate is not built yet")
}
