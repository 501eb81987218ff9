use super::{Algorithm, Build, Engine, Feature::*, Guarantee, goals::Goals, trail::Trail};
use crate::{Direction, EventKind, Grid, Options, Outcome, Query, event::Observer, memory};

pub(super) static TREMAUX: Algorithm = Algorithm {
    name: "tremaux",
    about: "Trémaux's algorithm: mark each passage walked, and walk none more than twice",
    features: &[FourMoves, EightMoves, CutCorners, ThinWalls, Order, Trace],
    guarantee: Guarantee::Legal,
    build: Build::Engine(|grid, &options| {
        let marked = memory::zeros(grid.open.padded_len());
        Box::new(Tremaux { grid, options, trail: Trail::new(grid), marked })
    }),
};

struct Tremaux<'a> {
    grid: &'a Grid,
    options: Options,
    /// The passage that first led into each cell. Those from here to the start are marked once.
    trail: Trail<'a>,
    /// For each cell in the trail, a bit for each of its passages that has been walked.
    marked: Vec<u8>,
}

impl Engine for Tremaux<'_> {
    fn run(&mut self, query: &Query, observer: &mut impl Observer) -> Outcome {
        let Self { grid, options: Options { moves, order, .. }, trail, marked } = self;
        let order = order.unwrap_or_default();
        let goals = Goals::new(grid, &query.goals);
        let mut report = |kind: EventKind, cell| observer.observe(|| kind.at(grid.open.pos(cell)));
        let bit = |way: Direction| 1 << way as u8;

        let mut cell = grid.open.cell(query.start);
        trail.restart([cell]);
        marked[cell] = 0;
        loop {
            report(EventKind::Walk, cell);
            if goals.contains(cell) {
                return Outcome::Solved(trail.route_to(cell));
            }
            let mut unmarked =
                order.directions(*moves).iter().filter(|&&way| marked[cell] & bit(way) == 0);
            let Some((way, next)) =
                unmarked.find_map(|&way| Some((way, grid.exit(cell, way, *moves)?)))
            else {
                report(EventKind::Fill, cell);
                let Some(entered) = trail.way_into(cell) else { return Outcome::Unreachable };
                cell = grid.open.beside(cell, entered.opposite());
                continue;
            };
            marked[cell] |= bit(way);
            if trail.has_seen(next) {
                // A new passage has led to an old place: turn round and walk it again.
                marked[next] |= bit(way.opposite());
                report(EventKind::Walk, next);
            } else {
                marked[next] = bit(way.opposite());
                trail.enter(next, way);
                cell = next;
            }
        }
    }
}
