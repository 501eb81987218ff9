use maze_core::{Grid, Moves, Pos};

use crate::{Choice, Error, Placement, Task};

/// The mazes that a format found in one file: at least one.
pub(crate) type Drafts = Vec<Result<Draft, Error>>;

/// What a format found in a file, before endpoints are inferred.
pub(crate) struct Draft {
    pub(crate) grid: Grid,
    /// The cells that the file marks as the start. More than one is ambiguous.
    pub(crate) starts: Vec<Pos>,
    /// The cells that the file marks as goals.
    pub(crate) goals: Vec<Pos>,
    /// Whether `starts` and `goals` follow the symbols that `--start` and `--goal` name, if any.
    pub(crate) follows_symbols: bool,
    /// One cell for each opening in the outer wall, where the grid cannot show them: its own edge
    /// is always closed.
    pub(crate) gaps: Vec<Pos>,
    /// Why endpoints must not be guessed: the file seems to state them, but not clearly.
    pub(crate) doubt: Option<Error>,
    /// Another reading to suggest, should the endpoints fail under this one.
    pub(crate) hint: Option<Choice>,
    /// The queries of a file that lists its own.
    pub(crate) tasks: Vec<Result<Task, Error>>,
    pub(crate) moves: Moves,
    pub(crate) assumed: Vec<String>,
    pub(crate) placement: Option<Placement>,
}

impl Draft {
    pub(crate) fn new(grid: Grid) -> Self {
        Self {
            grid,
            starts: Vec::new(),
            goals: Vec::new(),
            follows_symbols: false,
            gaps: Vec::new(),
            doubt: None,
            hint: None,
            tasks: Vec::new(),
            moves: Moves::Four,
            assumed: Vec::new(),
            placement: None,
        }
    }
}
