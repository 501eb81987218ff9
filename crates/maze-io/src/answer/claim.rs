//! Tells the claim that there is no route from other text that uses its words, such as a crash.

use super::vocabulary::{ROUTE_LABELS, is_among};

const NO: &[&str] = &["no", "none"];
#[rustfmt::skip]
const NOT: &[&str] = &[
    "not", "never", "cannot", "can't", "couldn't", "doesn't", "didn't", "isn't", "wasn't", "unable",
];
pub(super) const HOPELESS: &[&str] = &["unreachable", "unsolvable", "impossible"];
const ROUTES: &[&str] =
    &["route", "routes", "path", "paths", "solution", "solutions", "way", "exit"];
const SOLVING: &[&str] =
    &["solvable", "solve", "solved", "reachable", "reach", "reached", "possible"];
const FINDING: &[&str] = &["find", "found", "exist", "exists"];
const CONJUNCTIONS: &[&str] = &["and", "as", "because", "since", "so"];
#[rustfmt::skip]
const NEUTRAL: &[&str] = &[
    "a", "an", "any", "are", "at", "available", "b", "be", "between", "bfs", "by", "can", "could",
    "destination", "dfs", "did", "does", "e", "end", "finish", "for", "from", "g", "given", "goal",
    "has", "have", "i", "in", "is", "it", "it's", "maze", "of", "out", "point", "s", "shortest",
    "sorry", "source", "start", "such", "target", "the", "there", "there's", "this", "through", "to",
    "valid", "was",
];
#[rustfmt::skip]
const CRASHES: &[&str] = &[
    "abort", "aborted", "assertion", "fatal", "fixme", "killed", "panic", "panicked", "segfault",
    "segmentation", "timeout", "todo", "traceback", "unimplemented", "usage",
];

/// Whether `line`, after any label, says that there is no route and says nothing else.
pub(super) fn is_claim(line: &str) -> bool {
    let line = line.trim_end_matches([':', ' ']).replace('’', "'");
    let parts = line.split_once(": ").or_else(|| line.split_once([':', '=']));
    let (label, body) = parts.unwrap_or(("", &line));
    let label: Vec<&str> = words(label).collect();
    let bare = body.trim_matches(|it: char| !it.is_alphanumeric() && it != '-');
    let is_nothing = is_among(bare, &["no", "none", "null", "nil", "-1"]);
    if is_nothing || is_among(bare, &["false", "not found"]) {
        let asks = has(&label, ROUTE_LABELS) || has(&label, SOLVING);
        return if label.is_empty() { is_nothing } else { asks && negations(&label) == 0 };
    }
    !body.contains('?') && is_denial(body)
}

/// The first word of `text` that shows a program failed or is unfinished.
pub(super) fn crash(text: &str) -> Option<&str> {
    let mut words = text.split_whitespace().map(|it| it.trim_matches(|c: char| !c.is_alphabetic()));
    words.find(|word| {
        let ends_with = |end: &str| word.to_ascii_lowercase().ends_with(end);
        is_among(word, CRASHES) || ends_with("error") || ends_with("exception")
    })
}

/// Whether some clause denies that there is a route, and each of the others agrees or is idle.
fn is_denial(sentence: &str) -> bool {
    let mut previous = ' ';
    let ends_clause = |it: char| {
        let follows_digit = std::mem::replace(&mut previous, it).is_ascii_digit();
        ".;:!-–—".contains(it) || it == ',' && !follows_digit
    };
    let parts: Vec<Vec<&str>> = sentence.split(ends_clause).map(|it| words(it).collect()).collect();
    let clauses = || parts.iter().flat_map(|part| part.split(|word| is_among(word, CONJUNCTIONS)));
    let is_idle = |at: usize, clause: &[&str]| {
        clause.iter().all(|word| is_among(word, NEUTRAL) || at == 0 && is_among(word, NO))
    };
    clauses().any(denies) && clauses().enumerate().all(|(at, it)| denies(it) || is_idle(at, it))
}

fn denies(clause: &[&str]) -> bool {
    let vocabulary = [NO, NOT, HOPELESS, ROUTES, SOLVING, FINDING, NEUTRAL];
    let has = |words| has(clause, words);
    clause.iter().all(|word| vocabulary.iter().any(|known| is_among(word, known)))
        && negations(clause) == 1
        && (has(HOPELESS) || has(SOLVING) || has(ROUTES) && (has(NO) || has(FINDING)))
}

fn negations(words: &[&str]) -> usize {
    words.iter().filter(|word| [NO, NOT, HOPELESS].iter().any(|it| is_among(word, it))).count()
}

fn has(words: &[&str], known: &[&str]) -> bool {
    words.iter().any(|word| is_among(word, known))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|it: char| !it.is_alphabetic() && it != '\'');
    words.map(|word| word.trim_matches('\'')).filter(|word| !word.is_empty())
}
