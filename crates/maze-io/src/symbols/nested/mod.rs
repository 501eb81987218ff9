//! Grids in nested lists: JSON, or an array in source code.
//!
//! Both become [`Item`]s, which are opened one level at a time. [`find`] picks those that are mazes,
//! and [`grid`] reads each.

mod beside;
mod code;
mod find;
mod grid;
mod item;
mod objects;
mod rows;

use self::item::Item;
use crate::{
    Error, ReadOptions,
    draft::Drafts,
    symbols::{split::is_binary, vocabulary::names_a_grid},
};

/// An array in source code starts within this many bytes.
const HEAD: usize = 1 << 18;

/// Whether `text` is source code with a grid in it.
pub(crate) fn has_grid(text: &str) -> bool {
    let head = &text[..text.floor_char_boundary(HEAD)];
    memchr::memchr3(b'[', b'{', b'(', head.as_bytes()).is_some()
        && !is_binary(head)
        && !find::grids(head, &code::items(head)).is_ok_and(|found| found.is_empty())
}

/// The mazes in source code.
pub(crate) fn read_code(text: &str, options: &ReadOptions) -> Result<Drafts, Error> {
    read(text, &code::items(text), options)
}

/// The mazes in one or more JSON documents. What is not quite JSON is read as source code.
pub(crate) fn read_json(text: &str, options: &ReadOptions) -> Result<Drafts, Error> {
    let documents = serde_json::Deserializer::from_str(text).into_iter();
    match documents
        .map(|raw| raw.map(|raw| Item::json("".into(), raw)))
        .collect::<Result<Vec<_>, _>>()
    {
        Ok(items) => read(text, &items, options),
        Err(_) => read_code(text, options),
    }
}

fn read(text: &str, items: &[Item], options: &ReadOptions) -> Result<Drafts, Error> {
    let found = find::grids(text, items)?;
    if found.is_empty() {
        let cause = "it holds no grid: no list of rows, as lists or as strings";
        // A maze in a form that is not known is no file to skip.
        let is_named = |item: &Item| {
            item.name.eq_ignore_ascii_case("maze")
                || item.text.starts_with('[') && names_a_grid(&item.name)
                || item.name.is_empty() && item.text.starts_with("[{")
        };
        let is_meant = items.iter().take(1).any(|root| root.open().iter().any(is_named));
        return Err(if is_meant { Error::new(cause) } else { Error::no_maze(cause) });
    }
    // Finding a line takes a pass over the text, so only the first few errors get one.
    let read = |(index, found)| grid::read(found, if index < 100 { text } else { "" }, options);
    Ok(found.iter().enumerate().map(read).collect())
}
