//! What is written beside the outer wall of a grid of characters: row and column numbers, the marks
//! of a comment or a quotation, and notes.

use std::{collections::BTreeSet, ops::Range};

use super::{
    lines::{Kind, Line},
    split::Split,
};
use crate::symbols::vocabulary::{LIGHT, Sense, has_word};

/// Fewer rows or columns may line up by chance.
const LEAST_SIDE: usize = 4;
/// The first wall stands within this many lines of the top.
const HEAD: usize = 16;

/// Cuts the margins off each walled maze. The words in them go below, in lines of their own.
pub(super) fn cut(lines: &mut Vec<Line>) {
    let Some(wall) = lines.iter().take(HEAD).find_map(|line| wall_in(line.text)) else { return };
    let (mut notes, mut end) = (Vec::new(), 0);
    while let Some(start) = (end..lines.len()).find(|&at| lines[at].text.contains(wall)) {
        end = start + lines[start..].iter().take_while(|it| it.text.contains(wall)).count();
        align_top(&mut lines[start..end], wall);
        let beyond = [start.wrapping_sub(1), end];
        let Line { text: top, width, .. } = lines[start];
        // A shorter count, like `1 2 3 4`, may be the endpoints.
        let numbers_all =
            |it: &Line| it.width + 2 >= width.min(lines[end - 1].width) && is_ruler(it.text);
        let rulers = beyond.map(|at| lines.get(at).is_some_and(numbers_all).then_some(at));
        let is_bare = rulers == [None; 2]
            && top.starts_with(wall)
            && top.ends_with(wall)
            && lines[start..end].iter().all(|it| it.width <= width);
        let Some(span) = (!is_bare).then(|| outer_wall(&lines[start..end], wall)).flatten() else {
            continue;
        };
        rulers.into_iter().flatten().for_each(|at| lines[at] = Line::new("", Split::Characters));
        // What goes on above or below is a frame, or a field round a room.
        let goes_on = |it: &Line| it.is_row() && it.width == lines[start].width;
        if !beyond.iter().filter_map(|&at| lines.get(at)).any(goes_on) {
            cut_sides(&mut lines[start..end], wall, &span, &mut notes);
        }
    }
    lines.append(&mut notes);
}

/// The first symbol that `text` has three of in a row, spaced or not, if it is a heavy one.
fn wall_in(text: &str) -> Option<char> {
    let from = |skipped: usize| text.chars().filter(|&c| c != ' ').skip(skipped);
    let ((wall, _), _) = from(0).zip(from(1)).zip(from(2)).find(|&((a, b), c)| a == b && a == c)?;
    let sense = Sense::of(wall.encode_utf8(&mut [0; 4]));
    (sense != Sense::Unknown && sense.weight() > LIGHT && !wall.is_ascii_digit()).then_some(wall)
}

/// Stripping a block of text takes the indentation off its first line alone.
fn align_top(rows: &mut [Line], wall: char) {
    let [top, rest @ ..] = rows else { return };
    let indent = |line: &Line| line.text.bytes().take_while(|&byte| byte == b' ').count();
    let Some(bottom) = rest.last().filter(|_| rest.len() >= LEAST_SIDE) else { return };
    let lost = indent(bottom);
    if lost > 0
        && top.text.starts_with(wall)
        && [&*top, bottom].iter().all(|it| it.text.matches(wall).count() * 4 > top.width * 3)
        && top.width + lost == bottom.width
        && rest.iter().all(|it| indent(it) >= lost)
    {
        rest.iter_mut().for_each(|it| *it = Line::new(&it.whole[lost..], Split::Characters));
    }
}

/// The columns from the left wall to the right one, if `rows` are walled in.
fn outer_wall(rows: &[Line], wall: char) -> Option<Range<usize>> {
    let edges = [rows.first()?, rows.last()?].map(|it| it.text);
    let column = |text: &str, byte: usize| Split::Characters.width(&text[..byte]);
    let first = column(edges[0], edges[0].find(wall)?);
    let last = edges.iter().filter_map(|it| Some(column(it, it.rfind(wall)?))).min()?;
    let span = first..last + 1;
    let is_mostly = |count: usize, all: usize| all >= LEAST_SIDE && count * 4 > all * 3;
    let is_edge = |text: &&str| {
        let edge = parts(text, &span)[1];
        let is_spaced = edge.chars().skip(1).step_by(2).all(|c| c == ' ');
        is_mostly(edge.matches(wall).count(), span.len().div_ceil(1 + usize::from(is_spaced)))
    };
    let is_sided = |row: &&Line| {
        let [_, inside, _] = parts(row.text, &span);
        inside.starts_with(wall) && inside.ends_with(wall)
    };
    let sided = || rows.iter().filter(is_sided).count();
    (edges.iter().all(is_edge) && is_mostly((sided() + 2).min(rows.len()), rows.len()))
        .then_some(span)
}

/// What stands before the columns of `span`, in them and after them.
fn parts<'a>(text: &'a str, span: &Range<usize>) -> [&'a str; 3] {
    let byte = |column: usize| match text.is_ascii() {
        true => column.min(text.len()),
        false => Split::Characters.cells(text).take(column).map(str::len).sum(),
    };
    let (start, end) = (byte(span.start), byte(span.end.max(span.start)));
    [&text[..start], &text[start..end], &text[end..]]
}

/// A margin holds symbols that the maze does not. One alone may be an end that stands at its door.
fn cut_sides<'a>(
    rows: &mut [Line<'a>],
    wall: char,
    span: &Range<usize>,
    notes: &mut Vec<Line<'a>>,
) {
    let sides = |side: usize| rows.iter().map(move |row| parts(row.text, span)[side].trim());
    if sides(0).chain(sides(2)).all(str::is_empty) {
        return;
    }
    let mut own = BTreeSet::from([' ']);
    own.extend(sides(1).flat_map(str::chars));
    let is_foreign = |text: &str| text.chars().any(|c| !own.contains(&c));
    let [is_left, is_right] =
        [0, 2].map(|side| sides(side).all(|it| is_foreign(it) && !it.contains(wall)));
    for row in rows {
        let [left, _, right] = parts(row.text, span);
        let is_note = has_word(right)
            || right.starts_with("  ") && right.trim().contains(' ') && !right.contains(wall);
        let start = if is_left { left.len() } else { 0 };
        let end = match is_right || is_note && is_foreign(right) {
            true => row.text.len() - right.len(),
            false => row.whole.len(),
        };
        if is_note && end < row.whole.len() {
            notes.push(Line { kind: Kind::Words, ..Line::new(right.trim(), Split::Characters) });
        }
        *row = Line::new(&row.whole[start..end], Split::Characters);
    }
}

/// Whether `line` numbers the columns, a digit to each.
pub(super) fn is_ruler(line: &str) -> bool {
    let digits: Vec<u8> = line.bytes().filter(|&byte| byte != b' ').collect();
    let counts_on = |&[a, b]: &[u8; 2]| a.is_ascii_digit() && b == b'0' + (a - b'0' + 1) % 10;
    digits.len() >= LEAST_SIDE && digits.array_windows().all(counts_on)
}
