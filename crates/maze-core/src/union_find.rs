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

/// Makes one set of those that hold the two `members`, and says whether they were apart.
#[inline]
pub(crate) fn unite(parents: &mut [u32], members: [usize; 2]) -> bool {
    let [a, b] = members.map(|member| root(parents, member));
    parents[a.max(b)] = a.min(b) as u32;
    a != b
}
