//! Whether a text is a maze at all.

use super::{
    lines::{Kind, Line},
    split::Split,
};
use crate::{
    Error,
    symbols::{
        document::Document,
        vocabulary::{Sense, likely_end, number},
    },
};

/// More lines of prose than this, and than there are rows, make a file a document.
const PROSE_LINES: usize = 10;

/// Refuses a document or a program, even if it shows a maze somewhere.
pub(super) fn refuse_prose(lines: &[Line]) -> Result<(), Error> {
    let words = || lines.iter().filter(|line| line.kind == Kind::Words);
    let prose = words().filter(|line| !line.is_comment() && line.text.len() > 12).count();
    let is_markdown = || lines.iter().any(|line| line.text.starts_with("```"));
    let rows = || lines.iter().filter(|line| line.is_row() && line.width > 2).count();
    if prose > PROSE_LINES && prose > rows() || prose > 0 && words().count() > 2 && is_markdown() {
        return Err(no_maze(lines, "it is mostly words; if it holds a maze, name its --format"));
    }
    Ok(())
}

/// Whether `rows` hold the symbols of a maze or have the shape of one, unlike the stray brackets
/// and rules of other files.
pub(super) fn is_like_a_maze(rows: &[Line], split: Split) -> bool {
    let is_rectangle = rows.len() > 2 && rows.iter().all(|row| row.width == rows[0].width);
    if is_rectangle && rows[0].width > 2 {
        return true;
    }
    let cells = rows.iter().filter(|row| row.is_row()).flat_map(|row| split.cells(row.text));
    let cells = cells.filter(|cell| !cell.trim().is_empty()).take(1000);
    let is_known = |cell: &&str| {
        Sense::of(cell) != Sense::Unknown
            || rows.len() > 1 && (number(cell).is_some() || likely_end(cell).is_some())
    };
    let marks = cells.clone().filter(|cell| Sense::of(cell).is_mark()).count();
    let is_rule = rows.len() == 1 && cells.clone().all(|cell| "-=*_#".contains(cell));
    let (known, all) = (cells.clone().filter(is_known).count(), cells.count());
    all > 1 && !is_rule && (known * 4 >= all * 3 || marks == 2 && known * 3 >= all)
}

/// The error for a text in which nothing is like a maze.
pub(super) fn nothing_found(lines: &[Line]) -> Error {
    match lines.iter().find(|line| line.kind != Kind::Blank) {
        None => Error::new("the file is empty"),
        Some(first) if first.integers().is_some_and(|it| it.len() > 1) => {
            Error::new("no grid follows the size line")
        }
        Some(_) => no_maze(lines, "it holds no grid of symbols"),
    }
}

fn no_maze(lines: &[Line], message: &str) -> Error {
    let is_text = !lines.iter().take(8).any(|line| line.text.contains(is_binary));
    Error::no_maze(if is_text { message } else { "it is in no known maze format" })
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
