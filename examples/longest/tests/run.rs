//! Runs the example.

use std::process::Command;

#[test]
fn it_draws_the_longest() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_longest"));
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/mazes"));
    let output = command.args(["text-room.txt", "matrix-tutorial.txt"]).output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(printed.ends_with("█\nmatrix-tutorial.txt takes 14 steps\n2 solved\n"), "{printed}");
}
