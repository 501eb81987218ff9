use std::{collections::BTreeMap, rc::Rc};

use num_bigint::BigUint;

use crate::{
    Cost, Error, Grid, Moves, Network, Options, Order, Pos, Query, Space,
    algorithms::{on_grid::Cells, textbook::scratch::Seen},
    form::Carrying,
    memory::{self, Grow},
};

/// The cheapest routes from a start to its nearest goals, all taken together, so that no figure
/// depends on which of them a search would find.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShortestRoutes {
    /// How many there are.
    pub count: BigUint,
    /// What each costs.
    pub cost: Cost,
    /// The fewest steps that any takes. They differ only where cells have weights.
    pub steps: u32,
    /// The fewest cells with more than one way onward that a route of those steps leaves.
    pub decisions: u32,
}

/// Some routes of one cost that end at one cell.
struct Arrival {
    cell: u32,
    /// Shared, so that a corridor passes a long number on without copying it.
    count: Rc<BigUint>,
    steps: u32,
    decisions: u32,
}

impl Arrival {
    fn absorb(&mut self, other: &Self) {
        *Rc::make_mut(&mut self.count) += &*other.count;
        (self.steps, self.decisions) =
            (self.steps, self.decisions).min((other.steps, other.decisions));
    }
}

impl ShortestRoutes {
    /// `None` if no goal can be reached. Only the search's frontier holds counts, so memory is
    /// little more than a bit for each cell. Fails if an endpoint is not an open cell, or if a cell
    /// on the way costs nothing to enter, since routes could then circle for free.
    pub fn of(grid: &Grid, query: &Query, moves: Moves) -> Result<Option<Self>, Error> {
        query.check(grid)?;
        let options = Options { moves, ..Options::default() };
        options.check(grid).and(Carrying::check(grid, true))?;
        memory::guarded(|| {
            if grid.is_plain() {
                let cells = Cells::new(grid, moves, Order::default(), |_| Cost::ZERO);
                let ends = query.map(|at| grid.open.cell(at) as u32);
                return Self::count(grid, &cells, ends, |cell| grid.open.pos(cell as usize));
            }
            let network = Network::new(grid, &options);
            let (space, ends) = Carrying::new(&network, query);
            Self::count(grid, &space, ends, |state| space.pos(state))
        })
    }

    fn count(
        grid: &Grid,
        space: &impl Space<Node = u32>,
        Query { start, mut goals }: Query<u32>,
        pos: impl Fn(u32) -> Pos,
    ) -> Result<Option<Self>, Error> {
        goals.sort_unstable();
        let is_at_goal = |arrival: &Arrival| goals.binary_search(&arrival.cell).is_ok();
        let has_way_back = !grid.edges().is_some_and(|edges| edges.is_directed);
        let mut settled = Seen::default();
        settled.restart(space.node_count());
        let first = Arrival { cell: start, count: Rc::new(1u8.into()), steps: 0, decisions: 0 };
        let mut waves = BTreeMap::from([(Cost::ZERO, vec![first])]);

        while let Some((cost, mut wave)) = waves.pop_first() {
            wave.retain(|arrival| !settled.has(space.index(arrival.cell)));
            merge(&mut wave);
            if wave.iter().any(is_at_goal) {
                wave.retain(is_at_goal);
                return Ok(Some(Self::total(cost, wave)));
            }
            wave.iter().for_each(|arrival| _ = settled.insert(space.index(arrival.cell)));
            for Arrival { cell, count, steps, decisions } in wave {
                let is_choice =
                    space.neighbours(cell).count() > 1 + usize::from(steps > 0 && has_way_back);
                let (steps, decisions) = (steps + 1, decisions + u32::from(is_choice));
                for (cell, step) in
                    space.neighbours(cell).filter(|&(next, _)| !settled.has(space.index(next)))
                {
                    if step == Cost::ZERO {
                        let at = grid.place(pos(cell));
                        return Err(Error::Invalid(format!(
                            "routes cannot be counted: {at} costs nothing to enter"
                        )));
                    }
                    let arrival = Arrival { cell, count: Rc::clone(&count), steps, decisions };
                    waves.entry(cost + step).or_default().push_or_bail(arrival);
                }
            }
        }
        Ok(None)
    }

    fn total(cost: Cost, mut at_goals: Vec<Arrival>) -> Self {
        let mut all = at_goals.swap_remove(0);
        at_goals.iter().for_each(|arrival| all.absorb(arrival));
        let Arrival { count, steps, decisions, .. } = all;
        Self { count: Rc::unwrap_or_clone(count), cost, steps, decisions }
    }
}

/// Leaves one arrival for each cell.
fn merge(wave: &mut Vec<Arrival>) {
    wave.sort_unstable_by_key(|arrival| arrival.cell);
    wave.dedup_by(|later, kept| {
        let is_same = later.cell == kept.cell;
        if is_same {
            kept.absorb(later);
        }
        is_same
    });
}
