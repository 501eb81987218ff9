//! The same maze, saved in any way, reads back the same.

use maze_core::{Direction, Grid, Pos, Query, Weight};
use maze_io::{Error, Format, Maze, ReadOptions, convert, read};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use crate::{drawn, options, reading};

/// Random blocks with a start and a few goals, inside a border or not.
fn fields(
    sides: std::ops::Range<usize>,
    open: std::ops::Range<f64>,
) -> impl Strategy<Value = Maze> {
    let widths = prop_oneof![8 => sides.clone(), 1 => 62..67usize];
    (sides, widths, any::<bool>(), open).prop_flat_map(|(rows, cols, is_walled, share)| {
        let open = prop::collection::vec(prop::bool::weighted(share), rows * cols);
        let cells = Vec::from_iter((0..rows * cols).map(|at| Pos::new(at / cols, at % cols)));
        (open, prop::sample::subsequence(cells, 2..=4).prop_shuffle()).prop_map(
            move |(open, mut ends)| {
                let is_edge =
                    |at: Pos| [0, rows - 1].contains(&at.row) || [0, cols - 1].contains(&at.col);
                let is_open = |at: Pos| {
                    ends.contains(&at)
                        || open[at.row * cols + at.col] && !(is_walled && is_edge(at))
                };
                let grid = Grid::from_fn(rows, cols, is_open).unwrap();
                let start = ends.remove(0);
                ends.sort_unstable();
                Maze::new(grid, Query { start, goals: ends }, "")
            },
        )
    })
}

/// A perfect maze inside its outer wall, as `#S.#/…`. Each room opens upward or to the left.
fn walled() -> impl Strategy<Value = String> {
    (3..9usize, 3..9usize, any::<u64>()).prop_map(|(rows, cols, ways)| {
        let mut cells = vec![vec!['#'; 2 * cols + 1]; 2 * rows + 1];
        for (row, col) in (0..rows * cols).map(|room| (room / cols, room % cols)) {
            let is_upward = col == 0 || row > 0 && ways >> (row * cols + col) & 1 == 1;
            let (row, col) = (2 * row + 1, 2 * col + 1);
            cells[row][col] = '.';
            cells[row - usize::from(is_upward)][col - usize::from(!is_upward)] = '.';
        }
        (cells[0][1], cells[1][1], cells[2 * rows - 1][2 * cols - 1]) = ('#', 'S', 'E');
        Vec::from_iter(cells.iter().map(String::from_iter)).join("/")
    })
}

/// `maze` with `legend` for its wall, floor, start and goal, and this text before it, between its
/// cells, between its rows and after it.
fn saved(maze: &str, legend: [&str; 4], [before, between, end, after]: [&str; 4]) -> String {
    let row = |row: &str| {
        Vec::from_iter(row.chars().map(|cell| legend["#.SE".find(cell).unwrap()])).join(between)
    };
    [before, &Vec::from_iter(maze.split('/').map(row)).join(end), after].concat()
}

const LAYOUTS: [[&str; 4]; 11] = [
    ["", "", "\n", ""],
    ["\u{feff}A maze to solve\r\n\r\n", "", "\r\n", "\r\n\r\nGood luck!\r\n"],
    ["", "", "\r\r\n", "\r\r\n"],
    ["", " ", " \n", "\n"],
    ["", ",", ",\r", ""],
    ["Maze 1;;\n", ";", "\n", "\n;;\n"],
    ["", "\t", "\n\n", "\n"],
    ["\"", "\", \"", "\"\n\"", "\""],
    ["[[\"", "\",\"", "\"],[\"", "\"]]"],
    ["{\"maze\": [\"", "", "\", \"", "\"]}"],
    ["char maze[][] = {\n{'", "', '", "'}, // a row\n{'", "'}\n};"],
];

/// The maze in `text`, or the question about it.
fn answer(text: &str, options: &ReadOptions) -> Result<Maze, Error> {
    let maze = read(text.as_bytes(), options)?.remove(0)?;
    maze.query()?;
    Ok(maze)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn no_separator_or_line_end_matters(
        maze in fields(6..14, 0.3..0.9),
        [wall, floor] in select(&[["#", "."], ["X", "."], ["█", "·"], ["#", "_"], ["⬛", "⬜"]][..]),
        layout in select(&LAYOUTS[..]),
    ) {
        let maze = drawn(&maze).unwrap();
        let text = saved(&maze, [wall, floor, "S", "E"], layout);
        prop_assert_eq!(reading(text.as_bytes(), ""), maze, "{}", text);
    }

    #[test]
    fn no_polarity_matters(maze in walled(), [wall, floor] in select(&[["1", "0"], ["0", "1"], ["0", "255"]][..]), layout in select(&LAYOUTS[3..9])) {
        let text = saved(&maze, [wall, floor, "2", "3"], layout);
        prop_assert_eq!(reading(text.as_bytes(), ""), maze, "{}", text);
    }

    /// Rows of single digits are read at a glance, and those with a longer number field by field.
    #[test]
    fn long_rows_of_digits_mix_with_others(
        maze in fields(31..37, 0.3..0.9),
        layout in select(&[LAYOUTS[3], LAYOUTS[4], LAYOUTS[5], LAYOUTS[6], ["", ",", "\r\n", ""], ["[[", ", ", "],[", "]]"], ["int m[][] = {{", ",", ",},\n{", "}};"]][..]),
    ) {
        let maze = drawn(&maze).unwrap();
        let text = saved(&maze, ["1", "0", "-2", "-3"], layout);
        prop_assert_eq!(reading(text.as_bytes(), "--wall 1 --start -2 --goal -3"), maze);
    }

    #[test]
    fn no_margin_or_tile_width_matters(
        maze in walled(),
        (wall, floor) in (select(&["#", "█", "X"][..]), select(&[" ", "."][..])),
        (width, left, right, top) in (1..=4usize, 0..5usize, 0..3usize, 0..3usize),
    ) {
        let [left, right] = [left, right].map(|blanks| " ".repeat(blanks));
        let mark = |mark: &str| format!("{mark}{}", floor.repeat(width - 1));
        let legend = [&*wall.repeat(width), &floor.repeat(width), &mark("S"), &mark("E")];
        let text = saved(&maze, legend, [&("\n".repeat(top) + &left), "", &format!("{right}\n{left}"), "\n"]);
        prop_assert_eq!(reading(text.as_bytes(), ""), maze, "{}", text);
    }

    #[test]
    fn a_rectangle_of_blanks_is_read_cell_for_cell(maze in fields(8..14, 0.8..0.97), between in select(&["", ",", "\t"][..])) {
        let maze = drawn(&maze).unwrap();
        let floor = if between.is_empty() { " " } else { "" };
        let text = saved(&maze, ["#", floor, "S", "E"], ["", between, "\n", "\n"]);
        let found = reading(text.as_bytes(), "");
        prop_assume!(!found.contains("the empty last column"));
        prop_assert_eq!(found, maze, "{}", text);
    }

    /// Whichever choices are followed, the questions end, no end is guessed once a choice has named
    /// one, and some way leads to the grid that was meant.
    #[test]
    fn a_choice_never_leads_to_a_new_guess(
        maze in walled(),
        legend in select(&[["#", ".", "K", "E"], ["#", ".", "S", "K"], ["#", ".", "K", "."], ["#", ".", ".", "K"], ["1", "0", "7", "0"], ["#", " ", "P", "S"]][..]),
        size in select(&["", "99 2\n"][..]),
    ) {
        let text = saved(&maze, legend, [size, "", "\n", "\n"]);
        let (mut open, mut answers) = (vec![(ReadOptions::default(), 0)], Vec::new());
        while let Some((options, depth)) = open.pop() {
            prop_assert!(depth < 6, "the questions never end for {:?}\n{}", options, text);
            match answer(&text, &options) {
                Ok(found) => {
                    let query = found.query().unwrap();
                    let guesses = found.assumed.iter().filter(|said| said.starts_with("the start is") || said.starts_with("the goal is"));
                    prop_assert!(!query.goals.contains(&query.start), "{:?}\n{}", options, text);
                    prop_assert!(!options.names_endpoints() || guesses.count() == 0, "{:?}\n{}", options, text);
                    answers.push(drawn(&found).unwrap().replace(['S', 'E'], "."));
                }
                Err(question) => for choice in &question.choices {
                    let mut next = options.clone();
                    for setting in &choice.settings {
                        // Where only the user knows an end, it is a room with no mark.
                        let room = if setting.name == "start" { "1,3" } else { "3,3" };
                        next.set(&setting.name, setting.value.as_deref().unwrap_or(room)).unwrap();
                    }
                    open.push((next, depth + 1));
                },
            }
        }
        prop_assert!(answers.contains(&maze.replace(['S', 'E'], ".")), "{:?}\n{}", answers, text);
    }

    #[test]
    fn what_is_written_reads_back(
        maze in fields(2..9, 0.2..0.9),
        name in select(&["text", "matrix", "csv", "array", "json", "npy"][..]),
    ) {
        let written = convert::write(&maze, Format::named(name).unwrap()).unwrap();
        let text = String::from_utf8_lossy(&written.bytes);
        prop_assert_eq!(reading(&written.bytes, ""), drawn(&maze).unwrap(), "{}", text);
        prop_assert!(name != "csv" || !text.contains(['=', '+', '-', '@']));
    }

    #[test]
    fn weights_read_back(
        mut maze in fields(3..16, 0.2..0.9),
        name in select(&["matrix", "csv", "array"][..]),
        seed in 1..1000usize,
    ) {
        let cost = |at: Pos| (1 + (at.row * 31 + at.col + 5) * seed % 797) as f64 / 4.0;
        maze.grid = maze.grid.with_weights(|at| Weight::new(cost(at)).unwrap());
        let bytes = convert::write(&maze, Format::named(name).unwrap()).unwrap().bytes;
        let back = read(&bytes, &options("--weights")).and_then(|mut all| drawn(&all.remove(0)?));
        prop_assert_eq!(back, drawn(&maze), "{}", String::from_utf8_lossy(&bytes));
    }

    #[test]
    fn json_holds_any_maze(mut maze in fields(2..9, 0.2..0.9), seed in 1..1000usize) {
        for (index, at) in maze.grid.positions().enumerate() {
            maze.grid.set_wall(at, Direction::STRAIGHT[index * seed % 4], index * seed % 7 < 3);
        }
        maze.grid = maze.grid.with_weights(|at| Weight::new((at.col * seed) as f64 / 7.0).unwrap());
        let bytes = convert::write(&maze, Format::named("json").unwrap()).unwrap().bytes;
        let back = read(&bytes, &ReadOptions::default()).unwrap().remove(0).unwrap();
        prop_assert_eq!((back.grid, back.tasks), (maze.grid, maze.tasks));
    }
}
