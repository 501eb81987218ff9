//! A textbook search on a plain grid.

use super::{
    Engine,
    goals::Goals,
    textbook::{Quest, Textbook, scratch::Scratch},
    turning::Turning,
};
use crate::{
    Cost, Direction, Event, Grid, Moves, Options, Order, Outcome, Pos, Query, Route, Space, Turns,
    Weight, bits::Cell, event::Observer, memory,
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
            let cells = Cells::new(grid, moves, order.unwrap_or_default(), estimate);
            let pos = |cell: u32| grid.open.pos(cell as Cell);
            let report = |event: Event<u32>| observer.observe(|| event.map(pos));
            let ends = query.map(|at| grid.open.cell(at) as u32);
            Quest::new(&cells, &ends, report).run(search, &mut self.scratch).map(|mut path| {
                keep_corners(&mut path);
                Route::from_corners(memory::collected(path.into_iter().map(pos)))
            })
        };
        route.map_or(Outcome::Unreachable, Outcome::Solved)
    }
}

fn keep_corners(path: &mut Vec<u32>) {
    let (mut kept, mut heading, mut here) = (0, 0, path[0]);
    for step in 1..path.len() {
        let next = path[step];
        let way = next.wrapping_sub(std::mem::replace(&mut here, next));
        kept += usize::from(way != std::mem::replace(&mut heading, way));
        path[kept] = next;
    }
    path.truncate(kept + 1);
}

/// A grid as a space of padded [`Cell`]s, which are a quarter the size of positions and need no test
/// for the edge. Its `estimate` already knows the goals.
pub(crate) struct Cells<'a, E> {
    grid: &'a Grid,
    moves: Moves,
    /// Each direction, first choice first, and how far on its cell lies.
    ways: [(Direction, u32); 8],
    estimate: E,
}

impl<'a, E> Cells<'a, E> {
    pub(crate) fn new(grid: &'a Grid, moves: Moves, order: Order, estimate: E) -> Self {
        let way = |choice: usize| order.directions(Moves::Eight)[choice];
        let ways =
            std::array::from_fn(|choice| (way(choice), grid.open.beside(0, way(choice)) as u32));
        Self { grid, moves, ways, estimate }
    }

    /// A bit for each of the ways that is legal. In a maze no branch on one could be predicted.
    #[inline(always)]
    fn exits(&self, cell: u32) -> u8 {
        let Self { grid, moves, ref ways, .. } = *self;
        let add = |exits: u8, is_legal: bool| exits << 1 | u8::from(is_legal);
        if moves == Moves::Four && !grid.is_thin() {
            let is_open =
                |&(_, offset): &(_, u32)| grid.open.test(cell.wrapping_add(offset) as Cell);
            return ways[..4].iter().rev().map(is_open).fold(0, add);
        }
        let is_legal = |&(way, _): &(Direction, _)| grid.exit(cell as Cell, way, moves).is_some();
        ways[..moves.directions().len()].iter().rev().map(is_legal).fold(0, add)
    }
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

    #[inline(always)]
    fn neighbours(&self, cell: u32) -> impl Iterator<Item = (u32, Cost)> {
        // A small iterator, since depth-first search keeps one for each cell on its stack.
        let mut exits = self.exits(cell);
        std::iter::from_fn(move || {
            let &(way, offset) = self.ways.get(exits.trailing_zeros() as usize)?;
            exits &= exits - 1;
            let next = cell.wrapping_add(offset);
            let weight =
                self.grid.weights.as_ref().map_or(Weight::ONE, |all| all.get(next as Cell));
            Some((next, Cost::of_moves(1, way, weight)))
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
