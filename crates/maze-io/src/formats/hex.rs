//! A hexadecimal digit of walls for each cell, then the entry and the exit as `x,y`, then a route:
//! the output of the 42 schools' A-Maze-ing project.

use std::{
    io::Write,
    iter::{self, Peekable},
};

use maze_core::{Direction, Grid, Moves, Options, Pos, Query, Route, Solver};

use super::{Drafts, Format, Walls};
use crate::{
    Error, ReadOptions,
    draft::Draft,
    limits,
    queries::Line,
    source::Source,
    walls::{Masks, NORTH, SOUTH, WEST, after_titles, is_cut_short, mask, refuse_symbols},
};

pub(super) static HEX: Format = Format {
    name: "hex",
    about: "A hexadecimal digit of walls for each cell, then the entry and exit as x,y",
    extensions: &["hex"],
    walls: Walls::Thin,
    detect,
    read: Some(read),
    write: Some(write),
    ..Format::BASE
};

/// The letter of each of [`Direction::STRAIGHT`].
const COMPASS: [u8; 4] = *b"NWSE";
/// Detection judges by this many rows.
const SAMPLE: usize = 8;

/// Grids of other digits and letters disagree about half their walls, and lack an outer one.
fn detect(source: &Source) -> bool {
    let Some(lines) = after_titles(source.text(), is_top_row) else { return false };
    let rows: Vec<Vec<u8>> =
        lines.clone().take(SAMPLE).map_while(|line| row(line.text).ok()).collect();
    let cols = rows[0].len();
    let cells = rows.iter().take_while(|row| row.len() == cols).flatten().copied().collect();
    let masks = Masks { cols, cells };
    let gaps = masks.openings().filter(|&(_, side)| side != Direction::Down).count();
    let tail = source.text().lines().rev().map(|text| Line { number: 0, text });
    let ends = || lines.clone().skip(1).take(2 * SAMPLE).chain(tail.clone().take(4));
    let has_endpoints = || ends().any(|line| point(line).is_some());
    let has_letters = masks.cells.iter().any(|&walls| walls > 9);
    let is_sound = masks.disputes().count() * 8 <= masks.cells.len() && gaps <= 2;
    let is_enough = masks.rows() == SAMPLE || has_letters && masks.rows() > 1;
    // A row of F alone is likelier the ice of FrozenLake than cells shut on every side.
    let has_ways = masks.cells.iter().any(|&walls| walls < 15);
    is_sound && has_ways && (is_enough || masks.openings().next().is_none())
        || has_letters && gaps <= 2 && has_endpoints()
}

/// Whether `text` can be the top row: walled above and at its left, but for a gap or two.
fn is_top_row(text: &str) -> bool {
    let is_binary = || text.bytes().all(|byte| !byte.is_ascii_alphanumeric() || byte < b'2');
    text.trim_start().starts_with(|c: char| c.is_ascii_hexdigit() && c != '0')
        && !is_binary()
        && row(text).is_ok_and(|row| {
            let gaps = row.iter().filter(|&&walls| walls & NORTH == 0).count();
            gaps + usize::from(row[0] & WEST == 0) <= (row.len() / 3).clamp(1, 2)
        })
}

/// The digits of `text`, which may be spaced, or else the part of it that is no digit.
fn row(text: &str) -> Result<Vec<u8>, &str> {
    let is_spaced = text.trim().contains(char::is_whitespace);
    let mut walls = Vec::new();
    for word in text.split_whitespace() {
        for (at, c) in word.char_indices() {
            let digit = c.to_digit(16).filter(|_| at == 0 || !is_spaced);
            walls.push(digit.ok_or(&word[at..])? as u8);
        }
    }
    Ok(walls)
}

/// The two numbers on a line such as `3,4`, `(3, 4)` or `ENTRY=3,4  # x,y`.
fn point(line: Line) -> Option<[usize; 2]> {
    let text = line.text.split('#').next()?;
    let text = text.rsplit([':', '=']).next()?.trim().trim_matches(['(', ')', '[', ']']);
    let (x, y) = text.split_once([',', ';']).or_else(|| text.split_once(char::is_whitespace))?;
    Some([x.trim().parse().ok()?, y.trim().parse().ok()?])
}

fn read(source: &Source, options: &ReadOptions) -> Result<Drafts, Error> {
    refuse_symbols(options)?;
    let lines = after_titles(source.text(), is_top_row);
    let mut lines =
        lines.ok_or_else(|| Error::new("it has no rows of hexadecimal walls"))?.peekable();
    let mut drafts = vec![Ok(read_maze(&mut lines)?)];
    while drafts.last().is_some_and(Result::is_ok) {
        while lines.next_if(|line| !is_top_row(line.text)).is_some() {}
        if lines.peek().is_none() {
            break;
        }
        drafts.push(read_maze(&mut lines));
        limits::MAZES.check(drafts.len())?;
    }
    Ok(drafts)
}

fn read_maze<'a>(lines: &mut Peekable<impl Iterator<Item = Line<'a>>>) -> Result<Draft, Error> {
    let (masks, rows) = read_rows(lines)?;
    let locate = |at: Pos, fault: String| {
        let line = rows[at.row];
        let digit = line.text.matches(|c: char| !c.is_whitespace()).nth(at.col);
        line.error_at(digit.unwrap_or(line.text), fault)
    };
    let mut draft = Draft::new(masks.grid(locate)?);
    let openings: Vec<_> = masks.openings().collect();
    let ends: Vec<_> = iter::from_fn(|| lines.next_if(|&line| point(line).is_some())).collect();
    if is_cut_short(&openings, masks.cols) {
        return Err(rows[rows.len() - 1].error("the maze is cut short: its bottom wall is missing"));
    }
    draft.gaps = openings.iter().map(|&(at, _)| at).collect();
    match ends[..] {
        [] => {}
        [entry, exit] => {
            let route =
                lines.next_if(|line| line.text.trim().bytes().all(|it| COMPASS.contains(&it)));
            place_endpoints(&mut draft, [entry, exit], route.map_or("", |line| line.text.trim()));
        }
        [.., last] => return Err(last.error("expected two lines of x,y: the entry, then the exit")),
    }
    Ok(draft)
}

/// The rows, up to the entry or to the first other line below a closed bottom wall.
fn read_rows<'a>(
    lines: &mut Peekable<impl Iterator<Item = Line<'a>>>,
) -> Result<(Masks, Vec<Line<'a>>), Error> {
    let mut masks = Masks { cols: 0, cells: Vec::new() };
    let mut rows: Vec<Line> = Vec::new();
    while let Some(&line) = lines.peek() {
        let is_apart = rows.last().is_some_and(|last| last.number + 1 < line.number);
        let above = &masks.cells[masks.cells.len() - masks.cols..];
        let is_closed = || above.iter().filter(|&&it| it & SOUTH == 0).count() < 2;
        let walls = row(line.text);
        let fits = walls.as_ref().is_ok_and(|walls| rows.is_empty() || walls.len() == masks.cols);
        let is_entry = !rows.is_empty() && (is_apart || !fits) && point(line).is_some();
        if is_entry || is_apart && is_closed() && (!fits || is_top_row(line.text)) {
            break;
        }
        let walls = walls.map_err(|part| line.error_at(part, "expected a hexadecimal digit"))?;
        if !fits {
            return Err(line.error(format!(
                "the row has {} cells, not {}",
                walls.len(),
                masks.cols
            )));
        }
        masks.cols = walls.len();
        masks.cells.extend(walls);
        rows.extend(lines.next());
    }
    Ok((masks, rows))
}

/// The format says x,y. Some programs write row,col, which the route that they give then shows.
fn place_endpoints(draft: &mut Draft, lines: [Line; 2], route: &str) {
    let grid = &draft.grid;
    let swapped = lines.map(|line| Pos::from(point(line).unwrap_or_default()));
    let mut ends = swapped.map(|at| Pos::new(at.col, at.row));
    let step = |at: Pos, letter: u8| {
        let way = Direction::STRAIGHT[COMPASS.iter().position(|&it| it == letter)?];
        grid.step(at, way, Moves::Four)
    };
    let is_joined = |[from, to]: [Pos; 2]| route.bytes().try_fold(from, step) == Some(to);
    if !is_joined(ends) && is_joined(swapped) {
        draft.assumed.push("the entry and exit are row,col, as the file's own route shows".into());
        ends = swapped;
    } else if !is_joined(ends) && !route.is_empty() {
        draft.assumed.push("the entry and exit are right, and the file's own route is not".into());
    }
    if let Some((_, line)) = ends.iter().zip(lines).find(|(at, _)| !grid.contains(**at)) {
        let maze = format!("the maze, which is {} wide and {} high", grid.cols(), grid.rows());
        let flags = "give --start ROW,COL and --goal ROW,COL";
        draft.doubt = Some(line.error(format!("this x,y is outside {maze}; {flags}")));
    } else {
        (draft.starts, draft.goals) = (vec![ends[0]], vec![ends[1]]);
    }
}

/// Of several goals it keeps the nearest, so that the route stays as long.
fn write(grid: &Grid, query: Option<&Query>) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    for at in grid.positions() {
        bytes.push(b"0123456789ABCDEF"[usize::from(mask(grid, at))]);
        bytes.extend((at.col + 1 == grid.cols()).then_some(b'\n'));
    }
    if let Some(query) = query {
        let solution = Solver::new(grid, &Options::default())?.solve(query)?;
        let (entry, exit) = (query.start, solution.route().map_or(query.goals[0], Route::end));
        writeln!(bytes, "\n{},{}\n{},{}", entry.col, entry.row, exit.col, exit.row)?;
        let ways = solution.route().into_iter().flat_map(Route::directions);
        bytes.extend(ways.map(|way| COMPASS[way as usize]).chain([b'\n']));
    }
    Ok(bytes)
}
