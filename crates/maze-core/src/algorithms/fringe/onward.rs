//! The moves out of a cell that a shortest route needs.

use crate::{Direction, Moves, algorithms::exits::Ways};

/// For each direction of arrival and each set of exits, the exits worth taking.
pub(super) type Onward = [[Ways; 256]; 8];

pub(super) fn onward(moves: Moves) -> &'static Onward {
    static TABLES: [Onward; 3] =
        [tabulate(Moves::Four), tabulate(Moves::Eight), tabulate(Moves::CutCorners)];
    &TABLES[moves as usize]
}

const fn tabulate(moves: Moves) -> Onward {
    let (mut table, mut entry) = ([[0; 256]; 8], 0);
    while entry < 8 * 256 {
        let (arrival, exits) = (entry / 256, entry as Ways);
        table[arrival][exits as usize] = exits & wanted(moves, Direction::ALL[arrival], exits);
        entry += 1;
    }
    table
}

/// The rule of jump point search, a cell at a time: a straight run turns only round a corner that
/// the previous cell could not cut.
const fn wanted(moves: Moves, arrival: Direction, exits: Ways) -> Ways {
    const fn bit(way: Direction) -> Ways {
        1 << way as u8
    }
    /// The diagonal an eighth of a turn to the left of a straight direction.
    const fn veer(way: Direction) -> Ways {
        bit(way) << 4
    }
    let (left, back, right) = (arrival.turn_left(), arrival.opposite(), arrival.turn_right());
    let mut ways = bit(arrival);
    match moves {
        Moves::CutCorners => return !bit(back),
        _ if arrival.is_diagonal() => ways |= bit(arrival.sides()[0]) | bit(arrival.sides()[1]),
        Moves::Four if arrival.delta().1 == 0 => ways |= bit(left) | bit(right),
        _ => {
            if exits & veer(left) == 0 {
                ways |= bit(left) | veer(arrival);
            }
            if exits & veer(back) == 0 {
                ways |= bit(right) | veer(right);
            }
        }
    }
    if matches!(moves, Moves::Four) { ways & 0xf } else { ways }
}
