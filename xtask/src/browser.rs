use anyhow::Result;

use crate::shell::{self, root};

pub fn run() -> Result<()> {
    let maze = shell::built_maze()?;
    let npm = |args: &[&str]| {
        let mut npm = shell::command(if cfg!(windows) { "npm.cmd" } else { "npm" });
        shell::run(npm.current_dir(root().join("crates/maze-render")).env("MAZE", &maze).args(args))
    };
    npm(&["ci", "--no-audit", "--no-fund", "--loglevel=error"])?;
    npm(&["run", "lint"])?;
    npm(&["test"])
}
