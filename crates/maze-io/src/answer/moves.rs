//! Reads a route given as letters, words, arrows or a robot's orders.

use std::cmp::Ordering;

use maze_core::{Direction, Moves, check::Answer};

use super::{
    notation::Notation,
    passage::Passage,
    question::{Question, Reading},
    tokens::{Gap, Token, without},
    words::{Alphabet, FILLERS, Move, is_mostly_run, is_run},
};
use crate::{Choice, Error};

/// A move as it is written, and how many times it is made.
struct Order<'a> {
    token: Token<'a>,
    meaning: Move,
    times: u64,
}

pub(super) fn read(
    passage: &Passage,
    question: &Question,
    notation: Option<Notation>,
) -> Result<Reading, Error> {
    let mut words = words(&passage.tokens);
    let length = stated_length(&words).map(|index| words.remove(index));
    if notation.is_none() {
        doubt_counts(passage, &words)?;
    }
    let spelling =
        notation.map_or_else(|| spelling(passage, &words, question.options.moves), Ok)?;
    let tokens = Vec::from_iter(words.iter().flat_map(|word| letters(*word, spelling)));
    let orders = orders(passage, &tokens, notation.is_some())?;
    let notation = notation.map_or_else(|| infer(passage, &orders, spelling), Ok)?;
    let leg = |order: &Order| match order.meaning.alphabet {
        Alphabet::Forward => Err(passage
            .error(&order.token, "only a robot goes forward")
            .offer(Notation::Robot.when(""))),
        _ => Ok((order.meaning.way, order.times)),
    };
    let legs = match notation {
        Notation::Robot => drive(passage, &orders, question.options.facing)?,
        _ => orders.iter().map(leg).collect::<Result<_, _>>()?,
    };
    let assumed =
        length.map(|number| format!("the {} is the route's length, not a count", number.text));
    Ok(Reading { assumed: Vec::from_iter(assumed), ..Reading::new(Answer::Moves(legs), notation) })
}

/// The moves and the numbers, without fillers or the `x` of `Rx3`.
fn words<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    const POINTERS: &str = "→ > ➡";
    // In `up → left → up` the arrows only part the moves.
    let is_named = |token: &Token| {
        Move::of(token.text).is_some_and(|named| named.alphabet != Alphabet::Arrows)
    };
    let arrows_part = tokens.iter().any(is_named)
        && !tokens.array_windows().any(|[a, b]| a.is(POINTERS) && b.is(POINTERS));
    let mut tokens = tokens.to_vec();
    for index in 0..tokens.len() {
        let is_counted = tokens[index.saturating_sub(1)..]
            .iter()
            .take(3 - usize::from(index == 0))
            .any(Token::is_number);
        let bare = tokens[index].text.trim_matches(['x', 'X']);
        if is_counted && (tokens[index].is("x") || Move::of(bare).is_some()) {
            tokens[index].text = bare;
        }
    }
    without(&tokens, |token| match () {
        _ if arrows_part && token.is(POINTERS) => Some(Gap::Semicolon),
        _ if token.is("then and") => Some(Gap::Comma),
        _ => (token.text.is_empty() || token.is(FILLERS)).then_some(Gap::None),
    })
}

/// The 4 of `4 RRDD` or `RRDD 4`: the only number, apart at one end of a run.
fn stated_length(words: &[Token]) -> Option<usize> {
    let (index, run, gap) = match words {
        _ if words.iter().filter(|word| word.is_number()).count() != 1 => return None,
        [number, run, ..] if number.is_number() => (0, run, run.gap),
        [.., run, number] if number.is_number() => (words.len() - 1, run, number.gap),
        _ => return None,
    };
    (gap > Gap::None && Move::of(run.text).is_none()).then_some(index)
}

/// Asks about numbers that may count no steps: a lone total, or lines that begin 1, 2, 3.
fn doubt_counts(passage: &Passage, words: &[Token]) -> Result<(), Error> {
    let numbers = Vec::from_iter(words.iter().filter(|word| word.is_number()));
    let counts_lines = |first: i64| {
        numbers
            .iter()
            .zip(first..)
            .all(|(number, line)| number.gap >= Gap::Line && number.integer() == Some(line))
    };
    let is_apart = |first: &Token, parted: &Token| first.is_number() && parted.gap > Gap::None;
    let cause = match (&numbers[..], words) {
        ([_, _, _, ..], _) if counts_lines(0) || counts_lines(1) => {
            "these numbers may count steps or number the lines"
        }
        ([total], [first, second, .., last])
            if total.integer() == Some(words.len() as i64 - 1)
                && (is_apart(first, second) || is_apart(last, last)) =>
        {
            "this number may count one move or give the route's length"
        }
        _ => return Ok(()),
    };
    Err(passage.ask(numbers[0], cause, [Notation::Words.when("for a count")]))
}

/// Whether a word such as `NE` is one step or two.
fn spelling(passage: &Passage, words: &[Token], moves: Moves) -> Result<Notation, Error> {
    let names = || words.iter().filter(|word| !word.is_number());
    let are_all_moves = names().all(|word| Move::of(word.text).is_some());
    let is_pair = |word: &&Token| {
        word.text.len() == 2 && Move::of(word.text).is_some_and(|pair| pair.way.is_diagonal())
    };
    let Some(pair) = names().find(is_pair) else {
        let is_spelt_out = are_all_moves && names().any(|word| !is_run(word.text));
        return Ok(if is_spelt_out { Notation::Words } else { Notation::Letters });
    };
    let parted = words.iter().filter(|word| word.gap > Gap::None).count();
    match (are_all_moves && parted >= names().count().max(2), moves == Moves::Four) {
        (true, false) => Ok(Notation::Words),
        (false, true) => Ok(Notation::Letters),
        _ => {
            let cause = format!("{} may be one diagonal step or two straight ones", pair.text);
            Err(passage.ask(
                pair,
                &cause,
                [Notation::Words.when("for one"), Notation::Letters.when("for two")],
            ))
        }
    }
}

/// A run as a token for each letter. With a slip in it, the error can then point at the slip.
fn letters(word: Token, spelling: Notation) -> impl Iterator<Item = Token> {
    let is_spelt_out = word.text.len() > 2 && Move::of(word.text).is_some();
    let is_run = spelling != Notation::Words && !is_spelt_out && is_mostly_run(word.text);
    let parts = word.text.split_inclusive(move |_| is_run).enumerate();
    parts.map(move |(index, text)| Token {
        text,
        gap: if index == 0 { word.gap } else { Gap::None },
        ..word
    })
}

/// A number counts the move that it is closer to. One midway does as all the others do or, if the
/// notation `is_given`, counts the move before it.
fn orders<'a>(
    passage: &Passage,
    tokens: &[Token<'a>],
    is_given: bool,
) -> Result<Vec<Order<'a>>, Error> {
    let is_move = |index: usize| tokens.get(index).is_some_and(|token| !token.is_number());
    let lean = |index: usize| match (is_move(index.wrapping_sub(1)), is_move(index + 1)) {
        (true, true) => {
            Some(tokens[index].gap.cmp(&tokens[index + 1].gap)).filter(|lean| lean.is_ne())
        }
        (is_before, _) => Some(if is_before { Ordering::Less } else { Ordering::Greater }),
    };
    let numbers = || (0..tokens.len()).filter(|&index| !is_move(index));
    let mut leans = numbers().filter_map(lean);
    let habit = leans.next().filter(|&first| leans.all(|lean| lean == first));
    let mut counts = vec![None; tokens.len()];
    for index in numbers() {
        let number = &tokens[index];
        let lean =
            lean(index).or(habit).or(is_given.then_some(Ordering::Less)).ok_or_else(|| {
                let cause = "this number may count the move before it or the one after";
                passage.ask(number, cause, [Notation::Letters.when("for the one before")])
            })?;
        let times = number.integer().and_then(|times| u64::try_from(times).ok());
        let times =
            times.ok_or_else(|| passage.error(number, "a count is a whole number, 0 or more"))?;
        let owner = index.wrapping_add_signed(lean as isize);
        if !is_move(owner) || counts[owner].replace(times).is_some() {
            return Err(passage.error(number, "this number counts no move"));
        }
    }
    let order = |(&token, count): (&Token<'a>, Option<u64>)| {
        let unknown = || passage.error(&token, format!("\"{:.20}\" is not a move", token.text));
        Ok(Order {
            token,
            meaning: Move::of(token.text).ok_or_else(unknown)?,
            times: count.unwrap_or(1),
        })
    };
    tokens.iter().zip(counts).filter(|(token, _)| !token.is_number()).map(order).collect()
}

fn infer(passage: &Passage, orders: &[Order], spelling: Notation) -> Result<Notation, Error> {
    if orders.iter().any(|order| order.meaning.alphabet == Alphabet::Forward) {
        return Ok(Notation::Robot);
    }
    if let Some([a, b]) =
        orders.array_windows().find(|[a, b]| a.meaning.alphabet != b.meaning.alphabet)
    {
        let cause = format!("{} and {} belong to different alphabets", a.token.text, b.token.text);
        let clause = format!("if they mean {} and {}", a.meaning.way, b.meaning.way);
        return Err(passage.ask(&b.token, &cause, [spelling.when(&clause)]));
    }
    if orders.iter().all(|order| order.meaning.is_sideways()) {
        let cause = "with only left and right, these may be steps or a robot's turns";
        return Err(Error::question(cause, [spelling.when(""), Notation::Robot.when("")]));
    }
    Ok(spelling)
}

/// The steps of a robot, which turns on the spot.
fn drive(
    passage: &Passage,
    orders: &[Order],
    facing: Option<Direction>,
) -> Result<Vec<(Direction, u64)>, Error> {
    use Direction::*;
    const CLOCKWISE: [Direction; 8] = [Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft];

    let unknown = || {
        Error::question(
            "a robot's moves depend on how it starts",
            Direction::STRAIGHT.map(|way| Choice::of("facing", way)),
        )
    };
    let mut heading = CLOCKWISE.iter().position(|&way| Some(way) == facing).ok_or_else(unknown)?;
    let mut legs = Vec::new();
    for &Order { ref token, meaning, times } in orders {
        let eighths = match times {
            _ if meaning.alphabet == Alphabet::Forward => {
                legs.push((CLOCKWISE[heading], times));
                continue;
            }
            _ if !meaning.is_sideways() => {
                return Err(passage
                    .error(token, format!("a robot's moves are F, L and R, not {}", token.text)));
            }
            quarters @ 0..=4 => 2 * quarters as usize,
            degrees @ ..=360 if degrees % 45 == 0 => degrees as usize / 45,
            _ => {
                return Err(passage.error(
                    token,
                    "a turn counts up to 4 quarters, or degrees in multiples of 45",
                ));
            }
        };
        heading = (heading + if meaning.way == Right { eighths } else { 8 - eighths }) % 8;
    }
    Ok(legs)
}
