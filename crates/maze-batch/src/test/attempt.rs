//! What came of running a program on a maze, and pictures of it.

use std::path::Path;

use maze_core::{EventKind, Options, Outcome, Pos, Route, Solution, Solver};
use maze_io::{Error, Maze, convert, printable};
use maze_render::{Medium, Request, Run, Scene, Show};

use super::{case::Handout, label::Label};
use crate::{
    check::{CheckStatus, Graded},
    draw,
};

/// What became of one maze.
#[derive(Clone, Debug)]
pub struct Tested {
    /// Its record, and any error.
    pub graded: Graded,
    /// Which maze it is.
    pub label: Label,
    /// The run, unless the maze could not be read.
    pub attempt: Option<Attempt>,
}

/// One run of a program.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// The maze as it was graded.
    pub maze: Maze,
    /// The legal part of the route that it gave, or a mouse's best run.
    pub route: Option<Route>,
    /// Each cell that a mouse entered.
    pub walk: Vec<Pos>,
    pub(super) options: Options,
    pub(super) handout: Handout,
}

impl Tested {
    /// Whether the program ran, and was not right.
    pub fn is_failure(&self) -> bool {
        self.attempt.is_some() && self.graded.record.status != CheckStatus::Right
    }

    /// About how many bytes it holds.
    pub(super) fn size(&self) -> usize {
        self.attempt.as_ref().map_or(0, |Attempt { maze, route, walk, handout, .. }| {
            let corners = route.as_ref().map_or(0, |route| size_of_val(route.corners()));
            maze.grid.rows() * maze.grid.cols()
                + corners
                + size_of_val(&**walk)
                + handout.bytes.len()
        })
    }
}

impl Attempt {
    /// The maze in characters, with the program's route. Of a shape or a graph, the route's places.
    pub fn drawing(&self) -> Result<String, Error> {
        if self.maze.grid.edges().is_some() {
            return Ok(maze_render::text(
                &self.route.iter().fold(self.scene()?, Scene::route),
                false,
            ));
        }
        Ok(String::from_utf8_lossy(&self.replay(Medium::Text, "")?).into())
    }

    /// The maze in characters, with a best route if there is one.
    pub fn best_drawing(&self) -> Result<Option<String>, Error> {
        let Maze { grid, .. } = &self.maze;
        let best = Solver::new(grid, &self.options.objective())?.solve(self.maze.query()?)?;
        let scene = self.scene()?;
        Ok(best.route().map(|route| maze_render::text(&scene.route(route), false)))
    }

    /// A file that shows a mouse's every move, and then the route.
    pub fn replay(&self, medium: Medium, title: &str) -> Result<Vec<u8>, Error> {
        let events = Vec::from_iter(self.walk.iter().map(|&at| EventKind::Walk.at(at)));
        let outcome = self.route.clone().map_or(Outcome::GaveUp, Outcome::Solved);
        let run =
            Run::recorded(Solution { algorithm: "program", shortest: false, outcome }, &events);
        let (options, title) = (self.options.objective(), printable(title).into());
        let request = Request { options, title, show: Some(Show::Search), ..Request::default() };
        Ok(request.draw_runs(self.scene()?, &[run], medium).map_err(draw::error)?.bytes)
    }

    /// The maze as a file for `path`: what the program was handed, unless the extension stands for
    /// another format.
    pub fn file(&self, path: &Path) -> Result<Vec<u8>, Error> {
        let Handout { bytes, format, .. } = &self.handout;
        let fits =
            path.extension().is_some_and(|own| format.extensions.iter().any(|&kind| own == kind));
        match convert::format_for(path) {
            Ok(other) if !fits => Ok(convert::write(&self.maze, other)?.bytes),
            _ => Ok(bytes.clone()),
        }
    }

    fn scene(&self) -> Result<Scene<'_>, Error> {
        Ok(Scene::new(&self.maze.grid).query(self.maze.query()?))
    }
}
