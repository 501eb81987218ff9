//! Grids of symbols and numbers: exact readings, exact errors, and round trips.

mod legend;
mod limits;
mod nested;
mod npy;
mod properties;
mod rules;
mod stored;
mod text;

use maze_core::Pos;
use maze_io::{Error, Maze, ReadOptions, read};

/// Options from flags as they are typed, with `_` for a space.
fn options(flags: &str) -> ReadOptions {
    let mut options = ReadOptions::default();
    let mut words = flags.split_whitespace();
    while let Some(flag) = words.next() {
        let is_switch = ["--weights", "--keys", "--one-way", "--wrap"].contains(&flag);
        let value = if is_switch { "true" } else { words.next().unwrap() };
        options.set(&flag[2..], &value.replace('_', " ")).unwrap();
    }
    options
}

/// A maze as `S.#/#.E`, with any weight other than 1 in brackets. Rules show as their letters and
/// arrows, a portal's number, `=` for the top of stairs and `*` for a thing to collect, or `!`
/// if it is a goal too.
fn drawn(maze: &Maze) -> Result<String, Error> {
    let (grid, query) = (&maze.grid, maze.query()?);
    let rules = grid.rules();
    let portal = |at: Pos| rules.portals.iter().position(|cells| cells.contains(&at));
    let cell = |at: Pos| match grid.weight(at).to_f64() {
        _ if at == query.start => "S".into(),
        _ if rules.collect.contains(&at) => {
            if query.goals.contains(&at) { "!" } else { "*" }.into()
        }
        _ if query.goals.contains(&at) => "E".into(),
        _ if let Some(letter) = rules.keys.get(&at) => letter.to_string(),
        _ if let Some(way) = rules.one_way.get(&at) => format!("[{way}]"),
        _ if let Some(number) = portal(at) => number.to_string(),
        _ if rules.stairs.contains(&at) => "=".into(),
        _ if !grid.is_open(at) => "#".into(),
        1.0 => ".".into(),
        weight => format!("({weight})"),
    };
    let row = |row| (0..grid.cols()).map(|col| cell(Pos::new(row, col))).collect::<String>();
    Ok((0..grid.rows()).map(row).collect::<Vec<_>>().join("/"))
}

/// Each maze in `bytes` or its error, joined by ` + `.
fn reading(bytes: &[u8], flags: &str) -> String {
    let said =
        |error: Error| format!("{}: {error}", if error.is_no_maze() { "skip" } else { "error" });
    let each = |maze: Result<Maze, Error>| maze.and_then(|maze| drawn(&maze)).unwrap_or_else(said);
    match read(bytes, &options(flags)) {
        Ok(mazes) => mazes.into_iter().map(each).collect::<Vec<_>>().join(" + "),
        Err(error) => said(error),
    }
}

/// Holds each text, read with its flags, to its reading, however its lines end. `…`
/// stands for any text.
#[track_caller]
fn check(cases: &[(&str, &str, &str)]) {
    let fault = |(text, flags, expected): (String, &str, &str)| {
        let found = reading(text.as_bytes(), flags);
        let is_right = match expected.split_once('…') {
            Some((start, end)) => found.starts_with(start) && found.ends_with(end),
            None => found == expected,
        };
        (!is_right).then(|| format!("{text:?} {flags}\n  is {found}\n not {expected}"))
    };
    let saved = cases.iter().flat_map(|&(text, flags, expected)| {
        let ends = if text.contains('\r') { &["\n"][..] } else { &["\n", "\r\n", "\r"] };
        ends.iter().map(move |end| (text.replace('\n', end), flags, expected))
    });
    let faults: Vec<String> = saved.filter_map(fault).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// Holds each of `texts`, read with no flags, to the one reading.
#[track_caller]
fn check_all(expected: &str, texts: &[&str]) {
    check(&texts.iter().map(|&text| (text, "", expected)).collect::<Vec<_>>());
}

fn only(text: &str) -> Maze {
    read(text.as_bytes(), &ReadOptions::default()).unwrap().remove(0).unwrap()
}
