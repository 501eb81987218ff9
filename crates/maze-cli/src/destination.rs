//! A file that a command is about to write.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use maze_batch::real_path;

use crate::output;

/// Checked before the work, so that a mistake costs no time, and written after it.
pub struct Destination {
    path: PathBuf,
    /// Where the file really is, if it exists.
    existing: Option<PathBuf>,
}

impl Destination {
    pub fn new(path: &Path) -> Result<Self> {
        let folder = path.parent().filter(|folder| *folder != Path::new(""));
        if let Some(folder) = folder.filter(|folder| !folder.is_dir()) {
            bail!("cannot write {}: there is no directory {}", path.display(), folder.display());
        }
        if path.is_dir() {
            bail!("cannot write {}: it is a directory", path.display());
        }
        output::protect_files()?;
        Ok(Self { path: path.into(), existing: path.canonicalize().ok() })
    }

    /// Fails if writing would replace `input`, by whatever name.
    pub fn spare(&self, input: &Path) -> Result<()> {
        if self.existing.is_some() && real_path(input) == self.existing {
            bail!(
                "{} is an input, so it is not replaced; choose another name",
                self.path.display()
            );
        }
        Ok(())
    }

    pub fn save(&self, bytes: &[u8]) -> Result<()> {
        maze_io::save(&self.path, bytes, true)
            .with_context(|| format!("cannot write {}", self.path.display()))
    }
}
