use std::{collections::BTreeSet, fs, path::PathBuf};

use anyhow::{Result, ensure};
use walkdir::WalkDir;

use crate::shell::{self, cargo, root};

pub fn run(check: bool) -> Result<()> {
    // insta lists in this file every snapshot that a test looks at.
    let references = tempfile::NamedTempFile::new()?;
    shell::run(
        cargo()
            .args(["test", "--tests", "--quiet", "--no-fail-fast"])
            .env("INSTA_UPDATE", if check { "no" } else { "always" })
            .env("INSTA_SNAPSHOT_REFERENCES_FILE", references.path()),
    )?;
    let references = fs::read_to_string(references)?;
    let used = references.lines().map(fs::canonicalize).collect::<Result<BTreeSet<_>, _>>()?;

    let orphans: Vec<PathBuf> = stored()?.difference(&used).cloned().collect();
    for orphan in &orphans {
        println!("{} {}", if check { "orphaned:" } else { "deleted:" }, orphan.display());
        if !check {
            fs::remove_file(orphan)?;
        }
    }
    ensure!(!check || orphans.is_empty(), "no test uses these; run `cargo xtask snapshots`");
    println!("{} snapshots are up to date", used.len());
    Ok(())
}

fn stored() -> Result<BTreeSet<PathBuf>> {
    let mut found = BTreeSet::new();
    for entry in
        ["crates", "examples", "fixtures"].iter().flat_map(|top| WalkDir::new(root().join(top)))
    {
        let path = entry?.into_path();
        let is_ours = !path.iter().any(|part| part == "node_modules");
        if is_ours && path.extension().is_some_and(|extension| extension == "snap") {
            found.insert(path.canonicalize()?);
        }
    }
    Ok(found)
}
