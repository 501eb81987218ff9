/// Bounds on preparation. They count work and never read a clock, so an index is the same on every
/// machine. Reaching one makes queries slower, never wrong.
#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    /// How many arcs contraction may look at.
    pub(super) contraction: usize,
    /// How many nodes may have hub labels; at most 2^16.
    pub(super) labelled: usize,
    /// How many label entries may be looked at while making them.
    pub(super) labelling: usize,
    /// How many turning points may be stored for shortcuts.
    pub(super) spelled: usize,
}

impl Limits {
    /// About a second of work for a map of 512 x 512, and in line with size beyond that.
    pub(super) fn for_subgoals(count: usize) -> Self {
        Self {
            contraction: count.saturating_mul(3000).max(450_000_000),
            labelled: 1 << 14,
            labelling: 200_000_000,
            spelled: (4 * count).max(2_000_000),
        }
    }
}
