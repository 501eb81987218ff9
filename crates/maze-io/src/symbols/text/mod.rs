//! Grids that are written a row to a line.

mod blocks;
mod emoji;
mod header;
mod labels;
mod legend;
mod likeness;
mod lines;
mod margins;
pub(crate) mod markdown;
pub(crate) mod renamed;
mod seam;
mod sniff;
mod sparse;
mod split;
mod survey;
mod table;
mod tiles;

pub(crate) use self::split::Split;
use self::{
    header::Header,
    lines::{Kind, Line},
    survey::Survey,
    table::Table,
};
use super::{alphabet, document::Document, sheet::Sheet};
use crate::{Error, ReadOptions, draft::Drafts, limits, queries};

/// The mazes in `text`, whose rows divide as `split` says.
pub(crate) fn read(text: &str, split: Split, options: &ReadOptions) -> Result<Drafts, Error> {
    let document = &Document::new(text);
    let mut lines = lines(text, split)?;
    if split == Split::Characters {
        labels::drop_lone_index(&mut lines);
        margins::cut(&mut lines);
    }
    likeness::refuse_coordinates(&lines, split, document)?;
    let is_named = options.format.is_some() || !options.wall.is_empty() || !options.open.is_empty();
    if is_rectangle(&lines) && (is_named || likeness::is_like_a_maze(&lines, split)) {
        let table = Table { lines: &lines, split, size: None, has_blanks: false };
        let sheet = table.sheet(options, document).map(Sheet::unbounded);
        return Ok(alphabet::interpret([sheet].into_iter(), options, document));
    }

    labels::drop_spare_index(&mut lines, split);
    legend::move_below(&mut lines, split);
    let survey = Survey::of(&lines, split, options.weights);
    survey.settle(&mut lines);
    legend::set_aside(&mut lines, split);
    if !is_named {
        likeness::refuse_others(&lines, split)?;
    }
    likeness::refuse_damage(&lines, document)?;
    let blocks = blocks::find(&lines, &survey, document)?;
    if blocks.is_empty() {
        return Err(likeness::nothing_found(&lines));
    }

    let sheets = blocks.iter().enumerate().map(|(index, block)| {
        let previous = index.checked_sub(1).map_or(0, |it| blocks[it].end.min(block.start));
        let above = &lines[previous..block.start];
        let below = if index + 1 == blocks.len() { &lines[block.end..] } else { &[] };
        let mut header = Header::new(above, below);
        if index == 0 {
            header.take_count(blocks.len(), document)?;
        }
        let (size, has_blanks) = (header.size(), survey.has_blanks);
        let table = Table { lines: &lines[block.clone()], split, size, has_blanks };
        let mut sheet = table.sheet(options, document)?.unbounded();
        header.apply(&mut sheet, document)?;
        Ok(sheet)
    });
    Ok(alphabet::interpret(sheets, options, document))
}

/// The sheet whose rows are exactly `rows`.
pub(super) fn sheet<'a>(
    rows: &[&'a str],
    options: &ReadOptions,
    document: &Document,
) -> Result<Sheet<'a>, Error> {
    let split = Split::of_rows(rows.iter().copied());
    let lines: Vec<Line> =
        rows.iter().map(|row| Line { kind: Kind::Row, ..Line::new(row, split) }).collect();
    let has_blanks = Survey::of(&lines, split, options.weights).has_blanks;
    Table { lines: &lines, split, size: None, has_blanks }.sheet(options, document)
}

/// The lines of `text`, up to the last that is not empty.
fn lines(text: &str, split: Split) -> Result<Vec<Line<'_>>, Error> {
    let mut lines: Vec<Line> = Vec::with_capacity(64);
    let is_markdown = split == Split::Fields(b'|') && markdown::is_table(text);
    for line in queries::Line::all(text.trim_end_matches(['\n', '\r'])) {
        limits::LINES.check(line.number)?;
        if is_markdown && markdown::is_rule(line.text) {
            lines.pop_if(|heading| heading.kind == Kind::Blank);
            continue;
        }
        let row = split::without_remark(line.text);
        lines.push(Line::new(if is_markdown { markdown::cells(row) } else { row }, split));
    }
    Ok(lines)
}

/// Whether `lines` are one grid with nothing round it, as most files are.
fn is_rectangle(lines: &[Line]) -> bool {
    lines.first().is_some_and(|first| {
        let is_alike = |line: &Line| line.is_row() && line.width == first.width && !line.is_rule();
        first.integers().is_none() && lines.iter().all(is_alike)
    })
}
