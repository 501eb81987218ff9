//! Finds the route among the titles, labels and remarks of an answer.

use super::{
    claim::{self, HOPELESS},
    tokens::{Gap, Kind, Token, tokens},
    vocabulary::{self, CELL_WORDS, FILLERS, REMARKS, ROUTE_LABELS, resembles_moves},
};
use crate::{Error, error::listed};

const CRASHED: &str = "this looks like a program's failure, not a claim that there is no route";
const UNCLEAR: &str = "this does not plainly say that there is no route; if so, write \"no route\"";

/// The part of an answer that lists the route.
pub(super) struct Passage<'a> {
    text: &'a str,
    pub(super) tokens: Vec<Token<'a>>,
    /// The last line above the route, which may name its columns.
    pub(super) heading: Vec<Token<'a>>,
    /// The numbers of the lines that were passed over.
    skipped: Vec<usize>,
}

struct Line<'a> {
    number: usize,
    is_claim: bool,
    label: Vec<Token<'a>>,
    body: Vec<Token<'a>>,
}

impl<'a> Passage<'a> {
    /// `None` if the answer says that there is no route.
    pub(super) fn find(text: &'a str) -> Result<Option<Self>, Error> {
        let lines: Vec<Line> = lines(text).collect();
        let error = |line: &Line, why: &str| Error::new(why).at(text, line.first().text);
        // `Start:` and `Visited:` list cells too, so an unknown label is the last resort.
        let denial = lines.iter().find(|line| line.denies());
        let trusts_any_label = denial.is_none() && !lines.iter().any(|it| it.is_route(false));
        let is_route = |line: &Line| line.is_route(trusts_any_label);

        let first = lines.iter().position(is_route).unwrap_or(lines.len());
        let end = lines.iter().rposition(is_route).map_or(first, |last| last + 1);
        let route = &lines[first..end];
        match denial {
            Some(line) if route.iter().all(|line| line.is_punctuation()) => {
                return match claim::crash(text) {
                    Some(sign) => Err(Error::new(CRASHED).at(text, sign)),
                    None if lines.iter().any(|line| line.is_claim) => Ok(None),
                    None => Err(error(line, UNCLEAR)),
                };
            }
            Some(line) => {
                return Err(error(line, "the answer gives a route, yet says there is none"));
            }
            None => {}
        }
        if let Some(line) = route.iter().skip(1).find(|line| !line.label.is_empty()) {
            return Err(error(line, "the answer seems to hold more than one route; keep one"));
        }
        let heading = first.checked_sub(1).map(|above| lines[above].body.clone());
        let others = lines[..first].iter().chain(&lines[end..]);
        let passage = Self {
            text,
            tokens: route.iter().flat_map(|line| line.body.iter().copied()).collect(),
            heading: heading.unwrap_or_default(),
            skipped: others.clone().filter(|it| !it.body.is_empty()).map(|it| it.number).collect(),
        };
        let is_cells = passage.is_cells();
        let is_lettered = passage.tokens.iter().any(is_letter);
        match others.filter_map(|line| line.slip(is_cells, is_lettered)).next() {
            Some(slip) if is_cells => Err(passage.error(slip, "this is no coordinate")),
            Some(slip) => Err(passage.error(slip, format!("{:?} is not a move", slip.text))),
            None => Ok(Some(passage)),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.tokens.iter().all(is_bracket)
    }

    pub(super) fn is_cells(&self) -> bool {
        is_cells(&self.tokens)
    }

    pub(super) fn error(&self, token: &Token, why: impl Into<String>) -> Error {
        Error::new(why).at(self.text, token.text)
    }

    pub(super) fn assumed(&self) -> Option<String> {
        let subject = match self.skipped[..] {
            [] => return None,
            [only] => format!("line {only} of the answer is"),
            _ => format!("lines {} of the answer are", listed(&self.skipped)),
        };
        Some(format!("{subject} no part of the route"))
    }
}

/// Whether a line of `text` plainly says that there is no route, and none shows a crash.
pub(super) fn claims_no_route(text: &str) -> bool {
    lines(text).any(|line| line.is_claim) && claim::crash(text).is_none()
}

/// The lines of `text`, however they end.
pub(super) fn split_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = split_lines(text).zip(1..).map(|(text, number)| Line::new(text, number));
    lines.filter(|line| !line.label.is_empty() || !line.body.is_empty())
}

impl<'a> Line<'a> {
    fn new(text: &'a str, number: usize) -> Self {
        let text = without_item_number(without_comment(text));
        let mut body = tokens(text);
        let mut label: Vec<Token> = body.drain(..label_length(&body)).collect();
        if matches!(label[..], [word, count, _] if word.is_word(&["step", "move"]) && count.kind == Kind::Number)
        {
            label.clear();
        }
        body.truncate(remark_start(&body).unwrap_or(body.len()));
        if let Some(first) = body.first_mut() {
            first.gap = Gap::Line;
        }
        // A long route is spared a second reading.
        let may_claim = body.len() < 100 && body.iter().any(|it| it.text.len() > 1);
        Self { number, is_claim: may_claim && claim::is_claim(text), label, body }
    }

    fn first(&self) -> &Token<'a> {
        self.label.first().unwrap_or_else(|| &self.body[0])
    }

    fn has_route_label(&self) -> bool {
        self.label.is_empty() || self.label.iter().any(|token| token.is_word(ROUTE_LABELS))
    }

    fn is_punctuation(&self) -> bool {
        !self.body.is_empty() && self.body.iter().all(is_bracket)
    }

    fn is_route(&self, trusts_any_label: bool) -> bool {
        let is_moves = |token: &Token| token.kind == Kind::Word && resembles_moves(token.text);
        (self.body.iter().any(is_moves) || is_cells(&self.body) || self.is_punctuation())
            && (trusts_any_label || self.has_route_label())
            && !self.is_heading()
            && !self.denies()
    }

    fn is_heading(&self) -> bool {
        matches!(self.body[..], [a, b] if a.is_word(&["r", "c"]) && b.is_word(&["c", "r"]) && a.text != b.text)
    }

    /// The mistyped move or coordinate on a line that would else pass for a title or a trailer.
    fn slip(&self, among_cells: bool, among_letters: bool) -> Option<&Token<'a>> {
        let has_number = self.body.iter().any(|token| token.kind == Kind::Number);
        let is_slip = |word: &Token| match is_letter(word) {
            _ if word.is_word(vocabulary::TITLES) => false,
            true => self.label.is_empty() && if among_cells { has_number } else { among_letters },
            false => !among_cells && vocabulary::is_near_move(word.text),
        };
        let matters = |it: &&Token| it.kind == Kind::Word && !it.is_word(FILLERS);
        let mut words = self.label.iter().chain(&self.body).filter(matters);
        words.next().filter(|first| is_slip(first) && words.all(is_slip))
    }

    /// Whether the line speaks of there being no route, plainly or not.
    fn denies(&self) -> bool {
        let is_denial = |&[a, b]: &[Token; 2]| {
            a.is_word(&["no"])
                && b.is_word(&["route", "path", "solution", "way", "exit", "valid", "possible"])
                || a.is_word(&["not"]) && b.is_word(&["found", "solvable", "reachable", "possible"])
        };
        let is_hopeless = |it: &Token| it.is_word(HOPELESS);
        let is_nothing = |it: &Token| it.text == "-1" || it.is_word(&["no", "none", "null", "nil"]);
        self.is_claim
            || [&self.label, &self.body].iter().any(|part| part.array_windows().any(is_denial))
            || self.body.iter().any(is_hopeless)
            || matches!(&self.body[..], [only] if is_nothing(only) && self.has_route_label())
    }
}

fn is_letter(token: &Token) -> bool {
    token.kind == Kind::Word && token.text.chars().count() == 1
}

fn is_bracket(token: &Token) -> bool {
    matches!(token.kind, Kind::Open | Kind::Close)
}

fn is_cells(tokens: &[Token]) -> bool {
    let has = |words: &[&str]| tokens.iter().any(|token| token.is_word(words));
    let words = || tokens.iter().filter(|token| token.kind == Kind::Word);
    let numbers = tokens.iter().filter(|token| token.kind == Kind::Number).count();
    // `R2 R3` and `→2 →3` are moves, though `r` and the arrow also occur among coordinates.
    numbers >= 2
        && words().all(|word| word.is_word(CELL_WORDS))
        && (!has(&["r"]) || has(&["c"]))
        && 2 * words().filter(|word| word.is_word(&["→", ">"])).count() <= numbers
}

/// A comment has a word in it, which a row of walls has not.
fn without_comment(line: &str) -> &str {
    let starts = line.match_indices(['#', '/']).map(|(at, _)| line.split_at(at));
    let is_comment = |(before, rest): &(&str, &str)| {
        before.chars().next_back().is_none_or(char::is_whitespace)
            && (rest.starts_with('#') || rest.starts_with("//"))
    };
    let has_word = |(_, rest): &(&str, &str)| {
        rest.as_bytes().array_windows::<2>().any(|pair| pair.iter().all(u8::is_ascii_alphabetic))
    };
    { starts }.find(is_comment).filter(has_word).map_or(line, |(before, _)| before)
}

/// `3. up` is the third move, not three moves.
fn without_item_number(line: &str) -> &str {
    let line = line.trim_start();
    let rest = line.trim_start_matches(|it: char| it.is_ascii_digit());
    let item = rest.strip_prefix(['.', ')', ':']).filter(|_| rest.len() < line.len());
    item.filter(|item| {
        !item.trim_end().is_empty() && !item.starts_with(|it: char| it.is_ascii_digit())
    })
    .unwrap_or(line)
}

/// How many tokens make up a label, with its colon. `up: 3` and `row=1` have none.
fn label_length(tokens: &[Token]) -> usize {
    let Some(colon) = tokens.iter().position(|token| token.kind == Kind::Colon) else { return 0 };
    let count = |kind: Kind| tokens[..colon].iter().filter(|token| token.kind == kind).count();
    let is_route = |token: &Token| {
        resembles_moves(token.text) || token.is_word(&["row", "col", "c", "column", "x", "y"])
    };
    let is_label = count(Kind::Open) == count(Kind::Close)
        && tokens.first().is_some_and(|first| first.kind == Kind::Word && !is_route(first));
    if is_label { colon + 1 } else { 0 }
}

/// Where `length: 4` or `(4 steps)` begins, after a route on the same line.
fn remark_start(tokens: &[Token]) -> Option<usize> {
    let is_figure = |&[word, next]: &[Token; 2]| {
        word.is_word(REMARKS) && matches!(next.kind, Kind::Colon | Kind::Number)
            || word.is_word(&["steps", "moves"]) && next.kind == Kind::Colon
    };
    let is_total = |&[open, count, word, close]: &[Token; 4]| {
        [open.kind, count.kind, close.kind] == [Kind::Open, Kind::Number, Kind::Close]
            && word.is_word(&["step", "steps", "moves", "cells"])
    };
    // In `right (4 steps)` it is a count.
    let follows_several =
        |&at: &usize| at > 1 || at == 1 && vocabulary::word(tokens[0].text).is_none();
    let total = tokens.array_windows().position(is_total).filter(|at| at + 4 == tokens.len());
    tokens.array_windows().position(is_figure).or(total.filter(follows_several))
}
