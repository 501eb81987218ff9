use super::{Algorithm, Feature::*, Guarantee, Search, best_first::BestFirst};
use crate::{Outcome, Query, event::Observer};

pub(super) static DIJKSTRA: Algorithm = Algorithm {
    name: "dijkstra",
    about: "Dijkstra's algorithm: expand the cheapest cell first",
    features: &[FourMoves, EightMoves, CutCorners, ThinWalls, Weights, Trace],
    guarantee: Guarantee::Shortest,
    build: |grid, options| Box::new(Dijkstra(BestFirst::new(grid, options.moves))),
};

struct Dijkstra<'a>(BestFirst<'a>);

impl Search for Dijkstra<'_> {
    fn run(&mut self, query: &Query, observer: &mut impl Observer) -> Outcome {
        self.0.run(query, |_, _, cost| cost, observer)
    }
}
