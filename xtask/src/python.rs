use std::env;

use anyhow::Result;

use crate::shell::{self, root};

pub fn run(bench: bool) -> Result<()> {
    let (package, environment) = (root().join("crates/maze-py"), root().join("target/python"));
    let interpreter = environment.join(if cfg!(windows) { "Scripts/python" } else { "bin/python" });
    if !environment.exists() {
        let base = env::var_os("PYTHON").unwrap_or_else(|| "python3".into());
        shell::run(shell::command(base).args(["-m", "venv"]).arg(&environment))?;
    }
    let maze = shell::built_maze()?;
    let python = |args: &str| {
        let mut python = shell::command(&interpreter);
        python.current_dir(&package).env("VIRTUAL_ENV", &environment).env("MAZE", &maze);
        shell::run(python.args(args.split(' ')))
    };
    python("-m pip install --quiet pip>=25.1")?;
    python("-m pip install --quiet --group dev")?;
    if bench {
        python("-m pip install --quiet --group bench")?;
        python("-m maturin develop --quiet --release")?;
        return python("bench.py");
    }
    python("-m maturin develop --quiet")?;
    python("-m ruff format --check")?;
    python("-m ruff check")?;
    python("-m mypy")?;
    python("-m mypy.stubtest --mypy-config-file pyproject.toml mazekit._native")?;
    python("-m pytest")
}
