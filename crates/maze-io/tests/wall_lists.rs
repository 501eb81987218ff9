//! The formats that list each cell's walls: `.maz`, `.num`, hexadecimal grids and pyamaze.

use maze_core::{Direction, Grid, Pos, Query};
use maze_io::{Error, ErrorKind, Maze, ReadOptions, read};

const DRAWN: &str = "\
+--+--+--+
|        |
+  +--+  +
|  |     |
+--+--+--+
";
const HEX: &str = "953\nED6\n\n0,1\n1,1\nNEESW\n";
const NUM: &str = "0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 1 0 1 1\n1 1 1 0 1 0\n2 0 0 1 1 0\n2 1 1 1 0 0\n";
const PYAMAZE: &str = r#"  cell  ,E,W,N,S
"(1, 1)",1,0,0,1
"(2, 1)",0,0,1,0
"(1, 2)",1,1,0,0
"(2, 2)",1,0,0,0
"(1, 3)",0,1,0,1
"(2, 3)",0,1,1,0"#;

fn first(bytes: impl AsRef<[u8]>) -> Result<Maze, Error> {
    read(bytes.as_ref(), &ReadOptions::default())?.remove(0)
}

fn fault(bytes: impl AsRef<[u8]>) -> String {
    first(bytes).and_then(|maze| maze.query().cloned()).unwrap_err().to_string()
}

fn ends(start: [usize; 2], goal: [usize; 2]) -> Query {
    Query::new(start.into(), goal.into())
}

/// An empty contest maze, but for a wall east of the start and one north of the cell above it.
fn maz(side: usize) -> Vec<u8> {
    let edge = |place: usize, low: u8, high: u8| {
        u8::from(place == 0) * low + u8::from(place == side - 1) * high
    };
    let mut bytes: Vec<u8> =
        (0..side * side).map(|i| edge(i % side, 4, 1) + edge(i / side, 8, 2)).collect();
    for (at, wall) in [(0, 2), (side, 8), (1, 1), (2, 4)] {
        bytes[at] |= wall;
    }
    bytes
}

#[test]
fn each_format_has_the_drawn_walls_and_its_own_endpoints() {
    let centre = Query { start: Pos::new(1, 0), goals: vec![Pos::new(0, 1), Pos::new(1, 1)] };
    for (text, format, query, assumptions) in [
        (HEX, "hex", ends([1, 0], [1, 1]), 0),
        (NUM, "num", centre, 2),
        (PYAMAZE, "pyamaze", ends([1, 2], [0, 0]), 2),
    ] {
        let maze = first(text).unwrap();
        assert_eq!(maze.grid, first(DRAWN).unwrap().grid, "{format}");
        assert_eq!(
            (maze.format, maze.query(), maze.assumed.len()),
            (format, Ok(&query), assumptions)
        );
    }
}

#[test]
fn a_binary_maze_runs_up_each_column() {
    for side in [16, 32] {
        let mut expected = Grid::thin(side, side).unwrap();
        expected.set_wall(Pos::new(side - 1, 0), Direction::Right, true);
        expected.set_wall(Pos::new(side - 2, 0), Direction::Up, true);
        let maze = first(maz(side)).unwrap();
        assert_eq!((maze.format, &maze.grid), ("maz", &expected));
        let Query { start, goals } = maze.query().unwrap();
        assert_eq!(
            (*start, goals.len(), goals[3]),
            (Pos::new(side - 1, 0), 4, Pos::new(side / 2, side / 2))
        );

        let visited: Vec<u8> = maz(side).iter().map(|byte| byte | 0xf0).collect();
        assert_eq!(first(visited).unwrap().grid, expected);
    }
}

#[test]
fn a_damaged_binary_maze_is_an_error() {
    assert_eq!(fault(&maz(16)[..200]), "a binary maze has 256 or 1024 bytes, but this has 200");
    assert!(first(&maz(32)[..256]).is_err());
    for notes in [0x10, 0xf0] {
        let cut: Vec<u8> = maz(16)[..99].iter().map(|byte| byte | notes).collect();
        assert_eq!(fault(cut), "a binary maze has 256 or 1024 bytes, but this has 99");
    }
    let mut bytes = maz(16);
    bytes[16] = 4;
    assert_eq!(
        fault(bytes),
        "byte 0: cell 15,0 has a wall to the east, but cell 15,1 has none there"
    );
}

#[test]
fn the_way_it_is_saved_changes_nothing() {
    let reversed: String = NUM.lines().rev().flat_map(|line| [line, "\n"]).collect();
    for (clean, saved) in [
        (HEX, HEX.replace("ED6", "ed6").replace('\n', "\r\n")),
        (HEX, "9 5 3\nE D 6\n(0, 1)\n(1, 1)\n".into()),
        (HEX, "My maze\n953\nED6\n\nENTRY=0,1  # x,y\nEXIT=1,1\nSolved\n".into()),
        (HEX, "953\nED6\n\nExit: 1,1\nEntry: 0,1\n".into()),
        (HEX, "953\nED6\n\nNEESW\n0,1 1,1\n".into()),
        (HEX, "953\nED6\nStart x=0, y=1\nEnd row=1, col=1\nSize: 3,2\n".into()),
        (HEX, "953\nED6\nentry (row 1, col 0)\nexit (row 1, col 1)\n".into()),
        (NUM, format!("\u{feff}X,Y,N,E,S,W\n{}\n,,,,,\n", NUM.replace(' ', ","))),
        (NUM, NUM.replace(' ', "\t").replace('\n', "\r")),
        (NUM, reversed),
        (PYAMAZE, format!("```\n{}\n```", PYAMAZE.replace('"', ""))),
        (
            PYAMAZE,
            PYAMAZE
                .lines()
                .map(|it| format!("{},a b,{}\n", &it[it.len() - 1..], &it[..it.len() - 2]))
                .collect(),
        ),
        (PYAMAZE, PYAMAZE.replace(',', ";").replace('\n', "\r\n\r\n")),
        (PYAMAZE, format!(",{}", PYAMAZE.replace('\n', "\n7,"))),
    ] {
        assert_eq!(first(&saved), first(clean), "{saved}");
    }
}

#[test]
fn damage_is_an_error_at_its_place() {
    for (text, expected) in [
        (HEX.replace("ED6", "EC6"), "line 1, column 2: cell 0,1 has a wall to the south, but"),
        (HEX.replace("1,1\nNEESW\n", ""), "line 4, column 1: expected two lines of x,y"),
        (HEX.replace("0,1\n1,1\nNEESW\n", "0,"), "line 4, column 1: expected the entry or the"),
        ("9553\nA93A\nC6C2\n".into(), "nothing is marked, and the only gap"),
        ("95Z3\n9553\nC556\n".into(), "line 1, column 1: the top row is damaged"),
        (
            "853\nED6\n\n0,1\n2,1\nNEESW\n".into(),
            "line 4, column 1: the outer wall has a stray gap",
        ),
        (
            format!("93\n{}C6\n\n0,0\n1,1", "AA\n".repeat(12)),
            "line 17, column 1: the file may be cut",
        ),
        ("0 0 0 1 1 1\n0 1 0 0 0 1\n0 2 0 1 0 1\n0 3 1 0".into(), "line 4, column 1: expected two"),
        (HEX.replace("1,1", "1,2"), "line 5, column 1: this end is outside the maze"),
        (
            NUM.replace("2 1 1 1 0 0\n", ""),
            "line 5, column 1: only 5 of the 2 x 3 cells are listed",
        ),
        (NUM.replace("2 1 1 1 0 0", "2 1 1 1"), "line 6, column 1: expected two coordinates"),
        (NUM.replace("2 1 1 1 0 0", "2 1 1 7 0 0"), "line 6, column 7: expected 0 or 1"),
        (
            NUM.replace("2 1 1 1 0 0", "2 0 1 1 0 0"),
            "line 6, column 1: this cell is also on line 5",
        ),
        (
            NUM.replace("2 1 1 1 0 0", "2 1 1 1 0 1"),
            "line 6, column 1: cell 0,2 has a wall to the west",
        ),
        (PYAMAZE[..85].into(), "line 4, column 1: cell 0,1 has no outer wall to the east"),
        (PYAMAZE.replace(",N,", ","), "line 1, column 1: pyamaze's header has a column N"),
        (PYAMAZE.replace("(1, 1)", "(0, 1)"), "line 2, column 3: this format counts cells from 1"),
    ] {
        assert!(fault(&text).starts_with(expected), "{}", fault(&text));
    }
}

#[test]
fn a_hexadecimal_grid_cut_among_its_rows_is_an_error() {
    let text = include_str!("../../../fixtures/mazes/hex-entry-exit.txt");
    let (width, end) = (text.find('\n').unwrap() + 1, text.find("\n\n").unwrap());
    for cut in 2 * width..end {
        assert!(first(&text[..cut]).is_err(), "{}", &text[..cut]);
    }
    let corrupt = format!("{}?{}", &text[..3 * width + 2], &text[3 * width + 3..]);
    assert_eq!(fault(corrupt), "line 4, column 3: expected a hexadecimal digit");
}

#[test]
fn a_vast_claimed_size_is_refused() {
    assert!(fault(format!("{NUM}30000 30000 1 1 1 1\n")).contains("only 7 of the 30001 x 30001"));
    assert!(fault(format!("{NUM}99999999999999999999 9 1 1 1 1\n")).contains("limit"));
}

#[test]
fn the_route_shows_how_endpoints_are_counted() {
    let wrong = first(HEX.replace("NEESW", "E")).unwrap();
    assert_eq!(wrong.assumed, ["the entry and exit are right, and the file's own route is not"]);
    for (trailer, counting) in [
        ("1,0\n1,1\nNEESW", "row,col"),
        ("1,0\n1,1\nPath: n e e s w", "row,col"),
        ("1,2\n2,2\n['N', 'E', 'E', 'S', 'W']", "x,y from 1"),
        ("2,1\n2,2\nNEESW", "row,col from 1"),
    ] {
        let maze = first(format!("953\nED6\n\n{trailer}\n")).unwrap();
        assert_eq!(maze.query(), Ok(&ends([1, 0], [1, 1])), "{trailer}");
        let note = format!("the entry and exit are {counting}, as the file's own route shows");
        assert_eq!(maze.assumed, [note]);
    }
}

#[test]
fn the_outer_wall_shows_another_order_of_bits() {
    // West, south, east and north from the lowest bit; then the usual order, for ways out.
    for rows in ["9AC\n7B6", "6AC\n129"] {
        let maze = first(HEX.replace("953\nED6", rows)).unwrap();
        assert_eq!(
            maze.assumed,
            ["the bits are in an order of their own, as the outer wall shows"]
        );
        assert_eq!(Ok(Maze { assumed: Vec::new(), ..maze }), first(HEX), "{rows}");
    }
}

#[test]
fn a_tall_hexadecimal_maze_may_open_with_shut_cells() {
    let maze = first(format!("{}D57\n\n0,30\n2,30\n", "FFF\n".repeat(30))).unwrap();
    assert_eq!((maze.format, maze.query()), ("hex", Ok(&ends([30, 0], [30, 2]))));
}

#[test]
fn a_hexadecimal_maze_may_lack_a_side() {
    let maze = first("153\n2D2\n456\nEntry: (0, 0)\nExit: (1, 1)\nEESW\n").unwrap();
    assert_eq!((maze.format, maze.query()), ("hex", Ok(&ends([0, 0], [1, 1]))));
}

#[test]
fn several_hexadecimal_mazes_share_a_file() {
    let mazes = read([HEX, HEX].join("\n").as_bytes(), &ReadOptions::default());
    assert_eq!(mazes, Ok(vec![first(HEX); 2]));
}

#[test]
fn grids_of_digits_and_letters_are_left_to_other_formats() {
    for text in [
        "0 0 0 1 1 1\n0 1 0 0 0 1\n1 0 0 1 0 1\n1 1 0 1 0 0\n1 1 0 1 1 0\n",
        "9139\n9719\n3915\n",
        "FFFFF\nFA0BF\nFFFFF\n",
        "111\n131\n111\n",
    ] {
        let format = first(text).map(|maze| maze.format).map_err(|error| error.message);
        let is_ours = format
            .as_ref()
            .map_or_else(|it| it.contains("wall to"), |it| ["num", "hex"].contains(it));
        assert!(!is_ours, "{text}");
    }
}

fn with(bytes: impl AsRef<[u8]>, name: &str, value: &str) -> Result<Maze, Error> {
    let mut options = ReadOptions::default();
    options.set(name, value)?;
    read(bytes.as_ref(), &options)?.remove(0)
}

#[test]
fn no_setting_is_ignored() {
    let settings =
        [("open", "1"), ("weights", "true"), ("crop", "0,0,9,9"), ("tile", "1"), ("coords", "x,y")];
    for bytes in [NUM.as_bytes(), PYAMAZE.as_bytes(), &maz(16), HEX.as_bytes()] {
        for (name, value) in &settings[..if bytes == HEX.as_bytes() { 4 } else { 5 }] {
            assert_eq!(with(bytes, name, value).unwrap_err().kind, ErrorKind::Usage, "{name}");
        }
    }
}

#[test]
fn bare_pairs_of_a_hexadecimal_maze_follow_the_stated_order() {
    let query = |trailer: &str, order| {
        with(format!("953\nED6\n\n{trailer}\n"), "coords", order).unwrap().query().cloned()
    };
    assert_eq!(query("1,0\n0,2", "row,col"), Ok(ends([1, 0], [0, 2])));
    assert_eq!(query("start x=1, y=0\n0,2", "row,col"), Ok(ends([0, 1], [0, 2])));
    assert_eq!(query("1,0\n1,1\nNEESW", "x,y"), Ok(ends([0, 1], [1, 1])));
    assert!(fault("953\nED6\n\n1,0\n0,2\n").ends_with("--coords row,col if the row comes first"));
}

#[test]
fn a_list_with_long_coordinates_reads_alike_with_any_separator() {
    let cell = |x: usize, y: usize| {
        let [n, e, s, w] = [y == 11 || x < 40, x == 100, y == 0 || x < 40, x == 0].map(u8::from);
        format!("{x} {y} {n} {e} {s} {w}\n")
    };
    let list: String = (0..101 * 12).map(|at| cell(at / 12, at % 12)).collect();
    assert_eq!(first(&list).unwrap(), first(list.replace(' ', ",")).unwrap());
}
