//! Decides which move each number counts: the one before it, as in `R3`, or after, as in `3R`.

use super::{
    passage::Passage,
    tokens::{Gap, Kind, Token},
};
use crate::Error;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Before,
    After,
}

/// For each of `tokens`, which are moves and numbers, the number that counts it. With `is_settled`
/// a doubtful number counts the move before it, or after it if it comes first.
pub(super) fn bind<'a>(
    passage: &Passage,
    tokens: &[Token<'a>],
    is_settled: bool,
) -> Result<Vec<Option<Token<'a>>>, Error> {
    let numbers: Vec<usize> = (0..tokens.len()).filter(|&at| !is_move(tokens, at)).collect();
    if !is_settled && is_numbered_list(tokens, &numbers) {
        let why = "these numbers may count steps or number the lines; \
                   remove them, or give --notation words if they are counts";
        return Err(passage.error(&tokens[0], why));
    }
    let mut sides = numbers.iter().filter_map(|&at| closer_side(tokens, at));
    let habit = sides.next().filter(|&first| sides.all(|side| side == first));
    let habit = habit.or(is_settled.then_some(Side::Before));

    let mut counts = vec![None; tokens.len()];
    for at in numbers {
        let error = |why: &str| passage.error(&tokens[at], why);
        let doubt = "this number may count the move before it or the one after; \
                     part the moves with spaces, or give --notation letters for the one before";
        let owner = match closer_side(tokens, at).or(habit).ok_or_else(|| error(doubt))? {
            Side::Before => at.wrapping_sub(1),
            Side::After => at + 1,
        };
        if !is_move(tokens, owner) || counts[owner].replace(tokens[at]).is_some() {
            return Err(error("this number counts no move"));
        }
    }
    Ok(counts)
}

fn is_move(tokens: &[Token], at: usize) -> bool {
    tokens.get(at).is_some_and(|token| token.kind != Kind::Number)
}

/// The side on which a number is closer to a move, if they differ.
fn closer_side(tokens: &[Token], at: usize) -> Option<Side> {
    match (is_move(tokens, at.wrapping_sub(1)), is_move(tokens, at + 1)) {
        (true, true) if tokens[at].gap == tokens[at + 1].gap => None,
        (true, true) if tokens[at].gap > tokens[at + 1].gap => Some(Side::After),
        (true, _) => Some(Side::Before),
        (false, _) => Some(Side::After),
    }
}

/// Whether three lines or more begin 1, 2, 3 or 0, 1, 2, and hold no other number.
fn is_numbered_list(tokens: &[Token], numbers: &[usize]) -> bool {
    let counts_from = |first: i64| {
        let is_next = |(&at, n): (&usize, i64)| {
            tokens[at].gap == Gap::Line && tokens[at].integer() == Some(n)
        };
        numbers.iter().zip(first..).all(is_next)
    };
    numbers.len() >= 3 && (counts_from(0) || counts_from(1))
}
