//! Arrays from source code, and JSON.

use maze_core::{Direction, Pos};

use crate::{check, check_all, only};

const SMALL: &str = "S.#./#.../.##E";

#[test]
fn arrays_from_any_language() {
    check_all(
        SMALL,
        &[
            "{{0,0,1,0},{1,0,0,0},{0,1,1,0}}",
            "int a[3][4] = {\n\u{a0} {0, 0, 1, 0}, // 0]\n  {1, 0, /* it's 1, */ 0, 0},\n  {0, 1, 1, 0,},\n};",
            "int[][] m = new int[][] { new int[] {0,0,1,0}, new int[] {1,0,0,0}, new int[] {0,1,1,0} };",
            "import numpy as np\nmaze = np.array([\n [0,0,1,0], # row 0\n [1,0,0,0],\n [0,1,1,0]], dtype=int)\n",
            "let m = vec![vec![0,0,1,0], vec![1,0,0,0], vec![0,1,1,0]];",
            "val m = arrayOf(intArrayOf(0,0,1,0), intArrayOf(1,0,0,0), intArrayOf(0,1,1,0))",
            "std::vector<std::vector<int>> v{{0,0,1,0},{1,0,0,0},{0,1,1,0}};\nint dx[4] = {0, 1, 0, -1};\n",
            "local m = {\n {0,0,1,0}, -- top\n {1,0,0,0},\n {0,1,1,0}\n}\n",
            "char[][] m = {\"S.#.\".toCharArray(), \"#...\".toCharArray(), \".##E\".toCharArray()};",
            "desc = [\"SFHF\", \"HFFF\", \"FHHG\"]",
            "((0,0,1,0),(1,0,0,0),(0,1,1,0))",
            "[[0. 0. 1. 0.]\n [1. 0. 0. 0.]\n [0. 1. 1. 0.]]\n",
            "[0, 0, 1, 0]\n[1, 0, 0, 0]\n[0, 1, 1, 0]\n",
            "(3,4)\n[0, 0, 1, 0]\n[1, 0, 0, 0]\n[0, 1, 1, 0]\n",
            "[[' S ','   ','███','   '],['███','   ','   ','   '],['   ','███','███',' E ']]",
            "{0, 0, 1, 0},\n{1, 0, 0, 0},\n{0, 1, 1, 0},\n",
            "[S, ., #, .]\n[#, ., ., .]\n[., #, #, E]\n",
            "maze = [0 0 1 0; 1 0 0 0; 0 1 1 0];",
            "int maze[12] = {\n0,0,1,0,\n1,0,0,0,\n0,1,1,0\n};",
            "char m[3][4] = {{'S',' ','#',' '},{'#',' ',' ',' '},{' ','#','#','E'}};",
            "String[] m = {\n  \"S # \",\n  \"#\",\n  \" ##E\"\n};",
            "grid = [list('S.#.'), list('#...'), list('.##E')]",
            "maze = [[Tile.START, Tile.PATH, Tile.WALL, Tile.PATH], [WALL, PATH, PATH, PATH], [PATH, WALL, WALL, END]]",
            "dirs = [[0,1],[1,0],[0,-1]]\nseen = [[0,0,0],[0,0,0],[0,0,0]]\nmaze = [[0,0,1,0],[1,0,0,0],[0,1,1,0]]\n",
            "class A {\n  void f() {\n    int[][] b = {{0,0,1,0},{1,0,0,0},{0,1,1,0}};\n  }\n}\n",
            "S.#.\n#...\n.##E\npath: [(0,0), (0,1), (1,1)]\n",
        ],
    );
}

#[test]
fn json_with_a_grid_in_it() {
    check_all(
        SMALL,
        &[
            "[[0,0,1,0],[1,0,0,0],[0,1,1,0]]",
            "[[false,false,true,false],[true,false,false,false],[false,true,true,false]]",
            r##"["S.#.", "#...", ".##E"]"##,
            r#"["0 0 1 0", "1 0 0 0", "0 1 1 0"]"#,
            r#"["S \u2588 ", "\u2588   ", " \u2588\u2588E"]"#,
            r#"{"maze": "S.#.\n#...\n.##E\n"}"#,
            r#"{"name": "a", "path": [[0,0],[0,1],[1,1]], "data": {"grid": [[0,0,1,0],[1,0,0,0],[0,1,1,0]]}}"#,
            r#"{"maze": [{"row": [0,0,1,0]}, {"row": [1,0,0,0]}, {"row": [0,1,1,0]}]}"#,
            r#"{"width": 4, "height": 3, "data": [0,0,1,0,1,0,0,0,0,1,1,0]}"#,
            r#"{"maze": [[0,0,1,0],[1,0,0,0],[0,1,1,0]], "solution": [[2,2,1,0],[1,2,2,2],[0,1,1,2]]}"#,
        ],
    );
    check_all(
        "S.#/#.E + S../##E",
        &[
            r###"{"mazes": {"easy": ["S.#", "#.E"], "hard": ["S..", "##E"]}}"###,
            "[[[0,0,1],[1,0,0]], [[0,0,0],[1,1,0]]]",
            r###"[{"grid": ["S.#", "#.E"]}, {"grid": ["S..", "##E"]}]"###,
            "{\"maze\": [[0,0,1],[1,0,0]]}\n{\"maze\": [[0,0,0],[1,1,0]]}\n",
        ],
    );
}

#[test]
fn endpoints_by_name() {
    let grid = |fields: &str| format!(r#"{{"grid": [[0,0,0,0],[0,0,1,0],[0,0,0,0]], {fields}}}"#);
    let cases = [
        (r#""start": [0,0], "end": [2,2]"#, "S.../..#./..E."),
        (r#""start": [0,1], "end": [2,3]"#, ".S../..#./...E"),
        (r#""start": [0,1], "end": [3,2]"#, "..../S.#./...E"),
        (r#""start": {"row":0,"col":1}, "goal": {"col":0,"row":2}"#, ".S../..#./E..."),
        (r#""start": {"x":0,"y":1}, "exit": {"x":2,"y":0}"#, "..E./S.#./...."),
        (r#""startRow": 0, "startCol": 1, "end_row": 2, "end_col": 0"#, ".S../..#./E..."),
        (r#""start": [1,1], "goals": [[0,3],[2,3]]"#, "...E/.S#./...E"),
        (
            r#""start": [0,1], "end": [2,0]"#,
            "error: the file's endpoints may be row,col or x,y; give --start ROW,COL and --goal ROW,COL",
        ),
        (r#""start": [1,1], "end": [3,4]"#, "error: the file's endpoints are not on open cells…"),
        (r#""start": 0, "end": 11"#, "error: the file's endpoints are not pairs of whole numbers…"),
    ];
    for (fields, expected) in cases {
        check(&[(&grid(fields), "", expected)]);
    }
    check(&[("maze = [[0,0,1],[1,0,0]]\nstart = (0, 1)\nend = (1, 2)\n", "", ".S#/#.E")]);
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
    let passages = [a, b, c, d].map(|sides| sides.map(|it| 1 - it));
    for text in [maze([a, b, c, d]), maze([a, c, b, d]), maze(passages)] {
        let grid = only(&text).grid;
        let walls = grid
            .positions()
            .map(|at| [Direction::Right, Direction::Down].map(|it| grid.has_wall(at, it)));
        assert!(walls.eq([[true, false], [true, false], [false, true], [true, true]]), "{text}");
    }
    check(&[(
        &maze([a, b, c, a]),
        "",
        "error: line 1, column 44: this cell and the next disagree…",
    )]);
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
            &stored.replace("1, \"start", "2, \"start"),
            "",
            "error: line 1, column 36: this is a later version…",
        ),
        (&stored.replace("goals", "gaols"), "", "error: line 1, column 62: unknown field `gaols`…"),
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
fn damage_is_an_error() {
    check(&[
        (
            "[[0,0,1],\n[1,0,0]",
            "",
            "error: line 2, column 8: the file ends before its brackets close",
        ),
        ("[[0,0", "", "error: line 1, column 6: the file ends before its brackets close"),
        (
            "int m[3][3] = {{0,0,1},{1,0,0},{1,",
            "",
            "error: line 1, column 35: the file ends before…",
        ),
        ("{\"maze\": [\"S.#\", \"#.", "", "error: line 1, column 21: the file ends before…"),
        (
            "[[0,0,1],\n [1,0]]",
            "",
            "error: line 2, column 3: this row has 2 cells, but the first has 3",
        ),
        (
            "[[0,0,1],\n 1,0,0],\n [1,0,0]]",
            "",
            "error: line 2, column 2: this is no row like the first",
        ),
        (
            "[[0 0 ... 1 0]\n [1 0 ... 0 0]\n ...\n [1 1 ... 0 0]]",
            "",
            "error: line 3, column 2: this is no row…",
        ),
        ("{\"maze\": 5}", "", "error: it holds no grid…"),
        (
            r#"{"across": [[0,1,0,0],[0,0,0,1],[1,0,0,0]], "down": [[0,1,0,0],[0,0,0,0],[1,0,0,1]]}"#,
            "",
            "error: across and down are both grids…",
        ),
    ]);
}

#[test]
fn other_json_is_skipped() {
    check_all(
        "skip: it holds no grid…",
        &[
            "{}",
            "[1, 2, 3]",
            r#"{"name": "maze", "files": ["a.txt", "b.txt", "c.txt"], "version": "1.0.0"}"#,
            "{\"type\":\"result\",\"start\":[0,0],\"goal\":[1,1],\"path\":[[0,0],[0,1],[1,1]],\"assumed\":[]}\n\
         {\"type\":\"summary\",\"solved\":1}\n",
        ],
    );
}

#[test]
fn no_corner_is_guessed_beside_what_may_be_an_endpoint() {
    let with = |rest: &str| format!(r#"{{"maze": [[0,0,0,0],[1,0,1,0]], {rest}}}"#);
    check(&[
        (&with(r#""inicio": [0, 2], "fin": [1, 1]"#), "", "..S./#E#."),
        (&with(r#""meta": {"start": [0, 2], "end": [1, 1]}"#), "", "..S./#E#."),
        (&with(r#""hero": {"x": 2, "y": 0}"#), "", "error: hero may be an endpoint; give --start…"),
        (&with(r#""start": [0, 2], "to": [1, 1]"#), "", "error: to may be an endpoint…"),
        (&with(r#""start": [0, 2], "end": [1, 3], "key": [1, 1]"#), "", "..S./#.#E"),
        (&with(r#""cellSize": [1, 1], "window": [640, 480]"#), "", "S.../#.#E"),
    ]);
}

#[test]
fn cells_and_rows_may_be_objects() {
    let cells = |cell: &dyn Fn(usize, usize, char) -> String, by_columns: bool| {
        let at = |a, b| {
            let (row, col) = if by_columns { (b, a) } else { (a, b) };
            cell(row, col, SMALL.as_bytes()[row * 5 + col] as char)
        };
        let (lists, length) = if by_columns { (4, 3) } else { (3, 4) };
        let list = |a| (0..length).map(|b| at(a, b)).collect::<Vec<_>>().join(",");
        format!("[[{}]]", (0..lists).map(list).collect::<Vec<_>>().join("],["))
    };
    let flags = |y, x, c| {
        let [start, end, wall] = ['S', 'E', '#'].map(|it| it == c);
        format!(
            r#"{{"x":{x},"y":{y},"isStart":{start},"isEnd":{end},"isWall":{wall},"isPath":false}}"#
        )
    };
    let word = |c| ["start", "exit", "wall", "path"]["SE#.".find(c).unwrap()];
    check_all(
        SMALL,
        &[
            &cells(&|_, _, c| format!(r#"{{"value": {}}}"#, u8::from(c == '#')), false),
            &cells(&|_, _, c| format!(r#"{{"type": "{}", "seen": false}}"#, word(c)), false),
            &cells(&|_, _, c| format!(r#"{{"walkable": {}}}"#, c != '#'), false),
            &cells(&flags, false),
            &cells(&flags, true),
            r##"[{"maze": "S.#."}, {"maze": "#..."}, {"maze": ".##E"}]"##,
            r#"{"0": [0,0,1,0], "1": [1,0,0,0], "2": [0,1,1,0]}"#,
            r##"{"maze": {"row1": "S.#.", "row2": "#...", "row3": ".##E"}}"##,
        ],
    );
    check(&[
        (r###"[{"maze": "S.#\n#.E"}, {"maze": "S..\n##E"}]"###, "", "S.#/#.E + S../##E"),
        (
            r#"[[{"value":0},{"value":0}],[{"value":1},{"x":1}]]"#,
            "",
            "error: line 1, column 42: this cell does not say what it is",
        ),
        (
            r#"[[{"value":0,"walls":[1,1,0,1]},{"value":0,"walls":[1,1,0,1]}]]"#,
            "",
            "error: it holds no grid…",
        ),
    ]);
}

#[test]
fn line_breaks_that_a_script_kept_are_no_cells() {
    check_all("S.#/#.E", &[r##"[["S", ".", "#", "\n"], ["#", ".", "E"]]"##]);
}

#[test]
fn a_json_header_leaves_the_grid_below_it_to_be_read() {
    check_all(
        "#####/#S.E#/#####",
        &["{\n  \"name\": \"level one\"\n}\n---\n#####\n#S E#\n#####\n"],
    );
    check_all("S.#/#.E", &["{\"maze\": [\"S.#\", \"#.E\"]}\nsaved today\n"]);
}

#[test]
fn a_stated_height_shows_lost_rows() {
    check(&[
        (
            r#"{"width":3,"height":3,"data":[0,1,0, 0,0,0]}"#,
            "",
            "error: line 1, column 24: the grid has 2 of its 3 rows",
        ),
        (
            r#"{"rows":900000,"cols":900000,"grid":[[0,1],[0,0]]}"#,
            "",
            "error: line 1, column 31: a maze of 900000 x 900000 cells is past…",
        ),
        (r#"{"width":800,"height":600,"grid":[[0,1],[0,0]]}"#, "", "S#/.E"),
    ]);
}

#[test]
fn short_names_and_bare_pairs_beside_a_grid_are_not_passed_over() {
    let grid = "[[0, 0, 0, 0], [1, 1, 0, 1], [0, 0, 0, 0]]";
    let named = format!(r#"{{"grid": {grid}, "sx": 3, "sy": 0, "ex": 0, "ey": 2}}"#);
    let bare = format!("[{grid}, [0, 3], [2, 0]]");
    check(&[(&named, "", "...S/##.#/E..."), (&bare, "", "error: a pair may be an endpoint…")]);
}

#[test]
fn numbered_cells_are_a_row_unless_their_lists_are_numbered_too() {
    let [a, b] = [r#"{"0":0,"1":0,"2":1}"#, r#"{"0":1,"1":0,"2":0}"#];
    check(&[
        (&format!("[{a},{b}]"), "", "S.#/#.E"),
        (
            &format!(r#"{{"0":{a},"1":{b}}}"#),
            "",
            "error: line 1, column 3: these numbered lists may…",
        ),
    ]);
}
