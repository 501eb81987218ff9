//! The ends of a maze of thin walls: their names, their conventions, and what casts doubt on them.

use maze_core::Pos;

use crate::{
    Choice, Error, ErrorKind, ReadOptions, border, draft::Draft, endpoints::contest_ends,
    error::listed,
};

/// In either case. The first of each list that a drawing has is the one that counts.
pub(crate) const STARTS: &[&str] =
    &["s", "start", "in", "entry", "entrance", "enter", "begin", "p"];
pub(crate) const GOALS: &[&str] = &["g", "e", "f", "goal", "end", "exit", "finish", "out", "🏁"];

pub(crate) fn is_label(word: &str) -> bool {
    STARTS.iter().chain(GOALS).any(|label| label.eq_ignore_ascii_case(word))
}

/// Whether `text` has one of `labels` that is too long to be there by chance.
pub(crate) fn mentions(text: &str, labels: &[&str]) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 2);
    words.any(|word| labels.iter().any(|label| label.eq_ignore_ascii_case(word)))
}

pub(crate) fn mentions_an_end(text: &str) -> bool {
    mentions(text, STARTS) || mentions(text, GOALS)
}

/// Gives `draft` the ends that a format's users take for granted, where nothing else gives them.
pub(crate) fn assume_ends(
    draft: &mut Draft,
    start: (Pos, &str),
    goals: (Vec<Pos>, &str),
    options: &ReadOptions,
) {
    if draft.starts.is_empty() && options.start.is_none() {
        draft.starts.push(start.0);
        draft.assumed.push(format!("the start is {}", start.1));
    }
    if draft.goals.is_empty() && options.goals.is_empty() {
        draft.goals = goals.0;
        draft.assumed.push(format!("the goal is {}", goals.1));
    }
}

/// A micromouse runs from the bottom left cell to the one, two or four cells in the centre.
pub(crate) fn aim_for_centre(draft: &mut Draft, options: &ReadOptions) {
    let ends = contest_ends(&draft.grid);
    assume_ends(draft, ends.start, ends.goals, options);
}

/// Makes `cause` a question that the two ends settle.
pub(crate) fn ask_for_ends(cause: Error) -> Error {
    Error { kind: ErrorKind::Question, ..cause }.offer(Choice::ends())
}

/// A cell of each gap in the outer wall that holds none of `ends`.
pub(crate) fn spare_gaps(draft: &Draft, ends: &[Pos]) -> Vec<Pos> {
    let mut ends = ends.to_vec();
    ends.sort_unstable();
    let gaps = border::gaps(&draft.grid, &draft.gaps).into_iter();
    let spare = gaps.filter(|gap| gap.iter().all(|at| ends.binary_search(at).is_err()));
    spare.map(|gap| border::door(&draft.grid, &gap)).collect()
}

/// The question to ask if the gaps are not just the ends that `draft` lacks.
pub(crate) fn doubt_gaps(draft: &Draft) -> Option<Error> {
    let lacking = usize::from(draft.starts.is_empty()) + usize::from(draft.goals.is_empty());
    match spare_gaps(draft, &[draft.starts.as_slice(), &draft.goals].concat())[..] {
        [door] if lacking == 2 => {
            let cause =
                format!("nothing is marked, and the only gap in the outer wall is at {door}");
            let inward = Choice::of("goal", "centre").when("to aim for the middle");
            Some(Error::question(cause, [inward, Choice::ends()]))
        }
        ref doors if doors.len() > lacking => {
            let cause = format!("the outer wall has gaps at {}", listed(doors));
            Some(Error::question(cause, [Choice::ends()]))
        }
        _ => None,
    }
}
