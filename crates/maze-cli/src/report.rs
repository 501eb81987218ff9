use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use maze_batch::Answer;
use maze_io::record::Summary;

pub struct Report;

impl Report {
    pub fn new(_path: &Path, _inputs: &[PathBuf]) -> Result<Self> {
        bail!("--report is not built yet")
    }

    pub fn add(&mut self, _answer: &Answer) {}

    pub fn save(self, _summary: &Summary) -> Result<()> {
        Ok(())
    }
}
