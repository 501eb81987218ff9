use super::{Algorithm, Build, Engine, Feature, Guarantee, walker::Walker};
use crate::{Direction, Grid, Moves, Outcome, Pos, Query, event::Observer};

const FEATURES: &[Feature] =
    &[Feature::FourMoves, Feature::ThinWalls, Feature::Facing, Feature::Trace];

pub(super) static LEFT_WALL: Algorithm = Algorithm {
    name: "left-wall",
    about: "Wall follower: walk with the left hand on a wall",
    features: FEATURES,
    guarantee: Guarantee::Nothing,
    build: Build::Engine(|grid, options| Box::new(WallFollower(grid, options.facing, Hand::Left))),
};

pub(super) static RIGHT_WALL: Algorithm = Algorithm {
    name: "right-wall",
    about: "Wall follower: walk with the right hand on a wall",
    features: FEATURES,
    guarantee: Guarantee::Nothing,
    build: Build::Engine(|grid, options| Box::new(WallFollower(grid, options.facing, Hand::Right))),
};

#[derive(Clone, Copy)]
pub(super) enum Hand {
    Left,
    Right,
}

impl Hand {
    /// The side that this hand is on.
    fn side(self, heading: Direction) -> Direction {
        match self {
            Self::Left => heading.turn_left(),
            Self::Right => heading.turn_right(),
        }
    }

    /// The heading that puts this hand on `side`.
    fn touching(self, side: Direction) -> Direction {
        self.side(side).opposite()
    }

    /// Follows the wall on one `side` of the walker, and before each step tells `lets_go` how many
    /// quarter turns away from the wall it takes, where a turn round the wall's end is -1.
    /// Returns whether it let go, rather than reaching a goal or completing a lap.
    pub(super) fn follow(
        self,
        walker: &mut Walker<impl Observer>,
        mut side: Direction,
        mut lets_go: impl FnMut(i64) -> bool,
    ) -> bool {
        // Each move has one move that leads to it, so the first to be repeated is the first made.
        let mut first = None;
        while !walker.has_arrived() {
            let ways = std::iter::successors(Some(side), |&way| Some(self.touching(way)));
            let open = (-1..3).zip(ways).find(|&(_, way)| !walker.is_blocked(way));
            let Some((turns, way)) = open else { break };
            if lets_go(turns) {
                return true;
            }
            if first == Some((walker.at(), way)) {
                break;
            }
            first.get_or_insert((walker.at(), way));
            walker.step(way);
            side = self.side(way);
        }
        false
    }
}

struct WallFollower<'a>(&'a Grid, Option<Direction>, Hand);

impl Engine for WallFollower<'_> {
    fn run(&mut self, query: &Query, observer: &mut impl Observer) -> Outcome {
        let Self(grid, facing, hand) = *self;
        let mut walker = Walker::new(grid, query, observer);
        let heading = facing.unwrap_or_else(|| outwards(grid, query.start));
        // With no wall to touch, turning towards the hand would only circle four open cells.
        let sides = [heading, hand.side(heading)];
        while !walker.has_arrived() {
            if let Some(wall) = sides.into_iter().find(|&side| walker.is_blocked(side)) {
                hand.follow(&mut walker, wall, |_| false);
                break;
            }
            walker.step(heading);
        }
        walker.finish(Outcome::GaveUp)
    }
}

/// The side of `at` likeliest to hold the outer wall: a blocked one, and the nearest to the edge.
fn outwards(grid: &Grid, at: Pos) -> Direction {
    let to_edge = [at.row, at.col, grid.rows() - 1 - at.row, grid.cols() - 1 - at.col];
    let is_open = |side: Direction| grid.step(at, side, Moves::Four).is_some();
    let [first, rest @ ..] =
        Direction::STRAIGHT.map(|side| (is_open(side), to_edge[side as usize], side));
    rest.into_iter().fold(first, Ord::min).2
}
