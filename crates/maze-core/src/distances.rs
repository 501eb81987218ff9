use crate::{
    Cost, Direction, Error, Event, EventKind, Grid, Moves, Network, Options, Pos, Query, Route,
    Space, Textbook,
    algorithms::{
        buckets::Chart,
        textbook::{Quest, scratch::Scratch},
    },
    form::Carrying,
    memory,
    query::check_endpoint,
};

/// The cost of the cheapest route from one cell to every other, weights included.
///
/// ```
/// use maze_core::{Distances, Grid, Moves, Pos};
///
/// let grid = Grid::from_rows(&["...#."])?;
/// let distances = Distances::new(&grid, Pos::new(0, 0), Moves::Four)?;
/// assert_eq!(distances.get(Pos::new(0, 2)).map(|cost| cost.to_f64()), Some(2.0));
/// assert_eq!(distances.get(Pos::new(0, 4)), None);
/// # Ok::<(), maze_core::Error>(())
/// ```
pub struct Distances<'a>(Survey<'a>);

enum Survey<'a> {
    Plain(Chart<'a>),
    /// With the state in which each cell is first reached.
    Network(Network<'a>, Box<Scratch<u32>>, Vec<Option<u32>>),
}

impl<'a> Distances<'a> {
    /// Fails unless `start` is an open cell. Doors need their keys, but nothing has to be collected.
    pub fn new(grid: &'a Grid, start: Pos, moves: Moves) -> Result<Self, Error> {
        check_endpoint(grid, "start", start)?;
        if grid.is_plain() {
            return memory::guarded(|| {
                Ok(Self(Survey::Plain(Chart::new(grid, &[start], moves, false))))
            });
        }
        let options = Options { moves, ..Options::default() };
        options.check(grid).and(Carrying::check(grid, false))?;
        memory::guarded(|| {
            let (network, mut scratch) = (Network::new(grid, &options), Scratch::default());
            let mut firsts = memory::filled(None, network.node_count());
            let (space, ends) = Carrying::new(&network, &Query { start, goals: Vec::new() });
            let note = |Event { kind, at, .. }: Event<u32>| {
                if kind == EventKind::Expand {
                    firsts[grid.number(space.pos(at)) as usize].get_or_insert(at);
                }
            };
            Quest::new(&space, &ends, note).run(Textbook::Dijkstra, &mut scratch);
            Ok(Self(Survey::Network(network, Box::new(scratch), firsts)))
        })
    }

    /// The cost of reaching `pos`, if it can be reached.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<Cost> {
        match &self.0 {
            Survey::Plain(chart) => chart.cost(pos),
            Survey::Network(network, scratch, firsts) => {
                scratch.cost(first(network, firsts, pos)? as usize)
            }
        }
    }

    /// A cheapest route to `pos`, if it can be reached.
    pub fn route_to(&self, pos: Pos) -> Option<Route> {
        match &self.0 {
            Survey::Plain(chart) => chart.retrace(pos).map(Route::reversed),
            Survey::Network(network, scratch, firsts) => {
                let states = scratch.trees[0].path_to(first(network, firsts, pos)?)?;
                Some(network.route(states.iter().map(|state| state % firsts.len() as u32)))
            }
        }
    }
}

fn first(network: &Network, firsts: &[Option<u32>], at: Pos) -> Option<u32> {
    network.grid.contains(at).then(|| firsts[network.grid.number(at) as usize])?
}

/// For every cell, the cost of the cheapest route to any of some goals, and its first move. One
/// search thus steers any number of walkers.
///
/// ```
/// use maze_core::{Direction, FlowField, Grid, Moves, Pos};
///
/// let grid = Grid::from_rows(&["......"])?;
/// let field = FlowField::new(&grid, &[Pos::new(0, 0), Pos::new(0, 5)], Moves::Four)?;
/// assert_eq!(field.get(Pos::new(0, 3)).map(|cost| cost.to_f64()), Some(2.0));
/// assert_eq!(field.next_move(Pos::new(0, 3)), Some(Direction::Right));
/// # Ok::<(), maze_core::Error>(())
/// ```
pub struct FlowField<'a>(Chart<'a>);

impl<'a> FlowField<'a> {
    /// Fails unless the grid is plain, there is a goal, and each is an open cell.
    pub fn new(grid: &'a Grid, goals: &[Pos], moves: Moves) -> Result<Self, Error> {
        grid.require_plain("a flow field")?;
        goals.first().ok_or(Error::NoGoal)?;
        goals.iter().try_for_each(|&goal| check_endpoint(grid, "goal", goal))?;
        memory::guarded(|| Ok(Self(Chart::new(grid, goals, moves, true))))
    }

    /// The cost from `pos` to a goal, if one can be reached.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<Cost> {
        self.0.cost(pos)
    }

    /// The move to make from `pos`. There is none at a goal, or where no goal can be reached.
    #[inline]
    pub fn next_move(&self, pos: Pos) -> Option<Direction> {
        self.0.way_into(pos).map(Direction::opposite)
    }

    /// The route that those moves make from `pos`, if a goal can be reached.
    pub fn route_from(&self, pos: Pos) -> Option<Route> {
        self.0.retrace(pos)
    }
}
