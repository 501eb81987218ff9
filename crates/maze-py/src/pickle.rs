//! A maze as bytes, whole: the JSON form of its grid, with what reading it found.

use maze_core::{Moves, Pos};
use maze_io::{Error, FORMATS, Format, Frame, Maze, Placement, Task, convert};
use serde::{Deserialize, Serialize};

const MOVES: [Moves; 3] = [Moves::Four, Moves::Eight, Moves::CutCorners];

#[derive(Serialize, Deserialize)]
struct Stored {
    grid: String,
    format: String,
    endpoints: Result<(Pos, Vec<Pos>), Error>,
    published: Option<f64>,
    moves: usize,
    assumed: Vec<String>,
    /// The origin and the pitch, as bits, since reading a float from text may move its last digit.
    placement: Option<[[u64; 2]; 2]>,
    /// The resolution and the origin, likewise.
    frame: Option<(u64, [u64; 3])>,
}

pub fn store(maze: &Maze) -> Result<Vec<u8>, Error> {
    let format = if maze.extent() == [None; 3] { "node-link" } else { "json" };
    let grid = convert::write(maze, Format::named(format)?)?.bytes;
    let endpoints = maze.query().map(|query| (query.start, query.goals.clone()));
    let stored = Stored {
        grid: String::from_utf8_lossy(&grid).into(),
        format: maze.format.into(),
        endpoints,
        published: maze.tasks[0].as_ref().ok().and_then(|task| task.published),
        moves: MOVES.iter().take_while(|&&moves| moves != maze.moves).count(),
        assumed: maze.assumed.clone(),
        placement: maze.placement.map(|it| [it.origin, it.pitch].map(|it| it.map(f64::to_bits))),
        frame: maze.frame.map(|it| (it.resolution.to_bits(), it.origin.map(f64::to_bits))),
    };
    Ok(serde_json::to_vec(&stored).map_err(std::io::Error::from)?)
}

pub fn open(bytes: &[u8]) -> Result<Maze, Error> {
    let Stored { grid, format, endpoints, published, moves, assumed, placement, frame } =
        serde_json::from_slice(bytes).map_err(std::io::Error::from)?;
    let read = maze_io::read(grid.as_bytes(), &Default::default())?.remove(0)?;
    let task =
        endpoints.and_then(|(start, goals)| Ok(Task { published, ..read.task(start, &goals)? }));
    let placement = placement.map(|bits| bits.map(|it| it.map(f64::from_bits)));
    Ok(Maze {
        format: FORMATS
            .iter()
            .find(|known| known.name == format)
            .map_or(read.format, |known| known.name),
        tasks: vec![task],
        moves: MOVES.get(moves).copied().unwrap_or_default(),
        assumed,
        placement: placement.map(|[origin, pitch]| Placement { origin, pitch }),
        frame: frame.map(|(side, origin)| Frame {
            resolution: f64::from_bits(side),
            origin: origin.map(f64::from_bits),
        }),
        ..read
    })
}

pub fn to_json(record: &impl Serialize) -> Result<String, Error> {
    Ok(serde_json::to_string(record).map_err(std::io::Error::from)?)
}
