//! Which symbols mark the start and the goals.

use maze_core::Pos;

use super::{Alphabet, Symbol};
use crate::{
    border,
    endpoints::GIVE_MARKS,
    error::listed,
    symbols::{
        sheet::{BLANK, Id},
        vocabulary::{LIGHT, Role, Sense, likely_end},
    },
};

/// The most cells that a strange symbol may mark as goals. More are likelier a kind of terrain.
pub(super) const FEW_GOALS: usize = 4;

impl Alphabet<'_> {
    /// The start and the goal that the file's own key names, if the grid has both.
    pub(super) fn assign_stated_marks(&mut self) {
        let stated = |role: Role, most: usize| {
            let (name, _) = self.sheet.fields.marks.iter().find(|it| it.1 == role)?;
            let is_it = |it: &Symbol| self.sheet.name(it.id) == name && it.is_spare(most);
            self.symbols.iter().copied().find(is_it).filter(|_| !self.has(role))
        };
        if let Some((start, goals)) = stated(Role::Start, 1).zip(stated(Role::Goal, FEW_GOALS))
            && start.id != goals.id
        {
            self.assign(start.id, Role::Start);
            self.assign(goals.id, Role::Goal);
        }
    }

    /// One 2 for the start and a few 3s for the goals, among 1s and 0s or blanks.
    pub(super) fn assign_numbered_marks(&mut self) {
        let find = |id: Id, most: usize| {
            self.symbols.iter().copied().find(|it| it.id == id && it.is_spare(most))
        };
        let is_numbered =
            |it: &Symbol| it.id == BLANK || self.sheet.value(it.id).is_some_and(|it| it <= 3.0);
        if let Some((start, goals)) = find(b'2', 1).zip(find(b'3', FEW_GOALS))
            && self.symbols.iter().all(is_numbered)
            && !self.has(Role::Start)
            && !self.has(Role::Goal)
        {
            self.mark(start, Role::Start);
            self.mark(goals, Role::Goal);
        }
    }

    /// `S`, `E` and their relatives, unless they are so common that they must be the floor.
    pub(super) fn assign_letter_marks(&mut self) {
        let has_floor =
            self.has(Role::Open) || self.symbols.iter().any(|it| it.sense.weight() <= LIGHT);
        let cells = self.sheet.cells.len();
        let is_mark = |it: &Symbol| has_floor || it.count <= 4 || it.count * 5 < cells;
        for role in [Role::Start, Role::Goal] {
            let is_taken = self.has(role);
            let is_found = |it: &Symbol| it.sense == Sense::Sure(role) && is_mark(it);
            let found: Vec<Symbol> = self.with_role(None).filter(is_found).collect();
            let singles = || found.iter().filter(|it| it.count == 1);
            match found[..] {
                [] => {}
                _ if is_taken => {}
                [only] => self.assign(only.id, role),
                _ if role == Role::Start => found.iter().for_each(|it| self.assign(it.id, role)),
                _ if singles().count() == 1 => singles().for_each(|it| self.assign(it.id, role)),
                // Without a start, two of these may be the two ends.
                _ if !self.has(Role::Start) => {}
                _ => {
                    found.iter().for_each(|it| self.assign(it.id, Role::Open));
                    let names: Vec<&str> = found.iter().map(|it| self.shown(it.id)).collect();
                    let cause = format!("{} could each mark the goal", listed(&names));
                    let message = format!("{cause}; choose with --goal {}", names[0]);
                    self.doubt = Some(self.error_at(found[0].id, message));
                }
            }
        }
    }

    /// Symbols that one cell holds stand for the ends that are still missing.
    pub(super) fn assign_single_marks(&mut self) {
        let missing = [Role::Start, Role::Goal].map(|role| !self.has(role) && self.doubt.is_none());
        if missing == [false; 2] {
            return;
        }
        let arrows = self.arrows();
        let is_single = |it: &Symbol| it.count == 1 && !arrows.contains(&it.id);
        let singles: Vec<Symbol> = self.with_role(None).filter(is_single).collect();
        let end = |it: &Symbol| likely_end(self.sheet.name(it.id));
        let value = |it: &Symbol| self.sheet.value(it.id);
        let find = |ids: &[u8]| self.symbols.iter().copied().find(|it| ids.contains(&it.id));
        match (missing, &singles[..]) {
            ([true, true], &[a, b]) if !self.is_usual_pair(a, b) && self.has_idle_door([a, b]) => {
                [a, b].iter().for_each(|it| self.assign(it.id, Role::Open));
                let names = listed(&[a, b].map(|it| self.shown(it.id)));
                let message =
                    format!("{names} and the one door may each be an endpoint; {GIVE_MARKS}");
                self.doubt = Some(self.error_at(a.id, message));
            }
            ([true, true], &[a, b]) => {
                let has_y = [a, b].iter().any(|it| it.id.eq_ignore_ascii_case(&b'y'));
                let rank = |it: &Symbol| match (value(it), end(it)) {
                    _ if has_y && it.id.eq_ignore_ascii_case(&b'x') => f64::MIN,
                    (Some(value), _) => value,
                    (_, Some(Role::Start)) => f64::MIN,
                    (_, Some(_)) => f64::MAX,
                    (_, None) => 0.0,
                };
                let place = |it: &Symbol| (rank(it), self.sheet.find(it.id).next());
                let [start, goal] = if place(&a) <= place(&b) { [a, b] } else { [b, a] };
                self.mark(start, Role::Start);
                self.mark(goal, Role::Goal);
            }
            ([true, true], &[only]) => match end(&only) {
                Some(role) if only.id != b'o' => self.mark(only, role),
                _ if only.id == b'o' || value(&only).is_some() => self.mark_either_end(only),
                _ => {}
            },
            ([true, true], _) => {}
            ([lacks_start, _], _) => {
                let role = if lacks_start { Role::Start } else { Role::Goal };
                let fits = |it: &&Symbol| end(it) == Some(role) || value(it).is_some();
                let exit = find(b"Xx").filter(|it| it.is_spare(1));
                let entrance = find(b"Ee").filter(|it| it.count == 1 && !it.is_flagged);
                match (&singles.iter().filter(fits).collect::<Vec<_>>()[..], entrance) {
                    (&[&only], _) => self.mark(only, role),
                    ([], Some(entrance)) if lacks_start && exit.is_some() => {
                        self.mark(entrance, Role::Start);
                        exit.into_iter().for_each(|exit| self.mark(exit, Role::Goal));
                    }
                    ([], _) if matches!(singles[..], [only] if lacks_start && end(&only).is_some() || self.fills_the_doors(only)) =>
                    {
                        self.mark(singles[0], role);
                    }
                    _ => {}
                }
            }
        }
    }

    /// Whether they are two numbers, or a usual start and a usual goal.
    fn is_usual_pair(&self, a: Symbol, b: Symbol) -> bool {
        let ends = [a, b].map(|it| likely_end(self.sheet.name(it.id)));
        [a, b].iter().all(|it| self.sheet.value(it.id).is_some())
            || matches!(ends, [Some(a), Some(b)] if a != b)
    }

    /// Whether an outer wall has one door, which none of `marks` is in or beside.
    fn has_idle_door(&self, marks: [Symbol; 2]) -> bool {
        let Ok(grid) = self.grid() else { return false };
        let gaps = border::gaps(&grid, &[]);
        let is_used = |door: &Pos| {
            let is_beside = |at: Pos| at.row.abs_diff(door.row) + at.col.abs_diff(door.col) <= 1;
            marks.iter().flat_map(|it| self.sheet.find(it.id)).any(is_beside)
        };
        gaps.len() == 1 && border::is_walled(&grid, &gaps) && !gaps[0].iter().any(is_used)
    }

    /// Whether `symbol` and the marked ends fill the only two doors of an outer wall.
    pub(super) fn fills_the_doors(&self, symbol: Symbol) -> bool {
        let Ok(grid) = self.grid() else { return false };
        let gaps = border::gaps(&grid, &[]);
        let mut marks = [self.cells(Role::Start), self.cells(Role::Goal)].concat();
        marks.extend(self.sheet.find(symbol.id));
        let is_door = |at: &Pos| gaps.iter().any(|gap| gap == &[*at]);
        border::is_walled(&grid, &gaps)
            && gaps.len() == 2
            && marks.len() == 2
            && marks.iter().all(is_door)
    }

    /// One number or `o` apart from the terrain is whichever end the rest of the maze leaves for it.
    fn mark_either_end(&mut self, symbol: Symbol) {
        let Some((at, grid)) = self.sheet.find(symbol.id).next().zip(self.grid().ok()) else {
            return;
        };
        let [first, last] = border::inner_corners(&grid).unwrap_or([Pos::default(); 2]);
        let gaps = border::gaps(&grid, &[]);
        let has_door = gaps.iter().filter(|gap| !gap.contains(&at)).count() == 1;
        if self.is_placed(Role::Start) || at == last && !self.is_placed(Role::Goal) {
            self.mark(symbol, Role::Goal);
        } else if self.is_placed(Role::Goal) || at == first || has_door {
            self.mark(symbol, Role::Start);
        } else {
            self.assign(symbol.id, Role::Open);
            let name = self.shown(symbol.id);
            let flags = format!("give --start {name} or --goal {name}, and the other as ROW,COL");
            let message = format!("{name} may mark the start or the goal; {flags}");
            self.doubt = Some(self.error_at(symbol.id, message));
        }
    }

    fn mark(&mut self, symbol: Symbol, role: Role) {
        self.assign(symbol.id, role);
        if !self.is_placed(role) {
            let end = if role == Role::Start { "start" } else { "goal" };
            self.assumed.push(format!("{} marks the {end}", self.shown(symbol.id)));
        }
    }
}

impl Symbol {
    /// Whether it has no role yet, and at most `most` cells.
    fn is_spare(&self, most: usize) -> bool {
        self.role.is_none() && self.count <= most
    }
}
