use maze_core::{ALGORITHMS, Feature, Moves};
use serde_json::json;

use crate::{
    scratch::{Scratch, root},
    solve::{BLOCKED, ROOM},
};

const ISLAND: &str = "S....\n.....\n..E..\n.....\n....#\n";

#[test]
fn a_trial_has_every_figure_and_agrees_with_solve() {
    let scratch = Scratch::new().fixtures();
    let run = scratch.run("compare fixtures/mazes/matrix-tutorial.txt --json");
    let dfs = json!({
        "type": "trial", "file": "fixtures/mazes/matrix-tutorial.txt", "index": 0,
        "algorithm": "dfs", "order": "up,left,down,right", "status": "solved",
        "shortest": false, "steps": 14, "cost": 14.0, "excess": 0.0, "turns": 5, "visited": 27,
        "retreats": 12,
    });
    assert_eq!((run.code, &run.json()[0]), (0, &dfs));
    for trial in run.json().iter().filter(|record| record["type"] == "trial") {
        let name = trial["algorithm"].as_str().unwrap();
        let alone =
            scratch.run(&format!("solve fixtures/mazes/matrix-tutorial.txt -a {name} --json"));
        assert_eq!(trial["steps"], alone.json()[0]["steps"], "{name}");
    }
}

#[test]
fn giving_up_fails_a_solve_but_not_a_comparison() {
    let scratch = Scratch::new().file("island", ISLAND).file("blocked", BLOCKED);
    let alone = scratch.run("solve island -a left-wall --json");
    assert_eq!((alone.code, alone.column("status")), (1, json!(["gave_up"])));
    let compared = scratch.run("compare island");
    assert_eq!((compared.code, compared.out.contains("gave up")), (0, true));
    assert_eq!(scratch.run("compare blocked").code, 1);
}

#[test]
fn only_algorithms_that_honour_the_objective_are_listed() {
    let run = Scratch::new().pipe(ROOM, "compare - --turn-cost 2.5 --facing up --json");
    assert_eq!(run.column("algorithm"), json!(["dijkstra", "astar", "buckets"]));
    assert_eq!(run.column("cost"), json!([10.0, 10.0, 10.0]));
}

#[test]
fn all_orders_has_a_row_for_each() {
    let run = Scratch::new().pipe(ROOM, "compare - --all-orders");
    assert_eq!(run.out.lines().filter(|line| line.starts_with("dfs ")).count(), 24);
    assert!(run.out.contains("right,down,left,up"));
}

#[test]
fn what_cannot_be_honoured_is_refused() {
    for (flags, cause) in [
        ("--all-orders -a astar", "astar cannot honour --order"),
        ("--all-orders --fewest-turns", "dfs cannot honour --fewest-turns"),
        ("--order rdlu --fewest-turns", "no algorithm that applies here honours --order"),
        ("-a pledge --moves 8", "pledge cannot honour --moves 8"),
        ("--facing up-left", "--facing up-left needs --moves 8"),
        ("--start 0,0", "the start 0,0 is on a wall"),
    ] {
        let run = Scratch::new().pipe(ROOM, &format!("compare - {flags}"));
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(cause), "{flags}: {run:?}");
    }
}

#[test]
fn the_manual_says_what_each_algorithm_guarantees_and_honours() {
    use Feature::*;
    let page = std::fs::read_to_string(root().join("docs/algorithms.md")).unwrap();
    for algorithm in ALGORITHMS {
        let listed = |features: &[(Feature, &str)]| {
            let honoured = features.iter().filter(|&&(feature, _)| algorithm.supports(feature));
            honoured.map(|&(_, word)| word).collect::<Vec<_>>().join(", ")
        };
        let shortest = match [Moves::Four, Moves::Eight].map(|moves| algorithm.is_shortest(moves)) {
            [_, true] => "yes",
            [true, _] => "with 4 moves",
            _ => "no",
        };
        let moves = listed(&[(FourMoves, "4"), (EightMoves, "8"), (CutCorners, "cut")]);
        let moves = if moves == "4, 8, cut" { "all" } else { &moves };
        assert_eq!(algorithm.supports(ThinWalls), algorithm.name != "jps");
        let others = listed(&[
            (Network, if algorithm.supports(OneWay) { "any maze" } else { "any two-way maze" }),
            (Weights, "weights"),
            (Turns, "turns"),
            (Facing, "facing"),
            (Order, "order"),
            (Trace, "trace"),
        ]);
        let row = format!("| {shortest} | {moves} | {others} |").replace("  ", " ");
        let name = format!("`{}`", algorithm.name);
        let is_own = |line: &&str| line.split('|').nth(1).is_some_and(|cell| cell.contains(&name));
        assert!(page.lines().find(is_own).unwrap().contains(&row), "{name} needs the row {row}");
    }
}
