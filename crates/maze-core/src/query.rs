use serde::{Deserialize, Serialize};

use crate::{Error, Grid, Pos, memory};

/// Where to start, and the goals, of which any one will do.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Query<N = Pos> {
    /// The first cell of the route.
    pub start: N,
    /// The cells where it may end.
    pub goals: Vec<N>,
}

impl<N> Query<N> {
    /// A query with one goal.
    pub fn new(start: N, goal: N) -> Self {
        Self { start, goals: vec![goal] }
    }

    pub(crate) fn map<M>(&self, rename: impl Fn(N) -> M) -> Query<M>
    where
        N: Copy,
    {
        let goals = memory::collected(self.goals.iter().map(|&goal| rename(goal)));
        Query { start: rename(self.start), goals }
    }
}

impl Query {
    /// Checks that there is a goal, and that every endpoint is an open cell of `grid`.
    pub fn check(&self, grid: &Grid) -> Result<(), Error> {
        check_endpoint(grid, "start", self.start)?;
        self.goals.iter().try_for_each(|&goal| check_endpoint(grid, "goal", goal))?;
        if self.goals.is_empty() { Err(Error::NoGoal) } else { Ok(()) }
    }

    /// The query without its goals on walls, unless that leaves none. Otherwise fails as
    /// [`check`](Self::check) does.
    pub fn without_walls(&self, grid: &Grid) -> Result<Option<Self>, Error> {
        let is_kept = |at: &Pos| grid.is_open(*at) || !grid.contains(*at);
        let open = Self { goals: self.goals.iter().copied().filter(is_kept).collect(), ..*self };
        match open.check(grid) {
            Err(Error::NoGoal) if !self.goals.is_empty() => Ok(None),
            checked => checked.map(|()| Some(open)),
        }
    }
}

pub(crate) fn check_endpoint(grid: &Grid, role: &'static str, at: Pos) -> Result<(), Error> {
    if !grid.is_open(at) && grid.levels() > 1 {
        return Err(Error::Invalid(format!("the {role} {} is no open cell", grid.place(at))));
    }
    if !grid.contains(at) {
        return Err(Error::OffGrid { role, at, last: Pos::new(grid.rows() - 1, grid.cols() - 1) });
    }
    if grid.is_open(at) { Ok(()) } else { Err(Error::OnWall { role, at }) }
}
