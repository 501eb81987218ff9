use std::{
    fs,
    io::{Seek, Write},
    path::{Path, PathBuf},
    process::{Command, Output},
};

use serde_json::Value;
use tempfile::TempDir;

/// The top of the workspace.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// A temporary directory to run `maze` in.
pub struct Scratch(TempDir);

/// What a run of `maze` did.
#[derive(Debug, PartialEq)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Scratch {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Adds a file, and the directories above it.
    pub fn file(self, name: impl AsRef<Path>, content: impl AsRef<[u8]>) -> Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    /// Adds a copy of `fixtures/`.
    pub fn fixtures(self) -> Self {
        maze_batch::walk([root().join("fixtures")]).fold(self, |scratch, input| {
            scratch.file(Path::new("fixtures").join(input.relative()), input.bytes().unwrap())
        })
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    /// `program`, to be run here with no colour forced on it.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command
    }

    /// `maze` with the words of `args`.
    pub fn command(&self, args: &str) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_maze"));
        command.args(args.split_whitespace());
        command
    }

    pub fn run(&self, args: &str) -> Run {
        self.pipe("", args)
    }

    /// Runs `maze` with `input` on standard input.
    pub fn pipe(&self, input: impl AsRef<[u8]>, args: &str) -> Run {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input.as_ref()).unwrap();
        stdin.rewind().unwrap();
        self.command(args).stdin(stdin).output().unwrap().into()
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Self { code: output.status.code().expect("no signal ends it"), out, err }
    }
}

impl Run {
    /// Standard output as JSON Lines.
    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// One field of every record that has it, as a JSON array.
    pub fn column(&self, field: &str) -> Value {
        self.json().iter().filter_map(|record| record.get(field).cloned()).collect()
    }
}
