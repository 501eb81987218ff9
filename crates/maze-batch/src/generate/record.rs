use maze_core::{Grid, Place, Query, generate::Spec};
use maze_io::Format;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// One line of `maze generate --json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum GenerateLine {
    /// One for each maze, in order.
    Generated(Box<GeneratedRecord>),
    /// The last line.
    Summary {
        /// The version of the records.
        schema: u32,
        /// How many mazes were made.
        generated: u64,
    },
}

/// A maze that was made, with all that it takes to make it again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct GeneratedRecord {
    /// Its name in a set of JSON Lines, by which `check` finds its answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// The path that it was written to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// The generator.
    pub algorithm: String,
    /// The size that was asked for, as `[rows, cols]`.
    pub size: [usize; 2],
    /// The shape of its cells, unless they are square.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shape: Option<String>,
    /// How many levels it has, if several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub levels: Option<usize>,
    /// The seed of its set.
    pub seed: u64,
    /// Which maze of that set it is.
    pub index: u64,
    /// The chance that a dead end was opened into a loop.
    pub braid: f64,
    /// The chance that a tile began as rock, for the generators that scatter it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub density: Option<f64>,
    /// `random`, if its ends were drawn by lot.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ends: Option<String>,
    /// The least length of a shortest route that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_steps: Option<usize>,
    /// Whether a goal can be reached.
    pub solvable: bool,
    /// Whether its walls are thin.
    pub thin: bool,
    /// The format that it is written in.
    pub format: String,
    /// The height of a level in cells.
    pub rows: usize,
    /// The width in cells.
    pub cols: usize,
    /// The start, as `[row, col]` or `[level, row, col]`.
    pub start: Place,
    /// The goals.
    pub goals: Vec<Place>,
    /// The maze itself, when it is written to no file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

impl GeneratedRecord {
    pub(super) fn new(spec: &Spec, format: &Format, grid: &Grid, query: &Query) -> Self {
        Self {
            id: None,
            file: None,
            algorithm: spec.generator.name.into(),
            size: [spec.rows, spec.cols],
            shape: spec.shape.map(|shape| shape.name().into()),
            levels: Some(spec.levels).filter(|&levels| levels > 1),
            seed: spec.seed,
            index: spec.index,
            braid: spec.braid,
            density: spec.density.or(spec.generator.density()),
            ends: spec.random_ends.then(|| "random".into()),
            min_steps: Some(spec.min_steps).filter(|&steps| steps > 0),
            solvable: !spec.unsolvable,
            thin: spec.thin,
            format: format.name.into(),
            rows: grid.level_rows(),
            cols: grid.cols(),
            start: grid.place(query.start),
            goals: query.goals.iter().map(|&at| grid.place(at)).collect(),
            text: None,
        }
    }
}
