//! Ends that are marked with unusual symbols.

use maze_core::Pos;

use super::symbols::{FEW, Legend, Symbol};
use crate::{Choice, Error, symbols::vocabulary::Role};

impl Legend<'_> {
    /// Makes the missing ends of the symbols that only one cell holds.
    pub(super) fn judge_singles(&mut self) -> Result<(), Error> {
        let is_mark = |symbol: &Symbol| match symbol.value() {
            _ if symbol.count > 1 => false,
            Some(value) => value.fract() == 0.0 && value >= 0.0,
            None => symbol.name.len() == 1 || !symbol.name.contains(|next: char| next.is_ascii()),
        };
        let digit = |id| self.unknown().find(|symbol| symbol.id == id);
        let is_unmarked = !self.is_marked(Role::Start) && !self.is_marked(Role::Goal);
        let singles = Vec::from_iter(self.unknown().filter(is_mark));
        let [start, goal] = match (digit(b'2'), digit(b'3'), &singles[..]) {
            (Some(two), Some(three), _) if is_unmarked && two.count == 1 && three.count <= FEW => {
                [two, three]
            }
            (.., &[a, b]) if is_unmarked => self.order(a, b)?,
            (.., &[single]) => {
                match self.end_of(single) {
                    Some(role) => self.mark(single, role),
                    // The grid is of use even while it is not known which end this is.
                    None if b"23".contains(&single.id) && !self.knows(Role::Start) => {
                        self.set(single, Role::Open);
                        self.suspect(single);
                    }
                    None => {}
                }
                return Ok(());
            }
            _ => return Ok(()),
        };
        self.mark(start, Role::Start);
        self.mark(goal, Role::Goal);
        Ok(())
    }

    fn mark(&mut self, symbol: Symbol, role: Role) {
        self.set(symbol, role);
        self.assumed.push(format!("{} marks the {}", symbol.name, role.name()));
    }

    /// A pair of marks as the start and the goal. They come in reading order.
    fn order<'s>(&self, a: Symbol<'s>, b: Symbol<'s>) -> Result<[Symbol<'s>; 2], Error> {
        let [usual_a, usual_b] = [a, b].map(|symbol| Role::of_single(symbol.name));
        let is_reversed = match (a.value().zip(b.value()), usual_a, usual_b) {
            (Some((a, b)), ..) => a > b,
            (_, Some(Role::Start), _) => false,
            (_, _, Some(Role::Start)) => true,
            _ if a.id.is_ascii_alphabetic() && a.id.abs_diff(b.id) == 1 => a.id > b.id,
            (_, None, None)
                if (1..=2).contains(&self.doors())
                    && !self.is_at_edge(a)
                    && !self.is_at_edge(b) =>
            {
                let both = a.choice(Role::Start).and("goal", b.name);
                let cause = format!("{}, {} and the doors may each be an end", a.name, b.name);
                return Err(Error::question(cause, [both, Choice::ends()]));
            }
            _ => usual_a.is_some() && usual_b.is_none(),
        };
        Ok(if is_reversed { [b, a] } else { [a, b] })
    }

    /// The end that a lone mark stands for, if its looks or its place show that.
    fn end_of(&self, single: Symbol) -> Option<Role> {
        let usual = Role::of_single(single.name).filter(|&role| !self.is_marked(role));
        let is_plain = Role::of_single(single.name).is_none() && Role::of(single.name).is_none();
        let is_number = single.value().is_some();
        let (at, last) = (self.first(&single), Pos::new(self.sheet.rows - 1, self.sheet.cols - 1));
        let is_near = |corner: Pos| {
            at.row.abs_diff(corner.row) == at.col.abs_diff(corner.col)
                && at.row.abs_diff(corner.row) < 2
        };
        match [Role::Start, Role::Goal].map(|role| self.knows(role)) {
            // These are as often a step of a route, or something to pick up.
            [false, false] if usual.is_some() => usual.filter(|_| !b"o*cC".contains(&single.id)),
            [false, false] if is_number && is_near(last) => Some(Role::Goal),
            [false, false]
                if single.id == b'2' && (is_near(Pos::new(0, 0)) || self.doors() == 1) =>
            {
                Some(Role::Start)
            }
            [false, false] => None,
            _ if usual.is_some() => usual,
            [knows_start, _] => {
                let missing = if knows_start && !self.is_marked(Role::Goal) {
                    Role::Goal
                } else {
                    Role::Start
                };
                let is_door = self.is_at_edge(single) && self.doors() == 0;
                (!self.is_marked(missing) && (is_number || is_plain && is_door)).then_some(missing)
            }
        }
    }

    /// How many cells of the border are floor.
    fn doors(&self) -> usize {
        let floors = self.ids(Role::Open);
        self.border().filter(|id| floors.contains(id)).count()
    }

    fn is_at_edge(&self, symbol: Symbol) -> bool {
        self.border().any(|id| id == symbol.id)
    }
}
