//! One line of a drawing, with an ink for each column of the screen.

use maze_core::memory::{self, Grow};
use unicode_width::UnicodeWidthChar;

use super::ink::{BAR, BLANK, DASH, Ink, JOINT, POST, Pen, SYMBOL, is_mostly_strokes, leads};
use crate::{
    Error,
    queries::Line,
    walls::{NORTH, is_label},
};

pub(super) struct Row<'a> {
    pub(super) line: Line<'a>,
    pub(super) inks: Vec<Ink>,
    /// The union of the inks.
    pub(super) holds: Ink,
    /// The character in each column, unless the line's bytes are just that.
    chars: Vec<char>,
}

impl<'a> Row<'a> {
    /// Reads lines as `pen` drew them. An emoji takes two columns, of which the second is blank.
    pub(super) fn reader(pen: Pen) -> impl Fn(Line<'a>) -> Self {
        let ascii: [Ink; 128] = std::array::from_fn(|byte| pen.ink(char::from(byte as u8)));
        move |line| {
            let mut chars = Vec::new();
            let inks: Vec<Ink> = if line.text.is_ascii() {
                memory::collected(line.text.bytes().map(|byte| ascii[usize::from(byte & 0x7f)]))
            } else {
                chars.extend_or_bail(
                    line.text.chars().flat_map(|c| [c, ' '].into_iter().take(width(c))),
                );
                memory::collected(chars.iter().map(|&c| pen.ink(c)))
            };
            Self { line, holds: inks.iter().fold(0, |all, ink| all | ink), inks, chars }
        }
    }

    /// Moves it right by so many `columns`.
    pub(super) fn indent(&mut self, columns: usize) {
        self.chars = vec![' '; columns]
            .into_iter()
            .chain((0..self.inks.len()).map(|x| self.char(x)))
            .collect();
        self.inks.splice(..0, vec![BLANK; columns]);
    }

    pub(super) fn char(&self, x: usize) -> char {
        let byte = || self.line.text.as_bytes().get(x).map(|&byte| byte.into());
        if self.chars.is_empty() { byte() } else { self.chars.get(x).copied() }.unwrap_or(' ')
    }

    /// Whether walls come down into it. One bar in a sentence is punctuation.
    pub(super) fn hangs(&self) -> bool {
        let mut walls = self.inks.iter().filter(|&&ink| ink == BAR || leads(ink, NORTH));
        self.holds & NORTH != 0
            && walls.next().is_some()
            && (walls.next().is_some() || prose(self.line.text) == 0)
    }

    /// Whether walls run along it, or could.
    pub(super) fn is_rule(&self) -> bool {
        self.holds & (DASH | POST | JOINT) != 0
            && (self.holds & SYMBOL == 0
                || prose(self.line.text) == 0 && is_mostly_strokes(self.inks.iter().copied()))
    }

    /// Whether it can be an outer wall: it has few gaps, and no wall leaves it `outward`.
    pub(super) fn is_outer(&self, outward: u8) -> bool {
        let is_stroke = |ink: &Ink| ink & (BLANK | SYMBOL) == 0;
        let first = self.inks.iter().position(is_stroke).unwrap_or(0);
        let end = self.inks.iter().rposition(is_stroke).map_or(0, |last| last + 1);
        // A space beside a dash may be its padding, as in `+ - +`.
        let is_gap = |three: &[Ink; 3]| three[1] == BLANK && !three.contains(&DASH);
        let gaps: Vec<bool> = self.inks[first..end].array_windows().map(is_gap).collect();
        let doors = || gaps.split(|&is_gap| !is_gap).filter(|door| !door.is_empty());
        let dashes = self.inks.iter().filter(|&&ink| ink == DASH).count();
        self.holds & DASH != 0
            && (doors().count() < 2 || doors().flatten().count() * 3 <= dashes)
            && !self.inks.iter().any(|&ink| leads(ink, outward))
    }

    /// Points `error` at column `x`.
    pub(super) fn place(&self, x: usize, error: Error) -> Error {
        let (text, mut end) = (self.line.text, 0);
        let reaches = |c: char| {
            end += width(c);
            end > x
        };
        let rest = &text[text.find(reaches).unwrap_or(text.len())..];
        Error { location: self.line.error_at(rest, "").location, ..error }
    }
}

fn width(c: char) -> usize {
    c.width().unwrap_or(1).min(2)
}

/// How many words of `text` belong in a sentence: no labels, and no runs of a mark or two.
pub(super) fn prose(text: &str) -> usize {
    let is_varied = |word: &&str| {
        let mut letters = Vec::from_iter(word.chars());
        letters.sort_unstable();
        letters.dedup();
        letters.len() > 2
    };
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 2);
    words.filter(|word| !is_label(word)).filter(is_varied).count()
}
