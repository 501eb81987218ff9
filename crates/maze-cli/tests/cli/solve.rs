use std::process::Stdio;

use serde_json::json;

use crate::scratch::{Run, Scratch};

pub const ROOM: &str = "######\n#S...#\n#....#\n#...E#\n######\n";
pub const BLOCKED: &str = "#####\n#S#E#\n#####\n";
pub const TWO_STARTS: &str = "S..\n.#E\nS..\n";

#[test]
fn records_are_exactly_as_documented() {
    let scratch = Scratch::new().file("a/room.txt", ROOM).file("a/twice.txt", TWO_STARTS);
    let expected = concat!(
        r#"{"type":"result","file":"a/room.txt","index":0,"status":"solved","format":"text","#,
        r#""rows":5,"cols":6,"start":[1,1],"goal":[3,4],"algorithm":"bfs","shortest":true,"#,
        r#""steps":5,"cost":5.0,"turns":1,"path":[[1,1],[2,1],[3,1],[3,2],[3,3],[3,4]],"#,
        r#""assumed":[]}"#,
        "\n",
        r#"{"type":"result","file":"a/twice.txt","index":0,"status":"error","#,
        r#""error":"two starts, at 0,0 and 2,0; give --start 0,0, or --start 2,0","#,
        r#""kind":"question","choices":[{"settings":[{"name":"start","value":"0,0"}]},"#,
        r#"{"settings":[{"name":"start","value":"2,0"}]}]}"#,
        "\n",
        r#"{"type":"summary","schema":1,"solved":1,"unreachable":0,"errors":1,"skipped":0}"#,
        "\n",
    );
    assert_eq!(
        scratch.run("solve a --json"),
        Run { code: 2, out: expected.into(), err: "".into() }
    );
}

#[test]
fn the_exit_status_is_the_worst_answer() {
    let scratch = Scratch::new().file("a", ROOM).file("b", BLOCKED).file("c", TWO_STARTS);
    for (paths, code) in [("a", 0), ("b", 1), ("a b", 1), ("c", 2), ("a b c", 2), ("a gone", 2)] {
        assert_eq!(scratch.run(&format!("solve {paths}")).code, code, "{paths}");
        assert_eq!(scratch.run(&format!("solve {paths} --json")).code, code, "{paths}");
    }
}

#[test]
fn one_maze_is_drawn_and_described() {
    let run = Scratch::new().pipe(ROOM, "solve -");
    insta::assert_snapshot!(run.out);
    assert_eq!((run.code, run.err.as_str()), (0, ""));
}

#[test]
fn a_batch_is_a_table_with_its_errors_on_standard_error() {
    let scratch = Scratch::new()
        .file("m/room.txt", ROOM)
        .file("m/blocked.txt", BLOCKED)
        .file("m/twice.txt", TWO_STARTS)
        .file("m/迷路.txt", "000\n010\n000\n");
    let run = scratch.run("solve m --closest");
    insta::assert_snapshot!(run.out);
    assert_eq!(
        run.err,
        "error: m/twice.txt: two starts, at 0,0 and 2,0; give --start 0,0, or --start 2,0\n"
    );
}

#[test]
fn colour_is_only_where_it_is_wanted() {
    let scratch = Scratch::new().file("a", ROOM);
    assert!(!scratch.run("solve a").out.contains('\x1b'));
    assert!(scratch.run("solve a --color always").out.contains('\x1b'));
    assert!(!scratch.run("solve a --color always --json").out.contains('\x1b'));
}

#[test]
fn a_huge_maze_gets_a_hint_instead_of_a_flood() {
    let run = Scratch::new().pipe(format!("S{}E\n", ".".repeat(999)), "solve -");
    assert!(run.out.len() < 300 && run.out.contains("in 1000 steps"), "{run:?}");
    assert!(run.err.contains("maze render"), "{run:?}");
}

#[test]
fn depth_first_search_shows_each_retreat() {
    let scratch = Scratch::new().fixtures();
    let records =
        scratch.run("solve fixtures/mazes/matrix-tutorial.txt -a dfs --trace --json").json();
    let retreats = Vec::from_iter(records.iter().filter(|it| it["event"] == "backtrack"));
    assert_eq!(*retreats[0], json!({"type": "event", "event": "backtrack", "at": [6, 4]}));
    assert_eq!((retreats.len(), &retreats[11]["at"]), (12, &json!([5, 4])));
    assert_eq!(records[records.len() - 2]["steps"], 14);
}

#[test]
fn bad_endpoints_say_what_is_wrong() {
    for (flags, cause) in [
        ("--start 0,0", "the start 0,0 is on a wall"),
        ("--goal 5,1", "the goal 5,1 is off the grid"),
        ("--goal -1,2", "is not a position"),
    ] {
        let run = Scratch::new().pipe(ROOM, &format!("solve - {flags}"));
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(cause), "{run:?}");
    }
    let run = Scratch::new().pipe(ROOM, "solve - --goal 1,1 --json");
    assert_eq!((run.column("steps"), run.column("path")), (json!([0]), json!([[[1, 1]]])));
}

#[test]
fn flags_that_cannot_be_honoured_are_refused() {
    let scratch = Scratch::new().file("a", ROOM).file("q", "1,1 2,2\n");
    for (flags, cause) in [
        ("--moves 4 --cut-corners", "--moves 4 forbids"),
        ("--fewest-turns --turn-cost 2", "choose one"),
        ("-a dfs --fewest-turns", "dfs cannot honour"),
        ("-a dfs --prepare always", "cannot honour --algorithm"),
        ("--queries q --start 1,1", "leave out --start"),
        ("--turn-cost -1", "from 0 to"),
        ("--order up,up", "each of up, left, down and right once"),
        ("-j 0", "--jobs"),
    ] {
        let run = scratch.run(&format!("solve a {flags}"));
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(cause), "{flags}: {run:?}");
    }
}

#[test]
fn closest_takes_a_goal_on_a_wall() {
    let scratch = Scratch::new().file("a", "S..##\n...#E\n").file("q", "0,0 0,4\n0,3 0,0\n");
    let scratch = scratch.file("b.pbm", "P1 5 2\n0 0 0 1 1\n0 0 0 1 0\n");
    for (flags, at) in [
        ("a --goal 0,4", [0, 2]),
        ("a --goal 0,4 --radius 1", [0, 1]),
        ("a --queries q --prepare always", [0, 2]),
        ("b.pbm --start 0,0 --goal 0,4 --tile 1", [0, 2]),
    ] {
        let record = &scratch.run(&format!("solve {flags} --closest --json")).json()[0];
        assert_eq!(json!([record["status"], record["closest"]["at"]]), json!(["unreachable", at]));
        assert_eq!(scratch.run(&format!("solve {flags}")).code, 2);
    }
    assert_eq!(scratch.run("solve a --goal 0,4 --goal 1,2 --closest").code, 0);
    assert_eq!(scratch.run("solve a --start 0,4 --closest").code, 2);
    assert_eq!(scratch.run("render a --goal 0,4 --closest -a bfs -o a.txt").code, 1);
    assert!(std::fs::read_to_string(scratch.path("a.txt")).unwrap().contains("S → "));
}

#[test]
fn closest_is_added_only_where_there_is_no_route() {
    let scratch = Scratch::new().file("a", "S..#E\n").file("b", ROOM);
    let run = scratch.run("solve a b --closest --json");
    let path = json!([[0, 0], [0, 1], [0, 2]]);
    let closest = json!([{"at": [0, 2], "steps": 2, "cost": 2.0, "turns": 0, "path": path}]);
    assert_eq!((run.code, run.column("closest")), (1, closest));
    assert!(!scratch.run("solve a b --closest --json --no-path").out.contains("path"));
}

#[test]
fn a_bad_query_is_an_error_for_that_query_alone() {
    let scratch = Scratch::new().file("a", ROOM).file("q", "1,1 1,4\n0,0 1,1\n3,3 3,3\n");
    for prepare in ["never", "always", "auto"] {
        let run = scratch.run(&format!("solve a --queries q --json --prepare {prepare}"));
        assert_eq!(run.column("status"), json!(["solved", "error", "solved"]));
        assert_eq!((run.column("index"), run.column("steps")), (json!([0, 1, 2]), json!([3, 0])));
    }
}

#[test]
fn a_scenario_reports_lengths_that_are_not_as_published() {
    let scratch = Scratch::new()
        .file("m/a.map", "type octile\nheight 2\nwidth 3\nmap\n...\n...\n")
        .file("m/a.scen", "version 1\n0 x/a.map 3 2 0 0 2 1 2.41\n0 x/a.map 3 2 0 0 2 1 3\n");
    let run = scratch.run("solve m --json");
    assert_eq!(run.column("status"), json!(["skipped", "solved", "solved"]));
    assert_eq!((run.column("agrees"), run.column("disagree")), (json!([true, false]), json!([1])));
    assert_eq!(run.code, 1);
    assert_eq!(scratch.run("solve m --json --moves 4").column("agrees"), json!([]));
}

#[test]
fn times_appear_only_when_asked_for() {
    let scratch = Scratch::new().file("a", ROOM);
    let timed = scratch.run("solve a --json --timings").json();
    assert!(timed[0]["solve_ms"].is_f64() && timed[1]["prepare_ms"] == 0.0, "{timed:?}");
    assert!(!scratch.run("solve a --json").out.contains("_ms"));
}

#[test]
fn every_thread_count_gives_the_same_bytes() {
    let scratch = Scratch::new().fixtures();
    let one = scratch.run("solve fixtures --json -j 1");
    for jobs in [2, 7] {
        assert_eq!(scratch.run(&format!("solve fixtures --json -j {jobs}")), one);
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let scratch = Scratch::new().file("a", ROOM).file("q", "1,1 3,4\n".repeat(5000));
    for args in ["solve a --queries q", "solve a --queries q --json --trace", "completions zsh"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run =
            Run::from(scratch.command(args).stdin(Stdio::null()).stdout(writer).output().unwrap());
        assert_eq!((run.code, run.err.as_str()), (0, ""), "{args}");
    }
}

#[test]
fn a_directory_without_mazes_is_an_error() {
    let scratch = Scratch::new();
    std::fs::create_dir(scratch.path("empty")).unwrap();
    let run = scratch.run("solve empty");
    assert_eq!((run.code, run.err.as_str()), (2, "error: no mazes were found\n"));
}

#[test]
fn a_wide_maze_is_drawn_with_narrower_cells() {
    let run = Scratch::new().pipe(format!("S{}E\n", ".".repeat(300)), "solve -");
    assert_eq!(run.out.lines().nth(1), Some(&*format!("│S{}G│", "→".repeat(300))));
}

#[test]
fn one_of_several_mazes_can_be_chosen() {
    let run = Scratch::new().pipe(format!("{BLOCKED}\n{ROOM}"), "solve - --index 1 --json");
    assert_eq!((run.column("index"), run.column("steps")), (json!([1]), json!([5])));
}

#[test]
fn a_person_is_told_of_a_bad_pair_of_flags_once() {
    let scratch = Scratch::new().file("m/a", ROOM).file("m/b", ROOM);
    let run = scratch.run("solve m --facing up");
    let needs = "--facing needs --turn-cost, --fewest-turns or an --algorithm that walks";
    assert_eq!((run.code, run.err), (2, format!("error: {needs}\n")));
    assert_eq!(scratch.run("solve m --facing up --json").column("error"), json!([needs, needs]));
}

#[test]
fn a_strategy_that_gives_up_gets_the_closest_cell_only_without_a_route() {
    let island = "S....\n.....\n..E..\n.....\n.....\n";
    let scratch = Scratch::new().file("a", "S..#E\n").file("b", island);
    let records = scratch.run("solve a b -a left-wall --closest --json").json();
    assert_eq!(
        (&records[0]["closest"]["at"], &records[1]["status"]),
        (&json!([0, 2]), &json!("gave_up"))
    );
    assert_eq!(records[1].get("closest"), None);
}

#[test]
fn nan_is_never_taken_for_floor_in_silence() {
    let grid = "0 0 nan 0\nnan 0 nan 0\nnan 0 0 0\n";
    for flag in ["--open 0", "--wall nan"] {
        let run =
            Scratch::new().pipe(grid, &format!("solve - --start 0,0 --goal 0,3 --json {flag}"));
        assert_eq!(run.column("steps"), json!([7]), "{run:?}");
    }
    let run = Scratch::new().pipe(grid, "solve - --start 0,0 --goal 0,3");
    assert!(run.err.contains("--wall nan") || run.out.contains("nan is a wall"), "{run:?}");
}

#[test]
fn a_cost_too_small_to_keep_is_refused() {
    let run = Scratch::new().pipe("1 0.00000001\n1 1\n", "solve - --weights");
    assert!(run.code == 2 && run.err.contains("scale them up"), "{run:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn outputs_and_inputs_are_kept_apart() {
    let scratch = Scratch::new().file("m/a.txt", ROOM);
    let out = std::fs::File::create(scratch.path("m/b.html")).unwrap();
    assert!(scratch.command("solve m --json").stdout(out).status().unwrap().success());
    assert_eq!(scratch.run("solve m --expect m/b.html").code, 0);
    let run = scratch.run("solve m --expect m/b.html --report m/b.html");
    assert!(run.code == 2 && run.err.contains("is an input"), "{run:?}");

    let maze = std::fs::File::open(scratch.path("m/a.txt")).unwrap();
    let run = Run::from(scratch.command("convert - m/a.txt --force").stdin(maze).output().unwrap());
    assert!(run.code == 2 && run.err.contains("is an input"), "{run:?}");
}

#[test]
fn a_file_in_place_of_a_command_gets_a_tip() {
    assert!(Scratch::new().file("a.txt", ROOM).run("a.txt").err.contains("'maze solve a.txt'"));
}

#[test]
fn a_report_spares_a_found_maze_whichever_index_is_chosen() {
    let mazes = format!("{BLOCKED}\n{ROOM}");
    let scratch = Scratch::new().file("m/a.html", &mazes);
    let run = scratch.run("solve m --index 1 --report m/a.html");
    assert!(run.code == 2 && run.err.contains("is an input"), "{run:?}");
    assert_eq!(std::fs::read_to_string(scratch.path("m/a.html")).unwrap(), mazes);
}
