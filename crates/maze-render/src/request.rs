//! From a maze to a file in one call. Only [`Request::draw`] searches.

use std::time::Duration;

use maze_core::{
    Algorithm, Distances, Feature, Options, Outcome, Solution, Solver,
    check::{Answer, Walk, check},
    closest,
};

use crate::{Error, Look, Medium, Plan, Player, Replay, Run, Scene, Show, gif, png, svg, text};

/// Text and distances take tens of bytes for each cell.
const MAX_DENSE_CELLS: usize = 1 << 26;

/// What to draw and how. The default is a still picture's shortest route, or a replay's search.
///
/// ```
/// use maze_core::{Grid, Pos, Query};
/// use maze_render::{Medium, Request, Scene};
///
/// let grid = Grid::from_rows(&["#####", "#...#", "#####"])?;
/// let scene = Scene::new(&grid).query(&Query::new(Pos::new(1, 1), Pos::new(1, 3)));
/// let drawing = Request::default().draw(scene, Medium::Text)?;
/// assert_eq!(String::from_utf8_lossy(&drawing.bytes).lines().nth(1), Some("██S → G ██"));
/// # Ok::<(), maze_render::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// How to search.
    pub options: Options,
    /// Without it, a replay or an algorithm that was named shows its search, if it can be traced.
    pub show: Option<Show>,
    /// Where there is no route, a still picture shows the one to the cell nearest a goal.
    pub closest: bool,
    /// Somebody's route, to draw in place of a search. Unless it is a best one, one lies under it.
    pub answer: Option<Walk>,
    /// Stops a still picture of the search after this many events.
    pub step: Option<u64>,
    /// The algorithms that a page races.
    pub race: Vec<&'static Algorithm>,
    /// How long a GIF takes.
    pub duration: Option<Duration>,
    /// The colours and the size of a PNG, an SVG or a GIF.
    pub look: Look,
    /// Draws the walls afresh, even if the scene has a backdrop.
    pub redraw: bool,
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
    /// Fails on anything that `medium` would have to ignore.
    pub fn check(&self, medium: Medium) -> Result<(), Error> {
        let (still, plain) =
            (!medium.is_replay(), matches!(medium, Medium::Html | Medium::Text | Medium::Dot));
        let can_show = |show: Show| match show {
            Show::Maze | Show::Route => still,
            _ if medium == Medium::Dot => false,
            Show::Search => true,
            Show::Heat => medium != Medium::Text,
        };
        let ignored = [
            ("show", self.show.is_some_and(|show| !can_show(show))),
            ("step", self.step.is_some() && (!still || medium == Medium::Dot)),
            ("closest", self.closest && !still),
            ("route", self.answer.is_some() && !still),
            ("race", !self.race.is_empty() && medium != Medium::Html),
            ("seconds", self.duration.is_some() && medium != Medium::Gif),
            ("dark", self.look.dark && plain),
            ("cell-size", self.look.cell_size.is_some() && plain),
        ];
        if let Some((option, _)) = ignored.into_iter().find(|&(_, is_ignored)| is_ignored) {
            let value = self.show.filter(|_| option == "show").map(Show::name);
            return Err(Error::Ignored { extension: medium.extension(), option, value });
        }
        let (is_bare, is_named) = (self.show == Some(Show::Maze), self.options.algorithm.is_some());
        let clash = if self.step.is_some() && (is_bare || self.show == Some(Show::Route)) {
            "`step` needs `show` search or `show` heat"
        } else if self.closest && (self.step.is_some() || is_bare) {
            "`closest` adds a route, which `step` and `show` maze leave out"
        } else if self.answer.is_some()
            && (is_named || self.closest || self.show.is_some() || self.step.is_some())
        {
            "`route` draws an answer, which leaves no room for `algorithm`, `closest`, `show` or `step`"
        } else if is_named && !self.race.is_empty() {
            "give `algorithm` or `race`, not both"
        } else if is_named && is_bare {
            "`show` maze runs no search, so it cannot honour `algorithm`"
        } else {
            return Ok(());
        };
        Err(Error::Usage(clash.into()))
    }

    /// Runs the search between the endpoints of `scene`, and draws it. Only [`Show::Maze`] does
    /// without endpoints.
    pub fn draw(&self, scene: Scene, medium: Medium) -> Result<Drawing, Error> {
        self.admit(&scene, medium)?;
        if self.show == Some(Show::Maze) {
            return self.draw_runs(scene, &[], medium);
        }
        let (grid, query) = (scene.grid, scene.query.clone().ok_or(maze_core::Error::NoGoal)?);
        let distances = || Distances::new(grid, query.start, self.options.moves);
        let distances = (self.show == Some(Show::Heat)).then(distances).transpose()?;
        let mut scene = distances.iter().fold(scene, Scene::heat);
        let open = query.without_walls(grid)?;
        let solve = || {
            let mut solver = Solver::new(grid, &self.options)?;
            open.as_ref().map_or(Ok(Solution::WALLED), |open| solver.solve(open))
        };
        if let Some(walk) = &self.answer {
            let legal = check(grid, &query, &self.options, &Answer::from(&walk.route))?;
            let better = if legal.verdict.is_best() { None } else { solve()?.into_route() };
            return self.draw_runs(scene.answer(walk, better.as_ref()), &[], medium);
        }
        let is_cut_off = self.closest && solve()?.outcome == Outcome::Unreachable;
        scene.route = is_cut_off.then(|| closest(grid, &self.options, &query)).transpose()?;

        let is_traceable = self.options.algorithm.is_some_and(|own| own.supports(Feature::Trace));
        let runs = match open.as_ref().filter(|_| self.shows_events(medium, is_traceable)) {
            Some(open) => {
                self.lanes().into_iter().map(|lane| Run::traced(grid, lane, open)).collect()
            }
            None => vec![Run::new(|_| solve())],
        };
        self.draw_runs(scene, &runs, medium)
    }

    /// Draws `runs`, of which only a page takes several, and a still picture may take none. It runs
    /// no search, so `scene` brings any heat map, and any route to show if the run finds none.
    pub fn draw_runs(
        &self,
        mut scene: Scene,
        runs: &[Run],
        medium: Medium,
    ) -> Result<Drawing, Error> {
        self.admit(&scene, medium)?;
        scene.backdrop.take_if(|_| self.redraw);
        let (bytes, solutions) = match (medium, runs) {
            (Medium::Html, [_, ..]) => {
                let mut player = Player::new(scene, &self.options)?;
                let solutions = runs.iter().map(|run| player.add(run)).collect::<Result<_, _>>()?;
                (player.html(&self.title).into(), solutions)
            }
            (Medium::Dot, _) => return Err(Error::Usage("a .dot file is no picture".into())),
            (Medium::Gif, [run]) => {
                let replay = Replay::new(scene, run)?.lasting(self.duration);
                (gif(&replay, &self.look)?, vec![replay.solution().clone()])
            }
            (Medium::Html | Medium::Gif, []) | (_, [_, _, ..]) => {
                let (extension, count) = (medium.extension(), runs.len());
                return Err(Error::Usage(format!("a .{extension} file cannot show {count} runs")));
            }
            (_, _) => {
                let run = runs.first().filter(|_| self.show != Some(Show::Maze));
                let solution = run.map(|run| self.follow(run, &mut scene, medium)).transpose()?;
                let bytes = match medium {
                    Medium::Svg => svg(&scene, &self.look).into(),
                    Medium::Text => text(&scene, false).into(),
                    _ => png(&scene, &self.look)?,
                };
                (bytes, solution.into_iter().collect())
            }
        };
        Ok(Drawing { bytes, solutions })
    }

    fn admit(&self, scene: &Scene, medium: Medium) -> Result<(), Error> {
        self.check(medium)?;
        if !Plan::exists(scene.grid) {
            let cause =
                "this graph has no positions; draw it as a .dot file, which Graphviz lays out";
            return Err(Error::Usage(cause.into()));
        } else if medium == Medium::Text && scene.grid.edges().is_some() {
            return Err(Error::Usage("text shows only square cells; draw a .png or .svg".into()));
        }
        let (rows, cols) = (scene.grid.rows(), scene.grid.cols());
        let is_dense = self.show == Some(Show::Heat) || medium == Medium::Text;
        if is_dense && rows * cols > MAX_DENSE_CELLS {
            let limit = "text and heat maps take up to 2^26 cells";
            return Err(Error::Limit(format!("{limit}, and this is {rows} x {cols}")));
        }
        Ok(scene
            .query
            .iter()
            .filter(|_| !self.closest)
            .try_for_each(|query| query.check(scene.grid))?)
    }

    fn shows_events(&self, medium: Medium, by_default: bool) -> bool {
        let is_asked = self.show.map_or(by_default, |show| show == Show::Search);
        is_asked || medium.is_replay() || self.step.is_some()
    }

    /// The options of each search. A direction priority is for those in a race that have one.
    fn lanes(&self) -> Vec<Options> {
        let is_heeded = self.race.iter().any(|racer| racer.supports(Feature::Order));
        let lane = |&racer: &&'static Algorithm| {
            let order = self.options.order.filter(|_| racer.supports(Feature::Order) || !is_heeded);
            Options { algorithm: Some(racer), order, ..self.options }
        };
        if self.race.is_empty() { vec![self.options] } else { self.race.iter().map(lane).collect() }
    }

    /// Brings `scene` to the moment of `run` that a still picture shows.
    fn follow(&self, run: &Run, scene: &mut Scene, medium: Medium) -> Result<Solution, Error> {
        let last = if self.shows_events(medium, true) { self.step.unwrap_or(u64::MAX) } else { 0 };
        let (mut events, fallback) = (0, scene.route.take());
        let solution = run.play(scene.grid, |event| {
            events += 1;
            if events <= last {
                scene.apply(event);
            }
        })?;
        match self.step {
            None => scene.finish(solution.route().or(fallback.as_ref())),
            Some(step) if (1..=events).contains(&step) => {}
            Some(_) => return Err(Error::Usage(format!("`step` must be from 1 to {events} here"))),
        }
        Ok(solution)
    }
}
