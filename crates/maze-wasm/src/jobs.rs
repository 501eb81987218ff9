//! The jobs of the package. Each takes its own options, and leaves the settings to [`Call::maze`].

use std::sync::Arc;

use maze_batch::{
    Batch, Prepared,
    check::{CheckLine, Grader},
    draw,
    generate::{Design, GenerateLine, Recipe},
    keywords::{Picture, Rubric},
};
use maze_core::Event;
use maze_io::{
    Error, Maze, Task, convert,
    record::{Record, ResultRecord},
};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::call::{Call, Reply, reply, reply_with};

/// As JSON, more would be longer than a string may be.
const MAX_EVENTS: usize = 5_000_000;

pub fn read(mut call: Call) -> Result<Reply, Error> {
    let (maze, ..) = call.maze()?;
    let (query, [levels, rows, cols]) = (maze.query().ok(), maze.extent());
    let place = |&at| maze.grid.place(at);
    let goals = Vec::from_iter(query.iter().flat_map(|query| &query.goals).map(place));
    reply(&json!({
        "format": maze.format,
        "levels": levels,
        "rows": rows,
        "cols": cols,
        "start": query.map(|query| place(&query.start)),
        "goals": goals,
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
#[serde(default)]
struct Generate {
    format: Option<String>,
}

pub fn generate(mut call: Call) -> Result<Reply, Error> {
    let (design, Generate { format }) = (call.take::<Design>()?, call.take()?);
    call.finish()?;
    let format = format.as_deref().map(convert::format_named).transpose()?;
    let made = Recipe::new(design.spec(|| 0)?, format)?.make()?;
    reply(&GenerateLine::Generated(made.with_text()?.into()))
}

pub fn check(mut call: Call) -> Result<Reply, Error> {
    let (rubric, (maze, settings, _)) = (call.take::<Rubric>()?, call.maze()?);
    reply(&CheckLine::Check(rubric.grader(settings)?.grade(&maze, &call.answer)?.into()))
}

pub fn render(mut call: Call) -> Result<Reply, Error> {
    let (picture, (maze, settings, _)) = (call.take::<Picture>()?, call.maze()?);
    let (mut request, medium) = picture.request(&settings, call.name.display().to_string())?;
    let grader = Grader { settings, ..Grader::default() };
    let walk = || grader.walk(&maze, &call.answer)?.ok_or(Error::usage("`route` gives no route"));
    request.answer = (!call.answer.is_empty()).then(walk).transpose()?;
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
