//! The jobs of the package. Each takes its own options, and leaves the settings to [`Call::maze`].

use std::{num::NonZeroU16, sync::Arc, time::Duration};

use maze_batch::{
    Batch, Prepared,
    check::{CheckLine, Grader},
    draw,
    generate::{GenerateLine, Recipe},
};
use maze_core::{
    Event, Shape,
    generate::{Generator, Spec},
};
use maze_io::{
    Error, Maze, Task, convert,
    record::{Record, ResultRecord},
    spelt,
};
use maze_render::{Look, Request};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::call::{Call, Reply, reply, reply_with};

/// As JSON, more would be longer than a string may be.
const MAX_EVENTS: usize = 5_000_000;

pub fn read(mut call: Call) -> Result<Reply, Error> {
    let (maze, ..) = call.maze()?;
    let (query, [levels, rows, cols]) = (maze.query().ok(), maze.extent());
    reply(&json!({
        "format": maze.format,
        "levels": levels,
    "rows": rows,
    "cols": cols,
        "start": query.map(|query| maze.grid.place(query.start)),
        "goals": Vec::from_iter(query.iter().flat_map(|query| &query.goals).map(|&at| maze.grid.place(at))),
        "assumed": maze.assumed,
    }))
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Solve {
    closest: bool,
}

/// The result of `search` on the maze of `call`.
fn searched(
    mut call: Call,
    search: impl FnOnce(&Prepared, &Result<Task, Error>) -> maze_batch::Reply,
) -> Result<(ResultRecord, Arc<Maze>), Error> {
    let (Solve { closest }, (maze, settings, index)) = (call.take()?, call.maze()?);
    let prepared = Prepared::new(maze.clone(), &Batch { settings, closest, ..Batch::default() })?;
    let done = search(&prepared, &prepared.maze().tasks[0]);
    let (file, index) = (call.name.display().to_string(), index.unwrap_or(0));
    done.query.map(|_| (ResultRecord { file, index, ..done.record }, maze))
}

/// On a plain grid the path is the file, as the rows and columns of its corners: JSON would take
/// several times as long as the search.
pub fn solve(call: Call) -> Result<Reply, Error> {
    let (mut result, maze) = searched(call, |maze, task| maze.answerer().answer(task))?;
    let path = result.path.take_if(|_| maze.grid.is_plain());
    let corners = path.iter().filter_map(|path| path.route()).flat_map(|route| route.corners());
    let bytes = corners.flat_map(|at| [at.row as u32, at.col as u32]).flat_map(u32::to_le_bytes);
    Ok(reply_with(&Record::from(&result), bytes.collect()))
}

pub fn trace(call: Call) -> Result<Reply, Error> {
    let mut events = Vec::new();
    let keep = |event: Event| events.extend((events.len() <= MAX_EVENTS).then_some(event));
    let (result, maze) = searched(call, |maze, task| maze.trace(task, keep))?;
    if events.len() > MAX_EVENTS {
        return Err(Error::limit("the search is past the limit of five million events"));
    }
    let events = events.into_iter().map(|event| Record::from(event.map(|at| maze.grid.place(at))));
    reply(&(Vec::from_iter(events), Record::from(&result)))
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Generate {
    algorithm: Option<String>,
    size: Option<Size>,
    shape: Option<String>,
    levels: Option<usize>,
    #[serde(with = "spelt::one")]
    seed: Option<u64>,
    index: u64,
    braid: f64,
    density: Option<f64>,
    unsolvable: bool,
    thin: bool,
    ends: Ends,
    min_steps: usize,
    format: Option<String>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(untagged, expecting = "it is a number, or [rows, cols]")]
enum Size {
    Square(usize),
    Oblong(usize, usize),
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Ends {
    #[default]
    Usual,
    Random,
}

pub fn generate(mut call: Call) -> Result<Reply, Error> {
    let asked @ Generate { index, braid, density, unsolvable, thin, min_steps, .. } =
        call.take()?;
    call.finish()?;
    let generator = Generator::named(asked.algorithm.as_deref().unwrap_or("backtracker"))?;
    let shape = asked.shape.as_deref().map(str::parse).transpose()?;
    let (rows, cols) = match (asked.size, generator.usual_size()) {
        (Some(Size::Square(side)), _) => (side, side),
        (Some(Size::Oblong(rows, cols)), _) => (rows, cols),
        (None, (rings, _)) if shape == Some(Shape::Polar) => (rings, rings),
        (None, usual) => usual,
    };
    let (seed, random_ends) = (asked.seed.unwrap_or(0), asked.ends == Ends::Random);
    let usual =
        Spec { shape, levels: asked.levels.unwrap_or(1), ..Spec::new(generator, rows, cols) };
    let spec =
        Spec { seed, index, braid, density, unsolvable, thin, random_ends, min_steps, ..usual };
    let format = asked.format.as_deref().map(convert::format_named).transpose()?;
    reply(&GenerateLine::Generated(Recipe::new(spec, format)?.make()?.with_text()?.into()))
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Check {
    notation: Option<String>,
    answer_pattern: Option<String>,
    answer_field: Option<String>,
    any_route: bool,
    visits: Option<String>,
}

pub fn check(mut call: Call) -> Result<Reply, Error> {
    let (asked, (maze, settings, _)) = (call.take::<Check>()?, call.maze()?);
    let grader = Grader {
        notation: asked.notation.as_deref().map(str::parse).transpose()?,
        pattern: asked.answer_pattern.as_deref().map(str::parse).transpose()?,
        field: asked.answer_field,
        any_route: asked.any_route,
        visits: asked.visits.map(|name| settings.algorithms.named(&name)).transpose()?,
        settings,
        ..Grader::default()
    };
    reply(&CheckLine::Check(grader.grade(&maze, &call.answer)?.into()))
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Render {
    to: String,
    show: Option<String>,
    closest: bool,
    step: Option<u64>,
    race: Vec<String>,
    seconds: Option<f64>,
    cell_size: Option<NonZeroU16>,
    dark: bool,
    redraw: bool,
}

pub fn render(mut call: Call) -> Result<Reply, Error> {
    let (asked, (maze, settings, _)) = (call.take::<Render>()?, call.maze()?);
    if asked.seconds.is_some_and(|seconds| !(1.0..=600.0).contains(&seconds)) {
        return Err(Error::usage("`seconds` is from 1 to 600"));
    }
    let grader = Grader { settings, ..Grader::default() };
    let walk = || grader.walk(&maze, &call.answer)?.ok_or(Error::usage("`route` gives no route"));
    let racer = |name: &String| grader.settings.algorithms.named(name);
    let request = Request {
        show: asked.show.as_deref().map(str::parse).transpose().map_err(draw::error)?,
        closest: asked.closest,
        answer: (!call.answer.is_empty()).then(walk).transpose()?,
        step: asked.step,
        race: asked.race.iter().map(racer).collect::<Result<_, _>>()?,
        duration: asked.seconds.map(Duration::from_secs_f64),
        look: Look { dark: asked.dark, cell_size: asked.cell_size },
        redraw: asked.redraw,
        title: call.name.display().to_string(),
        ..Request::default()
    };
    let medium = asked.to.parse().map_err(draw::error)?;
    let drawing = draw::draw_maze(&maze, Some(call.picture()), &grader.settings, &request, medium)?;
    Ok(reply_with(&(), drawing.bytes))
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Convert {
    to: String,
}

pub fn convert(mut call: Call) -> Result<Reply, Error> {
    let (Convert { to }, (maze, ..)) = (call.take()?, call.maze()?);
    let written = convert::write(&maze, convert::format_named(&to)?)?;
    Ok(reply_with(&written.changes, written.bytes))
}
