//! Arrays from source code, and JSON.

use maze_core::{Direction, Pos};

use crate::{check, check_all, only};

const SMALL: &str = "S.#./#.../.##E";

#[test]
fn arrays_from_any_language() {
    check_all(
        SMALL,
        &[
            "int a[3][4] = {\n\u{a0} {0, 0, 1, 0}, // 0]\n  {1, 0, /* it's 1, */ 0, 0},\n  {0, 1, 1, 0,},\n};",
            "int[][] m = new int[][] { new int[] {0,0,1,0}, new int[] {1,0,0,0}, new int[] {0,1,1,0} };",
            "import numpy as np\nmaze = np.array([\n [0,0,1,0], # row 0\n [1,0,0,0],\n [0,1,1,0]], dtype=int)\n",
            "let m = vec![vec![0,0,1,0], vec![1,0,0,0], vec![0,1,1,0]];",
            "char[][] m = {\"S.#.\".toCharArray(), \"#...\".toCharArray(), \".##E\".toCharArray()};",
            "[[0. 0. 1. 0.]\n [1. 0. 0. 0.]\n [0. 1. 1. 0.]]\n",
            "[S, ., #, .]\n[#, ., ., .]\n[., #, #, E]\n",
            "maze = [0 0 1 0; 1 0 0 0; 0 1 1 0];",
            "dirs = [[0,1],[1,0],[0,-1]]\nseen = [[0,0,0],[0,0,0]]\nmaze = [[0,0,1,0],[1,0,0,0],[0,1,1,0]]\n",
            "S.#.\n#...\n.##E\npath: [(0,0), (0,1), (1,1)]\n",
        ],
    );
}

#[test]
fn json_with_a_grid_in_it() {
    check_all(
        SMALL,
        &[
            r#"["S \u2588 ", "\u2588   ", " \u2588\u2588E"]"#,
            r#"{"maze": "S.#.\n#...\n.##E\n"}"#,
            r#"{"maze": [{"row": [0,0,1,0]}, {"row": [1,0,0,0]}, {"row": [0,1,1,0]}]}"#,
            r#"{"0": [0,0,1,0], "1": [1,0,0,0], "2": [0,1,1,0]}"#,
            r#"{"width": 4, "height": 3, "data": [0,0,1,0,1,0,0,0,0,1,1,0]}"#,
            r#"{"maze": [[0,0,1,0],[1,0,0,0],[0,1,1,0]], "solution": [[2,2,1,0],[1,2,2,2],[0,1,1,2]]}"#,
        ],
    );
    check_all(
        "S.#/#.E + S../##E",
        &[
            r###"{"mazes": {"z": ["S.#", "#.E"], "a": ["S..", "##E"]}}"###,
            "[[[0,0,1],[1,0,0]], [[0,0,0],[1,1,0]]]",
            "{\"maze\": [[0,0,1],[1,0,0]], \"end\": [1,2]}\n{\"maze\": [[0,0,0],[1,1,0]]}\n",
        ],
    );
    check_all(
        "S#/.E",
        &[
            r#"[[{"type": "start"}, {"type": "wall"}], [{"type": "path"}, {"type": "exit"}]]"#,
            r#"[[{"y": 0, "isWall": false}, {"y": 1, "isWall": false}], [{"isWall": true}, {"isWall": false}]]"#,
        ],
    );
    check(&[("[[9,9,9],[9,0,1],[9,0,0]]", "--crop 1,1,2,2", "S#/.E")]);
}

#[test]
fn endpoints_by_name() {
    let cases = [
        (r#""start": [0,1], "end": [2,3]"#, "", ".S../..#./...E"),
        (r#""start": [0,1], "end": [3,2]"#, "", "..../S.#./...E"),
        (r#""start": {"x":0,"y":1}, "exit": {"x":2,"y":0}"#, "", "..E./S.#./...."),
        (r#""startRow": 0, "startCol": 1, "end_row": 2, "end_col": 0"#, "", ".S../..#./E..."),
        (r#""meta": {"start": [1,1], "goals": [[0,3],[2,3]]}"#, "", "...E/.S#./...E"),
        (
            r#""start": [0,1], "end": [2,0]"#,
            "",
            "error: the file's endpoints may be row,col or x,y…",
        ),
        (r#""start": [0,1], "end": [2,0]"#, "--coords row,col", ".S../..#./E..."),
        (
            r#""start": [0,1], "end": [2,3]"#,
            "--coords x,y",
            "error: the file's endpoints are not open cells…",
        ),
        (r#""start": 0, "end": 11"#, "", "error: the file's endpoints are not open cells…"),
        (r#""hero": [0, 2]"#, "", "error: hero may be an endpoint…"),
        (r#""cellSize": [1, 1], "window": [640, 480]"#, "", "S.../..#./...E"),
    ];
    for (fields, flags, expected) in cases {
        check(&[(
            &format!(r#"{{"grid": [[0,0,0,0],[0,0,1,0],[0,0,0,0]], {fields}}}"#),
            flags,
            expected,
        )]);
    }
}

#[test]
fn cells_that_name_their_sides() {
    let cell =
        |[n, e, s, w]: [u8; 4]| format!(r#"{{"north":{n},"east":{e},"south":{s},"west":{w}}}"#);
    let maze = |cells: [[u8; 4]; 4]| {
        let [a, b, c, d] = cells.map(cell);
        format!("[[{a},{b}],[{c},{d}]]")
    };
    let [a, b, c, d] = [[1, 1, 0, 1], [1, 1, 0, 1], [0, 0, 1, 1], [0, 1, 1, 0]];
    let passages = [a, b, c, d].map(|sides| sides.map(|side| 1 - side));
    for text in [maze([a, b, c, d]), maze([a, c, b, d]), maze(passages)] {
        let grid = only(&text).grid;
        let walls = grid
            .positions()
            .map(|at| [Direction::Right, Direction::Down].map(|side| grid.has_wall(at, side)));
        assert!(walls.eq([[true, false], [true, false], [false, true], [true, true]]), "{text}");
    }
    check(&[(&maze([a, b, c, a]), "", "error: line 1, column …none there")]);
}

#[test]
fn version_1_of_our_own_form_keeps_opening() {
    let stored = r##"{"format": "maze-grid", "version": 1, "start": [0, 0], "goals": [[1, 1], [0, 1]],
        "cells": ["...", "#.."], "walls_right": ["|..", "..."], "walls_below": [".._", "..."],
        "weights": [[1, 1, 2.5], [1, 1, 0]]}"##;
    check(&[
        (stored, "", "SE(2.5)/#E(0)"),
        (&format!("// saved\n{stored}\n"), "", "SE(2.5)/#E(0)"),
        (&format!("[{stored}, {stored}]"), "", "error: line 3, column 45: trailing characters"),
        (
            &stored.replace("1, \"start", "3, \"start"),
            "",
            "error: line 1, column 36: this is a later version…",
        ),
        (
            &stored.replace("goals", "gaols"),
            "",
            "error: line 1, column 62: unknown field \"gaols\"…",
        ),
        (&stored.replace("#..", "#."), "", "error: cells must be 2 rows of 3"),
        (&stored.replace("|..", "x.."), "", "error: walls_right may hold only | and ."),
        (&stored[..100], "", "error: line 2, column…"),
    ]);
    let grid = only(stored).grid;
    assert!(
        grid.has_wall(Pos::new(0, 0), Direction::Right)
            && grid.has_wall(Pos::new(0, 2), Direction::Down)
    );
    assert!(!grid.has_wall(Pos::new(0, 1), Direction::Right));
}

#[test]
fn damage_is_an_error_and_other_json_is_skipped() {
    let unclosed = "error: …the file ends before its brackets close";
    check(&[
        ("[[0,0,1],\n[1,0,0]", "", unclosed),
        ("int m[3][3] = {{0,0,1},{1,0,0},{1,", "", unclosed),
        ("{\"maze\": [\"S.#\", \"#.", "", unclosed),
        ("{\"maze\": [[0,0],[1,0]], \"sta", "", unclosed),
        (
            "[[0,0,1],\n [1,0]]",
            "",
            "error: line 2, column 2: this row has 2 cells, but the first has 3",
        ),
        ("{\"maze\": 5}", "", "error: it holds no grid…"),
        ("[[0,0],[0,1],[1,1],[1,2]]", "", "skip: it holds no grid…"),
        (r#"{"name": "maze", "files": ["a.txt", "b.txt"]}"#, "", "skip: it holds no grid…"),
        (r#"{"events": [{"level": "info"}, {"lev"#, "", "skip: it holds no grid…"),
    ]);
}

#[test]
fn null_among_costs_is_asked_about() {
    let costs = "[[1, null, 2], [3, 4, 5]]";
    check(&[
        (costs, "--weights", "error: …if it stands for infinity, or --open null"),
        (costs, "--weights --wall null", "S#(2)/(3)(4)E"),
    ]);
}
