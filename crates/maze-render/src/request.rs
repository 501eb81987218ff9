//! From a maze to a file in one call: picks the search to run and the way to draw it.

use std::time::Duration;

use maze_core::{
    Algorithm, Distances, Feature, Options, Outcome, Query, Solution, Solver, closest, trace,
};
use maze_io::Error;

use crate::{Format, Look, Player, Replay, Scene, Show, gif, png, svg, text};

/// Text and distances take tens of bytes for each cell.
const MAX_DENSE_CELLS: usize = 1 << 26;

/// What to draw and how. The default is a still picture's shortest route, or a replay's search.
///
/// ```
/// use maze_core::{Grid, Pos, Query};
/// use maze_render::{Format, Request, Scene};
///
/// let grid = Grid::from_rows(&["#####", "#...#", "#####"])?;
/// let scene = Scene::new(&grid).query(&Query::new(Pos::new(1, 1), Pos::new(1, 3)));
/// let drawing = Request::default().draw(scene, Format::Text)?;
/// assert_eq!(String::from_utf8_lossy(&drawing.bytes).lines().nth(1), Some("██S → G ██"));
/// # Ok::<(), maze_io::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// How to search.
    pub options: Options,
    /// Without it, a replay or an algorithm that was named shows its search, if it can be traced.
    pub show: Option<Show>,
    /// Where there is no route, a still picture shows the one to the cell nearest a goal.
    pub closest: bool,
    /// Stops a still picture of the search after this many events.
    pub step: Option<u64>,
    /// The algorithms that a page races.
    pub race: Vec<&'static Algorithm>,
    /// How long a GIF takes.
    pub duration: Option<Duration>,
    /// The colours and the size of a PNG, an SVG or a GIF.
    pub look: Look,
    /// The heading of a page.
    pub title: String,
}

/// A finished file.
#[derive(Clone, Debug)]
pub struct Drawing {
    /// Its contents.
    pub bytes: Vec<u8>,
    /// The answer of each search that it shows.
    pub solutions: Vec<Solution>,
}

impl Request {
    /// Fails on anything that `format` would have to ignore.
    pub fn check(&self, format: Format) -> Result<(), Error> {
        let (still, plain) = (!format.is_replay(), matches!(format, Format::Html | Format::Text));
        let asked = [
            (self.show == Some(Show::Maze), "--show maze", still),
            (self.show == Some(Show::Route), "--show route", still),
            (self.show == Some(Show::Heat), "--show heat", format != Format::Text),
            (self.step.is_some(), "--step", still),
            (self.closest, "--closest", still),
            (!self.race.is_empty(), "--race", format == Format::Html),
            (self.duration.is_some(), "--seconds", format == Format::Gif),
            (self.look.dark, "--dark", !plain),
            (self.look.cell_size.is_some(), "--cell-size", !plain),
        ];
        if let Some((_, flag, _)) = asked.iter().find(|&&(asked, _, honoured)| asked && !honoured) {
            return Err(Error::new(format!("a .{} file cannot honour {flag}", format.extension())));
        }
        if self.step.is_some() && matches!(self.show, Some(Show::Maze | Show::Route)) {
            return Err(Error::new("--step needs --show search or --show heat"));
        }
        if self.closest && (self.step.is_some() || self.show == Some(Show::Maze)) {
            return Err(Error::new(
                "--closest adds a route, which --step and --show maze leave out",
            ));
        }
        match self.options.algorithm {
            Some(_) if !self.race.is_empty() => {
                Err(Error::new("give --algorithm or --race, not both"))
            }
            Some(_) if self.show == Some(Show::Maze) => {
                Err(Error::new("--show maze runs no search, so it cannot honour --algorithm"))
            }
            _ => Ok(()),
        }
    }

    /// Runs the search between the endpoints of `scene`, and draws it. Only [`Show::Maze`] does
    /// without endpoints.
    pub fn draw(&self, scene: Scene, format: Format) -> Result<Drawing, Error> {
        self.check(format)?;
        let show = self.shown(format);
        let (rows, cols) = (scene.grid.rows(), scene.grid.cols());
        if rows * cols > MAX_DENSE_CELLS && (show == Show::Heat || format == Format::Text) {
            let limit = "text and heat maps take up to 2^26 cells";
            return Err(Error::new(format!("{limit}, and this is {rows} x {cols}")));
        }
        scene.query.iter().try_for_each(|query| query.check(scene.grid))?;
        if show == Show::Maze {
            return Ok(Drawing { bytes: self.still(&scene, format)?, solutions: Vec::new() });
        }
        let query = scene.query.clone().ok_or(maze_core::Error::NoGoal)?;
        let distances = || Distances::new(scene.grid, query.start, self.options.moves);
        let distances = (show == Show::Heat).then(distances).transpose()?;
        let mut scene = distances.iter().fold(scene, Scene::heat);
        let (bytes, solution) = match format {
            Format::Html => return self.page(scene, &query),
            Format::Gif => {
                let replay = Replay::new(scene, &self.options, &query)?.lasting(self.duration);
                (gif(&replay, &self.look)?, replay.solution().clone())
            }
            _ => {
                let solution = self.search(&mut scene, &query, show)?;
                (self.still(&scene, format)?, solution)
            }
        };
        Ok(Drawing { bytes, solutions: vec![solution] })
    }

    fn shown(&self, format: Format) -> Show {
        let is_traced = self.options.algorithm.is_some_and(|it| it.supports(Feature::Trace));
        let searches = is_traced || format.is_replay() || self.step.is_some();
        self.show.unwrap_or(if searches { Show::Search } else { Show::Route })
    }

    fn search(&self, scene: &mut Scene, query: &Query, show: Show) -> Result<Solution, Error> {
        let (mut steps, last) = (0, self.step.unwrap_or(u64::MAX));
        let solution = if show == Show::Search || self.step.is_some() {
            trace(scene.grid, &self.options, query, |event| {
                steps += 1;
                if steps <= last {
                    scene.apply(event);
                }
            })?
        } else {
            Solver::new(scene.grid, &self.options)?.solve(query)?
        };
        match self.step {
            None => scene.finish(solution.route()),
            Some(step) if (1..=steps).contains(&step) => {}
            Some(_) => return Err(Error::new(format!("--step must be from 1 to {steps} here"))),
        }
        if self.closest && solution.outcome == Outcome::Unreachable {
            scene.route = Some(closest(scene.grid, &self.options, query)?);
        }
        Ok(solution)
    }

    fn still(&self, scene: &Scene, format: Format) -> Result<Vec<u8>, Error> {
        match format {
            Format::Svg => Ok(svg(scene, &self.look).into()),
            Format::Text => Ok(text(scene, false).into()),
            _ => png(scene, &self.look),
        }
    }

    fn page(&self, scene: Scene, query: &Query) -> Result<Drawing, Error> {
        let mut player = Player::new(scene, query)?;
        // A direction priority is for those in the race that have one.
        let is_heeded = self.race.iter().any(|it| it.supports(Feature::Order));
        let lane = |&algorithm: &&'static Algorithm| {
            let order =
                self.options.order.filter(|_| algorithm.supports(Feature::Order) || !is_heeded);
            Options { algorithm: Some(algorithm), order, ..self.options }
        };
        let mut lanes: Vec<Options> = self.race.iter().map(lane).collect();
        if lanes.is_empty() {
            lanes.push(self.options);
        }
        let solutions =
            lanes.iter().map(|options| player.add(options)).collect::<Result<_, _>>()?;
        Ok(Drawing { bytes: player.html(&self.title).into(), solutions })
    }
}
