use crate::Pos;

/// One thing that a search did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    /// What happened.
    pub kind: EventKind,
    /// Where.
    pub at: Pos,
    /// For a cell that joins a priority queue, its key: the lowest leaves first.
    pub priority: Option<f64>,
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
    pub fn at(self, at: Pos) -> Event {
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
