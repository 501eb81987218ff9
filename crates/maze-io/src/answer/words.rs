//! The words that answers are written in. Each list is one string, parted by spaces.

use maze_core::Direction;

/// These say nothing among moves: "go up 3 steps, then turn left".
pub(super) const FILLERS: &str = "and cell cells degrees dfs direction end go goal move moves path \
                                  route solution start step steps stop then times turn";
/// These say nothing among coordinates: "Point(row=1, col=2)".
pub(super) const CELL_WORDS: &str =
    "row r col c column x y cell point pos position node np array to start goal end path route → >";
/// The labels that introduce a route, as opposed to `Visited:` or `Name:`.
pub(super) const ROUTE_LABELS: &str =
    "answer directions moves output path result route solution steps";
/// Words of titles and trailers that happen to be one slip from a move.
pub(super) const TITLES: &str =
    "ans best dls easy fast id last least len ms no one q res rest test us yes";
const NAMES: &str = "up down left right north south east west northeast northwest southeast southwest \
                     forward straight";
/// The letters of each alphabet that a run of moves is typed in.
const RUNS: [&str; 3] = ["udlr", "nesw", "flr"];

pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.as_bytes()
        .split(|&byte| byte == b' ')
        .any(|known| known.eq_ignore_ascii_case(word.as_bytes()))
}

/// An answer that mixes two alphabets is probably in a third, such as WASD.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Alphabet {
    Screen,
    Compass,
    Arrows,
    /// `F`, which goes the way that a robot faces.
    Forward,
}

#[derive(Clone, Copy)]
pub(super) struct Move {
    pub(super) way: Direction,
    pub(super) alphabet: Alphabet,
}

impl Move {
    /// The move that one character stands for.
    pub(super) fn of_letter(symbol: char) -> Option<Self> {
        /// In the order of [`Direction::ALL`].
        const LETTERS: [(Alphabet, &str); 6] = [
            (Alphabet::Screen, "uldr"),
            (Alphabet::Compass, "nwse"),
            (Alphabet::Forward, "f"),
            (Alphabet::Arrows, "^<v>"),
            (Alphabet::Arrows, "↑←↓→↖↙↘↗"),
            (Alphabet::Arrows, "⬆⬅⬇➡⬉⬋⬊⬈"),
        ];
        LETTERS.into_iter().find_map(|(alphabet, letters)| {
            let index = letters.chars().position(|letter| letter == symbol.to_ascii_lowercase())?;
            Some(Self { way: Direction::ALL[index], alphabet })
        })
    }

    /// The one move that a whole word stands for: `u`, `up`, `NE` or `north-east`.
    pub(super) fn of(word: &str) -> Option<Self> {
        let first = word.chars().next()?;
        if word.len() == first.len_utf8() {
            return Self::of_letter(first);
        } else if is_among(word, "forward forwards fwd straight ahead") {
            return Self::of_letter('f');
        }
        let halves = [2, 4, 5].into_iter().filter_map(|length| word.split_at_checked(length));
        let mut diagonals =
            halves.map(|(vertical, rest)| format!("{vertical}-{}", rest.trim_start_matches('_')));
        let way = word.parse().ok().or_else(|| diagonals.find_map(|name| name.parse().ok()))?;
        Some(Self { way, ..Self::of_letter(first)? })
    }

    /// Whether a robot would take it for a turn.
    pub(super) fn is_sideways(self) -> bool {
        self.alphabet == Alphabet::Screen && matches!(self.way, Direction::Left | Direction::Right)
    }
}

/// Whether every character of `word` is a move.
pub(super) fn is_run(word: &str) -> bool {
    word.chars().all(|symbol| Move::of_letter(symbol).is_some())
}

/// Whether `word` is a run of moves, or three quarters of it come from one alphabet of them.
pub(super) fn is_mostly_run(word: &str) -> bool {
    let is_mostly = |letters: &str| strays(word, letters) * 4 <= word.len();
    (is_run(word) || RUNS.into_iter().any(is_mostly)) && !is_among(word, FILLERS)
}

/// Whether `word` is one slip from a move's name or from a run. Taking it for a title would grade
/// the rest of the route alone.
pub(super) fn is_slip(word: &str) -> bool {
    let lower = word.to_lowercase();
    // `Ben` is a name.
    let is_one_case = word == lower || word == word.to_uppercase();
    let is_near =
        |name: &str| lower.len() <= name.len() + 1 && strsim::osa_distance(&lower, name) <= 1;
    let is_near_run =
        is_one_case && word.len() > 1 && RUNS.iter().any(|letters| strays(word, letters) == 1);
    (is_near_run || NAMES.split(' ').any(is_near)) && !is_among(word, TITLES)
}

fn strays(word: &str, letters: &str) -> usize {
    word.bytes().filter(|byte| !letters.as_bytes().contains(&byte.to_ascii_lowercase())).count()
}
