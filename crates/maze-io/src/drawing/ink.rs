//! What each character is to a drawing. The top line shows the pen, and the pen decides the rest.

use crate::walls::{EAST, NORTH, SOUTH, WEST};

/// A character's kind, and the sides that it reaches. The union of several says what they hold.
pub(super) type Ink = u8;

/// Part of a wall that runs across.
pub(super) const DASH: Ink = EAST | WEST;
/// Part of a wall that runs down.
pub(super) const BAR: Ink = NORTH | SOUTH;
pub(super) const BLANK: Ink = 0x10;
/// A point where walls may meet.
pub(super) const POST: Ink = 0x20;
/// A mark, a route or a label.
pub(super) const SYMBOL: Ink = 0x40;
/// A box character that shows which walls meet there.
pub(super) const JOINT: Ink = 0x80;
/// Some drawings put `┼` at every post, so it shows nothing.
pub(super) const CROSS: Ink = JOINT | DASH | BAR;

const DASHES: [char; 4] = ['-', '=', '–', '—'];
const POSTS: &str = "+oO.*#•·●■█";
/// What printers without `|` used.
const OTHER_BARS: &str = "I!¦";

/// How walls that run across are drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// `+--+`
    Dashes,
    /// `┌──┐`
    Boxes,
    /// `|__|`, where a wall lies under the line that it is on.
    Floors,
}

/// The alphabet of one drawing.
#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub(super) style: Style,
    pub(super) post: Option<char>,
    bar: char,
    /// Double lines have no half strokes, so `╞`, `╡`, `╥` and `╨` end their walls.
    is_double: bool,
}

impl Pen {
    /// The pen that drew `top` and the line `below` it, if `top` is mostly strokes.
    pub(super) fn of(top: &str, below: &str) -> Option<Self> {
        let (start, style) = top.char_indices().find_map(|(at, c)| Some((at, style_of(c)?)))?;
        let before = top[..start].trim_end().chars().next_back();
        let after = top[start..].chars().find(|&c| style_of(c).is_none());
        let is_post = |c: &char| POSTS.contains(*c) && top.matches(*c).nth(1).is_some();
        let is_bar = |c: &char| OTHER_BARS.contains(*c) && !below.contains('|');
        let bar = below.chars().find(|c| c.is_alphabetic() || is_bar(c)).filter(is_bar);
        let pen = Self {
            style,
            post: before.into_iter().chain(after).find(is_post),
            bar: bar.unwrap_or('|'),
            is_double: top.contains('═') && !top.contains(['╒', '╤', '╕']) && !below.contains('│'),
        };
        is_mostly_strokes(top.chars().map(|c| pen.ink(c))).then_some(pen)
    }

    pub(super) fn ink(self, c: char) -> Ink {
        match c {
            _ if c.is_whitespace() => BLANK,
            _ if c == '|' || c == self.bar => BAR,
            _ if Some(c) == self.post => POST,
            ':' | '\'' | '`' if self.post == Some('.') => POST,
            '╞' if self.is_double => JOINT | EAST,
            '╡' if self.is_double => JOINT | WEST,
            '╥' if self.is_double => JOINT | SOUTH,
            '╨' if self.is_double => JOINT | NORTH,
            '_' if self.style == Style::Floors => DASH,
            _ if self.style == Style::Floors && box_ink(c) != BAR => SYMBOL,
            _ if DASHES.contains(&c) => DASH,
            _ => box_ink(c),
        }
    }
}

pub(super) fn is_mostly_strokes(inks: impl Iterator<Item = Ink>) -> bool {
    let votes = inks.filter(|&ink| ink != BLANK).map(|ink| if ink == SYMBOL { -1 } else { 1 });
    votes.sum::<isize>() > 0
}

/// Whether `ink` is a joint with a wall to that `side`.
pub(super) fn leads(ink: Ink, side: u8) -> bool {
    ink & JOINT != 0 && ink & side != 0 && ink != CROSS
}

fn style_of(c: char) -> Option<Style> {
    match c {
        '_' => Some(Style::Floors),
        _ if DASHES.contains(&c) => Some(Style::Dashes),
        _ => (box_ink(c) & DASH != 0).then_some(Style::Boxes),
    }
}

/// Box characters may be light, heavy, double, dashed or rounded.
#[rustfmt::skip]
fn box_ink(c: char) -> Ink {
    match c {
        '─' | '━' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' | '═' | '╼' | '╾' => DASH,
        '│' | '┃' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '║' | '╽' | '╿' => BAR,
        '┌'..='┏' | '╒'..='╔' | '╭' => JOINT | SOUTH | EAST,
        '┐'..='┓' | '╕'..='╗' | '╮' => JOINT | SOUTH | WEST,
        '└'..='┗' | '╘'..='╚' | '╰' => JOINT | NORTH | EAST,
        '┘'..='┛' | '╛'..='╝' | '╯' => JOINT | NORTH | WEST,
        '├'..='┣' | '╞'..='╠' => JOINT | BAR | EAST,
        '┤'..='┫' | '╡'..='╣' => JOINT | BAR | WEST,
        '┬'..='┳' | '╤'..='╦' => JOINT | DASH | SOUTH,
        '┴'..='┻' | '╧'..='╩' => JOINT | DASH | NORTH,
        '┼'..='╋' | '╪'..='╬' => CROSS,
        '╴' | '╸' => JOINT | WEST,
        '╵' | '╹' => JOINT | NORTH,
        '╶' | '╺' => JOINT | EAST,
        '╷' | '╻' => JOINT | SOUTH,
        _ => SYMBOL,
    }
}
