//! How the lines of a text divide into cells, as its first lines show.

use super::vocabulary::{Role, has_word, is_cell, is_label, number};
use crate::{markdown::is_table_rule, queries::Line};

/// So much of a text shows how all of it is written.
pub(super) const HEAD: usize = 1 << 16;
/// So many fields of a line show how all of it is written.
const FIRST_FIELDS: usize = 100;

/// A way to divide a line into cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Split {
    Characters,
    /// At each run of blanks.
    Spaces,
    /// As CSV, with this separator.
    Fields(u8),
}

impl Split {
    /// The separator of a table, if `text` is one.
    pub(crate) fn of_table(text: &str) -> Option<Self> {
        let head = head(text);
        let separates = |&separator: &u8| {
            let fields = |line| fields(line, separator);
            // A frame has a bar at each end of a line.
            let least = if separator == b'|' { 4 } else { 2 };
            let is_row = |line| fields(line).count() >= least && fields(line).all(is_field);
            // Words may be symbols too, but phrases are not.
            let is_even = || {
                let words = |line| fields(line).take_while(|field| !field.contains(' ')).count();
                let mut widths = lines(head).map(words);
                let first = widths.next().filter(|&first| first >= least);
                first.is_some() && widths.next() == first && widths.all(|next| Some(next) == first)
            };
            memchr::memchr(separator, head.as_bytes()).is_some()
                && are_most(head, is_row).unwrap_or_else(is_even)
        };
        b";\t,|".iter().copied().find(separates).map(Self::Fields)
    }

    /// How a text that is no table divides: at its blanks, unless they are cells themselves.
    pub(crate) fn of_text(text: &str) -> Self {
        let head = head(text);
        let fields = |line| spaced(line).take(FIRST_FIELDS);
        let is_row = |line| match fields(line).nth(1) {
            Some(_) => fields(line).all(is_field),
            None => line.contains('.') && line.trim().parse::<f64>().is_ok(),
        };
        let may_be_spaced = memchr::memchr3(b' ', b'0', b'\t', head.as_bytes()).is_some();
        if !may_be_spaced || are_most(head, is_row) != Some(true) {
            return Self::Characters;
        }
        let rows = Vec::from_iter(lines(head).filter(|line| is_row(line)));
        // The first lines may be a size and positions.
        let widths = rows[rows.len() / 3..].iter().map(|line| fields(line).count());
        let is_even = widths.clone().min() == widths.max();
        let mut terrain = Vec::from_iter(
            (rows.iter().flat_map(|line| fields(line)))
                .filter(|field| !Role::of(field).is_some_and(Role::is_end))
                .filter_map(|field| field.chars().next()),
        );
        terrain.sort_unstable();
        let kinds = terrain.chunk_by(char::eq).filter(|same| same.len() > 1).count();
        let has_blank_cells = rows.iter().any(|line| line.trim().contains("   "));
        let is_spaced = match kinds {
            2.. => is_even || !has_blank_cells,
            _ if terrain.is_empty() => {
                is_even && !has_blank_cells && head.trim().len() > "S E".len()
            }
            _ => {
                is_even
                    && !has_blank_cells
                    && !terrain.iter().all(|&first| first == terrain[0] && !first.is_numeric())
            }
        };
        if is_spaced { Self::Spaces } else { Self::Characters }
    }
}

/// Whether the cells of `text` are mostly digits.
pub(crate) fn is_numeric(text: &str) -> bool {
    let digits = |line: &str| line.bytes().filter(u8::is_ascii_digit).count();
    let is_row = |line: &str| digits(line) * 2 >= line.bytes().filter(u8::is_ascii_graphic).count();
    memchr::memchr2(b'0', b'1', head(text).as_bytes()).is_some()
        && are_most(head(text), |line| !has_word(line) && digits(line) > 0 && is_row(line))
            == Some(true)
}

/// Whether `line` is numbers beside a date, a name or the like, as in a table of measurements.
pub(super) fn is_record(line: &str) -> bool {
    let fields = || fields(line, b',');
    let numbers = fields().filter(|field| number(field).is_some()).count();
    numbers > 1 && fields().any(|field| field.len() > 4 && !is_field(field))
}

/// Whether `text` is other data, as opposed to a text that has been damaged.
pub(super) fn is_binary(text: &str) -> bool {
    let head = head(text);
    let is_garbled = |next: char| next == '\u{fffd}' || ('\x01'..'\t').contains(&next);
    memchr::memchr(0, head.as_bytes())
        .is_some_and(|at| !head[..at].contains(['\n', '\r']) || head.contains(is_garbled))
}

fn head(text: &str) -> &str {
    &text[..text.floor_char_boundary(HEAD)]
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    Line::all(text).map(|line| line.text).filter(|line| !line.trim_matches(' ').is_empty())
}

fn fields(line: &str, separator: u8) -> impl Iterator<Item = &str> {
    let fields = line.split(char::from(separator)).take(FIRST_FIELDS);
    fields.map(|field| field.trim().trim_matches('"'))
}

fn is_field(field: &str) -> bool {
    is_cell(field) || is_label(field)
}

/// The fields of `line` between its blanks, without the semicolon that ends a row of a matrix.
pub(super) fn spaced(line: &str) -> impl Iterator<Item = &str> {
    line.trim_end().trim_end_matches(';').split_whitespace()
}

/// Whether the lines that are rows far outweigh the others. Rules do not count, nor do lines with
/// words unless there are no others.
fn are_most<'a>(text: &'a str, is_row: impl Fn(&'a str) -> bool) -> Option<bool> {
    let (mut rows, mut others, mut wordy_rows) = (0, 0, 0);
    for line in lines(text).filter(|line| !is_rule(line)) {
        match (is_row(line), has_word(line)) {
            (true, false) => rows += line.len(),
            (false, false) => others += line.len(),
            (true, true) => wordy_rows += line.len(),
            (false, true) => {}
        }
    }
    if rows + others > 0 { Some(rows > 2 * others) } else { (wordy_rows > 0).then_some(true) }
}

/// Whether `line` only underlines, fences or parts other lines.
pub(super) fn is_rule(line: &str) -> bool {
    let line = line.trim();
    let repeats = |mark: char| line.trim_start_matches(mark).is_empty();
    line.len() > 2 && ['-', '=', '~', '`', '"', '\''].into_iter().any(repeats)
        || is_table_rule(line)
}
