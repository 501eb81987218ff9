//! The fixed phrases that say there is no route. Anything else claims nothing, so that a broken
//! program earns no mark.

use super::words::{ROUTE_LABELS, is_among};
use crate::Error;

/// What a claim comes to, once each word is given its plain sense.
const PHRASES: [&str; 10] = [
    "no route",
    "no route found",
    "no route possible",
    "no possible route",
    "route not found",
    "not found route",
    "not possible",
    "route not possible",
    "not possible route",
    "not possible found route",
];
/// Each sense, and the words that have it.
const SENSES: [(&str, &str); 6] = [
    ("route", "route routes path paths solution solutions way exit"),
    ("no", "no none"),
    ("not", "not never cannot can't couldn't doesn't didn't isn't wasn't unable"),
    ("found", "find found exist exists"),
    ("possible", "possible reach reachable reached solvable solve solved"),
    ("not possible", "impossible unreachable unsolvable"),
];
const IDLE: &str = "a an any are at available b be between bfs by can could destination dfs did does e \
                    end finish for from g given goal has have i in is it it's maze of out point s shortest \
                    sorry source start such target the there there's this through to valid was";
const CRASHES: &str = "abort aborted assertion fatal fixme killed panic panicked segfault segmentation \
                       timeout todo traceback unimplemented usage";
/// A longer line is no claim, and is spared a second reading.
const LONGEST: usize = 500;

/// Whether a line of `text` makes the claim. With a sign of a crash anywhere, that is an error.
pub(super) fn is_made(text: &str) -> Result<bool, Error> {
    let is_crash = |word: &&str| {
        let lower = word.to_ascii_lowercase();
        is_among(word, CRASHES) || lower.ends_with("error") || lower.ends_with("exception")
    };
    if !text.split(['\n', '\r']).any(is_claim) {
        return Ok(false);
    }
    let cause = "this looks like a program's failure, not a claim that there is no route";
    words(text).find(is_crash).map_or(Ok(true), |sign| Err(Error::new(cause).at(text, sign)))
}

/// Whether `line` speaks of there being no route, plainly or not.
pub(super) fn is_denial(line: &str) -> bool {
    let has_phrase = |sense: String| {
        sense.starts_with("not found") || PHRASES.iter().any(|phrase| sense.contains(phrase))
    };
    line.len() < LONGEST
        && (is_claim(line) || has_phrase(plainly(line.rsplit(':').next().unwrap_or(line))))
}

/// Whether `line`, after any label, is such phrases and nothing else, or a word for nothing.
fn is_claim(line: &str) -> bool {
    if line.len() >= LONGEST || line.contains('?') {
        return false;
    }
    let line = line
        .split(" //")
        .flat_map(|code| code.split(" #"))
        .next()
        .unwrap_or(line)
        .trim_end_matches([':', ' ']);
    let (label, body) =
        line.split_once(": ").or_else(|| line.split_once([':', '='])).unwrap_or(("", line));
    let bare = body.trim_matches(|c: char| !c.is_alphanumeric() && c != '-');
    let is_nothing = is_among(bare, "no none null nil -1");
    if is_nothing || ["false", "not found"].contains(&&*bare.to_lowercase()) {
        let asks = |word: &str| is_among(word, ROUTE_LABELS) || sense(word) == "possible";
        let negates = |word: &str| sense(word).starts_with("no");
        return if label.is_empty() {
            is_nothing
        } else {
            words(label).any(asks) && !words(label).any(negates)
        };
    }
    // A comma within a position parts no clauses.
    let body = body
        .split(|c: char| c.is_ascii_digit())
        .map(|part| part.trim_start_matches(','))
        .collect::<String>();
    let body =
        [" and ", " because ", " so "].iter().fold(body, |body, word| body.replace(word, ";"));
    let clauses = body.split(|c: char| ".,;:!-–—".contains(c)).map(plainly);
    let mut clauses = clauses.filter(|clause| !clause.is_empty()).peekable();
    clauses.next_if_eq("no");
    clauses.peek().is_some() && clauses.all(|clause| PHRASES.contains(&&*clause))
}

fn plainly(text: &str) -> String {
    let text = text.replace('’', "'");
    let mut senses = Vec::from_iter(words(&text).filter(|word| !is_among(word, IDLE)).map(sense));
    senses.dedup_by(|a, b| a == b && *a == "route");
    senses.join(" ")
}

fn sense(word: &str) -> &'static str {
    SENSES.iter().find(|(_, words)| is_among(word, words)).map_or("?", |(sense, _)| sense)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_alphabetic() && c != '\'');
    words.map(|word| word.trim_matches('\'')).filter(|word| !word.is_empty())
}
