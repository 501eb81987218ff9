use std::{collections::BTreeMap, rc::Rc};

use num_bigint::BigUint;

use crate::{
    Cost, Error, Grid, Moves, Query, Weight,
    algorithms::goals::Goals,
    bits::Cell,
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
    cell: Cell,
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
        memory::guarded(|| Self::count(grid, query, moves))
    }

    fn count(grid: &Grid, query: &Query, moves: Moves) -> Result<Option<Self>, Error> {
        let goals = Goals::new(grid, &query.goals);
        let mut settled = grid.open.cleared();
        let cell = grid.open.cell(query.start);
        let first = Arrival { cell, count: Rc::new(1u8.into()), steps: 0, decisions: 0 };
        let mut waves = BTreeMap::from([(Cost::ZERO, vec![first])]);

        while let Some((cost, mut wave)) = waves.pop_first() {
            wave.retain(|arrival| !settled.test(arrival.cell));
            merge(&mut wave);
            if wave.iter().any(|arrival| goals.contains(arrival.cell)) {
                wave.retain(|arrival| goals.contains(arrival.cell));
                return Ok(Some(Self::total(cost, wave)));
            }
            wave.iter().for_each(|arrival| settled.put(arrival.cell, true));
            for Arrival { cell, count, steps, decisions } in wave {
                let exit = |&way| Some((way, grid.exit(cell, way, moves)?));
                let exits = moves.directions().iter().filter_map(exit);
                let onward = exits.clone().count() - usize::from(steps > 0);
                let (steps, decisions) = (steps + 1, decisions + u32::from(onward > 1));
                for (way, cell) in exits.filter(|&(_, next)| !settled.test(next)) {
                    let cost = cost + Cost::of_moves(1, way, weight(grid, cell)?);
                    let arrival = Arrival { cell, count: Rc::clone(&count), steps, decisions };
                    waves.entry(cost).or_default().push_or_bail(arrival);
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

#[inline]
fn weight(grid: &Grid, cell: Cell) -> Result<Weight, Error> {
    if !grid.is_weighted() {
        return Ok(Weight::ONE);
    }
    let at = grid.open.pos(cell);
    let free = || Error::Invalid(format!("routes cannot be counted: {at} costs nothing to enter"));
    Some(grid.weight(at)).filter(|weight| weight.to_f64() > 0.0).ok_or_else(free)
}
