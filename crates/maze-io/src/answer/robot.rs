//! Turns a robot's orders into steps.

use maze_core::Direction;

use super::{moves::Order, passage::Passage, vocabulary::Family};
use crate::Error;

pub(super) fn drive(
    passage: &Passage,
    orders: &[Order],
    facing: Option<Direction>,
) -> Result<Vec<(Direction, u64)>, Error> {
    use Direction::*;
    const CLOCKWISE: [Direction; 8] = [Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft];

    let mut heading = CLOCKWISE.iter().position(|&way| Some(way) == facing).ok_or_else(|| {
        Error::new("a robot's moves depend on how it starts; give --facing up, left, down or right")
    })?;
    let mut legs = Vec::new();
    for order in orders {
        if order.meaning.family == Family::Forward {
            legs.push((CLOCKWISE[heading], order.times(passage)?));
        } else if order.meaning.is_sideways() {
            let eighths = eighths(order, passage)? as usize;
            heading =
                (heading + if order.meaning.way == Right { eighths } else { 8 - eighths }) % 8;
        } else {
            let why = format!("a robot's moves are F, L and R, not {}", order.token.text);
            return Err(passage.error(&order.token, why));
        }
    }
    Ok(legs)
}

/// The angle of a turn, in eighths of a circle.
fn eighths(order: &Order, passage: &Passage) -> Result<u64, Error> {
    match order.times(passage)? {
        quarters @ 0..=4 => Ok(2 * quarters),
        degrees @ ..=360 if degrees % 45 == 0 => Ok(degrees / 45),
        _ => {
            let rule = "a turn counts up to 4 quarters, or degrees in multiples of 45";
            Err(passage.error(&order.token, rule))
        }
    }
}
