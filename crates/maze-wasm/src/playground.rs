//! The jobs that only the playground has. `playground/worker.js` describes their replies.

use std::{cell::Cell, collections::BTreeMap};

use maze_batch::{Settings, draw};
use maze_core::{
    ALGORITHMS, Feature, Moves, Options, Pos, Query, Solution, Solver, generate::GENERATORS,
};
use maze_io::{Error, convert, spelt};
use maze_render::{Player, Run};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{
    call::{Call, Reply, reply, reply_with},
    fault,
};

const TOO_LARGE: &str = "this page shows up to 4096 cells a side, or 65,536 of a shape, of levels or \
                         of a graph; the command solves larger mazes";

/// What there is to choose from.
pub fn catalogue() -> Reply {
    let replayable = ALGORITHMS.iter().filter(|search| search.supports(Feature::Trace));
    let algorithms = replayable.map(|search| {
        json!({"name": search.name, "about": search.about, "hasOrder": search.supports(Feature::Order)})
    });
    let generators = GENERATORS.iter().map(|generator| {
        json!({
            "name": generator.name,
            "about": generator.about,
            "isLattice": generator.is_lattice(),
            "isContest": generator.is_contest(),
            "takesShapes": generator.takes_any_lattice(),
            "canBraid": generator.can_braid(),
        })
    });
    let formats = convert::writable().map(|format| {
        json!({"name": format.name, "about": format.about, "extension": format.extensions.first()})
    });
    let Settings { read, moves, .. } = Settings::default();
    let mut settings = spelt::by_name(&read);
    settings.extend(spelt::by_name(&moves));
    let catalogue = json!({
        "algorithms": Vec::from_iter(algorithms),
        "generators": Vec::from_iter(generators),
        "formats": Vec::from_iter(formats),
        "settings": settings,
    });
    reply_with(&catalogue, Vec::new())
}

/// The file as it is, whether or not it can be read: the pixels of a picture, or how text divides.
pub fn original(call: Call) -> Reply {
    match maze_io::backdrop(call.picture().bytes, None) {
        Ok(picture) => reply_with(&json!({"width": picture.width()}), picture.into_raw()),
        Err(_) => {
            let separator = maze_io::separator(&String::from_utf8_lossy(&call.bytes));
            reply_with(&json!({"separator": separator}), Vec::new())
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Replay {
    race: Vec<String>,
    /// The most that a search may have. Of a longer one, only the route is wanted.
    events: usize,
    /// Whether the page has the maze already.
    live: bool,
}

/// The player's data, and what else the page says of the maze and of each search. A search that
/// has no use for costs or for an order runs without them, so that any two can race.
pub fn replay(mut call: Call) -> Result<Reply, Error> {
    let (Replay { race, events: most, live }, (maze, settings, _)) = (call.take()?, call.maze()?);
    let options = settings.options(&maze)?;
    let nowhere = Query { start: Pos::new(0, 0), goals: Vec::new() };
    let query = maze.query().unwrap_or(&nowhere);
    let mut player = Player::new(draw::scene(&maze).query(query), &options)
        .map_err(|_| Error::limit(TOO_LARGE))?;
    let level = maze.grid.has_costs().then(|| maze.grid.without_costs());
    let fastest = Options { algorithm: None, order: None, ..options };
    let best = || Solver::new(&maze.grid, &fastest).ok()?.solve(query).ok()?.into_route();
    let mut searches = Vec::new();
    for name in race.iter().filter(|_| maze.query().is_ok()) {
        let search = settings.algorithms.named(name)?;
        let order = options
            .order
            .filter(|_| search.supports(Feature::Order) && maze.grid.edges().is_none());
        let options = Options { algorithm: Some(search), order, ..options };
        let level = level.as_ref().filter(|_| !search.supports(Feature::Weights));
        let events = Cell::new(0_usize);
        let added = player.add(&Run::new(|observer| {
            let solution =
                maze_core::trace(level.unwrap_or(&maze.grid), &options, query, |event| {
                    if events.replace(events.get().saturating_add(1)) < most {
                        observer(event);
                    }
                })?;
            Ok(Solution { shortest: solution.shortest && level.is_none(), ..solution })
        }));
        searches.push(json!({
            "refusal": added.err().map(|error| draw::error(error).to_string()),
            "ignoresCosts": level.is_some(),
            "isCut": events.get() > most,
        }));
    }
    let placement =
        maze.placement.map(|cells| json!({"origin": cells.origin, "pitch": cells.pitch}));
    let facts = json!({
        "searches": searches,
        "best": best().map(|route| route.cost(&maze.grid, &fastest).to_f64()),
        "isPlain": maze.grid.is_plain(),
        "format": maze.format,
        "assumed": maze.assumed,
        "hasDiagonals": maze.moves != Moves::Four,
        "placement": placement,
        "question": maze.query().err().as_ref().map(fault::facts),
    });
    match live {
        true => reply(&(BTreeMap::from([("lanes", player.lanes())]), facts)),
        false => reply(&(player.data(""), facts)),
    }
}
