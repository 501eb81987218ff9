//! What must hold for any bytes at all. The fuzzer looks for bytes that break it.

use std::num::NonZeroUsize;

use maze_core::{Cost, Options, Pos, Solver, Weight};
use maze_io::{
    Coords, Crop, Endpoint, Error, FORMATS, Maze, ReadOptions, answer::Question, convert, queries,
    read,
};

/// Larger mazes would slow the fuzzer without showing it anything new.
const MOST_CELLS: usize = 1500;

/// `choice` picks the flags to read with, and the format to write.
pub fn exercise(bytes: &[u8], choice: usize) {
    for options in [ReadOptions::default(), options(choice)] {
        for maze in read(bytes, &options).unwrap_or_else(|error| vec![Err(error)]).iter().take(4) {
            match maze {
                Ok(maze) => check_maze(maze, choice),
                Err(error) => check_error(error),
            }
        }
    }

    let graph = r#"digraph { a [start=true] a -> "b c" -> 1 -> é; é [goal=true] }"#;
    for maze in ["#####\n#S..#\n#.#.#\n#..E#\n#####\n", graph] {
        ask(bytes, &read(maze.as_bytes(), &ReadOptions::default()).unwrap().remove(0).unwrap());
    }
}

/// Reads `bytes` as queries on `maze`, and as an answer to it.
fn ask(bytes: &[u8], maze: &Maze) {
    for task in queries::read(bytes, maze).unwrap_or_else(|error| vec![Err(error)]) {
        task.map_or_else(|error| check_error(&error), |task| task.query.check(&maze.grid).unwrap());
    }
    let (grid, query, options) = (&maze.grid, maze.query().unwrap(), Options::default());
    match (Question { grid, query, options }).read(bytes, None) {
        Ok(reading) => _ = maze_core::check::check(grid, query, &options, &reading.answer).unwrap(),
        Err(error) => check_error(&error),
    }
}

fn options(choice: usize) -> ReadOptions {
    let (mut options, pick) = (ReadOptions::default(), choice / 6);
    let symbol = ["0", "1", "#", " ", "205", "x"][pick % 6].to_owned();
    match choice % 6 {
        0 if pick % 4 == 3 => options.directed = true,
        0 => options.weights = true,
        1 if pick % 5 == 1 => (options.keys, options.one_way) = (true, true),
        2 if pick % 5 == 1 => options.portal.push(symbol),
        2 if pick % 5 == 3 => options.stairs.push(symbol),
        3 if pick % 5 == 1 => options.radius = "1.5".parse().ok(),
        1 => options.wall.push(symbol),
        2 => options.open.push(symbol),
        3 => options.goals.push(Endpoint::Symbol(symbol)),
        4 => match pick % 5 {
            0 => options.start = Some(Endpoint::At([pick % 3, pick % 7].into())),
            1 => options.goals.push(Endpoint::Centre),
            2 => options.tile = NonZeroUsize::new(pick % 4 + 1),
            3 => options.coords = Some(Coords::Xy),
            _ => {
                let first = Pos::new(pick % 3, pick % 4);
                let last = Pos::new(first.row + pick % 13, first.col + pick % 17);
                options.crop = Some(Crop { first, last });
            }
        },
        _ => options.format = Some(FORMATS[pick % FORMATS.len()].name.into()),
    }
    options
}

fn check_error(error: &Error) {
    let report = error.report("file", false);
    assert!(!report.contains(|next: char| next.is_control() && next != '\n'), "{report:?}");
}

/// Its endpoints are open cells, and a format that claims to hold it gives it back.
fn check_maze(maze: &Maze, choice: usize) {
    for task in &maze.tasks {
        task.as_ref().map_or_else(check_error, |task| task.query.check(&maze.grid).unwrap());
    }
    let formats = Vec::from_iter(convert::writable().filter(|format| format.is_readable()));
    let format = formats[choice / 6 % formats.len()];
    if maze.grid.rows() * maze.grid.cols() <= MOST_CELLS
        && let Ok(written) = convert::write(maze, format)
        && written.changes.is_empty()
    {
        let back = read(&written.bytes, &ReadOptions::default()).unwrap().remove(0).unwrap();
        let is_same = match back.grid.edges() {
            // Its cells have become nodes.
            Some(_) => cost(&back) == cost(maze),
            None => graph(&back) == graph(maze),
        };
        assert!(is_same, "as {format}: {back:?} is not {maze:?}");
    }
}

fn graph(maze: &Maze) -> Vec<(bool, Weight, Vec<Pos>)> {
    let grid = &maze.grid;
    let cell = |at| (grid.is_open(at), grid.weight(at), grid.neighbours(at, maze.moves).collect());
    grid.positions().map(cell).collect()
}

fn cost(maze: &Maze) -> Option<Cost> {
    let options = Options::default();
    let solution = Solver::new(&maze.grid, &options).ok()?.solve(maze.query().ok()?).ok()?;
    Some(solution.route()?.cost(&maze.grid, &options))
}
