use std::fmt;

use crate::{Cost, Pos};

/// One thing that a search did. It prints as `expand 2,3`, or with a priority as `enqueue 2,3 (7.5)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event<N = Pos> {
    /// What happened.
    pub kind: EventKind,
    /// Where.
    pub at: N,
    /// For a cell that joins a priority queue, its key: the lowest leaves first.
    pub priority: Option<f64>,
}

impl<N> Event<N> {
    /// The event of `at` joining a priority queue.
    #[inline]
    pub fn queued(at: N, priority: Cost) -> Self {
        Self { kind: EventKind::Enqueue, at, priority: Some(priority.to_f64()) }
    }

    /// The same event, with its place known by another name.
    #[inline]
    pub fn map<M>(self, rename: impl FnOnce(N) -> M) -> Event<M> {
        Event { kind: self.kind, at: rename(self.at), priority: self.priority }
    }
}

impl<N: fmt::Display> fmt::Display for Event<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind.name(), self.at)?;
        self.priority.map_or(Ok(()), |priority| write!(f, " ({priority})"))
    }
}

/// The vocabulary that every search shares, so that anything that replays one can replay all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EventKind {
    /// Moved into the cell and pushed it on the stack.
    Advance,
    /// Retreated from the cell and popped it off the stack.
    Backtrack,
    /// Put the cell in the queue, or lowered its priority there.
    Enqueue,
    /// Took the cell out of the queue to look at its neighbours.
    Expand,
    /// Moved into the cell, keeping no stack.
    Walk,
    /// Ruled the cell out as a dead end.
    Fill,
}

impl EventKind {
    /// The name in JSON records.
    pub fn name(self) -> &'static str {
        match self {
            Self::Advance => "advance",
            Self::Backtrack => "backtrack",
            Self::Enqueue => "enqueue",
            Self::Expand => "expand",
            Self::Walk => "walk",
            Self::Fill => "fill",
        }
    }

    /// This kind of event at `at`, with no priority.
    #[inline]
    pub fn at<N>(self, at: N) -> Event<N> {
        Event { kind: self, at, priority: None }
    }
}

/// Hears the events of a search. Any `FnMut(Event)` is one, and `()` compiles away.
pub(crate) trait Observer {
    /// Called for each event in order, with a function that builds it, so that an observer that
    /// does not look costs nothing.
    fn observe(&mut self, event: impl FnOnce() -> Event);
}

impl Observer for () {
    #[inline]
    fn observe(&mut self, _: impl FnOnce() -> Event) {}
}

impl<F: FnMut(Event)> Observer for F {
    fn observe(&mut self, event: impl FnOnce() -> Event) {
        self(event());
    }
}
