//! The searches of the textbook, each written once for any [`Space`].

pub(crate) mod best_first;
pub(super) mod bfs;
pub(super) mod bidirectional;
pub(super) mod dead_end_fill;
pub(super) mod dfs;
pub(super) mod greedy;
pub(crate) mod scratch;
pub(super) mod tremaux;

use self::scratch::Scratch;
use crate::{Cost, Event, Found, Outcome, Query, Search, Space, memory};

/// A textbook search, to run on a [`Space`] of your own. On a grid, choose an
/// [`Algorithm`](crate::Algorithm) instead.
///
/// ```
/// use maze_core::{Grid, GridSpace, Outcome, Pos, Query, Search, Textbook};
///
/// let grid = Grid::from_rows(&[".."])?;
/// let (space, ends) = (GridSpace::new(&grid, &Default::default()), [Pos::new(0, 0), Pos::new(0, 1)]);
/// let found = Textbook::Dfs.search(&space, &Query::new(ends[0], ends[1]), |event| println!("{event}"));
/// assert_eq!(found.unwrap(), Outcome::Solved(ends.into()));
/// # Ok::<(), maze_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Textbook {
    /// Depth-first search.
    Dfs,
    /// Breadth-first search.
    Bfs,
    /// Breadth-first search from both ends.
    Bidirectional,
    /// Dijkstra's algorithm.
    Dijkstra,
    /// A*.
    AStar,
    /// Greedy best-first search.
    Greedy,
    /// Trémaux's algorithm, for a [two-way](Space::is_two_way) space.
    Tremaux,
    /// Dead-end filling, likewise.
    DeadEndFill,
}

/// The nodes of a route, if there is one.
type Path<S> = Option<Vec<<S as Space>::Node>>;

/// One run of a search: what it is given, and whom it tells.
pub(crate) struct Quest<'a, S: Space, R> {
    space: &'a S,
    start: S::Node,
    goals: &'a [S::Node],
    sorted_goals: Vec<S::Node>,
    report: R,
}

impl<'a, S: Space, R: FnMut(Event<S::Node>)> Quest<'a, S, R> {
    pub(crate) fn new(space: &'a S, query: &'a Query<S::Node>, report: R) -> Self {
        let mut sorted_goals = memory::copied(&query.goals);
        sorted_goals.sort_unstable();
        Self { space, start: query.start, goals: &query.goals, sorted_goals, report }
    }

    pub(crate) fn run(self, search: Textbook, scratch: &mut Scratch<S::Node>) -> Path<S> {
        let (space, goals, [tree, other]) = (self.space, self.goals, &mut scratch.trees);
        tree.restart(space);
        match search {
            Textbook::Dfs => self.dfs(&mut tree.seen),
            Textbook::Bfs => self.bfs(tree),
            Textbook::Bidirectional => self.bidirectional(tree, other.restart(space)),
            Textbook::Dijkstra => self.best_first(scratch, |_| Cost::ZERO),
            Textbook::AStar => self.best_first(scratch, |node| space.estimate(node, goals)),
            Textbook::Greedy => self.greedy(tree),
            Textbook::Tremaux => self.tremaux(&mut tree.seen, &mut other.restart(space).seen),
            Textbook::DeadEndFill => self.dead_end_fill(tree),
        }
    }

    #[inline]
    fn is_goal(&self, node: S::Node) -> bool {
        match self.sorted_goals[..] {
            [only] => node == only,
            _ => self.sorted_goals.binary_search(&node).is_ok(),
        }
    }

    #[inline]
    fn tell(&mut self, event: Event<S::Node>) {
        (self.report)(event);
    }
}

impl Search for Textbook {
    fn search<S: Space>(
        &self,
        space: &S,
        query: &Query<S::Node>,
        report: impl FnMut(Event<S::Node>),
    ) -> Found<S::Node> {
        if matches!(self, Self::Tremaux | Self::DeadEndFill) && !space.is_two_way() {
            return Err(format!("{self:?} needs a way back from every move").into());
        }
        let search = || Quest::new(space, query, report).run(*self, &mut Scratch::default());
        memory::guarded(|| Ok(search().map_or(Outcome::Unreachable, Outcome::Solved)))
    }
}
