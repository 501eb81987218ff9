use std::fs;

use anyhow::{Result, ensure};

use crate::shell::{self, root};

/// Each file of `docs/generated`, and the arguments that make `maze` print it.
const FILES: [(&str, &[&str]); 12] = [
    ("maze.1", &["man"]),
    ("maze.bash", &["completions", "bash"]),
    ("maze.fish", &["completions", "fish"]),
    ("_maze", &["completions", "zsh"]),
    ("_maze.ps1", &["completions", "powershell"]),
    ("solve.schema.json", &["schema", "solve"]),
    ("expect.schema.json", &["schema", "expect"]),
    ("compare.schema.json", &["schema", "compare"]),
    ("check.schema.json", &["schema", "check"]),
    ("generate.schema.json", &["schema", "generate"]),
    ("convert.schema.json", &["schema", "convert"]),
    ("stats.schema.json", &["schema", "stats"]),
];

pub fn run(check: bool) -> Result<()> {
    let (maze, folder) = (shell::built_maze()?, root().join("docs/generated"));
    for (name, args) in FILES {
        let (path, fresh) = (folder.join(name), shell::output(shell::command(&maze).args(args))?);
        if fs::read(&path).is_ok_and(|stored| stored == fresh) {
            continue;
        }
        ensure!(!check, "docs/generated/{name} is stale; run `cargo xtask manual`");
        fs::create_dir_all(&folder)?;
        maze_io::save(&path, &fresh, true)?;
        println!("wrote docs/generated/{name}");
    }
    Ok(())
}
