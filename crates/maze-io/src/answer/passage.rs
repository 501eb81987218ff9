//! Finds the route among the titles, labels and remarks of an answer: it runs from the first line
//! that has a move or a cell to the last.

use super::{
    claim,
    tokens::{Gap, Kind, Token, tokens, without},
    words::{CELL_WORDS, FILLERS, Move, ROUTE_LABELS, TITLES, is_mostly_run, is_slip},
};
use crate::{Choice, Error, error::listed, queries};

pub(super) struct Passage<'a> {
    text: &'a str,
    /// The words and numbers of the route.
    pub(super) tokens: Vec<Token<'a>>,
    /// The line above the route, which may name its columns.
    pub(super) heading: Vec<Token<'a>>,
    /// Which lines were passed over, in words.
    pub(super) assumed: Option<String>,
}

impl<'a> Passage<'a> {
    /// `None` if the answer says that there is no route.
    pub(super) fn find(text: &'a str) -> Result<Option<Self>, Error> {
        let lines = queries::Line::all(text).map(Line::new);
        let lines =
            Vec::from_iter(lines.filter(|line| !(line.label.is_empty() && line.body.is_empty())));
        let denial = lines.iter().find(|line| line.is_denial);
        // `Start:` and `Visited:` list cells too, so an unknown label is the last resort.
        let trusts_any_label = denial.is_none() && !lines.iter().any(|line| line.is_route(false));
        let is_route = |line: &Line| line.is_route(trusts_any_label);
        let first = lines.iter().position(is_route).unwrap_or(lines.len());
        let end = lines.iter().rposition(is_route).map_or(first, |last| last + 1);
        let (route, others) = (&lines[first..end], lines[..first].iter().chain(&lines[end..]));
        let all = Vec::from_iter(route.iter().flat_map(|line| line.body.iter().copied()));
        let tokens = without(&all, |token| (token.kind == Kind::Bracket).then_some(Gap::None));
        if let Some(line) = denial {
            let cause = match tokens.is_empty() {
                true if claim::is_made(text)? => return Ok(None),
                true => {
                    "this does not plainly say that there is no route; if so, write \"no route\""
                }
                false => "the answer gives a route, yet says there is none",
            };
            return Err(line.source.error(cause));
        }
        if let Some(line) = route.iter().skip(1).find(|line| !line.label.is_empty()) {
            return Err(line
                .source
                .error("the answer seems to hold more than one route; keep one"));
        }
        let (is_cells, is_lettered) = (is_cells(&tokens), tokens.iter().any(is_letter));
        if let Some(slip) = others.clone().find_map(|line| line.slip(is_cells, is_lettered)) {
            return Err(Error::new(format!("{:?} is not a move or a coordinate", slip.text))
                .at(text, slip.text));
        }
        let skipped = Vec::from_iter(
            others.filter(|line| !line.body.is_empty()).map(|line| line.source.number),
        );
        let assumed = match skipped[..] {
            [] => None,
            [only] => Some(format!("line {only} of the answer is no part of the route")),
            _ => Some(format!("lines {} of the answer are no part of the route", listed(&skipped))),
        };
        let heading = lines[..first].last().map(|above| above.body.clone()).unwrap_or_default();
        Ok(Some(Self { text, tokens, heading, assumed }))
    }

    pub(super) fn is_cells(&self) -> bool {
        is_cells(&self.tokens)
    }

    pub(super) fn error(&self, token: &Token, cause: impl Into<String>) -> Error {
        Error::new(cause).at(self.text, token.text)
    }

    pub(super) fn ask(
        &self,
        token: &Token,
        cause: &str,
        choices: impl IntoIterator<Item = Choice>,
    ) -> Error {
        Error::question(cause, choices).at(self.text, token.text)
    }
}

struct Line<'a> {
    source: queries::Line<'a>,
    label: Vec<Token<'a>>,
    body: Vec<Token<'a>>,
    is_denial: bool,
}

impl<'a> Line<'a> {
    fn new(source: queries::Line<'a>) -> Self {
        let text = without_item_number(without_comment(source.text));
        // `up: 3` and `row=1` have no label.
        let is_label = |(label, _): &(&str, &str)| {
            let is_name = |first: &Token| !is_moves(first) && !first.is("row col c column x y");
            label.starts_with(char::is_alphabetic)
                && label.matches(['(', '[', '{']).count() == label.matches([')', ']', '}']).count()
                && tokens(label).first().is_some_and(is_name)
        };
        let (label, body) = text.split_once([':', '=']).filter(is_label).unwrap_or(("", text));
        let (mut label, mut body) = (tokens(label), tokens(body));
        if matches!(label[..], [word, count] if word.is("step move") && count.is_number()) {
            label.clear();
        }
        body.truncate(remark_start(&body).unwrap_or(body.len()));
        let may_deny = body
            .iter()
            .any(|token| token.text.len() > 1 && !token.is_number() || token.text == "-1");
        Self { source, label, body, is_denial: may_deny && claim::is_denial(text) }
    }

    fn is_route(&self, trusts_any_label: bool) -> bool {
        let is_brackets =
            !self.body.is_empty() && self.body.iter().all(|token| token.kind == Kind::Bracket);
        let is_heading =
            matches!(self.body[..], [a, b] if a.is("r c") && b.is("r c") && a.text != b.text);
        (self.body.iter().any(is_moves) || is_cells(&self.body) || is_brackets)
            && (trusts_any_label
                || self.label.is_empty()
                || self.label.iter().any(|word| word.is(ROUTE_LABELS)))
            && !(is_heading || self.is_denial)
    }

    /// The mistyped move or coordinate on a line that would else pass for a title.
    fn slip(&self, among_cells: bool, among_letters: bool) -> Option<&Token<'a>> {
        let has_number = self.body.iter().any(Token::is_number);
        let is_near = |word: &Token| match is_letter(word) {
            true => {
                self.label.is_empty()
                    && !word.is(TITLES)
                    && if among_cells { has_number } else { among_letters }
            }
            false => !among_cells && is_slip(word.text),
        };
        let matters =
            |word: &&Token| word.text.starts_with(char::is_alphabetic) && !word.is(FILLERS);
        let mut words = self.label.iter().chain(&self.body).filter(matters);
        words.next().filter(|first| is_near(first) && words.all(is_near))
    }
}

fn is_letter(token: &Token) -> bool {
    token.kind == Kind::Word && token.text.chars().count() == 1
}

/// The `x` is that of `Rx3` or `3xR`.
fn is_moves(token: &Token) -> bool {
    token.kind == Kind::Word
        && (is_mostly_run(token.text) || Move::of(token.text.trim_matches(['x', 'X'])).is_some())
}

fn is_cells(tokens: &[Token]) -> bool {
    let words = || tokens.iter().filter(|token| token.kind == Kind::Word);
    let numbers = tokens.iter().filter(|token| token.is_number()).count();
    // `R2 R3` and `→2 →3` are moves, though `r` and the arrow also occur among coordinates.
    numbers >= 2
        && words().all(|word| word.is(CELL_WORDS))
        && (!words().any(|word| word.is("r")) || words().any(|word| word.is("c")))
        && 2 * words().filter(|word| word.is("→ >")).count() <= numbers
}

/// A comment has a word in it, which a row of walls has not.
fn without_comment(line: &str) -> &str {
    let starts_word = |&at: &usize| at == 0 || line[..at].ends_with(char::is_whitespace);
    let starts = ["#", "//"]
        .iter()
        .filter_map(|mark| line.match_indices(mark).map(|(at, _)| at).find(starts_word));
    let has_word = |&at: &usize| {
        line.as_bytes()[at..]
            .array_windows::<2>()
            .any(|pair| pair.iter().all(u8::is_ascii_alphabetic))
    };
    &line[..starts.min().filter(has_word).unwrap_or(line.len())]
}

/// `3. up` is the third move, not three moves.
fn without_item_number(line: &str) -> &str {
    let (line, is_digit) = (line.trim(), |c: char| c.is_ascii_digit());
    let item = line
        .strip_prefix(is_digit)
        .and_then(|rest| rest.trim_start_matches(is_digit).strip_prefix(['.', ')', ':']));
    item.filter(|item| !item.is_empty() && !item.starts_with(is_digit))
        .map_or(line, str::trim_start)
}

/// Where `length: 4` or `(4 steps)` begins, after a route on the same line.
fn remark_start(tokens: &[Token]) -> Option<usize> {
    let is_figure =
        |[word, next]: &[Token; 2]| next.is_number() && word.is("cost in len length time total");
    tokens.array_windows().position(is_figure).or(match tokens {
        // In `right (4 steps)` it is a count.
        [only, _, _, _, _] if Move::of(only.text).is_some() => None,
        [_, .., open, count, word, _]
            if open.text == "(" && count.is_number() && word.is("step steps moves cells") =>
        {
            Some(tokens.len() - 4)
        }
        [.., word, count] if word.is("steps moves") && count.is_number() => Some(tokens.len() - 2),
        _ => None,
    })
}
