//! Settles the endpoints of a board: from flags, then marks, then doors and corners.

use maze_core::{BitGrid, Distances, Grid, Moves, Pos, Query};

use super::{
    board::Board,
    doubts,
    evidence::Evidence,
    marks::{self, Mark},
    site::Site,
};
use crate::{Choice, Endpoint, Error, Placement, ReadOptions, border, draft::Draft, endpoints};

pub(super) fn settle(
    evidence: &Evidence,
    board: &Board,
    options: &ReadOptions,
) -> Result<Draft, Error> {
    let site = Site::new(evidence, board);
    let mut draft = Draft {
        gaps: board.doors.clone(),
        placement: Some(site.placement),
        assumed: assumptions(&site, options),
        ..Draft::new(board.grid.clone())
    };
    let mut query = query(&site, &mut draft, options);
    // Where a step is a pixel, positions count from the corner of the picture.
    let whole @ [rows, cols] = evidence.sheet.whole.size();
    if site.placement.pitch == [1.0; 2] && whole != [board.grid.rows(), board.grid.cols()] {
        let mut open = BitGrid::new(rows, cols)?;
        board.grid.open_cells().ones().for_each(|cell| open.set(site.pixel(cell), true));
        (draft.grid, draft.placement) = (Grid::new(open), Some(Placement::PIXELS));
        let ends = query.as_mut().map_or_else(|error| error.walled.as_deref_mut(), Some);
        if let Some(Query { start, goals }) = ends {
            goals.iter_mut().chain([start]).for_each(|end| *end = site.pixel(*end));
        }
    }
    draft.tasks = vec![query.map(Into::into)];
    Ok(draft)
}

fn assumptions(
    Site { evidence, board, placement, .. }: &Site,
    options: &ReadOptions,
) -> Vec<String> {
    let mut assumed = Vec::from_iter(evidence.polarity.clone());
    let unit = if board.grid.is_thin() { "cell between thin walls" } else { "tile" };
    match placement.scale() {
        _ if options.tile.is_some() => {}
        1.0 if !board.is_drawing => {}
        1.0 => assumed.push("the walls follow no square lattice, so a step is one pixel".into()),
        scale => assumed.push(format!("a step is one {unit}, {scale} pixels across")),
    }
    let inside = evidence.outline.as_ref().map(|outline| outline.inside.count());
    if inside.is_some_and(|inside| inside < evidence.walls.whole().area()) {
        assumed.push("the margin is no part of the maze".into());
    }
    assumed
}

fn query(site: &Site, draft: &mut Draft, options: &ReadOptions) -> Result<Query, Error> {
    let (mut ends, mut fault) = ([Vec::new(), Vec::new()], None);
    let given = [("start", options.start.as_slice()), ("goal", &options.goals)];
    for (cells, (role, flags)) in ends.iter_mut().zip(given) {
        for flag in flags {
            let (named, note) = site.flagged(role, flag).or_else(|error| {
                let wall = site.wall(flag).filter(|_| role == "goal").ok_or(error.clone())?;
                fault.get_or_insert(error);
                Ok::<_, Error>((vec![wall], None))
            })?;
            cells.extend(named);
            draft.assumed.extend(note);
        }
    }
    let is_one_end = options.start.as_ref().is_some_and(|start| options.goals.contains(start));
    if !is_one_end && ends[0].iter().any(|start| ends[1].contains(start)) {
        let choices = [Choice::ends(), Choice::of("tile", 1).when("to take each pixel as a cell")];
        return Err(Error::question("the start and the goal are in one cell", choices));
    }

    let roles = marks::roles(&site.marks);
    let mut marked = roles.clone().unwrap_or_default();
    let holds = |cells: &[Pos], marks: &[Mark]| marks.iter().any(|mark| cells.contains(&mark.cell));
    if holds(&ends[0], &marked[1]) || holds(&ends[1], &marked[0]) {
        marked.reverse();
    }
    for ((cells, marks), (role, _)) in ends.iter_mut().zip(&marked).zip(given) {
        if let ([], [Mark { hue, pixel, .. }, more @ ..]) = (&cells[..], &marks[..]) {
            draft.assumed.push(match more {
                [] => format!("the {role} is the {hue} mark at pixel {pixel}"),
                _ => format!("the {role} is the nearest {hue} mark"),
            });
            cells.extend(marks.iter().map(|mark| mark.cell));
        }
    }
    let spare = site.marks.iter().filter(|mark| !holds(&[mark.cell], &marked.concat()));
    let note = |Mark { hue, pixel, .. }: &Mark| format!("the {hue} spot at pixel {pixel} is open");
    draft.assumed.extend(spare.take(8).map(note));

    let is_placed = |end: &Endpoint| matches!(end, Endpoint::At(_));
    let is_flagged =
        site.marks.is_empty() && options.start.iter().chain(&options.goals).any(is_placed);
    let lacks = ends.each_ref().map(Vec::is_empty);
    let is_clear = shape_gives_ends(site, &ends.concat(), is_flagged);
    draft.doubt = roles.err().or_else(|| (!is_clear).then(|| endpoints::unmarked(draft, lacks)));
    let query = endpoints::complete(draft, ends, is_flagged);
    if let Some(error) = fault {
        return Err(Error { walled: query.ok().map(Box::new), ..error });
    }
    let query = endpoints::checked(query?, &draft.grid)?;
    if !site.board.is_exact && (options.start.is_none() || options.goals.is_empty()) {
        refuse_no_route(site, &query)?;
    }
    Ok(query)
}

/// Whether doors or corners can give what ends are missing beside those that are `known`.
fn shape_gives_ends(
    Site { evidence, board, doors, .. }: &Site,
    known: &[Pos],
    is_flagged: bool,
) -> bool {
    let grid = &board.grid;
    let free = doors.iter().filter(|door| !door.iter().any(|at| known.contains(at))).count();
    // A way all round the edge of thin walls is more likely the gap inside a frame.
    let edge = || border::ring(grid.rows(), grid.cols());
    let leads_on = |(from, to)| grid.neighbours(from, Moves::Four).any(|next| next == to);
    let is_framed = grid.is_thin() && edge().zip(edge().skip(1)).all(leads_on);
    let has_corners = !board.is_drawing && !board.has_signs && !is_framed;
    match (known, doors.len()) {
        ([], 0) => has_corners,
        ([], count) => count == 2 || count > 2 && evidence.is_plain,
        // Blur can hide a second mark.
        ([end, ..], 0) => {
            let in_corner = border::inner_corners(grid).is_some_and(|both| both.contains(end));
            has_corners && (evidence.is_flat || is_flagged || in_corner)
        }
        (_, count) => free == 1 || count == 2 && is_flagged,
    }
}

/// People draw puzzles that have a route, so where there is none, doubt the reading first.
fn refuse_no_route(site: &Site, Query { start, goals }: &Query) -> Result<(), Error> {
    let grid = &site.board.grid;
    let leads_to = |&goal: &Pos| maze_core::reachable(grid, *start, goal) == Ok(true);
    let (cause, other) = match goals.iter().any(leads_to) {
        false => ("no route joins", Choice::ends()),
        true if grid.is_thin() && has_sealed_edge(grid, *start)? => {
            ("the walls seem hollow between", doubts::where_cells_are())
        }
        true => return Ok(()),
    };
    let [start, goal] = [*start, goals[0]].map(|cell| site.pixel(cell));
    let cause = format!("{cause} pixels {start} and {goal}, which seem to be the ends");
    let same = Choice::of("start", start).and("goal", goal).when("if they are");
    Err(Error::question(cause, [same, other]))
}

/// Whether `start` reaches few of the cells along the edge, as when they are the inside of a wall.
fn has_sealed_edge(grid: &Grid, start: Pos) -> Result<bool, Error> {
    let distances = Distances::new(grid, start, Moves::Four)?;
    let edge = border::ring(grid.rows(), grid.cols()).filter(|&at| grid.is_open(at));
    Ok(edge.clone().filter_map(|at| distances.get(at)).count() * 4 < edge.count())
}
