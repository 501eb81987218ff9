//! A table that pandas loaded with its top row for a header, and saved again. Its repeated cells have
//! become `1.1`, `1.2`, and its empty ones `Unnamed: 3`.

use std::collections::HashMap;

use super::{sniff::SEPARATORS, split::Split};
use crate::{queries::Line, symbols::vocabulary::is_cell};

/// The separator of `text`, if it is such a table.
pub(crate) fn separator(text: &str) -> Option<u8> {
    let head = &text[..text.floor_char_boundary(4096)];
    let top = Line::all(head).next()?.text;
    if !top.contains(".1") && !top.contains("Unnamed: ") {
        return None;
    }
    SEPARATORS.into_iter().find(|&separator| {
        let names = Split::Fields(separator).cells(top).take(64);
        top_row(names).is_some()
    })
}

/// The table as it was before pandas loaded it.
pub(crate) fn restored(text: &str, separator: u8) -> Option<String> {
    let (split, mut lines) = (Split::Fields(separator), Line::all(text).map(|line| line.text));
    let names = split.cells(lines.next()?);
    let has_index = names.clone().next() == Some("");
    let mut table = top_row(names)?.join(char::from(separator).encode_utf8(&mut [0; 4]));
    for line in lines {
        table.push('\n');
        table.push_str(split.cut(line, 1).filter(|_| has_index).map_or(line, |(_, rest)| rest));
    }
    table.extend(text.ends_with(['\n', '\r']).then_some('\n'));
    Some(table)
}

/// The cells that `names` were made from, if at least two were renamed and no two are alike.
fn top_row<'a>(names: impl Iterator<Item = &'a str>) -> Option<Vec<&'a str>> {
    let mut names = names.peekable();
    names.next_if_eq(&"");
    let mut copies: HashMap<&str, usize> = HashMap::new();
    let mut row = Vec::new();
    for name in names {
        let is_next = |(cell, copy): &(&str, &str)| {
            copies.get(cell).is_some_and(|count| count.to_string() == *copy)
        };
        let cell = match name.rsplit_once('.').filter(is_next) {
            Some((cell, _)) => cell,
            None if name.strip_prefix("Unnamed: ") == Some(&row.len().to_string()) => "",
            None if is_cell(name) && !name.is_empty() && !copies.contains_key(name) => name,
            None => return None,
        };
        *copies.entry(cell).or_default() += 1;
        row.push(cell);
    }
    let kept = copies.keys().filter(|cell| !cell.is_empty()).count();
    (row.len() >= kept + 2).then_some(row)
}
