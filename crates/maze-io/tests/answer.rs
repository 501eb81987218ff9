//! Answers as people really write them.

use maze_core::{
    Direction, Grid, Moves, Options, Pos, Query,
    check::{Answer, check},
    generate::{Generator, Spec},
};
use maze_io::{
    ErrorKind,
    answer::{Notation, Question},
};
use proptest::{prelude::*, test_runner::RngSeed};

/// From 1,1 to 3,4 its one shortest route is `DDRRR`.
const MAZE: [&str; 5] = ["#######", "#.....#", "#.###.#", "#.....#", "#######"];
const RIGHT: &str = "a shortest route, of 5 steps";

struct Exam {
    grid: Grid,
    query: Query,
    options: Options,
    notation: Option<Notation>,
}

impl Exam {
    fn new() -> Self {
        Self::on(Grid::from_rows(&MAZE).unwrap(), [1, 1], [3, 4])
    }

    fn on(grid: Grid, start: [usize; 2], goal: [usize; 2]) -> Self {
        let options = Options { facing: Some(Direction::Right), ..Options::default() };
        Self { grid, query: Query::new(start.into(), goal.into()), options, notation: None }
    }

    fn field(moves: Moves) -> Self {
        let exam = Self::on(Grid::from_rows(&["...", "...", "..."]).unwrap(), [0, 0], [2, 2]);
        Self { options: Options { moves, ..exam.options }, ..exam }
    }

    fn written_in(self, notation: &str) -> Self {
        Self { notation: Some(notation.parse().unwrap()), ..self }
    }

    fn question(&self) -> Question<'_> {
        Question { grid: &self.grid, query: &self.query, options: self.options }
    }

    /// The grade, or the error.
    fn mark(&self, answer: impl AsRef<[u8]>) -> String {
        match self.question().read(answer.as_ref(), self.notation) {
            Ok(reading) => {
                check(&self.grid, &self.query, &self.options, &reading.answer).unwrap().to_string()
            }
            Err(error) => format!("error: {error}"),
        }
    }

    #[track_caller]
    fn expect(&self, cases: &[(&str, &str)]) {
        let marked = cases.iter().map(|&(answer, part)| (answer, part, self.mark(answer)));
        let wrong: Vec<_> = marked.filter(|(_, part, mark)| !mark.contains(part)).collect();
        assert!(wrong.is_empty(), "{wrong:#?}");
    }

    #[track_caller]
    fn expect_all(&self, part: &str, answers: &[&str]) {
        self.expect(&answers.iter().map(|&answer| (answer, part)).collect::<Vec<_>>());
    }
}

#[test]
#[rustfmt::skip]
fn moves_are_read_however_they_are_spelt() {
    Exam::new().expect_all(RIGHT, &[
        "DDRRR", "ddrrr\n", "DdRrR", "SSEEE", "\u{feff}DDRRR\r\n", "D D R R R", "D,D,R,R,R,",
        "D\rD\rR\rR\rR", "DD RRR", "DDR\nRR", "D-D-R-R-R", "D->D->R->R->R", "D → D → R → R → R",
        "['D', 'D', 'R', 'R', 'R']", "\"DDRRR\"", "[\n  \"down\",\n  \"down\",\n \"R3\"\n]",
        "down down right right right", "South, South, East, East, East.", "down-down-right-right-right",
        "[Direction.DOWN, Direction.DOWN, Direction.RIGHT, Direction.RIGHT, Direction.RIGHT]",
        "↓↓→→→", "vv>>>", "⬇️⬇️➡️➡️➡️", "↓2 →3", "D2R3", "2D3R", "2S3E", "S2E3", "D2 R3", "D 2 R 3",
        "2 D, 3 R", "D,2\nR,3", "Dx2 Rx3", "D x 2, R x 3", "2xD 3xR", "D*2, R*3", "2×D 3×R", "DDR3", "D2RR2",
        "D2 U0 R3", "down: 2\nright: 3", "[('D', 2), ('R', 3)]", "Go down 2 steps, then go right 3 steps.",
        "down (2 steps)\nright (3 steps)", "1. down\n2. down\n3. right\n4. right\n5. right",
        "Step 1: D\nStep 2: D\nStep 3: R\nStep 4: R\nStep 5: R",
    ]);
    let utf16: Vec<u8> = "\u{feff}DDRRR\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Exam::new().mark(utf16), RIGHT);
}

#[test]
#[rustfmt::skip]
fn titles_labels_and_remarks_are_passed_over() {
    Exam::new().expect_all(RIGHT, &[
        "Path: DDRRR", "path = 'DDRRR'", "maze7.txt: DDRRR", "Solution\n--------\nDDRRR\n\n",
        "Route (5 steps):\nDDRRR", "YES\n5\nDDRRR\n", "DDRRR\n5 steps", "DDRRR (5 steps)", "DDRRR 5",
        "5 DDRRR", "D2 R3 (5 steps)", "down, down, right, right, right (5 steps)", "DDRRR\nDone!",
        "Path: DDRRR, length: 5", "# up is north\nDDRRR // by BFS", "```\nDDRRR\n```",
        "Name: Wes\nStart: (1, 1)\nGoal: (3, 4)\nMoves: DDRRR\nSteps: 5\nErrors: none",
        "Found in 5 steps, 1 turn\n1,1\n2,1\n3,1\n3,2\n3,3\n3,4",
    ]);
    let reading = Exam::new().question().read(b"YES\n5\nDDRRR", None).unwrap();
    assert_eq!(reading.assumed, ["lines 1 and 2 of the answer are no part of the route"]);
}

#[test]
fn a_robot_turns_on_the_spot() {
    let spellings = [
        "RFFLFFF",
        "r f2 l f3",
        "right fwd 2 left fwd 3",
        "L3 2F L 3F",
        "R90 F2 L90 F3",
        "turn right, forward 2, turn left, forward 3",
    ];
    Exam::new().expect_all(RIGHT, &spellings);
    Exam::new().expect(&[("R7 F", "a turn counts"), ("FFU", "F, L and R, not U")]);
    Exam { options: Options::default(), ..Exam::new() }.expect(&[("RFFLFFF", "give --facing")]);
    Exam::field(Moves::Eight).expect(&[("R45 F2", "a shortest route, of 2 steps")]);
}

#[test]
#[rustfmt::skip]
fn coordinates_are_read_however_they_are_parted() {
    Exam::new().expect_all(RIGHT, &[
        "1,1 2,1 3,1 3,2 3,3 3,4", "1 1\n2 1\n3 1\n3 2\n3 3\n3 4\n", "1 1 2 1 3 1 3 2 3 3 3 4",
        "[(1, 1), (2, 1), (3, 1),\n (3, 2), (3, 3), (3, 4)]", "[[1,1],[2,1],[3,1],[3,2],[3,3],[3,4]]",
        "[[1 1]\n [2 1]\n [3 1]\n [3 2]\n [3 3]\n [3 4]]", "1,1 2,1 3,1\n3,2 3,3 3,4",
        "(1,1)->(2,1)->(3,1)->(3,2)->(3,3)->(3,4)", "(1,1) → (2,1) → (3,1) → (3,2) → (3,3) → (3,4)",
        "1,1-2,1-3,1-3,2-3,3-3,4", "row;col\r\n1;1\r\n2;1\r\n3;1\r\n3;2\r\n3;3\r\n3;4\r\n",
        "col,row\n1,1\n1,2\n1,3\n2,3\n3,3\n4,3", "r,c\n1,1\n2,1\n3,1\n3,2\n3,3\n3,4",
        "6\n1 1\n2 1\n3 1\n3 2\n3 3\n3 4", "0: 1,1\n1: 2,1\n2: 3,1\n3: 3,2\n4: 3,3\n5: 3,4",
        "1.000e+00 1.000e+00\n2.0 1.0\n3 1\n3 2\n3 3\n3 4", "r1c1 r2c1 r3c1 r3c2 r3c3 r3c4",
        "[(1, 1), (np.int64(2), np.int64(1)), (3, 1), (3, 2), (3, 3), (3, 4)]",
        "[\n [\n  1,\n  1\n ],\n [\n  2,\n  1\n ], [3,1], [3,2], [3,3], [3,4]\n]",
    ]);
    Exam::new().expect(&[
        ("1,1 2,1 3", "in pairs"),
        ("0,1,1\n1,2,1", "in pairs"),
        ("1,1 1.5,1", "whole number"),
        ("1,1 -99999999999999999999999,1", "step 1 jumps"),
        ("3,4 3,3 3,2 3,1 2,1 1,1", "it begins at 3,4"),
    ]);
}

#[test]
fn coordinates_in_another_system_are_named_and_never_guessed() {
    let systems = [
        ("xy", "1,1 1,2 1,3 2,3 3,3 4,3"),
        ("cells-from-1", "2,2 3,2 4,2 4,3 4,4 4,5"),
        ("xy-from-1", "2,2 2,3 2,4 3,4 4,4 5,4"),
        ("xy-from-bottom", "1,3 1,2 1,1 2,1 3,1 4,1"),
    ];
    for (name, answer) in systems {
        Exam::new().expect(&[(answer, &format!("give --notation {name},"))]);
        assert_eq!(Exam::new().written_in(name).mark(answer), RIGHT);
    }
    Exam::new().written_in("cells").expect(&[(systems[0].1, "runs into the wall at 2,3")]);
}

#[test]
fn json_is_read() {
    let ours = r#"{"type":"event","event":"visit","at":[1,1]}
        {"type":"result","status":"solved","path":[[1,1],[2,1],[3,1],[3,2],[3,3],[3,4]]}
        {"type":"summary","solved":1}"#;
    Exam::new().expect(&[
        (ours, RIGHT),
        (r#"{"name": "up", "moves": "DDRRR"}"#, RIGHT),
        (r#"{"route": ["down", "down", "right", "right", "right"]}"#, RIGHT),
        (r#"{"path": [{"row":1,"col":1}, {"row":2,"col":1}]}"#, "stops short at 2,1"),
        (r#"{"status": "unreachable"}"#, "there is a route"),
        (r#"{"path": null}"#, "there is a route"),
        (r#"{"status": "gave_up"}"#, "its status is gave_up"),
        (r#"{"status": "solved", "steps": 5}"#, "no \"path\""),
        (r#"{"path": [[1,1],"#, "bad JSON"),
        (&ours.repeat(2), "more than one result"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_claim_that_there_is_no_route_is_read() {
    let claims = [
        "no route", "No path found.", "NO", "None\n", "null", "-1", "UNREACHABLE", "Impossible!",
        "There is no path from S to E", "Start: (1, 1)\nPath: none", "Path not found",
        "The maze has no solution", "Goal is unreachable from (1,1)", "Sorry, couldn't find a path.",
        "No path found. The maze is unsolvable.", "No, the goal cannot be reached", "Solvable: no",
        "No path from (0, 0) to (0, 2) exists", "Path: not found", "Shortest path length: -1",
        "no.txt: unreachable: there is no route from 1,1 to 2,5", "Errors: none\nBFS: no path",
    ];
    Exam::new().expect_all("there is a route, of 5 steps", &claims);
    let severed = Exam::on(Grid::from_rows(&[".#.", ".#."]).unwrap(), [0, 0], [0, 2]);
    assert!(claims.iter().all(|claim| severed.mark(claim) == "there is no route"));
    severed.expect_all("error: the answer holds no moves", &["", "\n", "[]", "Segmentation fault"]);
    Exam::on(severed.grid, [0, 0], [0, 0]).expect_all("of 0 steps", &["", "[]", "0,0"]);
}

#[test]
#[rustfmt::skip]
fn a_crash_or_a_double_negative_claims_nothing() {
    Exam::new().expect_all("error: ", &[
        "thread 'main' panicked at src/main.rs:2:5:\ninternal error: entered unreachable code",
        "entered unreachable code", "error: path not found: maze.txt", "path not found: maze.txt",
        "TODO: no path implemented", "no path implemented", "no path // TODO", "not unreachable",
        "Maze is not impossible", "It isn't unsolvable", "Unreachable: no", "Unreachable: 0",
        "No path: false", "Impossible?", "No, there is a path", "Maze not found", "sh: 1: solve: not found",
        "No path\nSegmentation fault", "Traceback (most recent call last):\nNone", "KeyError: no path",
        "The path is not valid", "Network is unreachable", r#"{"path": null, "error": "timed out"}"#,
        "#######\n#S....#\n#.###.#\n#...E.#\n#######\npanic: unreachable",
    ]);
}

#[test]
#[rustfmt::skip]
fn a_slip_at_either_end_is_no_title() {
    let words = "down\ndown\nright\nright\nright";
    let slips = [
        ("upp", words), ("pu", words), ("Dowm", words), ("tight", words), ("go lefft 2", words),
        ("upp: 2", words), ("UUX", "DDRRR"), ("ux", "DDRRR"), ("NNQ", "SSEEE"), ("X", "D\nD\nR3"),
        ("3,o", "1,1\n2,1\n3,1\n3,2\n3,3\n3,4"),
    ];
    for (slip, route) in slips {
        Exam::new().expect_all("is no", &[&format!("{slip}\n{route}"), &format!("{route}\n{slip}")]);
    }
    for title in ["Test 1", "Best route", "Ben", "Q1", "BFS", "OK", "YES", "Maze A", "3 ms", "Night class"] {
        Exam::new().expect_all(RIGHT, &[&format!("{title}\nD2 R3"), &format!("{words}\n{title}")]);
    }
}

#[test]
fn json_is_read_from_the_fields_that_hold_a_route() {
    let both = r#"{"path": [[1,1],[2,1],[3,1],[3,2],[3,3],[3,4]], "moves": "DDRRR"}"#;
    Exam::new().expect(&[
        (both, RIGHT),
        (r#"{"moves": 5, "path": "DDRRR"}"#, RIGHT),
        (r#"{"solution": true, "status": 200, "path": "DDRRR"}"#, RIGHT),
        (r#"{"path": "mazes/room.txt", "route": null, "moves": "DDRRR"}"#, RIGHT),
        (r#"{"moves": 0, "solution": false, "path": null}"#, "there is a route"),
        (r#"{"path": [[1,1],[2,1]], "moves": "D"}"#, "stops short at 2,1"),
        (r#"{"path": "DDRRR", "moves": "DDRR"}"#, "disagree"),
        (r#"{"path": "DDRRR", "status": "unreachable"}"#, "disagree"),
        (r#"{"path": "DDRRR", "moves": "UUX"}"#, "is not a move"),
        (r#"{"moves": 5, "solution": true}"#, "holds no moves"),
    ]);
    Exam::new().written_in("letters").expect(&[(both, RIGHT)]);
    Exam::field(Moves::Four).expect(&[(r#"{"path": "DDRR", "moves": "RDRD"}"#, "a shortest")]);
}

#[test]
fn what_is_ambiguous_is_a_question_that_each_choice_settles() {
    for text in [
        "RRRR",
        "right left",
        "R2 L1",
        "D2R",
        "SSDD",
        "DR DR",
        "D D R 3",
        "1 D\n2 D\n3 R",
        "2,2 3,2",
        "RFF",
    ] {
        let facing = (text != "RFF").then_some(Direction::Right);
        let exam = || Exam { options: Options { facing, ..Options::default() }, ..Exam::new() };
        let question = exam().question().read(text.as_bytes(), None).unwrap_err();
        assert!(question.kind == ErrorKind::Question && !question.choices.is_empty(), "{question}");
        for setting in question.choices.iter().flat_map(|choice| &choice.settings) {
            let (mut exam, value) = (exam(), setting.value.as_deref().unwrap());
            match &*setting.name {
                "facing" => exam.options.facing = value.parse().ok(),
                _ => exam = exam.written_in(value),
            }
            assert!(!exam.mark(text).starts_with("error"), "{text} with {value}");
        }
    }
    Exam::new().written_in("letters").expect(&[("RRRR", "short at 1,5"), ("D2R", "short at 3,2")]);
    Exam::new().written_in("robot").expect(&[("RRRR", "stops short at 1,1")]);

    Exam::field(Moves::Eight).expect(&[
        ("SE SE", "a shortest route"),
        ("southeast, south_east", "a shortest route"),
        ("↘↘", "a shortest route"),
        ("SSEE", "too costly"),
        ("SE2", "--notation words"),
    ]);
    Exam::field(Moves::Eight).written_in("words").expect(&[("SE2", "a shortest route")]);
    Exam::field(Moves::Four).expect(&[("down-right down-right", "needs `moves 8`")]);
}

#[test]
fn a_slip_is_pointed_at() {
    Exam::new().expect(&[
        ("DDRXR", "line 1, column 4: \"X\" is not a move"),
        ("DD\nRRXR", "line 2, column 3"),
        ("down\ndwon\nright", "line 2, column 1: \"dwon\""),
        ("down\ndown\nright\nright\nrigth", "line 5, column 1: \"rigth\""),
        ("DD?RRR", "column 3"),
        ("D DX R R R", "is not a move"),
        ("D2 2 R3", "counts no move"),
        ("D -2", "whole number"),
        ("BFS: DDRRR\nDFS: DDRRR", "more than one route"),
        ("DDRRR\nno path", "yet says there is none"),
        ("\u{89}PNG\0\0", "not text"),
        ("D99999999999999999999999999999999", "step 3, down from 3,1, runs into the wall"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_drawing_is_read_in_any_alphabet() {
    Exam::new().expect_all(RIGHT, &[
        "#######\n#S....#\n#*###.#\n#***E.#\n#######",
        "My answer\r\n\r\n  #######\r\n  #A    #\r\n  #.### #\r\n  #...B #\r\n  #######\r\n5 steps",
        "XXXXXXX\nX+OOOOX\nX+XXXOX\nX++++OX\nXXXXXXX",
        "#######\n#S    #\n#|### #\n#+--E #\n#######",
        "1111111\n1200001\n1211101\n1222201\n1111111",
        "1 1 1 1 1 1 1\n1 2 0 0 0 0 1\n1 2 1 1 1 0 1\n1 2 2 2 2 0 1\n1 1 1 1 1 1 1",
        "[[0,0,0,0,0,0,0],\n [0,1,1,1,1,1,0],\n [0,7,0,0,0,1,0],\n [0,7,7,7,1,1,0],\n [0,0,0,0,0,0,0]]",
        "#;#;#;#;#;#;#\n#;S;;;;;#\n#;x;#;#;#;;#\n#;x;x;x;E;;#\n#;#;#;#;#;#;#",
        "██████████████\n██S · ·     ██\n██↓ ██████  ██\n██→ → → G   ██\n██████████████",
        "⬛⬛⬛⬛⬛⬛⬛\n⬛🐭⬜⬜⬜⬜⬛\n⬛🟥⬛⬛⬛⬜⬛\n⬛🟥🟥🟥🧀⬜⬛\n⬛⬛⬛⬛⬛⬛⬛",
    ]);
}

#[test]
fn a_drawing_is_graded_like_any_route() {
    Exam::new().expect(&[
        ("#######\n#S****#\n#.###*#\n#...E*#\n#######", "2 steps too long"),
        ("#######\n#S....#\n#*###.#\n#*.*E.#\n#######", "stops short at 3,1"),
        ("1111111\n1200001\n1211101\n1222001\n1111111", "stops short at 3,3"),
        ("#######\n#S***.#\n#.##*.#\n#...E.#\n#######", "runs into the wall at 2,4"),
        ("#######\n#S....#\n#.###.#\n#...E.#\n#######", "no route marked"),
        ("#######\n#S....#\n#.###.#\n#...E.#\n#######\nNo path", "there is a route"),
        ("#######\n#S*...#\n#*###.#\n#***E.#\n#######", "the marks branch or stray, as at"),
        ("#######\n#S***.#\n#.##..#\n#...E.#\n#######", "differ from the maze's at 2,4"),
    ]);
    Exam::field(Moves::Four).expect(&[
        ("S**\n..*\n..E", "a shortest route"),
        ("S..\n  .\n  E", "a shortest route"),
        ("Soo\n..o\n..E", "a shortest route"),
        ("S..\n...\n..E", "no route marked"),
        ("R\nR\nD", "stops short at 1,2"),
        ("2 2 2\n0 0 2\n0 0 2", "a shortest route"),
        ("S**\n***\n**E", "4 steps too long"),
        ("S..\n.*.\n..E", "needs `moves 8`"),
    ]);
    Exam::field(Moves::Eight).expect(&[("S..\n.*.\n..E", "a shortest route")]);
}

#[test]
fn a_list_is_not_taken_for_a_drawing_of_open_ground() {
    let corridor = Exam::on(Grid::from_rows(&["....."]).unwrap(), [0, 0], [0, 4]);
    corridor.expect(&[("RRRRR", "--notation"), ("EEE", "short at 0,3"), ("S***E", "a shortest")]);
    corridor.expect(&[("┌──────────┐\n│S → → → G │\n└──────────┘\n\nsolved", "a shortest")]);
    corridor.expect(&[("EEEEE", "leaves the maze"), (">>>>>", "leaves the maze")]);
    Exam::field(Moves::Four).expect(&[
        ("R\nR\nR", "--notation"),
        ("R\nX\nD", "is not a move"),
        ("1 1\n1 2\n1 3", "--notation cells-from-1"),
        ("S>v\n  v\n  E", "a shortest route"),
    ]);
}

#[test]
fn a_drawing_of_thin_walls_is_read() {
    let mut grid = Grid::thin(2, 3).unwrap();
    grid.set_wall(Pos::new(0, 0), Direction::Right, true);
    grid.set_wall(Pos::new(1, 1), Direction::Right, true);
    let lines = "+--+--+--+\n|S |** **|\n+  +  +  +\n|** **|E |\n+--+--+--+";
    let joined = "o---o---o---o\n| S | *---* |\no | o | o | o\n| *---* | G |\no---o---o---o";
    let blocks = "#######\n#S#ooo#\n#o#o#o#\n#ooo#E#\n#######";
    let through = "+--+--+--+\n|S |** **|\n+  +  +  +\n|     |E |\n+--+--+--+";
    Exam::on(grid, [0, 0], [1, 2]).expect(&[
        (lines, RIGHT),
        (joined, RIGHT),
        (blocks, RIGHT),
        (through, "step 1, right from 0,0, crosses a wall"),
    ]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_notation_gives_back_the_route(
        name in "prim|caves|obstacles", rows in 3..16usize, cols in 3..16usize, seed: u64,
    ) {
        let spec = Spec { seed, ..Spec::new(Generator::named(&name).unwrap(), rows, cols) };
        let (grid, query) = spec.generate().unwrap();
        let route = maze_core::solve(&grid, query.start, query.goals[0]).unwrap().unwrap();
        prop_assume!(route.steps() > 1 && route.directions().any(|way| way == Direction::Down));

        let letter = |way: Direction| ["U", "L", "D", "R"][way as usize];
        let symbol = |at: Pos| match grid.is_open(at) {
            _ if route.cells().any(|cell| cell == at) => '*',
            true => '.',
            false => '#',
        };
        let row = |row: usize| (0..grid.cols()).map(move |col| symbol(Pos::new(row, col)));
        let answers: [String; 5] = [
            route.directions().map(letter).collect(),
            route.legs().map(|(way, steps)| format!("{steps}{}", letter(way))).collect(),
            route.legs().map(|(way, steps)| format!("{way} {steps}\n")).collect(),
            route.cells().map(|at| format!("{at}\n")).collect(),
            (0..grid.rows()).flat_map(|n| row(n).chain(['\n'])).collect(),
        ];
        let question = Question { grid: &grid, query: &query, options: Options::default() };
        for text in answers {
            let answer = question.read(text.as_bytes(), None).map(|reading| reading.answer);
            let walk = answer.map(|answer| answer.walk(&grid, query.start, Moves::Four).unwrap().unwrap());
            prop_assert_eq!(walk.map(|walk| Answer::from(&walk.route)), Ok((&route).into()), "{}", text);
        }
    }

    #[test]
    fn no_text_panics(
        texts in prop::collection::vec("([-0-9UDRFxé→ ,.:#*()\\[\\]{\"\r\n]|up|Path|no |steps){0,14}", 40),
    ) {
        for (text, notation) in texts.iter().zip(Notation::ALL.into_iter().cycle()) {
            for notation in [None, Some(notation)] {
                let mark = Exam { notation, ..Exam::field(Moves::Four) }.mark(text);
                prop_assert!(!mark.is_empty());
            }
        }
    }
}
