//! The words for a maze's two ends.

/// In either case. The first of each list that a drawing has is the one that counts.
pub(crate) const STARTS: &[&str] =
    &["s", "start", "in", "entry", "entrance", "enter", "begin", "p"];
pub(crate) const GOALS: &[&str] = &["g", "e", "f", "goal", "end", "exit", "finish", "out", "🏁"];

/// Whether `text` has one of `labels` that is too long to be there by chance.
pub(crate) fn mentions(text: &str, labels: &[&str]) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 2);
    words.any(|word| labels.iter().any(|label| label.eq_ignore_ascii_case(word)))
}

pub(crate) fn mentions_an_end(text: &str) -> bool {
    mentions(text, STARTS) || mentions(text, GOALS)
}
