//! Writes our own form: version 1 for a plain grid, and otherwise version 2.

use std::{collections::BTreeMap, fmt::Display, ops::Range};

use maze_core::{Grid, Place, Pos, Query, Rules, Shape};

use super::stored::{CELLS, NAME, VERSION, WALLS};
use crate::Error;

pub(super) fn write(grid: &Grid, query: Option<&Query>) -> Result<Vec<u8>, Error> {
    let version = if grid.is_plain() { 1 } else { VERSION };
    let mut fields = vec![field("format", quoted(NAME)), field("version", version)];
    let shaped = passages(grid)?;
    fields.extend(shaped.iter().map(|(shape, _)| field("shape", quoted(shape.name()))));
    if let Some(Query { start, goals }) = query {
        fields.extend([field("start", spot(grid, start)), field("goals", spots(grid, goals))]);
    }
    fields.extend(rules(grid));
    let level = |level: usize, indent: &str| {
        let top = grid.level_top(level);
        layers(grid, shaped.as_ref(), top..top + grid.level_rows(), indent)
    };
    if let Place::Level(_) = grid.place(Pos::default()) {
        let levels = (0..grid.levels()).map(|at| block("{}", &level(at, "      "), "    "));
        fields.push(field("levels", block("[]", &Vec::from_iter(levels), "  ")));
    } else {
        fields.extend(level(0, "  "));
    }
    Ok((block("{}", &fields, "") + "\n").into_bytes())
}

/// The shape and the passages of a maze that has edges, if those are all that the edges say.
fn passages(grid: &Grid) -> Result<Option<(Shape, Vec<u8>)>, Error> {
    let Some(list) = grid.edges() else { return Ok(None) };
    let shaped = list.shape.map(|shape| (shape, shape.passages(grid))).filter(|(_, passages)| {
        let count: usize = passages.iter().map(|sides| sides.count_ones() as usize).sum();
        count == list.edges.len() && !list.is_directed && !list.is_weighted()
    });
    shaped.map(Some).ok_or_else(|| Error::usage("json cannot hold a graph, as dot can"))
}

/// The fields of the level that has these `rows`.
fn layers(
    grid: &Grid,
    shaped: Option<&(Shape, Vec<u8>)>,
    rows: Range<usize>,
    indent: &str,
) -> Vec<String> {
    let cells = |row: usize| (0..grid.cols()).map(move |col| Pos::new(row, col));
    let table = |name: &str, row: &dyn Fn(usize) -> String| {
        field(name, block("[]", &Vec::from_iter(rows.clone().map(row)), indent))
    };
    if let Some((shape, passages)) = shaped {
        let digit = |at: Pos| char::from(b'0' + passages[grid.number(at) as usize]);
        let own = |row: usize| cells(row).take(shape.row_len(row - rows.start, grid.cols()));
        return vec![table("passages", &|row| quoted(String::from_iter(own(row).map(digit))))];
    }
    let layer = |name: &str, [set, clear]: [u8; 2], is_set: &dyn Fn(Pos) -> bool| {
        let symbol = |at: Pos| char::from(if is_set(at) { set } else { clear });
        table(name, &|row| quoted(String::from_iter(cells(row).map(symbol))))
    };
    let mut fields = vec![layer("cells", CELLS, &|at| grid.is_open(at))];
    if grid.is_thin() {
        for (name, (side, symbols)) in ["walls_right", "walls_below"].into_iter().zip(WALLS) {
            fields.push(layer(name, symbols, &|at| grid.has_wall(at, side)));
        }
    }
    if grid.is_weighted() {
        fields.push(table("weights", &|row| list(cells(row).map(|at| grid.weight(at)))));
    }
    fields
}

fn rules(grid: &Grid) -> impl Iterator<Item = String> {
    let Rules { one_way, wrap, portals, stairs, keys, collect } = grid.rules();
    let fields = [
        ("wrap", wrap.to_string()),
        ("one_way", by_mark(grid, one_way)),
        ("portals", list(portals.iter().map(|set| spots(grid, set)))),
        ("stairs", spots(grid, stairs)),
        ("keys", by_mark(grid, keys)),
        ("collect", spots(grid, collect)),
    ];
    let stated = fields.into_iter().filter(|(_, value)| !["false", "[]", "{}"].contains(&&**value));
    stated.map(|(name, value)| field(name, value))
}

/// An object with the cells of each mark.
fn by_mark(grid: &Grid, marks: &BTreeMap<Pos, impl Display>) -> String {
    let mut cells = BTreeMap::<String, Vec<&Pos>>::new();
    marks.iter().for_each(|(at, mark)| cells.entry(mark.to_string()).or_default().push(at));
    let fields = cells.into_iter().map(|(mark, cells)| field(&mark, spots(grid, cells)));
    format!("{{{}}}", Vec::from_iter(fields).join(", "))
}

fn spot(grid: &Grid, at: &Pos) -> String {
    match grid.place(*at) {
        Place::Level(place) => list(place),
        _ => list([at.row, at.col]),
    }
}

fn spots<'a>(grid: &Grid, cells: impl IntoIterator<Item = &'a Pos>) -> String {
    list(cells.into_iter().map(|at| spot(grid, at)))
}

fn quoted(text: impl Display) -> String {
    format!("\"{text}\"")
}

fn field(name: &str, value: impl Display) -> String {
    format!("\"{name}\": {value}")
}

fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    format!("[{}]", items.into_iter().map(|it| it.to_string()).collect::<Vec<_>>().join(", "))
}

/// `items` between `brackets`, a line each.
fn block(brackets: &str, items: &[String], indent: &str) -> String {
    let (open, close) = brackets.split_at(1);
    format!("{open}\n{indent}  {}\n{indent}{close}", items.join(&format!(",\n{indent}  ")))
}
