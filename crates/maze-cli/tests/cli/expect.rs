use std::fs;

use serde_json::json;

use crate::{
    scratch::{Run, Scratch},
    solve::{BLOCKED, ROOM, TWO_STARTS},
};

/// [`ROOM`] with its first choice of route blocked, and another as short.
const DETOUR: &str = "######\n#S...#\n#....#\n##..E#\n######\n";
const NEARER: &str = "######\n#S.E.#\n######\n";

/// A folder `m` with every kind of result, and its baseline `base` made with `flags`.
fn watched(flags: &str) -> Scratch {
    let scratch = Scratch::new().file("m/a", ROOM).file("m/sub/b", BLOCKED).file("m/c", TWO_STARTS);
    let baseline = scratch.run(&format!("solve m --json {flags}")).out;
    scratch.file("base", baseline)
}

fn baseline(scratch: &Scratch) -> String {
    fs::read_to_string(scratch.path("base")).unwrap()
}

#[track_caller]
fn assert_unchanged(run: Run, count: usize) {
    assert!(run.code == 0 && run.out.ends_with(&format!("{count} unchanged\n")), "{run:?}");
}

#[test]
fn a_baseline_made_with_any_output_flags_matches_its_own_folder() {
    for flags in ["", "--no-path", "--trace", "--timings", "--closest", "-a astar"] {
        assert_unchanged(watched(flags).run("solve m --expect base"), 3);
    }
}

#[test]
fn the_stored_baseline_keeps_opening() {
    let run = Scratch::new().fixtures().run(
        "solve fixtures/baselines/set --expect fixtures/baselines/schema-1.jsonl --expect-routes \
         -a bfs --closest",
    );
    assert_unchanged(run, 4);
}

#[test]
fn what_changed_appeared_and_vanished_is_listed() {
    let scratch = watched("").file("m/a", NEARER).file("m/sub/b", TWO_STARTS).file("m/d", BLOCKED);
    fs::remove_file(scratch.path("m/c")).unwrap();
    let run = scratch.run("solve m --expect base");
    let table = "\
file     difference  baseline     now          notes
m/a      changed     cost 5       cost 2
m/c      vanished    error
m/d      appeared                 unreachable
m/sub/b  changed     unreachable  error        two starts, at 0,0 and 2,0; give --start 0,0, or --start 2,0

0 unchanged, 2 changed, 1 appeared, 1 vanished
";
    assert_eq!(run, Run { code: 1, out: table.into(), err: "".into() });

    let run = scratch.run("solve m --expect base --json");
    assert_eq!(
        (run.code, run.column("change")),
        (1, json!(["cost", "vanished", "appeared", "status"]))
    );
    let first = json!({
        "type": "difference", "file": "m/a", "index": 0, "change": "cost",
        "before": {"status": "solved", "cost": 5.0}, "after": {"status": "solved", "cost": 2.0},
    });
    let last = json!({
        "type": "summary", "schema": 1, "unchanged": 0, "changed": 2, "appeared": 1, "vanished": 1,
    });
    assert_eq!([&run.json()[0], &run.json()[4]], [&first, &last]);
}

#[test]
fn another_route_as_short_differs_only_when_routes_are_compared() {
    let scratch = watched("");
    assert_unchanged(scratch.run("solve m --expect base --expect-routes"), 3);
    let scratch = scratch.file("m/a", DETOUR);
    assert_unchanged(scratch.run("solve m --expect base"), 3);
    let run = scratch.run("solve m --expect base --expect-routes");
    assert!(run.code == 1 && run.out.contains("the routes part after 1 step\n"), "{run:?}");
}

#[test]
fn the_folder_may_move_be_renamed_or_be_spelt_another_way() {
    let scratch = watched("").file("far/away/x", "");
    fs::rename(scratch.path("m"), scratch.path("far/away/n")).unwrap();
    let absolute = scratch.path("far/away/n").display().to_string();
    for path in ["far/away/n", "./far/away/n/", "far/../far/away/n", &absolute] {
        assert_unchanged(scratch.run(&format!("solve {path} --expect base")), 3);
    }
    let mut inside = scratch.command("solve . --expect ../../../base");
    assert_unchanged(inside.current_dir(&absolute).output().unwrap().into(), 3);
}

#[test]
fn a_moved_folder_may_have_gained_and_lost_files() {
    let scratch = watched("").file("n/sub/b", BLOCKED).file("n/sub/a", ROOM);
    let run = scratch.run("solve n --expect base --json");
    assert_eq!(run.column("file"), json!(["n/a", "n/c", "n/sub/a"]));
    assert_eq!(run.column("change"), json!(["vanished", "vanished", "appeared"]));
    assert_eq!(run.column("moved"), json!([{"from": "m/", "to": "n/"}]));
}

#[test]
fn an_emptied_folder_differs_and_a_missing_one_is_an_error() {
    let scratch = watched("");
    fs::create_dir(scratch.path("empty")).unwrap();
    let run = scratch.run("solve empty --expect base");
    assert!(run.code == 1 && run.out.ends_with("0 unchanged, 3 vanished\n"), "{run:?}");
    assert_eq!(scratch.run("solve typo --expect base").code, 2);
}

#[test]
fn settings_and_the_baseline_itself_may_lie_among_the_mazes() {
    let scratch = Scratch::new().file("a", ROOM).file("base", "");
    let baseline = scratch.run("solve . --json").out;
    let scratch = scratch.file("base", baseline).file("maze.toml", "");
    assert_unchanged(scratch.run("solve . --expect base"), 1);
}

#[test]
fn queries_are_compared_one_by_one() {
    let scratch = Scratch::new().file("a", ROOM).file("q", "1,1 3,4\n1,1 2,2\n1,1 1,2\n");
    let baseline = scratch.run("solve a --queries q --moves 8 --json").out;
    let scratch = scratch.file("base", baseline);
    assert_unchanged(scratch.run("solve a --queries q --moves 8 --expect base"), 3);
    let run = scratch
        .file("q", "1,1 3,4\n1,1 2,3\n")
        .run("solve a --queries q --moves 8 --expect base --json");
    assert_eq!(
        (run.column("index"), run.column("change")),
        (json!([1, 2]), json!(["cost", "vanished"]))
    );
}

#[test]
fn a_baseline_opens_however_it_was_saved() {
    let scratch = watched("");
    let text = baseline(&scratch);
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n").replace('/', "\\\\"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let indented = text.replace(",\"", ",\n  \"");
    let later = text.replace(r#""index""#, r#""new":{"cost":[1]},"index""#);
    let later = format!("{{\"type\":\"notice\",\"cost\":\"?\"}}\n{later}");
    for saved in [windows.into_bytes(), utf16, indented.into(), later.into(), text.repeat(2).into()]
    {
        assert_unchanged(scratch.pipe(saved, "solve m --expect - --expect-routes"), 3);
    }
}

#[test]
fn a_baseline_that_cannot_be_trusted_is_an_error() {
    let scratch = watched("");
    let text = baseline(&scratch);
    let newer =
        text.replace(r#""schema":1"#, r#""schema":2"#).replace("\"index\":0", "\"index\":[]");
    for (saved, cause) in [
        (String::new(), "-: the baseline is empty"),
        (text[..text.len() - 9].into(), "-:4:1: the baseline is cut short"),
        (text.split_inclusive('\n').take(2).collect(), "does not end in a summary"),
        (newer, "the baseline has schema 2, and this maze reads 1"),
        (text.replace("unreachable\",", "lost\","), "-:3:1: this result is damaged"),
        (text.clone() + &text.replace("5.0", "6.0"), "a second, different answer for m/a"),
        (scratch.run("solve m").out, "-:1:1: the baseline has no JSON record here"),
        (scratch.run("solve m --expect base --json").out, "is the output of something else"),
        (scratch.run("solve m --json --no-path").out, "without --no-path"),
    ] {
        let run = scratch.pipe(saved, "solve m --expect - --expect-routes");
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(cause), "{cause}: {run:?}");
    }
}
