use std::{io, num::NonZeroUsize, path::Path};

use maze_core::Outcome;
use maze_io::{Error, Maze};
use maze_render::{Medium, Request};

use super::one::draw_maze;
use crate::{
    Input, Original, Selection, Settings,
    convert::{
        Conversion, Totals,
        mirror::{Converted, Mirror},
    },
    pick::pick,
};

/// How to draw each maze of a directory.
#[derive(Clone, Debug)]
pub struct Gallery {
    /// How to read and search each maze.
    pub settings: Settings,
    /// What to draw. Each page's title is its maze's path.
    pub request: Request,
    /// The kind of file to write.
    pub medium: Medium,
    /// Which files to take.
    pub selection: Selection,
    /// Which of each file's mazes or queries to take, from 0, in place of all.
    pub index: Option<usize>,
    /// The number of threads, in place of one for each core.
    pub jobs: Option<NonZeroUsize>,
}

impl Gallery {
    /// Draws every maze in or below `path` at the same place below `folder`, named as a
    /// [conversion](crate::convert::Convert::into_folder) would be, and replaces anything there but
    /// an input. A record's `changes` name each search that found no route.
    pub fn into_folder(
        &self,
        path: &Path,
        folder: &Path,
        sink: impl FnMut(Conversion) -> io::Result<()>,
    ) -> io::Result<Totals> {
        let (extension, &Self { ref settings, ref selection, index, jobs, .. }) =
            (self.medium.extension(), self);
        Mirror { path, folder, settings, selection, extension, index, force: true, jobs }
            .fill(|input, maze, record| self.one(input, maze, record), sink)
    }

    fn one(&self, input: &Input, maze: Maze, record: Conversion) -> Result<Converted, Error> {
        let maze = pick(vec![Ok(maze)], None)?;
        let bytes = maze
            .placement
            .filter(|_| !input.is_stdin() && !self.request.redraw)
            .map(|_| input.bytes())
            .transpose()?;
        let original =
            bytes.as_ref().map(|bytes| Original { bytes, path: Some(input.path()), index: None });
        let request =
            Request { title: input.relative().to_string_lossy().into(), ..self.request.clone() };
        let drawing = draw_maze(&maze, original, &self.settings, &request, self.medium)?;
        let changes = drawing.solutions.iter().filter_map(|solution| match solution.outcome {
            Outcome::Solved(_) => None,
            Outcome::Unreachable => Some(format!("{}: there is no route", solution.algorithm)),
            Outcome::GaveUp => Some(format!("{}: gave up", solution.algorithm)),
        });
        let (from, to, changes) =
            (Some(maze.format), Some(self.medium.extension()), changes.collect());
        Ok((Conversion { from, to, changes, assumed: maze.assumed, ..record }, drawing.bytes))
    }
}
