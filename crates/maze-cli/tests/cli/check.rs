use serde_json::json;

use crate::{
    scratch::{Run, Scratch, root},
    solve::{BLOCKED, ROOM, TWO_STARTS},
};

fn room() -> Scratch {
    Scratch::new().file("room", ROOM)
}

/// A right answer's file is named for its notation, and a wrong one's for its verdict.
#[test]
fn each_fixture_gets_the_grade_in_its_name() {
    let scratch = Scratch::new().fixtures();
    let answers: Vec<_> = maze_batch::walk([root().join("fixtures/answers/text-room")]).collect();
    assert!(!answers.is_empty());
    for answer in answers {
        let stem = answer.path().file_stem().unwrap().to_str().unwrap();
        let (status, detail) = stem.split_once('-').unwrap();
        let command = "check fixtures/mazes/text-room.txt - --facing right --json";
        let run = scratch.pipe(answer.bytes().unwrap(), command);
        let (field, code) = if status == "right" { ("notation", 0) } else { ("verdict", 1) };
        let found = (run.code, run.column("status"), run.column(field));
        assert_eq!(found, (code, json!([status]), json!([detail.replace('-', "_")])), "{stem}");
    }
}

#[test]
fn records_are_exactly_as_documented() {
    let expected = concat!(
        r#"{"type":"check","file":"room","answer":"-","status":"wrong","verdict":"illegal","#,
        r#""message":"step 3, down from 3,1, runs into the wall at 4,1","notation":"letters","#,
        r#""given":{"steps":2,"cost":2.0,"turns":0},"best":{"steps":5,"cost":5.0,"turns":1},"#,
        r#""illegal":{"step":3,"from":[3,1],"to":[4,1],"reason":"wall"},"assumed":[]}"#,
        "\n",
        r#"{"type":"summary","schema":1,"right":0,"wrong":1,"missing":0,"surplus":0,"errors":0,"#,
        r#""skipped":0}"#,
        "\n",
    );
    let run = room().pipe("DDD", "check room - --json --fewest-turns");
    assert_eq!(run, Run { code: 1, out: expected.into(), err: "".into() });
}

#[test]
fn the_flags_decide_what_is_right() {
    let scratch = room().file("blocked", BLOCKED).file("hill", "1 9 1\n1 1 1\n");
    let cases = [
        ("DDRURDR", "room -", 1),
        ("DDRURDR", "room - --any-route", 0),
        ("DDRR", "room - --any-route", 1),
        ("no route", "room - --any-route", 1),
        ("no route", "blocked -", 0),
        ("DDRRR", "room - --moves 8", 1),
        ("SE SE E", "room - --moves 8", 0),
        ("DRDRR", "room - --fewest-turns", 1),
        ("DDRRR", "room - --turn-cost 2 --facing down", 0),
        ("DDRRR", "room - --turn-cost 2 --facing right", 1),
        ("DD", "room - --goal 3,1 --goal 3,4", 0),
        ("DDRRR", "room - --goal 1,2 --goal 3,4", 1),
        ("DRRU", "hill - --weights --start 0,0 --goal 0,2", 0),
        ("EE", "hill - --weights --start 0,0 --goal 0,2", 1),
        ("RRR", "room - --goal 1,4", 2),
        ("RRR", "room - --goal 1,4 --notation letters", 0),
        ("D18446744073709551616", "room -", 1),
        ("", "room -", 2),
        ("DDRRR", "- -", 2),
        ("DDRRR", "room gone", 2),
        ("DDRRR", ". -", 2),
        ("DDRRR", ". .", 2),
    ];
    for (answer, args, code) in cases {
        let run = scratch.pipe(answer, &format!("check {args}"));
        assert_eq!((run.code, run.err.is_empty()), (code, code < 2), "{answer} {args}: {run:?}");
    }
}

#[test]
fn whatever_solve_prints_is_a_right_answer() {
    let scratch = Scratch::new().fixtures().file("fixtures/mazes/blocked", BLOCKED);
    for maze in maze_batch::walk([scratch.path("fixtures/mazes")]) {
        let name = format!("fixtures/mazes/{}", maze.relative().display());
        if maze.read_one(&Default::default(), None).is_err() {
            continue;
        }
        for flags in ["--json", "--json --trace", ""] {
            let answer = scratch.run(&format!("solve {name} {flags}")).out;
            let run = scratch.pipe(&answer, &format!("check {name} -"));
            assert_eq!(run.code, 0, "{answer}{run:?}");
        }
    }
}

fn class() -> Scratch {
    let mazes = ["a.txt", "b.txt", "c.txt", "d.txt", "e.txt", "sub/a.txt"];
    mazes
        .iter()
        .fold(Scratch::new(), |scratch, name| scratch.file(format!("set/{name}"), ROOM))
        .file("set/maze.toml", "")
        .file("set/f.txt", TWO_STARTS)
        .file("set/key/a.txt", "DDRRR")
        .file("set/key/b.route", "DDRR")
        .file("set/key/d.txt.out", "DDRXR")
        .file("set/key/e", "DDRRR")
        .file("set/key/e.bak", "DDRRR")
        .file("set/key/sub/a.json", r#"{"path": "RRRDD"}"#)
        .file("set/key/z.txt", "DDRRR")
}

#[test]
fn directories_pair_by_name() {
    let run = class().run("check set set/key --json");
    let statuses =
        ["right", "wrong", "missing", "error", "error", "error", "skipped", "right", "surplus"];
    assert_eq!((run.code, run.column("status")), (2, json!(statuses)));
    assert_eq!(run, class().run("check set set/key --json -j 1"));

    let run = class().run("check set set/key");
    insta::assert_snapshot!(format!("{}--- standard error\n{}", run.out, run.err));
}

#[test]
fn a_missing_answer_fails_and_a_surplus_one_does_not() {
    let scratch = Scratch::new().file("m/a", ROOM).file("k/a", "DDRRR").file("k/notes", "Hello");
    assert_eq!(scratch.run("check m k").code, 0);
    assert_eq!(scratch.file("m/b", ROOM).run("check m k").code, 1);
}

#[test]
fn case_is_ignored_where_that_leaves_no_doubt() {
    let mazes = ["A.txt", "b.png.txt", "b.txt", "Sub/c.txt", "d.csv", "d.txt"];
    let answers = ["a.txt", "B.PNG.TXT.out", "b.txt", "B.route", "sub/C", "D.route"];
    let scratch = mazes.iter().fold(Scratch::new(), |it, name| it.file(format!("m/{name}"), ROOM));
    let scratch = answers.iter().fold(scratch, |it, name| it.file(format!("k/{name}"), "DDRRR"));
    let statuses = ["right", "right", "right", "right", "missing", "missing", "surplus", "surplus"];
    assert_eq!(scratch.run("check m k --json").column("status"), json!(statuses));
}

#[test]
fn one_maze_grades_a_directory_of_answers() {
    let scratch = room().file("k/ann", "DDRRR").file("k/late/bo", "RRRDD").file("k/maze.toml", "");
    assert_eq!(scratch.run("check room k").code, 0);
    assert_eq!(scratch.pipe(ROOM, "check - k").code, 0);

    let scratch = scratch.file("k/cy", "DDRR");
    assert_eq!(scratch.run("check room k").code, 1);

    let scratch = scratch.file("k/di", "Hello").file("k/room", ROOM);
    let run = scratch.run("check k/room k --json");
    assert_eq!(run.column("answer"), json!(["k/ann", "k/cy", "k/di", "k/late/bo"]));
    assert_eq!((run.code, run.column("status")), (2, json!(["right", "wrong", "error", "right"])));
    assert_eq!(run, scratch.run("check k/room k --json -j 1"));

    let run = scratch.run("check gone k");
    assert_eq!((run.code, run.err.matches("error: gone").count()), (2, 1));
    let run = scratch.file("empty/maze.toml", "").run("check room empty");
    assert_eq!((run.code, run.err.contains("no answers")), (2, true));
}

#[test]
fn only_the_final_answer_of_a_reply_is_graded() {
    let endings = [
        "<answer>ROUTE</answer>",
        "<ANSWER>\nROUTE\n</ANSWER>\nI hope that my final answer helps!",
        r"So $\boxed{\text{ROUTE}}$.",
        "```\nUU\n```\nBetter:\n```text\nROUTE\n```\nDone.",
        "**Final answer:** ROUTE\n\nIt goes down first.",
        "The final answer is `ROUTE`.",
        "\\boxed{UU} is wrong.\r\n### Final Answer\r\n```\r\nROUTE\r\n```",
        "Final answer: \\boxed{ROUTE}",
        "</think>ROUTE",
    ];
    let answers = [
        ("DDRRR", 0),
        ("(1,1), (2,1), (3,1), (3,2), (3,3), (3,4)", 0),
        ("5", 0),
        ("DDRR", 1),
        ("no route", 1),
    ];
    let (mut scratch, mut expected) = (room(), Vec::new());
    for (ending, (route, code)) in
        endings.iter().flat_map(|ending| answers.map(|answer| (ending, answer)))
    {
        let reply = format!(
            "Going up is impossible. I could try RRRDD.\n{}\n",
            ending.replace("ROUTE", route)
        );
        scratch = scratch.file(format!("k/{:02}", expected.len()), reply);
        expected.push(["right", "wrong"][code]);
    }
    assert_eq!(scratch.run("check room k --json").column("status"), json!(expected));

    for (reply, code) in [("GO=UU! No, GO=DDRRR! Bye", 0), ("GO=D!", 1), ("DDRRR", 2)] {
        assert_eq!(
            scratch.pipe(reply, r"check room - --answer-pattern GO=(\w+)").code,
            code,
            "{reply}"
        );
    }
    let arrows = r"\boxed{\downarrow \downarrow \rightarrow \rightarrow \rightarrow}";
    assert_eq!(scratch.pipe(arrows, "check room -").code, 0);
    assert_eq!(scratch.pipe("RRRDD\n<answer>soon</answer>", "check room -").code, 2);
}

#[test]
fn a_length_is_graded_as_a_length() {
    let scratch = room().file("blocked", BLOCKED);
    for (answer, args, code) in [
        ("5\n", "room -", 0),
        ("Shortest path length: 5 steps.", "room -", 0),
        ("6", "room - --any-route", 1),
        ("5", "blocked -", 1),
        ("3.83", "room - --moves 8", 0),
        ("3.82", "room - --moves 8", 1),
        ("4", "room - --moves 8", 1),
        ("Error 5", "room -", 2),
        ("5", "room - --notation letters", 2),
    ] {
        assert_eq!(scratch.pipe(answer, &format!("check {args}")).code, code, "{answer} {args}");
    }
}

#[test]
fn visits_are_held_to_the_search_and_its_order() {
    let scratch = Scratch::new().file("m", "#####\n#.S.#\n###E#\n#####\n");
    let differs = |visit: usize, given, expected| json!([{"visit": visit, "given": given, "expected": expected}]);
    for (answer, flags, expected) in [
        ("1,2 1,1 1,3 2,3", "dfs", json!([])),
        ("Visited: (1,2) (1,1) (1,3) (2,3)\nPath: RD", "bfs", json!([])),
        (
            r#"{"visited": [[1,2], [1,3], [2,3]], "path": "RD"}"#,
            "dfs --order right,down,left,up",
            json!([]),
        ),
        ("2,3 2,2 2,4 3,4", "dfs --notation cells-from-1", json!([])),
        ("1,2 1,3 2,3", "dfs", differs(2, json!([1, 3]), json!([1, 1]))),
        ("1,2 1,1 1,3", "dfs", differs(4, json!(null), json!([2, 3]))),
        ("1,2 1,1 1,3 2,3 1,3", "dfs", differs(5, json!([1, 3]), json!(null))),
    ] {
        let run = scratch.pipe(answer, &format!("check m - --json --visits {flags}"));
        assert_eq!(
            (run.code, run.column("differs")),
            (i32::from(expected != json!([])), expected),
            "{answer}"
        );
    }
    assert_eq!(scratch.pipe("RD", "check m - --visits dfs").code, 2);
}

#[test]
fn a_gradebook_has_a_row_for_each_group() {
    let scratch =
        Scratch::new().file("m/a.txt", ROOM).file("m/b.txt", ROOM).file("k/notes", "Hello");
    let scratch =
        scratch.file("k/ann/a", "DDRRR").file("k/ann/b.out", "RRRDD").file("k/=bo/a", "D");
    let scratch =
        scratch.file("k/model.jsonl", r#"{"id": "b", "response": "Final answer: DDRRR"}"#);
    std::fs::create_dir(scratch.path("k/cy")).unwrap();
    let expected = "group,total,right,wrong,missing,errors,surplus,percent\n\
                    '=bo,2,0,1,1,0,0,0.0\nann,2,2,0,0,0,0,100.0\ncy,2,0,0,2,0,0,0.0\nmodel,2,1,0,1,0,0,50.0\n";
    assert_eq!(
        scratch.run("check m k --groups --csv"),
        Run { code: 1, out: expected.into(), err: "".into() }
    );
    let run = scratch.run("check m k --groups --json --exclude a.*");
    assert_eq!(run.column("percent"), json!([0.0, 100.0, 0.0, 100.0]));
    let run = scratch.run("check m/a.txt k --groups --json");
    assert_eq!(run.column("total"), json!([1, 1, 1, 1]));
}

#[test]
fn a_maze_counts_once_in_a_gradebook() {
    let reply = |id: &str, route: &str| format!("{}\n", json!({"id": id, "response": route}));
    let set = ["a", "b", "c"].map(|id| format!("{}\n", json!({"id": id, "text": ROOM}))).concat();
    let scratch = Scratch::new()
        .file("set.jsonl", set)
        .file("m/a", ROOM)
        .file("m/b", ROOM)
        .file("m/c", ROOM)
        .file("k/cut.jsonl", reply("a", "DDRRR") + "{\"id\":\"b\",\"re\n" + &reply("c", "DDRRR"))
        .file("k/guess.jsonl", reply("a", "DDRRR") + &reply("a", "U") + &reply("a", "DDRRR"))
        .file("k/same.jsonl", reply("a", "DDRRR").repeat(5));
    for mazes in ["set.jsonl", "m"] {
        let run = scratch.run(&format!("check {mazes} k --groups --csv"));
        let rows = ["cut,3,2,0,1,0,1,66.67", "guess,3,0,1,2,0,0,0.0", "same,3,1,0,2,0,0,33.33"];
        assert_eq!((run.code, Vec::from_iter(run.out.lines().skip(1))), (2, rows.into()));
    }
}

#[test]
fn fields_that_get_different_grades_are_a_question() {
    let scratch = room();
    for (label, reply, said, code) in [
        ("solution", "output", json!("UUU"), 1),
        ("solution", "answer", json!("I give up"), 2),
        ("solution", "text", json!(null), 2),
        ("path", "generated_text", json!("Final answer: UUU"), 1),
        ("path", "responses", json!(["UUU"]), 1),
        ("expected_output", "output", json!("no route"), 1),
        ("answer", "llm", json!("UUU"), 1),
        ("Solution", "output", json!("UUU"), 1),
        ("solution", "llm", json!("no route"), 1),
        ("answer", "mine", json!([[1, 1], [1, 2], [1, 3]]), 1),
    ] {
        let record = json!({label: "DDRRR", reply: said}).to_string();
        let run = scratch.pipe(&record, "check room -");
        let is_offered = |name| run.err.contains(&format!("--answer-field {name}"));
        assert!(run.code == 2 && is_offered(label) && is_offered(reply), "{record}: {run:?}");
        let run = scratch.pipe(&record, &format!("check room - --answer-field {reply}"));
        assert_eq!(run.code, code, "{record}: {run:?}");
    }
    let agreeing = json!({
        "id": "dddd", "text": ROOM, "prompt": "Final answer: UDLR", "lang": "en",
        "grid": [[1, 1], [1, 0], [1, 1]], "note": "none", "start": [1, 1],
        "visited": [[1, 1], [1, 2], [2, 1]], "length": 6, "solution": "DDRRR", "output": "RRRDD",
    });
    assert_eq!(scratch.pipe(agreeing.to_string(), "check room -").code, 0);
}

#[test]
#[cfg(unix)]
fn a_closed_pipe_leaves_the_status_true() {
    let scratch = room().file("up", "U");
    for args in ["check room up", "test room -- echo U", "test room --json --shrink s -- echo U"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let status =
            scratch.command(args).stderr(writer.try_clone().unwrap()).stdout(writer).status();
        assert_eq!(status.unwrap().code(), Some(1), "{args}");
    }
}

#[test]
fn an_answer_is_drawn_with_its_mistake() {
    let scratch = room();
    let drawn = |answer: &str| {
        let code = scratch.pipe(answer, "render room --route - -o a.txt").code;
        (code, std::fs::read_to_string(scratch.path("a.txt")).unwrap())
    };
    let ((right, plain), (wrong, marked)) = (drawn("RRRDD"), drawn("RDDD"));
    assert_eq!(
        (right, plain.lines().nth(1), plain.contains(['X', '·'])),
        (0, Some("██S → → ↓ ██"), false)
    );
    assert_eq!(
        (wrong, marked.lines().nth(4), marked.contains('·')),
        (1, Some("████X ██████"), true)
    );
    assert_eq!(scratch.pipe("RDDD", "render room --route - -o a.gif").code, 2);
}
