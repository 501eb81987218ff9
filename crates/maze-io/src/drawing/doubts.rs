//! What speaks against a drawing that is well formed, or the endpoints that its shape suggests.

use maze_core::{Moves, Pos, stats::Graph};

use super::{lattice::Lattice, pen::Style, sheet::Sheet, trail::Trail};
use crate::{
    Error,
    draft::Draft,
    endpoints::{GIVE_ENDS, MAY_BE_ENDS},
    queries::Line,
    walls::{GOALS, STARTS, mentions_an_end, seam, stray_gap, usual_ends},
};

/// A size, a start and a goal. More pairs than these are a route or a ruler.
const MOST_PAIRS: usize = 3;

/// Where each line is a whole row, only the shape of the maze can show that one is lost.
pub(super) fn check_rows(sheet: &Sheet, lattice: &Lattice, draft: &mut Draft) -> Result<(), Error> {
    let is_row_by_line = sheet.pen.style == Style::Floors && lattice.down.pitch == 1;
    let Some(row) = is_row_by_line.then(|| seam(&draft.grid)).flatten() else { return Ok(()) };
    // A wall that was added on purpose makes no loop.
    if Graph::of(&draft.grid, Moves::Four).loops() == 0 {
        draft.assumed.push("no line is missing, though some cells are walled off".into());
        return Ok(());
    }
    let cause = "the walls above and below do not fit, so a line may be missing near here";
    let spot = lattice.spot(Pos::new(row, 0));
    Err(sheet.error(spot, format!("{cause}; if none is, say --format lines")))
}

/// A gap, a drawn `trail` or a caption that does not fit the endpoints which would be guessed.
pub(super) fn about_ends(
    sheet: &Sheet,
    lattice: &Lattice,
    draft: &Draft,
    trail: Option<Trail>,
) -> Option<Error> {
    if let Some(line) = sheet.captions.iter().find(|line| numbers_a_cell(line.text)) {
        return Some(line.error(format!("this may number an endpoint's cell; {GIVE_ENDS}")));
    }
    let stated = stated_pairs(sheet);
    if draft.gaps.is_empty() && trail.is_none() && stated.is_empty() {
        return None;
    }
    let (grid, ends) = (&draft.grid, usual_ends(draft)?);
    if let Some((at, message)) = stray_gap(draft, &ends) {
        return Some(sheet.error(lattice.spot(at), message));
    }
    if let Some(Trail([a, b])) = trail.filter(|trail| !trail.joins(grid, &ends)) {
        let message = format!("a route is drawn between {a} and {b}, which may be the endpoints");
        return Some(sheet.error(lattice.spot(a), format!("{message}; {GIVE_ENDS}")));
    }
    // A micromouse counts rows from its start, at the bottom.
    let is_upward = ends[0] == Pos::new(grid.rows() - 1, 0);
    let is_known = |[row, col]: [usize; 2]| {
        let has_row = |at: &Pos| at.row == row || is_upward && grid.rows() - 1 - at.row == row;
        [row, col] == [grid.rows(), grid.cols()]
            || ends.iter().any(|at| at.col == col && has_row(at))
    };
    let (line, _) = stated.iter().find(|&&(_, [a, b])| !is_known([a, b]) && !is_known([b, a]))?;
    Some(line.error(format!("{MAY_BE_ENDS}; {GIVE_ENDS}")))
}

/// Whether `text` is like `start: 13`.
fn numbers_a_cell(text: &str) -> bool {
    text.split_once([':', '=']).is_some_and(|(name, value)| {
        let is_end = STARTS.iter().chain(GOALS).any(|it| name.trim().eq_ignore_ascii_case(it));
        is_end && value.trim().parse::<usize>().is_ok()
    })
}

/// The pairs of numbers in captions that name an endpoint, stand bare two or more, or place something.
fn stated_pairs<'a>(sheet: &Sheet<'a>) -> Vec<(Line<'a>, [usize; 2])> {
    let pairs_in = |is_chosen: fn(&str) -> bool| -> Vec<_> {
        let lines = sheet.captions.iter().filter(|line| is_chosen(line.text));
        lines.flat_map(|&line| pairs(line.text).into_iter().map(move |it| (line, it))).collect()
    };
    // Like `Path from (0, 9) to (2, 5)`.
    let named =
        pairs_in(|text| mentions_an_end(text) || text.contains('(') && pairs(text).len() == 2);
    // Numbers of columns are indented, to stand over them.
    let bare =
        pairs_in(|text| !text.starts_with([' ', '\t']) && !text.contains(char::is_alphabetic));
    // Like `Player: (3, 4)`.
    let placed = pairs_in(|text| {
        let value = text.split_once([':', '=']).map_or("", |it| it.1.trim());
        value.starts_with('(') && pairs(value).len() == 1
    });
    let few = |pairs: Vec<_>, least| (least..=MOST_PAIRS).contains(&pairs.len()).then_some(pairs);
    few(named, 1).or_else(|| few(bare, 2)).or_else(|| few(placed, 1)).unwrap_or_default()
}

/// The numbers that stand two by two in `text`, with no word between them.
fn pairs(text: &str) -> Vec<[usize; 2]> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '.');
    let words = words.map(|it| it.trim_end_matches('.')).filter(|it| !["", "x", "y"].contains(it));
    let numbers: Vec<Option<usize>> = words.map(|word| word.parse().ok()).collect();
    let runs = numbers.split(Option::is_none).flat_map(|run| run.chunks_exact(2));
    runs.filter_map(|pair| Some([pair[0]?, pair[1]?])).collect()
}
