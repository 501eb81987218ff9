use std::fmt;

use maze_core::{
    Grid, Place, Pos,
    check::{Difference, Fault, Grade, Illegal, Measure, Verdict, Visits},
};
use maze_io::record::SCHEMA;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// One line of `maze check --json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum CheckLine {
    /// One for each maze, then one for each answer without a maze.
    Check(Box<CheckRecord>),
    /// With groups, one for each, after all the checks.
    Group(GroupRecord),
    /// The last line.
    Summary(CheckSummary),
}

/// What became of an answer.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum CheckStatus {
    /// It is accepted.
    Right,
    /// It was read, and is not accepted.
    Wrong,
    /// The maze has no answer.
    Missing,
    /// The answer has no maze.
    Surplus,
    /// The maze or the answer cannot be read.
    Error,
    /// The file among the mazes is plainly no maze.
    Skipped,
}

/// What is right or wrong with an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Finding {
    /// A legal route that none betters, or its length.
    Shortest,
    /// A true claim that there is no route.
    NoRoute,
    /// A legal route that costs more than the best.
    TooLong,
    /// A shortest route with more turns than the fewest.
    TooManyTurns,
    /// A legal walk that never reaches a goal.
    StopsShort,
    /// A legal walk that reaches a goal and leaves it again.
    Overshoots,
    /// A legal walk to a goal that leaves something to collect.
    Misses,
    /// A walk that breaks a rule.
    Illegal,
    /// A false claim that there is no route.
    RouteExists,
    /// A length that is not the best route's.
    WrongLength,
    /// The cells that the search visits, in its order.
    SameOrder,
    /// Other cells, or another order.
    WrongOrder,
    /// The program that was to answer did not end in time.
    Timeout,
    /// The program that was to answer failed.
    Crashed,
}

/// The grade of one answer. Fields that do not apply are left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct CheckRecord {
    /// The maze's path.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// Which record of JSON Lines it is, from 0: the maze's, or else the answer's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub index: Option<usize>,
    /// The `id` of that record.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// The student or model that the answer is from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    /// The answer's path.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
    /// What became of it.
    pub status: CheckStatus,
    /// What is right or wrong with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Finding>,
    /// The verdict, or why there is none, in words.
    pub message: String,
    /// The notation that the answer was read in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notation: Option<String>,
    /// The answer's route, for as long as it is legal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub given: Option<Size>,
    /// The best route.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<Size>,
    /// The first illegal step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub illegal: Option<IllegalStep>,
    /// The first visit that is not the search's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub differs: Option<WrongVisit>,
    /// The end of the standard error of the program that answered.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stderr: Option<String>,
    /// The score of a mouse's run, as the mms simulator reckons it. Lower is better.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<f64>,
    /// Each thing that the maze or the answer did not state, in words.
    pub assumed: Vec<String>,
}

/// The size of a route.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Size {
    /// The number of moves.
    pub steps: usize,
    /// The cost in straight steps, with weights and turn costs, to eight decimals.
    pub cost: f64,
    /// The number of changes of direction.
    pub turns: usize,
}

/// A step that breaks a rule.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct IllegalStep {
    /// Which step, from 1. It is 0 for a route that begins in the wrong place.
    pub step: usize,
    /// The last cell that was reached legally.
    pub from: Place,
    /// Where the answer goes.
    pub to: Spot,
    /// `wrong_start`, `not_adjacent`, `off_grid`, `wall`, `diagonal`, `cuts_corner`, `no_edge`,
    /// `one_way` or `locked`.
    pub reason: String,
}

/// Somewhere that an answer names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Spot {
    /// A place in the maze.
    Inside(Place),
    /// A row and a column, of which one is below 0.
    Outside([i64; 2]),
}

impl Spot {
    fn new(at: [i64; 2], grid: &Grid) -> Self {
        match at.map(usize::try_from) {
            [Ok(row), Ok(col)] => Self::Inside(grid.place(Pos::new(row, col))),
            _ => Self::Outside(at),
        }
    }
}

/// Where a visiting order first differs from a search's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct WrongVisit {
    /// Which visit, from 1.
    pub visit: usize,
    /// The answer's cell, or null if the answer has ended.
    pub given: Option<Spot>,
    /// The search's cell, or null if the search has ended.
    pub expected: Option<Place>,
}

/// A row of the gradebook.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct GroupRecord {
    /// The name of the student's or model's folder or file.
    pub group: String,
    /// The sum of the next four.
    pub total: usize,
    /// Mazes whose every answer is accepted.
    pub right: usize,
    /// Mazes with a wrong answer, and none that cannot be read.
    pub wrong: usize,
    /// Mazes without an answer.
    pub missing: usize,
    /// Mazes with an answer that cannot be read.
    pub errors: usize,
    /// Answers without a maze.
    pub surplus: usize,
    /// How much of the total is right, to two decimals.
    pub percent: f64,
}

/// How many records have each status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct CheckSummary {
    /// The version of the records.
    pub schema: u32,
    /// Answers that are accepted.
    pub right: usize,
    /// Answers that are not.
    pub wrong: usize,
    /// Mazes without an answer.
    pub missing: usize,
    /// Answers without a maze.
    pub surplus: usize,
    /// Mazes or answers that cannot be read.
    pub errors: usize,
    /// Files among the mazes that are none.
    pub skipped: usize,
}

impl CheckRecord {
    pub(crate) fn graded(grade: &Grade, grid: &Grid, any_route: bool) -> Self {
        let is_right = if any_route { grade.verdict.is_valid() } else { grade.verdict.is_best() };
        let (verdict, illegal) = match grade.verdict {
            Verdict::Shortest => (Finding::Shortest, None),
            Verdict::NoRoute => (Finding::NoRoute, None),
            Verdict::TooLong => (Finding::TooLong, None),
            Verdict::TooManyTurns => (Finding::TooManyTurns, None),
            Verdict::StopsShort { .. } => (Finding::StopsShort, None),
            Verdict::Overshoots { .. } => (Finding::Overshoots, None),
            Verdict::Misses { .. } => (Finding::Misses, None),
            Verdict::Illegal(illegal) => (Finding::Illegal, Some(IllegalStep::new(illegal, grid))),
            Verdict::RouteExists => (Finding::RouteExists, None),
        };
        let (given, best) = (grade.given.map(Size::from), grade.best.map(Size::from));
        let status = if is_right { CheckStatus::Right } else { CheckStatus::Wrong };
        Self {
            verdict: Some(verdict),
            given,
            best,
            illegal,
            ..Self::ungraded(status, grade.on(grid))
        }
    }

    /// A length is a cost, which must be right to as many decimals as `number` has.
    pub(super) fn of_length(number: &str, best: Option<Measure>) -> Self {
        /// Sums of floating-point numbers differ in later places.
        const MOST_DECIMALS: usize = 6;
        let Some(best) = best else {
            return Self::wrong(
                Finding::WrongLength,
                format_args!("it says {number}, but there is no route"),
            );
        };
        let decimals =
            number.split_once('.').map_or(0, |(_, decimals)| decimals.len().min(MOST_DECIMALS));
        let slack = if decimals == 0 { 0.0 } else { 0.5 / 10_u32.pow(decimals as u32) as f64 };
        let excess = number.parse().map_or(f64::INFINITY, |given: f64| given - best.cost.to_f64());
        let route = best.describe();
        let record = if excess.abs() <= slack {
            Self::right(
                Finding::Shortest,
                format_args!("the length of a shortest route, of {route}"),
            )
        } else {
            let hint = if excess == 1.0 { " (the start is no step)" } else { "" };
            Self::wrong(
                Finding::WrongLength,
                format_args!("it says {number}, but a shortest route has {route}{hint}"),
            )
        };
        Self { best: Some(best.into()), ..record }
    }

    pub(super) fn of_visits(visits: &Visits, grid: &Grid, listed: &[[i64; 2]]) -> Self {
        let Some(difference @ Difference { visit, given, expected, .. }) =
            visits.difference(listed)
        else {
            let why = format!(
                "the order of {}, up to its last visit, number {}",
                visits.algorithm,
                listed.len()
            );
            return Self::right(Finding::SameOrder, why);
        };
        let (given, expected) =
            (given.map(|at| Spot::new(at, grid)), expected.map(|at| grid.place(at)));
        Self {
            differs: Some(WrongVisit { visit, given, expected }),
            ..Self::wrong(Finding::WrongOrder, difference.on(grid))
        }
    }

    fn right(verdict: Finding, message: impl fmt::Display) -> Self {
        Self { status: CheckStatus::Right, ..Self::wrong(verdict, message) }
    }

    #[cfg(feature = "fs")]
    pub(super) fn failed(file: &str, error: &maze_io::Error) -> Self {
        Self::ungraded(CheckStatus::Error, format_args!("{file}: {error}"))
    }

    /// A wrong answer for which there is no route to measure.
    pub fn wrong(verdict: Finding, message: impl fmt::Display) -> Self {
        Self { verdict: Some(verdict), ..Self::ungraded(CheckStatus::Wrong, message) }
    }

    /// A record with no verdict.
    pub fn ungraded(status: CheckStatus, message: impl fmt::Display) -> Self {
        Self {
            file: None,
            index: None,
            id: None,
            group: None,
            answer: None,
            status,
            verdict: None,
            message: message.to_string(),
            notation: None,
            given: None,
            best: None,
            illegal: None,
            differs: None,
            stderr: None,
            score: None,
            assumed: Vec::new(),
        }
    }
}

impl From<Measure> for Size {
    fn from(Measure { steps, cost, turns }: Measure) -> Self {
        Self { steps, cost: cost.to_f64(), turns }
    }
}

impl IllegalStep {
    fn new(Illegal { step, from, to, fault }: Illegal, grid: &Grid) -> Self {
        let reason = match fault {
            Fault::WrongStart => "wrong_start",
            Fault::NotAdjacent => "not_adjacent",
            Fault::OffGrid(_) => "off_grid",
            Fault::Blocked(_) | Fault::ThinWall(_) => "wall",
            Fault::Diagonal(_) => "diagonal",
            Fault::CutsCorner(_) => "cuts_corner",
            Fault::NoEdge => "no_edge",
            Fault::OneWay(_) => "one_way",
            Fault::Locked(_) => "locked",
        };
        Self { step, from: grid.place(from), to: Spot::new(to, grid), reason: reason.into() }
    }
}

impl CheckSummary {
    /// Counts one more record.
    pub fn add(&mut self, status: CheckStatus) {
        *match status {
            CheckStatus::Right => &mut self.right,
            CheckStatus::Wrong => &mut self.wrong,
            CheckStatus::Missing => &mut self.missing,
            CheckStatus::Surplus => &mut self.surplus,
            CheckStatus::Error => &mut self.errors,
            CheckStatus::Skipped => &mut self.skipped,
        } += 1;
    }

    /// The mazes that wanted an answer.
    pub fn mazes(&self) -> usize {
        self.right + self.wrong + self.missing + self.errors
    }
}

impl Default for CheckSummary {
    fn default() -> Self {
        let [right, wrong, missing, surplus, errors, skipped] = [0; 6];
        Self { schema: SCHEMA, right, wrong, missing, surplus, errors, skipped }
    }
}

impl fmt::Display for CheckStatus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

impl fmt::Display for CheckSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} right", self.right, self.mazes())?;
        let counts = [self.wrong, self.missing, self.errors, self.surplus, self.skipped];
        let names = ["wrong", "missing", "unreadable", "surplus", "skipped"];
        let mut others = counts.into_iter().zip(names).filter(|&(count, _)| count > 0);
        others.try_for_each(|(count, name)| write!(f, ", {count} {name}"))
    }
}
