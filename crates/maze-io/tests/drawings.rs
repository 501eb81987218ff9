//! Line drawings, in the styles that different programs print.

use maze_core::{Direction, Grid, Pos, Query};
use maze_io::{Error, Maze, ReadOptions, read};
use proptest::{prelude::*, test_runner::RngSeed};

const PLAIN: &str = "\
+--+--+--+--+
|S    |     |
+--+  +  +  +
|     |  |  |
+  +--+  +  +
|        | G|
+--+--+--+--+
";

fn read_with(text: &str, options: &ReadOptions) -> Result<Maze, Error> {
    let mut mazes = read(text.as_bytes(), options)?;
    assert_eq!(mazes.len(), 1, "{mazes:?} in\n{text}");
    mazes.remove(0)
}

fn maze(text: &str) -> Maze {
    read_with(text, &ReadOptions::default()).unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

fn fault(text: &str) -> String {
    let error = read_with(text, &ReadOptions::default()).and_then(|it| it.query().cloned());
    error.expect_err(text).to_string()
}

fn ends(start: [usize; 2], goal: [usize; 2]) -> Query {
    Query::new(start.into(), goal.into())
}

#[test]
fn the_plain_drawing_has_its_walls_and_marks() {
    let maze = maze(PLAIN);
    assert_eq!(format!("{:?}", maze.grid), "Grid 3 x 4\n_ .|. .|\n. _|.|.|\n_ _ _|_|");
    assert_eq!((maze.format, maze.query()), ("lines", Ok(&ends([0, 0], [2, 3]))));
    assert!(maze.assumed.is_empty());
}

#[test]
fn a_corridor_from_door_to_door_is_a_row() {
    let trimmed = "┌─┬─┬─┐\n│     │\n├ ┼─┼─┤\n\n├─┼ ┼─┤\n│     │\n└─┴─┴─┘\n";
    assert_eq!(maze(trimmed).query(), Ok(&ends([1, 0], [1, 2])));
    let on_top = maze("  ──────────\n→            →\n  │  ┌──┐  │\n  │  │  │  │\n  └──┴──┴──┘\n");
    assert_eq!((on_top.grid.rows(), on_top.query()), (2, Ok(&ends([0, 0], [0, 2]))));
}

#[test]
fn every_style_gives_the_same_maze() {
    let styles = include_str!("drawings/styles.txt");
    for text in styles.split("%%\n") {
        let found = maze(text);
        assert_eq!(found.grid, maze(PLAIN).grid, "{text}");
        assert_eq!(found.query(), Ok(&ends([0, 0], [2, 3])), "{text}");
    }
    let together = read(styles.replace("%%", "").as_bytes(), &ReadOptions::default()).unwrap();
    assert_eq!(together.len(), styles.split("%%").count());
    for (found, text) in together.into_iter().zip(styles.split("%%\n")) {
        assert_eq!(found, Ok(Maze { format: "lines", ..maze(text) }), "{text}");
    }
}

#[test]
fn the_way_it_is_saved_changes_nothing() {
    let each_line = |form: &str| PLAIN.lines().map(|line| form.replace('~', line)).collect();
    for text in [
        each_line("~\r\n"),
        each_line("~\r"),
        each_line("~\n\n"),
        each_line("\t~  \n"),
        each_line("  \"~\",\n"),
        each_line(" * ~\n"),
        PLAIN.replace(' ', "\u{a0}"),
        PLAIN.trim_end().into(),
        format!("\u{feff}{PLAIN}"),
        format!("Maze no. 1 - easy\n=================\n{PLAIN}-------------\nSolved in 11 steps\n"),
        format!("+---------+\n| My maze |\n+---------+\n{PLAIN}Legend: | wall\n"),
        format!("3 4\n\n```\n{PLAIN}```\n"),
    ] {
        assert_eq!(maze(&text), maze(PLAIN), "{text}");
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
fn gaps_are_endpoints_and_labels_say_which() {
    let unmarked = "+--+  +--+\n|     |  |\n+  +--+  +\n|\n+--+--+--+\n";
    assert_eq!(maze(unmarked).query(), Ok(&ends([0, 1], [1, 2])));
    let labelled = format!("   Exit\n{}", unmarked.replace("\n|\n", "\n|           <-- start\n"));
    assert_eq!(maze(&labelled).query(), Ok(&ends([1, 2], [0, 1])));
    assert_eq!(maze("+--+--+\n\n+  +--+\n|     |\n+--+--+\n").query(), Ok(&ends([0, 0], [0, 1])));
    assert_eq!(maze("+E+-+\n|   S\n+-+-+\n").query(), Ok(&ends([0, 1], [0, 0])));
}

#[test]
fn other_marks_are_named_or_asked_about() {
    let marked = |start: &str, goal: &str| PLAIN.replace('S', start).replace('G', goal);
    for (start, goal) in [("s", "e"), ("p", "g"), ("A", "B"), ("S", "F"), ("E", "X"), ("S", "x")] {
        assert_eq!(maze(&marked(start, goal)), maze(PLAIN), "{start} to {goal}");
    }
    assert!(fault(&marked("q", "G")).starts_with("line 2, column 2: q may mark an endpoint"));
    let emoji = PLAIN.replace("S ", "🧀").replace(" G", "🐭");
    let (start, goals) = ("🐭".parse().ok(), vec!["🧀".parse().unwrap()]);
    let options = ReadOptions { start, goals, ..ReadOptions::default() };
    assert_eq!(read_with(&emoji, &options).unwrap().query(), Ok(&ends([2, 3], [0, 0])));
    assert!(fault(&PLAIN.replace("|S  ", "|  S")).contains("between two cells"));
}

#[test]
fn a_filled_cell_is_an_obstacle_only_when_the_user_says_so() {
    let text = PLAIN.replace("|     |  |", "|##   |  |");
    assert_eq!(
        fault(&text),
        "line 4, column 2: does # block its cell? Say --wall '#' or --open '#'"
    );
    let options = ReadOptions { wall: vec!["#".into()], ..ReadOptions::default() };
    assert!(!read_with(&text, &options).unwrap().grid.is_open(Pos::new(1, 0)));
    let options = ReadOptions { open: vec!["#".into()], ..ReadOptions::default() };
    assert_eq!(read_with(&text, &options), Ok(maze(PLAIN)));
}

#[test]
fn damage_is_an_error_at_its_place() {
    for (from, to, expected) in [
        ("+--+  +  +  +", "+- +  +  +  +", "line 3, column 2: this wall is only partly drawn"),
        ("+--+  +  +  +", "+-?+  +  +  +", "line 3, column 3: is there a wall at this ?"),
        ("|     |  |  |", "|    |  |  |", "line 4, column 6: this is out of line"),
        ("|     |  |  |", "|     Z  |  |", "line 4, column 7: is there a wall at this Z"),
        ("|     |  |  |\n", "", "line 4, column 1: walls run across every 2 lines"),
        ("|S    |     |\n", "", "line 2, column 1: walls run across every 2 lines"),
        ("+--+--+--+--+\n|S", "|S", "line 1, column 1: the top of the drawing is missing"),
        ("|        | G|\n+--+--+--+--+\n", "", "line 5, column 1: the drawing is cut short"),
    ] {
        let found = fault(&PLAIN.replacen(from, to, 1));
        assert!(found.starts_with(expected), "{found}");
    }
}

#[test]
fn arrows_at_the_gaps_show_the_way_through() {
    let upward = "    ^\n+--+  +--+\n|     |  |\n+  +--+  +\n|        |\n+--+--+  +\n       ^\n";
    assert_eq!(maze(upward).query(), Ok(&ends([1, 2], [0, 1])));
    let boxed = "┌───┬─┐\n│   │ ⇨\n│ ──┘ │\n⇨     │\n└─────┘\n";
    assert_eq!((maze(boxed).query(), maze(boxed).assumed.len()), (Ok(&ends([1, 0], [0, 2])), 0));
    assert_eq!(maze(&boxed.replace('⇨', "<")).query(), Ok(&ends([0, 2], [1, 0])));
    let pointed_at = "+--+--+\n   |  |\n+  +  +\n|       <- exit\n+--+--+\n";
    assert_eq!(maze(pointed_at).query(), Ok(&ends([0, 0], [1, 1])));
}

/// The plain maze with a character of `marks` in each cell.
fn filled(marks: [&str; 3]) -> String {
    let mut lines: Vec<Vec<char>> = PLAIN.lines().map(|line| line.chars().collect()).collect();
    for (row, marks) in marks.iter().enumerate() {
        for (col, mark) in marks.chars().enumerate() {
            lines[2 * row + 1][3 * col + 1..][..2].copy_from_slice(&[mark, ' ']);
        }
    }
    lines.iter().flat_map(|line| line.iter().chain(&['\n'])).collect()
}

#[test]
fn solid_marks_from_end_to_end_are_a_route() {
    let found = maze(&filled(["Sxxx", "xxxx", "xxxG"]));
    assert_eq!((&found.grid, found.query()), (&maze(PLAIN).grid, Ok(&ends([0, 0], [2, 3]))));
    assert!(fault(&filled(["Sx  ", "xx  ", "xxxG"])).contains("does x block its cell?"));
}

#[test]
fn a_route_between_other_cells_stops_the_corners_being_guessed() {
    assert_eq!(maze(&filled(["****"; 3])).query(), Ok(&ends([0, 0], [2, 3])));
    let found = fault(&filled(["    ", "**  ", "*** "]));
    assert!(found.contains("a route is drawn between 1,1 and 2,2"), "{found}");
}

#[test]
fn letters_that_carry_on_from_nine_are_distances() {
    let row: String = "0123456789abcdefgh".chars().map(|digit| format!(" {digit}  ")).collect();
    let rule = format!("+{}\n", "---+".repeat(18));
    let text = format!("{rule}|{}|\n{rule}", &row[..row.len() - 1]);
    assert_eq!(maze(&text).query(), Ok(&ends([0, 0], [0, 17])));
}

#[test]
fn endpoints_in_a_caption_are_not_overruled() {
    let bare = filled(["    "; 3]);
    for text in [
        format!("{bare}Start: (1, 2)\nEnd: (2, 1)\n"),
        format!("3 4\n1 2\n2 1\n{bare}"),
        format!("{bare}\nLevel two\nLives: 3\nCoins: 9\nHero: (1, 2)\n"),
    ] {
        assert!(fault(&text).contains("these numbers may be endpoints"), "{text}");
    }
    for text in
        [format!("{bare}From start (0, 0) to exit (3, 2).\n"), format!("3 4\n 1  2  3  4\n{bare}")]
    {
        assert_eq!(maze(&text), maze(&bare), "{text}");
    }
}

#[test]
fn drawings_side_by_side_are_not_one_maze() {
    let text: String = filled(["    "; 3]).lines().map(|it| format!("{it}     {it}\n")).collect();
    assert!(fault(&text).starts_with("line 2, column 14: these are drawings side by side"));
}

#[test]
fn a_row_may_have_no_walls_across() {
    let posted =
        "+--+--+--+\n|        |\n+  +  +  +\n|  |  |  |\n+  +  +  +\n|  |  |  |\n+--+--+--+\n";
    let bare = " -- -- --\n|        |\n\n|  |  |  |\n\n|  |  |  |\n -- -- --\n";
    assert_eq!(maze(bare), maze(posted));
    let floors = " __ __\n|__   |\n|   __|\n|     |\n|__|  |\n|     |\n|  |  |\n|__|__|\n";
    assert_eq!(maze(floors).grid.rows(), 7);
}

#[test]
fn a_top_line_may_lose_its_leading_space() {
    for text in
        [" _ _ _\n| |   |\n|_ _|_|\n", " _____\n| |   |\n|___|_|\n", "   _ _\n| |   |\n|_ _| |\n"]
    {
        assert_eq!(maze(text.trim_start()), maze(text), "{text}");
    }
}

#[test]
fn a_cut_below_an_inner_wall_shows_in_what_is_left() {
    let lone_exit = "+--+--+--+\n|        |\n+--+  +--+\n";
    let parted = "+-+-+-+-+-+-+\n|     |     |\n+-+ +-+-+ +-+\n";
    for (text, expected) in [
        (lone_exit, "line 2, column 5: the outer wall has a stray gap at cell 0,1"),
        (parted, "line 3, column 1: the drawing is cut short"),
        ("╶───────────┐\n            │\n┌───────┐   │\n", "line 3, column 1: the drawing is cut"),
        ("│ ╶─┴───┐\n│ ╶─┬─╴ │\n└───┴───┘\n", "line 1, column 5: the top of the drawing"),
    ] {
        assert!(fault(text).starts_with(expected), "{}", fault(text));
    }
    assert_eq!(maze(&lone_exit.replace("| ", "|S")).query(), Ok(&ends([0, 0], [0, 1])));
    let options = ReadOptions { start: "0,2".parse().ok(), ..ReadOptions::default() };
    assert_eq!(read_with(lone_exit, &options).unwrap().query(), Ok(&ends([0, 2], [0, 1])));
    assert_eq!(maze(&parted.replace("  |  ", "     ")).query(), Ok(&ends([0, 1], [0, 4])));
    let framed_gaps = "┌─┘ └─┐\n│     │\n│ ╶─╴ │\n│     │\n└─┐ ┌─┘\n";
    assert_eq!(maze(framed_gaps).query(), Ok(&ends([0, 1], [1, 1])));
}

#[test]
fn a_lost_line_of_floors_shows_where_the_rest_do_not_fit() {
    let lines = [" _______", "|   |_  |", "| | |  _|", "| |___  |", "|_____|_|"];
    assert_eq!(maze(&lines.join("\n")).assumed.len(), 2);
    let without = |lost: usize| [&lines[..lost], &lines[lost + 1..]].concat().join("\n");
    assert!(fault(&without(3)).ends_with("if none is, say --format lines"));
    let options = ReadOptions { format: Some("lines".into()), ..Default::default() };
    assert_eq!(read_with(&without(3), &options).unwrap().grid.rows(), 3);
    let walled_off = maze(&lines.join("\n").replace("___  |", "_____|"));
    assert_eq!(walled_off.assumed[0], "no line is missing, though some cells are walled off");
}

#[test]
fn a_line_that_slips_by_half_a_cell_does_not_halve_the_cells() {
    let text = "┌───────┬───────┐\n│       │       │\n├───╴   │   ╷   │\n│     │   │   │\n\
                │   ╶───┘   │   │\n│           │   │\n└───────────┴───┘\n";
    assert!(fault(text).starts_with("line 4, column 7: this is out of line"), "{}", fault(text));
}

#[test]
fn a_contest_maze_cut_anywhere_is_an_error() {
    let text = include_str!("../../../fixtures/mazes/micromouse-contest.txt");
    assert_eq!((maze(text).format, maze(text).query().unwrap().goals.len()), ("micromouse", 4));
    for end in (5..text.trim_end().len()).step_by(3).chain((65..2100).step_by(66)) {
        assert!(read_with(&text[..end], &ReadOptions::default()).is_err(), "{}", &text[..end]);
    }
}

#[test]
fn tables_banners_and_tiles_are_left_to_other_formats() {
    for text in [
        "+-----+\n|S.#..|\n|..#.E|\n|.....|\n+-----+\n",
        "+---+---+\n| S | # |\n+---+---+\n| . | E |\n+---+---+\n",
        "| Name | Meaning |\n|------|---------|\n| walls | some text here |\n",
        "+------+\n| Maze |\n+------+\n#####\n#S.E#\n#####\n",
        "--------\n|S |   |\n|  | --|\n|     E|\n--------\n",
        "╔══════╗\n║S ║   ║\n║  ╚═  ║\n║     E║\n╚══════╝\n",
        &format!("{}{PLAIN}", "A long manual has many lines.\n".repeat(20)),
    ] {
        let found = read(text.as_bytes(), &ReadOptions::default()).map(|mut it| it.remove(0));
        let is_ours = match found.flatten() {
            Ok(maze) => maze.format == "lines",
            Err(error) => {
                error.message.contains("drawing") || error.message.contains("--format text")
            }
        };
        assert!(!is_ours, "{text}");
    }
}

#[test]
fn ragged_lines_with_a_vast_outline_are_refused() {
    let rule = format!("+{}\n", "-+".repeat(500));
    let text = format!("{rule}{}|\n{rule}", "|\n+\n".repeat(500));
    let options = ReadOptions { format: Some("lines".into()), ..Default::default() };
    assert!(read_with(&text, &options).is_err());
}

/// Draws `grid` with box characters or with `+`, `width` characters and `height` lines to a cell.
fn draw(grid: &Grid, is_boxed: bool, [height, width]: [usize; 2]) -> String {
    let (rows, cols) = (grid.rows(), grid.cols());
    let wall = |row: usize, col: usize, side| grid.has_wall(Pos::new(row, col), side);
    let across = |row, col| col < cols && wall(row, col, Direction::Up);
    let down = |row, col| row < rows && wall(row, col, Direction::Left);
    let joints: Vec<char> = " ╵╶└╷│┌├╴┘─┴┐┤┬┼".chars().collect();
    let mut text = String::new();
    for y in 0..=rows * height {
        for x in 0..=cols * width {
            let (row, col) = (y / height, x / width);
            let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
            let arms = match (y % height, x % width) {
                (0, 0) => [down(up, col), across(row, col), down(row, col), across(row, left)],
                (0, _) => [false, true, false, true].map(|arm| arm && across(row, col)),
                (_, 0) => [true, false, true, false].map(|arm| arm && down(row, col)),
                _ => [false; 4],
            };
            text.push(match arms.iter().rfold(0, |bits, &arm| bits * 2 + usize::from(arm)) {
                bits if is_boxed => joints[bits],
                _ if y % height + x % width == 0 => '+',
                0 => ' ',
                5 => '|',
                _ => '-',
            });
        }
        text.push('\n');
    }
    text
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_maze_reads_back_at_any_size_of_cell(
        seed: u64, rows in 4..9_usize, cols in 4..9_usize, height in 1..4_usize, width in 1..7_usize,
        is_boxed: bool,
    ) {
        use maze_core::generate::{Generator, Spec};
        let spec = Spec::new(Generator::named("wilson")?, rows, cols);
        let (grid, _) = Spec { seed, thin: true, ..spec }.generate()?;
        let is_boxed = is_boxed || height == 1 || width == 1;
        let text = draw(&grid, is_boxed, [height.min(width), width]);
        prop_assert_eq!(maze(&text).grid, grid, "{}", text);
    }

    #[test]
    fn no_edit_makes_a_drawing_panic(
        style in 0..100_usize, edits in prop::collection::vec((0..999_usize, 0..20_usize), 1..5),
    ) {
        let styles: Vec<&str> = include_str!("drawings/styles.txt").split("%%\n").collect();
        let mut chars: Vec<char> = styles[style % styles.len()].chars().collect();
        for (at, with) in edits {
            let at = at % chars.len();
            drop(chars.splice(at..=at, "+-|_ \nS.o┌─│┘🐭\u{301}".chars().nth(with)));
        }
        let options = ReadOptions { format: Some("lines".into()), ..Default::default() };
        let mazes = read(String::from_iter(chars).as_bytes(), &options);
        prop_assert!(mazes.into_iter().flatten().flatten().all(|maze| maze.grid.is_thin()));
    }
}

#[test]
fn a_route_may_run_through_the_openings() {
    let solved = "+#+-+-+\n|###| |\n+-+#+ +\n|###  |\n+#+-+-+\n|#####|\n+-+-+#+\n";
    let bare = maze(&solved.replace('#', " "));
    for mark in ["#", "9"] {
        let found = maze(&solved.replace('#', mark));
        assert_eq!((&found.grid, found.query()), (&bare.grid, bare.query()), "{mark}");
    }
}

#[test]
fn marks_and_captions_are_not_passed_over() {
    let bare = PLAIN.replace(['S', 'G'], " ");
    let paired = PLAIN.replace('S', "x").replace('G', "o");
    assert_eq!(maze(&paired).query(), Ok(&ends([2, 3], [0, 0])));
    assert!(fault(&format!("{bare}start: 7\nend: 1\n")).contains("may number an endpoint's cell"));
    assert!(read(b"+--+--+\n|  S  |\n", &ReadOptions::default()).unwrap()[0].is_err());
    assert!(fault(&bare.replacen("+--+  +  +", "+--+  A  +", 1)).contains("where walls meet"));
}

#[test]
fn a_caption_with_two_places_stops_a_guess() {
    let text = format!("{}Path from (0, 3) to (2, 1)\n", PLAIN.replace(['S', 'G'], " "));
    assert!(fault(&text).contains("may be endpoints"), "{}", fault(&text));
}

#[test]
fn colour_codes_are_a_fault_only_where_they_shift_the_walls() {
    assert!(fault(&PLAIN.replace('G', "\x1b[31mG\x1b[0m")).contains("colour code"));
    let tinted: String = PLAIN.lines().map(|line| format!("\x1b[37m{line}\x1b[0m\n")).collect();
    assert_eq!(maze(&tinted).grid, maze(PLAIN).grid);
}

#[test]
fn a_destination_or_a_target_is_the_goal_of_a_source() {
    for goal in ["D", "t"] {
        assert_eq!(maze(&PLAIN.replace('G', goal)).query(), Ok(&ends([0, 0], [2, 3])));
    }
}

#[test]
fn crosses_among_box_characters_are_a_route() {
    let drawn = "┌   ┬───┬───┐\n│ +   + │   │\n├───┼   ┼   ┤\n│     +   +\n└───┴───┴───┘\n";
    let (found, bare) = (maze(drawn), maze(&drawn.replace('+', " ")));
    assert_eq!((&found.grid, found.query()), (&bare.grid, Ok(&ends([0, 0], [1, 2]))));
}

#[test]
fn plain_dashes_may_stand_among_box_characters() {
    let mixed =
        maze("┏-━-━-━-┓\n|S  |   |\n┣-╸ ╻ ╻ ┃\n|   | | |\n┃ ╺-┛ ┃ ┃\n|     |G|\n┗-━-━-┻-┛\n");
    assert_eq!((&mixed.grid, mixed.query()), (&maze(PLAIN).grid, maze(PLAIN).query()));
}

#[test]
fn a_symbol_that_is_named_as_a_wall_blocks_no_cell_beside_it() {
    let options = ReadOptions { wall: vec!["~".into()], ..ReadOptions::default() };
    let found = read_with(&PLAIN.replacen("--", "~~", 1), &options).unwrap();
    assert_eq!(found.grid, maze(PLAIN).grid);
}

#[test]
fn a_drawing_in_json_counts_its_cells() {
    let rows: Vec<&str> = PLAIN.lines().collect();
    for text in [format!("{rows:?}"), format!("{{\"maze\": {PLAIN:?}}}")] {
        assert_eq!(maze(&text), Maze { format: "json", ..maze(PLAIN) }, "{text}");
    }
    let placed = maze(&format!("{{\"maze\": {rows:?}, \"start_row\": 1, \"start_col\": 1}}"));
    assert_eq!(placed.grid.cols(), 13);
}

#[test]
fn a_tab_among_the_walls_is_named_as_the_fault() {
    assert!(fault(&PLAIN.replace("        ", "\t")).contains("line 6, column 2: a tab stands"));
}
