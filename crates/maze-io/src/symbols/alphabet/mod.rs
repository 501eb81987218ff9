//! The one place that decides what the symbols of a grid mean.
//!
//! Each step gives roles to symbols that have none yet, from the surest evidence to the weakest.
//! A symbol that is left without one is a question for the user.

mod damage;
mod marks;
mod polarity;
mod rest;
mod shape;
mod terrain;
mod weights;

use maze_core::Pos;

use super::{
    document::Document,
    sheet::{BLANK, Id, Sheet},
    vocabulary::{GAMES, Role, Sense, is_arrow},
};
use crate::{
    Endpoint, Error, ReadOptions,
    draft::{Draft, Drafts},
    limits,
};

/// A symbol of one sheet.
#[derive(Clone, Copy)]
struct Symbol {
    id: Id,
    count: usize,
    sense: Sense,
    role: Option<Role>,
    /// The user gave the role.
    is_flagged: bool,
}

struct Alphabet<'a> {
    sheet: &'a Sheet<'a>,
    options: &'a ReadOptions,
    document: &'a Document<'a>,
    /// The commonest first.
    symbols: Vec<Symbol>,
    assumed: Vec<String>,
    /// Why endpoints must not be guessed.
    doubt: Option<Error>,
    /// The symbol that is a wall by convention alone.
    usual_wall: Option<Id>,
}

/// The mazes that `sheets` hold.
pub(super) fn interpret<'a>(
    sheets: impl Iterator<Item = Result<Sheet<'a>, Error>>,
    options: &ReadOptions,
    document: &Document,
) -> Drafts {
    let mut questions = Vec::new();
    let mut drafts: Drafts =
        sheets.map(|sheet| draft(sheet?, options, document, &mut questions)).collect();
    // The mazes of one file share their conventions, so a doubt about half is a doubt about all.
    let half = drafts.len().saturating_sub(1) / 2;
    if let Some(question) = questions.get(half) {
        let is_by_convention =
            |it: &&mut Result<Draft, _>| it.as_ref().is_ok_and(|it| it.hint.is_some());
        drafts.iter_mut().filter(is_by_convention).for_each(|it| *it = Err(question.clone()));
    }
    let doubt = drafts.iter().flatten().filter_map(|it| it.doubt.as_ref()).nth(half).cloned();
    for draft in drafts.iter_mut().flatten().filter(|draft| draft.doubt.is_none()) {
        draft.doubt.clone_from(&doubt);
    }
    drafts
}

/// The maze on `sheet`. If it is unclear which symbol is the wall, that joins the `questions`.
fn draft(
    mut sheet: Sheet,
    options: &ReadOptions,
    document: &Document,
    questions: &mut Vec<Error>,
) -> Result<Draft, Error> {
    let mut assumed = std::mem::take(&mut sheet.assumed);
    let symbols = flagged_symbols(&mut sheet, options, &mut assumed)?;
    let sheet = &sheet;
    let mut alphabet =
        Alphabet { sheet, options, document, symbols, assumed, doubt: None, usual_wall: None };
    alphabet.refuse_unreadable()?;
    alphabet.refuse_route()?;
    alphabet.assign_weights()?;
    alphabet.assign_stated_marks();
    alphabet.assign_game();
    alphabet.assign_numbered_marks();
    alphabet.assign_letter_marks();
    alphabet.assign_strokes()?;
    alphabet.assign_terrain().inspect_err(|question| questions.push(question.clone()))?;
    alphabet.assign_single_marks();
    alphabet.assign_rest()?;

    let grid = alphabet.weighted(alphabet.grid()?)?;
    let marks = [Role::Start, Role::Goal].into_iter().flat_map(|it| alphabet.with_role(Some(it)));
    limits::MARKS.check(marks.map(|it| it.count).sum())?;
    let (starts, goals) = (alphabet.cells(Role::Start), alphabet.cells(Role::Goal));
    let mut draft = Draft { starts, goals, follows_symbols: true, ..Draft::new(grid) };
    alphabet.refuse_cut_short(&draft)?;
    alphabet.refuse_uneven_row(&draft.grid)?;
    alphabet.close_margin(&mut draft);
    let misgiving = alphabet.inversion(&draft).or_else(|| alphabet.second_maze(&draft.grid));
    draft.hint = alphabet.usual_wall.map(|id| {
        crate::Choice::of("open", alphabet.argument(id))
            .when(format!("if {} is open", alphabet.shown(id)))
    });
    (draft.assumed, draft.doubt) = (alphabet.assumed, sheet.doubt.clone().or(alphabet.doubt));
    sheet.fields.apply(&mut draft);
    draft.doubt = draft.doubt.or(misgiving);
    Ok(draft)
}

/// The symbols of `sheet`, with the roles that the user gave them.
fn flagged_symbols(
    sheet: &mut Sheet,
    options: &ReadOptions,
    assumed: &mut Vec<String>,
) -> Result<Vec<Symbol>, Error> {
    let symbol = |(id, count)| Symbol {
        id,
        count,
        sense: Sense::of(sheet.name(id)),
        role: None,
        is_flagged: false,
    };
    let mut symbols: Vec<Symbol> = sheet.census().into_iter().map(symbol).collect();
    let flags = (options.open.iter().map(|it| (it.as_str(), Role::Open)))
        .chain(options.wall.iter().map(|it| (it.as_str(), Role::Wall)))
        .chain(options.start.iter().filter_map(Endpoint::symbol).map(|it| (it, Role::Start)))
        .chain(options.goals.iter().filter_map(Endpoint::symbol).map(|it| (it, Role::Goal)));
    for (name, role) in flags {
        let id = sheet.id(name);
        let is_alike = |it: &Symbol| match it.id {
            BLANK => name == "space",
            other => other.eq_ignore_ascii_case(&id),
        };
        let exact = symbols.iter().position(|it| it.id == id);
        match exact.or_else(|| symbols.iter().position(is_alike)).map(|at| &mut symbols[at]) {
            Some(Symbol { role: Some(was), .. })
                if *was != role && !is_end_on_floor(*was, role) =>
            {
                return Err(Error::new(format!("the flags give {name} two meanings")));
            }
            Some(symbol) => (symbol.role, symbol.is_flagged) = (Some(role), true),
            None if matches!(role, Role::Start | Role::Goal) => {
                let flag = if role == Role::Start { "--start" } else { "--goal" };
                return Err(Error::new(format!("{flag} {name} marks no cell of the maze")));
            }
            None => assumed.push(format!("no cell holds {name}")),
        }
    }
    Ok(symbols)
}

fn is_end_on_floor(was: Role, now: Role) -> bool {
    was == Role::Open && now != Role::Wall
}

impl Alphabet<'_> {
    fn with_role(&self, role: Option<Role>) -> impl Iterator<Item = Symbol> {
        self.symbols.iter().copied().filter(move |symbol| symbol.role == role)
    }

    fn has(&self, role: Role) -> bool {
        self.with_role(Some(role)).next().is_some()
    }

    /// Whether a flag gives the `end`.
    fn is_placed(&self, end: Role) -> bool {
        if end == Role::Start {
            self.options.start.is_some()
        } else {
            !self.options.goals.is_empty()
        }
    }

    /// Whether neither a mark nor a flag gives the `end`.
    fn lacks(&self, end: Role) -> bool {
        !self.is_placed(end) && !self.has(end)
    }

    /// The arrows that have no role yet, if there are several kinds. They show ways, not ends.
    fn arrows(&self) -> Vec<Id> {
        let spare = self.with_role(None).map(|it| it.id);
        let arrows: Vec<Id> = spare.filter(|&id| is_arrow(self.sheet.name(id))).collect();
        if arrows.len() > 1 { arrows } else { Vec::new() }
    }

    fn assign(&mut self, id: Id, role: Role) {
        self.symbols.iter_mut().filter(|it| it.id == id).for_each(|it| it.role = Some(role));
    }

    fn cells(&self, role: Role) -> Vec<Pos> {
        let mut cells = Vec::new();
        self.with_role(Some(role)).for_each(|symbol| cells.extend(self.sheet.find(symbol.id)));
        cells
    }

    /// A symbol as a sentence shows it.
    fn shown(&self, id: Id) -> &str {
        if id == BLANK { "a blank" } else { self.sheet.name(id) }
    }

    /// A symbol as it is typed in a shell.
    fn argument(&self, id: Id) -> String {
        match self.sheet.name(id) {
            "'" => "\"'\"".into(),
            name if name.starts_with(|c: char| c.is_alphanumeric() || !c.is_ascii()) => name.into(),
            name => format!("'{name}'"),
        }
    }

    fn error_at(&self, id: Id, message: impl Into<String>) -> Error {
        self.document.error(self.sheet.origin(id), message)
    }

    fn refuse_unreadable(&self) -> Result<(), Error> {
        self.with_role(None).try_for_each(|Symbol { id, .. }| {
            let cause = match self.sheet.name(id) {
                "\t" => "a tab stands among the cells, and its width is unknown; use spaces",
                "\u{fffd}" => "this is not UTF-8; save the file as UTF-8",
                "\u{200b}" | "\u{feff}" => "an invisible character stands among the cells",
                "▀" | "▄" => {
                    "a half block draws two cells at once; draw each with a whole block"
                }
                _ if id.is_ascii_control() => "a control character stands among the cells",
                _ => return Ok(()),
            };
            Err(self.error_at(id, cause))
        })
    }

    fn assign_game(&mut self) {
        let name = |symbol: &Symbol| self.sheet.name(symbol.id);
        let game = GAMES.iter().find(|game| {
            game.signs
                .bytes()
                .all(|sign| self.with_role(None).any(|it| it.id.eq_ignore_ascii_case(&sign)))
                && self.with_role(None).all(|it| game.role(name(&it)).is_some())
        });
        let Some(game) = game else { return };
        let is_taken = [Role::Start, Role::Goal].map(|role| self.has(role).then_some(role));
        for symbol in self.symbols.iter_mut().filter(|it| it.role.is_none()) {
            let role = game.role(self.sheet.name(symbol.id));
            symbol.role = if is_taken.contains(&role) { Some(Role::Open) } else { role };
        }
        self.assumed.push(game.reading.into());
    }
}
