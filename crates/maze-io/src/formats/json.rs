//! JSON: our own form, which holds any maze, and any other document with a grid in it.

use std::{borrow::Cow, fmt::Display};

use maze_core::{BitGrid, Direction, Grid, Pos, Query, Weight};
use serde::{Deserialize, de::IgnoredAny};
use serde_json::value::RawValue;

use crate::{
    Error, Format, ReadOptions,
    draft::{Draft, Drafts},
    format::Walls,
    source::Source,
    symbols::nested,
};

pub(super) static JSON: Format = Format {
    name: "json",
    about: "JSON: our own form, which holds any maze, or any document with a grid in it",
    extensions: &["json"],
    walls: Walls::Either,
    detect,
    read: Some(read),
    write: Some(write),
    ..Format::BASE
};

const NAME: &str = "maze-grid";
const VERSION: u8 = 1;

/// The character for a set bit and for a clear one, in each layer of the stored form.
const CELLS: [u8; 2] = *b".#";
const WALLS: [(Direction, [u8; 2]); 2] = [(Direction::Right, *b"|."), (Direction::Down, *b"_.")];

type Layer<'a> = Vec<Cow<'a, str>>;

/// Version 1 of the stored form. It must keep opening, so a change is a new version beside it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored<'a> {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    #[serde(rename = "version")]
    _version: IgnoredAny,
    start: Option<Pos>,
    #[serde(default)]
    goals: Vec<Pos>,
    #[serde(borrow)]
    cells: Layer<'a>,
    #[serde(borrow)]
    walls_right: Option<Layer<'a>>,
    #[serde(borrow)]
    walls_below: Option<Layer<'a>>,
    weights: Option<Vec<Vec<f64>>>,
}

/// What every version of the stored form has.
#[derive(Deserialize)]
struct Versioned<'a> {
    #[serde(borrow)]
    version: &'a RawValue,
}

fn detect(source: &Source) -> bool {
    let text = source.text().trim_start();
    match text.as_bytes().first() {
        Some(b'{') => text[1..].trim_start().starts_with(['"', '}']) && !is_heading(text),
        Some(b'[') if serde_json::from_str::<IgnoredAny>(text).is_ok() => true,
        _ => stored(text).is_some(),
    }
}

/// Whether `text` is an object with no grid in it, and then something other than JSON.
fn is_heading(text: &str) -> bool {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    !text.trim_end().ends_with('}')
        && matches!(values.next(), Some(Ok(_)))
        && !text[values.byte_offset()..].trim_start().starts_with(['{', '[', ','])
        && !nested::has_grid(text)
        && stored(text).is_none()
}

/// The object in `text`, without any comment or fence round it, if it names our own form.
fn stored(text: &str) -> Option<&str> {
    let start = memchr::memchr(b'{', &text.as_bytes()[..text.len().min(256)])?;
    let is_format = |before: &str| {
        before.trim_end_matches([' ', '\t', '\r', '\n', ':', '"']).ends_with("format")
    };
    text.match_indices(NAME).find(|&(at, _)| is_format(&text[..at]))?;
    Some(&text[start..text.rfind('}').filter(|&end| end > start).map_or(text.len(), |end| end + 1)])
}

fn read(source: &Source, options: &ReadOptions) -> Result<Drafts, Error> {
    let text = source.text();
    let Some(object) = stored(text) else { return nested::read_json(text, options) };
    let is_later = |version: &&str| version.parse().is_ok_and(|own: f64| own > f64::from(VERSION));
    let versioned = serde_json::from_str(object).map(|Versioned { version }| version.get());
    if let Some(version) = versioned.ok().filter(is_later) {
        let message = format!("this is a later version of {NAME}; only {VERSION} can be read");
        return Err(Error::new(message).at(text, version));
    }
    options.refuse(&["wall", "open", "crop", "tile"], &format!("{NAME} fixes its cells"))?;
    let stored: Stored =
        serde_json::from_str(object).map_err(|error| located(&error, text, object))?;
    let mut draft = Draft::new(stored.grid()?);
    (draft.starts, draft.goals) = (Vec::from_iter(stored.start), stored.goals);
    Ok(vec![Ok(draft)])
}

fn located(error: &serde_json::Error, text: &str, object: &str) -> Error {
    let before: usize =
        object.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |it| it.0);
    let byte = object.floor_char_boundary(before + error.column().saturating_sub(1));
    Error::new(cause.replace('`', "\"")).at(text, &object[byte..])
}

impl Stored<'_> {
    fn grid(&self) -> Result<Grid, Error> {
        let (rows, cols) = (self.cells.len(), self.cells.first().map_or(0, |row| row.len()));
        let misshapen = |name: &str| Error::new(format!("{name} must be {rows} rows of {cols}"));
        let bits = |name: &str, layer: &Layer, symbols: [u8; 2]| {
            if layer.len() != rows || layer.iter().any(|row| row.len() != cols) {
                return Err(misshapen(name));
            }
            if layer.iter().any(|row| !row.bytes().all(|byte| symbols.contains(&byte))) {
                let [set, clear] = symbols.map(char::from);
                return Err(Error::new(format!("{name} may hold only {set} and {clear}")));
            }
            Ok(BitGrid::from_fn(rows, cols, |at| layer[at.row].as_bytes()[at.col] == symbols[0])?)
        };
        let mut grid = Grid::new(bits("cells", &self.cells, CELLS)?);
        let layers = [("walls_right", &self.walls_right), ("walls_below", &self.walls_below)];
        for ((name, layer), (side, symbols)) in layers.into_iter().zip(WALLS) {
            if let Some(layer) = layer {
                let walls = bits(name, layer, symbols)?;
                grid.positions().for_each(|at| grid.set_wall(at, side, walls.get(at)));
            }
        }
        let Some(weights) = &self.weights else { return Ok(grid) };
        if weights.len() != rows || weights.iter().any(|row| row.len() != cols) {
            return Err(misshapen("weights"));
        }
        let weights: Result<Vec<_>, _> =
            weights.iter().flatten().map(|&it| Weight::new(it)).collect();
        let weights = weights?;
        Ok(grid.with_weights(|at| weights[at.row * cols + at.col]))
    }
}

fn write(grid: &Grid, query: Option<&Query>) -> Result<Vec<u8>, Error> {
    let cells = |row: usize| (0..grid.cols()).map(move |col| Pos::new(row, col));
    let rows = |name: &str, row: &dyn Fn(usize) -> String| {
        let rows: Vec<String> = (0..grid.rows()).map(row).collect();
        format!("\"{name}\": [\n    {}\n  ]", rows.join(",\n    "))
    };
    let layer = |name: &str, [set, clear]: [u8; 2], is_set: &dyn Fn(Pos) -> bool| {
        let symbol = |at: Pos| char::from(if is_set(at) { set } else { clear });
        rows(name, &|row| format!("\"{}\"", cells(row).map(symbol).collect::<String>()))
    };
    let mut fields = vec![format!("\"format\": \"{NAME}\""), format!("\"version\": {VERSION}")];
    if let Some(Query { start, goals }) = query {
        let pair = |at: &Pos| list([at.row, at.col]);
        fields.push(format!("\"start\": {}", pair(start)));
        fields.push(format!("\"goals\": {}", list(goals.iter().map(pair))));
    }
    fields.push(layer("cells", CELLS, &|at| grid.is_open(at)));
    if grid.is_thin() {
        for (name, (side, symbols)) in ["walls_right", "walls_below"].into_iter().zip(WALLS) {
            fields.push(layer(name, symbols, &|at| grid.has_wall(at, side)));
        }
    }
    if grid.is_weighted() {
        fields.push(rows("weights", &|row| list(cells(row).map(|at| grid.weight(at)))));
    }
    Ok(format!("{{\n  {}\n}}\n", fields.join(",\n  ")).into_bytes())
}

fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    format!("[{}]", items.into_iter().map(|it| it.to_string()).collect::<Vec<_>>().join(", "))
}
