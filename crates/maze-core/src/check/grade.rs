use std::fmt;

use super::{
    Illegal,
    walk::{named, signed},
};
use crate::{Cost, Grid, Options, Pos, Route};

/// How an answer fared. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    /// What is right or wrong with it.
    pub verdict: Verdict,
    /// The legal part of the answer's route, if it gave one.
    pub given: Option<Measure>,
    /// The best route, if there is one.
    pub best: Option<Measure>,
}

/// The size of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Measure {
    /// The moves.
    pub steps: usize,
    /// What they cost, weights and turns included.
    pub cost: Cost,
    /// The changes of direction.
    pub turns: usize,
}

/// What is right or wrong with an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A legal route to a goal that none betters.
    Shortest,
    /// A true claim that there is no route.
    NoRoute,
    /// A legal route to a goal that costs more than the best.
    TooLong,
    /// A shortest route, where one with fewer turns was wanted.
    TooManyTurns,
    /// A legal walk that never reaches a goal.
    StopsShort {
        /// Its last cell.
        end: Pos,
        /// The steps from there to a goal, if one can be reached.
        remaining: Option<usize>,
    },
    /// A legal walk that reaches a goal and leaves it again.
    Overshoots {
        /// The step that first reaches a goal.
        step: usize,
        /// Its last cell.
        end: Pos,
    },
    /// A legal walk to a goal that leaves something to collect.
    Misses {
        /// The first such cell.
        at: Pos,
        /// How many there are.
        count: usize,
    },
    /// A walk that breaks a rule.
    Illegal(Illegal),
    /// A false claim that there is no route.
    RouteExists,
}

impl Verdict {
    /// Whether the answer is as good as any.
    pub fn is_best(&self) -> bool {
        matches!(self, Self::Shortest | Self::NoRoute)
    }

    /// Whether the answer solves the maze, however long its route.
    pub fn is_valid(&self) -> bool {
        self.is_best() || matches!(self, Self::TooLong | Self::TooManyTurns)
    }
}

impl Measure {
    pub(super) fn of(route: &Route, grid: &Grid, options: &Options) -> Self {
        let (cost, turns) = (route.cost(grid, options), route.turns(options.facing));
        Self { steps: route.steps(), cost, turns }
    }

    fn costs_its_steps(&self) -> bool {
        self.cost.to_f64() == self.steps as f64
    }

    /// Its steps in words, with their cost if that is another number.
    pub fn describe(&self) -> String {
        let steps = counted(self.steps, "step");
        if self.costs_its_steps() {
            steps
        } else {
            format!("{steps} at a cost of {}", self.price())
        }
    }

    fn price(&self) -> f64 {
        self.cost.to_f64()
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, None)
    }
}

impl Grade {
    /// As it prints, but with the [places](Grid::place) of `grid`.
    pub fn on(&self, grid: &Grid) -> String {
        fmt::from_fn(|f| self.write(f, Some(grid))).to_string()
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, grid: Option<&Grid>) -> fmt::Result {
        let name = |at: Pos| named(grid, signed(at));
        let nothing = Measure { steps: 0, cost: Cost::ZERO, turns: 0 };
        let (given, best) = (self.given.unwrap_or(nothing), self.best.unwrap_or(nothing));
        match self.verdict {
            Verdict::Shortest => write!(f, "a shortest route, of {}", given.describe()),
            Verdict::NoRoute => write!(f, "there is no route"),
            Verdict::RouteExists => write!(f, "there is a route, of {}", best.describe()),
            Verdict::TooLong if given.costs_its_steps() && best.costs_its_steps() => {
                let excess = counted(given.steps - best.steps, "step");
                write!(
                    f,
                    "{excess} too long: it takes {}, the shortest {}",
                    given.steps, best.steps
                )
            }
            Verdict::TooLong => {
                let excess = (given.cost - best.cost).to_f64();
                let (given, best) = (given.price(), best.price());
                write!(f, "too costly by {excess}: it costs {given}, the cheapest {best}")
            }
            Verdict::TooManyTurns => {
                let excess = counted(given.turns - best.turns, "turn");
                write!(f, "{excess} too many: it makes {}, the fewest {}", given.turns, best.turns)
            }
            Verdict::StopsShort { end, remaining: Some(steps) } => {
                write!(
                    f,
                    "it stops short at {}, {} from the goal",
                    name(end),
                    counted(steps, "step")
                )
            }
            Verdict::StopsShort { end, remaining: None } => {
                write!(f, "it stops short at {}, and there is no route", name(end))
            }
            Verdict::Overshoots { step, end } => {
                write!(
                    f,
                    "it is at the goal after {}, but goes on to {}",
                    counted(step, "step"),
                    name(end)
                )
            }
            Verdict::Misses { at, count } => {
                write!(
                    f,
                    "it leaves {} to collect, the first at {}",
                    counted(count, "cell"),
                    name(at)
                )
            }
            Verdict::Illegal(illegal) => f.write_str(&illegal.words(grid)),
        }
    }
}
