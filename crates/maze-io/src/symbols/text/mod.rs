//! Grids in lines of text: characters, spaced fields or a table.
//!
//! The [`Ink`] of a file says which of its lines are rows, [`blocks`] groups those into mazes, and
//! each is then verified against its own rows, its size line and its outer wall.

mod blocks;
mod ink;
mod lines;
mod outline;
mod prose;
mod rectangle;
mod size;
mod tiles;

use maze_core::memory::Grow;

use self::{ink::Ink, lines::Kind, rectangle::Page};
use super::{
    legend,
    notes::Notes,
    numbers::refuse_tiles,
    sheet::Sheet,
    split::{Split, is_binary, is_numeric},
    table::Table,
};
use crate::{Crop, Error, ReadOptions, draft::Drafts, limits, queries::Line};

/// The mazes in a text that is no table.
pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Drafts, Error> {
    match plain(text).filter(|_| options.crop.is_none() && options.tile.is_none()) {
        Some(mut sheet) => {
            let draft = tiles::infer(&mut sheet)
                .and_then(|()| legend::read(sheet, &Notes::default(), options));
            Ok(vec![draft])
        }
        None => read_split(text, split(text, options), options),
    }
}

/// The sheet of a text that is only a rectangle of `#`, `.`, `S` and `E`, so that no line needs to
/// be judged.
fn plain(text: &str) -> Option<Sheet> {
    let cols = memchr::memchr(b'\n', text.as_bytes()).filter(|&cols| cols > 1)?;
    let is_plain = |cells: &[u8]| {
        cells.iter().fold(true, |all, &id| {
            all & ((id == b'#') | (id == b'.') | (id == b'S') | (id == b'E'))
        })
    };
    let (rows, mut cells) = (text.len() / (cols + 1), Vec::new());
    if !is_plain(&text.as_bytes()[..cols]) || !(2..=limits::LINES.most()).contains(&rows) {
        return None;
    }
    cells.reserve_or_bail(rows * cols);
    for line in text.as_bytes().chunks(cols + 1) {
        cells.extend_from_slice(line.strip_suffix(b"\n").filter(|row| row.len() == cols)?);
    }
    is_plain(&cells).then(|| Sheet { rows, cols, cells, ..Sheet::default() })
}

/// The mazes in a table.
pub(crate) fn read_table(text: &str, options: &ReadOptions) -> Result<Drafts, Error> {
    refuse_tiles(options)?;
    let split = Split::of_table(cropped(text, options.crop));
    read_split(text, split.unwrap_or(Split::Fields(b',')), options)
}

/// The sheet that all of `text` is, as when a list has a string for each row.
pub(super) fn whole(text: &str, options: &ReadOptions) -> Result<Sheet, Error> {
    let split = Split::of_table(text).unwrap_or_else(|| split(text, options));
    let table = Table::of(text, split, options)?;
    exact(&table, split, options)
}

fn split(text: &str, options: &ReadOptions) -> Split {
    let text = cropped(text, options.crop);
    let is_matrix = || options.format.as_deref() != Some("text") && is_numeric(text);
    match options.tile.map(usize::from) {
        Some(1) if is_matrix() => Split::of_text(text),
        Some(_) => Split::Characters,
        None => Split::of_text(text),
    }
}

/// The lines of `text` that `crop` keeps.
fn cropped(text: &str, crop: Option<Crop>) -> &str {
    let Some(crop) = crop else { return text };
    let offset = |line: Line| line.text.as_ptr().addr() - text.as_ptr().addr();
    let start = |line: usize| Line::all(text).nth(line).map_or(text.len(), offset);
    &text[start(crop.first.row)..start(crop.last.row + 1)]
}

/// The sheet of every row that the crop keeps, with no line judged.
fn exact(table: &Table, split: Split, options: &ReadOptions) -> Result<Sheet, Error> {
    let mut rows = table.rows();
    if let Some(crop) = options.crop {
        let lines = rows.last().map_or(0, |row| row.line.number);
        let [down, across] =
            crop.within(lines, rows.iter().map(|row| row.cells.len()).max().unwrap_or(0))?;
        rows.retain(|row| down.contains(&(row.line.number - 1)));
        rows.iter_mut().for_each(|row| *row = row.part(across.clone()));
    }
    let ink = Ink::of(&rows, &table.names, options);
    rows.retain(|row| ink.has_blank_floor || !row.span().is_empty());
    let page = Page { table, split, ink, options };
    let mut sheet = page.rectangle(&rows, options.crop.map_or(0, |crop| crop.first.col), 0)?;
    page.join_tiles(&mut sheet).map(|()| sheet)
}

fn read_split(text: &str, split: Split, options: &ReadOptions) -> Result<Drafts, Error> {
    // DOS ends a text with this character.
    let text = text.trim_end_matches('\x1a');
    if text.trim_start().is_empty() {
        return Err(Error::new("the file is empty"));
    }
    if is_binary(text) {
        return Err(Error::no_maze("it is in no known maze format"));
    }
    let table = Table::of(text, split, options)?;
    if options.crop.is_some() {
        return Ok(vec![legend::read(exact(&table, split, options)?, &Notes::default(), options)]);
    }
    let rows = table.rows();
    let page = Page { table: &table, split, ink: Ink::of(&rows, &table.names, options), options };
    let lines = lines::classify(rows, &page.ink, split, &table.names, options);
    if options.format.is_none() {
        prose::check(&lines, &page.ink, split)?;
    }
    let blocks = blocks::find(&lines, &page.ink, split, !options.stairs.is_empty())?;
    page.check_end(text, &blocks)?;

    let mut key = Notes::default();
    let is_note = |(_, kind): &&(_, Kind)| *kind == Kind::Note;
    lines.iter().filter(is_note).for_each(|(row, _)| key.add_line(row.line.text));
    if blocks.len() > 1 {
        key.share();
        key.height = None;
    }
    let (mut drafts, mut count) = (Drafts::with_capacity(blocks.len()), None);
    for (index, block) in blocks.iter().enumerate() {
        let is_last = index + 1 == blocks.len();
        let below = if is_last { block.below } else { &[] };
        let draft = page.sheet(block.rows.clone(), block.above).and_then(|(sheet, header)| {
            count = count.or(header.count.filter(|_| index == 0));
            let stray = header.stray.or_else(|| size::stray(below));
            legend::read(
                sheet,
                &Notes { doubt: stray.or(key.doubt.clone()), ..key.clone() },
                options,
            )
        });
        drafts.push(draft);
    }
    if let Some((line, count)) = count.filter(|&(_, count)| count > blocks.len()) {
        drafts.insert(
            0,
            Err(line.error(format!("the file has {} of its {count} mazes", blocks.len()))),
        );
    }
    Ok(drafts)
}
