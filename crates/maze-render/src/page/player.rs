use base64::prelude::{BASE64_STANDARD, Engine};
use maze_core::{
    Algorithm, Cost, Direction, EventKind, Options, Outcome, Pos, Query, Route, Solution,
};
use serde::Serialize;

use super::{
    sketch::{Sketch, signs},
    template::{Template, joined},
};
use crate::{Error, Run, Scene, midline::Clearance, picture::data_url};

const BODY: &str = include_str!("../../web/player/body.html");
const STYLE: &str = include_str!("../../web/player/style.css");
const SCRIPTS: &[&str] = &[
    include_str!("../../web/player/maze.js"),
    include_str!("../../web/player/timeline.js"),
    include_str!("../../web/player/words.js"),
    include_str!("../../web/player/view.js"),
    include_str!("../../web/player/colours.js"),
    include_str!("../../web/player/walls.js"),
    include_str!("../../web/player/plan.js"),
    include_str!("../../web/player/overlay.js"),
    include_str!("../../web/player/board.js"),
    include_str!("../../web/player/lane.js"),
    include_str!("../../web/player/player.js"),
];

/// What a browser replays comfortably.
const MAX_SIDE: usize = 4096;
const MAX_EVENTS: usize = 10_000_000;

/// A page that steps through a search, or races several side by side.
///
/// ```
/// use maze_core::{Algorithm, Grid, Options, Pos, Query};
/// use maze_render::{Player, Run, Scene};
///
/// let grid = Grid::from_rows(&["...", ".#.", "..."])?;
/// let query = Query::new(Pos::new(0, 0), Pos::new(2, 2));
/// let mut player = Player::new(Scene::new(&grid).query(&query), &Options::default())?;
/// for name in ["dfs", "bfs"] {
///     let options = Options { algorithm: Some(Algorithm::named(name)?), ..Options::default() };
///     player.add(&Run::traced(&grid, options, &query))?;
/// }
/// assert!(player.html("A ring").contains("<title>A ring</title>"));
/// # Ok::<(), maze_render::Error>(())
/// ```
pub struct Player<'a> {
    scene: Scene<'a>,
    query: Query,
    options: Options,
    clearance: Option<Clearance>,
    lanes: Vec<Lane>,
}

/// The player's page with more in it, whose own script loads each [`Player::data`] to show.
pub struct Extension<'a> {
    /// Markup, to follow the player's.
    pub body: &'a str,
    /// Style, likewise.
    pub style: &'a str,
    /// Modules, each after those that it imports. An import takes one line.
    pub scripts: &'a [&'a str],
    /// The modules of a worker, which the page has joined as the text of `#worker`.
    pub worker: &'a [&'a str],
}

impl Extension<'_> {
    /// The page, as one file that holds `data`.
    pub fn html(&self, title: &str, data: &impl Serialize) -> String {
        let Self { body, style, scripts, worker } = self;
        let worker =
            format!("<script type=\"text/plain\" id=\"worker\">{}</script>", joined(*worker));
        let (body, style) = (&[BODY, body, &worker].concat(), &[STYLE, style].concat());
        Template { body, style, scripts: &[SCRIPTS, scripts].concat() }.fill(title, data)
    }
}

/// `web/player/maze.js` describes these fields to the script.
#[derive(Serialize)]
struct Data<'a> {
    title: &'a str,
    rows: usize,
    cols: usize,
    thin: bool,
    cells: String,
    start: u32,
    facing: Option<[isize; 2]>,
    goals: Vec<u32>,
    weights: Option<Vec<f64>>,
    distances: Option<Vec<f64>>,
    backdrop: Option<Backdrop>,
    plain: bool,
    plan: Option<Sketch<'a>>,
    signs: Vec<(u32, String)>,
    lanes: &'a [Lane],
}

#[derive(Serialize)]
struct Backdrop {
    url: String,
    origin: [f64; 2],
    pitch: [f64; 2],
}

#[derive(Serialize)]
struct Lane {
    name: &'static str,
    about: String,
    kinds: Vec<&'static str>,
    events: Vec<i32>,
    priorities: Vec<Option<f64>>,
    status: &'static str,
    shortest: bool,
    line: Vec<u32>,
    steps: Option<usize>,
    cost: Option<f64>,
}

impl<'a> Player<'a> {
    /// A player with no search yet, over `scene`. Routes are costed by `options`. Fails if the scene
    /// has no endpoints, or more than 4096 cells a side, or 2^16 that are not one level of squares.
    pub fn new(scene: Scene<'a>, options: &Options) -> Result<Self, Error> {
        let query = scene.query.clone().ok_or(maze_core::Error::NoGoal)?;
        let (rows, cols) = (scene.grid.rows(), scene.grid.cols());
        if Sketch::is_needed(scene.grid) {
            let edges = scene.grid.edges().map_or(0, |list| list.edges.len());
            if scene.grid.open_cells().count().max(rows * cols / 2).max(edges / 4)
                > Sketch::MAX_CELLS
            {
                return Err(too_much("2^16 cells of a shape, of levels or of a graph"));
            }
        } else if rows.max(cols) > MAX_SIDE {
            return Err(too_much(&format!("{MAX_SIDE} cells a side, and this is {rows} x {cols}")));
        }
        Ok(Self {
            clearance: scene.grid.is_plain().then(|| Clearance::of(&scene)).flatten(),
            scene,
            query,
            options: *options,
            lanes: Vec::new(),
        })
    }

    /// Gives `run` a lane. Fails if it does, or if the lanes come to more than ten million events.
    pub fn add(&mut self, run: &Run) -> Result<Solution, Error> {
        let grid = self.scene.grid;
        let room = MAX_EVENTS - self.lanes.iter().map(|lane| lane.events.len()).sum::<usize>();
        let (mut kinds, mut events, mut priorities) = (Vec::new(), Vec::new(), Vec::new());
        let mut previous = 0;
        let solution = run.play(grid, |event| {
            if events.len() > room {
                return;
            }
            let kind = kinds.iter().position(|&kind| kind == event.kind).unwrap_or_else(|| {
                kinds.push(event.kind);
                kinds.len() - 1
            });
            let cell = grid.number(event.at) as i32;
            events.push((cell - previous) * 8 + kind as i32);
            previous = cell;
            if event.kind == EventKind::Enqueue {
                priorities.push(event.priority.map(rounded));
            }
        })?;
        if events.len() > room {
            return Err(too_much("ten million events, and this search takes more"));
        }
        priorities
            .truncate(priorities.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
        let route = solution.route();
        let midline = route.and_then(|route| self.clearance.as_ref()?.midline(grid, route));
        let line = midline.as_ref().map(|midline| &midline.route).or(route);
        let built_in = || Some(Algorithm::named(solution.algorithm).ok()?.about.into());
        self.lanes.push(Lane {
            name: solution.algorithm,
            about: run.about.clone().or_else(built_in).unwrap_or_default(),
            kinds: kinds.into_iter().map(EventKind::name).collect(),
            events,
            priorities,
            status: match solution.outcome {
                Outcome::Solved(_) => "solved",
                Outcome::Unreachable => "unreachable",
                Outcome::GaveUp => "gave_up",
            },
            shortest: solution.shortest,
            line: line.iter().flat_map(|line| line.cells()).map(|at| grid.number(at)).collect(),
            steps: route.map(Route::steps),
            cost: route.map(|route| route.cost(grid, &self.options).to_f64()),
        });
        Ok(solution)
    }

    /// The page, as one file.
    pub fn html(&self, title: &str) -> String {
        let scripts = &[SCRIPTS, &[include_str!("../../web/player/main.js")]].concat();
        Template { body: BODY, style: STYLE, scripts }.fill(title, &self.data(title))
    }

    /// The part of [`data`](Self::data) that tells of the searches.
    pub fn lanes(&self) -> impl Serialize + '_ {
        &self.lanes
    }

    /// What the page's script is given.
    pub fn data<'b>(&'b self, title: &'b str) -> impl Serialize + 'b {
        let Scene { grid, heat, backdrop, .. } = self.scene;
        let cell = |at: Pos| {
            let is_inner = |side: Direction| grid.contains(at.step(side));
            let wall = |side: Direction| u8::from(is_inner(side) && grid.has_wall(at, side));
            u8::from(!grid.is_open(at)) | wall(Direction::Right) << 1 | wall(Direction::Down) << 2
        };
        let far = |cost: Option<Cost>| cost.map_or(-1.0, |cost| rounded(cost.to_f64()));
        let weights = || grid.positions().map(|at| grid.weight(at).to_f64()).collect();
        Data {
            title,
            rows: grid.rows(),
            cols: grid.cols(),
            thin: grid.is_thin(),
            cells: BASE64_STANDARD.encode(grid.positions().map(cell).collect::<Vec<u8>>()),
            start: grid.number(self.query.start),
            facing: self.options.facing.map(|way| way.delta().into()),
            goals: self.query.goals.iter().map(|&goal| grid.number(goal)).collect(),
            weights: grid.is_weighted().then(weights),
            distances: heat.map(|heat| grid.positions().map(|at| far(heat.get(at))).collect()),
            backdrop: backdrop.map(|picture| Backdrop {
                url: data_url(&picture),
                origin: picture.origin,
                pitch: picture.pitch,
            }),
            plain: grid.is_plain(),
            plan: Sketch::is_needed(grid).then(|| Sketch::new(grid)),
            signs: signs(grid),
            lanes: &self.lanes,
        }
    }
}

fn rounded(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0
}

fn too_much(limit: &str) -> Error {
    Error::Limit(format!("a page replays up to {limit}; write a .gif or a .png instead"))
}
