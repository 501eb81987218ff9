mod flood;

use self::flood::Flood;
use super::{Algorithm, Build, Engine, Feature::*, Guarantee, walker::Walker};
use crate::{Direction, Grid, Moves, Options, Outcome, Query, event::Observer};

pub(super) static FLOOD_FILL: Algorithm = Algorithm {
    name: "flood-fill",
    about: "Micromouse flood fill: head for the goal as if unseen walls were absent, and replan",
    features: &[FourMoves, ThinWalls, Facing, Order, Trace],
    guarantee: Guarantee::Legal,
    build: Build::Engine(|grid, &options| Box::new(Mouse { grid, options })),
};

struct Mouse<'a> {
    grid: &'a Grid,
    options: Options,
}

impl Engine for Mouse<'_> {
    fn run(&mut self, query: &Query, observer: &mut impl Observer) -> Outcome {
        let Self { grid, options } = *self;
        let order = options.order.unwrap_or_default();
        let mut flood = Flood::new(grid, query);
        let mut walker = Walker::new(grid, query, observer);
        let mut heading = options.facing;
        while !walker.has_arrived() {
            let at = walker.at();
            for side in Direction::STRAIGHT.into_iter().filter(|&side| walker.is_blocked(side)) {
                match grid.has_wall(at, side) {
                    true => flood.add_wall(at, side),
                    false => Direction::STRAIGHT
                        .into_iter()
                        .for_each(|face| flood.add_wall(at.step(side), face)),
                }
            }
            flood.settle();
            // Turning takes a mouse time, so straight on wins a tie.
            let mut ways = heading.iter().chain(order.directions(Moves::Four)).copied();
            let Some(way) = ways.find(|&way| flood.is_downhill(way)) else { break };
            walker.step(way);
            flood.move_to(walker.at());
            heading = Some(way);
        }
        // The mouse stops only when the walls that it has seen cut off every goal.
        walker.finish(Outcome::Unreachable)
    }
}
