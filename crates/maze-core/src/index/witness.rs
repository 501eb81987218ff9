use super::graph::{Arc, Node};
use crate::memory::{self, Grow};

/// Finds which pairs of a node's neighbours need it: those with no other way between them, of up to
/// three arcs, that is as short. Missing a longer witness costs only a needless shortcut, and three
/// arcs can be searched by plain loops, with no queue.
pub(super) struct Witnesses {
    /// `full` less the way from the current neighbour. `full` rises so that nothing needs clearing.
    credit: Vec<i64>,
    full: i64,
    /// The pairs last found, as places in the node's list of arcs.
    pub(super) needed: Vec<(usize, usize)>,
    /// How many arcs have been looked at so far.
    pub(super) work: usize,
}

impl Witnesses {
    pub(super) fn new(nodes: usize) -> Self {
        Self { credit: memory::zeros(nodes), full: 0, needed: Vec::new(), work: 0 }
    }

    pub(super) fn examine(&mut self, arcs: &[Vec<Arc>], node: Node) {
        let around = &arcs[node as usize];
        let longest = around.iter().map(|arc| arc.length as i64).max().unwrap_or(0);
        self.needed.clear();
        let mut open = Vec::new();
        for (i, first) in around.iter().enumerate().skip(1) {
            if self.full > i64::MAX / 4 {
                self.credit.fill(0);
                self.full = 0;
            }
            self.full += first.length as i64 + longest + 1;
            // A witness must reach the other neighbour with at least this much credit.
            let floor = self.full - first.length as i64;
            let need = |j: usize| floor - around[j].length as i64;
            let near = &arcs[first.to as usize];

            self.spread(near, self.full, node);
            open.clear();
            open.extend_or_bail((0..i).filter(|&j| self.credit[around[j].to as usize] < need(j)));
            open.retain(|&j| !self.arrives(&arcs[around[j].to as usize], need(j)));
            self.work += i;
            let Some(least) = open.iter().map(|&j| need(j)).min() else { continue };

            for arc in near.iter().filter(|arc| arc.to != node) {
                let left = self.full - arc.length as i64;
                if left > least {
                    self.spread(&arcs[arc.to as usize], left, node);
                }
            }
            open.retain(|&j| !self.arrives(&arcs[around[j].to as usize], need(j)));
            self.needed.extend_or_bail(open.iter().map(|&j| (i, j)));
        }
    }

    /// Passes `left` along `arcs`, to every node but `avoided`.
    #[inline]
    fn spread(&mut self, arcs: &[Arc], left: i64, avoided: Node) {
        let credit = &mut self.credit[..];
        for arc in arcs {
            credit[arc.to as usize] = credit[arc.to as usize].max(left - arc.length as i64);
        }
        credit[avoided as usize] = 0;
        self.work += arcs.len() + LOOP_WORK;
    }

    /// Whether any of a node's `arcs` brings it `need`.
    #[inline]
    fn arrives(&mut self, arcs: &[Arc], need: i64) -> bool {
        let brings = |arc: &Arc| self.credit[arc.to as usize] - arc.length as i64 >= need;
        let found = arcs.iter().position(brings);
        self.work += found.unwrap_or(arcs.len()) + LOOP_WORK;
        found.is_some()
    }
}

/// Starting and leaving a loop takes about as long as this many arcs.
const LOOP_WORK: usize = 12;
