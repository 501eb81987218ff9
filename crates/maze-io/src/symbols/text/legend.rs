//! The key to a table's symbols, which stands in cells of the same table.

use super::{
    lines::{Kind, Line},
    split::Split,
};
use crate::symbols::vocabulary::{has_word, is_cell};

/// Makes notes of a key that has rows of its own, like `X,wall` and `S,start`.
pub(super) fn set_aside(lines: &mut [Line], split: Split) {
    let is_entry =
        |line: &Line| line.width == 2 && split.cells(line.text).last().is_some_and(has_word);
    let has_maze =
        split != Split::Characters && lines.iter().any(|line| line.is_row() && line.width > 2);
    for run in lines.chunk_by_mut(|a, b| a.is_row() == b.is_row()) {
        if has_maze
            && run[0].is_row()
            && run.len() > 1
            && run.iter().all(|it| it.width <= 2)
            && run.iter().any(is_entry)
        {
            run.iter_mut().for_each(|line| line.kind = Kind::Words);
        }
    }
}

/// Cuts off what stands beyond an empty column, and puts it below in lines of its own.
pub(super) fn move_below(lines: &mut Vec<Line>, split: Split) {
    let Some(gap) = gap(lines, split) else { return };
    let mut notes = Vec::new();
    for line in lines.iter_mut() {
        let Some((row, note)) = split.cut(line.whole, gap) else { continue };
        let note = Line::new(note.trim_start_matches(|it| split.is_padding(it)), split);
        notes.extend((note.kind != Kind::Blank).then_some(Line { kind: Kind::Words, ..note }));
        *line = Line::new(row, split);
    }
    lines.append(&mut notes);
}

/// The first of the empty columns between the cells and the words beside them.
fn gap(lines: &[Line], split: Split) -> Option<usize> {
    if !matches!(split, Split::Fields(_)) {
        return None;
    }
    // Most tables have no letters, and need not be split to show it.
    let word = |line: &Line| {
        let is_note = |cell: &str| has_word(cell) && !is_cell(cell);
        has_word(line.text).then(|| split.cells(line.text).position(is_note)).flatten()
    };
    let is_title = |line: &&Line| {
        word(line).is_some_and(|at| split.cells(line.text).take(at).all(str::is_empty))
    };
    let rows = lines.iter().filter(|line| !is_title(line));
    let words = rows.clone().filter_map(word).min()?;
    let mut is_filled = vec![false; words];
    for line in rows {
        let cells = split.cells(line.text).zip(&mut is_filled);
        cells.for_each(|(cell, is_filled)| *is_filled |= !cell.is_empty());
    }
    // A column of symbols may stand before their meanings.
    let last_empty = is_filled.iter().rposition(|it| !it).filter(|at| at + 2 >= words)?;
    is_filled[..last_empty].iter().rposition(|it| *it).map(|last| last + 1).filter(|it| *it > 1)
}
