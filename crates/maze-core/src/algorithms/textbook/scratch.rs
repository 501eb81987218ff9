//! The memory of a search. Restarting clears only what was touched, so a short query on a huge maze
//! stays cheap, and a part that a search does not use costs it nothing.

use std::iter;

use crate::{
    Space,
    algorithms::frontier::Frontier,
    memory::{self, Grow},
};

pub(crate) struct Scratch<N> {
    pub(crate) trees: [Tree<N>; 2],
    /// The cheapest known way into each seen node. Bare integers are zeroed lazily by the allocator.
    pub(crate) costs: Vec<u128>,
    pub(super) frontier: Option<Frontier<Twig>>,
}

impl<N> Default for Scratch<N> {
    fn default() -> Self {
        let trees = [(); 2].map(|()| Tree { seen: Seen::default(), twigs: Vec::new() });
        Self { trees, costs: Vec::new(), frontier: None }
    }
}

/// A set of nodes, by their indices.
#[derive(Default)]
pub(crate) struct Seen {
    words: Vec<u64>,
    touched: Vec<u32>,
}

impl Seen {
    /// Empties it, with room for `len` nodes.
    pub(crate) fn restart(&mut self, len: usize) {
        self.touched.drain(..).for_each(|word| self.words[word as usize] = 0);
        if self.words.len() < len.div_ceil(64) {
            self.words = memory::zeros(len.div_ceil(64));
        }
    }

    #[inline]
    pub(crate) fn has(&self, index: usize) -> bool {
        self.words[index / 64] >> (index % 64) & 1 != 0
    }

    /// Whether `index` is new.
    #[inline]
    pub(crate) fn insert(&mut self, index: usize) -> bool {
        let (word, bit) = (&mut self.words[index / 64], 1 << (index % 64));
        if *word & bit != 0 {
            return false;
        }
        if std::mem::replace(word, *word | bit) == 0 {
            self.touched.push_or_bail((index / 64) as u32);
        }
        true
    }
}

/// A place in a [`Tree`]: the number of nodes that were added before.
pub(crate) type Twig = u32;

/// The nodes that a search has reached, in order, each with the one that it came from.
pub(crate) struct Tree<N> {
    pub(crate) seen: Seen,
    twigs: Vec<(N, Twig)>,
}

/// The parent of a node that has none.
pub(super) const GROUND: Twig = Twig::MAX;

impl<N: Copy + PartialEq> Tree<N> {
    pub(super) fn restart(&mut self, space: &impl Space) -> &mut Self {
        self.seen.restart(space.node_count());
        self.twigs.clear();
        self
    }

    #[inline]
    pub(super) fn len(&self) -> Twig {
        self.twigs.len() as Twig
    }

    #[inline]
    pub(super) fn node(&self, twig: Twig) -> N {
        self.twigs[twig as usize].0
    }

    /// Adds `node`, even if it is there already.
    #[inline]
    pub(super) fn graft(&mut self, node: N, parent: Twig) -> Twig {
        self.twigs.push_or_bail((node, parent));
        self.len() - 1
    }

    /// Adds `node` unless it has been seen.
    #[inline]
    pub(super) fn discover(
        &mut self,
        space: &impl Space<Node = N>,
        node: N,
        parent: Twig,
    ) -> Option<Twig> {
        self.seen.insert(space.index(node)).then(|| self.graft(node, parent))
    }

    /// The nodes from a root to `twig`.
    pub(super) fn path(&self, twig: Twig) -> Vec<N> {
        let at = |twig: Twig| self.twigs.get(twig as usize);
        let back = iter::successors(at(twig), |&&(_, parent)| at(parent));
        let mut path = memory::collected(back.map(|&(node, _)| node));
        path.reverse();
        path
    }

    /// The nodes from a root to where `node` was last added.
    pub(crate) fn path_to(&self, node: N) -> Option<Vec<N>> {
        Some(self.path(self.twigs.iter().rposition(|&(own, _)| own == node)? as Twig))
    }
}
