//! A hexadecimal digit of walls for each cell, then the entry and the exit as `x,y`, then a route:
//! the output of the 42 schools' A-Maze-ing project.

mod trailer;

use std::{
    io::Write,
    iter::{self, Peekable},
};

use maze_core::{Direction, Grid, Options, Pos, Query, Route, Solver};

use self::trailer::{COMPASS, points, route};
use crate::{
    Error, Format, ReadOptions,
    draft::{Draft, Drafts},
    format::Walls,
    limits,
    queries::Line,
    source::Source,
    walls::{
        Masks, NORTH, SOUTH, WEST, after_titles, doubt_gaps, is_cut_short, mask, refuse_symbols,
    },
};

pub(super) static HEX: Format = Format {
    name: "hex",
    about: "A hexadecimal digit of walls for each cell, then the entry and exit as x,y",
    extensions: &["hex"],
    walls: Walls::Thin,
    detect: |source| is_usual(source) || is_renumbered(source.text()),
    read: Some(read),
    write: Some(write),
    ..Format::BASE
};

/// Detection judges by this many rows.
const SAMPLE: usize = 8;

/// Grids of other digits and letters disagree about half their walls, and lack an outer one.
fn is_usual(source: &Source) -> bool {
    let Some(lines) = after_titles(source.text(), is_top_row) else { return false };
    let rows: Vec<Vec<u8>> =
        lines.clone().take(SAMPLE).map_while(|line| row(line.text).ok()).collect();
    let cols = rows[0].len();
    let cells = rows.iter().take_while(|row| row.len() == cols).flatten().copied().collect();
    let masks = Masks { cols, cells };
    let gaps = masks.openings().filter(|&(_, side)| side != Direction::Down).count();
    let has_endpoints = || {
        lines.clone().skip(1).take(2 * SAMPLE).any(|line| points(line.text).is_some())
            || ends_with_points(source.text())
    };
    // E alone is likelier the end of a grid of 1s.
    let has_letters = masks.cells.iter().any(|&walls| walls > 9 && walls != 0xe);
    let is_sound = masks.disputes().count() * 8 <= masks.cells.len() && gaps <= 2;
    let is_agreed = masks.rows() > 2 && masks.disputes().next().is_none();
    let is_enough = masks.rows() == SAMPLE || has_letters && masks.rows() > 1;
    // A row of F alone is likelier the ice of FrozenLake than cells shut on every side.
    let has_ways = masks.cells.iter().any(|&walls| walls < 15);
    is_sound && has_ways && (is_enough || masks.openings().next().is_none())
        || has_letters && (gaps <= 2 || is_agreed) && has_endpoints()
}

/// Whether a grid with an entry after it has its bits in an order of its own.
fn is_renumbered(text: &str) -> bool {
    after_titles(text, is_row).filter(|_| ends_with_points(text)).is_some_and(|lines| {
        let mut lines = lines.peekable();
        read_rows(&mut lines).is_ok_and(|(masks, _)| masks.renumbered().is_some())
            && lines.any(|line| points(line.text).is_some())
    })
}

fn ends_with_points(text: &str) -> bool {
    let end = if text.contains('\n') { '\n' } else { '\r' };
    text.rsplit_terminator(end).take(4).any(|line| points(line.trim_end()).is_some())
}

fn is_row(text: &str) -> bool {
    !is_binary(text) && row(text).is_ok()
}

fn is_binary(text: &str) -> bool {
    text.bytes().all(|byte| !byte.is_ascii_alphanumeric() || byte < b'2')
}

/// Whether `text` can be the top row: walled above and at its left, but for a gap or two.
fn is_top_row(text: &str) -> bool {
    text.trim_start().starts_with(|c: char| c.is_ascii_hexdigit() && c != '0')
        && !is_binary(text)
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

fn read(source: &Source, options: &ReadOptions) -> Result<Drafts, Error> {
    refuse_symbols(options)?;
    let text = source.text();
    let is_top = if is_renumbered(text) { is_row } else { is_top_row };
    let lines = after_titles(text, is_top);
    let mut lines =
        lines.ok_or_else(|| Error::new("it has no rows of hexadecimal walls"))?.peekable();
    if let Some(line) = lines.peek().and_then(|top| damaged_row_above(text, top)) {
        return Err(line.error("the top row is damaged, or is not walled above"));
    }
    let is_unended = !text.ends_with(char::is_whitespace);
    let mut drafts = vec![Ok(read_maze(&mut lines, is_top, is_unended, options)?)];
    while drafts.last().is_some_and(Result::is_ok) && lines.peek().is_some() {
        drafts.push(read_maze(&mut lines, is_top, is_unended, options));
        limits::MAZES.check(drafts.len())?;
    }
    Ok(drafts)
}

/// The line above `top`, if it is no title but a row with at most one bad digit.
fn damaged_row_above<'a>(text: &'a str, top: &Line) -> Option<Line<'a>> {
    let above = Line::all(text).nth(top.number.checked_sub(2)?)?;
    let digits = |line: &Line| line.text.chars().filter(char::is_ascii_hexdigit).count();
    let is_as_long = above.text.chars().count() == top.text.chars().count();
    (is_as_long && digits(&above) + 1 >= digits(top)).then_some(above)
}

fn read_maze<'a>(
    lines: &mut Peekable<impl Iterator<Item = Line<'a>>>,
    is_top: fn(&str) -> bool,
    is_unended: bool,
    options: &ReadOptions,
) -> Result<Draft, Error> {
    let (masks, rows) = read_rows(lines)?;
    let renumbered = masks.renumbered();
    let masks = renumbered.as_ref().unwrap_or(&masks);
    let locate = |at: Pos, fault: String| {
        let line = rows[at.row];
        let digit = line.text.matches(|c: char| !c.is_whitespace()).nth(at.col);
        line.error_at(digit.unwrap_or(line.text), fault)
    };
    let mut draft = Draft::new(masks.grid(locate)?);
    if renumbered.is_some() {
        draft.assumed.push("the bits are in an order of their own, as the outer wall shows".into());
    }
    let openings: Vec<_> = masks.openings().collect();
    if is_cut_short(&draft.grid, &openings) {
        return Err(rows[rows.len() - 1].error("the maze is cut short: its bottom wall is missing"));
    }
    draft.gaps = openings.iter().map(|&(at, _)| at).collect();
    let is_trailer = |&Line { text, .. }: &Line| {
        !is_top(text) || points(text).is_some() || route(text).is_some()
    };
    let below: Vec<Line> = iter::from_fn(|| lines.next_if(is_trailer)).collect();
    trailer::apply(&mut draft, &below, is_unended && lines.peek().is_none(), options.coords)?;
    if draft.starts.is_empty() && draft.doubt.is_none() && !options.names_endpoints() {
        draft.doubt = doubt_gaps(&draft);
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
        let is_closed = || above.iter().filter(|&&walls| walls & SOUTH == 0).count() < 2;
        let walls = row(line.text);
        let fits = walls.as_ref().is_ok_and(|walls| rows.is_empty() || walls.len() == masks.cols);
        let is_entry = !rows.is_empty() && (is_apart || !fits) && points(line.text).is_some();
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
