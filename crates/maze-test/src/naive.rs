//! The reference: the rules restated as plainly as can be, sharing no code with any search.

use std::collections::{BTreeMap, VecDeque};

use maze_core::{Direction, Grid, Moves, Options, Pos, Query, Route, Turns};

/// Sums that differ by less than this differ only in their rounding.
const ROUNDING: f64 = 1e-7;

/// How good a route is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    /// What it costs.
    pub cost: f64,
    /// Its changes of direction, or 0 where they are free.
    pub turns: usize,
}

impl Score {
    /// The score of `route`, or `None` unless it legally answers `query` and has a corner exactly
    /// where it turns.
    pub fn of(route: &Route, grid: &Grid, query: &Query, options: &Options) -> Option<Self> {
        let (mut score, mut heading) = (Self::default(), options.facing);
        let mut walked = Route::new(query.start);
        for way in route.directions() {
            let at = walked.end();
            score = score.after(grid, options, at, heading.replace(way), way)?;
            walked.push(at.step(way));
        }
        (walked == *route && query.goals.contains(&route.end())).then_some(score)
    }

    /// Whether it costs less than `other` or, at the same cost, turns less.
    pub fn beats(self, other: Self) -> bool {
        let is_tie = (self.cost - other.cost).abs() < ROUNDING;
        if is_tie { self.turns < other.turns } else { self.cost < other.cost }
    }

    fn after(
        self,
        grid: &Grid,
        options: &Options,
        at: Pos,
        heading: Option<Direction>,
        way: Direction,
    ) -> Option<Self> {
        let before = heading.filter(|_| options.turns != Turns::Free).unwrap_or(way);
        is_legal(grid, at, way, options.moves).then(|| Self {
            cost: self.cost + step_cost(grid, at, way) + turn_cost(before, way, options),
            turns: self.turns + usize::from(before != way),
        })
    }
}

/// Whether the move is allowed, going by `is_open` and `has_wall` alone.
pub fn is_legal(grid: &Grid, from: Pos, way: Direction, moves: Moves) -> bool {
    let to = from.step(way);
    if !grid.is_open(to) || !way.is_diagonal() {
        return grid.is_open(to) && !grid.has_wall(from, way);
    }
    let sides = [Pos::new(from.row, to.col), Pos::new(to.row, from.col)];
    let unwalled =
        |&side: &Pos| [from, to].iter().all(|&end| !grid.has_wall(side, side.toward(end).unwrap()));
    match moves {
        Moves::Four => false,
        Moves::Eight => sides.iter().all(|side| grid.is_open(*side) && unwalled(side)),
        Moves::CutCorners => sides.iter().any(unwalled),
    }
}

/// What a legal move costs.
pub fn step_cost(grid: &Grid, from: Pos, way: Direction) -> f64 {
    grid.weight(from.step(way)).to_f64() * if way.is_diagonal() { 2f64.sqrt() } else { 1.0 }
}

fn turn_cost(from: Direction, to: Direction, options: &Options) -> f64 {
    let Turns::Cost(quarter) = options.turns else { return 0.0 };
    let bearing = |way: Direction| (way.delta().0 as f64).atan2(way.delta().1 as f64).to_degrees();
    let angle = (bearing(from) - bearing(to)).abs().round();
    angle.min(360.0 - angle) / 90.0 * quarter.to_f64()
}

/// The best score of each reachable cell, by relaxing every move until nothing improves.
pub fn scores(grid: &Grid, start: Pos, options: &Options) -> BTreeMap<Pos, Score> {
    let mut best = BTreeMap::from([((start, options.facing), Score::default())]);
    let mut changed = VecDeque::from([(start, options.facing)]);
    while let Some((at, heading)) = changed.pop_front() {
        let here = best[&(at, heading)];
        for &way in options.moves.directions() {
            let Some(score) = here.after(grid, options, at, heading, way) else { continue };
            let next = (at.step(way), Some(way).filter(|_| options.turns != Turns::Free));
            if best.get(&next).is_none_or(|&known| score.beats(known)) {
                best.insert(next, score);
                changed.push_back(next);
            }
        }
    }
    let mut cells = BTreeMap::new();
    for ((at, _), score) in best {
        cells.entry(at).and_modify(|known| *known = better(*known, score)).or_insert(score);
    }
    cells
}

/// The score of the best answer to `query`, if it has one.
pub fn best(grid: &Grid, query: &Query, options: &Options) -> Option<Score> {
    let scores = scores(grid, query.start, options);
    query.goals.iter().filter_map(|goal| scores.get(goal).copied()).reduce(better)
}

/// The fewest moves that answer `query`, whatever they cost.
pub fn fewest_steps(grid: &Grid, query: &Query, moves: Moves) -> Option<usize> {
    let mut steps = BTreeMap::from([(query.start, 0)]);
    let mut queue = VecDeque::from([query.start]);
    while let Some(at) = queue.pop_front() {
        for way in Direction::ALL.into_iter().filter(|&way| is_legal(grid, at, way, moves)) {
            if !steps.contains_key(&at.step(way)) {
                steps.insert(at.step(way), steps[&at] + 1);
                queue.push_back(at.step(way));
            }
        }
    }
    query.goals.iter().filter_map(|goal| steps.get(goal).copied()).min()
}

fn better(known: Score, score: Score) -> Score {
    if score.beats(known) { score } else { known }
}
