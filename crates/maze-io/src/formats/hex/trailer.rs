//! The lines below the digits: the entry, the exit and a route between them.

use maze_core::{Direction, Grid, Moves, Pos};

use crate::{
    Choice, Coords, Error,
    draft::Draft,
    queries::Line,
    walls::{GOALS, STARTS, ask_for_ends, mentions, mentions_an_end, spare_gaps},
};

/// The letter of each of [`Direction::STRAIGHT`].
pub(super) const COMPASS: [u8; 4] = *b"NWSE";

/// Whether the row comes first, the number of the first cell, and the name of that way to count.
/// The format's own is first. Some programs use another, which the route that they give then shows.
const COUNTINGS: [(bool, usize, &str); 4] = [
    (false, 0, "x,y"),
    (true, 0, "row,col"),
    (false, 1, "x,y from 1"),
    (true, 1, "row,col from 1"),
];

/// The one or two pairs on a line such as `3,4`, `Exit (3, 4)` or `ENTRY=3,4  # x,y`, as x and y.
pub(super) fn points(text: &str) -> Option<Vec<[usize; 2]>> {
    points_in(text, Coords::Xy)
}

/// The same, where pairs that name no axis are in the order `bare`.
fn points_in(text: &str, bare: Coords) -> Option<Vec<[usize; 2]>> {
    let text = text.split('#').next()?;
    let is_labelled = mentions_an_end(text);
    let value = if is_labelled { text } else { text.rsplit([':', '=']).next()? };
    if !is_labelled && value.contains(char::is_alphabetic) || mentions(text, &["size"]) {
        return None;
    }
    let fields = value.split(|c: char| !c.is_ascii_digit() && c != '-' && c != '.');
    let fields = fields.filter(|field| field.contains(|c: char| c.is_ascii_digit()));
    let numbers: Vec<usize> =
        fields.take(5).map(|field| field.parse().ok()).collect::<Option<_>>()?;
    let mut words = text.split(|c: char| !c.is_alphabetic()).map(str::to_lowercase);
    let axis = words.find(|word| ["x", "y", "row", "col"].contains(&word.as_str()));
    let is_turned = axis.map_or(bare == Coords::RowCol, |axis| axis == "y" || axis == "row");
    let point = |pair: &[usize]| if is_turned { [pair[1], pair[0]] } else { [pair[0], pair[1]] };
    (numbers.len() == 2 || numbers.len() == 4 && (is_labelled || value.contains(',')))
        .then(|| numbers.chunks(2).map(point).collect())
}

/// The steps on a line such as `NEES` or `Path: n, e, e, s`.
pub(super) fn route(text: &str) -> Option<Vec<Direction>> {
    let way = |letter: char| {
        let side =
            COMPASS.iter().position(|&point| char::from(point) == letter.to_ascii_uppercase());
        Some(Direction::STRAIGHT[side?])
    };
    let letters = text.rsplit([':', '=']).next()?.chars().filter(|c| c.is_alphanumeric());
    letters.map(way).collect::<Option<Vec<_>>>().filter(|steps| !steps.is_empty())
}

/// Gives `draft` the endpoints that `lines` state. The file may stop within the last of them.
pub(super) fn apply(
    draft: &mut Draft,
    lines: &[Line],
    is_unended: bool,
    coords: Option<Coords>,
) -> Result<(), Error> {
    let stated =
        lines.iter().map(|&line| Some((line, points_in(line.text, coords.unwrap_or(Coords::Xy))?)));
    let mut ends = Vec::new();
    for (line, points) in stated.skip_while(Option::is_none).map_while(|found| found) {
        ends.extend(points.into_iter().map(|point| (line, point)));
    }
    let route = lines.iter().find_map(|line| route(line.text)).unwrap_or_default();
    match ends[..] {
        [] => draft.doubt = lines.iter().find(|line| may_be_point(line.text)).map(unclear),
        // Another digit may have been cut off.
        [_, (line, [x, y])]
            if is_unended
                && lines.last().is_some_and(|last| last.number == line.number)
                && line.text.ends_with(|c: char| c.is_ascii_digit())
                && match coords {
                    Some(Coords::RowCol) => (10..draft.grid.cols()).contains(&x.saturating_mul(10)),
                    _ => (10..draft.grid.rows()).contains(&y.saturating_mul(10)),
                } =>
        {
            draft.doubt = Some(ask_for_ends(line.error("the file may be cut short here")));
        }
        [exit, entry] if mentions(exit.0.text, GOALS) && !mentions(exit.0.text, STARTS) => {
            place_endpoints(draft, [entry, exit], &route, coords);
        }
        [entry, exit] => place_endpoints(draft, [entry, exit], &route, coords),
        [.., (last, _)] => {
            return Err(last.error("expected two lines of x,y: the entry, then the exit"));
        }
    }
    Ok(())
}

fn may_be_point(text: &str) -> bool {
    let first = text.chars().find(|c| c.is_alphanumeric());
    first.is_some_and(|c| c.is_ascii_digit()) || mentions_an_end(text)
}

fn unclear(line: &Line) -> Error {
    ask_for_ends(line.error("expected the entry or the exit as x,y"))
}

fn place_endpoints(
    draft: &mut Draft,
    stated: [(Line, [usize; 2]); 2],
    route: &[Direction],
    coords: Option<Coords>,
) {
    let grid = &draft.grid;
    let cells = |(is_row_first, first, _): (bool, usize, &str)| {
        stated.map(|(_, point)| {
            let [a, b] = point.map(|number| number.wrapping_sub(first));
            if is_row_first { Pos::new(a, b) } else { Pos::new(b, a) }
        })
    };
    // An order that the caller states is never turned round.
    let mut countings =
        COUNTINGS.into_iter().filter(|&(is_turned, ..)| coords.is_none() || !is_turned);
    let shown = countings.find(|&counting| joins(grid, route, cells(counting)));
    let ends = cells(shown.unwrap_or(COUNTINGS[0]));
    if let Some((_, (line, _))) = ends.iter().zip(stated).find(|(at, _)| !grid.contains(**at)) {
        let maze = format!("the maze, which is {} wide and {} high", grid.cols(), grid.rows());
        let doubt = ask_for_ends(line.error(format!("this end is outside {maze}")));
        let fits_turned =
            coords.is_none() && cells(COUNTINGS[1]).iter().all(|&at| grid.contains(at));
        let turned = fits_turned
            .then(|| Choice::of("coords", Coords::RowCol).when("if the row comes first"));
        draft.doubt = Some(turned.into_iter().fold(doubt, Error::offer));
        return;
    }
    if let Some((.., name)) = shown.filter(|&counting| counting != COUNTINGS[0]) {
        let name = if coords.is_some() { "counted from 1" } else { name };
        draft.assumed.push(format!("the entry and exit are {name}, as the file's own route shows"));
    } else if shown.is_none() && !route.is_empty() {
        if let Some(gap) = spare_gaps(draft, &ends).first() {
            let cause =
                format!("the outer wall has a stray gap at cell {gap}, so lines may be missing");
            draft.doubt = Some(ask_for_ends(stated[0].0.error(cause)));
            return;
        }
        draft.assumed.push("the entry and exit are right, and the file's own route is not".into());
    }
    (draft.starts, draft.goals) = (vec![ends[0]], vec![ends[1]]);
}

fn joins(grid: &Grid, route: &[Direction], [from, to]: [Pos; 2]) -> bool {
    let step = |at: Pos, way: &Direction| grid.step(at, *way, Moves::Four);
    grid.contains(from) && route.iter().try_fold(from, step) == Some(to)
}
