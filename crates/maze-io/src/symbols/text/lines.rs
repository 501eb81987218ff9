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
        let beside = &rows[index.saturating_sub(1)..rows.len().min(index + 2)];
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
    /// The kind of `row`, which is one of the two or three lines `beside`.
    fn kind(&self, row: Row, beside: &[Row]) -> Kind {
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
        // Letters that stand outside the outer wall are a title.
        let is_wall =
            |line: &Row| !line.cells.is_empty() && line.cells.iter().all(|&id| id == ink.wall());
        let is_ruled = || ink.is_ruled(row.cells) && (main > 0 || !beside.iter().any(is_wall));
        if is_usual && (main + 2 >= span.end && main > 2 || is_ruled()) {
            return Kind::Row;
        }
        let mut as_wide = beside.iter().filter(|other| {
            other.line.number != row.line.number && other.cells.len() == row.cells.len()
        });
        let fits =
            is_usual || span.end > 2 && as_wide.clone().any(|&other| self.is_mostly_main(other));
        let is_frame = || beside.iter().any(|other| other.cells.contains(&b'|'));
        let is_brackets = || row.line.text.bytes().all(|byte| b"{}[](),; \t".contains(&byte));
        if main == 0 && (is_rule(row.line.text) && !is_frame() || is_brackets()) {
            return Kind::Note;
        }
        if let Some(numbers) = numbers(row.line.text) {
            return if self.are_cells(row, &numbers, fits) { Kind::Row } else { Kind::Numbers };
        }
        let is_row = match self.words(row) {
            Some(words) => self.is_row_with(row, words, fits, beside),
            None if main > 0 || fits || as_wide.next().is_some() || row.cells.contains(&0) => true,
            None if self.split != Split::Characters && span.len() > 1 => true,
            // A mark or two among blanks.
            None => ink.has_blank_floor && row.cells.iter().filter(|&&id| id != BLANK).count() <= 2,
        };
        if is_row { Kind::Row } else { Kind::Note }
    }

    /// Whether a line of `numbers` is a row. It `fits` if it is as wide as the rows.
    fn are_cells(&self, row: Row, numbers: &[usize], fits: bool) -> bool {
        let (span, main) = (row.span(), self.ink.count(row.cells));
        let is_size = match (self.split, numbers) {
            _ if row.line.text.contains(['x', '×']) => true,
            (Split::Characters, [_, _]) => main == 0 || !self.ink.has_blank_floor,
            // 2 and 3 may be marks.
            (_, &[a, b]) => main == 0 && a.max(b) > 3,
            _ => false,
        };
        let is_mark = self.ink.has_blank_floor && span.start > 0 && span.len() == 1;
        !is_size && (fits || is_mark || span.end > 2 && main > 1 && self.is_mostly_main(row))
    }

    /// Whether a line is a row in spite of its `words`: they are symbols, an index or a side note.
    fn is_row_with(&self, row: Row, words: Range<usize>, fits: bool, beside: &[Row]) -> bool {
        let (ink, cells) = (self.ink, row.cells.trim_ascii());
        let is_symbol = |id: &Id| {
            *id != LABEL && ink.symbols.contains(id) || Role::of(self.names.name(*id)).is_some()
        };
        let are_symbols = row.cells[words.clone()].iter().all(is_symbol);
        let has_cells = match self.split {
            Split::Characters => are_symbols || ink.count(cells) > 0 && self.is_mostly_main(row),
            _ => (are_symbols || ink.count(cells) > 0) && !row.line.text.contains([':', '=']),
        };
        let has_sides = [cells[0], cells[cells.len() - 1]] == [ink.wall(); 2];
        let is_indexed = words == (0..1)
            && beside.iter().filter(|line| line.cells.first() == Some(&LABEL)).count() > 1;
        let least = if ink.has_blank_floor { 2 } else { (ink.width / 2).max(2) };
        let is_whole_row =
            |part: &[Id]| ink.is_usual && part.len() >= ink.width && ink.count(part) >= least;
        fits && (has_sides || has_cells)
            || is_indexed && row.cells[0] == LABEL
            || is_whole_row(&row.cells[..words.start])
            || is_whole_row(&row.cells[words.end..])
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
