use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use indicatif::ProgressBar;

use crate::views::View;

pub fn view(
    _baseline: &Path,
    _paths: &[PathBuf],
    _routes: bool,
    _json: bool,
    _bar: &ProgressBar,
) -> Result<Box<dyn View>> {
    bail!("--expect is not built yet")
}
