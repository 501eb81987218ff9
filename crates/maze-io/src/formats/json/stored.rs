//! Reads our own form. Version 2 adds shapes, levels and rules to version 1, which must keep opening.

use std::{borrow::Cow, collections::BTreeMap};

use maze_core::{BitGrid, Direction, Grid, Place, Pos, Rules, Shape, Weight};
use serde::{Deserialize, de::IgnoredAny};

use crate::{Choice, Error, draft::Draft};

pub(super) const NAME: &str = "maze-grid";
pub(super) const VERSION: u8 = 2;

/// The character for a set bit and for a clear one, in each layer of the stored form.
pub(super) const CELLS: [u8; 2] = *b".#";
pub(super) const WALLS: [(Direction, [u8; 2]); 2] =
    [(Direction::Right, *b"|."), (Direction::Down, *b"_.")];

type Layer<'a> = Vec<Cow<'a, str>>;
/// A row and a column, after any level.
type Spot = Vec<usize>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Stored<'a> {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    #[serde(rename = "version")]
    _version: IgnoredAny,
    start: Option<Spot>,
    #[serde(default)]
    goals: Vec<Spot>,
    #[serde(borrow)]
    cells: Option<Layer<'a>>,
    #[serde(borrow)]
    walls_right: Option<Layer<'a>>,
    #[serde(borrow)]
    walls_below: Option<Layer<'a>>,
    weights: Option<Vec<Vec<f64>>>,
    shape: Option<String>,
    #[serde(borrow)]
    passages: Option<Layer<'a>>,
    #[serde(borrow)]
    levels: Option<Vec<Level<'a>>>,
    #[serde(default)]
    wrap: bool,
    #[serde(default)]
    one_way: BTreeMap<String, Vec<Spot>>,
    #[serde(default)]
    portals: Vec<Vec<Spot>>,
    #[serde(default)]
    stairs: Vec<Spot>,
    #[serde(default)]
    keys: BTreeMap<char, Vec<Spot>>,
    #[serde(default)]
    collect: Vec<Spot>,
}

/// What a maze of one level has at its top. Serde cannot flatten it and still deny unknown fields.
#[derive(Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Level<'a> {
    #[serde(borrow)]
    cells: Option<Layer<'a>>,
    #[serde(borrow)]
    walls_right: Option<Layer<'a>>,
    #[serde(borrow)]
    walls_below: Option<Layer<'a>>,
    weights: Option<Vec<Vec<f64>>>,
    #[serde(borrow)]
    passages: Option<Layer<'a>>,
}

impl Stored<'_> {
    pub(super) fn draft(self) -> Result<Draft, Error> {
        let Self { cells, walls_right, walls_below, weights, passages, .. } = self;
        let only = Level { cells, walls_right, walls_below, weights, passages };
        let grid = match (self.shape, self.levels) {
            (_, Some(_)) if only != Level::default() => {
                return Err(Error::new("with levels, each has its own cells and walls"));
            }
            (Some(shape), levels) => shaped(shape.parse()?, levels.unwrap_or(vec![only]))?,
            (None, Some(levels)) => {
                Grid::stacked(&levels.iter().map(Level::grid).collect::<Result<Vec<_>, _>>()?)?
            }
            (None, None) => only.grid()?,
        };
        let all = |spots: &[Spot]| -> Result<Vec<Pos>, Error> {
            spots.iter().map(|spot| cell(&grid, spot)).collect()
        };
        let rules = Rules {
            wrap: self.wrap,
            one_way: marked(&grid, self.one_way, |way| Ok(way.parse()?))?,
            portals: self.portals.iter().map(|set| all(set)).collect::<Result<_, _>>()?,
            stairs: all(&self.stairs)?.into_iter().collect(),
            keys: marked(&grid, self.keys, Ok)?,
            collect: all(&self.collect)?.into_iter().collect(),
        };
        let (starts, goals) = (all(self.start.as_slice())?, all(&self.goals)?);
        let doubt = (grid.levels() > 1 || grid.edges().is_some())
            .then(|| Error::question("the start and goal are not both given", [Choice::ends()]));
        Ok(Draft { starts, goals, doubt, ..Draft::new(grid.with_rules(rules)?) })
    }
}

fn cell(grid: &Grid, spot: &[usize]) -> Result<Pos, Error> {
    match (spot, grid.place(Pos::default())) {
        (&[row, col], Place::Cell(_)) => Ok(Pos::new(row, col)),
        (&[level, row, col], Place::Level(_)) => (grid.find(&Place::Level([level, row, col])))
            .ok_or_else(|| Error::new(format!("{level},{row},{col} is outside the maze"))),
        (_, Place::Level(_)) => Err(Error::new("a position must be [level, row, col]")),
        _ => Err(Error::new("a position must be [row, col]")),
    }
}

/// What each cell is marked with, from the cells of each mark.
fn marked<Name, Mark: Copy>(
    grid: &Grid,
    marks: BTreeMap<Name, Vec<Spot>>,
    parse: impl Fn(Name) -> Result<Mark, Error>,
) -> Result<BTreeMap<Pos, Mark>, Error> {
    let mut cells = BTreeMap::new();
    for (name, spots) in marks {
        let mark = parse(name)?;
        for spot in spots {
            if cells.insert(cell(grid, &spot)?, mark).is_some() {
                return Err(Error::new(format!("{spot:?} has two marks of one kind")));
            }
        }
    }
    Ok(cells)
}

fn shaped(shape: Shape, levels: Vec<Level>) -> Result<Grid, Error> {
    let layers = levels.into_iter().map(|mut level| {
        let passages = level.passages.take().filter(|_| level == Level::default());
        passages.ok_or_else(|| Error::new("a shape has passages, and no cells, walls or weights"))
    });
    let layers: Vec<Layer> = layers.collect::<Result<_, _>>()?;
    let rows = layers.first().map_or(0, Vec::len);
    let cols = layers.iter().flatten().next().map_or(0, |row| row.len());
    for layer in &layers {
        if layer.len() != rows {
            return Err(Error::new(format!("the passages of each level must be {rows} rows")));
        }
        for (row, digits) in layer.iter().enumerate() {
            let len = shape.row_len(row, cols);
            if digits.len() != len || !digits.bytes().all(|digit| matches!(digit, b'0'..=b'7')) {
                return Err(Error::new(format!(
                    "row {row} of passages must be {len} digits from 0 to 7"
                )));
            }
        }
    }
    let digit = |at: Pos| layers[at.row / (rows + 1)][at.row % (rows + 1)].as_bytes()[at.col];
    Ok(shape.maze([layers.len(), rows, cols], |at| digit(at) - b'0')?)
}

impl Level<'_> {
    fn grid(&self) -> Result<Grid, Error> {
        let cells = match (&self.cells, &self.passages) {
            (Some(cells), None) => cells,
            (_, Some(_)) => return Err(Error::new("passages need a shape")),
            _ => return Err(Error::new("missing field \"cells\"")),
        };
        let (rows, cols) = (cells.len(), cells.first().map_or(0, |row| row.len()));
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
        let mut grid = Grid::new(bits("cells", cells, CELLS)?);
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
