use std::env;

use anyhow::Result;

use crate::shell::{self, cargo, root};

pub fn run() -> Result<()> {
    shell::run(cargo().args(["build", "--quiet", "--bin", "maze"]))?;
    let maze =
        env::current_exe()?.with_file_name("maze").with_extension(env::consts::EXE_EXTENSION);
    let npm = |args: &[&str]| {
        let mut npm = shell::command(if cfg!(windows) { "npm.cmd" } else { "npm" });
        shell::run(npm.current_dir(root().join("crates/maze-render")).env("MAZE", &maze).args(args))
    };
    npm(&["ci", "--no-audit", "--no-fund", "--loglevel=error"])?;
    npm(&["run", "lint"])?;
    npm(&["test"])
}
