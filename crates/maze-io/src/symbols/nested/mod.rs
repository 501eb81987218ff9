//! Grids that are lists of lists: JSON, and arrays pasted from source code.

mod find;
mod items;
mod objects;
mod rows;
mod sides;

use std::borrow::Cow;

use maze_core::BitGrid;

use self::{
    find::{Candidate, candidates, is_maze_name},
    items::{Item, Items, Shape},
    rows::Rows,
};
use super::{alphabet, check_stack, document::Document, sheet::Sheet, text};
use crate::{
    Error, ReadOptions,
    draft::{Draft, Drafts},
    drawing,
    error::listed,
    limits,
};

const MAX_DEPTH: usize = 32;
/// How far into a file detection looks for the start of a grid.
const HEAD: usize = 1 << 18;

/// Whether `text` has a grid in brackets.
pub(crate) fn has_grid(text: &str) -> bool {
    let head = &text[..text.floor_char_boundary(HEAD)];
    if memchr::memchr3(b'[', b'{', b'(', head.as_bytes()).is_none() {
        return false;
    }
    match Items::new(head).position(|item| item.depth() > MAX_DEPTH) {
        Some(place) => place == 0,
        None => starts_as_grid(head) || !candidates(head).is_empty(),
    }
}

/// Whether `text` opens two brackets and goes on with a number or a cell's object.
fn starts_as_grid(text: &str) -> bool {
    let mut chars = text.chars().filter(|c| !c.is_whitespace());
    matches!(
        [chars.next(), chars.next(), chars.next()],
        [Some('[' | '{'), Some('[' | '{'), Some('0'..='9' | '{')]
    )
}

/// The text of the value that the first object of `text` gives for `key`.
pub(crate) fn field<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    Items::new(text).next()?.items().find(|item| item.key == key).map(|item| item.text)
}

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Drafts, Error> {
    let document = &Document::new(text);
    let cut_short = || {
        document.error(&text[text.trim_end().len()..], "the file ends before its brackets close")
    };
    for (place, item) in Items::new(text).enumerate() {
        if item.depth() > MAX_DEPTH {
            return Err(document.error(item.text, "brackets nest past the limit of 32 deep"));
        }
        if place == 0 && item.is_unclosed() {
            return Err(cut_short());
        }
    }
    let found = chosen(candidates(text), text)?;
    if found.iter().any(|it| it.is_cut_short) {
        return Err(cut_short());
    }

    if let [Candidate { rows: Rows::Sides(_), .. }, ..] = found[..] {
        let thin = |candidate: &Candidate| {
            let Rows::Sides(rows) = &candidate.rows else { return None };
            Some(sides::draft(rows, document).map(|mut draft| {
                candidate.fields.apply(&mut draft);
                draft
            }))
        };
        if options.weights || !options.wall.is_empty() || !options.open.is_empty() {
            return Err(Error::new("these cells have no symbols for --wall, --open or --weights"));
        }
        return Ok(found.iter().filter_map(thin).collect());
    }
    let strings: Vec<Vec<Cow<str>>> = found.iter().map(strings).collect();
    // Named positions would count the characters of a drawing, and so keep it a grid of them.
    if options.format.is_none() && found.iter().all(|it| it.fields.is_empty()) {
        let drawings = strings.iter().map(|rows| as_drawing(rows, options));
        if let Some(drafts) = drawings.collect::<Option<Drafts>>() {
            return Ok(drafts);
        }
    }
    let sheets = found.iter().zip(&strings).map(|(candidate, strings)| {
        let mut sheet = sheet(&candidate.rows, strings, options, document)?;
        if let Some(fault) =
            candidate.size.and_then(|[rows, cols]| sheet.falls_short_of(rows, cols))
        {
            return Err(document.error(candidate.key, fault));
        }
        sheet.fields = (*candidate.fields).clone();
        Ok(sheet)
    });
    Ok(alphabet::interpret(sheets, options, document))
}

/// The candidates that are mazes: those named so if any are, and else those of one name.
fn chosen<'a>(mut found: Vec<Candidate<'a>>, text: &str) -> Result<Vec<Candidate<'a>>, Error> {
    limits::MAZES.check(found.len())?;
    let stem = |it: &Candidate<'a>| it.key.trim_end_matches(|c: char| c.is_ascii_digit());
    if found.iter().any(|it| is_maze_name(it.key)) {
        found.retain(|it| is_maze_name(it.key));
    } else if let Some(other) = found.iter().find(|it| stem(it) != stem(&found[0])) {
        let names = listed(&[found[0].key, other.key]);
        return Err(Error::new(format!("{names} are both grids; name the one to read \"maze\"")));
    }
    match found.first() {
        Some(Candidate { rows: Rows::Lists(rows), .. }) => {
            check_stack(found.len(), rows.len(), rows[0].items().count())?;
        }
        Some(_) => {}
        None => {
            let has = |key: &str| field(text, key).is_some();
            let is_meant = starts_as_grid(text)
                || !has("type") && ["maze", "grid", "walls", "cells"].into_iter().any(has);
            let message = "it holds no grid: no list of rows, as lists or as strings";
            return Err(if is_meant { Error::new(message) } else { Error::no_maze(message) });
        }
    }
    Ok(found)
}

fn strings<'a>(candidate: &Candidate<'a>) -> Vec<Cow<'a, str>> {
    let Rows::Strings(rows) = &candidate.rows else { return Vec::new() };
    rows.iter().map(|row| rows::unescaped(row.text)).collect()
}

/// The maze, if `rows` are the lines of one drawing of thin walls.
fn as_drawing(rows: &[Cow<str>], options: &ReadOptions) -> Option<Result<Draft, Error>> {
    let lines: Vec<&str> = rows.iter().flat_map(|it| it.lines()).collect();
    let text = lines.join("\n") + "\n";
    let mut drafts = drawing::detect(&text).then(|| drawing::read(&text, options))?.ok()?;
    drafts.pop().filter(|last| last.is_ok() && drafts.is_empty())
}

fn sheet<'a>(
    rows: &Rows<'a>,
    strings: &'a [Cow<str>],
    options: &ReadOptions,
    document: &Document,
) -> Result<Sheet<'a>, Error> {
    let no_row = |item: &Item| document.error(item.text, "this is no row like the first");
    let mut sheet = Sheet::new(options);
    match rows {
        Rows::Strings(rows) => {
            rows.iter()
                .find(|row| row.shape != Shape::Quoted)
                .map_or(Ok(()), |it| Err(no_row(it)))?;
            let lines: Vec<&str> = strings.iter().flat_map(|it| it.lines()).collect();
            return text::sheet(&lines, options, document);
        }
        Rows::Sides(rows) => return Err(no_row(&rows[0])),
        Rows::Lists(rows) if !rows[0].key.is_empty() && rows::is_record(&rows[0]) => {
            let message = "these numbered lists may be rows or columns; \
                           save a list of rows, as pandas does with orient=\"values\"";
            return Err(document.error(rows[0].key, message));
        }
        Rows::Lists(rows) => {
            for row in rows {
                if row.depth() != 1 {
                    return Err(no_row(row));
                }
                // A script that splits lines into characters keeps their line breaks.
                let cells = row.items().filter(|item| !matches!(item.text, r"\n" | r"\r"));
                cells.for_each(|item| sheet.push(&rows::cell(&item)));
                end_row(&mut sheet, row, document)?;
            }
        }
        Rows::Objects(rows) => {
            for row in rows {
                for cell in row.items() {
                    let unsaid = || document.error(cell.text, "this cell does not say what it is");
                    sheet.push(&objects::symbol(&cell).ok_or_else(unsaid)?);
                }
                end_row(&mut sheet, row, document)?;
            }
            if objects::is_column(&rows[0]) {
                sheet.transpose();
            }
        }
        Rows::Flat(list, width) => {
            let mut first = *list;
            for (place, item) in list.items().enumerate() {
                if place > 0 && width.map_or(item.starts_line, |width| place % width == 0) {
                    end_row(&mut sheet, &first, document)?;
                    first = item;
                }
                sheet.push(&rows::cell(&item));
            }
            end_row(&mut sheet, &first, document)?;
        }
    }
    BitGrid::check_size(sheet.rows, sheet.cols)?;
    Ok(sheet)
}

fn end_row<'a>(sheet: &mut Sheet<'a>, row: &Item<'a>, document: &Document) -> Result<(), Error> {
    let width = sheet.cells.len() - sheet.rows * sheet.cols;
    if sheet.rows == 0 {
        sheet.cols = width;
    }
    sheet.rows += 1;
    sheet.origins.push(row.text);
    check_width(row, width, sheet.cols, document)
}

fn check_width(row: &Item, width: usize, first: usize, document: &Document) -> Result<(), Error> {
    match width == first {
        true => Ok(()),
        false => Err(document
            .error(row.text, format!("this row has {width} cells, but the first has {first}"))),
    }
}
