//! The characters that a drawing's walls are made of.

use crate::walls::{EAST, NORTH, SOUTH, WEST};

const ACROSS: u8 = EAST | WEST;
pub(super) const UPRIGHT: u8 = NORTH | SOUTH;
/// Some drawings put this at every post, whichever walls meet there.
pub(super) const CROSS: u8 = ACROSS | UPRIGHT;

const DASHES: [char; 4] = ['-', '=', '–', '—'];
const POSTS: [char; 11] = ['+', 'o', 'O', '.', '*', '#', '•', '·', '●', '■', '█'];

/// What a character is to a drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Glyph {
    Blank,
    /// Part of a wall that runs across.
    Dash,
    /// Part of a wall that runs down.
    Bar,
    /// A point where walls may meet.
    Post,
    /// A box character that shows which walls meet there.
    Joint(u8),
    /// Anything else: a mark, a route or a label.
    Symbol,
}

/// How walls that run across are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// `+--+`
    Dashes,
    /// `┌──┐`
    Boxes,
    /// `|__|`, where a wall lies under the line that it is on.
    Floors,
}

/// The alphabet of one drawing, which its top line shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pen {
    pub(super) style: Style,
    pub(super) post: Option<char>,
    /// What stands in for `|`, as on the printers that lacked one.
    bar: char,
    /// The lines are all double. Those have no half strokes, so `╞`, `╡`, `╥` and `╨` end a wall.
    is_double: bool,
    /// `+` marks a route among box characters, and is no post.
    has_crosses: bool,
    /// Plain dashes are walls, alone or among box characters.
    has_dashes: bool,
}

impl Pen {
    /// The pen that drew `top` and the line `below` it, if that can be the top of a drawing.
    pub(super) fn of(top: &str, below: &str) -> Option<Self> {
        let (start, style) = top.char_indices().find_map(|(at, c)| Some((at, style_of(c)?)))?;
        let after = top[start..].chars().find(|&c| style_of(c).is_none());
        let is_post = |c: &char| POSTS.contains(c);
        let post =
            top[..start].trim_end().chars().next_back().into_iter().chain(after).find(is_post);
        let is_bar = |c: &char| ['I', '!', '¦'].contains(c) && !below.contains('|');
        let bar = below.trim_start().chars().next().filter(is_bar);
        let is_double = top.contains('═') && !top.contains(['╒', '╤', '╕']) && !below.contains('│');
        let has_dashes =
            style == Style::Dashes || top.matches('-').count() * 4 > top.trim().chars().count();
        let pen = Self {
            style,
            post,
            bar: bar.unwrap_or('|'),
            is_double,
            has_crosses: false,
            has_dashes,
        };
        let symbols = pen.count(top, |glyph| glyph == Glyph::Symbol);
        (symbols < pen.count(top, |glyph| !matches!(glyph, Glyph::Symbol | Glyph::Blank)))
            .then_some(pen)
    }

    /// The pen, now that all the `lines` that it drew are known.
    pub(super) fn in_view_of<'a>(self, mut lines: impl Iterator<Item = &'a str>) -> Self {
        let joins_a_wall = |line: &str| {
            line.split('+').skip(1).any(|after| after.starts_with(|c| arms(c) == ACROSS))
        };
        Self { has_crosses: self.style == Style::Boxes && !lines.any(joins_a_wall), ..self }
    }

    #[inline]
    pub(super) fn glyph(self, c: char) -> Glyph {
        match (c, self.style) {
            (' ', _) => Glyph::Blank,
            ('_', Style::Floors) => Glyph::Dash,
            _ if self.has_dashes && DASHES.contains(&c) => Glyph::Dash,
            _ if c == '|' || c == self.bar => Glyph::Bar,
            ('+', _) if self.has_crosses => Glyph::Symbol,
            ('╞', _) if self.is_double => Glyph::Joint(EAST),
            ('╡', _) if self.is_double => Glyph::Joint(WEST),
            ('╥', _) if self.is_double => Glyph::Joint(SOUTH),
            ('╨', _) if self.is_double => Glyph::Joint(NORTH),
            _ if c == '+' || Some(c) == self.post => Glyph::Post,
            (':' | '\'' | '`', _) if self.post == Some('.') => Glyph::Post,
            _ => match (arms(c), self.style) {
                (ACROSS, Style::Boxes) => Glyph::Dash,
                (arms @ 1.., Style::Boxes) if arms != UPRIGHT => Glyph::Joint(arms),
                (UPRIGHT, _) => Glyph::Bar,
                _ if c.is_whitespace() => Glyph::Blank,
                _ => Glyph::Symbol,
            },
        }
    }

    pub(super) fn count(self, text: &str, is_counted: impl Fn(Glyph) -> bool) -> usize {
        text.chars().filter(|&c| is_counted(self.glyph(c))).count()
    }
}

impl Glyph {
    /// The sides that it reaches out to.
    pub(super) fn arms(self) -> u8 {
        match self {
            Self::Dash => ACROSS,
            Self::Bar => UPRIGHT,
            Self::Joint(arms) => arms,
            Self::Blank | Self::Post | Self::Symbol => 0,
        }
    }

    /// Whether it belongs in a column of walls.
    pub(super) fn is_upright(self) -> bool {
        self == Self::Bar || self.is_corner()
    }

    pub(super) fn is_corner(self) -> bool {
        matches!(self, Self::Post | Self::Joint(_))
    }
}

fn style_of(c: char) -> Option<Style> {
    match c {
        '_' => Some(Style::Floors),
        _ if DASHES.contains(&c) => Some(Style::Dashes),
        _ => (arms(c) & ACROSS != 0).then_some(Style::Boxes),
    }
}

/// The sides that a box character reaches, be it light, heavy, double, dashed or rounded.
fn arms(c: char) -> u8 {
    match c {
        '─' | '━' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' | '═' | '╼' | '╾' => {
            ACROSS
        }
        '│' | '┃' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '║' | '╽' | '╿' => {
            UPRIGHT
        }
        '┌'..='┏' | '╒'..='╔' | '╭' => SOUTH | EAST,
        '┐'..='┓' | '╕'..='╗' | '╮' => SOUTH | WEST,
        '└'..='┗' | '╘'..='╚' | '╰' => NORTH | EAST,
        '┘'..='┛' | '╛'..='╝' | '╯' => NORTH | WEST,
        '├'..='┣' | '╞'..='╠' => UPRIGHT | EAST,
        '┤'..='┫' | '╡'..='╣' => UPRIGHT | WEST,
        '┬'..='┳' | '╤'..='╦' => ACROSS | SOUTH,
        '┴'..='┻' | '╧'..='╩' => ACROSS | NORTH,
        '┼'..='╋' | '╪'..='╬' => CROSS,
        '╴' | '╸' => WEST,
        '╵' | '╹' => NORTH,
        '╶' | '╺' => EAST,
        '╷' | '╻' => SOUTH,
        _ => 0,
    }
}
