use std::path::Path;

use maze_io::{Error, Maze};

use crate::{Settings, jsonl::set::Set, pick::pick};

/// The file that a maze comes from.
#[derive(Clone, Copy, Debug, Default)]
pub struct Original<'a> {
    /// Its content.
    pub bytes: &'a [u8],
    /// Where it lies, beside its `maze.toml` and the files that it names.
    pub path: Option<&'a Path>,
    /// Which of its mazes or queries is meant, if it has several.
    pub index: Option<usize>,
}

impl<'a> From<&'a [u8]> for Original<'a> {
    fn from(bytes: &'a [u8]) -> Self {
        Self { bytes, ..Self::default() }
    }
}

impl Original<'_> {
    /// Its one maze, with the [moves](Maze::moves) that the settings choose.
    pub fn read(&self, settings: &Settings) -> Result<Maze, Error> {
        #[cfg(feature = "fs")]
        if let Some(path) = self.path {
            return pick(crate::Input::named(path).parse(self.bytes, settings)?, self.index);
        }
        let mazes = match self.path {
            Some(path) => Set { path, is_found: false }.read(self.bytes, settings),
            None => settings.formats.read(self.bytes, None, &settings.read),
        };
        let maze = pick(mazes?, self.index)?;
        Ok(Maze { moves: settings.moves.or(maze.moves)?, ..maze })
    }
}
