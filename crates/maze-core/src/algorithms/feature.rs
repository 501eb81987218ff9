use std::fmt;

use crate::{Grid, Moves, Options, Turns};

/// Something that a grid or its options may ask of an algorithm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Feature {
    /// [`Moves::Four`].
    FourMoves,
    /// [`Moves::Eight`].
    EightMoves,
    /// [`Moves::CutCorners`].
    CutCorners,
    /// Walls between cells.
    ThinWalls,
    /// A maze that is not [plain](Grid::is_plain).
    Network,
    /// Moves that cannot be undone: arcs, one-way cells, keys and things to collect.
    OneWay,
    /// Cells or edges that differ in cost.
    Weights,
    /// [`Turns::Fewest`] and [`Turns::Cost`], with or without a first heading.
    Turns,
    /// A first heading, when turns are free.
    Facing,
    /// A direction priority.
    Order,
    /// Reporting each step of the search.
    Trace,
}

impl Feature {
    pub(crate) fn needed(grid: &Grid, options: &Options) -> impl Iterator<Item = Self> + use<> {
        let turns_matter = options.turns != Turns::Free;
        [
            (Self::Network, !grid.is_plain()),
            (Self::OneWay, grid.is_directed() || grid.rules().need_memory()),
            (Self::FourMoves, options.moves == Moves::Four),
            (Self::EightMoves, options.moves == Moves::Eight),
            (Self::CutCorners, options.moves == Moves::CutCorners),
            (Self::ThinWalls, grid.is_thin()),
            (Self::Weights, grid.has_costs()),
            (Self::Turns, turns_matter),
            (Self::Facing, options.facing.is_some() && !turns_matter),
            (Self::Order, options.order.is_some()),
        ]
        .into_iter()
        .filter_map(|(feature, needed)| needed.then_some(feature))
    }
}

impl fmt::Display for Feature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::FourMoves => "`moves 4`",
            Self::EightMoves => "`moves 8`",
            Self::CutCorners => "`cut-corners`",
            Self::ThinWalls => "thin walls",
            Self::Network => "graphs, shapes, levels or rules",
            Self::OneWay => "moves that cannot be undone",
            Self::Weights => "`weights` or `cost`",
            Self::Turns => "`fewest-turns` or `turn-cost`",
            Self::Facing => "`facing` without `fewest-turns` or `turn-cost`",
            Self::Order => "`order`",
            Self::Trace => "a request to trace or replay the search",
        })
    }
}
