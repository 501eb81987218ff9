//! The moves worth trying after each kind of arrival, with their prices.

use super::{
    label::{Label, MOVED, ROOT},
    tariff::Tariff,
};
use crate::{Direction, Grid, Moves, Options, algorithms::exits::Ways};

#[derive(Clone, Copy)]
pub(super) struct Move<L> {
    /// What to add to a cell's number, wrapping round, for the next cell.
    pub(super) step: u32,
    /// The same for the cell whose weight is paid.
    pub(super) paid: u32,
    /// For each unit of that weight.
    pub(super) price: L,
    /// The price of turning into the move, and its tag.
    pub(super) extra: L,
    pub(super) way: Ways,
}

/// The moves for each tag.
pub(super) type Onward<L> = [Vec<Move<L>>; 16];

/// A search that runs `backwards` undoes each move, so it pays for the cell that it leaves.
pub(super) fn onward<L: Label>(
    grid: &Grid,
    options: &Options,
    tariff: &Tariff,
    backwards: bool,
) -> Onward<L> {
    let after = |arrival: Option<Direction>| {
        let is_useful = |way: &&Direction| match arrival {
            // Where a cell has two labels, one may stand for a tie from the other side.
            Some(arrival) if tariff.turn == 0 => !is_detour(arrival, **way, options.moves),
            _ => true,
        };
        let priced = |&way: &Direction| {
            let step = grid.open.beside(0, way) as u32;
            Move {
                step,
                paid: if backwards { 0 } else { step },
                price: L::of(tariff.moves[way as usize]),
                extra: L::of(tariff.turning(arrival, way) + MOVED + way as u128),
                way: 1 << way as u8,
            }
        };
        options.moves.directions().iter().filter(is_useful).map(priced).collect()
    };
    let arrivals = MOVED..MOVED + options.moves.directions().len() as u128;
    std::array::from_fn(|tag| match tag as u128 {
        tag if tag == ROOT || arrivals.contains(&tag) => after(L::of(tag).way()),
        _ => Vec::new(),
    })
}

/// Whether the two moves end where they began, or one straight and legal move from there.
fn is_detour(first: Direction, then: Direction, moves: Moves) -> bool {
    first.eighths_to(then) >= if moves == Moves::Eight { 3 } else { 4 }
}
