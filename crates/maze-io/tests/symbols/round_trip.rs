//! The same maze, saved in any way, reads back the same.

use maze_core::{Direction, Grid, Pos, Query, Weight};
use maze_io::{Format, Maze, ReadOptions, convert, read};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use crate::{drawn, options, reading};

/// A maze of random blocks with a start and a few goals, inside a border or not.
fn mazes(sides: std::ops::Range<usize>) -> impl Strategy<Value = Maze> {
    let widths = prop_oneof![4 => sides.clone(), 1 => 62..67usize];
    (sides, widths, any::<bool>(), 0.2..0.9).prop_flat_map(|(rows, cols, is_walled, share)| {
        let open = prop::collection::vec(prop::bool::weighted(share), rows * cols);
        let cells: Vec<Pos> = (0..rows * cols).map(|at| Pos::new(at / cols, at % cols)).collect();
        let ends = prop::sample::subsequence(cells, 2..=4).prop_shuffle();
        (open, ends).prop_map(move |(open, mut ends)| {
            let is_edge =
                |at: Pos| [0, rows - 1].contains(&at.row) || [0, cols - 1].contains(&at.col);
            let is_open = |at: Pos| {
                ends.contains(&at) || open[at.row * cols + at.col] && !(is_walled && is_edge(at))
            };
            let grid = Grid::from_fn(rows, cols, is_open).unwrap();
            let start = ends.remove(0);
            ends.sort_unstable();
            Maze::new(grid, Query { start, goals: ends }, "")
        })
    })
}

/// The ways to set out rows of cells: before, between cells, between rows, and after.
const LAYOUTS: [[&str; 4]; 10] = [
    ["", "", "\n", ""],
    ["\u{feff}A maze to solve\r\n\r\n", "", "\r\n", "\r\n\r\nGood luck!\r\n"],
    ["", " ", " \n", "\n"],
    ["", ",", ",\r", ""],
    ["Maze 1;;\n", ";", "\n", "\n;;\n"],
    ["", "\t", "\n\n", "\n"],
    ["\"", "\", \"", "\"\n\"", "\""],
    ["[[\"", "\",\"", "\"],[\"", "\"]]"],
    ["{\"maze\": [\"", "", "\", \"", "\"]}"],
    ["char maze[][] = {\n{'", "', '", "'}, // a row\n{'", "'}\n};"],
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn any_alphabet_in_any_layout(
        maze in mazes(6..14),
        legend in select(&[["#", "."], ["X", "."], ["█", "·"], ["#", "_"], ["1", "0"], ["⬛", "⬜"]][..]),
        [before, between, end, after] in select(&LAYOUTS[..]),
        is_utf16 in prop::bool::weighted(0.1),
    ) {
        let expected = drawn(&maze).unwrap();
        let row = |row: &str| {
            let cells = row.split_inclusive(|_| true);
            cells.map(|it| "#.".find(it).map_or(it, |at| legend[at])).collect::<Vec<_>>().join(between)
        };
        let text = [before, &expected.split('/').map(row).collect::<Vec<_>>().join(end), after].concat();
        let wide = format!("\u{feff}{}", text.trim_start_matches('\u{feff}'));
        let bytes = match is_utf16 {
            true => wide.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            false => text.clone().into_bytes(),
        };
        // Blocks of 1 so dense that they join up are asked about.
        let found = match reading(&bytes, "") {
            question if question.starts_with("error: 1 or 0 could be open") => reading(&bytes, "--open 0"),
            found => found,
        };
        prop_assert_eq!(found, expected, "{}", text);
    }

    #[test]
    fn empty_cells_as_the_floor(
        maze in mazes(6..14),
        [wall, start, goal] in select(&[["1", "S", "E"], ["1", "2", "3"], ["X", "Start", "End"]][..]),
        separator in select(&[",", ";", "\t"][..]),
        (has_labels, is_trailed) in any::<(bool, bool)>(),
    ) {
        let expected = drawn(&maze).unwrap();
        let rows: Vec<&str> = expected.split('/').collect();
        prop_assume!(expected.matches('.').count() * 4 > expected.len() && rows.iter().any(|it| !it.ends_with('.')));
        // Inside an outer wall, an empty row may be only spacing.
        prop_assume!(rows[0].contains("..") || rows.iter().all(|it| it.contains('#')));
        let name = |cell| "#SE".find(cell).map_or("", |at| [wall, start, goal][at]).to_string();
        let mut table: Vec<Vec<String>> = rows.iter().map(|it| it.chars().map(name).collect()).collect();
        if has_labels {
            table.iter_mut().enumerate().for_each(|(at, row)| row.insert(0, at.to_string()));
            let labels = (0..rows[0].len()).map(|at| at.to_string());
            table.insert(0, [String::new()].into_iter().chain(labels).collect());
        }
        let end = if is_trailed { separator } else { "" };
        let text: String = table.iter().map(|row| row.join(separator) + end + "\n").collect();
        prop_assert_eq!(reading(text.as_bytes(), ""), expected, "{}", text);
    }

    #[test]
    fn what_is_written_reads_back(
        maze in mazes(2..9),
        name in select(&["text", "matrix", "csv", "array", "json", "npy"][..]),
    ) {
        let written = convert::write(&maze, Format::named(name).unwrap()).unwrap();
        let text = String::from_utf8_lossy(&written.bytes);
        prop_assert_eq!(reading(&written.bytes, ""), drawn(&maze).unwrap(), "{}", text);
        if name == "csv" {
            prop_assert!(!text.contains(['=', '+', '-', '@']));
        }
    }

    #[test]
    fn weights_read_back(
        mut maze in mazes(3..16),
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
    fn json_holds_any_maze(mut maze in mazes(2..9), seed in 1..1000usize) {
        for (index, at) in maze.grid.positions().enumerate() {
            maze.grid.set_wall(at, Direction::STRAIGHT[index * seed % 4], index * seed % 7 < 3);
        }
        maze.grid = maze.grid.with_weights(|at| Weight::new((at.col * seed) as f64 / 7.0).unwrap());
        let bytes = convert::write(&maze, Format::named("json").unwrap()).unwrap().bytes;
        let back = read(&bytes, &ReadOptions::default()).unwrap().remove(0).unwrap();
        prop_assert_eq!((back.grid, back.tasks), (maze.grid, maze.tasks));
    }
}
