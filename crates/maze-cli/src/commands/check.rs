use anyhow::{Result, bail};

use crate::output::Verdict;

/// Not built yet
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<Verdict> {
    bail!("maze check is not built yet")
}
