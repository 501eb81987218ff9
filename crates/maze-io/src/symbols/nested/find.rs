//! Searches a JSON document or a program for its grids.

use std::rc::Rc;

use super::{
    items::{Item, Items, Shape},
    rows::{self, Odds, Rows},
};
use crate::{
    limits,
    symbols::{fields::Fields, vocabulary::number},
};

/// A value that looks like a grid.
pub(super) struct Candidate<'a> {
    /// Its name, or that of the nearest value round it that has one.
    pub(super) key: &'a str,
    pub(super) rows: Rows<'a>,
    /// What the values beside it say of its endpoints.
    pub(super) fields: Rc<Fields>,
    /// The height and width that stand beside it.
    pub(super) size: Option<[usize; 2]>,
    /// It is inside brackets that never close.
    pub(super) is_cut_short: bool,
}

/// Where the search has got to.
struct Scope<'a> {
    key: &'a str,
    fields: Rc<Fields>,
    is_cut_short: bool,
    /// Nothing but brackets stands round it.
    is_bare: bool,
    /// The length of the whole text.
    file: usize,
}

pub(super) fn candidates(text: &str) -> Vec<Candidate<'_>> {
    let is_bare = Items::new(text).all(|item| item.depth() > 0 && item.key.is_empty());
    let top =
        Scope { key: "", fields: Rc::default(), is_cut_short: false, is_bare, file: text.len() };
    let mut found = Vec::new();
    top.search(Items::new(text), &mut found);
    if found.is_empty() {
        found.extend(rows::printed(text).map(|rows| top.candidate(rows)));
    }
    found
}

/// Whether `key` is a name that people give a maze.
pub(super) fn is_maze_name(key: &str) -> bool {
    let key = key.to_ascii_lowercase();
    let has = |parts: &[&str]| parts.iter().any(|part| key.contains(part));
    let stem = key.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_' || c == 's');
    let is_usual =
        ["map", "level", "cell", "tile", "desc", "world", "board", "layout"].contains(&stem);
    (is_usual || has(&["maze", "labyr", "labir", "laber", "grid"]))
        && !has(&["sol", "visit", "path", "size"])
}

/// Whether `item` is a small object that holds no grid, like `"meta": {"start": [0, 1]}`.
fn is_note(item: &Item) -> bool {
    !item.key.is_empty()
        && item.text.len() < 512
        && item.items().all(|it| rows::of(it, Odds::Fair, None).is_none() && !is_maze_name(it.key))
}

impl<'a> Scope<'a> {
    fn search(&self, items: Items<'a>, found: &mut Vec<Candidate<'a>>) {
        let (mut fields, mut height, mut width) = (Fields::default(), None, None);
        for item in items.clone().filter(|item| !item.key.is_empty()) {
            fields.add(item.key, item.text);
            let side = || number(item.text).map(|it| it as usize).filter(|&it| it > 0);
            match item.key {
                "height" | "rows" => height = side(),
                "width" | "cols" | "columns" => width = side(),
                _ => {}
            }
        }
        // As in `[grid, [0, 1], [8, 7]]`.
        let unnamed = || items.clone().filter(|item| item.key.is_empty()).take(4);
        if unnamed().any(|item| item.depth() > 1) {
            unnamed().filter(|it| it.depth() == 1).for_each(|it| fields.add("a pair", it.text));
        }
        if fields.is_empty() {
            let notes = items.clone().filter(is_note).flat_map(|it| it.items());
            notes.filter(|it| !it.key.is_empty()).for_each(|it| fields.add(it.key, it.text));
        }
        let is_own = !fields.is_empty() || self.fields.is_empty() && fields.has_pairs();
        let fields = if is_own { Rc::new(fields) } else { self.fields.clone() };
        // Each member of `mazes` is one, whatever it is called.
        let is_collection =
            ["mazes", "maps", "levels"].iter().any(|it| self.key.eq_ignore_ascii_case(it));
        let is_keyed_set =
            is_collection && items.clone().all(|it| it.depth() > 0 && !is_maze_name(it.key));
        for item in items.filter(|item| item.shape != Shape::Atom) {
            let inner = Self {
                key: if item.key.is_empty() || is_keyed_set { self.key } else { item.key },
                fields: fields.clone(),
                is_cut_short: self.is_cut_short || item.is_unclosed(),
                is_bare: self.is_bare && item.key.is_empty(),
                file: self.file,
            };
            match rows::of(item, inner.odds(&item), width) {
                _ if found.len() > limits::MAZES.most() => return,
                Some(rows) => {
                    found.push(Candidate {
                        size: height.zip(width).map(Into::into),
                        ..inner.candidate(rows)
                    });
                }
                None if item.depth() > 0 => inner.search(item.items(), found),
                None => {}
            }
        }
    }

    fn odds(&self, item: &Item) -> Odds {
        if self.is_bare || ["maze", "grid"].contains(&self.key) {
            Odds::Sure
        } else if is_maze_name(self.key) || item.text.len() * 5 > self.file * 2 {
            Odds::Fair
        } else {
            Odds::Slight
        }
    }

    fn candidate(&self, rows: Rows<'a>) -> Candidate<'a> {
        let is_unclosed = matches!(&rows, Rows::Lists(all) if all.iter().any(Item::is_unclosed));
        let is_cut_short = self.is_cut_short || is_unclosed;
        Candidate { key: self.key, rows, fields: self.fields.clone(), size: None, is_cut_short }
    }
}
