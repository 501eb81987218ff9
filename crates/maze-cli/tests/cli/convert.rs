use std::fs;

use serde_json::json;

use crate::scratch::Scratch;

const ROOM: &str = "S.#\n#.E\n";
const DRAWN: &str = "+---+---+\n| S     |\n+---+   +\n| G     |\n+---+---+\n";

fn files(scratch: &Scratch, folder: &str) -> Vec<String> {
    let found = maze_batch::walk([scratch.path(folder)]);
    found.map(|input| input.relative().to_string_lossy().replace('\\', "/")).collect()
}

#[test]
fn the_extension_picks_the_format_and_losses_are_listed() {
    let scratch = Scratch::new().file("a.txt", DRAWN);
    let run = scratch.run("convert a.txt a.num");
    assert_eq!((run.code, &*run.out), (0, ""));
    assert!(run.err.starts_with("a.num: the endpoints are dropped"), "{}", run.err);
    assert!(run.err.ends_with("solve it with --start 0,0 --goal 1,0\n"), "{}", run.err);
    let back = scratch.run("convert a.num - --to lines --start 0,0 --goal 1,0");
    assert_eq!((back.code, &*back.out, &*back.err), (0, DRAWN, ""));
}

#[test]
fn it_works_in_a_pipe() {
    let run = Scratch::new().pipe(DRAWN, "convert - - --to hex");
    assert_eq!((run.code, &*run.out, &*run.err), (0, "D3\nD6\n\n0,0\n0,1\nESW\n", ""));
}

#[test]
fn only_force_replaces_a_file_and_never_an_input() {
    let scratch = Scratch::new().file("a.txt", DRAWN).file("a.hex", "mine");
    let content = |name: &str| fs::read_to_string(scratch.path(name)).unwrap();
    let refused = scratch.run("convert a.txt a.hex");
    assert!(refused.code == 2 && refused.err.contains("--force") && content("a.hex") == "mine");
    assert_eq!(scratch.run("convert a.txt a.hex --force").code, 0);
    assert!(content("a.hex").starts_with("D3"));

    for args in ["a.txt ./a.txt", "a.txt ."] {
        let run = scratch.run(&format!("convert {args} --to micromouse --force"));
        assert!(run.code == 2 && run.err.contains("it is an input"), "{run:?}");
        assert_eq!(content("a.txt"), DRAWN);
    }
}

#[test]
fn a_scenario_never_replaces_its_map() {
    let scratch = Scratch::new().fixtures();
    let map = "fixtures/scenarios/courtyard.map";
    let run = scratch.run(&format!("convert {map}.scen {map} --force"));
    assert!(run.code == 2 && run.err.contains("it is an input"), "{run:?}");
}

#[test]
fn a_directory_keeps_its_shape_and_every_maze_gets_its_own_file() {
    let scratch = Scratch::new()
        .file("in/A.lay", ROOM)
        .file("in/a.txt", DRAWN)
        .file("in/bad.txt", &DRAWN[..25])
        .file("in/deep/two.txt", [DRAWN, DRAWN].join("\n"))
        .file("in/maze.toml", "");
    let run = scratch.run("convert in out --to hex --json");
    assert_eq!(run.code, 2);
    let statuses = json!(["converted", "converted", "error", "converted", "converted", "skipped"]);
    assert_eq!(run.column("status"), statuses);
    assert_eq!(files(&scratch, "out"), ["A.hex", "a.txt.hex", "deep/two-0.hex", "deep/two-1.hex"]);
    let last = json!({
        "type": "summary", "schema": 1, "converted": 4, "changed": 1, "errors": 1, "skipped": 1
    });
    assert_eq!(run.json().last(), Some(&last));
    assert_eq!(scratch.run("convert in out --to hex --json --force -j 1"), run);
}

#[test]
fn output_inside_the_input_is_not_converted_again() {
    let scratch = Scratch::new().file("in/a.txt", DRAWN);
    for _ in 0..2 {
        assert_eq!(scratch.run("convert in in/hex --to hex --force").out, "1 converted\n");
    }
    assert_eq!(files(&scratch, "in"), ["a.txt", "hex/a.hex"]);
}

#[test]
fn what_cannot_be_honoured_is_refused_and_nothing_is_written() {
    let scratch =
        Scratch::new().file("in/a.txt", DRAWN).file("in/two.txt", [DRAWN, DRAWN].concat());
    fs::create_dir(scratch.path("empty")).unwrap();
    for (args, cause) in [
        ("in/a.txt a.docx", "without --to: its extension names no format; use ."),
        ("in/a.txt -", "choose a format with --to"),
        ("in out", "choose a format with --to"),
        ("in - --to hex", "OUT must be one too"),
        ("in/a.txt - --to hex --json", "cannot share standard output"),
        ("in/a.txt a.maz", "maz holds 16 x 16 or 32 x 32 cells, not 2 x 2"),
        ("in/a.txt a.hex --start 5,5", "5,5"),
        ("in/two.txt a.hex", "it holds 2 mazes; give --index N"),
        ("in/a.txt no/such/a.hex", "cannot write no/such/a.hex"),
        ("empty out --to hex", "there are no mazes in empty"),
    ] {
        let run = scratch.run(&format!("convert {args}"));
        assert!(run.code == 2 && run.err.contains(cause), "{args}: {run:?}");
    }
    assert_eq!(files(&scratch, ""), ["in/a.txt", "in/two.txt"]);
    assert_eq!(scratch.run("convert in/two.txt a.hex --index 1").code, 0);
}
