use std::any::Any;

use maze_core::{Grid, Moves, Pos};

use crate::{Choice, Error, Frame, Placement, Task};

/// The mazes that a format found in one file: at least one.
pub type Drafts = Vec<Result<Draft, Error>>;

/// What a format found in a file, before endpoints are inferred.
pub struct Draft {
    /// The cells and walls.
    pub grid: Grid,
    /// The cells that the file marks as the start. More than one is ambiguous.
    pub starts: Vec<Pos>,
    /// The cells that the file marks as goals.
    pub goals: Vec<Pos>,
    /// Whether `starts` and `goals` follow the symbols that `--start` and `--goal` name, if any.
    pub(crate) follows_symbols: bool,
    /// Whether the grid follows the symbols that stand for rules and costs.
    pub(crate) follows_rules: bool,
    /// With stairs, the symbols that stand in for the grid until all levels are found.
    pub(crate) level: Option<Box<dyn Any + Send + Sync>>,
    /// One cell for each opening in the outer wall, where the grid cannot show them: its own edge
    /// is always closed.
    pub(crate) gaps: Vec<Pos>,
    /// Why endpoints must not be guessed: the file seems to state them, but not clearly.
    pub(crate) doubt: Option<Error>,
    /// Another reading to suggest, should the endpoints fail under this one.
    pub(crate) hint: Option<Choice>,
    /// The queries of a file that lists its own.
    pub(crate) tasks: Vec<Result<Task, Error>>,
    /// The moves that the format implies.
    pub moves: Moves,
    /// Each thing that the file did not state, in words.
    pub assumed: Vec<String>,
    pub(crate) placement: Option<Placement>,
    pub(crate) frame: Option<Frame>,
}

impl Draft {
    /// A grid with nothing marked.
    pub fn new(grid: Grid) -> Self {
        Self {
            grid,
            starts: Vec::new(),
            goals: Vec::new(),
            follows_symbols: false,
            follows_rules: false,
            level: None,
            gaps: Vec::new(),
            doubt: None,
            hint: None,
            tasks: Vec::new(),
            moves: Moves::Four,
            assumed: Vec::new(),
            placement: None,
            frame: None,
        }
    }
}
