//! The shapes in which a list can hold a grid.

use super::{
    item::{Item, Shape},
    objects,
};
use crate::symbols::vocabulary::{Heft, has_word, is_cell, number};

/// A list with no telling name needs so many cells of a usual wall and floor.
const FEWEST_CELLS: usize = 10;
/// So many cells show what a list holds.
const SAMPLE: usize = 1000;

/// How a list holds its rows.
pub(super) enum Rows<'a> {
    /// The first has a cell at least.
    Lists(Vec<Item<'a>>),
    /// Each holds one line or more.
    Strings(Vec<Item<'a>>),
    /// The cells of a flat list, and how many make a row.
    Flat(Vec<Item<'a>>, usize),
}

impl<'a> Rows<'a> {
    /// The rows of a list of lists or of strings. One row is enough if the list `is_named` a maze.
    pub(super) fn of(members: &[Item<'a>], is_named: bool) -> Option<Self> {
        let least = if is_named { 1 } else { 2 };
        let rows = || members.iter().map(unwrapped);
        let first = rows().next().filter(|_| members.len() >= least && is_list(members))?;
        if first.shape == Shape::Quoted {
            let is_line =
                |row: Item| row.shape == Shape::Quoted && !row.value().trim_end().contains('\n');
            let is_grid = rows().all(is_line)
                && rows().any(|row| !is_cell(&row.value()))
                && rows().filter(|row| has_word(&row.value())).count() * 2 <= members.len();
            return is_grid.then(|| Self::Strings(rows().collect()));
        }
        let cells = first.open();
        let is_one = |cell: &Item| {
            if cell.is_group() { objects::is_cell(cell) } else { is_cell(&cell.symbol()) }
        };
        let is_grid =
            cells.len() >= least && is_list(&cells) && cells.iter().take(SAMPLE).all(is_one);
        is_grid.then(|| Self::Lists(rows().collect()))
    }

    /// The rows of one string that has several lines.
    pub(super) fn of_string(item: &Item<'a>) -> Option<Self> {
        let text =
            (item.shape == Shape::Quoted && item.text.contains("\\n")).then(|| item.value())?;
        let (lines, wordy) =
            (text.trim().lines().count(), text.lines().filter(|line| has_word(line)).count());
        (lines > 1 && wordy * 2 < lines).then(|| Self::Strings(vec![item.clone()]))
    }

    /// The rows of a flat `list` with a `width` beside it, or with a row to each line or semicolon.
    pub(super) fn of_flat(
        list: &Item<'a>,
        cells: &[Item<'a>],
        is_named: bool,
        width: Option<usize>,
    ) -> Option<Self> {
        let ends_row = |pair: &[Item]| pair[0].gap(&pair[1], list.text).contains([';', '\n', '\r']);
        let cols = width
            .or_else(|| Some(cells.windows(2).position(ends_row).filter(|_| is_named)? + 1))?;
        let is_one =
            |cell: &Item| cell.name.is_empty() && !cell.is_group() && is_cell(&cell.value());
        (cols > 1 && cells.len() > cols && cells.iter().all(is_one))
            .then(|| Self::Flat(cells.to_vec(), cols))
    }

    /// The first cells, unless the rows are strings.
    fn cells(&self) -> Vec<Item<'a>> {
        match self {
            Self::Lists(rows) => rows.iter().flat_map(Item::open).take(SAMPLE).collect(),
            Self::Flat(cells, _) => cells.iter().take(SAMPLE).cloned().collect(),
            Self::Strings(_) => Vec::new(),
        }
    }

    /// The symbols of the first cells.
    fn symbols(&self) -> Vec<String> {
        let symbol = |cell: &Item| match cell.is_group() {
            true => objects::symbol(cell).unwrap_or_default(),
            false => cell.symbol().into(),
        };
        let Self::Strings(rows) = self else { return self.cells().iter().map(symbol).collect() };
        let letters = rows.iter().flat_map(|row| Vec::from_iter(row.value().chars().take(SAMPLE)));
        letters.filter(|letter| !",\n".contains(*letter)).take(SAMPLE).map(String::from).collect()
    }

    /// The height, and the width of the first row.
    fn shape(&self) -> [usize; 2] {
        match self {
            Self::Lists(rows) => [rows.len(), rows[0].open().len()],
            Self::Flat(cells, cols) => [cells.len() / cols, *cols],
            Self::Strings(rows) => {
                let text = rows[0].value();
                let mut lines = text.lines().filter(|line| !line.is_empty());
                [
                    rows.len().max(lines.clone().count()),
                    lines.next().map_or(0, |line| line.chars().count()),
                ]
            }
        }
    }

    /// Whether the rows are spelt out as a maze would be, and are no expression or table of steps.
    pub(super) fn is_literal(&self) -> bool {
        let is_value = |cell: &Item| {
            cell.shape != Shape::Atom
                || cell.text.len() > 1 && is_cell(&cell.value())
                || number(cell.text).is_some()
        };
        let ([rows, cols], symbols) = (self.shape(), self.symbols());
        rows > 1
            && cols > 2
            && self.cells().iter().all(is_value)
            && symbols.iter().any(|symbol| *symbol != symbols[0])
    }

    /// Whether the cells are mostly a usual wall and a usual floor.
    pub(super) fn is_usual(&self) -> bool {
        let hefts = Vec::from_iter(self.symbols().iter().map(|symbol| Heft::of(symbol)));
        let floors = hefts.iter().filter(|&&heft| heft <= Heft::Light).count();
        let walls =
            hefts.iter().filter(|&&heft| heft > Heft::Light && heft != Heft::Unknown).count();
        hefts.len() >= FEWEST_CELLS
            && self.shape()[0] > 2
            && floors.min(walls) > 1
            && (floors + walls) * 5 >= hefts.len() * 4
    }

    /// Whether the rows are pairs that stand for positions or steps.
    pub(super) fn is_route(&self) -> bool {
        if !matches!(self, Self::Lists(_)) || self.shape()[1] != 2 {
            return false;
        }
        let numbers = Vec::from_iter(self.symbols().iter().filter_map(|symbol| number(symbol)));
        let is_step = |four: &[f64]| (four[0] - four[2]).abs() + (four[1] - four[3]).abs() == 1.0;
        numbers.iter().filter(|&&value| value > 1.0).count() > 2
            || numbers.len() > 4 && numbers.windows(4).step_by(2).all(is_step)
            || numbers.contains(&-1.0) && numbers.contains(&1.0)
    }
}

/// Whether `members` have no names, or are numbered in order.
fn is_list(members: &[Item]) -> bool {
    let is_numbered = |(item, index): (&Item, usize)| {
        let digits = item.name.trim_start_matches(|first: char| !first.is_ascii_digit());
        digits.parse().is_ok_and(|number: usize| number == index || number == index + 1)
    };
    members.iter().all(|item| item.name.is_empty()) || members.iter().zip(0..).all(is_numbered)
}

/// The row inside a wrapper like `{"row": [0, 1]}` or `list("S.#")`.
fn unwrapped<'a>(item: &Item<'a>) -> Item<'a> {
    let may_wrap = item.text.starts_with(['{', '(']) && item.text.contains(['"', '\'', '[']);
    match may_wrap.then(|| item.open()).as_deref() {
        Some([only]) if only.is_group() && !objects::is_cell(only) => only.clone(),
        Some([only]) if only.shape == Shape::Quoted && !is_cell(&only.value()) => only.clone(),
        _ => item.clone(),
    }
}
