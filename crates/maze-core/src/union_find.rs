//! Disjoint sets, held as each member's parent.

/// The root of the set that holds `member`. Halves the path there.
#[inline]
pub(crate) fn root(parents: &mut [u32], mut member: usize) -> usize {
    while parents[member] as usize != member {
        parents[member] = parents[parents[member] as usize];
        member = parents[member] as usize;
    }
    member
}
