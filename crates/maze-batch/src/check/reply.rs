//! Finds the answer in a reply that says more.

use std::str::FromStr;

use maze_io::Error;
use regex_lite::Regex;

use super::fields::VISITS;

/// All that may stand round a length.
const LENGTH_WORDS: &str = "a answer cost distance has is it length long minimum move moves of path \
                            route shortest step steps takes the total";
/// What LaTeX puts round plain text, the longest of a kind first.
const LATEX: [&str; 12] = [
    r"\texttt", r"\textbf", r"\text", r"\mathrm", r"\mathbf", r"\mathtt", r"\left(", r"\right)",
    r"\to", r"\,", r"\;", r"\ ",
];
const ARROWS: [(&str, &str); 4] =
    [(r"\uparrow", "↑"), (r"\downarrow", "↓"), (r"\leftarrow", "←"), (r"\rightarrow", "→")];

/// A regular expression whose last match in a reply, or that match's first group, is the answer.
#[derive(Clone, Debug)]
pub struct AnswerPattern(Regex);

impl FromStr for AnswerPattern {
    type Err = Error;

    fn from_str(pattern: &str) -> Result<Self, Error> {
        let bad = |error| Error::usage(format!("the `answer-pattern` is bad: {error}"));
        Regex::new(pattern).map(Self).map_err(bad)
    }
}

impl AnswerPattern {
    pub(super) fn find<'a>(&self, reply: &'a str) -> Result<&'a str, Error> {
        let last = self.0.captures_iter(reply).last();
        let found =
            last.and_then(|groups| groups.iter().skip(1).flatten().next().or(groups.get(0)));
        found
            .map(|part| part.as_str())
            .ok_or_else(|| Error::new("nothing matches the `answer-pattern`"))
    }
}

/// `reply` without what a model thinks aloud.
pub(super) fn after_thought(reply: &str) -> &str {
    reply.rsplit("</think>").next().unwrap_or(reply)
}

/// What the last `<answer>`, `\boxed{}` or "Final answer:" marks.
pub(super) fn marked(reply: &str) -> Option<String> {
    let lower = reply.to_ascii_lowercase();
    let last = |mark: &str| lower.rfind(mark).map(|at| at + mark.len());
    let tagged = || {
        let end = lower.rfind("</answer>")?;
        let start = lower[..end].rfind("<answer>")? + "<answer>".len();
        Some((start, reply[start..end].into()))
    };
    let boxed = last(r"\boxed{").and_then(|at| Some((at, without_latex(braced(&reply[at..])?))));
    let stated = lower.rmatch_indices("final answer").find_map(|(at, mark)| {
        let rest = reply[at + mark.len()..].trim_start_matches(['*', ' ']);
        let rest = rest.strip_prefix([':', '\r', '\n']).or(rest.strip_prefix("is"))?;
        Some((at, paragraph(rest.trim_start_matches([':', '*']).trim_start()).into()))
    });
    let (_, answer): (usize, String) = [tagged(), boxed, stated].into_iter().flatten().max()?;
    let answer = fenced(&answer).unwrap_or(&answer);
    // In a drawing, stars are the route.
    Some(if answer.trim().contains('\n') {
        answer.into()
    } else {
        answer.replace(['*', '`', '$'], "")
    })
}

/// The content of the last fenced block.
pub(super) fn fenced(reply: &str) -> Option<&str> {
    let parts: Vec<&str> = reply.split("```").collect();
    let block = parts[..parts.len() - 1].iter().skip(1).step_by(2).next_back()?;
    Some(block.split_once('\n').map_or(block, |(_language, content)| content))
}

fn paragraph(text: &str) -> &str {
    let fence = text.strip_prefix("```").and_then(|rest| Some(rest.find("```")? + 6));
    let blank = ["\n\n", "\n\r\n"].iter().filter_map(|blank| text.find(blank)).min();
    &text[..fence.or(blank).unwrap_or(text.len())]
}

/// `text` up to the brace that closes one before it.
fn braced(text: &str) -> Option<&str> {
    let mut depth = 1;
    let end = text.bytes().position(|byte| {
        depth += i64::from(byte == b'{') - i64::from(byte == b'}');
        depth == 0
    });
    Some(&text[..end?])
}

fn without_latex(text: &str) -> String {
    let plain = LATEX.map(|command| (command, " ")).into_iter().chain(ARROWS);
    plain.fold(text.replace(['{', '}'], " "), |text, (command, sense)| text.replace(command, sense))
}

/// The lines of `answer` that list visits: those so labelled, or else all that have a number
/// or, where cells have names, all.
pub(super) fn visits(answer: &str, is_named: bool) -> String {
    let is_label =
        |label: &str| VISITS.iter().any(|word| label.to_lowercase().contains(&word[..5]));
    let labelled = answer.lines().filter_map(|line| line.split_once([':', '=']));
    let is_list = |list: &str| list.contains(',') || is_named && list.trim().contains([' ', '>']);
    let lists = labelled.filter(|(label, list)| is_label(label) && is_list(list));
    let mut lines: Vec<&str> = lists.map(|(_, list)| list).collect();
    if lines.is_empty() && is_named {
        return answer.into();
    } else if lines.is_empty() {
        lines.extend(
            answer.lines().filter(|line| line.contains(char::is_numeric) && line.trim() != "-1"),
        );
    }
    lines.join("\n")
}

/// The number, if `answer` gives a length and nothing else.
pub(super) fn length(answer: &str) -> Option<&str> {
    let words = answer.split(|symbol: char| symbol.is_whitespace() || ":=".contains(symbol));
    let mut telling = words.map(|word| word.trim_end_matches('.')).filter(|word| {
        !word.is_empty() && !LENGTH_WORDS.split(' ').any(|idle| idle.eq_ignore_ascii_case(word))
    });
    let is_number = |word: &&str| {
        word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
            && word.parse::<f64>().is_ok()
    };
    telling.next().filter(is_number).filter(|_| telling.next().is_none())
}
