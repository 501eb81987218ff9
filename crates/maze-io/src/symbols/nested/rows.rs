//! Tells a grid from the other lists of a JSON document or a program.

use std::borrow::Cow;

use super::{
    items::{Item, Items, Shape},
    objects, sides,
};
use crate::symbols::vocabulary::{Sense, has_word, is_cell, number};

/// How many rows are looked at.
const SAMPLE: usize = 8;

/// How the rows of a grid are written.
pub(super) enum Rows<'a> {
    /// A list of cells each.
    Lists(Vec<Item<'a>>),
    /// A list of objects each, which say what they are.
    Objects(Vec<Item<'a>>),
    /// A list of objects each, which name their walls.
    Sides(Vec<Item<'a>>),
    /// A string each, or one string with line ends.
    Strings(Vec<Item<'a>>),
    /// One list of all the cells: a row to a line, unless the width is given.
    Flat(Item<'a>, Option<usize>),
}

/// How much its name and its place say that a value is a maze. The less, the more it must look so.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Odds {
    Slight,
    /// It has a name that mazes have, or is most of its file.
    Fair,
    /// It is called `maze` or `grid`, or is all of its file.
    Sure,
}

/// The rows of `item`, if it is a grid. `width` is the one that stands beside it.
pub(super) fn of(item: Item<'_>, odds: Odds, width: Option<usize>) -> Option<Rows<'_>> {
    if item.shape == Shape::Quoted {
        let is_grid =
            || are_strings(&unescaped(item.text).lines().take(SAMPLE).collect::<Vec<_>>(), odds);
        let has_lines = odds > Odds::Slight && item.text.contains("\\n");
        return (has_lines && is_grid()).then(|| Rows::Strings(vec![item]));
    }
    // Names like `vec!` and `new int[]` stand between rows.
    let is_part = |it: &Item| match it.shape {
        Shape::Atom => {
            it.text != "&" && (is_cell(it.text) || !it.text.contains(char::is_alphabetic))
        }
        Shape::Quoted => true,
        Shape::Group { .. } => !it.text.is_empty(),
    };
    let parts = item.items().filter(is_part).map(unwrapped);
    let head: Vec<Item> = parts.clone().take(SAMPLE).collect();
    let least = [3, 2, 1][odds as usize];
    let is_tall = head.len() >= least || item.is_unclosed() && odds > Odds::Slight;
    let is_numbered = || odds > Odds::Slight && are_numbered(parts.clone());
    if !is_tall || head.iter().any(|it| !it.key.is_empty()) && !is_numbered() {
        return None;
    }
    match head.first()?.shape {
        Shape::Group { .. } if sides::is_row(&head[0]) => Some(Rows::Sides(parts.collect())),
        Shape::Group { .. } if odds > Odds::Slight && objects::is_row(&head[0]) => {
            Some(Rows::Objects(parts.collect()))
        }
        Shape::Group { depth: 1, .. } => {
            are_lists(&head, odds).then(|| Rows::Lists(parts.collect()))
        }
        Shape::Group { .. } => None,
        Shape::Quoted if !head.iter().all(|it| is_cell(it.text)) => {
            let texts: Vec<Cow<str>> = head.iter().map(|it| unescaped(it.text)).collect();
            let texts: Vec<&str> = texts.iter().map(|it| &**it).collect();
            are_strings(&texts, odds).then(|| Rows::Strings(parts.collect()))
        }
        _ => {
            let is_wrapped =
                || !head[1].starts_line && item.items().skip(2).any(|it| it.starts_line);
            let is_flat =
                item.depth() == 1 && head.len() > 3 && head.iter().all(|it| is_cell(&cell(it)));
            let is_sized = width.is_some() && (odds > Odds::Slight || item.key == "data");
            (is_flat && (is_sized || odds == Odds::Sure && is_wrapped()))
                .then_some(Rows::Flat(item, width))
        }
    }
}

/// Whether `rows` have names that count up, like `"0"` and `"1"`, or `"row1"` and `"row2"`.
fn are_numbered<'a>(rows: impl Iterator<Item = Item<'a>> + Clone) -> bool {
    let place = |row: Item| {
        let digits = row.key.trim_start_matches("row").trim_start_matches('_');
        digits
            .parse::<usize>()
            .ok()
            .filter(|_| row.shape != Shape::Atom && !row.text.contains("\\n"))
    };
    (0..2).any(|first| rows.clone().zip(first..).all(|(row, next)| place(row) == Some(next)))
}

/// Lists on lines of their own with no brackets round them all, as a loop of prints leaves them.
/// The first may be their size.
pub(super) fn printed(text: &str) -> Option<Rows<'_>> {
    let is_row = |it: &Item| it.depth() == 1 && it.starts_line && it.key.is_empty();
    let mut items = Items::new(text).skip_while(|it| !is_row(it));
    let mut rows: Vec<Item> = items.by_ref().take_while(is_row).collect();
    if let [first, below @ ..] = &rows[..]
        && let Some(cols) = below.first().map(|row| row.items().count()).filter(|&cols| cols > 2)
    {
        let stated = || first.items().map(|it| it.text.parse().ok());
        let is_size = |size: [usize; 2]| stated().eq(size.map(Some));
        rows.drain(..usize::from(is_size([below.len(), cols]) || is_size([cols, below.len()])));
    }
    let is_most = rows.iter().map(|row| row.text.len()).sum::<usize>() * 2 > text.len();
    let is_grid =
        is_most && rows.len() > 1 && are_lists(&rows[..rows.len().min(SAMPLE)], Odds::Fair);
    (is_grid && !items.any(|it| is_row(&it))).then_some(Rows::Lists(rows))
}

/// The row inside a wrapper like `{"row": [...]}` or `list("#.#")`, or else `item` itself.
fn unwrapped(item: Item) -> Item {
    let mut inner = item.items();
    let is_row = |only: &Item| match only.shape {
        Shape::Quoted => {
            let is_line = ["maze", "row", "line"].contains(&only.key) && !only.text.contains("\\n");
            is_line || only.key.is_empty() && !is_cell(only.text)
        }
        _ => only.depth() == 1 && only.key.to_ascii_lowercase().contains("row"),
    };
    match (item.depth() <= 2).then(|| inner.next()).flatten().filter(is_row) {
        Some(only) if inner.next().is_none() => Item { key: item.key, ..only },
        _ => item,
    }
}

fn are_lists(rows: &[Item], odds: Odds) -> bool {
    let items = || rows.iter().flat_map(|row| row.items().take(64));
    let cells: Vec<Cow<str>> = items().map(|it| cell(&it)).collect();
    let width = |row: &Item| row.items().take(64).count();
    let is_word = |cell: &str| cell.bytes().all(|byte| byte.is_ascii_lowercase());
    let is_grid = match odds {
        Odds::Sure => is_mostly(&cells, |cell| is_cell(cell) || is_word(cell)),
        Odds::Fair => width(&rows[0]) > 2 && is_mostly(&cells, is_cell),
        Odds::Slight => {
            let is_even = rows.iter().all(|row| row.depth() == 1 && width(row) == width(&rows[0]));
            is_even && width(&rows[0]) > 2 && cells.len() > 9 && are_plain(&cells)
        }
    };
    is_grid
        && (items().all(|it| it.key.is_empty())
            || odds > Odds::Slight && rows.iter().all(is_record))
}

/// Whether the cells of `row` are named by the numbers of their columns, as pandas writes them.
pub(super) fn is_record(row: &Item) -> bool {
    let mut cells = row.items().enumerate().peekable();
    cells.peek().is_some() && cells.all(|(col, cell)| cell.key.parse() == Ok(col))
}

fn are_strings(rows: &[&str], odds: Odds) -> bool {
    let cells: Vec<&str> =
        rows.iter().flat_map(|row| row.split_inclusive(|_| true).take(64)).collect();
    let is_known = |cell: &str| Sense::of(cell) != Sense::Unknown || ["H", ","].contains(&cell);
    let is_capitals = |row: &str| !row.contains(char::is_lowercase);
    let words = rows.iter().filter(|row| has_word(row) && !is_capitals(row)).count();
    let is_even = rows.iter().all(|row| row.chars().count() == rows[0].chars().count());
    match odds {
        Odds::Slight => is_even && cells.len() > 9 && are_plain(&cells),
        _ => words * 2 <= rows.len() && is_mostly(&cells, is_known),
    }
}

fn is_mostly(cells: &[impl AsRef<str>], test: impl Fn(&str) -> bool) -> bool {
    cells.iter().filter(|cell| test(cell.as_ref())).count() * 4 >= cells.len() * 3
}

/// Whether `cells` are a usual wall and a usual floor, but for a mark or two.
fn are_plain(cells: &[impl AsRef<str>]) -> bool {
    let count = |symbols: &[&str], value: f64| {
        let is_one = |cell: &str| symbols.contains(&cell) || number(cell) == Some(value);
        cells.iter().filter(|cell| is_one(cell.as_ref())).count()
    };
    let (walls, floors) = (count(&["#", "X", "%", "█", "H"], 1.0), count(&[".", " ", "F"], 0.0));
    walls.min(floors) > 1 && walls + floors + 2 >= cells.len()
}

/// The symbol that `item` stands for: `Tile.WALL` is `WALL`.
#[inline]
pub(super) fn cell<'a>(item: &Item<'a>) -> Cow<'a, str> {
    match item.shape {
        _ if item.text.len() == 1 => item.text.into(),
        Shape::Quoted => narrowed(unescaped(item.text)),
        _ if item.text.starts_with(char::is_alphabetic) => {
            item.text.rsplit('.').next().unwrap_or_default().into()
        }
        _ => item.text.into(),
    }
}

/// The one character of a tile like `███` or ` S `, or else `text` itself.
fn narrowed(text: Cow<str>) -> Cow<str> {
    let mut chars = text.trim().chars();
    match chars.next().filter(|&first| !first.is_ascii_digit() && chars.all(|it| it == first)) {
        Some(only) if (2..=3).contains(&text.chars().count()) => only.to_string().into(),
        _ => text,
    }
}

pub(super) fn unescaped(text: &str) -> Cow<'_, str> {
    let decoded = || serde_json::from_str::<String>(&format!("\"{text}\"")).ok();
    text.contains('\\').then(decoded).flatten().map_or(text.into(), Cow::Owned)
}
