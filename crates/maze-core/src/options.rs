use crate::{Algorithm, Direction, Error, Feature, Grid, Order, Weight};

/// Which moves are legal. A diagonal costs √2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Moves {
    /// Up, left, down and right.
    #[default]
    Four,
    /// Diagonals too, where both ways round the corner are open.
    Eight,
    /// Diagonals too, even between two blocked cells, but never through a thin wall.
    CutCorners,
}

impl Moves {
    /// The directions to try.
    #[inline]
    pub fn directions(self) -> &'static [Direction] {
        if self == Self::Four { &Direction::STRAIGHT } else { &Direction::ALL }
    }
}

/// What turning costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Turns {
    /// Nothing.
    #[default]
    Free,
    /// Nothing, but among the cheapest routes one with the fewest turns wins.
    Fewest,
    /// This much for each quarter turn.
    Cost(Weight),
}

/// How to search. The default finds a shortest four-move route as fast as it can.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// The search to run. `None` is `auto`: the fastest that guarantees a shortest route.
    pub algorithm: Option<&'static Algorithm>,
    /// Which moves are legal.
    pub moves: Moves,
    /// The direction priority, for the searches that have one.
    pub order: Option<Order>,
    /// What turning costs.
    pub turns: Turns,
    /// The heading at the start. Without one, the first move is not a turn.
    pub facing: Option<Direction>,
}

impl Options {
    /// Fails if the options contradict each other, or mean nothing on `grid`.
    pub(crate) fn check(&self, grid: &Grid) -> Result<(), Error> {
        let has_sides = grid.edges().is_none();
        Err(Error::Invalid(match self.facing {
            Some(way) if way.is_diagonal() && self.moves == Moves::Four => {
                format!("`facing {way}` needs `moves 8`")
            }
            _ if !has_sides && self.moves != Moves::Four => "diagonals need square cells".into(),
            _ if !has_sides && self.order.is_some() => {
                "`order` needs square cells; here moves are tried in the file's order".into()
            }
            _ if !grid.is_plain() && (self.turns != Turns::Free || self.facing.is_some()) => {
                format!(
                    "`turn-cost`, `fewest-turns` and `facing` cannot honour {}",
                    Feature::Network
                )
            }
            _ => return Ok(()),
        }))
    }

    /// The options that say which route is best, without those that steer a particular search.
    pub fn objective(&self) -> Self {
        let facing = self.facing.filter(|_| self.turns != Turns::Free);
        Self { algorithm: None, order: None, facing, ..*self }
    }
}
