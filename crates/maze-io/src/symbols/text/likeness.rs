//! Whether a text is a maze at all.

use std::collections::BTreeSet;

use super::{
    labels,
    lines::{Kind, Line, are_spaced_out},
    split::Split,
};
use crate::{
    Error,
    symbols::{
        document::Document,
        vocabulary::{Sense, is_box_drawing, likely_end, number},
    },
};

/// More lines of words than this, and than there are rows, make a file a document or a program.
const NOTES: usize = 10;

/// What lines of source code start with.
const CODE: [&str; 8] =
    ["#include", "#define", "import ", "from ", "def ", "use ", "pub ", "class "];

/// Refuses a text with nothing like a maze, and a document even if it shows one somewhere.
pub(super) fn refuse_others(lines: &[Line], split: Split) -> Result<(), Error> {
    let words = || lines.iter().filter(|line| line.kind == Kind::Words);
    let is_code = |line: &Line| {
        line.text.ends_with(['{', '('])
            || line.text.ends_with(");")
            || CODE.iter().any(|it| line.text.starts_with(it))
    };
    let is_program = words().any(is_code);
    let closed_up: Option<Vec<Line>> = are_spaced_out(lines)
        .then(|| lines.iter().filter(|it| it.kind != Kind::Blank).copied().collect());
    let runs = closed_up.as_deref().unwrap_or(lines);
    let runs = runs.chunk_by(|a, b| a.is_row() == b.is_row() || b.kind == Kind::Blank);
    let mazes = runs.filter(|run| {
        run[0].is_row() && is_like_a_maze(run, split) && (!is_program || is_drawing(run))
    });
    let rows = mazes.flatten().filter(|line| line.is_row()).count();
    let prose = words().filter(|line| !line.is_comment() && line.text.len() > 12).count();
    let notes = prose + (words().count() - prose) / 4;
    let is_markdown = || lines.iter().any(|line| line.text.starts_with("```"));
    if rows == 0 || rows < 3 && notes > 2 {
        Err(nothing_found(lines))
    } else if notes > NOTES.max(rows) || prose > 0 && words().count() > 2 && is_markdown() {
        Err(no_maze(lines, "it is mostly words; if it holds a maze, name its --format"))
    } else {
        Ok(())
    }
}

/// Whether `rows` are plainly a maze, even inside a program.
fn is_drawing(rows: &[Line]) -> bool {
    let is_drawn = |row: &&Line| {
        let text = row.text.trim_start();
        text.len() > 2
            && text
                .split_inclusive(|_| true)
                .all(|cell| Sense::of(cell) != Sense::Unknown || likely_end(cell).is_some())
    };
    rows.iter().take(3).filter(is_drawn).count() == 3
}

/// Whether `rows` hold the symbols of a maze, or are a rectangle of a few others, unlike the stray
/// brackets and rules of other files.
pub(super) fn is_like_a_maze(rows: &[Line], split: Split) -> bool {
    // The last row may be cut short.
    let widths = || rows.iter().filter(|row| row.is_row()).map(|row| row.width);
    let even = widths().take_while(|&width| width == rows[0].width && width > 2).count();
    let is_rectangle = even > 2 && even + 1 >= widths().count();
    // The commonest case costs no survey.
    if is_rectangle && rows[0].text.starts_with("##") {
        return true;
    }
    let is_bracketed = |row: &&Line| {
        row.text.contains("[]") && row.text.split("[]").all(|it| it.trim().len() <= 1)
    };
    if rows.iter().take(8).filter(is_bracketed).count() > 2 {
        return true;
    }
    let grid = rows
        .iter()
        .filter(|row| row.is_row() && (rows.len() < 3 || !labels::is_header(row, split)));
    let cells = grid.flat_map(|row| split.cells(row.text).take(64));
    let cells: Vec<&str> = cells.filter(|cell| !cell.trim().is_empty()).take(256).collect();
    let count = |test: &dyn Fn(&str) -> bool| cells.iter().filter(|cell| test(cell)).count();
    let is_grid = widths().nth(1).is_some();
    let known = count(&|cell| {
        Sense::of(cell) != Sense::Unknown
            || is_box_drawing(cell)
            || is_grid && (number(cell).is_some() || likely_end(cell).is_some())
    });
    let has_ends = || count(&|cell| Sense::of(cell).is_mark()) == 2 && known * 3 >= cells.len();
    let has_few_kinds =
        || BTreeSet::from_iter(&cells).len() <= 6 && count(&|it| it.chars().count() > 8) == 0;
    let is_rule = !is_grid && count(&|cell| "-=*_#".contains(cell)) == cells.len();
    (cells.len() > 1 || cells == ["S"])
        && !is_rule
        && (known * 4 >= cells.len() * 3 || has_ends() || is_rectangle && has_few_kinds())
}

/// The error for a text in which nothing is like a maze.
pub(super) fn nothing_found(lines: &[Line]) -> Error {
    match lines.iter().find(|line| line.kind != Kind::Blank) {
        None => Error::new("the file is empty"),
        Some(first) if first.integers().is_some_and(|it| it.len() > 1) => {
            Error::new("no grid follows the size line")
        }
        Some(_) if is_in_another_encoding(lines) => {
            Error::new("the text is neither UTF-8 nor UTF-16; save it again as UTF-8")
        }
        Some(_) => no_maze(lines, "it holds no grid of symbols"),
    }
}

/// Whether the walls at both sides are characters that could not be decoded.
fn is_in_another_encoding(lines: &[Line]) -> bool {
    let is_lost = |line: &&Line| {
        let text = line.text.trim_start();
        text.starts_with(char::REPLACEMENT_CHARACTER) && text.ends_with(|c: char| !c.is_ascii())
    };
    lines.iter().filter(is_lost).count() * 2 > lines.len().max(4)
        && !lines.iter().any(|line| line.text.contains(is_binary))
}

fn no_maze(lines: &[Line], message: &str) -> Error {
    let is_text = !lines.iter().take(8).any(|line| line.text.contains(is_binary));
    Error::no_maze(if is_text { message } else { "it is in no known maze format" })
}

/// Refuses a narrow table of numbers under a header like `x,y`: its rows are cells.
pub(super) fn refuse_coordinates(
    lines: &[Line],
    split: Split,
    document: &Document,
) -> Result<(), Error> {
    let [header, first, ..] = lines else { return Ok(()) };
    let has = |axis: &str| split.cells(header.text).any(|it| it.eq_ignore_ascii_case(axis));
    let is_list = split != Split::Characters
        && header.width <= 6
        && (has("x") && has("y") || has("row") && (has("col") || has("column")))
        && split.cells(first.text).any(|cell| number(cell).is_some())
        && lines.iter().all(|line| line.width == header.width);
    let message =
        "this table lists cells by their coordinates; a maze has a row for each of its rows";
    if is_list { Err(document.error(header.text, message)) } else { Ok(()) }
}

/// Refuses binary data round a grid, which may stand where rows once did.
pub(super) fn refuse_damage(lines: &[Line], document: &Document) -> Result<(), Error> {
    let mut notes = lines.iter().filter(|line| !line.is_row());
    match notes.find_map(|line| line.text.find(is_binary).map(|at| &line.text[at..])) {
        Some(place) => Err(document.error(place, "the file is damaged: this is not text")),
        None => Ok(()),
    }
}

fn is_binary(c: char) -> bool {
    c.is_ascii_control() && !"\t\x0c\x1b".contains(c)
}
