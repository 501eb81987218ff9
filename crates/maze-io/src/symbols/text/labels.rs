//! The row and the column that number a table, as pandas and spreadsheets add them.

use super::{lines::Line, split::Split};
use crate::symbols::vocabulary::number;

/// Whether the first row numbers the columns, and whether the first column numbers the rows.
pub(super) fn find(rows: &[Line], split: Split, has_weights: bool) -> [bool; 2] {
    if split == Split::Characters || rows.len() < 2 {
        return [false; 2];
    }
    let top = || split.cells(rows[0].text);
    let side = |from: usize| rows[from..].iter().filter_map(|row| split.cells(row.text).next());
    let has_corner = top().next().is_some_and(|it| ordinal(it).is_none() && it.len() != 1);
    let is_short = rows[0].width + 1 == rows[1].width;
    if first_label(side(1)).is_some()
        && (has_corner && is_header(&rows[0], split) || is_short && first_label(top()).is_some())
    {
        return [true; 2];
    }
    // Without the other, it takes more to be sure: 0 1 2 may be cells, and 1 2 3 4 costs.
    let counts = |first: Option<usize>, length: usize| {
        length > 3 && first.is_some_and(|first| first == 0 || !has_weights)
    };
    let is_named = top().all(|it| it.len() > 1) && first_label(top()).is_some();
    let has_header = is_named || counts(first_label(top()), rows[0].width);
    let from = usize::from(has_header);
    [has_header, counts(first_label(side(from)), rows.len() - from)]
}

/// Cuts off the second index that pandas adds when it saves a table that it loaded with its first.
pub(super) fn drop_spare_index(lines: &mut [Line], split: Split) {
    let is_spare = |line: &Line| split.cells(line.text).take(2).eq(["", "Unnamed: 0"]);
    if lines.first().is_some_and(is_spare) {
        for line in lines {
            *line = split.cut(line.whole, 1).map_or(*line, |(_, rest)| Line::new(rest, split));
        }
    }
}

/// Cuts off the index of a table that has each row of characters in one cell, and its header.
pub(super) fn drop_lone_index(lines: &mut [Line]) {
    let Some(separator) = lines.last().and_then(|it| it.text.chars().find(|c| !c.is_ascii_digit()))
    else {
        return;
    };
    let header = usize::from(lines[0].text.starts_with(separator));
    let is_numbered = |(row, line): (usize, &Line)| {
        let parts = line.whole.split_once(separator);
        parts.is_some_and(|(label, rest)| label.parse() == Ok(row) && !rest.contains(separator))
    };
    if ",;\t".contains(separator)
        && lines.len() > 2
        && lines[header..].iter().enumerate().all(is_numbered)
    {
        for (at, line) in lines.iter_mut().enumerate() {
            let row = line.whole.split_once(separator).filter(|_| at >= header);
            *line = Line::new(row.map_or("", |it| it.1), Split::Characters);
        }
    }
}

/// Whether the cells of `line` count up, but for the one in the corner.
pub(super) fn is_header(line: &Line, split: Split) -> bool {
    let counts_from = |skipped: usize| first_label(split.cells(line.text).skip(skipped)).is_some();
    split != Split::Characters && (counts_from(0) || counts_from(1))
}

/// The same, where `line` is too wide to count up by chance.
pub(super) fn is_plainly_header(line: &Line, split: Split) -> bool {
    line.width > 3 && is_header(line, split)
}

/// The number that `labels` start from, if they count up from 0 or 1.
fn first_label<'a>(mut labels: impl Iterator<Item = &'a str>) -> Option<usize> {
    let first = ordinal(labels.next()?).filter(|&first| first <= 1)?;
    let mut labels = labels.peekable();
    labels.peek()?;
    labels.zip(first + 1..).all(|(label, next)| ordinal(label) == Some(next)).then_some(first)
}

/// The place that a label like `3`, `V3` or `C` stands for.
fn ordinal(label: &str) -> Option<usize> {
    match label.as_bytes() {
        letters @ ([b'A'..=b'Z'] | [b'A'..=b'Z', b'A'..=b'Z']) => {
            Some(letters.iter().fold(0, |sum, letter| sum * 26 + usize::from(letter - b'A') + 1))
        }
        _ => {
            let digits = label.trim_start_matches(|c: char| c.is_alphabetic() || "_# ".contains(c));
            number(digits.trim_end_matches(':'))
                .filter(|it| *it >= 0.0 && it.fract() == 0.0)
                .map(|it| it as usize)
        }
    }
}
