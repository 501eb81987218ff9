//! What symbols and words usually mean, before the rest of their file is known.

use std::borrow::Cow;

use maze_core::Direction;
use unicode_segmentation::UnicodeSegmentation;

/// What a cell is to a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Wall,
    Open,
    Start,
    Goal,
}

impl Role {
    /// The role that `symbol` has in nearly every file.
    pub(super) fn of(symbol: &str) -> Option<Self> {
        Some(match &*lowercase(symbol) {
            "#" | "%" | "█" | "▉" | "▇" | "🧱" | "＃" | "inf" | "infinity" | "wall" | "walls"
            | "blocked" | "block" | "obstacle" | "obstacles" => Self::Wall,
            " " | "." | "·" | "．" | "open" | "path" | "empty" | "free" | "floor" | "space"
            | "passage" | "road" => Self::Open,
            "s" | "Ｓ" | "start" | "entry" | "entrance" | "begin" | "source" | "inicio"
            | "entrada" => Self::Start,
            "e" | "g" | "f" | "Ｅ" | "Ｇ" | "🏁" | "end" | "goal" | "goals" | "exit" | "exits"
            | "finish" | "target" | "destination" | "fin" | "salida" | "saida" => Self::Goal,
            _ => return None,
        })
    }

    /// The end that `symbol` usually marks when only one cell holds it.
    pub(super) fn of_single(symbol: &str) -> Option<Self> {
        match &*lowercase(symbol) {
            "a" | "p" | "m" | "r" | "i" | "@" | "^" | "🚩" | "🐭" | "🐁" | "🤖" | "🟢" | "🟩" => {
                Some(Self::Start)
            }
            "b" | "t" | "d" | "c" | "w" | "x" | "z" | "o" | "$" | "*" | "!" | "9" | "🧀" | "🎯"
            | "🚪" | "🔴" | "🟥" => Some(Self::Goal),
            _ => None,
        }
    }

    /// The name of its flag.
    pub(super) fn name(self) -> &'static str {
        ["wall", "open", "start", "goal"][self as usize]
    }

    pub(super) fn opposite(self) -> Self {
        [Self::Open, Self::Wall, Self::Goal, Self::Start][self as usize]
    }

    pub(super) fn is_end(self) -> bool {
        matches!(self, Self::Start | Self::Goal)
    }
}

/// How much a symbol looks like a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Heft {
    Floor,
    Light,
    /// More often a wall, but many authors use it for the floor.
    Faint,
    Unknown,
    Heavy,
    Wall,
}

impl Heft {
    pub(super) fn of(symbol: &str) -> Self {
        match (Role::of(symbol), &*lowercase(symbol)) {
            (Some(Role::Wall), _) | (_, "-1" | "x" | "w" | "🌲" | "🌳") => Self::Wall,
            (Some(Role::Open), _) | (_, "-" | "_") => Self::Floor,
            (_, "@" | "|" | "=" | "▓" | "■" | "◼" | "⬛") => Self::Heavy,
            (_, "1" | "*" | "+" | "▒") => Self::Faint,
            (_, "0" | "o" | "255" | "░" | "□" | "◻" | "⬜") => Self::Light,
            _ => Self::Unknown,
        }
    }
}

/// An alphabet in which symbols have other meanings than usual.
pub(super) struct Alphabet {
    /// The symbols that give it away.
    pub(super) signs: &'static str,
    /// Every symbol that it may have, for each [`Role`].
    symbols: [&'static str; 4],
    pub(super) reading: &'static str,
}

const PACMAN: &str = "P is the start and each dot a goal, as in Pacman";

#[rustfmt::skip]
pub(super) static ALPHABETS: [Alphabet; 5] = [
    Alphabet { signs: "%P.", symbols: ["%", " -_oG1234", "Pp", "."], reading: PACMAN },
    Alphabet { signs: "#P. ", symbols: ["#", " o", "Pp", "."], reading: PACMAN },
    Alphabet {
        signs: "SFG", symbols: ["H", "F", "S", "G"],
        reading: "F is open and H is a wall, as in FrozenLake",
    },
    Alphabet {
        signs: "1PCE", symbols: ["1", "0C", "P", "E"],
        reading: "P is the start and 1 a wall, and the collectibles C need not be visited",
    },
    Alphabet {
        signs: "#EX", symbols: ["#", " .", "E", "X"],
        reading: "E is the entrance and X the exit",
    },
];

impl Alphabet {
    pub(super) fn role(&self, symbol: &str) -> Option<Role> {
        let has = |symbols: &&str| symbol.len() == 1 && symbols.contains(symbol);
        Some([Role::Wall, Role::Open, Role::Start, Role::Goal][self.symbols.iter().position(has)?])
    }
}

/// The way that `symbol` points.
pub(super) fn arrow(symbol: &str) -> Option<Direction> {
    use Direction::*;
    Some([Up, Left, Down, Right][["^", "<", "v", ">"].iter().position(|&it| it == symbol)?])
}

/// Whether `symbol` is one that frames are drawn with.
pub(super) fn is_frame(symbol: &str) -> bool {
    matches!(symbol, "|" | "+" | "-") || symbol.starts_with(|first| ('─'..='╬').contains(&first))
}

/// Whether a list called `name` says that it is a maze.
pub(crate) fn names_a_grid(name: &str) -> bool {
    let name = lowercase(name);
    let has = |words: &str| words.split(' ').any(|word| name.contains(word));
    has("maze grid map board level layout labyrinth labirint laberint")
        && !has("solution solved path route visited")
}

/// The value of a cell that is a number or a truth value, as a script or a spreadsheet writes it.
pub(super) fn number(cell: &str) -> Option<f64> {
    let value = match cell.as_bytes() {
        [digit @ b'0'..=b'9'] => f64::from(digit - b'0'),
        [b'0'..=b'9' | b'-' | b'+' | b'.', _, ..] => match cell.split_once(',') {
            Some((whole, fraction)) => format!("{whole}.{fraction}").parse().ok()?,
            None => cell.trim_end_matches('f').parse().ok()?,
        },
        _ if cell.eq_ignore_ascii_case("true") => 1.0,
        _ if cell.eq_ignore_ascii_case("false") => 0.0,
        _ => return None,
    };
    // Adding zero turns -0 into 0.
    Some(value + 0.0)
}

/// Whether `cell` is a way to write that a cell holds nothing.
pub(super) fn is_blank(cell: &str) -> bool {
    cell.trim().is_empty() || ["null", "none"].iter().any(|word| cell.eq_ignore_ascii_case(word))
}

/// Whether `field` numbers a row or a column, like `V2`, `row_0` or `3:`.
pub(super) fn is_label(field: &str) -> bool {
    let numbered = field.strip_suffix(':').unwrap_or(field);
    let stem = numbered.trim_end_matches(|last: char| last.is_ascii_digit());
    let is_word = stem.starts_with(char::is_alphabetic) && !stem.contains([':', '=']);
    stem.len() < numbered.len()
        && (is_word || stem == "Unnamed: " || stem.is_empty() && numbered != field)
}

/// Whether `text` is one cell, as opposed to a word of prose or several cells run together.
pub(super) fn is_cell(text: &str) -> bool {
    let is_run_of_digits = || {
        let is_bits =
            text.len() > 3 && text.bytes().all(|byte| byte < b'2') && !text.ends_with("000");
        (is_bits || text.starts_with('0')) && text.bytes().all(|byte| byte.is_ascii_digit())
    };
    text.len() <= 1
        || number(text).is_some() && !is_run_of_digits()
        || Role::of(text).is_some()
        || is_blank(text)
        || text.eq_ignore_ascii_case("nan")
        || text.graphemes(true).nth(1).is_none()
}

/// Whether `text` has three different letters in a row, as words do and rows of a maze seldom do.
pub(super) fn has_word(text: &str) -> bool {
    if text.bytes().filter(|&byte| byte >= b'A').count() < 3 {
        return false;
    }
    let mut last = [' '; 3];
    text.chars().any(|next| {
        last = [last[1], last[2], next];
        let [a, b, c] = last;
        a != b && b != c && a != c && last.iter().all(|letter| letter.is_alphabetic())
    })
}

fn lowercase(symbol: &str) -> Cow<'_, str> {
    match symbol.as_bytes() {
        &[letter @ b'A'..=b'Z'] => {
            let place = usize::from(letter - b'A');
            "abcdefghijklmnopqrstuvwxyz"[place..=place].into()
        }
        bytes if bytes.iter().any(u8::is_ascii_uppercase) => symbol.to_ascii_lowercase().into(),
        _ => symbol.into(),
    }
}
