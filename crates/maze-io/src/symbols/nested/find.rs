//! Finds the grids among the other values of a JSON document or a program.

use std::{borrow::Cow, rc::Rc};

use super::{
    items::{Item, Items, Shape},
    sides,
};
use crate::symbols::{
    fields::Fields,
    vocabulary::{Sense, has_word, is_cell, number},
};

/// How many rows are looked at to tell a grid from other lists.
const SAMPLE: usize = 8;

/// How the rows of a grid are written.
pub(super) enum Rows<'a> {
    /// A list of cells each.
    Lists(Vec<Item<'a>>),
    /// A list of objects each, which name their walls.
    Sides(Vec<Item<'a>>),
    /// A string each, or one string with line ends.
    Strings(Vec<Item<'a>>),
    /// One list of all the cells: a row to a line, unless the width is given.
    Flat(Item<'a>, Option<usize>),
}

/// A list that looks like a grid.
pub(super) struct Candidate<'a> {
    /// Its name, or that of the nearest value round it that has one.
    pub(super) key: &'a str,
    pub(super) rows: Rows<'a>,
    /// What the values beside it say of its endpoints.
    pub(super) fields: Rc<Fields>,
    /// It is inside brackets that never close.
    pub(super) is_cut_short: bool,
}

/// Where the search has got to.
#[derive(Clone)]
struct Scope<'a> {
    key: &'a str,
    fields: Rc<Fields>,
    is_cut_short: bool,
    /// Nothing but brackets stands round it, so it can only be meant as a grid.
    is_bare: bool,
}

pub(super) fn candidates(text: &str) -> Vec<Candidate<'_>> {
    let mut found = Vec::new();
    let is_bare = Items::new(text).all(|item| item.depth() > 0 && item.key.is_empty());
    let scope = Scope { key: "", fields: Rc::default(), is_cut_short: false, is_bare };
    search(Items::new(text), &scope, &mut found);
    if found.is_empty() {
        found.extend(printed_rows(text).map(|rows| scope.candidate(Rows::Lists(rows))));
    }
    found
}

/// Whether `key` is a name that people give a maze.
pub(super) fn is_maze_name(key: &str) -> bool {
    let key = key.to_ascii_lowercase();
    let has = |parts: &[&str]| parts.iter().any(|part| key.contains(part));
    let stem = key.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_' || c == 's');
    let is_usual = ["map", "level", "matrix", "cell", "tile", "desc", "world"].contains(&stem);
    (is_usual || has(&["maze", "labyr", "labir", "laber", "grid", "board", "layout"]))
        && !has(&["sol", "visit", "path", "size"])
}

impl<'a> Scope<'a> {
    fn candidate(&self, rows: Rows<'a>) -> Candidate<'a> {
        let is_unclosed = matches!(&rows, Rows::Lists(all) if all.iter().any(Item::is_unclosed));
        let is_cut_short = self.is_cut_short || is_unclosed;
        Candidate { key: self.key, rows, fields: self.fields.clone(), is_cut_short }
    }
}

fn search<'a>(items: Items<'a>, outer: &Scope<'a>, found: &mut Vec<Candidate<'a>>) {
    let (mut fields, mut width) = (Fields::default(), None);
    for item in items.clone().filter(|item| !item.key.is_empty()) {
        fields.add(item.key, item.text);
        if ["width", "cols", "columns"].contains(&item.key) {
            width = number(item.text).map(|it| it as usize).filter(|&it| it > 0);
        }
    }
    let fields = if fields.is_empty() { outer.fields.clone() } else { Rc::new(fields) };
    for item in items.filter(|item| item.shape != Shape::Atom) {
        if found.len() > crate::symbols::MAX_MAZES {
            return;
        }
        let scope = Scope {
            key: if item.key.is_empty() { outer.key } else { item.key },
            fields: fields.clone(),
            is_cut_short: outer.is_cut_short || item.is_unclosed(),
            is_bare: outer.is_bare && item.key.is_empty(),
        };
        match rows(item, &scope, width) {
            Some(rows) => found.push(scope.candidate(rows)),
            None => search(item.items(), &scope, found),
        }
    }
}

/// The rows of `item`, if it is a grid.
fn rows<'a>(item: Item<'a>, scope: &Scope, width: Option<usize>) -> Option<Rows<'a>> {
    let is_named = is_maze_name(scope.key);
    let is_meant = scope.is_bare || ["maze", "grid"].contains(&scope.key);
    if item.shape == Shape::Quoted {
        let text = unescaped(item.text);
        let is_grid = is_named && are_strings_rows(text.lines(), 2);
        return is_grid.then(|| Rows::Strings(vec![item]));
    }
    // Names like `vec!` and `new int[]` stand between rows.
    let is_part = |it: &Item| match it.shape {
        Shape::Atom => {
            !it.text.starts_with(['&', 'v', 'n', 'i', 'a', 'l', 'A', 'L'])
                || it.text.len() < 3 && it.text != "&"
        }
        _ => !it.text.is_empty(),
    };
    let parts = item.items().filter(is_part).map(unwrapped);
    let head: Vec<Item> = parts.clone().take(SAMPLE).collect();
    if head.iter().any(|it| !it.key.is_empty()) {
        return None;
    }
    let least = if is_meant { 1 } else { 3 };
    let is_tall = head.len() >= least || is_named && head.len() > 1 || item.is_unclosed();
    match head.first()?.shape {
        Shape::Group { .. } if sides::is_row(&head[0]) => Some(Rows::Sides(parts.collect())),
        Shape::Group { depth: 1, .. } => {
            let is_grid = is_tall && are_lists_rows(&head, least, is_named || scope.is_bare);
            is_grid.then(|| Rows::Lists(parts.collect()))
        }
        Shape::Group { .. } => None,
        Shape::Quoted if head.iter().any(|it| it.text.chars().nth(1).is_some()) => {
            let texts: Vec<Cow<str>> = head.iter().map(|it| unescaped(it.text)).collect();
            let is_grid = is_tall && are_strings_rows(texts.iter().map(|it| &**it), 1);
            is_grid.then(|| Rows::Strings(parts.collect()))
        }
        _ => {
            let is_wrapped = head.len() > 3
                && !head[1].starts_line
                && item.items().skip(2).any(|it| it.starts_line);
            let is_sized =
                width.is_some() && head.len() == SAMPLE && (is_named || item.key == "data");
            let is_own = is_meant && scope.key.is_empty() || is_maze_name(item.key);
            let is_grid = item.depth() == 1 && (is_sized || is_wrapped && is_own);
            (is_grid && head.iter().all(|it| is_cell(&cell(it)))).then_some(Rows::Flat(item, width))
        }
    }
}

/// The row inside a wrapper like `{"row": [...]}` or `list("#.#")`, or else `item` itself.
fn unwrapped(item: Item) -> Item {
    let mut inner = item.items();
    match (item.depth(), inner.next()) {
        (1, Some(string))
            if string.shape == Shape::Quoted
                && string.key.is_empty()
                && !is_cell(string.text)
                && inner.next().is_none() =>
        {
            Item { key: item.key, ..string }
        }
        (2, Some(list)) if list.depth() == 1 && inner.next().is_none() => {
            let is_wrapper = list.key.to_ascii_lowercase().contains("row");
            if is_wrapper { Item { key: item.key, ..list } } else { item }
        }
        _ => item,
    }
}

fn are_lists_rows(rows: &[Item], least: usize, is_expected: bool) -> bool {
    let items = || rows.iter().flat_map(|row| row.items().take(64));
    let share = |test: &dyn Fn(&str) -> bool| items().filter(|it| test(&cell(it))).count() * 4;
    let is_terrain = |cell: &str| {
        Sense::of(cell) != Sense::Unknown || number(cell).is_some_and(|it| it == 0.0 || it == 1.0)
    };
    let is_word = |cell: &str| {
        is_cell(cell)
            || least == 1 && cell.len() > 2 && cell.bytes().all(|it| it.is_ascii_lowercase())
    };
    rows[0].items().nth(least - 1).is_some()
        && items().all(|it| it.key.is_empty())
        && share(if is_expected { &is_word } else { &is_terrain }) >= items().count() * 3
}

fn are_strings_rows<'a>(rows: impl Iterator<Item = &'a str> + Clone, least: usize) -> bool {
    let rows = rows.take(SAMPLE);
    let cells = || rows.clone().flat_map(|row| row.split_inclusive(|_| true).take(64));
    let is_known = |cell: &&str| Sense::of(cell) != Sense::Unknown || ["H", ","].contains(cell);
    rows.clone().count() >= least
        && rows.clone().filter(|row| has_word(row)).count() * 2 <= rows.clone().count()
        && cells().filter(is_known).count() * 3 >= cells().count() * 2
}

/// Lists on lines of their own with no brackets round them all, as a loop of prints leaves them.
fn printed_rows(text: &str) -> Option<Vec<Item<'_>>> {
    let is_row = |it: &Item| it.depth() == 1 && it.starts_line && it.key.is_empty();
    let mut items = Items::new(text).skip_while(|it| !is_row(it));
    let rows: Vec<Item> = items.by_ref().take_while(is_row).collect();
    let is_grid = rows.len() > 1 && are_lists_rows(&rows[..rows.len().min(SAMPLE)], 3, false);
    (is_grid && !items.any(|it| is_row(&it))).then_some(rows)
}

/// The symbol that `item` stands for: `Tile.WALL` is `WALL`.
pub(super) fn cell<'a>(item: &Item<'a>) -> Cow<'a, str> {
    match item.shape {
        _ if item.text.len() == 1 => item.text.into(),
        Shape::Quoted => unescaped(item.text),
        _ if item.text.starts_with(char::is_alphabetic) => {
            item.text.rsplit('.').next().unwrap_or_default().into()
        }
        _ => item.text.into(),
    }
}

pub(super) fn unescaped(text: &str) -> Cow<'_, str> {
    let decoded = || serde_json::from_str::<String>(&format!("\"{text}\"")).ok();
    text.contains('\\').then(decoded).flatten().map_or(text.into(), Cow::Owned)
}
