//! The words that answers are written in.

use maze_core::Direction::{self, *};

/// Words that say nothing among moves: "go up 3 steps, then turn left".
#[rustfmt::skip]
pub(super) const FILLERS: &[&str] = &[
    "and", "cell", "cells", "degrees", "direction", "go", "move", "moves", "step", "steps", "then",
    "times", "turn", "path", "route", "solution", "start", "goal", "end", "stop", "dfs",
];

/// Words that say nothing among coordinates: "Point(row=1, col=2)".
#[rustfmt::skip]
pub(super) const CELL_WORDS: &[&str] = &[
    "row", "r", "col", "c", "column", "x", "y", "cell", "point", "pos", "position", "node", "np",
    "array", "int32", "int64", "float64", "to", "start", "goal", "end", "path", "route", "→", ">",
];

/// The labels that introduce a route, as opposed to `Visited:` or `Name:`.
pub(super) const ROUTE_LABELS: &[&str] =
    &["answer", "directions", "moves", "output", "path", "result", "route", "solution", "steps"];

/// The words that begin a remark after a route.
pub(super) const REMARKS: &[&str] = &["cost", "in", "len", "length", "time", "total"];

/// Words of titles and trailers that happen to be one slip from a move.
#[rustfmt::skip]
pub(super) const TITLES: &[&str] = &[
    "ans", "best", "dls", "easy", "fast", "id", "last", "least", "len", "ms", "no", "one", "q", "res",
    "rest", "test", "us", "yes",
];

/// The letters of each alphabet that a run of moves is typed in.
const RUNS: [&str; 3] = ["udlr", "nesw", "flr"];

/// An alphabet of moves. An answer that mixes two is probably in a third, such as WASD.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    Screen,
    Compass,
    Arrows,
    /// `F`, which goes the way that the robot faces.
    Forward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Move {
    pub(super) way: Direction,
    pub(super) family: Family,
}

const FORWARD: Move = Move { way: Up, family: Family::Forward };

impl Move {
    /// Whether a robot would take it for a turn.
    pub(super) fn is_sideways(self) -> bool {
        self.family == Family::Screen && matches!(self.way, Left | Right)
    }
}

pub(super) fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// The move that one character stands for.
pub(super) fn letter(symbol: char) -> Option<Move> {
    /// By `Direction as usize`.
    const ALPHABETS: [(Family, &str); 5] = [
        (Family::Screen, "uldr"),
        (Family::Compass, "nwse"),
        (Family::Arrows, "^<v>"),
        (Family::Arrows, "↑←↓→↖↙↘↗"),
        (Family::Arrows, "⬆⬅⬇➡⬉⬋⬊⬈"),
    ];
    let symbol = symbol.to_ascii_lowercase();
    let find = |&(family, alphabet): &(Family, &str)| {
        Some(Move { way: Direction::ALL[alphabet.chars().position(|it| it == symbol)?], family })
    };
    ALPHABETS.iter().find_map(find).or((symbol == 'f').then_some(FORWARD))
}

/// The one move that a whole word stands for: `u`, `up`, `NE` or `north-east`.
pub(super) fn word(text: &str) -> Option<Move> {
    let mut letters = text.chars();
    let (first, second) = (letters.next()?, letters.next());
    if second.is_none() {
        return letter(first);
    }
    if is_among(text, &["forward", "forwards", "fwd", "straight", "ahead"]) {
        return Some(FORWARD);
    }
    let straight = |text: &str| text.parse::<Direction>().ok();
    let diagonal = || {
        let vertical = ["up", "down", "north", "south"].into_iter().find(|name| {
            text.get(..name.len()).is_some_and(|head| head.eq_ignore_ascii_case(name))
        })?;
        straight(&format!("{vertical}-{}", text[vertical.len()..].trim_start_matches('_')))
    };
    Some(Move { way: straight(text).or_else(diagonal)?, family: letter(first)?.family })
}

/// Whether every character of `text` is a move.
pub(super) fn is_run(text: &str) -> bool {
    text.chars().all(|symbol| letter(symbol).is_some())
}

/// `text` without the `x` of `Rx3` or `3xR`.
pub(super) fn without_times(text: &str) -> &str {
    Some(text.trim_matches(['x', 'X'])).filter(|rest| word(rest).is_some()).unwrap_or(text)
}

/// Whether `text` is moves, perhaps with a slip in it. Taking a slip for a title or a remark would
/// grade the rest of the route alone.
pub(super) fn resembles_moves(text: &str) -> bool {
    word(without_times(text)).is_some() || resembles_name(text) || resembles_run(text)
}

/// Whether `text` is the name of a move, perhaps with its letters swapped or one left out.
fn resembles_name(text: &str) -> bool {
    ["down", "left", "right", "north", "south", "east", "west"].into_iter().any(|name| {
        (name.len() - 1..=name.len()).contains(&text.len())
            && text.starts_with(|it: char| name.starts_with(it.to_ascii_lowercase()))
            && text.chars().all(|it| name.contains(it.to_ascii_lowercase()))
            && !is_run(text)
    })
}

/// Whether `text` is one slip from a move's name or from a run. Too many words are for this to
/// mean anything in a sentence.
pub(super) fn is_near_move(text: &str) -> bool {
    #[rustfmt::skip]
    const NAMES: [&str; 14] = [
        "up", "down", "left", "right", "north", "south", "east", "west", "northeast", "northwest",
        "southeast", "southwest", "forward", "straight",
    ];
    let lower = text.to_lowercase();
    let mut letters: Vec<u8> = lower.bytes().collect();
    letters.dedup();
    let has_one_stray = |run: &str| lower.chars().filter(|&it| !run.contains(it)).count() == 1;
    // `Ben` is a name.
    let is_one_case = text == lower || text == text.to_uppercase();
    NAMES.iter().any(|name| is_one_edit(&letters, name.as_bytes()))
        || is_one_case && RUNS.into_iter().any(has_one_stray)
}

/// Whether at most one letter is added, dropped, changed, or swapped with its neighbour.
fn is_one_edit(a: &[u8], b: &[u8]) -> bool {
    match (a, b) {
        ([x, a @ ..], [y, b @ ..]) | ([a @ .., x], [b @ .., y]) if x == y => is_one_edit(a, b),
        ([w, x], [y, z]) => w == z && x == y,
        _ => a.len() <= 1 && b.len() <= 1,
    }
}

/// Whether `text` is a run of moves, or three quarters of it come from one alphabet of them.
pub(super) fn resembles_run(text: &str) -> bool {
    let is_mostly = |alphabet: &str| {
        let known = text.chars().filter(|it| alphabet.contains(it.to_ascii_lowercase())).count();
        known * 4 >= text.len() * 3
    };
    !is_among(text, FILLERS) && (is_run(text) || RUNS.into_iter().any(is_mostly))
}
