//! A maze as mms takes it: thin walls, from the bottom left to the centre.

use maze_core::{Grid, Pos, Query};
use maze_io::{Error, Format, Maze};

use crate::test::case::Case;

/// A mouse cannot be told of other ends than these, so a file's marks give way to them. Only ends
/// that the user gave do not.
pub(in crate::test) fn case(mut maze: Maze, has_given_ends: bool) -> Result<Case, Error> {
    maze.grid.require_plain("a micromouse")?;
    let format = Format::named("micromouse")?;
    if !maze.grid.is_thin() {
        maze = Case::written(maze, format, has_given_ends)?.maze;
    }
    let usual = ends(&maze.grid);
    let is_usual = |own: &Query| {
        own.start == usual.start
            && own.goals.len() == usual.goals.len()
            && own.goals.iter().all(|goal| usual.goals.contains(goal))
    };
    if !has_given_ends && !maze.query().is_ok_and(is_usual) {
        maze.replace_tasks(vec![Ok(usual.into())]);
        maze.assumed.push("the mouse runs from the bottom left to the centre, as in mms".into());
    }
    Case::written(maze, format, true)
}

fn ends(grid: &Grid) -> Query {
    let middle = |len: usize| (len - 1) / 2..=len / 2;
    let cells = |row: usize| middle(grid.cols()).map(move |col| Pos::new(row, col));
    Query {
        start: Pos::new(grid.rows() - 1, 0),
        goals: middle(grid.rows()).flat_map(cells).collect(),
    }
}
