//! Which symbols are wall and which are floor.

use super::symbols::{Legend, Symbol};
use crate::{
    Choice, Error,
    error::listed,
    symbols::{
        sheet::BLANK,
        vocabulary::{Heft, Role, arrow, is_frame},
    },
};

/// A wall and a floor that only their looks have told apart.
#[derive(Clone, Copy)]
pub(super) struct Guess<'a> {
    pub(super) wall: Symbol<'a>,
    pub(super) floor: Symbol<'a>,
}

impl<'a> Legend<'a> {
    /// Makes the two commonest symbols a wall and a floor.
    pub(super) fn judge_terrain(&mut self) -> Result<Option<Guess<'a>>, Error> {
        let has_inner_lines = self.follow_frame();
        let (a, b) = match self.main() {
            [Some(a), Some(b)] => (a, b),
            [Some(only), None] if only.role.is_none() => {
                self.assume(only, if only.heft() > Heft::Light { Role::Wall } else { Role::Open });
                return Ok(
                    (only.heft() == Heft::Faint).then_some(Guess { wall: only, floor: only })
                );
            }
            _ => return Ok(None),
        };
        let is_only = |role: Role| {
            let has =
                |symbol: &Symbol| symbol.is(role) && symbol.count > 1 && !is_frame(symbol.name);
            !(self.symbols.iter().any(has) || role == Role::Wall && has_inner_lines)
        };
        let (known, other) = if b.is_flagged || a.role.is_none() { (b, a) } else { (a, b) };
        match (known.role, other.role) {
            (None, _) => return self.weigh(a, b),
            (Some(role), None)
                if is_only(role.opposite()) || other.id == b'0' && role == Role::Wall =>
            {
                self.assume(other, role.opposite());
            }
            (Some(role), Some(same))
                if role == same && !other.is_flagged && is_only(role.opposite()) =>
            {
                match known.is_flagged {
                    true if self.names_only(role) => self.assume(other, role.opposite()),
                    false if role == Role::Open && !self.has(Role::Wall) => {
                        return self.weigh(a, b);
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        Ok(None)
    }

    /// Makes walls of bars and box characters, and of `+` and `-` with them, beside a usual floor.
    /// Says whether they are more than the border.
    fn follow_frame(&mut self) -> bool {
        let frame = Vec::from_iter(self.unknown().filter(|symbol| is_frame(symbol.name)));
        if !self.has(Role::Open) || frame.iter().all(|symbol| b"+-".contains(&symbol.id)) {
            return false;
        }
        frame.iter().for_each(|&symbol| self.set(symbol, Role::Wall));
        let on_border =
            self.border().filter(|id| frame.iter().any(|symbol| symbol.id == *id)).count();
        frame.iter().map(|symbol| symbol.count).sum::<usize>() > on_border
    }

    /// The two commonest symbols that are neither marks nor a frame.
    fn main(&self) -> [Option<Symbol<'a>>; 2] {
        let may_be_mark = |symbol: &Symbol| match symbol.heft() {
            _ if symbol.count > 1 && symbol.id != b'3' => false,
            Heft::Unknown => {
                symbol.count == 1 || self.symbols.iter().any(|two| two.id == b'2' && two.count == 1)
            }
            _ => {
                symbol.count == 1
                    && Role::of_single(symbol.name).is_some()
                    && !(self.knows(Role::Start) && self.knows(Role::Goal))
            }
        };
        let mut grounds = self.symbols.iter().copied().filter(|symbol| match symbol.role {
            None => !may_be_mark(symbol),
            Some(role) => !role.is_end() && (symbol.is_flagged || !is_frame(symbol.name)),
        });
        [grounds.next(), grounds.next()]
    }

    /// The heavier of two symbols is the wall. Between equals, the one that forms the border is.
    fn weigh(&mut self, a: Symbol<'a>, b: Symbol<'a>) -> Result<Option<Guess<'a>>, Error> {
        let (mut wall, mut floor) = if a.heft() >= b.heft() { (a, b) } else { (b, a) };
        let is_close = wall.heft() == floor.heft()
            || floor.heft() >= Heft::Faint && wall.heft() < Heft::Wall
            || wall.heft() == Heft::Light;
        let is_reversed = match is_close {
            true if self.is_border(wall, floor) => false,
            true if self.is_border(floor, wall) => true,
            true if wall.heft() == Heft::Light && floor.heft() == Heft::Floor => false,
            true => return Err(self.which_is_open(wall, floor, "nothing shows which is the wall")),
            false => wall.heft() < Heft::Wall && self.is_lattice(floor),
        };
        if is_reversed {
            (wall, floor) = (floor, wall);
        }
        self.set(wall, Role::Wall);
        self.set(floor, Role::Open);
        self.assumed.push(format!("{} is a wall and {} is open", wall.shown(), floor.shown()));
        let is_faint = wall.heft() == Heft::Faint || wall.value().is_some_and(|value| value > 0.0);
        Ok((!is_close && !is_reversed && is_faint).then_some(Guess { wall, floor }))
    }

    /// Whether `outer` is the border but for two doors, round a fair share of `inner`, with no mark
    /// in a corner.
    pub(super) fn is_border(&self, outer: Symbol, inner: Symbol) -> bool {
        let (rows, cols) = (self.sheet.rows, self.sheet.cols);
        let corners =
            [0, cols - 1, (rows - 1) * cols, rows * cols - 1].map(|at| self.sheet.cells[at]);
        rows.min(cols) > 2
            && inner.count * 4 >= (rows - 2) * (cols - 2)
            && corners.iter().filter(|&&id| id != outer.id && id != inner.id).count() < 2
            && self.border().filter(|&id| id != outer.id).nth(2).is_none()
    }

    /// Whether `wall` is the border and every post of a lattice whose rooms are joined by doors.
    fn is_lattice(&self, wall: Symbol) -> bool {
        let (rows, cols) = (self.sheet.rows, self.sheet.cols);
        let rooms = (rows / 2) * (cols / 2);
        let walls_at = |parity: usize| {
            let rows = (parity..rows).step_by(2).map(|row| self.sheet.row(row));
            rows.flat_map(move |cells| cells.iter().skip(parity).step_by(2))
                .map(|&id| id == wall.id)
        };
        rooms >= 9
            && rows * cols - wall.count >= rooms * 3 / 2
            && walls_at(0).all(|is_wall| is_wall)
            && walls_at(1).filter(|&is_wall| is_wall).count() * 10 <= rooms
            && self.border().filter(|&id| id != wall.id).nth(2).is_none()
    }

    /// The question of which of two symbols is the floor.
    pub(super) fn which_is_open(&self, a: Symbol, b: Symbol, reason: &str) -> Error {
        let choice = |open: Symbol, wall: Symbol| {
            self.settling(open, Role::Open, Some(wall)).when(match (open.name, wall.name) {
                ("255", "0") => "if it is a picture with a white floor",
                ("0", "255") => "if it is a map of occupied cells",
                _ => "",
            })
        };
        let cause = format!("{} or {} could be open, and {reason}", a.shown(), b.shown());
        Error::question(cause, [choice(a, b), choice(b, a)])
    }

    /// The choice that gives `symbol` a `role`. Where that alone would settle other symbols unasked,
    /// it names its `counterpart` too.
    pub(super) fn settling(
        &self,
        symbol: Symbol,
        role: Role,
        counterpart: Option<Symbol>,
    ) -> Choice {
        let is_third = |other: Symbol| {
            other.id != symbol.id && counterpart.is_none_or(|named| named.id != other.id)
        };
        match counterpart.filter(|_| self.unknown().any(is_third)) {
            Some(other) => symbol.choice(role).and(role.opposite().name(), other.name),
            None => symbol.choice(role),
        }
    }

    /// Whether the flags name symbols as `role`, and none as its opposite.
    fn names_only(&self, role: Role) -> bool {
        let [walls, open] = [&self.options.wall, &self.options.open].map(|named| !named.is_empty());
        (walls, open) == (role == Role::Wall, role == Role::Open)
    }

    fn assume(&mut self, symbol: Symbol, role: Role) {
        self.set(symbol, role);
        let meaning = if role == Role::Wall { "a wall" } else { "open" };
        self.assumed.push(format!("{} is {meaning}", symbol.shown()));
    }

    /// Gives a role to every symbol that is left, or asks. Says whether any became a wall.
    pub(super) fn judge_rest(&mut self) -> Result<bool, Error> {
        let main = self.main().into_iter().flatten();
        let mut named = main.clone().filter(|symbol| symbol.is_flagged).filter_map(|it| it.role);
        let rest = named.find(|&role| self.names_only(role)).map(Role::opposite);
        let has_numbers = main.clone().filter(|symbol| symbol.value().is_some()).count() == 2;
        if has_numbers
            && let Some(blank) =
                self.symbols.iter_mut().find(|symbol| symbol.id == BLANK && !symbol.is_flagged)
        {
            blank.role = None;
        }
        let walls = self.ids(Role::Wall).len();
        for symbol in Vec::from_iter(self.unknown()) {
            let is_wall = Role::of(symbol.name) == Some(Role::Wall)
                || self
                    .symbols
                    .iter()
                    .any(|wall| wall.is(Role::Wall) && wall.name.eq_ignore_ascii_case(symbol.name))
                || self.options.weights && symbol.count > 1 && symbol.heft() == Heft::Wall;
            let Some(role) = is_wall.then_some(Role::Wall).or(rest) else { continue };
            self.assume(symbol, role);
            if symbol.count == 1 {
                self.suspect(symbol);
            }
        }
        match self.unknown().next() {
            Some(first) => Err(self.what_is(first)),
            None => Ok(self.ids(Role::Wall).len() > walls),
        }
    }

    /// The question about the symbols that are left, with the ways to settle the `first`.
    fn what_is(&self, first: Symbol) -> Error {
        let names = Vec::from_iter(self.unknown().map(|symbol| symbol.shown().to_string()));
        let (verb, at) = (if names.len() == 1 { "is" } else { "are" }, self.place(&first));
        let cause = format!("nothing shows what {} {verb}, first at {at}", listed(&names));
        let has_costs = !self.options.weights
            && self.unknown().any(|symbol| symbol.count > 1 && symbol.value().is_some());
        let costs = has_costs.then(|| Choice::of("weights", true).when("if the numbers are costs"));
        let is_main = self.main().iter().flatten().any(|symbol| symbol.id == first.id);
        let terrain = [Role::Wall, Role::Open].map(|role| {
            let counterpart =
                self.symbols.iter().find(|symbol| is_main && symbol.is(role.opposite()));
            self.settling(first, role, counterpart.copied())
        });
        let wall = self.main().into_iter().flatten().find(|symbol| symbol.is(Role::Wall));
        let all = wall.filter(|_| names.len() > 1 && !self.options.names_terrain());
        let all = all.map(|wall| wall.choice(Role::Wall).when("to open them all"));
        let arrows =
            arrow(first.name).map(|_| Choice::of("one-way", true).when("if it is an arrow"));
        let keys =
            self.partner(&first).map(|_| Choice::of("keys", true).when("for keys and doors"));
        let others = costs.into_iter().chain(all).chain(arrows).chain(keys);
        Error::question(cause, self.as_an_end(&first).into_iter().chain(terrain).chain(others))
    }
}
