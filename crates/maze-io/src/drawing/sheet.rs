//! Cuts the drawings out of a text. One runs from a line of strokes for as long as strokes follow,
//! or until a bottom wall meets another top.

use super::{
    ink::{BLANK, Pen, SYMBOL, Style},
    row::{Row, prose},
};
use crate::{
    Error, limits,
    queries::Line,
    walls::{NORTH, SOUTH},
};

/// A line of a sheet, and a column of the screen.
pub(super) type Spot = (usize, usize);

/// How many lines above and below a drawing may be about it.
const CAPTION_REACH: usize = 8;
/// A box with so many words in it is a table or a diagram.
const WORDS_OF_A_DIAGRAM: usize = 3;
/// Trimmed line ends save less than this factor. More would let a small file claim a vast maze.
const MOST_PADDING: usize = 16;

/// The lines of one drawing, all as wide as the widest.
pub(super) struct Sheet<'a> {
    pub(super) pen: Pen,
    pub(super) rows: Vec<Row<'a>>,
    /// The lines just above and below. The one above is no part of another drawing.
    pub(super) around: [Option<Row<'a>>; 2],
    /// The nearest lines that are no part of a drawing.
    pub(super) captions: Vec<Line<'a>>,
}

impl<'a> Sheet<'a> {
    pub(super) fn all(lines: &[Line<'a>]) -> Result<Vec<Self>, Error> {
        let (mut sheets, mut next, mut free) = (Vec::new(), 0, 0);
        while next < lines.len() {
            let top = next;
            next += 1;
            let below =
                lines[next..].iter().take(2).map(|line| line.text).find(|text| !text.is_empty());
            let Some(pen) = Pen::of(lines[top].text, below.unwrap_or("")) else { continue };
            let read = Row::reader(pen);
            let mut rows = extent(&lines[top..], pen, &read);
            next += rows[rows.len() - 1].line.number - rows[0].line.number;
            if !rows[1..].iter().any(Row::hangs) {
                continue;
            }
            let (above, below) = (&lines[free..top], &lines[next..]);
            free = next;
            if !is_diagram(&rows, pen) && square_up(&mut rows) {
                let is_caption = |line: &&Line| Pen::of(line.text, "").is_none();
                let trailers = below.iter().take(CAPTION_REACH).take_while(is_caption);
                let captions = above.iter().rev().take(CAPTION_REACH).chain(trailers).copied();
                let around = [above.last(), below.first()].map(|line| line.copied().map(&read));
                sheets.push(Self { pen, rows, around, captions: captions.collect() });
                limits::MAZES.check(sheets.len())?;
            }
        }
        Ok(sheets)
    }

    pub(super) fn place(&self, (y, x): Spot, error: Error) -> Error {
        self.rows[y].place(x, error)
    }
}

/// The rows of the drawing that `lines` begin with.
fn extent<'a>(lines: &[Line<'a>], pen: Pen, read: impl Fn(Line<'a>) -> Row<'a>) -> Vec<Row<'a>> {
    let is_blank = |y: usize| lines.get(y).is_none_or(|line| line.text.trim().is_empty());
    let is_double_spaced = is_blank(1) && is_blank(3);
    let mut rest = lines.iter().step_by(1 + usize::from(is_double_spaced)).copied().map(read);
    let mut rows = Vec::from_iter(rest.next());
    let is_drawn = |row: &Row| row.hangs() || row.is_rule();
    while let Some(row) = rest.next() {
        let last = &rows[rows.len() - 1];
        // A first line with posts is a top, and no ruler under a title.
        let is_past_top = rows.len() > 1 || pen.post.is_none();
        let is_row = || pen.style == Style::Dashes && last.hangs();
        let is_closed = || is_past_top && !is_row() && last.is_outer(SOUTH);
        if is_drawn(&row) {
            if !row.hangs() && is_closed() && row.is_outer(NORTH) {
                break;
            }
            rows.push(row);
            continue;
        }
        // One line with no strokes may be a row without walls, or a rule without any.
        let Some(next) = rest.next().filter(is_drawn) else { break };
        let is_other = prose(row.line.text) > 0 || Pen::of(row.line.text, "").is_some();
        let is_new = next.is_outer(NORTH) || rows.len() > 1 && !next.is_rule();
        if is_other || is_new && is_closed() {
            break;
        }
        let is_alike = last.is_rule() == next.is_rule() && pen.style != Style::Floors;
        rows.extend((is_alike || row.holds & SYMBOL != 0).then_some(row));
        rows.push(next);
    }
    rows
}

fn is_diagram(rows: &[Row], pen: Pen) -> bool {
    let inside =
        |row: &Row| prose(row.line.text.trim_matches(|c| pen.ink(c) & (BLANK | SYMBOL) != 0));
    let lettered = rows.iter().filter(|row| row.holds & SYMBOL != 0);
    lettered.map(inside).sum::<usize>() >= WORDS_OF_A_DIAGRAM
}

/// Gives back the spaces that were trimmed, unless they are too many.
fn square_up(rows: &mut [Row]) -> bool {
    let end = |row: &Row| row.inks.iter().rposition(|&ink| ink != BLANK).map_or(0, |x| x + 1);
    let width = rows.iter().map(end).max().unwrap_or(0);
    if width * rows.len() > MOST_PADDING * rows.iter().map(end).sum::<usize>() {
        return false;
    }
    // A top line of underscores loses the space for its corner, and two more with a gap beside it.
    let lost = match width - end(&rows[0]) {
        2 if rows[0].line.text.starts_with('_') => 1,
        4 if rows[0].line.text.starts_with("_ _") => 3,
        _ => 0,
    };
    rows[0].indent(lost);
    rows.iter_mut().for_each(|row| row.inks.resize(width, BLANK));
    true
}
