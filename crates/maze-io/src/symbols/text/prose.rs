//! Tells a text that is plainly no maze: prose, a README, source code or a table of something else.

use super::{
    blocks::crop,
    ink::Ink,
    lines::{Kind, Lines},
};
use crate::{
    Error,
    symbols::{
        sheet::{LABEL, census},
        split::{Split, is_record},
        table::Row,
        vocabulary::has_word,
    },
};

/// A file may have this many lines of prose, or as many as it has rows.
const MOST_PROSE: usize = 12;

/// Fails if `lines` are no maze, offering the rows that are most like one.
pub(super) fn check(lines: &Lines, ink: &Ink, split: Split) -> Result<(), Error> {
    let of =
        |wanted: Kind| lines.iter().filter(move |(_, kind)| *kind == wanted).map(|&(row, _)| row);
    if split != Split::Characters && lists_cells(lines[0].0.line.text) {
        return Err(lines[0]
            .0
            .line
            .error("this table lists cells by their coordinates, and is no grid"));
    }
    if of(Kind::Row).take(MOST_PROSE).take_while(|row| is_record(row.line.text)).count()
        == MOST_PROSE
    {
        return Err(Error::no_maze("it is a table of other things than cells"));
    }
    if of(Kind::Note).next().is_none() && of(Kind::Row).nth(1).is_some() && ink.is_plain {
        return Ok(());
    }
    let is_row = |(_, kind): &(Row, Kind)| *kind == Kind::Row;
    let runs = lines.chunk_by(|a, b| is_row(a) && is_row(b)).filter(|run| is_row(&run[0]));
    let best =
        runs.max_by_key(|run| run.iter().map(|(row, _)| ink.count(row.cells)).sum::<usize>());
    let Some(best) = best.map(|run| Vec::from_iter(run.iter().map(|&(row, _)| row))) else {
        return Ok(());
    };
    let is_drawn =
        |row: &&Row| row.span().len() > 2 && ink.count(row.cells) > 1 && !has_word(row.line.text);
    let is_grid = ink.is_usual
        && ink.is_plain
        && best
            .iter()
            .filter(is_drawn)
            .any(|row| row.cells != best[0].cells || b".0".contains(&row.cells[0]))
        && best.iter().filter(is_drawn).count() * 2 > best.len().max(2);

    let opens = |row: Row, marks: &[&str]| {
        marks.iter().any(|mark| row.line.text.trim_start().starts_with(mark))
    };
    let prose = of(Kind::Note).filter(|&row| !opens(row, &["#", "//", ";", "%"])).count();
    let is_markdown = lines.iter().any(|&(row, _)| opens(row, &["```"]))
        && of(Kind::Note).any(|row| opens(row, &["# ", "## "]));
    let names_columns = |&(row, kind): &(Row, Kind)| {
        let is_word = |&id: &u8| id > b'9' && id != LABEL;
        kind == Kind::Note
            && row.cells.len() == best[0].cells.len().max(2)
            && row.cells[1..].iter().all(is_word)
    };
    let heading = lines.iter().take_while(|line| !is_row(line)).last();
    let [words, cells] =
        [Kind::Note, Kind::Row].map(|kind| of(kind).map(|row| row.span().len()).sum::<usize>());
    // One line alone is a maze only if it marks a start, or is just two symbols.
    let is_maze = |row: Row| {
        cells > 1
            && (row.cells.contains(&b'S')
                || words == 0 && census(row.cells).len() <= 2
                || words == 0 && split != Split::Characters)
    };
    let is_ragged = best.iter().any(|row| row.cells.len() != best[0].cells.len());
    let cause = match best[..] {
        _ if matches!(split, Split::Fields(_)) && heading.is_some_and(names_columns) => {
            "it is a table of named columns"
        }
        _ if is_markdown || prose > of(Kind::Row).count().max(MOST_PROSE) => "it is mostly words",
        _ if !is_grid
            && (words > 2 * cells
                || prose > MOST_PROSE
                || words > cells && (!ink.is_usual || prose > 2)) =>
        {
            "it holds no grid of symbols"
        }
        _ if (!ink.is_plain || is_ragged) && best.iter().all(|row| has_word(row.line.text)) => {
            "it holds no grid of symbols"
        }
        [only]
            if !is_maze(only) && of(Kind::Row).count() == 1 && of(Kind::Floor).next().is_none() =>
        {
            "it holds no grid of symbols"
        }
        _ => return Ok(()),
    };
    let choice = is_grid.then(|| crop(&best).when("if those lines are a maze"));
    Err(choice.into_iter().fold(Error::no_maze(cause), Error::offer))
}

/// Whether `header` opens with the names of two axes.
fn lists_cells(header: &str) -> bool {
    let mut names = header
        .split([',', ';', '\t', ' ', '"'])
        .filter(|name| !name.is_empty())
        .map(str::to_lowercase);
    let pair = [names.next(), names.next()].map(Option::unwrap_or_default);
    let is_pair = |[a, b]: [&str; 2]| {
        pair[0].strip_prefix(a).is_some_and(|rest| pair[1].strip_prefix(b) == Some(rest))
    };
    [["x", "y"], ["y", "x"], ["row", "col"], ["row", "column"]].into_iter().any(is_pair)
}
