//! JSON Lines as mazes and as answers, and what `generate` puts in them.

use std::{collections::HashSet, fs};

use serde_json::{Value, json};

use crate::scratch::Scratch;

const MIXED: &str = r#"{"id": "a", "maze": [[0, 0], [1, 0]], "start": [0, 0], "end": [1, 1]}

{"id": 7, "text": "S.#\n#.E\n"}
{"id": "c", "format": "maze-grid", "version": 1, "start": [0, 0], "goals": [[0, 4]], "cells": ["....."]}
{"id": "d", "text": "....\n###.\n....\n", "start": [0, 0], "goal": [2, 2]}
"#;

fn mixed() -> Scratch {
    Scratch::new().file("set.jsonl", MIXED)
}

fn lines(scratch: &Scratch, name: &str) -> Vec<Value> {
    let text = fs::read_to_string(scratch.path(name)).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_set_reads_the_same_however_it_is_saved() {
    let utf16 =
        format!("\u{feff}{MIXED}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let scratch = mixed().file("set.txt", MIXED).file("wide.jsonl", utf16);
    let scratch = scratch.file("dos.jsonl", format!("\u{feff}{}", MIXED.replace('\n', "\r\n")));
    for name in ["set.jsonl", "set.txt", "wide.jsonl", "dos.jsonl", "-"] {
        let run = scratch.pipe(MIXED, &format!("solve {name} --json"));
        assert_eq!(
            [run.column("steps"), run.column("index")],
            [json!([2, 3, 4, 6]), json!([0, 1, 2, 3])],
            "{name}"
        );
        let run = scratch.pipe(MIXED, &format!("solve {name} --index 2 --json"));
        assert_eq!(run.column("steps"), json!([4]), "{name}");
    }
}

#[test]
fn every_command_takes_a_set() {
    let scratch = mixed();
    for command in
        ["stats set.jsonl", "compare set.jsonl -a bfs", "convert set.jsonl out/ --to json"]
    {
        assert_eq!(
            scratch.run(&format!("{command} --json")).column("index"),
            json!([0, 1, 2, 3]),
            "{command}"
        );
    }
    assert_eq!(scratch.run("solve out/set-3.json --json").column("steps"), json!([6]));
    assert_eq!(scratch.run("render set.jsonl -o out/ --to svg").code, 0);
    assert!(scratch.path("out/set-3.svg").is_file());
    assert_eq!(scratch.pipe("RDR", "check set.jsonl - --index 1").code, 0);
}

#[test]
fn an_error_names_its_record_and_spares_the_others() {
    let damaged = format!("{MIXED}{{\"id\": \"e\", \"note\": 1}}\n{{\"maze\": [[0,");
    let scratch = Scratch::new().file("d/set.jsonl", damaged);
    let run = scratch.run("solve d --json");
    let errors = run.column("error");
    assert_eq!((run.code, run.column("steps")), (2, json!([2, 3, 4, 6])));
    assert!(errors[0].as_str().unwrap().starts_with("in record 4 (line 6, id e), "), "{errors}");
    assert!(errors[1].as_str().unwrap().starts_with("in record 5 (line 7), "), "{errors}");
}

#[test]
fn records_without_mazes_are_skipped_in_a_directory() {
    let scratch = Scratch::new();
    let manifest = scratch.run("generate --size 2 --seed 1 --count 2 -o d --json").out;
    let baseline = scratch.run("solve d --json").out;
    let log = "{\"text\": \"Good morning to you all.\"}\n{\"loss\": 0.5}\n";
    let scratch =
        scratch.file("d/a.jsonl", manifest).file("d/b.jsonl", baseline).file("d/c.jsonl", log);
    let statuses = json!(["skipped", "skipped", "solved", "solved", "skipped"]);
    assert_eq!(scratch.run("solve d --json").column("status"), statuses);
    assert_eq!(scratch.run("solve d/a.jsonl --json").column("status"), json!(["solved", "solved"]));
    assert_eq!(scratch.run("solve d/b.jsonl").code, 2);
}

#[test]
fn answers_pair_by_id_or_else_by_position() {
    let by_id = r#"{"id": "d", "response": "Hm, RRD? No. <answer>RRRDDL</answer>"}
{"id": "7", "prediction": "RD"}
{"id": 7, "path": [[0, 0], [0, 1], [1, 1], [1, 2]]}
{"id": "a", "completion": null}
{"id": "z", "answer": "RD"}
"#;
    let scratch = mixed()
        .file("id.jsonl", by_id)
        .file("place.jsonl", "\"RD\"\n{\"answer\": 3}\n{\"moves\": \"E\"}\n");
    let run = scratch.run("check set.jsonl id.jsonl --json");
    assert_eq!(run.column("id"), json!(["a", "7", "7", "c", "d", "z"]));
    assert_eq!(
        run.column("status"),
        json!(["error", "wrong", "right", "missing", "right", "surplus"])
    );
    assert_eq!(run, scratch.run("check set.jsonl id.jsonl --json -j 1"));
    let run = scratch.run("check set.jsonl place.jsonl --json");
    assert_eq!(run.column("status"), json!(["right", "right", "wrong", "missing"]));
    assert_eq!(
        scratch.pipe(scratch.run("solve set.jsonl --json").out, "check set.jsonl -").code,
        0
    );

    let run = scratch.file("twice.jsonl", MIXED.repeat(2)).run("check twice.jsonl id.jsonl");
    assert_eq!(run.err.matches("an earlier maze has the same id").count(), 3, "{run:?}");
}

#[test]
fn results_keep_their_ids_and_else_pair_by_index() {
    let scratch = mixed().file("bare.jsonl", MIXED.replace("\"id\"", "\"n\""));
    for command in ["solve", "stats"] {
        let run = |flag| scratch.run(&format!("{command} set.jsonl {flag}"));
        assert_eq!(run("--json").column("id"), json!(["a", "7", "c", "d"]));
        assert!(run("--csv").out.trim_end().ends_with(",d"));
    }
    assert_eq!(scratch.run("solve set.jsonl --index 2 --json").column("id"), json!(["c"]));
    for (solved, checked) in [("set", "set"), ("bare", "bare"), ("bare", "set"), ("set", "bare")] {
        let results = scratch.run(&format!("solve {solved}.jsonl --json")).json();
        let gap = [3, 0, 2].map(|index| format!("{}\n", results[index])).concat();
        let run = scratch.pipe(gap, &format!("check {checked}.jsonl - --json"));
        assert_eq!(run.column("status"), json!(["right", "missing", "right", "right"]));
    }
}

#[test]
fn a_generated_set_meets_its_demands_on_any_number_of_threads() {
    let scratch = Scratch::new();
    for (kind, least) in
        [("wilson --size 3", 11), ("prim --size 4 --thin", 8), ("obstacles --size 6", 9)]
    {
        let make = format!(
            "generate -a {kind} --seed 5 --count 40 --ends random --min-steps {least} --unique"
        );
        for (name, jobs) in [("a", 1), ("b", 3)] {
            assert_eq!(scratch.run(&format!("{make} -o {name}.jsonl -j {jobs} --force")).code, 0);
        }
        let set = lines(&scratch, "a.jsonl");
        assert_eq!(set, lines(&scratch, "b.jsonl"));
        assert_eq!(set, scratch.run(&format!("{make} --json")).json()[..40]);
        let solved = scratch.run("solve a.jsonl --json").json();
        for (made, solved) in set.iter().zip(&solved) {
            assert!(
                solved["steps"].as_u64() >= Some(least) && made["start"] == solved["start"],
                "{solved}"
            );
        }
        assert!(HashSet::<&Value>::from_iter(set.iter().map(|made| &made["start"])).len() > 4);
        let prints = scratch.run("stats a.jsonl --json").column("fingerprint");
        assert_eq!(HashSet::<&Value>::from_iter(prints.as_array().unwrap()).len(), 40);
        let again = make.replace("--count 40", &format!("--index {}", set[39]["index"]));
        assert_eq!(scratch.run(&again).out, set[39]["text"]);
    }
}

#[test]
fn a_demand_that_a_maze_meets_leaves_it_as_it_was() {
    let run = |flags: &str| Scratch::new().run(&format!("generate --size 5 --seed 7 {flags}")).out;
    assert_eq!(run(""), run("--min-steps 16 --unique"));
    assert_eq!(run("").replace(['S', 'E'], "."), run("--ends random").replace(['S', 'E'], "."));
}

#[test]
fn an_impossible_demand_is_an_error_that_writes_nothing() {
    let scratch = Scratch::new();
    for (flags, why) in [
        ("--size 2 --count 5 --unique", "only 4 turned up"),
        ("--size 3 --min-steps 17", "over 16 steps"),
        ("--size 2 --min-steps 6", "none of 20000 mazes"),
        ("-a micromouse --ends random", "fixed ends"),
        ("--size 1 --ends random", "no room"),
    ] {
        for out in ["set/", "set.jsonl"] {
            let run = scratch.run(&format!("generate --seed 1 {flags} -o {out}"));
            assert!(run.code == 2 && run.err.contains(why), "{flags}: {run:?}");
        }
    }
    assert_eq!(fs::read_dir(scratch.path("")).unwrap().count(), 0);
}
