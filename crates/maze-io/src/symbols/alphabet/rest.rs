//! The symbols that are neither the main terrain nor an end.

use super::{Alphabet, Symbol, marks::FEW_GOALS};
use crate::{
    Error,
    endpoints::GIVE_MARKS,
    error::listed,
    symbols::{
        sheet::{BLANK, Id, OTHER},
        vocabulary::{FAINT, Role, Sense},
    },
};

/// What people draw a route with, besides arrows.
const TRAILS: &[u8] = b"*oO+xX@";

impl Alphabet<'_> {
    /// Each is the rest of what the user named, a drawn route, or a question.
    pub(super) fn assign_rest(&mut self) -> Result<(), Error> {
        let has = |id: Id| self.symbols.iter().any(|it| it.id == id && it.count > 1);
        let blank = self.symbols.iter().find(|it| it.id == BLANK && !it.is_flagged);
        if blank.is_some() && has(b'0') && has(b'1') && !self.is_named(Role::Wall) {
            let message = "some cells hold no number; give --open ' ' or --wall ' '";
            return Err(self.document.error(self.blank_row(), message));
        }
        // One `#` among walls of lines is as likely to be a mark.
        let walls: Vec<Symbol> = self.with_role(Some(Role::Wall)).collect();
        if let [.., _, last @ Symbol { sense: Sense::Sure(_), is_flagged: false, .. }] = walls[..] {
            self.doubt_ends(last);
        }
        let arrows = self.arrows();
        let are_arrows_a_trail = self.is_trail(&arrows);
        let mut unknown = Vec::new();
        for symbol in self.with_role(None).collect::<Vec<_>>() {
            let is_spare_mark = symbol.sense.is_mark() && symbol.count == 1;
            let is_trail = || {
                TRAILS.contains(&symbol.id) && self.is_trail(&[symbol.id])
                    || are_arrows_a_trail && arrows.contains(&symbol.id)
            };
            let is_obstacle = symbol.count > 2
                && symbol.id != b'1'
                && matches!(symbol.sense, Sense::Relative(FAINT..));
            let twin = self.other_case(symbol);
            match (self.is_named(Role::Wall), self.is_named(Role::Open)) {
                _ if is_spare_mark => {
                    self.assign(symbol.id, Role::Open);
                    self.doubt_ends(symbol);
                }
                // What one flag leaves over is the opposite.
                (is_open, is_wall) if is_open != is_wall => {
                    self.assume(is_wall.then_some(symbol), is_open.then_some(symbol));
                    self.doubt_ends(symbol);
                }
                _ if twin == Some(Role::Wall) && is_trail() => unknown.push(symbol.id),
                _ if twin == Some(Role::Wall) => self.assume(Some(symbol), None),
                _ if symbol.id == b'0' && self.has(Role::Wall) && !self.is_open(b'1')
                    || twin == Some(Role::Open)
                    || symbol.count == 2 && self.fills_the_doors(symbol)
                    || is_trail() =>
                {
                    self.assume(None, Some(symbol));
                }
                _ if is_obstacle && self.is_only_framed() => self.assume(Some(symbol), None),
                _ => unknown.push(symbol.id),
            }
        }
        if unknown.is_empty() { Ok(()) } else { Err(self.question_about(&unknown)) }
    }

    /// Keeps an end from being guessed if `symbol` may mark it.
    fn doubt_ends(&mut self, symbol: Symbol) {
        if symbol.count == 1 && self.doubt.is_none() {
            let message = format!("{} may mark an endpoint; {GIVE_MARKS}", self.shown(symbol.id));
            self.doubt = Some(self.error_at(symbol.id, message));
        }
    }

    fn question_about(&self, unknown: &[Id]) -> Error {
        let (first, flag) = (unknown[0], self.argument(unknown[0]));
        let count = self.sheet.find(first).take(FEW_GOALS + 1).count();
        let ends = [(Role::Start, "--start", 1), (Role::Goal, "--goal", FEW_GOALS)];
        // In other languages S is the exit, and G may be a ghost, so a lone letter may be either end.
        let is_lone_letter = count == 1 && first.is_ascii_alphabetic();
        let is_open_to = |end: Role| {
            self.lacks(end) || is_lone_letter && !self.is_placed(end) && !self.lacks(Role::Start)
        };
        let ends = ends.into_iter().filter(|&(end, _, most)| count <= most && is_open_to(end));
        let ends: String = ends.map(|(_, name, _)| format!("{name} {flag}, ")).collect();
        let mut flags = match first == OTHER || self.sheet.value(first).is_some() {
            true => format!(
                "{ends}--wall {flag}, --open {flag} or, if the numbers are costs, --weights"
            ),
            false => format!("{ends}--wall {flag} or --open {flag}"),
        };
        let walls: Vec<Symbol> = self.with_role(Some(Role::Wall)).collect();
        let may_be_items = ends.is_empty() || !self.lacks(Role::Start) && !self.lacks(Role::Goal);
        if let ([_, _, ..], [wall], true) = (unknown, &walls[..], may_be_items) {
            flags += &format!("; or give only --wall {} to open them all", self.argument(wall.id));
        }
        let names: Vec<&str> = unknown.iter().map(|&id| self.shown(id)).collect();
        let verb = if names.len() == 1 { "is" } else { "are" };
        self.error_at(first, format!("nothing shows what {} {verb}; give {flags}", listed(&names)))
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
