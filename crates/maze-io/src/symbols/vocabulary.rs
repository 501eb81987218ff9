//! What each symbol usually means, before the rest of its alphabet is known.

use unicode_segmentation::UnicodeSegmentation;

/// What a cell is to a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Wall,
    Open,
    Start,
    Goal,
}

/// What a symbol says of itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sense {
    Sure(Role),
    /// A wall beside a lighter symbol, and open beside a heavier one.
    Relative(u8),
    Unknown,
}

/// The heaviest that a symbol is while it still looks like floor.
pub(super) const LIGHT: u8 = 2;
/// The heaviest that a symbol is while many authors still use it for the floor.
pub(super) const FAINT: u8 = 4;
/// The weight of a symbol that is a wall whatever shape it makes.
pub(super) const HEAVIEST: u8 = 9;

impl Sense {
    pub(super) fn of(symbol: &str) -> Self {
        match lowercase(symbol, &mut [0; 12]) {
            "#" | "%" | "█" | "▉" | "▇" | "🧱" | "＃" | "inf" | "infinity" | "wall" | "blocked"
            | "block" | "obstacle" => Self::Sure(Role::Wall),
            " " | "." | "·" | "．" | "open" | "path" | "empty" | "free" | "floor" | "space"
            | "passage" | "road" => Self::Sure(Role::Open),
            "s" | "Ｓ" | "start" | "entry" | "entrance" => Self::Sure(Role::Start),
            "e" | "g" | "f" | "Ｅ" | "Ｇ" | "🏁" | "end" | "goal" | "exit" | "finish"
            | "target" => Self::Sure(Role::Goal),
            "-1" => Self::Relative(HEAVIEST),
            "x" | "w" | "🌲" | "🌳" => Self::Relative(8),
            "▓" => Self::Relative(7),
            "@" | "|" | "=" | "■" | "◼" | "⬛" => Self::Relative(6),
            "1" | "*" | "+" | "▒" => Self::Relative(FAINT),
            "0" | "o" | "255" | "░" | "□" | "◻" | "⬜" => Self::Relative(LIGHT),
            "-" | "_" => Self::Relative(1),
            _ => Self::Unknown,
        }
    }

    /// How much the symbol looks like a wall.
    pub(super) fn weight(self) -> u8 {
        match self {
            Self::Sure(Role::Wall) => HEAVIEST,
            Self::Sure(Role::Open) => 0,
            Self::Relative(weight) => weight,
            Self::Sure(_) | Self::Unknown => 5,
        }
    }

    pub(super) fn is_mark(self) -> bool {
        matches!(self, Self::Sure(Role::Start | Role::Goal))
    }
}

pub(super) fn is_box_drawing(symbol: &str) -> bool {
    symbol.starts_with(|c| ('─'..='╬').contains(&c))
}

pub(super) fn is_arrow(symbol: &str) -> bool {
    matches!(symbol, "^" | "v" | "V" | "<" | ">" | "↑" | "↓" | "←" | "→" | "⬆" | "⬇" | "⬅" | "➡")
}

/// The end that a symbol stands for when only one cell holds it.
pub(super) fn likely_end(symbol: &str) -> Option<Role> {
    match lowercase(symbol, &mut [0; 12]) {
        "s" | "a" | "p" | "m" | "r" | "i" | "@" | "^" | "🚩" | "🐭" | "🐁" | "🤖" | "🟢" | "🟩"
        | "🚶" | "🏃" | "🙂" | "😀" | "player" => Some(Role::Start),
        "e" | "g" | "f" | "b" | "t" | "d" | "c" | "x" | "z" | "o" | "$" | "*" | "!" | ">" | "9"
        | "🧀" | "🎯" | "🏆" | "🚪" | "🔴" | "🟥" => Some(Role::Goal),
        _ => None,
    }
}

/// The alphabet of a well-known game, in which symbols have other meanings than usual.
pub(super) struct Game {
    /// The symbols that give it away, in either case.
    pub(super) signs: &'static str,
    /// Every symbol that it may have: the walls, the open cells, the start and the goals.
    symbols: [&'static str; 4],
    pub(super) reading: &'static str,
}

const PACMAN: &str = "P is the start and each dot a goal, as in Pacman";

pub(super) static GAMES: [Game; 5] = [
    Game { signs: "%P.", symbols: ["%", " -_oG1234", "Pp", "."], reading: PACMAN },
    Game { signs: "#P. ", symbols: ["#", " o", "Pp", "."], reading: PACMAN },
    Game {
        signs: "SFG",
        symbols: ["H", "F", "S", "G"],
        reading: "F is open and H is a wall, as in FrozenLake",
    },
    Game {
        signs: "X*o",
        symbols: ["X", "*o", "S", "E"],
        reading: "X is a wall, * is open and o is a route drawn in",
    },
    Game {
        signs: "1PCE",
        symbols: ["1", "0C", "P", "E"],
        reading: "P is the start and 1 a wall, and the collectibles C need not be visited",
    },
];

impl Game {
    pub(super) fn role(&self, symbol: &str) -> Option<Role> {
        let place = self.symbols.iter().position(|it| symbol.len() == 1 && it.contains(symbol))?;
        Some([Role::Wall, Role::Open, Role::Start, Role::Goal][place])
    }
}

/// The value of a cell that is a number or a truth value, as a script or a spreadsheet writes it.
pub(super) fn number(cell: &str) -> Option<f64> {
    let value = match cell.as_bytes() {
        [digit @ b'0'..=b'9'] => f64::from(digit - b'0'),
        [b'0'..=b'9' | b'-' | b'+' | b'.', _, ..] if cell.contains(',') => {
            cell.replacen(',', ".", 1).parse().ok()?
        }
        [b'0'..=b'9' | b'-' | b'+' | b'.', _, ..] => cell.trim_end_matches('f').parse().ok()?,
        _ if cell.eq_ignore_ascii_case("true") => 1.0,
        _ if cell.eq_ignore_ascii_case("false") => 0.0,
        _ => return None,
    };
    // Adding zero turns -0 into 0.
    Some(value + 0.0)
}

/// Whether `cell` is a way to write that a cell holds nothing.
pub(super) fn is_blank(cell: &str) -> bool {
    cell.trim().is_empty() || ["null", "none"].iter().any(|it| cell.eq_ignore_ascii_case(it))
}

/// Whether `text` is one cell, as opposed to a word of prose or several cells run together.
pub(super) fn is_cell(text: &str) -> bool {
    let is_run_of_digits = || {
        let ones = text.bytes().filter(|&byte| byte == b'1').count();
        let is_bits = text.len() > 3 && ones > 1 && text.bytes().all(|byte| byte < b'2');
        (is_bits || text.starts_with('0')) && text.bytes().all(|byte| byte.is_ascii_digit())
    };
    let is_row_label = || {
        let digits = text.strip_prefix("row").or_else(|| text.strip_prefix("Row"));
        let digits = digits.or_else(|| text.strip_suffix(':'));
        digits.is_some_and(|it| it.trim_start_matches(['_', ' ']).parse::<usize>().is_ok())
    };
    text.len() <= 1
        || number(text).is_some() && !is_run_of_digits()
        || Sense::of(text) != Sense::Unknown
        || is_blank(text)
        || text.eq_ignore_ascii_case("nan")
        || is_row_label()
        || !text.is_ascii() && text.graphemes(true).nth(1).is_none()
}

/// Whether `text` has three different letters in a row, as words do and rows of a maze seldom do.
pub(super) fn has_word(text: &str) -> bool {
    /// A bit for each ASCII letter, and every bit for a byte that may start another letter.
    const LETTERS: [u32; 256] = {
        let (mut table, mut byte) = ([0; 256], 0);
        while byte < 256 {
            table[byte] = match byte as u8 {
                b'A'..=b'Z' | b'a'..=b'z' => 1 << (byte % 32),
                0xc3..=0xe1 | 0xe3..=0xee => u32::MAX,
                _ => 0,
            };
            byte += 1;
        }
        table
    };
    if text.bytes().fold(0, |all, byte| all | LETTERS[usize::from(byte)]).count_ones() < 3 {
        return false;
    }
    let mut seen = [None; 2];
    text.chars().any(|c| {
        match seen {
            _ if seen.contains(&Some(c)) => {}
            _ if !c.is_alphabetic() => seen = [None; 2],
            [first, None] => seen = [Some(c), first],
            _ => return true,
        }
        false
    })
}

/// `symbol` in lower case, if it is short enough to be in the vocabulary.
fn lowercase<'a>(symbol: &'a str, buffer: &'a mut [u8; 12]) -> &'a str {
    if symbol.len() > buffer.len() || !symbol.bytes().any(|byte| byte.is_ascii_uppercase()) {
        return symbol;
    }
    let bytes = &mut buffer[..symbol.len()];
    bytes.copy_from_slice(symbol.as_bytes());
    bytes.make_ascii_lowercase();
    str::from_utf8(bytes).unwrap_or(symbol)
}
