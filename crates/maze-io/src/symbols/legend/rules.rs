//! The symbols that stand for rules and costs. Only a flag makes one, and its cells are open.

use maze_core::{Grid, Pos, Rules};

use super::symbols::{FEW, Legend, Rule, Symbol};
use crate::{
    Error, limits,
    symbols::vocabulary::{Heft, Role, arrow},
};

impl<'a> Legend<'a> {
    /// Finds the symbols of the rules, and sets them aside. A usual floor stays, since it shows what
    /// the other symbols are.
    pub(super) fn follow_rules(&mut self) -> Result<(), Error> {
        let options = self.options;
        let mut costs = options.cost.iter().map(|price| Rule::Cost(price.weight));
        for (flag, name) in options.ruled() {
            let exact = self.symbols.iter().find(|symbol| symbol.is_called(name));
            let other_case = || self.symbols.iter().find(|it| it.name.eq_ignore_ascii_case(name));
            let absent = || Error::usage(format!("the `{flag}` symbol {name} marks no cell"));
            let symbol = *exact.or_else(other_case).ok_or_else(absent)?;
            let rule = match flag {
                "portal" => Rule::Portal,
                "stairs" => Rule::Stairs,
                "collect" => Rule::Collect,
                _ => costs.next().expect("each cost names a symbol"),
            };
            let clashes = |own| matches!((own, rule), (Rule::Cost(a), Rule::Cost(b)) if a != b);
            if symbol.is(Role::Wall) || self.rules_of(&symbol).any(clashes) {
                return Err(Error::usage(format!("{} is given two meanings", symbol.shown())));
            }
            if !self.rules_of(&symbol).any(|own| own == rule) {
                self.rules.push((symbol, rule));
            }
        }
        let open =
            self.symbols.iter().copied().filter(|it| it.role.is_none_or(|role| role == Role::Open));
        let arrows = open.filter_map(|it| Some((it, Rule::OneWay(arrow(it.name)?))));
        let arrows = Vec::from_iter(arrows.filter(|_| options.one_way));
        let letters = if options.keys { self.letters()? } else { Vec::new() };
        self.rules
            .extend(arrows.into_iter().chain(letters.into_iter().map(|it| (it, Rule::Letter))));
        self.symbols.retain(|symbol| {
            let is_floor = symbol.heft() <= Heft::Light && !symbol.id.is_ascii_alphabetic();
            is_floor || symbol.role.is_some() || self.rules.iter().all(|(it, _)| it.id != symbol.id)
        });
        Ok(())
    }

    pub(super) fn rules_of(&self, symbol: &Symbol) -> impl Iterator<Item = Rule> {
        let id = symbol.id;
        self.rules.iter().filter(move |(own, _)| own.id == id).map(|&(_, rule)| rule)
    }

    /// The same letter in the other case, if the sheet has it.
    pub(super) fn partner(&self, letter: &Symbol) -> Option<Symbol<'a>> {
        let is_partner = |it: &Symbol| it.id != letter.id && it.id.eq_ignore_ascii_case(&letter.id);
        self.symbols.iter().copied().find(is_partner)
    }

    /// The keys and doors: every letter that is no ground, no mark of an end and no other rule's.
    fn letters(&mut self) -> Result<Vec<Symbol<'a>>, Error> {
        let is_named = |symbol: &Symbol| self.rules_of(symbol).next().is_some();
        let has_walls =
            self.symbols.iter().any(|it| it.role.or(Role::of(it.name)) == Some(Role::Wall));
        let is_ground = |letter: &Symbol| {
            let is_alone = self.partner(letter).is_none();
            self.symbols.iter().take(2).any(|common| common.id == letter.id)
                && match letter.heft() {
                    Heft::Unknown => letter.count > FEW && is_alone,
                    Heft::Wall if has_walls && !is_alone => false,
                    _ => letter.count > FEW || letter.count > 1 && is_alone,
                }
        };
        let is_free = |letter: &Symbol| match is_named(letter) {
            true => self.partner(letter).is_some_and(|it| it.role.is_none() && !is_named(&it)),
            false => !is_ground(letter),
        };
        let letters = self.unknown().filter(|it| it.id.is_ascii_alphabetic() && is_free(it));
        let mut letters = Vec::from_iter(letters);
        if self.options.one_way
            && let Some(down) = letters.iter().position(|letter| letter.id == b'v')
        {
            letters.remove(down);
            if letters.iter().any(|letter| letter.id == b'V') {
                return Err(Error::usage("v is an arrow under `one-way`, so door V has no key"));
            }
        }
        [Role::Start, Role::Goal].into_iter().for_each(|end| self.exempt(end, &mut letters));
        // A route goes on past a goal that is also to be collected, so it may still be a key.
        let is_passed =
            |it: &Symbol| it.is(Role::Goal) && self.rules_of(it).any(|rule| rule == Rule::Collect);
        letters
            .extend(self.symbols.iter().filter(|it| it.id.is_ascii_lowercase() && is_passed(it)));
        Ok(letters)
    }

    /// Takes the usual mark of `end` out of `letters`. A capital that no key opens is sure to be
    /// that. Another is only if nothing else may give the end.
    fn exempt(&mut self, end: Role, letters: &mut Vec<Symbol<'a>>) {
        let doubt = |it: &Symbol| (self.partner(it).is_some(), it.id.is_ascii_lowercase());
        let is_usual = |it: &Symbol| Role::of(it.name) == Some(end) && !self.is_marked(end);
        let Some(least) = letters.iter().filter(|it| is_usual(it)).map(doubt).min() else { return };
        let is_sure = |it: &Symbol| doubt(it) == (false, false);
        let is_rival = |it: Symbol| {
            it.count == 1
                && is_sure(&it)
                && Role::of_single(it.name) == Some(end)
                && self.rules_of(&it).next().is_none()
                && !(self.options.one_way && arrow(it.name).is_some())
        };
        let has_rival = self.knows(end) || self.unknown().any(is_rival);
        let is_mark =
            |it: &mut Symbol| is_usual(it) && doubt(it) == least && (is_sure(it) || !has_rival);
        let marks = Vec::from_iter(letters.extract_if(.., is_mark).filter(|it| !is_sure(it)));
        self.assumed.extend(marks.iter().map(|it| format!("{} marks the {}", it.name, end.name())));
    }

    /// Keeps an end from being guessed while a lone key or door may mark it.
    pub(super) fn suspect_letters(&mut self) {
        let letters = self.rules.iter().filter(|(_, rule)| *rule == Rule::Letter).map(|it| it.0);
        let is_alone = |letter: &Symbol| letters.clone().all(|it| it.id != letter.id ^ b' ');
        let lone =
            letters.clone().filter(|it| it.count == 1 && is_alone(it)).min_by_key(|it| it.id);
        lone.into_iter().for_each(|letter| self.suspect(letter));
    }

    /// `grid` with the costs of its symbols.
    pub(super) fn priced(&self, grid: Grid) -> Grid {
        if self.options.cost.is_empty() {
            return grid;
        }
        let mut costs = [None; 256];
        for &(symbol, rule) in &self.rules {
            if let Rule::Cost(weight) = rule {
                costs[usize::from(symbol.id)] = Some(weight);
            }
        }
        let cost = |at: Pos| costs[usize::from(self.sheet.row(at.row)[at.col])];
        grid.clone().with_weights(|at| cost(at).unwrap_or_else(|| grid.weight(at)))
    }

    /// The rules, for the cells of the [stacked](Grid::stacked) levels.
    pub(super) fn marked_rules(&self) -> Result<Rules, Error> {
        let marked = self.rules.iter().filter(|(_, rule)| !matches!(rule, Rule::Cost(_)));
        limits::RULES.check(marked.map(|(symbol, _)| symbol.count).sum())?;
        let mut rules = Rules::default();
        for &(Symbol { id, .. }, rule) in &self.rules {
            let cells = self.sheet.find(id).map(|at| self.stacked(at));
            match rule {
                Rule::Cost(_) => {}
                Rule::OneWay(way) => rules.one_way.extend(cells.map(|at| (at, way))),
                Rule::Portal => rules.portals.push(cells.collect()),
                Rule::Letter => rules.keys.extend(cells.map(|at| (at, char::from(id)))),
                Rule::Collect => rules.collect.extend(cells),
                Rule::Stairs => {
                    let next =
                        |at: &Pos| self.sheet.get(Pos::new(at.row + self.level_rows, at.col));
                    let flights = self.sheet.find(id).filter(|at| next(at) == Some(id));
                    rules.stairs.extend(flights.map(|at| self.stacked(at)));
                }
            }
        }
        Ok(rules)
    }

    /// Where a cell of the sheet lies once a row of wall parts the levels.
    pub(super) fn stacked(&self, at: Pos) -> Pos {
        Pos::new(at.row + at.row / self.level_rows, at.col)
    }
}
