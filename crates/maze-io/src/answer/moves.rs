//! Reads a route given as letters, words, arrows or a robot's orders.

use maze_core::{Direction, Moves, check::Answer};

use super::{
    Notation, Question, Reading, counts,
    passage::Passage,
    robot,
    tokens::{Gap, Kind, Token},
    vocabulary::{self, FILLERS, Family, Move},
};
use crate::Error;

/// A move as it is written, and the number that counts it.
pub(super) struct Order<'a> {
    pub(super) token: Token<'a>,
    pub(super) meaning: Move,
    count: Option<Token<'a>>,
}

pub(super) fn read(
    passage: &Passage,
    question: &Question,
    notation: Option<Notation>,
) -> Result<Reading, Error> {
    let mut words = words(passage)?;
    let length = take_length(passage, &mut words, notation.is_some())?;
    let spelling =
        notation.map_or_else(|| spelling(passage, &words, question.options.moves), Ok)?;
    let tokens: Vec<Token> = words.iter().flat_map(|word| split(*word, spelling)).collect();
    let counts = counts::bind(passage, &tokens, notation.is_some())?;

    let mut orders = Vec::new();
    for (token, count) in tokens.into_iter().zip(counts).filter(|it| it.0.kind == Kind::Word) {
        let unknown =
            || passage.error(&token, format!("{:?} is not a move", shortened(token.text)));
        let meaning = vocabulary::word(token.text).ok_or_else(unknown)?;
        orders.push(Order { token, meaning, count });
    }
    let notation = notation.map_or_else(|| infer(passage, &orders, spelling), Ok)?;
    let legs = match notation {
        Notation::Robot => robot::drive(passage, &orders, question.options.facing)?,
        _ => orders.iter().map(|order| order.leg(passage)).collect::<Result<_, _>>()?,
    };
    let assumed = length.map(|it| format!("the {} is the route's length, not a count", it.text));
    Ok(Reading { assumed: Vec::from_iter(assumed), ..Reading::new(Answer::Moves(legs), notation) })
}

fn shortened(text: &str) -> &str {
    &text[..text.floor_char_boundary(20)]
}

/// The words and numbers that matter, each with the widest gap since the one before.
fn words<'a>(passage: &Passage<'a>) -> Result<Vec<Token<'a>>, Error> {
    let is_pointer = |token: &Token| token.is_word(&["→", ">", "➡"]);
    // In `up → left → up` the arrows only part the moves.
    let all = &passage.tokens;
    let is_named =
        |it: &Token| vocabulary::word(it.text).is_some_and(|it| it.family != Family::Arrows);
    let arrows_part = all.iter().any(is_named)
        && !all.array_windows().any(|[a, b]| is_pointer(a) && is_pointer(b));

    let (mut words, mut gap) = (Vec::new(), Gap::None);
    for (at, token) in all.iter().enumerate() {
        gap = gap.max(token.gap);
        let is_number = |at: usize| all.get(at).is_some_and(|it| it.kind == Kind::Number);
        let is_counted = is_number(at.wrapping_sub(1)) || is_number(at + 1);
        match token.kind {
            Kind::Other => {
                return Err(passage.error(token, format!("{:?} is not a move", token.text)));
            }
            Kind::Close => gap = gap.max(Gap::Semicolon),
            Kind::Open | Kind::Colon => gap = gap.max(Gap::Space),
            Kind::Word if arrows_part && is_pointer(token) => gap = gap.max(Gap::Semicolon),
            Kind::Word if token.is_word(&["then", "and"]) => gap = gap.max(Gap::Comma),
            Kind::Word if token.is_word(FILLERS) || is_counted && token.is_word(&["x"]) => {}
            Kind::Word | Kind::Number => {
                let text =
                    if is_counted { vocabulary::without_times(token.text) } else { token.text };
                words.push(Token { text, gap, ..*token });
                gap = Gap::None;
            }
        }
    }
    Ok(words)
}

/// Removes the 4 of `4 RRDD` or `RRDD 4`: an answer's only number, apart at one end.
fn take_length<'a>(
    passage: &Passage,
    words: &mut Vec<Token<'a>>,
    is_settled: bool,
) -> Result<Option<Token<'a>>, Error> {
    let mut numbers = (0..words.len()).filter(|&at| words[at].kind == Kind::Number);
    let (Some(at), None) = (numbers.next(), numbers.next()) else { return Ok(None) };
    let last = words.len() - 1;
    let (neighbour, gap) = match at {
        0 if last > 0 => (words[1], words[1].gap),
        _ if at == last && last > 0 => (words[at - 1], words[at].gap),
        _ => return Ok(None),
    };
    let is_total = last > 1 && words[at].integer() == Some(last as i64);
    match gap {
        Gap::None => Ok(None),
        _ if vocabulary::word(neighbour.text).is_none() => Ok(Some(words.remove(at))),
        _ if is_total && !is_settled => {
            let why = "this number may count one move or give the route's length; \
                       remove it, or give --notation words if it is a count";
            Err(passage.error(&words[at], why))
        }
        _ => Ok(None),
    }
}

/// Whether a word such as `NE` is one step or two.
fn spelling(passage: &Passage, words: &[Token], moves: Moves) -> Result<Notation, Error> {
    let names = || words.iter().filter(|word| word.kind == Kind::Word);
    let is_pair = |word: &&Token| {
        let is_diagonal = vocabulary::word(word.text).is_some_and(|it| it.way.is_diagonal());
        is_diagonal && vocabulary::is_run(word.text) && word.text.chars().count() == 2
    };
    let Some(pair) = names().find(is_pair) else {
        let is_spelt_out = names().any(|word| !vocabulary::is_run(word.text));
        let has_runs = names().any(|word| vocabulary::word(word.text).is_none());
        return Ok(if is_spelt_out && !has_runs { Notation::Words } else { Notation::Letters });
    };
    let parted = words.iter().filter(|word| word.gap > Gap::None).count();
    let is_word_by_word = parted >= names().count().max(2)
        && names().all(|word| vocabulary::word(word.text).is_some());
    match (is_word_by_word, moves == Moves::Four) {
        (true, false) => Ok(Notation::Words),
        (false, true) => Ok(Notation::Letters),
        _ => {
            let doubt = format!("{} may be one diagonal step or two straight ones", pair.text);
            let cure = "give --notation words for one, or --notation letters for two";
            Err(passage.error(pair, format!("{doubt}; {cure}")))
        }
    }
}

/// A run of letters as a token for each. With a slip in it, the error can then point at the slip.
fn split(word: Token, spelling: Notation) -> impl Iterator<Item = Token> {
    let is_spelt_out = word.text.len() > 2 && vocabulary::word(word.text).is_some();
    let is_run =
        spelling != Notation::Words && !is_spelt_out && vocabulary::resembles_run(word.text);
    word.text.split_inclusive(move |_| is_run).enumerate().map(move |(at, text)| Token {
        text,
        gap: if at == 0 { word.gap } else { Gap::None },
        ..word
    })
}

fn infer(passage: &Passage, orders: &[Order], spelling: Notation) -> Result<Notation, Error> {
    let family = |order: &Order| order.meaning.family;
    if orders.iter().any(|order| family(order) == Family::Forward) {
        return Ok(Notation::Robot);
    }
    if let Some([a, b]) = orders.array_windows().find(|[a, b]| family(a) != family(b)) {
        let doubt = format!("{} and {} belong to different alphabets", a.token.text, b.token.text);
        let cure = format!(
            "give --notation {spelling} if they mean {} and {}",
            a.meaning.way, b.meaning.way
        );
        return Err(passage.error(&b.token, format!("{doubt}; {cure}")));
    }
    if orders.iter().all(|order| order.meaning.is_sideways()) {
        return Err(Error::new(format!(
            "with only left and right, these may be steps or a robot's turns; \
             give --notation {spelling} or --notation robot"
        )));
    }
    Ok(spelling)
}

impl Order<'_> {
    pub(super) fn times(&self, passage: &Passage) -> Result<u64, Error> {
        self.count.map_or(Ok(1), |count| {
            let times = count.integer().and_then(|times| times.try_into().ok());
            times.ok_or_else(|| passage.error(&count, "a count is a whole number, 0 or more"))
        })
    }

    fn leg(&self, passage: &Passage) -> Result<(Direction, u64), Error> {
        if self.meaning.family == Family::Forward {
            return Err(passage.error(&self.token, "only --notation robot has a forward move"));
        }
        Ok((self.meaning.way, self.times(passage)?))
    }
}
