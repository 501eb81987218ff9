//! Cuts the drawings out of a text, leaving its titles and trailers.

use unicode_width::UnicodeWidthChar;

use super::{
    marks::is_prose,
    pen::{Glyph, Pen, Style},
};
use crate::{
    Error, limits,
    queries::Line,
    walls::{EAST, NORTH, SOUTH},
};

/// A line of a sheet and a column of the screen.
pub(super) type Spot = (usize, usize);

/// How many lines above and below a drawing may be about it.
const CAPTION_REACH: usize = 8;

/// The lines of one drawing.
pub(super) struct Sheet<'a> {
    pub(super) pen: Pen,
    pub(super) lines: Vec<Line<'a>>,
    /// The character in each screen column of each line.
    pub(super) chars: Vec<Vec<char>>,
    /// The lines just above and below, unless they belong to another drawing.
    pub(super) around: [Option<Line<'a>>; 2],
    /// The nearest lines above and below that are no part of a drawing.
    pub(super) captions: Vec<Line<'a>>,
}

impl<'a> Sheet<'a> {
    /// Every drawing among `lines`, but no box that holds sentences.
    pub(super) fn all(lines: &[Line<'a>]) -> Result<Vec<Self>, Error> {
        let (mut sheets, mut next, mut free) = (Vec::new(), 0, 0);
        while next < lines.len() {
            let top = next;
            let Some(pen) = pen_at(lines, top) else {
                next += 1;
                continue;
            };
            let drawn = extent(&lines[top..], pen);
            next += drawn[drawn.len() - 1].number - drawn[0].number + 1;
            if drawn[1..].iter().any(|line| hangs(pen, line.text)) {
                let around = [lines[free..top].last().copied(), lines.get(next).copied()];
                let is_caption = |line: &&Line| Pen::of(line.text, "").is_none();
                let above = lines[free..top].iter().rev().take(CAPTION_REACH);
                let below = lines[next..].iter().take(CAPTION_REACH).take_while(is_caption);
                let captions = above.chain(below).copied().collect();
                free = next;
                let words = drawn.iter().flat_map(|line| prose(between_bars(pen, line.text)));
                if words.take(3).count() < 3 {
                    let mut chars: Vec<_> = drawn.iter().map(|line| columns(line.text)).collect();
                    chars[0].splice(..0, vec![' '; lost_indent(&drawn)]);
                    let pen = pen.in_view_of(drawn.iter().map(|line| line.text));
                    sheets.push(Self { pen, lines: drawn, chars, around, captions });
                    limits::MAZES.check(sheets.len())?;
                }
            }
        }
        Ok(sheets)
    }

    /// Line ends may be trimmed, so past them all is blank.
    #[inline]
    pub(super) fn char(&self, (y, x): Spot) -> char {
        self.chars[y].get(x).copied().unwrap_or(' ')
    }

    #[inline]
    pub(super) fn glyph(&self, spot: Spot) -> Glyph {
        self.pen.glyph(self.char(spot))
    }

    /// The columns and glyphs of line `y`.
    pub(super) fn glyphs(&self, y: usize) -> impl Iterator<Item = (usize, Glyph)> + '_ {
        self.chars[y].iter().map(|&c| self.pen.glyph(c)).enumerate()
    }

    /// The line above the top one, if it is more of the same drawing.
    pub(super) fn stump(&self) -> Option<Line<'a>> {
        self.around[0].filter(|line| {
            let has_corners = self.pen.count(line.text, Glyph::is_corner) > 1;
            prose(line.text).next().is_none()
                && (hangs(self.pen, line.text) || has_corners && is_rule(self.pen, line.text))
        })
    }

    pub(super) fn error(&self, (y, x): Spot, message: impl Into<String>) -> Error {
        let line = self.lines[y];
        let mut end = 0;
        let reaches = |c: char| {
            end += width(c);
            end > x
        };
        line.error_at(&line.text[line.text.find(reaches).unwrap_or(line.text.len())..], message)
    }
}

/// One character for each column of the screen: an emoji is followed by a space.
pub(super) fn columns(text: &str) -> Vec<char> {
    if text.is_ascii() {
        return text.bytes().map(char::from).collect();
    }
    text.chars().flat_map(|c| [c, ' '].into_iter().take(width(c))).collect()
}

fn width(c: char) -> usize {
    c.width().unwrap_or(1).min(2)
}

fn pen_at(lines: &[Line], top: usize) -> Option<Pen> {
    Pen::of(lines[top].text, lines.get(top + 1).map_or("", |line| line.text))
}

/// The lines of the drawing that `lines` begin with.
fn extent<'a>(lines: &[Line<'a>], pen: Pen) -> Vec<Line<'a>> {
    let text = |at: usize| lines.get(at).map_or("", |line| line.text);
    let is_plain = pen.count(text(0), Glyph::is_corner) == 0;
    // A ruler under a drawing lacks its posts, and a drawing under a ruler has some.
    let is_ours = |at: usize| {
        is_rule(pen, text(at)) && is_plain == (pen.count(text(at), Glyph::is_corner) == 0)
    };
    let is_top = |at: usize| is_solid(pen, text(at)) && hangs(pen, text(at + 1));

    let mut drawn = vec![lines[0]];
    let mut last = 0;
    while let Some(next) = (last + 1..lines.len()).find(|&at| !text(at).trim().is_empty()) {
        let is_apart = next > last + 1;
        let follows_rule = || is_rule(pen, text(last));
        let follows_bottom = || follows_rule() && is_solid(pen, text(last));
        let ends_a_title = || {
            let corner = text(last).trim_start().chars().next().map(|c| pen.glyph(c));
            last == 2
                && corner == Some(Glyph::Joint(NORTH | EAST))
                && prose(text(1)).next().is_some()
        };
        // A row with no walls at all, not even at its ends, lies between two lines of a box drawing.
        let is_past_a_corridor = |at: usize| {
            pen.style == Style::Boxes
                && at == last + 2
                && follows_rule()
                && (last == 0 || pen.count(text(last), |it| it.arms() & SOUTH != 0) > 0)
                && is_rule(pen, text(at))
                && hangs(pen, text(at))
                && prose(text(last + 1)).next().is_none()
        };
        let joins = if ends_a_title() {
            false
        } else if hangs(pen, text(next)) {
            let is_double_spaced = text(1).trim().is_empty() && text(3).trim().is_empty();
            // With no posts, a line that has no walls across is empty.
            let is_bare_rule = pen.style == Style::Dashes && is_plain && !is_double_spaced;
            let is_corridor = is_past_a_corridor(next) && !is_double_spaced;
            if is_corridor || is_bare_rule && next == last + 2 && !follows_rule() {
                drawn.push(lines[last + 1]);
            }
            is_corridor
                || !is_apart
                || is_double_spaced
                || !follows_bottom()
                || !is_rule(pen, text(next))
        } else if is_rule(pen, text(next)) && !is_apart && !follows_rule() {
            true
        } else if is_ours(next) {
            let is_new = is_top(next) && (is_apart || follows_bottom());
            let joins = !(is_new || is_plain && follows_bottom());
            // A row with no walls at all, not even at its ends, is an empty line.
            drawn.extend((joins && is_apart && follows_rule()).then_some(lines[last + 1]));
            joins
        } else {
            is_past_a_corridor(next + 1)
                || !is_apart
                    && !is_plain
                    && follows_rule()
                    && is_ours(next + 1)
                    && !is_top(next + 1)
        };
        if !joins {
            break;
        }
        drawn.push(lines[next]);
        last = next;
    }
    drawn
}

/// The spaces that were trimmed from before a top line of underscores: one for the corner, or three
/// with a gap beside it.
fn lost_indent(drawn: &[Line]) -> usize {
    let width = |line: &Line| line.text.trim_end().chars().count();
    let top = drawn[0].text;
    match drawn.iter().map(width).max().unwrap_or(0) - width(&drawn[0]) {
        2 if top.starts_with('_') => 1,
        4 if top.starts_with("_ _") => 3,
        _ => 0,
    }
}

/// Whether `text` has walls that come down from the line above.
fn hangs(pen: Pen, text: &str) -> bool {
    let mut bars = text.chars().filter(|&c| pen.glyph(c).arms() & NORTH != 0);
    bars.next().is_some() && (bars.next().is_some() || prose(text).next().is_none())
}

/// Whether `text` is a line that walls run along.
fn is_rule(pen: Pen, text: &str) -> bool {
    let strokes = pen.count(text, |glyph| glyph == Glyph::Dash || glyph.is_corner());
    strokes > 0 && (pen.style != Style::Dashes || strokes > 1) && prose(text).next().is_none()
}

/// Whether `text` has few enough gaps to be an outer wall.
fn is_solid(pen: Pen, text: &str) -> bool {
    let glyphs: Vec<Glyph> = text.trim().chars().map(|c| pen.glyph(c)).collect();
    let dashes = glyphs.iter().filter(|&&glyph| glyph == Glyph::Dash).count();
    // A space beside a dash may be its padding, as in `+ - +`.
    let is_gap = |three: &[Glyph; 3]| three[1] == Glyph::Blank && !three.contains(&Glyph::Dash);
    let gaps: Vec<bool> = glyphs.array_windows().map(is_gap).collect();
    let doors = || gaps.split(|&is_gap| !is_gap).filter(|door| !door.is_empty());
    dashes > 0 && (doors().count() < 2 || doors().flatten().count() * 3 <= dashes)
}

/// `text` without the labels in its margins.
fn between_bars(pen: Pen, text: &str) -> &str {
    text.trim_matches(|c| matches!(pen.glyph(c), Glyph::Blank | Glyph::Symbol))
}

fn prose(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| is_prose(word))
}
