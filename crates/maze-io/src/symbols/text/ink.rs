//! What the first lines of a text show of the symbols that its grids are drawn in.

use crate::{
    ReadOptions,
    symbols::{
        sheet::{BLANK, Id, LABEL, NUMBER, Names, OTHER, census},
        split::{HEAD, is_rule},
        table::Row,
        vocabulary::{Heft, Role, arrow, has_word},
    },
};

/// The usual symbols and width of a file's rows.
pub(super) struct Ink {
    /// The two commonest symbols other than blanks and marks, or one of them twice. The one that is
    /// more like a wall comes first.
    pub(super) main: [Id; 2],
    /// Whether blanks are cells, so that a short line ends in open ones.
    pub(super) has_blank_floor: bool,
    /// The length of most rows.
    pub(super) width: usize,
    /// Whether any main symbol is a usual wall or floor.
    pub(super) is_usual: bool,
    /// Whether the main symbols and blanks are most of the text.
    pub(super) is_plain: bool,
    /// Every symbol of the lines that have no words.
    pub(super) symbols: Vec<Id>,
    has_costs: bool,
    /// The symbols that flags make rules of, which are then no words.
    ruled: Vec<Id>,
}

impl Ink {
    pub(super) fn of(rows: &[Row], names: &Names, options: &ReadOptions) -> Self {
        let heft = |id: Id| if id == NUMBER { Heft::Unknown } else { Heft::of(names.name(id)) };
        let filled = || rows.iter().filter(|row| !row.span().is_empty());
        let ruled = ruled(names, options);
        let is_known = |id: &Id| ruled.contains(id) || *id != BLANK && heft(*id) != Heft::Unknown;
        let is_drawn = |row: &&Row| {
            !has_word(row.line.text) && !is_rule(row.line.text)
                || !ruled.is_empty()
                    && row.cells.iter().all(is_known)
                    && !row.cells.iter().all(u8::is_ascii_alphabetic)
        };
        let (mut cells, mut widths) = sample(filled().filter(is_drawn));
        let has_rows = !cells.is_empty();
        if !has_rows {
            (cells, widths) = sample(filled());
        }
        widths.sort_unstable();
        let width = widths
            .chunk_by(usize::eq)
            .max_by_key(|same| same.len() * same[0])
            .map_or(0, |same| same[0]);

        let census = census(&cells);
        let blanks = census.iter().find(|(id, _)| *id == BLANK).map_or(0, |&(_, count)| count);
        let mut grounds = census.iter().copied().filter(|&(id, count)| {
            let name = names.name(id);
            let is_mark = Role::of(name).is_some_and(Role::is_end)
                || count == 1 && (heft(id) == Heft::Unknown || Role::of_single(name).is_some());
            ![BLANK, LABEL, OTHER].contains(&id) && !is_mark
        });
        let (first, most) = grounds.next().unwrap_or((b'#', 0));
        let (second, fewer) = grounds.next().unwrap_or((first, 0));
        let has_blank_floor = blanks > fewer || fewer == 0 && heft(first) > Heft::Light;
        let main = match heft(first) >= heft(second) {
            _ if has_blank_floor => [first; 2],
            true => [first, second],
            false => [second, first],
        };
        let is_other = |id: &Id| ruled.contains(id) && ![first, second].contains(id);
        let others: usize = census.iter().filter(|(id, _)| is_other(id)).map(|it| it.1).sum();
        Self {
            main,
            has_blank_floor,
            width,
            is_usual: most > 0 && main.iter().any(|&id| heft(id) != Heft::Unknown),
            is_plain: (most + fewer + blanks + others) * 2 > cells.len(),
            symbols: census.iter().map(|&(id, _)| id).filter(|_| has_rows).collect(),
            has_costs: options.weights,
            ruled,
        }
    }

    /// Whether rules are given, and `cells` hold nothing but their symbols and the usual ones.
    pub(super) fn is_ruled(&self, cells: &[Id]) -> bool {
        let is_cell = |&id: &Id| {
            self.is_main(id) || self.ruled.contains(&id) || id == BLANK && self.has_blank_floor
        };
        !self.ruled.is_empty() && cells.iter().all(is_cell)
    }

    pub(super) fn wall(&self) -> Id {
        self.main[0]
    }

    pub(super) fn is_main(&self, id: Id) -> bool {
        (id == self.main[0])
            | (id == self.main[1])
            | self.has_costs & (id.is_ascii_digit() | (id == NUMBER))
    }

    /// How many of `cells` hold a main symbol.
    pub(super) fn count(&self, cells: &[Id]) -> usize {
        // Sums of bytes make vector code.
        let count = |cells: &[Id]| cells.iter().map(|&id| u8::from(self.is_main(id))).sum::<u8>();
        cells.chunks(128).map(|cells| usize::from(count(cells))).sum()
    }
}

/// The symbols of the rules, with those of the ends.
fn ruled(names: &Names, options: &ReadOptions) -> Vec<Id> {
    let is_ruled = |&id: &Id| {
        let name = names.name(id);
        let mut ends = options.start.iter().chain(&options.goals);
        options.keys && id.is_ascii_alphabetic()
            || options.one_way && arrow(name).is_some()
            || options.ruled().any(|(_, symbol)| symbol == name)
            || ends.any(|end| end.symbol() == Some(name))
            || Role::of(name).is_some_and(Role::is_end)
    };
    if options.marks_rules() { (0..LABEL).filter(is_ruled).collect() } else { Vec::new() }
}

/// The first cells of `rows`, without the blanks round each, and the lengths of those rows.
fn sample<'a>(rows: impl Iterator<Item = &'a Row<'a>>) -> (Vec<Id>, Vec<usize>) {
    let (mut cells, mut widths) = (Vec::with_capacity(1000), Vec::with_capacity(64));
    for row in rows {
        cells.extend_from_slice(row.cells.trim_ascii());
        widths.push(row.cells.len());
        if cells.len() > HEAD {
            break;
        }
    }
    (cells, widths)
}
