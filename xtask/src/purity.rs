//! Holds dependencies to their promises: `maze-core` has no files, threads or clocks, and `maze-io`
//! is light without its features.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use crate::shell::{self, cargo};

/// Every crate that may be linked in. Before adding one, make sure that it only computes.
const COMPUTATION: [&str; 11] = [
    "bytemuck",
    "fearless_simd",
    "maze-core",
    "num-bigint",
    "num-integer",
    "num-traits",
    "rand_core",
    "rand_pcg",
    "serde",
    "serde_core",
    "thiserror",
];

/// The most crates, itself included, that building `maze-io` without features may need.
const LIGHT: usize = 40;

pub fn run() -> Result<()> {
    for name in crates("maze-core --edges normal,no-proc-macro --target all")? {
        ensure!(COMPUTATION.contains(&&*name), "maze-core depends on {name}, which may do I/O");
    }
    let count = crates("maze-io --no-default-features --edges normal,build")?.len();
    ensure!(
        count <= LIGHT,
        "without features, maze-io needs {count} crates, which is over {LIGHT}"
    );
    println!("maze-core depends on no I/O or thread crate, and a light maze-io on {count} crates");
    Ok(())
}

fn crates(which: &str) -> Result<BTreeSet<String>> {
    let tree = format!("tree --prefix none --package {which}");
    let lines = String::from_utf8(shell::output(cargo().args(tree.split(' ')))?)?;
    Ok(lines.lines().filter_map(|line| line.split(' ').next()).map(String::from).collect())
}
