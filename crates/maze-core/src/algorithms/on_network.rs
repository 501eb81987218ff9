//! A textbook search on a maze that is no plain grid.

use super::{
    Engine,
    textbook::{Quest, Textbook, scratch::Scratch},
};
use crate::{Event, Grid, Network, Options, Outcome, Query, event::Observer, form::Carrying};

pub(super) struct OnNetwork<'a> {
    search: Textbook,
    network: Network<'a>,
    scratch: Scratch<u32>,
}

impl<'a> OnNetwork<'a> {
    pub(super) fn new(search: Textbook, grid: &'a Grid, options: &Options) -> Self {
        Self { search, network: Network::new(grid, options), scratch: Scratch::default() }
    }
}

impl Engine for OnNetwork<'_> {
    fn run(&mut self, query: &Query, observer: &mut impl Observer) -> Outcome {
        let (space, ends) = Carrying::new(&self.network, query);
        let report = |event: Event<u32>| observer.observe(|| event.map(|state| space.pos(state)));
        let path = Quest::new(&space, &ends, report).run(self.search, &mut self.scratch);
        path.map_or(Outcome::Unreachable, |path| Outcome::Solved(space.route(&path)))
    }
}
