//! A textbook search on a plain grid.

use super::{
    Engine,
    goals::Goals,
    textbook::{Quest, Textbook, scratch::Scratch},
    turning::Turning,
};
use crate::{
    Cost, Event, Grid, Moves, Options, Order, Outcome, Pos, Query, Route, Space, Turns, Weight,
    bits::Cell, event::Observer,
};

pub(super) struct OnGrid<'a> {
    search: Textbook,
    grid: &'a Grid,
    options: Options,
    /// A* assumes that every cell is the cheapest, so its estimate is never too high.
    lightest: Weight,
    scratch: Scratch<u32>,
    turning: Option<Box<Turning<'a>>>,
}

impl<'a> OnGrid<'a> {
    pub(super) fn new(search: Textbook, grid: &'a Grid, &options: &Options) -> Self {
        let lightest = if search == Textbook::Dijkstra { Weight(0) } else { grid.lightest() };
        let turning =
            (options.turns != Turns::Free).then(|| Box::new(Turning::new(grid, &options)));
        Self { search, grid, options, lightest, scratch: Scratch::default(), turning }
    }
}

impl Engine for OnGrid<'_> {
    fn run(&mut self, query: &Query, observer: &mut impl Observer) -> Outcome {
        let Self { search, grid, lightest, options: Options { moves, order, .. }, .. } = *self;
        let goals = Goals::new(grid, &query.goals);
        let estimate = |at: Pos| goals.estimate(at, moves, lightest);
        let route = if let Some(turning) = &mut self.turning {
            turning.search(query.start, |cell| goals.contains(cell), estimate, observer)
        } else {
            let cells = Cells { grid, moves, order: order.unwrap_or_default(), estimate };
            let pos = |cell: u32| grid.open.pos(cell as Cell);
            let report = |event: Event<u32>| observer.observe(|| event.map(pos));
            let ends = query.map(|at| grid.open.cell(at) as u32);
            Quest::new(&cells, &ends, report).run(search, &mut self.scratch).map(|path| {
                let mut route = Route::new(query.start);
                route.extend(path.into_iter().map(pos));
                route
            })
        };
        route.map_or(Outcome::Unreachable, Outcome::Solved)
    }
}

/// A grid as a space of padded [`Cell`]s, which are a quarter the size of positions and need no test
/// for the edge. Its `estimate` already knows the goals.
pub(crate) struct Cells<'a, E> {
    pub(crate) grid: &'a Grid,
    pub(crate) moves: Moves,
    pub(crate) order: Order,
    pub(crate) estimate: E,
}

impl<E: Fn(Pos) -> Cost> Space for Cells<'_, E> {
    type Node = u32;

    fn node_count(&self) -> usize {
        self.grid.open.padded_len()
    }

    #[inline]
    fn index(&self, cell: u32) -> usize {
        cell as Cell
    }

    fn nodes(&self) -> impl Iterator<Item = u32> {
        self.grid.open.set_cells().map(|cell| cell as u32)
    }

    #[inline]
    fn neighbours(&self, cell: u32) -> impl Iterator<Item = (u32, Cost)> {
        // A small iterator, since depth-first search keeps one for each cell on its stack.
        (0..self.moves.directions().len() as u8).filter_map(move |choice| {
            let way = self.order.directions(Moves::Eight)[usize::from(choice & 7)];
            let next = self.grid.exit(cell as Cell, way, self.moves)?;
            let weight = self.grid.weights.as_ref().map_or(Weight::ONE, |all| all.get(next));
            Some((next as u32, Cost::of_moves(1, way, weight)))
        })
    }

    #[inline]
    fn entrances(&self, cell: u32) -> impl Iterator<Item = u32> {
        self.neighbours(cell).map(|(next, _)| next)
    }

    fn is_two_way(&self) -> bool {
        true
    }

    #[inline]
    fn estimate(&self, from: u32, _: &[u32]) -> Cost {
        (self.estimate)(self.grid.open.pos(from as Cell))
    }
}
