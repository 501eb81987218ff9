//! The best order in which to collect things. It never looks at a cell once for each set of them,
//! as the textbook searches must.

use super::{
    Algorithm, Build, Engine,
    Feature::{self, *},
    Guarantee,
    textbook::scratch::Scratch,
};
use crate::{
    Cost, Network, Outcome, Query, bits,
    event::Observer,
    memory::{self, Grow},
};

pub(crate) static HELD_KARP: Algorithm = Algorithm {
    name: "held-karp",
    about: "Held-Karp: the cheapest way to have collected each set of things, the small sets first",
    features: &[FourMoves, EightMoves, CutCorners, ThinWalls, Feature::Network, OneWay, Weights],
    guarantee: Guarantee::Shortest,
    build: Build::Engine(|grid, options| Box::new(HeldKarp(Network::new(grid, options)))),
};

/// More than any route costs, and small enough to add to itself.
const NEVER: u128 = u128::MAX / 4;

struct HeldKarp<'a>(Network<'a>);

impl Engine for HeldKarp<'_> {
    fn run(&mut self, query: &Query, _: &mut impl Observer) -> Outcome {
        let (network, grid, mut scratch) = (&self.0, self.0.grid, Scratch::default());
        let Query { start, goals } = query.map(|at| grid.number(at));
        let things = Vec::from_iter(grid.rules().collect.iter().map(|&at| grid.number(at)));

        // From each thing and then from the start: the cost to each thing, and the nearest goal.
        let (mut legs, mut exits) = (Vec::new(), Vec::new());
        for &from in things.iter().chain([&start]) {
            scratch.survey(network, from);
            let cost = |&to: &u32| scratch.cost(to as usize).unwrap_or(Cost(NEVER)).0;
            legs.push(Vec::from_iter(things.iter().map(cost)));
            exits.extend(goals.iter().map(|goal| (cost(goal), *goal)).min());
        }
        let Some(order) = best_order(&legs, |thing| exits[thing].0) else {
            return Outcome::Unreachable;
        };
        let goal = exits[order[order.len() - 1]].1;
        let mut path = vec![start];
        for stop in order.iter().map(|&thing| things[thing]).chain([goal]) {
            scratch.survey(network, path[path.len() - 1]);
            path.extend_or_bail(scratch.trees[0].path_to(stop).into_iter().flatten().skip(1));
        }
        Outcome::Solved(network.route(path))
    }
}

fn best_order(legs: &[Vec<u128>], exit: impl Fn(usize) -> u128) -> Option<Vec<usize>> {
    let (count, all) = (legs.len() - 1, (1usize << (legs.len() - 1)) - 1);
    let members = |set: usize| bits::members(set as u64);
    // For each set and each thing outside it: the least cost of collecting the set, then the thing.
    let mut least: Vec<u128> = memory::zeros(count << (count - 1));
    let slot = |set: usize, last: usize| {
        let below = (1 << last) - 1;
        last << (count - 1) | set & below | (set >> 1 & !below)
    };
    least
        .iter_mut()
        .step_by(1 << (count - 1))
        .zip(&legs[count])
        .for_each(|(slot, &leg)| *slot = leg);
    let mut endings = Vec::with_capacity(count);
    for set in 1..all {
        endings.clear();
        endings.extend(members(set).map(|last| (least[slot(set, last)], &legs[last])));
        for next in members(all & !set) {
            let ways = endings.iter().map(|(cost, legs)| cost + legs[next]);
            least[slot(set, next)] = ways.fold(NEVER, u128::min);
        }
    }
    let (mut order, mut set) = (Vec::<usize>::new(), all);
    while set != 0 {
        let onward = |last: usize| order.first().map_or(exit(last), |&next| legs[last][next]);
        let ways = members(set).map(|last| (least[slot(set, last)] + onward(last), last));
        let (_, last) = ways.min().filter(|&(cost, _)| cost < NEVER)?;
        order.insert(0, last);
        set &= !(1 << last);
    }
    Some(order)
}
