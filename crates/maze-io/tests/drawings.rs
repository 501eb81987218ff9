//! Line drawings, in the styles that different programs print.

use maze_core::{
    Direction, Grid, Pos, Query,
    generate::{Generator, Spec},
};
use maze_io::{Error, ErrorKind, Maze, ReadOptions, read};
use proptest::{prelude::*, test_runner::RngSeed};

const STYLES: &str = include_str!("drawings/styles.txt");
const PLAIN: &str = "\
+--+--+--+--+
|S    |     |
+--+  +  +  +
|     |  |  |
+  +--+  +  +
|        | G|
+--+--+--+--+
";

/// The one maze in `text`, under `settings` such as `tile=3 goal=centre`.
fn read_with(text: &str, settings: &str) -> Result<Maze, Error> {
    let mut options = ReadOptions::default();
    for (name, value) in settings.split(' ').filter_map(|setting| setting.split_once('=')) {
        options.set(name, value)?;
    }
    let mut mazes = read(text.as_bytes(), &options)?;
    assert_eq!(mazes.len(), 1, "{mazes:?} in\n{text}");
    mazes.remove(0)
}

fn maze(text: &str) -> Maze {
    read_with(text, "").unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

fn query(text: &str, settings: &str) -> Result<Query, Error> {
    read_with(text, settings)?.query().cloned()
}

fn ends(start: [usize; 2], goal: [usize; 2]) -> Result<Query, Error> {
    Ok(Query::new(start.into(), goal.into()))
}

fn bare() -> String {
    PLAIN.replace(['S', 'G'], " ")
}

#[test]
fn every_style_gives_the_same_maze() {
    assert_eq!(format!("{:?}", maze(PLAIN).grid), "Grid 3 x 4\n_ .|. .|\n. _|.|.|\n_ _ _|_|");
    let together = read(STYLES.replace("%%", "").as_bytes(), &ReadOptions::default()).unwrap();
    assert_eq!(together.len(), STYLES.split("%%").count());
    for (found, text) in together.into_iter().zip(STYLES.split("%%\n")) {
        assert_eq!(
            (maze(text).grid, query(text, "")),
            (maze(PLAIN).grid, ends([0, 0], [2, 3])),
            "{text}"
        );
        assert_eq!(found, Ok(Maze { format: "lines", ..maze(text) }), "{text}");
    }
}

#[test]
fn mazes_may_follow_each_other_closely() {
    for between in ["", "\n", "Maze 2\n", "\nMaze 2\n------\n"] {
        let mazes = read([PLAIN, PLAIN].join(between).as_bytes(), &ReadOptions::default());
        assert_eq!(mazes, Ok(vec![Ok(maze(PLAIN)); 2]), "{between:?}");
    }
}

#[test]
fn marks_labels_arrows_and_gaps_are_the_ends() {
    for (start, goal) in [("s", "e"), ("p", "g"), ("A", "B"), ("S", "t"), ("E", "X"), ("o", "x")] {
        assert_eq!(maze(&PLAIN.replace('S', start).replace('G', goal)), maze(PLAIN), "{start}");
    }
    let distances: String = "0123456789abcdefgh".chars().map(|digit| format!("{digit} ")).collect();
    let rule = format!("+{}\n", "-+".repeat(18));
    for (text, start, goal) in [
        ("+--+  +--+\n|     |  |\n+  +--+  +\n|\n+--+--+--+\n", [0, 1], [1, 2]),
        (
            "   Exit\n+--+  +--+\n|     |  |\n+  +--+  +\n|           <-- start\n+--+--+--+\n",
            [1, 2],
            [0, 1],
        ),
        ("+E+-+\n|   S\n+-+-+\n", [0, 1], [0, 0]),
        ("+--+--+--+\n|S       |\n+--+  +--+\n", [0, 0], [0, 1]),
        (
            "    ^\n+--+  +--+\n|     |  |\n+  +--+  +\n|        |\n+--+--+  +\n       ^\n",
            [1, 2],
            [0, 1],
        ),
        ("┌───┬─┐\n│   │ ⇨\n│ ──┘ │\n⇨     │\n└─────┘\n", [1, 0], [0, 2]),
        ("┌─┬─┬─┐\n│     │\n├ ┼─┼─┤\n\n├─┼ ┼─┤\n│     │\n└─┴─┴─┘\n", [1, 0], [1, 2]),
        ("┌─┘ └─┐\n│     │\n│ ╶─╴ │\n│     │\n└─┐ ┌─┘\n", [0, 1], [1, 1]),
        ("_ _\n| |   |\n|_ _| |\n", [0, 0], [1, 2]),
        (&format!("{rule}|{}|\n{rule}", distances.trim_end()), [0, 0], [0, 17]),
    ] {
        assert_eq!(query(text, ""), ends(start, goal), "{text}");
    }
}

#[test]
fn a_question_is_settled_by_what_it_offers() {
    let twice: String = bare().lines().map(|line| format!("{line}     {line}\n")).collect();
    let corners = "start=0,0 goal=2,3";
    for (text, offered, settings, goal) in [
        (PLAIN.replace('S', "q"), "--start q", "start=q", [2, 3]),
        (PLAIN.replace(" G", "🧀"), "--goal '🧀'", "goal=🧀", [2, 3]),
        (PLAIN.replace("|     |  |", "|##   |  |"), "--wall '#'", "wall=#", [2, 3]),
        (PLAIN.replacen("--", "~~", 1), "--wall '~'", "wall=~", [2, 3]),
        (PLAIN.replace("|S  ", "|  S"), "--start ROW,COL", corners, [2, 3]),
        (bare().replace("|        |", "|*  *  * |"), "--start ROW,COL", corners, [2, 3]),
        (bare().replacen("--", "  ", 1), "--goal centre", "goal=centre", [1, 1]),
        (bare() + "Start: (1, 2)\n", "--start ROW,COL", corners, [2, 3]),
        (bare() + "start: 7\n", "--start ROW,COL", corners, [2, 3]),
        (format!("3 4\n1 2\n2 1\n{}", bare()), "--start ROW,COL", corners, [2, 3]),
        ("+9+-+-+\n|99999|\n+-+-+9+\n".into(), "--open 9", "open=9", [0, 2]),
        (twice, "--crop", "crop=0,18,6,30", [2, 3]),
        (
            " _______\n|   |_  |\n| | |  _|\n|_____|_|\n".into(),
            "--format lines",
            "format=lines",
            [2, 3],
        ),
    ] {
        let question = query(&text, "").expect_err(&text);
        assert_eq!(question.kind, ErrorKind::Question, "{question}");
        assert!(question.to_string().contains(offered), "{question}");
        assert_eq!(query(&text, settings), ends([0, 0], goal), "{text}");
    }
}

#[test]
fn settings_say_how_to_read_it() {
    let blocked = read_with(&PLAIN.replace("|     |  |", "|##   |  |"), "wall=#").unwrap();
    assert!(!blocked.grid.is_open(Pos::new(1, 0)));
    let manual = format!("{}{PLAIN}", "A long manual has many lines.\n".repeat(200));
    assert_eq!(read_with(&manual, "crop=200,0,206,12"), Ok(maze(PLAIN)));
    let tiles = read_with(PLAIN, "tile=1").unwrap();
    assert_eq!((tiles.format, tiles.grid.rows(), tiles.grid.cols()), ("text", 7, 13));
    assert_eq!(
        read_with("+-----------+\n|S         G|\n+-----------+\n", "format=lines tile=4")
            .unwrap()
            .grid
            .cols(),
        3
    );
    assert!(read_with(PLAIN, "tile=6").unwrap_err().message.contains("out of line"));
    assert_eq!(
        query("+-+-+\n>   >\n+-+-+\n| | |\n+-+^+\n", "start=^ goal=0,0"),
        ends([1, 1], [0, 0])
    );
    assert_eq!(read_with(PLAIN, "coords=x,y").unwrap_err().kind, ErrorKind::Usage);
    let centre = Query { start: Pos::new(2, 0), goals: vec![Pos::new(1, 1), Pos::new(1, 2)] };
    assert_eq!(query(&bare(), "format=micromouse"), Ok(centre));
    assert_eq!(query(PLAIN, "format=micromouse"), ends([0, 0], [2, 3]));
}

#[test]
fn damage_is_an_error_at_its_place() {
    let edited = |from: &str, to: &str| PLAIN.replacen(from, to, 1);
    let boxes = STYLES.split("%%\n").find(|text| text.starts_with("┌───────┬")).unwrap();
    for (text, expected) in [
        (edited("+--+  +  +", "+- +  +  +"), "line 3, column 2: this wall is only partly drawn"),
        (edited("|     |  |  |", "|    |  |  |"), "line 4, column 6: this is out of line"),
        (boxes.replace("│       │   │", "│     │   │"), "line 4, column 7: this is out of line"),
        (edited("|     |  |  |\n", ""), "line 4, column 1: walls run across every 2 lines"),
        (edited("+--+--+--+--+\n", ""), "line 1, column 1: the top of the drawing is missing"),
        ("│ ╶─┴───┐\n│ ╶─┬─╴ │\n└───┴───┘\n".into(), "line 1, column 5: the top of the drawing"),
        (PLAIN[..70].into(), "line 5, column 1: the drawing is cut short"),
        (
            "+-+-+-+-+-+-+\n|     |     |\n+-+ +-+-+ +-+\n".into(),
            "line 3, column 1: the drawing is cut",
        ),
        (edited("        ", "\t"), "line 6, column 2: a tab stands"),
        (edited("G", "\x1b[31mG\x1b[0m"), "line 6, column 12: a terminal's colour code"),
    ] {
        let error = query(&text, "").expect_err(&text);
        assert!(
            error.kind == ErrorKind::Invalid && error.to_string().starts_with(expected),
            "{error}"
        );
    }
    let contest = include_str!("../../../fixtures/mazes/micromouse-contest.txt");
    for end in (5..contest.trim_end().len()).step_by(7).chain((65..2100).step_by(66)) {
        assert!(read_with(&contest[..end], "").is_err(), "{}", &contest[..end]);
    }
    let rule = format!("+{}\n", "-+".repeat(500));
    assert!(
        read_with(&format!("{rule}{}|\n{rule}", "|\n+\n".repeat(500)), "format=lines").is_err()
    );
}

#[test]
fn tables_banners_and_tiles_are_no_drawings() {
    for text in [
        "+-----+\n|S.#..|\n|..#.E|\n|.....|\n+-----+\n",
        "+---+---+\n| S | # |\n+---+---+\n| . | E |\n+---+---+\n",
        "| Name | Meaning |\n|------|---------|\n| walls | some text here |\n",
        "+------+\n| Maze |\n+------+\n#####\n#S.E#\n#####\n",
        "--------\n|S |   |\n|  | --|\n|     E|\n--------\n",
        "╔══════╗\n║S ║   ║\n║  ╚═  ║\n║     E║\n╚══════╝\n",
        &format!("{}{PLAIN}", "A long manual has many lines.\n".repeat(20)),
    ] {
        let reading = |settings| read_with(text, settings).map(|maze| maze.format);
        assert_eq!(reading(""), reading("tile=1"), "{text}");
    }
}

/// Draws `grid` with `width` characters and `height` lines to a cell. `pen` is a post, a dash and a
/// bar, or else a character for each set of walls that can meet.
fn draw(grid: &Grid, pen: &str, [height, width]: [usize; 2]) -> String {
    let (rows, cols, pen) = (grid.rows(), grid.cols(), Vec::from_iter(pen.chars()));
    let across = |row, col| col < cols && grid.has_wall(Pos::new(row, col), Direction::Up);
    let down = |row, col| row < rows && grid.has_wall(Pos::new(row, col), Direction::Left);
    let stroke = |y: usize, x: usize| {
        let (row, col) = (y / height, x / width);
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        let arms = match (y % height, x % width) {
            (0, 0) => [down(up, col), across(row, col), down(row, col), across(row, left)],
            (0, _) => [false, true, false, true].map(|arm| arm && across(row, col)),
            (_, 0) => [true, false, true, false].map(|arm| arm && down(row, col)),
            _ => [false; 4],
        };
        match arms.iter().rfold(0, |bits, &arm| bits * 2 + usize::from(arm)) {
            bits if pen.len() > 3 => pen[bits],
            _ if y % height + x % width == 0 => pen[0],
            0 => ' ',
            5 => pen[2],
            _ => pen[1],
        }
    };
    let line = |y| (0..=cols * width).map(move |x| stroke(y, x)).chain(['\n']);
    (0..=rows * height).flat_map(line).collect()
}

fn draw_floors(grid: &Grid, width: usize) -> String {
    let cell = |at: Pos| {
        let floor = if grid.has_wall(at, Direction::Down) { "_" } else { " " }.repeat(width - 1);
        let side = if grid.has_wall(at, Direction::Right) { "|" } else { " " };
        format!("{}{floor}{side}", if at.col == 0 { "\n|" } else { "" })
    };
    format!(
        " {}{}\n",
        "_".repeat(grid.cols() * width - 1),
        String::from_iter(grid.positions().map(cell))
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 500, ..Default::default() })]

    #[test]
    fn a_clean_drawing_is_read_whatever_its_style_size_margin_and_line_ends(
        seed: u64, name in "wilson|backtracker|sidewinder", rows in 6..10_usize, cols in 5..10_usize,
        height in 1..4_usize, width in 1..7_usize, style in 0..6_usize,
        margin in "~|\t~  |  \"~\",| \\* ~|// ~", ending in "\n|\r\n|\r|\n\n",
        title in "|Maze no\\. 1 - easy\n=====\n|3 4\n\n```\n|\\+-{9}\\+\n\\| My maze \\|\n\\+-{9}\\+\n",
        trailer in "|-----\nSolved in 11 steps\n|Legend: \\| wall\n",
    ) {
        let (grid, _) = Spec { seed, thin: true, ..Spec::new(Generator::named(&name)?, rows, cols) }.generate()?;
        let drawing = match style {
            0 => draw_floors(&grid, width.clamp(2, 3)),
            1 => draw(&grid, " ╵╶└╷│┌├╴┘─┴┐┤┬┼", [height.min(width), width]),
            _ => draw(&grid, ["+-|", "o=|", ".-I", "┼─│"][style - 2], [height.max(2), width.max(2)]),
        };
        let lines = drawing.lines().map(|line| margin.replace('~', line) + "\n");
        let text = format!("{title}{}{trailer}", String::from_iter(lines)).replace('\n', &ending);
        prop_assert_eq!(maze(&text).grid, grid, "{}", text);
        prop_assert_eq!(query(&text, ""), ends([0, 0], [rows - 1, cols - 1]), "{}", text);
    }

    #[test]
    fn no_edit_makes_a_drawing_panic(
        style in 0..100_usize, tile in 0..9_usize,
        edits in prop::collection::vec((0..999_usize, 0..20_usize), 1..5),
    ) {
        let styles = Vec::from_iter(STYLES.split("%%\n"));
        let mut chars = Vec::from_iter(styles[style % styles.len()].chars());
        for (at, with) in edits {
            let at = at % chars.len();
            drop(chars.splice(at..=at, "+-|_ \nS.o┌─│┘🐭\u{301}".chars().nth(with)));
        }
        let tile = (tile * tile / 4).try_into().ok();
        let options = ReadOptions { format: Some("lines".into()), tile, ..Default::default() };
        let mazes = read(String::from_iter(chars).as_bytes(), &options);
        prop_assert!(mazes.into_iter().flatten().flatten().all(|maze| maze.grid.is_thin()));
    }
}
