//! Finds what a format did not keep by reading back what was written, so that no format has to
//! declare it and none can be wrong about it.

use std::collections::{BTreeSet, HashSet};

use maze_core::{Direction, Grid, Moves, Pos, Query, Weight};

use super::reshape::Shape;
use crate::{
    Choice, Error, Format, Formats, Maze, ReadOptions, error::listed, graph::Graph, printable,
};

/// How the maze in `bytes` differs from `shape`. Fails if no flags give back its walls.
pub(super) fn find(
    shape: &Shape,
    moves: Moves,
    format: &'static Format,
    bytes: &[u8],
) -> Result<Vec<String>, Error> {
    let diagonals = (moves != Moves::Four).then(|| "diagonal moves are left out".into());
    if !format.is_readable() {
        return Ok(Vec::from_iter(diagonals));
    }
    let formats = Formats::default().with(format);
    if ["dot", "node-link", "edges"].contains(&format.name) {
        let changes = of_graph(shape, format, bytes)?;
        return Ok(changes.into_iter().chain(diagonals).collect());
    }
    let attempt = |options: ReadOptions| {
        let [maze] = <[_; 1]>::try_from(formats.read(bytes, None, &options).ok()?).ok()?;
        Some((maze.ok().filter(|maze| has_same_walls(&maze.grid, &shape.grid))?, options))
    };
    let Some((back, options)) = readings(format, shape.grid.is_weighted()).find_map(attempt) else {
        return Err(cannot_hold(format));
    };
    let count = |moves: Moves| moves.directions().len();
    let (was, now) = (count(moves), count(back.moves));
    let changes = [
        flags(&options),
        weights(&shape.grid, &back.grid),
        (options.weights && !back.grid.costs_one_everywhere() && !states_weights(&formats, bytes))
            .then(|| "its numbers are costs; read it with --weights".into()),
        match &shape.query {
            Some(query) => endpoints(query, &back),
            None => back.query().ok().map(implies),
        },
        match moves {
            Moves::CutCorners => Some("corners are not cut; solve it with --cut-corners".into()),
            _ if was == now => None,
            _ => {
                Some(format!("the default is {now} moves, not {was}; solve it with --moves {was}"))
            }
        },
    ];
    Ok(changes.into_iter().flatten().collect())
}

fn cannot_hold(format: &Format) -> Error {
    let other = if format.name == "json" { "" } else { ", as json can" };
    Error::usage(format!("{format} cannot hold this maze{other}"))
}

/// The same for a format of graphs, in which a cell is known by its name.
fn of_graph(shape: &Shape, format: &Format, bytes: &[u8]) -> Result<Vec<String>, Error> {
    let was = Graph::new(&shape.grid, shape.query.as_ref())?.without_tolls();
    let attempt = |directed: bool| {
        let options =
            ReadOptions { directed, format: Some(format.name.into()), ..ReadOptions::default() };
        let back = crate::read(bytes, &options).ok()?.remove(0).ok()?;
        let now = Graph::new(&back.grid, back.query().ok()).ok()?;
        let is_same =
            now.list.is_directed == was.list.is_directed && now.named_edges().eq(was.named_edges());
        is_same.then_some((now, directed))
    };
    let (now, needs_flag) =
        attempt(false).or_else(|| attempt(true)).ok_or_else(|| cannot_hold(format))?;
    let kept = HashSet::<_>::from_iter(&now.list.names);
    let lost = Vec::from_iter(was.list.names.iter().filter(|name| !kept.contains(name)));
    let roles = [("start", &was.starts), ("goal", &was.goals)].into_iter();
    let ends = roles.flat_map(|(role, nodes)| nodes.iter().map(move |&node| (role, node)));
    let ends = ends.map(|(role, node)| Choice::of(role, was.name(node)).to_string());
    let changes = [
        needs_flag.then(|| "its rows are arcs; read it with --directed".into()),
        (!lost.is_empty()).then(|| format!("nodes with no edge are dropped: {}", listed(&lost))),
        (now.list.centres.len() < was.list.centres.len().min(1))
            .then(|| "the positions are dropped".into()),
        (now.starts.len() < was.starts.len()).then(|| {
            format!("the endpoints are dropped; solve it with {}", Vec::from_iter(ends).join(" "))
        }),
    ];
    Ok(changes.into_iter().flatten().map(|change: String| printable(&change).into()).collect())
}

/// The ways to read a file, those with the fewest flags first.
fn readings(format: &'static Format, is_weighted: bool) -> impl Iterator<Item = ReadOptions> {
    let weights = [true, false].into_iter().filter(move |&weights| is_weighted || !weights);
    weights.flat_map(move |weights| {
        let flags = [(false, false), (false, true), (true, false), (true, true)];
        flags.map(|(names_format, names_open)| ReadOptions {
            format: names_format.then(|| format.name.into()),
            open: Vec::from_iter(names_open.then(|| "0".into())),
            weights,
            ..ReadOptions::default()
        })
    })
}

fn flags(options: &ReadOptions) -> Option<String> {
    let format = options.format.as_ref().map(|format| format!(" --format {format}"));
    let open = options.open.iter().map(|symbol| format!(" --open {symbol}"));
    let flags: String = format.into_iter().chain(open).collect();
    (!flags.is_empty()).then(|| format!("the file is ambiguous; read it with{flags}"))
}

fn states_weights(formats: &Formats, bytes: &[u8]) -> bool {
    let plainly = formats.read(bytes, None, &ReadOptions::default());
    plainly.is_ok_and(|mazes| mazes.iter().flatten().any(|maze| maze.grid.is_weighted()))
}

fn has_same_walls(a: &Grid, b: &Grid) -> bool {
    let agree = |at: Pos| {
        [Direction::Right, Direction::Down]
            .iter()
            .all(|&it| a.has_wall(at, it) == b.has_wall(at, it))
    };
    a == b
        || a.is_plain()
            && b.is_plain()
            && a.open_cells() == b.open_cells()
            && a.positions().all(agree)
}

fn weights(was: &Grid, now: &Grid) -> Option<String> {
    if !was.is_weighted() {
        return None;
    }
    let changed: Vec<Pos> =
        was.positions().filter(|&at| was.weight(at) != now.weight(at)).collect();
    match changed.len() {
        0 => None,
        _ if now.positions().all(|at| now.weight(at) == Weight::ONE) => {
            Some("the weights are dropped".into())
        }
        _ => Some(format!("the weight is not kept at {}", listed(&changed))),
    }
}

fn endpoints(was: &Query, back: &Maze) -> Option<String> {
    let set = |query: &Query| query.goals.iter().copied().collect::<BTreeSet<Pos>>();
    let goals = set(was);
    let flags = || {
        let goals: String = goals.iter().map(|goal| format!(" --goal {goal}")).collect();
        format!("solve it with --start {}{goals}", was.start)
    };
    let Ok(now) = back.query() else {
        return Some(format!("the endpoints are dropped; {}", flags()));
    };
    if now.start != was.start || !set(now).is_subset(&goals) {
        return Some(format!("the endpoints are dropped, and {}; {}", implies(now), flags()));
    }
    let lost: Vec<Pos> = goals.difference(&set(now)).copied().collect();
    let verb = if lost.len() == 1 { "is" } else { "are" };
    (!lost.is_empty()).then(|| format!("{} {verb} dropped; {}", goals_at(&lost), flags()))
}

fn implies(query: &Query) -> String {
    format!("the new file implies the start at {} and {}", query.start, goals_at(&query.goals))
}

/// "the goal at 1,2" or "the goals at 1,2 and 3,4".
fn goals_at(goals: &[Pos]) -> String {
    format!("the goal{} at {}", if goals.len() == 1 { "" } else { "s" }, listed(goals))
}
