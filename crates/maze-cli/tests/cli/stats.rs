use serde_json::json;

use crate::{
    scratch::Scratch,
    solve::{BLOCKED, ROOM, TWO_STARTS},
};

#[test]
fn one_maze_has_every_figure() {
    let run = Scratch::new().pipe(ROOM, "stats - --json");
    let mut record = run.json().remove(0);
    record.as_object_mut().unwrap().remove("fingerprint").unwrap();
    let expected = json!({
        "type": "stats", "file": "-", "index": 0, "status": "described", "format": "text",
        "rows": 5, "cols": 6, "vertices": 12, "edges": 17, "components": 1, "loops": 6,
        "dead_ends": 0, "junctions": 8, "perfect": false, "solvable": true, "steps": 5, "cost": 5.0,
        "shortest_routes": "10", "decisions": 4, "assumed": [],
    });
    assert_eq!((run.code, record), (0, expected));
}

#[test]
fn the_figures_follow_the_moves() {
    let run = Scratch::new().pipe(ROOM, "stats - --moves 8 --json");
    let figures = ["edges", "steps", "shortest_routes"].map(|name| run.column(name));
    assert_eq!(figures, [json!([29]), json!([3]), json!(["3"])]);
}

#[test]
fn a_vast_count_of_routes_is_exact() {
    let scratch = Scratch::new();
    let field = scratch.run("generate -a obstacles --density 0 --size 51").out;
    let count = scratch.pipe(field, "stats - --json").column("shortest_routes");
    assert_eq!(count, json!(["100891344545564193334812497256"]));
}

#[test]
fn only_bad_input_fails() {
    let cases =
        [(BLOCKED, "", 0), (TWO_STARTS, "", 0), (ROOM, "--start 0,0", 2), (ROOM, "gone", 2)];
    for (maze, flags, code) in cases {
        for form in ["", "--json", "--summary"] {
            let run = Scratch::new().pipe(maze, &format!("stats - {flags} {form}"));
            assert_eq!(run.code, code, "{run:?}");
        }
    }
    assert_eq!(Scratch::new().run("stats .").code, 2);
}

#[test]
fn duplicates_are_found_across_formats() {
    let scratch = Scratch::new();
    for (number, format) in
        ["text", "matrix", "csv", "json", "lines", "hex", "png"].iter().enumerate()
    {
        let flags = format!("--size 4x6 --braid 0.5 --seed 2 --format {format} -o {number}");
        assert_eq!(scratch.run(&format!("generate {flags}")).code, 0, "{format}");
    }
    let run = scratch.run("stats . --json");
    assert_eq!([run.column("described"), run.column("distinct")], [json!([7]), json!([1])]);
}

#[test]
fn turned_mazes_are_duplicates_only_under_symmetry() {
    let scratch = Scratch::new().file("a", "S..\n##.\n##E\n").file("b", "..S\n.##\nE##\n");
    assert_eq!(scratch.run("stats . --json").column("duplicates"), json!([[]]));
    let mazes = &scratch.run("stats . --json --symmetry").column("duplicates")[0][0]["mazes"];
    assert_eq!(mazes, &json!([{"file": "./a", "index": 0}, {"file": "./b", "index": 0}]));
}

#[test]
fn a_directory_is_a_table_with_distributions() {
    let scratch = Scratch::new()
        .file("set/blocked", BLOCKED)
        .file("set/broken.json", "{\"grid\": [[0, 1], [")
        .file("set/copy", ROOM)
        .file("set/maze.toml", "")
        .file("set/room", ROOM)
        .file("set/twice", TWO_STARTS);
    let run = scratch.run("stats set");
    insta::assert_snapshot!(run.out);
    assert!(run.code == 2 && run.err.starts_with("error: set/broken.json"), "{run:?}");
    assert_eq!(scratch.run("stats set --json -j 1"), scratch.run("stats set --json -j 4"));
}
