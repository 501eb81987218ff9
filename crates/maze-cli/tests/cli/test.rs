//! The programs under test are `sh` and `maze` itself, so that these need nothing installed.
#![cfg(unix)]

use std::{
    fs,
    io::Read,
    os::unix::process::ExitStatusExt,
    process::{Command, Stdio},
};

use serde_json::{Value, json};

use crate::scratch::{Run, Scratch};

const HOOK: &str = "S.#\n#.E\n";
/// Three cells square. The way to the centre is north twice, east, and south.
const COURSE: &str = "\
o---o---o---o
|           |
o   o   o   o
|   |   |   |
o   o---o   o
|   |       |
o---o---o---o
";

fn hook() -> Scratch {
    Scratch::new().file("mazes/hook.txt", HOOK)
}

/// `maze test`, on a script in which `$MAZE` is the binary and `$1` the last of `after`.
fn command(scratch: &Scratch, flags: &str, script: &str, after: &[&str]) -> Command {
    let mut command = scratch.command(&format!("test {flags} -- sh -c"));
    command.args([script, "sh"]).args(after).env("MAZE", env!("CARGO_BIN_EXE_maze"));
    command
}

fn test(scratch: &Scratch, flags: &str, script: &str) -> Run {
    command(scratch, flags, script, &[]).output().unwrap().into()
}

fn record(scratch: &Scratch, flags: &str, script: &str) -> Value {
    test(scratch, &format!("{flags} --json"), script).json().remove(0)
}

#[test]
fn a_maze_arrives_by_standard_input_or_as_one_argument() {
    let scratch =
        Scratch::new().file("mazes/a $(b); c.txt", "S.#\r\n#.E").file("mazes/notes.md", "");
    let piped = test(&scratch, "mazes --json", "cat > got; echo RDR");
    assert_eq!((piped.code, piped.column("status")), (0, json!(["right", "skipped"])));
    assert_eq!(fs::read(scratch.path("got")).unwrap(), b"S.#\r\n#.E");

    let script = r#"printf %s "$1" > got; cat >> got; echo RDR"#;
    assert!(command(&scratch, "mazes", script, &["--in={}"]).output().unwrap().status.success());
    assert_eq!(fs::read(scratch.path("got")).unwrap(), b"--in=mazes/a $(b); c.txt");
}

#[test]
fn a_converted_maze_is_graded_as_it_was_handed_over_and_then_removed() {
    let scratch = Scratch::new().file("course.txt", COURSE);
    let script = r#"printf %s "$1" > path; grep -q '#' "$1" && "$MAZE" solve "$1" --json"#;
    let flags = "course.txt --start 2,0 --goal 1,1 --as text --json";
    let run = Run::from(command(&scratch, flags, script, &["{}"]).output().unwrap());
    assert_eq!((run.code, &run.json()[0]["given"]["steps"]), (0, &json!(8)), "{run:?}");
    assert!(!scratch.path(fs::read_to_string(scratch.path("path")).unwrap()).exists());
}

#[test]
fn each_maze_of_a_file_has_a_run() {
    let scratch = Scratch::new().file("a.map", "type octile\nheight 1\nwidth 3\nmap\n...\n").file(
        "a.scen",
        "version 1\n0\ta.map\t3\t1\t0\t0\t2\t0\t2\n0\ta.map\t3\t1\t0\t0\t1\t0\t1\n",
    );
    let run = test(&scratch, "a.scen --json", "echo east 2");
    assert_eq!(run.column("index"), json!([0, 1]));
    assert_eq!(run.column("verdict"), json!(["shortest", "overshoots"]));

    let scratch = scratch.file("set.jsonl", json!({"id": "hook", "maze": HOOK}).to_string());
    let record = record(&scratch, "set.jsonl", "cat > got; echo RDR");
    assert_eq!((&record["id"], &record["status"]), (&json!("hook"), &json!("right")));
    assert_eq!(fs::read_to_string(scratch.path("got")).unwrap(), HOOK);
}

#[test]
fn each_way_to_fail_has_its_verdict() {
    for (script, timeout, verdict, message) in [
        ("sleep 60", 0.2, "timeout", "it does not end within 0.2 s"),
        ("echo RDR; exec >&- 2>&-; sleep 60", 0.2, "timeout", "it does not end within 0.2 s"),
        ("yes >&2", 0.2, "timeout", "it does not end within 0.2 s"),
        ("yes", 60.0, "crashed", "it prints more than 8 MiB"),
        ("echo RDR; kill -9 $$", 60.0, "crashed", "it ends with signal 9"),
        ("echo RDR; exit 2", 60.0, "crashed", "it ends with exit code 2"),
        ("exit 1", 60.0, "crashed", "it ends with exit code 1"),
        ("echo no route; exit 1", 60.0, "route_exists", "there is a route, of 3 steps"),
    ] {
        let run = test(&hook(), &format!("mazes --json --timeout {timeout}"), script);
        let found = (run.code, run.column("verdict"), run.column("message"));
        assert_eq!(found, (1, json!([verdict]), json!([message])), "{script}");
    }
}

#[test]
fn the_end_of_standard_error_is_shown_as_text() {
    let script =
        r"echo early >&2; yes | head -n 5000 >&2; printf 'bad\n\033[2Jworse\n' >&2; exit 3";
    let stderr = record(&hook(), "mazes", script)["stderr"].clone();
    assert_eq!(stderr, "y\n".repeat(10) + "bad\n\x1b[2Jworse");
    let shown = test(&hook(), "mazes", script).out;
    assert!(shown.ends_with("y\nbad\n\\u{1b}[2Jworse\n") && !shown.contains('\x1b'), "{shown}");
}

#[test]
fn a_program_need_not_read_a_maze_that_fills_its_pipe() {
    let scratch = Scratch::new().file("wide.txt", format!("S{}\nE{0}\n", ".#".repeat(40_000)));
    assert_eq!(record(&scratch, "wide.txt", "echo down")["status"], "right");
    assert_eq!(record(&scratch, "wide.txt --timeout 0.2", "sleep 60")["verdict"], "timeout");
}

#[test]
fn a_missing_program_ends_the_command() {
    let run = hook().run("test mazes -- ./absent");
    assert!(run.code == 2 && run.err.starts_with("error: cannot run ./absent: "), "{run:?}");
}

#[test]
fn child_processes_end_with_the_program_and_with_a_signal() {
    for (rest, signal) in [("echo RDR", None), ("kill -INT $PPID; wait", Some(2))] {
        let scratch = hook();
        assert!(scratch.program("mkfifo").arg("fifo").status().unwrap().success());
        let script = format!("exec 3> fifo; (sleep 30; echo alive >&3) & {rest}");
        let mut maze =
            command(&scratch, "mazes", &script, &[]).stdout(Stdio::null()).spawn().unwrap();
        // This ends once every process that could write is gone.
        let mut heard = String::new();
        fs::File::open(scratch.path("fifo")).unwrap().read_to_string(&mut heard).unwrap();
        let status = maze.wait().unwrap();
        assert_eq!((&*heard, status.signal(), status.success()), ("", signal, signal.is_none()));
    }
}

#[test]
fn generated_mazes_are_mixed_and_follow_from_the_seed() {
    let run =
        |flags: &str| test(&hook(), &format!("--generate 40 --json {flags}"), "echo no route");
    let first = run("--seed 1 -j 1");
    assert_eq!(first, run("--seed 1 -j 3"));
    assert_ne!(first, run("--seed 2"));
    let summary = first.json().pop().unwrap();
    assert!(summary["errors"] == 0 && summary["right"] != 0 && summary["wrong"] != 0, "{summary}");
}

#[test]
fn a_right_answer_is_not_failed_for_being_ambiguous_by_chance() {
    let scratch = Scratch::new().file("line.txt", "#####\n#S.E#\n#####\n");
    assert_eq!(record(&scratch, "line.txt", "echo RR")["status"], "right");
    assert_eq!(record(&scratch, "line.txt", "echo LL")["status"], "error");
}

#[test]
fn a_depth_first_search_is_shown_a_maze_of_a_few_cells() {
    let (scratch, dfs) = (hook(), r#""$MAZE" solve - -a dfs --json"#);
    let run = test(&scratch, "--generate 20 --shrink small.txt", dfs);
    assert!(run.code == 1 && run.out.contains("Its route:") && run.out.contains("The best route:"));
    let cells = fs::read_to_string(scratch.path("small.txt")).unwrap().replace('\n', "");
    assert!(cells.len() <= 6, "{cells}");
    assert_eq!(record(&scratch, "small.txt", dfs)["verdict"], "too_long");
    assert_eq!(test(&scratch, "small.txt --shrink small.txt", dfs).code, 2);
}

#[test]
fn shrinking_replaces_only_a_maze() {
    for content in [
        "int main(void) { return 0; }\n",
        "import sys\nmaze = [[0, 1, 0],\n        [0, 0, 0]]\nprint(solve(maze))\n",
        "My best maze\n\n#####\n#S.E#\n#####\n",
    ] {
        let scratch = hook().file("out", content);
        let run = test(&scratch, "--generate 1 --shrink out", "touch ran");
        assert!(run.code == 2 && !scratch.path("ran").exists(), "{run:?}");
        assert_eq!(fs::read_to_string(scratch.path("out")).unwrap(), content);
    }
    for out in ["a", "a.txt", "a.json", "a.csv", "a.png", "a.map", "a --as matrix", "a --as json"] {
        let scratch = hook().file("a", "");
        for _ in 0..2 {
            let run = test(&scratch, &format!("--generate 1 --shrink {out}"), "echo U99");
            assert_eq!(run.code, 1, "{out}: {run:?}");
        }
    }
}

#[test]
fn snapshots_change_only_when_told_to() {
    let scratch = Scratch::new().file("mazes/deep/room.txt", "S..\n#.E\n");
    let run = |flags: &str, answer: &str| {
        test(&scratch, &format!("mazes --snapshots mazes/kept {flags}"), &format!("echo {answer}"))
    };
    let kept = || fs::read_to_string(scratch.path("mazes/kept/deep/room.txt.snap")).ok();
    assert_eq!((run("", "RDR").code, kept()), (1, None));
    assert_eq!([run("--update", "RDR").code, run("", "right down right").code], [0, 0]);
    let (before, other) = (kept(), run("", "RRD"));
    assert!(
        other.out.contains("\n-│S ↓   │\n") && other.out.contains("\n+│S → ↓ │\n"),
        "{other:?}"
    );
    assert_eq!((other.code, kept()), (1, before));
}

/// Has a mouse send `commands`, and gives its record and the replies.
fn mouse(flags: &str, commands: &str) -> (Value, String) {
    let scratch = Scratch::new().file("course.txt", COURSE);
    let script = format!(
        r#"echo setText 0 0 a b; for line in {commands}; do
            echo $line | tr : ' '; read reply; printf '%s ' $reply >> replies
        done"#
    );
    let record = record(&scratch, &format!("course.txt --protocol mms {flags}"), &script);
    (record, fs::read_to_string(scratch.path("replies")).unwrap().trim().into())
}

const RUN: &str = "moveForward:2 turnRight moveForward turnRight moveForward";

#[test]
fn a_mouse_senses_walls_by_half_cells() {
    let commands = "mazeWidth wallFront wallRight wallBack wallFront:4 wallFront:5 wallFrontRight \
        moveForwardHalf wallLeft wallFrontRight moveForwardHalf:2 wallFrontRight wasReset";
    let (record, replies) = mouse("", commands);
    assert_eq!(replies, "3 false true true false true true ack true true ack false false");
    assert_eq!((&record["verdict"], &record["score"]), (&json!("stops_short"), &json!(2000.0)));
}

#[test]
fn a_mouse_has_the_score_that_mms_gives() {
    // The straights of 4, 2 and 2 half cells count as 3, 2 and 2, and there are 2 turns.
    let (record, replies) =
        mouse("", &format!("getStat:best-run-turns {RUN} getStat:total-distance"));
    assert_eq!(replies, "-1 ack ack ack ack ack 8");
    assert_eq!((&record["status"], &record["score"]), (&json!("right"), &json!(9.9)));
    // A second run after a reset costs 9 + 15, of which only a tenth counts.
    assert_eq!(mouse("", &format!("{RUN} ackReset {RUN}")).0["score"], 12.3);
    // Two diagonals: 3 half cells count as 2.5, and each other move and turn as 1.
    let cut = "moveForwardHalf:3 turnRight45 moveForwardHalf turnRight moveForwardHalf \
        turnRight45 moveForwardHalf";
    let (record, _) = mouse("", cut);
    assert_eq!((&record["score"], &record["given"]["steps"]), (&json!(9.35), &json!(4)));
}

#[test]
fn a_mouse_that_crashes_or_never_ends_is_wrong() {
    let (record, replies) = mouse("", "moveForward:3 wallFront");
    assert_eq!(replies, "crash true");
    assert_eq!(record["message"], "it crashes on move 1, going up at 0,0");

    let scratch = Scratch::new().file("course.txt", COURSE);
    let spun = test(&scratch, "course.txt --protocol mms --replay run.html --json", "yes turnLeft");
    assert_eq!(
        spun.json()[0]["message"],
        "it is stopped after 360 moves, without reaching the goal"
    );
    assert!(fs::read_to_string(scratch.path("run.html")).unwrap().contains("course.txt"));
    let deaf = test(&scratch, "course.txt --protocol mms --timeout 0.5 --json", "yes wallFront");
    assert_eq!(deaf.column("verdict"), json!(["timeout"]));
    // Having arrived, it may go on for as long as it likes.
    let (record, _) = mouse("--max-moves 6", &format!("{RUN} turnLeft turnLeft"));
    assert_eq!((&record["status"], &record["score"]), (&json!("right"), &json!(10.0)));
}
