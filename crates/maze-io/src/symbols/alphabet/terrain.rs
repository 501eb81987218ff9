//! Which symbols are walls and which are open.

use super::{Alphabet, Symbol, shape::Evidence};
use crate::{
    Error,
    error::listed,
    symbols::{
        sheet::{BLANK, Id, OTHER},
        vocabulary::{HEAVIEST, LIGHT, Role, Sense, is_box_drawing},
    },
};

/// What people draw a route with.
const TRAILS: &[u8] = b"*oO+xX@";

impl Alphabet<'_> {
    /// Bars, dashes and box characters are all walls in a maze that they frame.
    pub(super) fn assign_strokes(&mut self) -> Result<(), Error> {
        let is_stroke = |id: Id| b"|-+=".contains(&id) || is_box_drawing(self.sheet.name(id));
        if !is_stroke(self.sheet.cells[0]) {
            return Ok(());
        }
        let strokes: Vec<Id> =
            self.with_role(None).map(|it| it.id).filter(|&id| is_stroke(id)).collect();
        let has_floor = self.symbols.iter().any(|it| it.sense == Sense::Sure(Role::Open));
        let has_bars = strokes.iter().any(|&id| id == b'|' || !id.is_ascii());
        if has_floor && has_bars && strokes.len() > 1 {
            self.refuse_broken_frame()?;
            strokes.into_iter().for_each(|id| self.assign(id, Role::Wall));
            self.assumed.push("each character of a line is a wall, a whole cell wide".into());
        }
        Ok(())
    }

    /// The symbols that speak for themselves, then a wall and a floor from the two commonest.
    pub(super) fn assign_terrain(&mut self) -> Result<(), Error> {
        let main = self.main_symbols();
        match main {
            // `--open '#'` turns the whole alphabet round.
            [Some(a), Some(b)] if a.is_reversed() && b.role.is_none() => self.oppose(b, a),
            [Some(a), Some(b)] if b.is_reversed() && a.role.is_none() => self.oppose(a, b),
            _ => {}
        }
        let is_floor = |it: Option<Symbol>| it.is_some_and(|it| it.is_unflagged(Role::Open));
        let has_wall = self.symbols.iter().any(|it| it.is_likely_wall());
        if let ([Some(a), Some(b)], true) = (main, main.into_iter().all(is_floor) && !has_wall) {
            return self.choose(a, b);
        }
        for symbol in self.symbols.iter_mut().filter(|it| it.role.is_none()) {
            if let Sense::Sure(role @ (Role::Wall | Role::Open)) = symbol.sense {
                symbol.role = Some(role);
            }
        }

        let main = self.main_symbols();
        let is_settled = |role: Role| {
            main.iter().flatten().any(|it| it.role == Some(role))
                || self
                    .with_role(Some(role))
                    .any(|it| !it.is_flagged && it.id != BLANK && it.count > 1)
        };
        let mut spare = main.into_iter().flatten().filter(|it| it.role.is_none());
        match (spare.next(), spare.next(), is_settled(Role::Wall), is_settled(Role::Open)) {
            (None, ..) | (.., true, true) => {}
            (Some(a), Some(b), false, false) => self.choose(a, b)?,
            (Some(a), b, is_walled, false) | (Some(a), b, is_walled @ false, true) => {
                let [light, heavy] = by_weight(a, b.unwrap_or(a));
                match (is_walled, is_settled(Role::Open)) {
                    (true, _) => self.assume(None, Some(light)),
                    (_, true) => self.assume(Some(heavy), None),
                    _ => self.assign_only(a),
                }
            }
        }
        Ok(())
    }

    /// The two commonest symbols that may be terrain.
    fn main_symbols(&self) -> [Option<Symbol>; 2] {
        let may_be_terrain = |it: &Symbol| match it.role {
            Some(role) => matches!(role, Role::Wall | Role::Open),
            None => it.count > 1 || it.sense != Sense::Unknown && !it.sense.is_mark(),
        };
        let mut main = self.symbols.iter().copied().filter(may_be_terrain);
        [main.next(), main.next()]
    }

    /// The one symbol of a grid that has no other terrain.
    fn assign_only(&mut self, symbol: Symbol) {
        let is_other_named = |flags: &[String]| {
            let other = [(b'0', "1"), (b'1', "0")].into_iter().find(|it| it.0 == symbol.id);
            other.is_some_and(|(_, other)| flags.iter().any(|flag| flag == other))
        };
        if is_other_named(&self.options.wall) {
            self.assign(symbol.id, Role::Open);
        } else if is_other_named(&self.options.open) {
            self.assign(symbol.id, Role::Wall);
        } else if symbol.sense.weight() <= LIGHT {
            self.assume(None, Some(symbol));
        } else if symbol.sense != Sense::Unknown && !symbol.sense.is_mark() {
            self.assume(Some(symbol), None);
            self.usual_wall = Some(symbol.id);
        }
    }

    /// Makes one of two symbols the wall and the other the floor.
    fn choose(&mut self, a: Symbol, b: Symbol) -> Result<(), Error> {
        let [light, heavy] = by_weight(a, b);
        let (wall, floor) = match heavy.sense.weight() - light.sense.weight() {
            _ if heavy.sense.weight() == HEAVIEST => (heavy, light),
            0 | 1 if self.is_border(heavy.id, light.id) => (heavy, light),
            0 | 1 if self.is_border(light.id, heavy.id) => (light, heavy),
            0 | 1 => return Err(self.question("nothing shows which is the wall", light, heavy)),
            _ => match self.evidence_against(heavy.id, light.id) {
                Evidence::None => {
                    self.usual_wall = Some(heavy.id);
                    (heavy, light)
                }
                Evidence::Some(cause) => return Err(self.question(&cause, light, heavy)),
                Evidence::Proof => (light, heavy),
            },
        };
        self.assume(Some(wall), Some(floor));
        Ok(())
    }

    fn question(&self, cause: &str, light: Symbol, heavy: Symbol) -> Error {
        let [a, b] = [heavy, light].map(|it| self.shown(it.id));
        let [first, second] = [heavy, light].map(|it| self.argument(it.id));
        let flags = format!("give --open {first} or --open {second}");
        Error::new(format!("{a} or {b} could be open, and {cause}; {flags}"))
    }

    fn oppose(&mut self, symbol: Symbol, other: Symbol) {
        match other.role {
            Some(Role::Wall) => self.assume(None, Some(symbol)),
            _ => self.assume(Some(symbol), None),
        }
    }

    fn assume(&mut self, wall: Option<Symbol>, floor: Option<Symbol>) {
        let mut parts = Vec::new();
        for (symbol, role, words) in [(wall, Role::Wall, "a wall"), (floor, Role::Open, "open")] {
            if let Some(Symbol { id, .. }) = symbol {
                self.assign(id, role);
                parts.push(format!("{} is {words}", self.shown(id)));
            }
        }
        self.assumed.push(parts.join(" and "));
    }

    /// What is neither terrain nor an end: the rest of what the user named, or a drawn route.
    pub(super) fn assign_rest(&mut self) -> Result<(), Error> {
        let has = |id: Id| self.symbols.iter().any(|it| it.id == id && it.count > 1);
        let blank = self.symbols.iter().find(|it| it.id == BLANK && !it.is_flagged);
        if blank.is_some() && has(b'0') && has(b'1') && !self.is_named(Role::Wall) {
            let message = "some cells hold no number; give --open ' ' or --wall ' '";
            return Err(self.document.error(self.blank_row(), message));
        }
        let mut unknown = Vec::new();
        for symbol in self.with_role(None).collect::<Vec<_>>() {
            let is_spare_mark = symbol.sense.is_mark() && symbol.count == 1;
            let is_trail = || TRAILS.contains(&symbol.id) && self.is_trail(symbol.id);
            let twin = self.other_case(symbol);
            match (self.is_named(Role::Wall), self.is_named(Role::Open)) {
                _ if is_spare_mark => self.assign(symbol.id, Role::Open),
                (true, false) => self.assume(None, Some(symbol)),
                (false, true) => self.assume(Some(symbol), None),
                _ if twin == Some(Role::Wall) && is_trail() => unknown.push(symbol.id),
                _ if twin == Some(Role::Wall) => self.assume(Some(symbol), None),
                _ if symbol.id == b'0' && self.has(Role::Wall) && !self.is_open(b'1')
                    || twin == Some(Role::Open)
                    || is_trail() =>
                {
                    self.assume(None, Some(symbol));
                }
                _ => unknown.push(symbol.id),
            }
        }
        let Some(&first) = unknown.first() else { return Ok(()) };
        let names: Vec<&str> = unknown.iter().map(|&id| self.shown(id)).collect();
        let (verb, flag) = (if names.len() == 1 { "is" } else { "are" }, self.argument(first));
        let is_single = self.symbols.iter().any(|it| it.id == first && it.count == 1);
        let lacks_start = !self.has(Role::Start) && self.options.start.is_none();
        let lacks_goal = !self.has(Role::Goal) && self.options.goals.is_empty();
        let flags = match first == OTHER || self.sheet.value(first).is_some() {
            false if is_single && lacks_start != lacks_goal => {
                let end = if lacks_start { "--start" } else { "--goal" };
                format!("{end} {flag}, --wall {flag} or --open {flag}")
            }
            true => format!("--wall {flag}, --open {flag} or, if the numbers are costs, --weights"),
            false => format!("--wall {flag} or --open {flag}"),
        };
        let message = format!("nothing shows what {} {verb}; give {flags}", listed(&names));
        Err(self.error_at(first, message))
    }

    /// The role of the same letter in the other case. One cell alone may be a mark instead.
    fn other_case(&self, symbol: Symbol) -> Option<Role> {
        let is_twin = |it: &&Symbol| it.id != symbol.id && it.id.eq_ignore_ascii_case(&symbol.id);
        self.symbols.iter().find(is_twin).filter(|_| symbol.count > 1)?.role
    }

    /// Whether the user named the main symbol in `role`, and no other symbol has that role.
    fn is_named(&self, role: Role) -> bool {
        self.main_symbols().iter().flatten().any(|it| it.role == Some(role))
            && self.with_role(Some(role)).all(|it| it.is_flagged)
    }

    fn is_open(&self, id: Id) -> bool {
        self.with_role(Some(Role::Open)).any(|it| it.id == id)
    }

    fn blank_row(&self) -> &str {
        let row = self.sheet.find(BLANK).next().and_then(|at| self.sheet.origins.get(at.row));
        row.map_or("", |row| row)
    }
}

impl Symbol {
    /// Whether a flag gives it the opposite of its usual role.
    fn is_reversed(&self) -> bool {
        matches!(
            (self.sense, self.role),
            (Sense::Sure(Role::Wall), Some(Role::Open))
                | (Sense::Sure(Role::Open), Some(Role::Wall))
        )
    }

    fn is_unflagged(&self, role: Role) -> bool {
        self.role.is_none() && self.sense == Sense::Sure(role) && self.count > 1
    }

    fn is_likely_wall(&self) -> bool {
        self.role.map_or(self.sense == Sense::Sure(Role::Wall), |role| role == Role::Wall)
    }
}

fn by_weight(a: Symbol, b: Symbol) -> [Symbol; 2] {
    if a.sense.weight() <= b.sense.weight() { [a, b] } else { [b, a] }
}
