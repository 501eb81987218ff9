//! What moves and turns cost on one grid, in the largest unit that keeps every price whole.

use super::label::TAG_BITS;
use crate::{
    Cost, Direction, Grid, Moves, Options, Turns, Weight, cost::STRAIGHT, weights::Weights,
};

/// How many cells are looked at to choose the width of a bucket...
const SAMPLES: usize = 251;
/// ...and the least stride between them, since on a tiny map that would rival the search.
const LEAST_STRIDE: usize = 11;

/// Prices are shifted past a label's tag, ready to add to it.
pub(super) struct Tariff {
    pub(super) unit: Cost,
    /// A move in each direction, for each [unit](Weights::unit) of weight.
    pub(super) moves: [u128; 8],
    /// A quarter turn.
    pub(super) turn: u128,
    pub(super) lightest: Weight,
    /// One [length](crate::algorithms::goals::Goals::length) of the lightest ground.
    pub(super) estimate: u128,
    /// The dearest move, after a half turn.
    pub(super) dearest: u128,
    /// A straight move that few are cheaper than.
    pub(super) cheap: u128,
    facing: Option<Direction>,
}

impl Tariff {
    pub(super) fn new(grid: &Grid, options: &Options) -> Self {
        let grain = grid.weights.as_ref().map_or(Weight::ONE, Weights::unit);
        let (diagonal, length) = match options.moves {
            Moves::Four => (Direction::Up, 1),
            Moves::Eight | Moves::CutCorners => (Direction::UpLeft, STRAIGHT),
        };
        let [straight, diagonal] =
            [Direction::Up, diagonal].map(|way| Cost::of_moves(1, way, grain).0);
        let turn = if let Turns::Cost(quarter) = options.turns { Cost::from(quarter).0 } else { 0 };
        let unit = gcd(gcd(straight, diagonal), turn);
        let [straight, diagonal, turn] =
            [straight, diagonal, turn].map(|price| (price / unit) << TAG_BITS);
        let in_units = |weight: Weight| u128::from(weight.0 / grain.0);
        let [lightest, heaviest] = grid.weight_range();
        Self {
            unit: Cost(unit),
            moves: Direction::ALL.map(|way| if way.is_diagonal() { diagonal } else { straight }),
            turn,
            lightest,
            estimate: in_units(lightest) * straight / u128::from(length),
            dearest: in_units(heaviest).max(1) * diagonal + 2 * turn,
            cheap: in_units(light_weight(grid).unwrap_or(lightest)).max(1) * straight,
            facing: options.facing,
        }
    }

    /// The price of leaving by `way` after an `arrival`, or at the start after none. A label stands
    /// for both ways along its line, so doubling back is free. Only at the start could that gain.
    #[inline]
    pub(super) fn turning(&self, arrival: Option<Direction>, way: Direction) -> u128 {
        let quarters = match arrival {
            Some(arrival) => (arrival as usize ^ way as usize) % 2,
            None => self.facing.map_or(0, |facing| facing.eighths_to(way) / 2),
        };
        self.turn * quarters as u128
    }
}

/// A weight above zero that about an eighth of the open cells are lighter than.
fn light_weight(grid: &Grid) -> Option<Weight> {
    let (weights, cells) = (grid.weights.as_ref()?, grid.open.padded_len());
    let sampled = (0..cells)
        .step_by((cells / SAMPLES + 1).max(LEAST_STRIDE) | 1)
        .filter(|&cell| grid.open.test(cell));
    let mut sample =
        Vec::from_iter(sampled.map(|cell| weights.get(cell)).filter(|weight| weight.0 > 0));
    let eighth = sample.len() / 8;
    (!sample.is_empty()).then(|| *sample.select_nth_unstable(eighth).1)
}

fn gcd(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { gcd(b, a % b) }
}
