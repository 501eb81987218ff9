//! Which lines are rows. One is set aside only if it is plainly something else, so that a damaged
//! row is an error and never a smaller maze.

use std::ops::Range;

use super::ink::Ink;
use crate::{
    ReadOptions,
    symbols::{
        sheet::{BLANK, Id, LABEL, Names, OTHER},
        split::{Split, is_rule},
        table::Row,
        vocabulary::Role,
    },
};

/// What a line is to the mazes round it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Row,
    /// A row of blanks, spelt out where blanks are the floor.
    Floor,
    Empty,
    /// A size, a count or a position.
    Numbers,
    /// The numbers or letters of the columns.
    Labels,
    /// A title, a comment or a rule.
    Note,
}

pub(super) type Lines<'a> = [(Row<'a>, Kind)];

/// Each of `rows` with its kind.
pub(super) fn classify<'a>(
    rows: Vec<Row<'a>>,
    ink: &Ink,
    split: Split,
    names: &Names,
    options: &ReadOptions,
) -> Vec<(Row<'a>, Kind)> {
    let flagged = Names::flagged(options).len();
    let judge = Judge { ink, split, names, flagged, has_costs: options.weights };
    let kind = |index: usize| {
        let beside = [index.wrapping_sub(1), index + 1].into_iter().filter_map(|at| rows.get(at));
        (rows[index], judge.kind(rows[index], beside))
    };
    let mut lines = Vec::from_iter((0..rows.len()).map(kind));
    // Some programs end each line twice.
    let is_row = |(_, kind): &(Row, Kind)| matches!(kind, Kind::Row | Kind::Floor);
    if !lines.windows(2).any(|pair| pair.iter().all(is_row)) {
        let mut follows_text = false;
        lines.retain(|(_, kind)| {
            let is_kept = *kind != Kind::Empty || !follows_text;
            follows_text = *kind != Kind::Empty;
            is_kept
        });
    }
    lines
}

/// The few whole numbers that are all of `line`, or that open it in the form `10x20`.
pub(super) fn numbers(line: &str) -> Option<Vec<usize>> {
    /// A size and two positions, and a few to spare.
    const MOST: usize = 8;
    let line = line.trim_start_matches([' ', '\t', '(', '[', '"']);
    if !line.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let number = |field: &str| {
        let is_whole =
            field.bytes().all(|byte| byte.is_ascii_digit()) && (field == "0" || field >= "1");
        is_whole.then(|| field.parse().unwrap_or(usize::MAX))
    };
    if let Some((rows, rest)) = line.split_once(['x', '×'])
        && let Some(cols) = rest.trim_start().split(|next: char| !next.is_ascii_digit()).next()
        && let (Some(rows @ 2..), Some(cols @ 2..)) = (number(rows.trim_end()), number(cols))
    {
        return Some(vec![rows, cols]);
    }
    let fields = line
        .split([' ', '\t', ',', ';', '(', ')', '[', ']', '"'])
        .filter(|field| !field.is_empty());
    fields.take(MOST + 1).map(number).collect::<Option<Vec<_>>>().filter(|all| all.len() <= MOST)
}

/// Whether `values` count up from 0, or from 1 if that `may_be_first`.
pub(super) fn counts_up(mut values: impl Iterator<Item = Option<f64>>, may_be_first: bool) -> bool {
    let first =
        values.next().flatten().filter(|&first| first == 0.0 || first == 1.0 && may_be_first);
    first.is_some_and(|first| {
        (1..).zip(values).all(|(step, value)| value == Some(first + f64::from(step)))
    })
}

/// With no partner, fewer labels than this may be cells that count up by chance.
pub(super) const FEWEST_LABELS: usize = 4;

struct Judge<'a> {
    ink: &'a Ink,
    split: Split,
    names: &'a Names,
    /// How many of the first long names come from flags.
    flagged: usize,
    has_costs: bool,
}

impl Judge<'_> {
    fn kind<'r>(
        &self,
        row: Row<'r>,
        mut beside: impl Iterator<Item = &'r Row<'r>> + Clone,
    ) -> Kind {
        let (ink, span) = (self.ink, row.span());
        if span.is_empty() {
            let is_spelt = ink.has_blank_floor && row.cells.len() >= ink.width.max(1);
            return if is_spelt { Kind::Floor } else { Kind::Empty };
        }
        if self.is_header(row) {
            return Kind::Labels;
        }
        let main = ink.count(row.cells);
        let is_usual = span.end <= ink.width && ink.width <= row.cells.len();
        if is_usual && main + 2 >= span.end && main > 2 {
            return Kind::Row;
        }
        let as_wide = beside.clone().filter(|other| other.cells.len() == row.cells.len());
        let fits =
            is_usual || span.end > 2 && as_wide.clone().any(|other| self.is_mostly_main(*other));
        let is_framed = || beside.clone().any(|other| other.cells.contains(&b'|'));
        let is_brackets = || row.line.text.bytes().all(|byte| b"{}[](),; \t".contains(&byte));
        if main == 0 && (is_rule(row.line.text) && !is_framed() || is_brackets()) {
            return Kind::Note;
        }
        if let Some(numbers) = numbers(row.line.text) {
            let is_marks =
                self.split != Split::Characters && numbers.iter().all(|&number| number <= 3);
            let has_gaps = self.split == Split::Characters && !ink.has_blank_floor;
            let is_size = numbers.len() == 2 && (has_gaps || main == 0 && !is_marks)
                || row.line.text.contains(['x', '×']);
            let is_indented = ink.has_blank_floor && span.start > 0 && span.len() == 1;
            let is_row =
                fits || is_indented || span.end > 2 && self.is_mostly_main(row) && main > 1;
            return if is_row && !is_size { Kind::Row } else { Kind::Numbers };
        }
        let is_row = match self.words(row) {
            Some(words) => {
                let ends_in_walls =
                    [span.start, span.end - 1].iter().all(|&col| row.cells[col] == ink.wall());
                let is_indexed = row.cells[0] == LABEL
                    && words.len() == 1
                    && beside.any(|other| other.cells.first() == Some(&LABEL));
                let is_symbol = |id: &Id| {
                    ink.symbols.contains(id) && *id != LABEL
                        || Role::of(self.names.name(*id)).is_some()
                };
                let is_known = row.cells[words.clone()].iter().all(is_symbol);
                let has_cells = if self.split == Split::Characters {
                    is_known || self.is_mostly_main(row)
                } else {
                    !row.line.text.contains([':', '='])
                };
                let holds_row = |part: &[Id]| {
                    ink.is_usual
                        && part.len() >= ink.width
                        && ink.count(part)
                            >= if ink.has_blank_floor { 2 } else { (ink.width / 2).max(2) }
                };
                is_indexed
                    || fits && (ends_in_walls || has_cells && (main > 0 || is_known))
                    || holds_row(&row.cells[..words.start])
                    || holds_row(&row.cells[words.end..])
            }
            None => {
                let is_mark =
                    ink.has_blank_floor && row.cells.iter().filter(|&&id| id != BLANK).count() <= 2;
                let has_fields = self.split != Split::Characters && span.len() > 1;
                main > 0
                    || fits
                    || is_mark
                    || has_fields
                    || as_wide.count() > 0
                    || row.cells.contains(&0)
            }
        };
        if is_row { Kind::Row } else { Kind::Note }
    }

    fn is_mostly_main(&self, row: Row) -> bool {
        let is_floor = |id: &&Id| self.ink.has_blank_floor && **id == BLANK;
        let cells = if self.ink.has_blank_floor { row.cells } else { row.cells.trim_ascii() };
        (self.ink.count(cells) + cells.iter().filter(is_floor).count()) * 2 > cells.len()
    }

    /// Whether `row` labels the columns of a table, after a corner that is blank or a word.
    fn is_header(&self, row: Row) -> bool {
        if self.split == Split::Characters {
            return false;
        }
        let corner =
            row.cells.iter().take(2).take_while(|&&id| id == BLANK || self.is_word(id)).count();
        let labels = row.part(corner..row.span().end);
        let is_partnered = corner > 0 && labels.cells.len() > 2;
        let is_named =
            row.cells.iter().filter(|&&id| id == LABEL).count() * 2 > row.span().end.max(2);
        is_named && self.ink.count(row.cells) == 0
            || (is_partnered || labels.cells.len() >= FEWEST_LABELS)
                && counts_up(labels.values(), is_partnered || !self.has_costs)
    }

    /// Whether a field is a word that neither the grid nor a flag uses as a symbol.
    fn is_word(&self, id: Id) -> bool {
        let is_long =
            usize::from(id) >= 128 + self.flagged && self.names.name(id).chars().nth(1).is_some();
        [LABEL, OTHER].contains(&id)
            || is_long
                && !self.ink.is_main(id)
                && self.names.name(id).contains(|next: char| next.is_ascii())
    }

    /// The cells from the first word of `row` to its last, if it has any.
    fn words(&self, row: Row) -> Option<Range<usize>> {
        let is_letter = |id: Id| {
            !self.ink.is_main(id)
                && (id == OTHER || self.names.name(id).starts_with(char::is_alphabetic))
        };
        let cells = row.cells;
        let is_word = |&col: &usize| match self.split {
            Split::Characters => {
                [col.wrapping_sub(1), col + 1]
                    .iter()
                    .filter_map(|&at| cells.get(at))
                    .any(|&next| next != cells[col] && is_letter(next))
                    && is_letter(cells[col])
            }
            _ => self.is_word(cells[col]),
        };
        let words = Vec::from_iter((0..cells.len()).filter(is_word));
        // Two marks may stand side by side.
        let least = if self.split == Split::Characters { 3 } else { 1 };
        (words.len() >= least).then(|| words[0]..words[words.len() - 1] + 1)
    }
}
