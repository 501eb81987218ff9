//! Rows that are mostly blank. One may hold as little as a size line or a label does, so it is known
//! by the row beside it.

use super::{
    lines::{Kind, Line},
    split::Split,
    survey::Survey,
};
use crate::symbols::vocabulary::{Sense, has_word, likely_end, number};

impl Survey<'_> {
    /// Takes back the rows that were set aside for holding too little.
    pub(super) fn reclaim_sparse_rows(&self, lines: &mut [Line]) {
        if !self.has_blanks || lines.iter().all(|it| matches!(it.kind, Kind::Row | Kind::Blank)) {
            return;
        }
        let is_once = |digit: char| {
            let lines = lines.iter().filter(|it| it.kind != Kind::Words);
            lines.flat_map(|it| it.text.matches(digit)).take(2).count() == 1
        };
        let has_numbered_ends = is_once('2') && is_once('3');
        // Once downwards and once upwards.
        for _ in 0..2 {
            self.reclaim(lines, has_numbered_ends);
            lines.reverse();
        }
    }

    /// Takes back a line whose label counts on from the two rows above, however little is left of it.
    pub(super) fn reclaim_numbered_rows(&self, lines: &mut [Line]) {
        for at in (2..lines.len()).filter(|_| self.split != Split::Characters) {
            if let [first, second, line] = &mut lines[at - 2..=at]
                && first.is_row()
                && second.is_row()
                && matches!(line.kind, Kind::Words | Kind::Numbers)
                && self.label(first).is_some_and(|it| {
                    it > 1.0
                        && [self.label(second), self.label(line)]
                            == [Some(it + 1.0), Some(it + 2.0)]
                })
            {
                line.kind = Kind::Row;
            }
        }
    }

    /// Those that follow a row. A lone number may also count or part mazes, unless it is an end.
    fn reclaim(&self, lines: &mut [Line], has_numbered_ends: bool) {
        let spelled = |line: &Line| self.split.width(line.whole);
        let is_marked = |line: &Line| match line.text.trim_start().as_bytes() {
            [symbol] if !symbol.is_ascii_digit() => symbol.is_ascii_alphabetic() || line.width > 1,
            _ if line.text.contains(is_emoji) => true,
            _ => has_numbered_ends && line.text.contains(['2', '3']),
        };
        let mut last_row: Option<Line> = None;
        for at in 0..lines.len() {
            let line = lines[at];
            if let (Some(row), Kind::Words | Kind::Numbers) = (last_row, line.kind) {
                // Where line ends are trimmed, the width shows nothing.
                let is_between = line.width > 1 && lines.get(at + 1).is_some_and(Line::is_row);
                let is_in_line = spelled(&line) == spelled(&row) || is_between || is_marked(&line);
                if is_in_line && self.is_sparse_row(&line, &row) {
                    lines[at].kind = Kind::Row;
                }
            }
            if line.kind != Kind::Blank || line.whole.is_empty() && self.split == Split::Characters
            {
                last_row = Some(lines[at]).filter(Line::is_row);
            }
        }
    }

    /// The number that `line` starts with.
    fn label(&self, line: &Line) -> Option<f64> {
        self.split.cells(line.text).next().and_then(number)
    }

    /// Whether `line` is terrain and at most two marks, after any label that counts on from `row`'s.
    fn is_sparse_row(&self, line: &Line, row: &Line) -> bool {
        let is_table = self.split != Split::Characters;
        let is_numbered =
            self.label(line).zip(self.label(row)).is_some_and(|(a, b)| (a - b).abs() == 1.0);
        let cells = self.split.cells(line.text).skip(usize::from(is_table && is_numbered));
        let mut others = cells.filter(|it| !it.trim().is_empty() && !self.is_terrain(it));
        let may_mark = |cell: &str| match number(cell) {
            Some(value) => value == 2.0 || value == 3.0,
            None => {
                Sense::of(cell).is_mark()
                    || cell == "."
                    || likely_end(cell).is_some()
                    || cell.starts_with(is_emoji)
            }
        };
        let spelled = self.split.width(row.whole);
        let widths = [spelled, if is_table { spelled } else { spelled.div_ceil(2) }];
        let is_size = line.integers().is_some_and(|it| {
            let names_width =
                it.len() == 2 && it.iter().any(|it| widths.contains(it)) && !it.contains(&1);
            names_width && !is_numbered && (is_table || line.whole.len() < row.whole.len())
        });
        others.by_ref().take(2).all(may_mark)
            && others.next().is_none()
            && !is_size
            && !line.is_rule()
            && (is_table || !has_word(line.text))
    }
}

fn is_emoji(c: char) -> bool {
    c > '\u{1f000}'
}
