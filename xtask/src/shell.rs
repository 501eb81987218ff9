//! Running other programs.

use std::{
    env,
    ffi::OsStr,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};

/// The top of the workspace.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

/// `program`, to be run at the top of the workspace.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir(root());
    command
}

pub fn cargo() -> Command {
    command(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

pub fn npm(args: &str) -> Command {
    let mut npm = command(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.args(args.split(' '));
    npm
}

/// The WebAssembly module, freshly built from this checkout.
pub fn built_wasm() -> Result<Vec<u8>> {
    let build = "build --locked -p maze-wasm --profile wasm --target wasm32-unknown-unknown";
    let mut cargo = cargo();
    // Where the usual compiler has no such target, `WASM_RUSTC` names one that has.
    cargo.envs(env::var_os("WASM_RUSTC").map(|rustc| ("RUSTC", rustc)));
    run(cargo.args(build.split(' ')).args(["--target-dir", "target/wasm"]))?;
    Ok(std::fs::read(root().join("target/wasm/wasm32-unknown-unknown/wasm/maze_wasm.wasm"))?)
}

/// The path of the `maze` command, freshly built from this checkout.
pub fn built_maze() -> Result<PathBuf> {
    run(cargo().args(["build", "--quiet", "--bin", "maze"]))?;
    Ok(env::current_exe()?.with_file_name("maze").with_extension(env::consts::EXE_EXTENSION))
}

/// Runs `command`, which must succeed.
pub fn run(command: &mut Command) -> Result<()> {
    output(command.stdout(Stdio::inherit())).map(drop)
}

/// The standard output of `command`, which must succeed.
pub fn output(command: &mut Command) -> Result<Vec<u8>> {
    let done = command.stderr(Stdio::inherit()).output();
    let done = done.with_context(|| format!("cannot run {}", command.get_program().display()))?;
    ensure!(done.status.success(), "{command:?} failed");
    Ok(done.stdout)
}
