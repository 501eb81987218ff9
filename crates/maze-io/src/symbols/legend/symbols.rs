//! The symbols of a sheet, and the roles that the flags, the file and custom give them.

use maze_core::{Direction, Place, Pos, Weight};

use crate::{
    Choice, Endpoint, Error, ReadOptions,
    symbols::{
        notes::Notes,
        sheet::{BLANK, Id, LABEL, NUMBER, OTHER, Sheet, census, plain},
        vocabulary::{self, ALPHABETS, Heft, Role},
    },
};

/// The most goals that one symbol marks, unless it is sure to be a goal. More are a kind of ground.
pub(super) const FEW: usize = 4;

/// What a symbol stands for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rule {
    Cost(Weight),
    OneWay(Direction),
    Portal,
    Stairs,
    /// A key or a door.
    Letter,
    Collect,
}

/// One symbol of a sheet.
#[derive(Clone, Copy)]
pub(super) struct Symbol<'a> {
    pub(super) id: Id,
    pub(super) name: &'a str,
    pub(super) count: usize,
    pub(super) role: Option<Role>,
    pub(super) is_flagged: bool,
}

impl Symbol<'_> {
    pub(super) fn is(&self, role: Role) -> bool {
        self.role == Some(role)
    }

    pub(super) fn heft(&self) -> Heft {
        Heft::of(self.name)
    }

    pub(super) fn value(&self) -> Option<f64> {
        vocabulary::number(self.name)
    }

    /// Its name in a sentence.
    pub(super) fn shown(&self) -> &str {
        if self.id == BLANK { "a blank" } else { self.name }
    }

    /// The choice to give it `role`.
    pub(super) fn choice(&self, role: Role) -> Choice {
        Choice::of(role.name(), self.name)
    }

    /// Whether a flag that says `name` means it.
    pub(super) fn is_called(&self, name: &str) -> bool {
        match self.id {
            BLANK => vocabulary::is_blank(name) || name == "space" || name == "blank",
            _ => {
                self.name == plain(name)
                    || self.value().is_some() && self.value() == vocabulary::number(name)
            }
        }
    }
}

/// The roles that are known so far.
pub(super) struct Legend<'a> {
    pub(super) sheet: &'a Sheet,
    /// The height of each level on the sheet.
    pub(super) level_rows: usize,
    pub(super) notes: &'a Notes,
    pub(super) options: &'a ReadOptions,
    /// The commonest first.
    pub(super) symbols: Vec<Symbol<'a>>,
    pub(super) rules: Vec<(Symbol<'a>, Rule)>,
    pub(super) assumed: Vec<String>,
    /// Why no end may be guessed.
    pub(super) doubt: Option<Error>,
}

impl<'a> Legend<'a> {
    /// The symbols of `sheet`, with the roles that the flags give them. Costs are no symbols.
    pub(super) fn new(
        sheet: &'a Sheet,
        level_rows: usize,
        notes: &'a Notes,
        options: &'a ReadOptions,
        assumed: Vec<String>,
    ) -> Result<Self, Error> {
        let symbol = |(id, count)| Symbol {
            id,
            name: sheet.names.name(id),
            count,
            role: None,
            is_flagged: false,
        };
        let is_cost = |symbol: &Symbol| {
            options.weights
                && (symbol.id == NUMBER
                    || symbol.id.is_ascii_digit()
                        && !options.ruled().any(|(_, name)| symbol.is_called(name)))
        };
        let symbols =
            census(&sheet.cells).into_iter().map(symbol).filter(|it| !is_cost(it)).collect();
        let rules = Vec::new();
        let mut legend =
            Self { sheet, level_rows, notes, options, symbols, rules, assumed, doubt: None };
        legend.follow_flags()?;
        legend
            .symbols
            .iter()
            .filter(|symbol| symbol.role.is_none())
            .try_for_each(|symbol| legend.check(symbol))?;
        Ok(legend)
    }

    /// Fails on what is damage or margin in any grid.
    fn check(&self, symbol: &Symbol) -> Result<(), Error> {
        let at = || self.place(symbol);
        Err(match symbol.id {
            OTHER | NUMBER if !self.options.weights => Error::question(
                "it has too many different values to be walls and floor",
                [Choice::of("weights", true).when("if they are costs")],
            ),
            LABEL | OTHER => {
                Error::question(format!("cell {} holds a label", at()), [Choice::any("crop")])
            }
            b'\t' => {
                Error::new(format!("cell {} is a tab, whose width is unknown; use spaces", at()))
            }
            id if id.is_ascii_control() => {
                Error::new(format!("cell {} is a control character", at()))
            }
            _ if symbol.name == "\u{fffd}" => {
                Error::new("the text is neither UTF-8 nor UTF-16; save it as UTF-8")
            }
            _ => return Ok(()),
        })
    }

    fn follow_flags(&mut self) -> Result<(), Error> {
        let options = self.options;
        let ends = |role, ends: &'a [Endpoint]| {
            ends.iter().filter_map(move |end| Some((end.symbol()?, role)))
        };
        let terrain =
            |role, names: &'a [String]| names.iter().map(move |name| (name.as_str(), role));
        let flags = Vec::from_iter(
            (terrain(Role::Wall, &options.wall).chain(terrain(Role::Open, &options.open))).chain(
                ends(Role::Start, options.start.as_slice()).chain(ends(Role::Goal, &options.goals)),
            ),
        );
        for symbol in &mut self.symbols {
            let mut exact =
                flags.iter().filter(|(name, _)| symbol.is_called(name)).map(|&(_, role)| role);
            // A letter counts in either case. A mark counts only in its own if the grid has that,
            // and so does any letter beside rules.
            let other_case = flags.iter().find(|(name, role)| {
                name.eq_ignore_ascii_case(symbol.name)
                    && !((role.is_end() || options.marks_rules())
                        && name.len() == 1
                        && self.sheet.cells.contains(&name.as_bytes()[0]))
            });
            let role = exact.next().or(other_case.map(|&(_, role)| role));
            if exact.any(|other| Some(other) != role) {
                return Err(Error::usage(format!("{} is given two meanings", symbol.shown())));
            }
            (symbol.role, symbol.is_flagged) = (role, role.is_some());
        }
        Ok(())
    }

    /// Follows notes like `3 = start, 2 = goal`, if they name both ends.
    pub(super) fn follow_key(&mut self) {
        let marked = |role: Role| {
            let mut names = self.notes.key.iter().filter(|(_, named)| *named == role);
            let is_rare = |symbol: &&Symbol| symbol.role.is_none() && symbol.count <= FEW;
            names.find_map(|(name, _)| {
                self.symbols.iter().filter(is_rare).find(|symbol| symbol.is_called(name))
            })
        };
        if let [Some(&start), Some(&goal)] = [Role::Start, Role::Goal].map(marked)
            && start.id != goal.id
            && !self.has(Role::Start)
            && !self.has(Role::Goal)
        {
            self.set(start, Role::Start);
            self.set(goal, Role::Goal);
        }
    }

    /// Follows a known alphabet, if the sheet has its signs and no symbol outside it. A floor with
    /// a rule is then open, unless the alphabet makes goals of it.
    pub(super) fn follow_alphabets(&mut self) {
        let found = ALPHABETS.iter().find(|alphabet| {
            let ruled = self.rules.iter().map(|(symbol, _)| symbol);
            let ruled = ruled.filter(|symbol| alphabet.role(symbol.name) == Some(Role::Open));
            let all = self.symbols.iter().chain(ruled);
            let has = |sign: u8| all.clone().any(|symbol| symbol.id.eq_ignore_ascii_case(&sign));
            let agrees = |symbol: &Symbol| match alphabet.role(symbol.name) {
                Some(end) if end.is_end() && symbol.count > 1 && !b".G".contains(&symbol.id) => {
                    false
                }
                role => role.is_some() && symbol.role.is_none_or(|own| Some(own) == role),
            };
            alphabet.signs.bytes().all(has) && self.symbols.iter().all(agrees)
        });
        if let Some(alphabet) = found {
            self.symbols.iter_mut().for_each(|symbol| symbol.role = alphabet.role(symbol.name));
            // What follows the comma is about things that no rule covers.
            let brief =
                alphabet.reading.split_once(", and").filter(|_| !self.options.collect.is_empty());
            self.assumed.push(brief.map_or(alphabet.reading, |(brief, _)| brief).into());
        }
        for floor in self.symbols.iter_mut().filter(|symbol| symbol.role.is_none()) {
            if self.rules.iter().any(|(ruled, _)| ruled.id == floor.id) {
                (floor.role, floor.is_flagged) = (Some(Role::Open), true);
            }
        }
    }

    /// Gives `#`, `.`, `S` and the like their usual roles.
    pub(super) fn follow_vocabulary(&mut self) -> Result<(), Error> {
        let is_taken = [Role::Start, Role::Goal].map(|end| self.is_marked(end));
        let usual = |symbol: &Symbol| Role::of(symbol.name);
        let is_goal = |symbol: &&Symbol| symbol.role.is_none() && usual(symbol) == Some(Role::Goal);
        let has_floor = self.symbols.iter().any(|symbol| symbol.heft() <= Heft::Light);
        let rarest_goal = self.symbols.iter().rfind(is_goal).map_or(0, |symbol| symbol.count);
        for index in 0..self.symbols.len() {
            let symbol = self.symbols[index];
            match usual(&symbol).filter(|_| symbol.role.is_none()) {
                // One `#` among other walls may be a mark, and E may stand for empty.
                Some(Role::Wall) if symbol.count == 1 && self.has_other_walls() => {}
                Some(Role::Goal)
                    if index < 2
                        && symbol.count > FEW
                        && (!has_floor || rarest_goal < symbol.count) => {}
                Some(role) if role.is_end() && is_taken[usize::from(role == Role::Goal)] => {
                    self.set(symbol, Role::Open);
                    self.suspect(symbol);
                }
                Some(role) => self.set(symbol, role),
                None => {}
            }
        }
        let mut goals =
            self.symbols.iter().filter(|symbol| symbol.is(Role::Goal) && !symbol.is_flagged);
        match [goals.next(), goals.next()] {
            [Some(a), Some(b)] if self.options.goals.is_empty() => Err(Error::question(
                format!("{} and {} could each mark the goal", a.name, b.name),
                [a.choice(Role::Goal), b.choice(Role::Goal)],
            )),
            _ => Ok(()),
        }
    }

    fn has_other_walls(&self) -> bool {
        let is_ground =
            |symbol: &&Symbol| symbol.count > 1 && !Role::of(symbol.name).is_some_and(Role::is_end);
        let grounds = self.symbols.iter().filter(is_ground);
        grounds.clone().count() > 1
            && grounds.clone().any(|symbol| Role::of(symbol.name) != Some(Role::Open))
    }

    /// Keeps any end from being guessed, since `symbol` may mark it.
    pub(super) fn suspect(&mut self, symbol: Symbol) {
        let cause = format!("{} at {} may mark an endpoint", symbol.shown(), self.place(&symbol));
        let question = Error::question(cause, self.as_an_end(&symbol)).offer(Choice::ends());
        self.doubt.get_or_insert(question);
    }

    /// The choices that make `symbol` an end that is missing, and leave none to be guessed.
    pub(super) fn as_an_end(&self, symbol: &Symbol) -> Vec<Choice> {
        let missing = [Role::Start, Role::Goal].into_iter().filter(|&role| !self.knows(role));
        let choice = |role: Role| match self.knows(role.opposite()) {
            true => symbol.choice(role),
            false => symbol.choice(role).and_any(role.opposite().name()),
        };
        missing.filter(|_| symbol.count == 1).map(choice).collect()
    }

    pub(super) fn set(&mut self, symbol: Symbol, role: Role) {
        self.symbols
            .iter_mut()
            .filter(|own| own.id == symbol.id)
            .for_each(|own| own.role = Some(role));
    }

    pub(super) fn has(&self, role: Role) -> bool {
        self.symbols.iter().any(|symbol| symbol.is(role))
    }

    /// Whether a mark, a flag or a note gives this end.
    pub(super) fn knows(&self, end: Role) -> bool {
        let is_flagged = match end {
            Role::Start => self.options.start.is_some(),
            _ => !self.options.goals.is_empty(),
        };
        is_flagged || self.has(end) || self.notes.places(end)
    }

    /// Whether a mark gives this end, or a flag names the symbol that does.
    pub(super) fn is_marked(&self, end: Role) -> bool {
        let flagged =
            if end == Role::Start { self.options.start.as_slice() } else { &self.options.goals };
        self.has(end) || flagged.iter().any(|end| end.symbol().is_some())
    }

    pub(super) fn ids(&self, role: Role) -> Vec<Id> {
        self.symbols.iter().filter(|symbol| symbol.is(role)).map(|symbol| symbol.id).collect()
    }

    /// The symbols that have no role yet.
    pub(super) fn unknown(&self) -> impl Iterator<Item = Symbol<'a>> {
        self.symbols.iter().copied().filter(|symbol| symbol.role.is_none())
    }

    /// The first cell that holds `symbol`.
    pub(super) fn first(&self, symbol: &Symbol) -> Pos {
        self.sheet.find(symbol.id).next().unwrap_or(Pos::new(0, 0))
    }

    /// That cell, as users know it.
    pub(super) fn place(&self, symbol: &Symbol) -> Place {
        let (at, rows) = (self.first(symbol), self.level_rows);
        if rows < self.sheet.rows {
            Place::Level([at.row / rows, at.row % rows, at.col])
        } else {
            at.into()
        }
    }

    /// The symbols round the edge of the sheet.
    pub(super) fn border(&self) -> impl Iterator<Item = Id> {
        crate::border::ring(self.sheet.rows, self.sheet.cols).filter_map(|at| self.sheet.get(at))
    }
}
