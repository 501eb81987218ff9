//! Holds the dependencies of `maze-core` to its promise: no files, threads or clocks.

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

pub fn run() -> Result<()> {
    let tree = "tree --package maze-core --edges normal,no-proc-macro --target all --prefix none";
    for line in String::from_utf8(shell::output(cargo().args(tree.split(' ')))?)?.lines() {
        let name = line.split(' ').next().unwrap_or(line);
        ensure!(COMPUTATION.contains(&name), "maze-core depends on {name}, which may do I/O");
    }
    println!("maze-core depends on no I/O or thread crate");
    Ok(())
}
