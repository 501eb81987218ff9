//! What every command does with a directory.

use serde_json::json;

use crate::scratch::Scratch;

fn set() -> Scratch {
    Scratch::new()
        .file("m/=a.txt", "...\n...\nSE.\n")
        .file("m/sub/b.txt", "S#E\n")
        .file("m/sub/c.in", "S.S.E\n")
}

#[test]
fn a_table_has_a_row_for_each_maze_and_no_formula() {
    let scratch = set().file("=1+1.txt", "S.E\n");
    let run = scratch.run("solve =1+1.txt m/sub --csv --notation letters");
    let rows: Vec<&str> = run.out.lines().collect();
    assert_eq!((run.code, rows.len()), (2, 4));
    assert!(rows[0].starts_with("file,index,status,format,rows,cols,scale,start_row,start_col,"));
    assert!(
        rows[1].starts_with("'=1+1.txt,0,solved,text,1,3,,0,0,0,2,") && rows[1].contains(",RR,")
    );
    assert!(rows[3].contains(r#","two starts, at 0,0 and 0,2; give"#));
    for (command, lines) in
        [("stats m", 4), ("convert m out --to json", 4), ("compare m -a dfs", 4)]
    {
        assert_eq!(
            scratch.run(&format!("{command} --csv")).out.lines().count(),
            lines,
            "{command}"
        );
    }
}

#[test]
fn globs_choose_among_a_directorys_files() {
    let scratch = set();
    for command in ["solve m", "stats m", "compare m -a bfs", "convert m out --to json --force"] {
        let files = |globs: &str| scratch.run(&format!("{command} --json {globs}")).column("file");
        assert_eq!(files("--include *.txt --exclude sub"), json!(["m/=a.txt"]), "{command}");
        assert_eq!(files("--include *.IN --include sub/b*"), json!(["m/sub/b.txt", "m/sub/c.in"]));
    }
    assert_eq!(scratch.run("solve m/=a.txt --exclude *.txt").code, 0);
    assert!(scratch.run("solve m --include [").err.contains(r#"in "[", "#));
}

#[test]
fn a_route_in_any_notation_is_graded_right() {
    let scratch = Scratch::new().file("a.txt", "S..#\n##..\nE...\n");
    for (notation, flags, route) in [
        ("letters", "", "RRDDLL\n"),
        ("letters", "--cut-corners", "E SE SW W\n"),
        ("robot", "--facing left", "R180 F2 R F2 R F2\n"),
        ("robot", "--facing up --cut-corners", "R F1 R45 F1 R F1 R45 F1\n"),
    ] {
        assert_eq!(scratch.run(&format!("solve a.txt --notation {notation} {flags}")).out, route);
        assert_eq!(scratch.pipe(route, &format!("check a.txt - {flags}")).code, 0, "{route}");
    }
    assert!(scratch.run("solve a.txt --notation robot").err.contains("give --facing"));
}

#[test]
fn a_format_that_was_meant_as_output_gets_a_tip() {
    assert!(set().run("solve m --format csv").err.ends_with("to print csv, give --csv\n"));
}

#[test]
fn algorithms_are_summed_up_over_a_directory() {
    let run = set().run("compare m --json --timings");
    let summary = run.json().pop().unwrap();
    assert_eq!(
        (run.code, [&summary["mazes"], &summary["unsolved"], &summary["errors"]]),
        (2, [&json!(2), &json!(1), &json!(1)])
    );
    let dfs = &summary["algorithms"][0];
    assert_eq!(
        [&dfs["solved"], &dfs["optimal"], &dfs["excess"]],
        [&json!(1), &json!(0), &json!(4.0)]
    );
    assert!(
        run.json()
            .iter()
            .filter(|line| line["type"] == "trial")
            .all(|trial| trial["solve_ms"].is_f64())
    );
    let table = set().run("compare m --exclude *.in");
    assert!(
        table.code == 1 && table.out.ends_with("\n2 mazes, 1 with no route found\n"),
        "{table:?}"
    );
}

#[test]
fn a_directory_is_drawn_as_its_mazes_would_be() {
    let scratch = set();
    assert_eq!(scratch.run("render m -o out --to svg -a dfs").code, 2);
    assert_eq!(scratch.run("render m -o out --to svg -a dfs --exclude *.in").code, 1);
    scratch.run("render m/sub/b.txt -o b.svg -a dfs");
    let read = |name: &str| std::fs::read(scratch.path(name)).unwrap();
    assert_eq!(read("out/sub/b.svg"), read("b.svg"));
    assert!(scratch.run("render m -o m --to txt").err.contains("it is an input"));
    assert_eq!(read("m/sub/b.txt"), b"S#E\n");
    assert!(scratch.run("render m -o all.png").err.contains("OUT must be one too"));
}
