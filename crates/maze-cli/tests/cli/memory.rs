//! A maze that needs more memory than there is gets an error, and the rest go on.
#![cfg(target_os = "linux")]

use serde_json::json;

use crate::scratch::{Run, Scratch};

/// Runs `maze` in 250 MB beside a small maze and one whose costs alone would take 256 MB.
fn capped(args: &str) -> Run {
    let row = |ends: &str| format!("{ends:#<4000}\n");
    let vast = row("") + &row("#S.E") + &row("").repeat(3998);
    let scratch = Scratch::new().file("m/a.txt", vast).file("m/b.txt", "#####\n#S.E#\n#####\n");
    let script = format!("ulimit -v 250000; exec \"$0\" {args}");
    scratch.program("sh").args(["-c", &script, env!("CARGO_BIN_EXE_maze")]).output().unwrap().into()
}

#[test]
fn a_batch_goes_on() {
    let run = capped("solve m -a astar --fewest-turns --jobs 1 --json");
    assert_eq!((run.code, run.column("status")), (2, json!(["error", "solved"])), "{run:?}");
    assert_eq!(run.json()[0]["error"], "there is not enough memory for this maze");
}
