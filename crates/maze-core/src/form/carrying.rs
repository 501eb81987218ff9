//! Keys and things to collect: a [`Network`], once for each set of them that may be in hand.

use std::{collections::BTreeMap, iter};

use super::network::FEW_GOALS;
use crate::{Cost, Error, Grid, Network, Pos, Query, Route, Rules, Space};

/// The most cells times sets that a search may have to tell apart.
const MAX_STATES_LOG: u32 = 27;

/// A state is the number of a cell plus the set in hand times the number of cells.
pub(crate) struct Carrying<'a> {
    network: &'a Network<'a>,
    cells: u32,
    marks: BTreeMap<u32, Mark>,
    /// The things to collect, and then those with the keys.
    things: u32,
    everything: u32,
}

#[derive(Clone, Copy, Default)]
struct Mark {
    gives: u32,
    needs: u32,
    is_goal: bool,
}

/// The keys that open something.
fn useful_keys(rules: &Rules) -> Vec<char> {
    let has = |letter: char| rules.keys.values().any(|&own| own == letter);
    ('a'..='z').filter(|&key| has(key) && has(key.to_ascii_uppercase())).collect()
}

impl<'a> Carrying<'a> {
    /// Fails if there would be too many states. With no goal, nothing has to be collected.
    pub(crate) fn check(grid: &Grid, has_goal: bool) -> Result<(), Error> {
        let (cells, rules) = (grid.rows() * grid.cols(), grid.rules());
        let bits = useful_keys(rules).len() + if has_goal { rules.collect.len() } else { 0 };
        if bits == 0 || (cells as u128) << bits <= 1 << MAX_STATES_LOG {
            return Ok(());
        }
        Err(Error::Invalid(format!(
            "{cells} cells with {bits} keys or things to collect make {cells} x 2^{bits} states, \
             past the limit of 2^{MAX_STATES_LOG}"
        )))
    }

    /// The space for a query that has been [checked](Self::check), and the query in its terms.
    pub(crate) fn new(network: &'a Network, query: &Query) -> (Self, Query<u32>) {
        let (grid, rules) = (network.grid, network.grid.rules());
        let mut marks = BTreeMap::<u32, Mark>::new();
        let mut next = 1;
        for &at in rules.collect.iter().filter(|_| !query.goals.is_empty()) {
            marks.entry(grid.number(at)).or_default().gives = next;
            next <<= 1;
        }
        let keys = useful_keys(rules);
        for (&at, letter) in &rules.keys {
            let key = keys.iter().position(|key| key.eq_ignore_ascii_case(letter));
            let mark = marks.entry(grid.number(at)).or_default();
            match letter.is_ascii_lowercase() {
                true => mark.gives |= key.map_or(0, |key| next << key),
                false => mark.needs = key.map_or(u32::MAX, |key| next << key),
            }
        }
        for &goal in query.goals.iter().filter(|_| rules.need_memory()) {
            marks.entry(grid.number(goal)).or_default().is_goal = true;
        }
        let (cells, everything) = (network.node_count() as u32, (next << keys.len()) - 1);
        let space = Self { network, cells, marks, things: next - 1, everything };
        let mut ends = query.map(|at| grid.number(at) + everything * cells);
        ends.start = space.stand(0, grid.number(query.start), space.mark(grid.number(query.start)));
        (space, ends)
    }

    pub(crate) fn pos(&self, state: u32) -> Pos {
        self.network.grid.numbered(state % self.cells)
    }

    pub(crate) fn route(&self, states: &[u32]) -> Route {
        self.network.route(states.iter().map(|state| state % self.cells))
    }

    #[inline]
    fn mark(&self, cell: u32) -> Mark {
        self.marks.get(&cell).copied().unwrap_or_default()
    }

    /// At the end of a route the keys no longer matter, so each goal is one state.
    #[inline]
    fn stand(&self, held: u32, cell: u32, mark: Mark) -> u32 {
        let held = held | mark.gives;
        let is_done = mark.is_goal && held & self.things == self.things;
        cell + self.cells * if is_done { self.everything } else { held }
    }

    #[inline]
    fn enter(&self, held: u32, cell: u32) -> Option<u32> {
        let mark = self.mark(cell);
        (held & mark.needs == mark.needs).then(|| self.stand(held, cell, mark))
    }
}

impl Space for Carrying<'_> {
    type Node = u32;

    fn node_count(&self) -> usize {
        self.cells as usize * (self.everything as usize + 1)
    }

    #[inline]
    fn index(&self, state: u32) -> usize {
        state as usize
    }

    fn nodes(&self) -> impl Iterator<Item = u32> {
        let layer = move |held: u32| self.network.nodes().map(move |cell| cell + held * self.cells);
        (0..=self.everything).flat_map(layer)
    }

    #[inline]
    fn neighbours(&self, state: u32) -> impl Iterator<Item = (u32, Cost)> {
        let (held, from, network) = (state / self.cells, state % self.cells, self.network);
        let is_open = move |at: Pos| self.mark(network.grid.number(at)).needs & !held == 0;
        let hops = network.hops(from).filter(move |hop| network.corners(from, hop).all(is_open));
        hops.filter_map(move |hop| Some((self.enter(held, hop.to)?, hop.cost())))
    }

    fn entrances(&self, state: u32) -> impl Iterator<Item = u32> {
        let (held, cell) = (state / self.cells, state % self.cells);
        let Mark { gives, is_goal, .. } = self.mark(cell);
        let gained = if is_goal { self.everything } else { gives } & held;
        let subsets = iter::successors(Some(gained), move |set| Some(set.checked_sub(1)? & gained));
        let sets = subsets.map(move |lacked| held & !lacked);
        let before =
            move |set| self.network.entrances(cell).map(move |from| from + set * self.cells);
        let leads_here = move |from| self.neighbours(from).any(|(to, _)| to == state);
        sets.flat_map(before).filter(move |&from| self.marks.is_empty() || leads_here(from))
    }

    fn is_two_way(&self) -> bool {
        self.network.is_two_way() && self.marks.is_empty()
    }

    fn estimate(&self, from: u32, goals: &[u32]) -> Cost {
        let way = |goal: &u32| self.network.estimate(from % self.cells, &[goal % self.cells]);
        let goals = if goals.len() <= FEW_GOALS { goals } else { &[] };
        goals.iter().map(way).min().unwrap_or_default()
    }
}
