//! Which symbols are walls and which are open.

use super::{Alphabet, Symbol, polarity::Evidence};
use crate::{
    Error,
    error::listed,
    symbols::{
        sheet::{BLANK, Id},
        vocabulary::{HEAVIEST, LIGHT, Role, Sense, is_box_drawing},
    },
};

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

    /// The wall and the floor. The only error is the question of which is which.
    pub(super) fn assign_terrain(&mut self) -> Result<(), Error> {
        self.assign_heavy_trail();
        self.assign_usual_terrain()?;
        let main = self.main_symbols();
        let find =
            |role| main.into_iter().flatten().find(|it| it.role == Some(role) && !it.is_flagged);
        match find(Role::Wall).zip(find(Role::Open)) {
            Some((wall, floor)) if self.is_road(wall, floor) => {
                let cause = format!("{} winds from end to end like a road", self.shown(wall.id));
                Err(self.question(&cause, floor, wall))
            }
            _ => Ok(()),
        }
    }

    /// A line of `#` from end to end is a route, in a maze that something else walls in.
    fn assign_heavy_trail(&mut self) {
        let Some(hash) = self.with_role(None).find(|it| it.id == b'#') else { return };
        let is_outer_wall = |it: &Symbol| {
            it.id != hash.id && it.sense.weight() > LIGHT && self.is_border(it.id, hash.id)
        };
        if self.symbols.len() > 4 && self.symbols.iter().any(is_outer_wall) && self.is_trail(b"#") {
            self.assume(None, Some(hash));
        }
    }

    /// The symbols that speak for themselves, then a wall and a floor from the two commonest.
    fn assign_usual_terrain(&mut self) -> Result<(), Error> {
        let main = self.main_symbols();
        match main {
            [Some(a), Some(b)] if self.reverses(a, b) => self.oppose(b, a),
            [Some(a), Some(b)] if self.reverses(b, a) => self.oppose(a, b),
            _ => {}
        }
        let is_floor = |it: Option<Symbol>| it.is_some_and(|it| it.is_unflagged(Role::Open));
        let has_wall = self.symbols.iter().any(|it| it.is_likely_wall());
        if let ([Some(a), Some(b)], true) = (main, main.into_iter().all(is_floor) && !has_wall) {
            return self.choose(a, b);
        }
        // One `#` in a maze whose walls are something else may be a missing end.
        let has_other_wall =
            main.iter().flatten().any(|it| it.count > 2 && it.sense.weight() > LIGHT)
                && main.iter().flatten().all(|it| it.count > 1);
        let may_mark = has_other_wall && (self.lacks(Role::Start) || self.lacks(Role::Goal));
        for symbol in self.symbols.iter_mut().filter(|it| it.role.is_none()) {
            match symbol.sense {
                Sense::Sure(Role::Wall) if may_mark && symbol.count == 1 => {}
                Sense::Sure(role @ (Role::Wall | Role::Open)) => symbol.role = Some(role),
                _ => {}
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

    /// Whether the flag on one main symbol turns the `other` round: `--open '#'` does, and so does
    /// `--wall o` beside `#` where nothing else could be the floor, or `--open ' '` beside `.` where
    /// nothing else could be the wall.
    fn reverses(&self, flagged: Symbol, other: Symbol) -> bool {
        let is_terrain = |it: &&Symbol| it.count > 1 || it.sense.weight() <= LIGHT;
        let is_needed = match flagged.role {
            Some(Role::Wall) => flagged.sense.weight() <= LIGHT,
            Some(Role::Open) => other.is_unflagged(Role::Open) && self.options.wall.is_empty(),
            _ => false,
        };
        let are_alone = self.symbols.iter().filter(is_terrain).count() == 2;
        other.role.is_none() && (flagged.is_reversed() || is_needed && are_alone)
    }

    /// The two commonest symbols that may be terrain.
    pub(super) fn main_symbols(&self) -> [Option<Symbol>; 2] {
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
        // A few obstacles in a field leave a border too.
        let inside = self.sheet.rows.saturating_sub(2) * self.sheet.cols.saturating_sub(2);
        let walls_in = |wall: Symbol, floor: Symbol| {
            self.is_border(wall.id, floor.id) && floor.count * 4 >= inside
        };
        let (wall, floor) = match heavy.sense.weight() - light.sense.weight() {
            _ if heavy.sense.weight() == HEAVIEST => match self.evidence_against(heavy, light) {
                Evidence::Some(cause) if !self.has(Role::Start) => {
                    return Err(self.question(&cause, light, heavy));
                }
                _ => (heavy, light),
            },
            0 | 1 if walls_in(heavy, light) => (heavy, light),
            0 | 1 if walls_in(light, heavy) => (light, heavy),
            0 | 1 => return Err(self.question("nothing shows which is the wall", light, heavy)),
            _ => match self.evidence_against(heavy, light) {
                Evidence::None => {
                    self.usual_wall = Some(heavy.id);
                    (heavy, light)
                }
                Evidence::Some(_) if self.holds_both_ends(heavy, light) => (light, heavy),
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
        let mut flags = format!("give --open {first} or --open {second}");
        let is_other = |it: &Symbol| it.count > 1 && ![heavy.id, light.id].contains(&it.id);
        let others = self.with_role(None).filter(is_other).filter(|it| !it.sense.is_mark());
        let others: Vec<&str> = others.map(|it| self.shown(it.id)).collect();
        if !others.is_empty() {
            flags += &format!(", and another for {} unless that is wall", listed(&others));
        }
        Error::new(format!("{a} or {b} could be open, and {cause}; {flags}"))
    }

    fn oppose(&mut self, symbol: Symbol, other: Symbol) {
        match other.role {
            Some(Role::Wall) => self.assume(None, Some(symbol)),
            _ => self.assume(Some(symbol), None),
        }
    }

    pub(super) fn assume(&mut self, wall: Option<Symbol>, floor: Option<Symbol>) {
        let mut parts = Vec::new();
        for (symbol, role, words) in [(wall, Role::Wall, "a wall"), (floor, Role::Open, "open")] {
            if let Some(Symbol { id, .. }) = symbol {
                self.assign(id, role);
                parts.push(format!("{} is {words}", self.shown(id)));
            }
        }
        self.assumed.push(parts.join(" and "));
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
