//! The one place that decides where a route starts and ends.

use maze_core::{Grid, Place, Pos, Query};

use crate::{
    Choice, Endpoint, Error, Frame, ReadOptions,
    border::{self, Gap},
    draft::Draft,
    error::listed,
};

/// A grid at least this tall and wide is treated as a bitmap, whatever file it came from.
const BITMAP_SIDE: usize = 100;

/// When a position the other way round is the one meant.
pub(crate) const IF_SWAPPED: &str = "if you meant x,y, since the row comes first";

/// A start and goals that a maze's shape suggests, each with the reason in words.
pub(crate) struct Guess {
    pub(crate) start: (Pos, &'static str),
    pub(crate) goals: (Vec<Pos>, &'static str),
}

/// The endpoints from the flags, then the file's marks, then the shape of the maze.
pub(crate) fn infer(draft: &mut Draft, options: &ReadOptions) -> Result<Query, Error> {
    let starts = stated(draft, "start", options.start.as_slice(), &draft.starts)?;
    let goals = stated(draft, "goal", &options.goals, &draft.goals)?;
    // A symbol that a flag names is a mark like any other.
    let is_flagged = options.start.iter().chain(&options.goals).any(|end| end.symbol().is_none());
    let query = complete(draft, [starts, goals], is_flagged)?;
    checked(query, &draft.grid).map_err(|error| with_swapped_ends(error, draft, options))
}

/// `query`, if its ends are open cells.
pub(crate) fn checked(query: Query, grid: &Grid) -> Result<Query, Error> {
    checked_for(query, grid, "on a wall")
}

/// As [`checked`], with the `cause` of a closed end.
pub(crate) fn checked_for(query: Query, grid: &Grid, cause: &str) -> Result<Query, Error> {
    let Err(fault) = query.check(grid) else { return Ok(query) };
    let maze_core::Error::OnWall { role, at } = fault else { return Err(fault.into()) };
    let error = Error::usage(format!("the {role} {} is {cause}", grid.place(at)));
    let is_walled = role == "goal" && query.goals.iter().all(|&goal| grid.contains(goal));
    Err(Error { walled: is_walled.then(|| query.into()), ..error })
}

/// The cell or pixel that `end` stands for, whatever symbols the file has.
pub(crate) fn locate(
    grid: &Grid,
    frame: Option<Frame>,
    role: &str,
    end: &Endpoint,
) -> Result<Pos, Error> {
    let refusal = |cause: &str| Error::usage(format!("the {role} {end} {cause}"));
    if let names @ [_, ..] = names(grid) {
        // A name such as "(0, 1)" has been read as a position.
        let is_meant = |name: &String| match end {
            Endpoint::Symbol(symbol) => name == symbol,
            _ => name.parse().as_ref() == Ok(end),
        };
        let unknown = || refusal(&format!("is no node; they are {}", listed(names)));
        let number = names.iter().position(is_meant).ok_or_else(unknown)?;
        return Ok(grid.numbered(number as u32));
    }
    let last = grid.place(Pos::new(grid.rows() - 1, grid.cols() - 1));
    match (end, &last) {
        (Endpoint::Centre, _) => centre(grid),
        (&Endpoint::At(at), Place::Cell(_)) => Ok(at),
        (&Endpoint::Level(at), Place::Level(_)) => grid
            .find(&Place::Level(at))
            .ok_or_else(|| refusal(&format!("is off the grid, which runs from 0,0,0 to {last}"))),
        (&Endpoint::Metres(point), _) => {
            Frame::needed(frame)?.cell(grid, point).map_err(|[a, b]| {
                refusal(&format!("is off the map, whose corner cells are at {a} and {b}"))
            })
        }
        _ => {
            let form = if matches!(last, Place::Level(_)) { "LEVEL,ROW,COL" } else { "ROW,COL" };
            let or = if frame.is_some() { ", or metres as in 1.5m,-2m" } else { "" };
            Err(refusal(&format!("is not a position; write {form}, counted from 0{or}")))
        }
    }
}

fn names(grid: &Grid) -> &[String] {
    grid.edges().map_or(&[], |edges| &edges.names)
}

/// The known starts and goals, with any that is missing from the shape of the maze.
pub(crate) fn complete(
    draft: &mut Draft,
    [starts, mut goals]: [Vec<Pos>; 2],
    is_flagged: bool,
) -> Result<Query, Error> {
    if starts.len() > 1 {
        let count = if starts.len() == 2 { "two".into() } else { starts.len().to_string() };
        let places = listed(&Vec::from_iter(starts.iter().map(|&at| as_given(draft, at))));
        let choices = starts.iter().take(2).map(|&at| Choice::of("start", as_given(draft, at)));
        return Err(Error::question(format!("{count} starts, at {places}"), choices));
    }
    let start = match (starts.first(), goals.is_empty()) {
        (Some(&start), false) => start,
        (start, lacks_goal) => {
            let guess = guess(draft, &starts, &goals, is_flagged)?;
            if start.is_none() {
                draft.assumed.push(format!("the start is {}", guess.start.1));
            }
            if lacks_goal {
                draft.assumed.push(format!("the goal is {}", guess.goals.1));
                goals = guess.goals.0;
            }
            start.copied().unwrap_or(guess.start.0)
        }
    };
    Ok(Query { start, goals })
}

/// Offers the given positions the other way round, if all of them are then open.
fn with_swapped_ends(error: Error, draft: &Draft, options: &ReadOptions) -> Error {
    let starts = options.start.iter().map(|end| ("start", end));
    let mut choice = Choice::default();
    for (role, end) in starts.chain(options.goals.iter().map(|end| ("goal", end))) {
        let &Endpoint::At(Pos { row, col }) = end else { continue };
        let swapped = Pos::new(col, row);
        if !draft.grid.is_open(swapped) {
            return error;
        }
        choice = choice.and(role, swapped);
    }
    match choice.settings.is_empty() {
        true => error,
        false => error.offer(choice.when(IF_SWAPPED)),
    }
}

/// How a user would name `cell`: on a picture, by a pixel.
fn as_given(draft: &Draft, cell: Pos) -> Place {
    let pixel = draft.placement.map(|cells| cells.centre(cell).map(|at| at as usize).into());
    draft.grid.place(pixel.unwrap_or(cell))
}

/// The open cell nearest the middle, and the first in reading order among equals.
pub(crate) fn centre(grid: &Grid) -> Result<Pos, Error> {
    if let Some(centres @ [_, ..]) = grid.edges().map(|edges| &edges.centres[..]) {
        let cells = || grid.open_cells().ones().map(|at| (at, centres[grid.number(at) as usize]));
        let [x, y] = [0, 1].map(|axis| {
            cells().map(|(_, point)| point[axis]).sum::<f64>() / grid.open_cells().count() as f64
        });
        let away = |[a, b]: [f64; 2]| ((a - x) * (a - x) + (b - y) * (b - y)).to_bits();
        if let Some((at, _)) = cells().min_by_key(|&(_, point)| away(point)) {
            return Ok(at);
        }
    }
    let down = |row: usize| ((2 * row).abs_diff(grid.rows() - 1) as u64).pow(2);
    let across = |col: usize| ((2 * col).abs_diff(grid.cols() - 1) as u64).pow(2);
    let mut rows = Vec::from_iter(0..grid.rows());
    rows.sort_by_key(|&row| down(row));
    let mut best: Option<(u64, Pos)> = None;
    for row in rows {
        if best.is_some_and(|(distance, _)| down(row) > distance) {
            break;
        }
        let open = (0..grid.cols()).map(|col| Pos::new(row, col)).filter(|&at| grid.is_open(at));
        best = open.map(|at| (down(row) + across(at.col), at)).chain(best).min();
    }
    best.map(|(_, at)| at).ok_or_else(|| Error::new("no cell is open"))
}

/// The cells that the flags name or, without any, those that the file marks.
fn stated(draft: &Draft, role: &str, given: &[Endpoint], marks: &[Pos]) -> Result<Vec<Pos>, Error> {
    let mut cells = Vec::new();
    let mut takes_marks = given.is_empty();
    for endpoint in given {
        let is_mark = |symbol: &&str| {
            names(&draft.grid).is_empty() && (symbol.len() == 1 || !symbol.contains(','))
        };
        match endpoint.symbol().filter(is_mark) {
            None => cells.push(locate(&draft.grid, draft.frame, role, endpoint)?),
            Some(symbol) if !draft.follows_symbols => {
                let cause = format!("this format has no symbols, so {symbol} marks no {role}");
                return Err(Error::usage(cause).offer(Choice::any(role)));
            }
            Some(symbol) if marks.is_empty() => {
                return Err(Error::usage(format!("the {role} {symbol} marks no cell of the maze")));
            }
            Some(_) => takes_marks = true,
        }
    }
    cells.extend(marks.iter().filter(|_| takes_marks));
    Ok(cells)
}

/// Endpoints for a maze that lacks `starts`, `goals` or both.
fn guess(draft: &Draft, starts: &[Pos], goals: &[Pos], is_flagged: bool) -> Result<Guess, Error> {
    if let Some(doubt) = &draft.doubt {
        return Err(doubt.clone());
    }
    let grid = &draft.grid;
    if grid.levels() > 1 || grid.edges().is_some() {
        let role = if starts.is_empty() { "start" } else { "goal" };
        let example = grid.place(grid.open_cells().ones().next().unwrap_or_default());
        let cause = format!("no {role} is marked; give `{role}`, as in {example}");
        return Err(Error::question(cause, []));
    }
    let known = [starts, goals].concat();
    let gaps = border::gaps(grid, &draft.gaps);
    // A position moves one end of the usual pair, even onto the other. A mark may be either end,
    // and so may a pixel that lands in a corner's cell.
    let may_meet = is_flagged && draft.placement.is_none();
    let is_new =
        |guess: &Guess| may_meet || !(goals.contains(&guess.start.0) || starts == guess.goals.0);
    let is_bitmap = draft.placement.is_some() || grid.rows().min(grid.cols()) >= BITMAP_SIDE;
    micromouse(grid, &gaps)
        .or_else(|| through_gaps(grid, &gaps, &known, is_flagged))
        .or_else(|| corners(grid, gaps.is_empty()).filter(is_new))
        .or_else(|| top_to_bottom(grid, &gaps).filter(|guess| is_bitmap && is_new(guess)))
        .ok_or_else(|| unmarked(draft, [starts.is_empty(), goals.is_empty()]))
}

fn micromouse(grid: &Grid, gaps: &[Gap]) -> Option<Guess> {
    let side = grid.rows();
    let is_contest = grid.is_thin() && gaps.is_empty() && grid.cols() == side;
    (is_contest && [16, 32].contains(&side)).then(|| contest_ends(grid))
}

/// From the bottom left cell to the one, two or four cells in the centre.
pub(crate) fn contest_ends(grid: &Grid) -> Guess {
    let middle = |cells: usize| (cells - 1) / 2..=cells / 2;
    let row = |row| middle(grid.cols()).map(move |col| Pos::new(row, col));
    let centre: Vec<Pos> = middle(grid.rows()).flat_map(row).collect();
    let goal = match centre.len() {
        4 => "the centre four cells, as in micromouse",
        _ => "the centre, as in micromouse",
    };
    let start = (Pos::new(grid.rows() - 1, 0), "the bottom left cell, as in micromouse");
    Guess { start, goals: (centre, goal) }
}

fn through_gaps(grid: &Grid, gaps: &[Gap], known: &[Pos], is_flagged: bool) -> Option<Guess> {
    if !border::is_walled(grid, gaps) {
        return None;
    }
    let mut known = known.to_vec();
    known.sort_unstable();
    let free = gaps.iter().filter(|gap| gap.iter().all(|at| known.binary_search(at).is_err()));
    let mut doors: Vec<Pos> = free.map(|gap| border::door(grid, gap)).collect();
    doors.sort_by_key(|&at| (at.row > 0 && at.col > 0, at));
    match doors[..] {
        [door] if !known.is_empty() => {
            let reason = "the gap in the border";
            Some(Guess { start: (door, reason), goals: (vec![door], reason) })
        }
        [start, goal] if gaps.len() == 2 && (known.is_empty() || is_flagged) => Some(Guess {
            start: (start, "the first of two gaps in the border"),
            goals: (vec![goal], "the second of two gaps in the border"),
        }),
        _ => None,
    }
}

fn corners(grid: &Grid, is_closed: bool) -> Option<Guess> {
    let outer = [Pos::new(0, 0), Pos::new(grid.rows() - 1, grid.cols() - 1)];
    let [start, goal] = if is_closed { border::inner_corners(grid)? } else { outer };
    let reasons = match [start, goal] == outer {
        true => ["the top left corner", "the bottom right corner"],
        false => ["the top left corner inside the border", "the bottom right corner inside it"],
    };
    (grid.is_open(start) && grid.is_open(goal))
        .then(|| Guess { start: (start, reasons[0]), goals: (vec![goal], reasons[1]) })
}

fn top_to_bottom(grid: &Grid, gaps: &[Gap]) -> Option<Guess> {
    let only_gap_in = |row: usize| {
        let mut found = gaps.iter().filter(|gap| gap.iter().any(|at| at.row == row));
        let gap = found.next().filter(|gap| gap.len() * 2 < grid.cols())?;
        found.next().is_none().then(|| border::door(grid, gap))
    };
    Some(Guess {
        start: (only_gap_in(0)?, "the gap in the top row"),
        goals: (vec![only_gap_in(grid.rows() - 1)?], "the gap in the bottom row"),
    })
}

/// The question for a maze whose shape does not give the ends that it lacks.
pub(crate) fn unmarked(draft: &Draft, [lacks_start, lacks_goal]: [bool; 2]) -> Error {
    let gaps = &border::gaps(&draft.grid, &draft.gaps);
    let (missing, choice) = match (lacks_start, lacks_goal) {
        (true, true) => ("no start or goal is marked", Choice::ends()),
        (true, false) => ("no start is marked", Choice::any("start")),
        (false, _) => ("no goal is marked", Choice::any("goal")),
    };
    let mut doors = Vec::from_iter(gaps.iter().map(|gap| border::door(&draft.grid, gap)));
    doors.sort_unstable();
    let doors = Vec::from_iter(doors.into_iter().map(|door| as_given(draft, door)));
    let border = match doors.is_empty() {
        true => "the border has no gaps".into(),
        false => format!("the border is open at {}", listed(&doors)),
    };
    let leads_inward =
        lacks_start && lacks_goal && doors.len() == 1 && border::is_walled(&draft.grid, gaps);
    let inward = leads_inward.then(|| Choice::of("goal", "centre").when("to aim for the middle"));
    Error::question(format!("{missing}, and {border}"), inward.into_iter().chain([choice]))
}
