//! Spreads costs over a grid a bucket at a time, in no order within a bucket.
//!
//! A cell that is then reached more cheaply is simply expanded again. So once a bucket is empty,
//! every label of its rank or less is exact.

use std::{hint::select_unpredictable, num::NonZero};

use super::{
    label::{Label, ROOT, TAG_BITS},
    moves::{Move, Onward, onward},
    queue::Queue,
    tariff::Tariff,
};
use crate::{
    Direction, Grid, Options, Pos, Turns,
    algorithms::{
        exits::{Exits, Ways},
        goals::{Goals, length},
    },
    bits::Cell,
    memory::{self, Grow},
    weights::Weights,
};

/// How many entries go through each loop before the next loop, all within the fastest cache.
const BATCH: usize = 31;
/// Room for every move out of a batch, and for any index that is a byte.
const IMPROVED: usize = 256;
/// How many of a bucket's newest entries are taken at once. Taking the newest crosses level ground
/// without flooding it, and taking several keeps the processor busy.
const PLUNGE: usize = 4 * BATCH;
/// With more expansions than this for each label in reach, the buckets are too wide for the map...
const PATIENCE: usize = 2;
/// ...and the search begins again with this many bits off their width.
const NARROWING: u32 = 6;

/// A cell, and the label that it had when it was queued.
pub(super) type Entry<L> = (u32, L);

/// The cheapest ways into a goal.
pub(super) struct Ends<L> {
    pub(super) entries: Vec<Entry<L>>,
    rank: u128,
}

impl<L> Ends<L> {
    #[cold]
    fn offer(&mut self, entry: Entry<L>, rank: u128, goals: &Goals) {
        if rank <= self.rank && goals.contains(entry.0 as Cell) {
            if rank < std::mem::replace(&mut self.rank, rank) {
                self.entries.clear();
            }
            self.entries.push_or_bail(entry);
        }
    }
}

/// A cell has one label, or where turns cost something, two: its lanes,
/// for arriving along a column and along a row.
pub(super) struct Spread<'a, L, const LANES: usize> {
    pub(super) grid: &'a Grid,
    pub(super) labels: Vec<L>,
    pub(super) ends: Ends<L>,
    pub(super) tariff: Tariff,
    pub(super) options: Options,
    exits: Exits<'a>,
    onward: Onward<L>,
    /// The first and the last cell that is seen.
    touched: [u32; 2],
    queue: Queue<Entry<L>>,
    /// A bucket is `1 << width` ranks wide.
    width: u32,
    /// The rank at which the first bucket begins.
    origin: L,
}

impl<'a, L: Label, const LANES: usize> Spread<'a, L, LANES> {
    /// A search that runs `backwards` finds the costs to its roots, not from them.
    pub(super) fn new(grid: &'a Grid, options: &Options, tariff: Tariff, backwards: bool) -> Self {
        Self {
            grid,
            labels: memory::zeros_for_a_wave(grid.open.padded_len() * LANES),
            ends: Ends { entries: Vec::new(), rank: u128::MAX },
            onward: onward(grid, options, &tariff, backwards),
            tariff,
            exits: Exits::new(grid, options.moves),
            options: *options,
            touched: [0; 2],
            queue: Queue::new(),
            width: 0,
            origin: L::of(0),
        }
    }

    /// Labels the cells as far as the nearest of `goals`, or without goals, every cell.
    /// There is at least one root, and with goals only one.
    pub(super) fn label(&mut self, roots: &[Cell], goals: Option<&Goals>) {
        self.width = self.tariff.cheap.ilog2();
        while !self.attempt(roots, goals) {
            self.width = self.width.saturating_sub(NARROWING).max(TAG_BITS);
        }
    }

    /// Gives up if cells are expanded again too often, which the narrowest buckets rule out.
    fn attempt(&mut self, roots: &[Cell], goals: Option<&Goals>) -> bool {
        self.touched().fill(L::of(0));
        self.queue.clear();
        self.ends.entries.clear();
        (self.touched, self.ends.rank) = ([roots[0] as u32; 2], u128::MAX);
        let left =
            goals.map_or(0, |goals| goals.length(self.grid.open.pos(roots[0]), self.options.moves));
        self.origin = L::of(left.into()) * L::of(self.tariff.estimate);
        for &root in roots {
            if !self.labels[root * LANES].is_seen() {
                self.labels[root * LANES..][..LANES].fill(L::of(ROOT));
                self.file(&[(root as u32, L::of(ROOT))], goals);
            }
        }

        let mut due = [(0, L::of(0)); BATCH];
        let mut improved = [(0, L::of(0)); IMPROVED];
        let mut expansions = 0;
        // Where turns matter, routes that tie with the best are labelled too.
        let ties = u128::from(self.options.turns != Turns::Free);

        while let Some(bucket) = self.queue.take(PLUNGE) {
            if self.queue.current() << self.width >= self.ends.rank.saturating_add(ties) {
                self.queue.recycle(bucket);
                break;
            }
            for batch in bucket.entries.chunks(BATCH) {
                let mut entries = self.sift(batch, &mut due);
                if bucket.is_due {
                    expansions += entries.len();
                    entries = match &self.grid.weights {
                        Some(Weights::Whole(units)) => {
                            self.expand(entries, Some(units), &mut improved)
                        }
                        Some(Weights::Fine(units)) => {
                            self.expand(entries, Some(units), &mut improved)
                        }
                        Some(Weights::Vast(units)) => {
                            self.expand(entries, Some(units), &mut improved)
                        }
                        None => self.expand::<u8>(entries, None, &mut improved),
                    };
                }
                self.file(entries, goals);
            }
            self.queue.recycle(bucket);
            if expansions > PATIENCE * self.touched().len() {
                return false;
            }
        }
        true
    }

    /// The labels that may be seen.
    fn touched(&mut self) -> &mut [L] {
        let [first, last] = self.touched.map(|cell| cell as Cell);
        &mut self.labels[first * LANES..(last + 1) * LANES]
    }

    /// The entries that no later one has beaten, even after a turn.
    #[inline(never)]
    fn sift<'b>(&self, batch: &[Entry<L>], due: &'b mut [Entry<L>; BATCH]) -> &'b [Entry<L>] {
        let (labels, turn) = (self.labels.as_chunks::<LANES>().0, L::of(self.tariff.turn));
        let mut count = 0;
        for &(cell, label) in batch {
            let (lanes, lane) = (&labels[cell as Cell], label.lane::<LANES>());
            let across = lanes[(lane + 1) % LANES];
            let is_beaten =
                (LANES > 1) & across.is_seen() & !(across + turn).costs_more_than(label);
            due[count] = (cell, label);
            count += usize::from((lanes[lane] == label) & !is_beaten);
        }
        &due[..count]
    }

    /// Tries every move out of each entry, with no branch on what it finds.
    #[inline(never)]
    fn expand<'b, W: Copy + Into<u128>>(
        &mut self,
        due: &[Entry<L>],
        weights: Option<&[W]>,
        improved: &'b mut [Entry<L>; IMPROVED],
    ) -> &'b [Entry<L>] {
        let labels = self.labels.as_chunks_mut::<LANES>().0;
        let stride = self.grid.open.stride();
        // A front crosses many rows, and what lies round it has left the fastest cache.
        for cell in due.iter().map(|&(cell, _)| cell as Cell) {
            for beside in [cell - stride, cell + stride] {
                memory::prefetch(labels, beside);
            }
            for beside in [cell - stride, cell, cell + stride] {
                weights.inspect(|weights| memory::prefetch(weights, beside));
            }
        }
        let mut count = 0u8;
        for &(cell, label) in due {
            let mut try_all = |moves: &[Move<L>], exits: Ways| {
                for next in moves {
                    let weight =
                        weights.map_or(1, |all| all[cell.wrapping_add(next.paid) as Cell].into());
                    let offer = label.cost() + L::of(weight) * next.price + next.extra;
                    let to = cell.wrapping_add(next.step);
                    let known = &mut labels[to as Cell][next.extra.lane::<LANES>()];
                    let is_better = (!exits & next.way == 0)
                        & (!known.is_seen() | known.costs_more_than(offer));
                    *known = select_unpredictable(is_better, offer, *known);
                    improved[usize::from(count)] = (to, offer);
                    count += u8::from(is_better);
                }
            };
            // Open ground leaves three of four moves or five of eight, and those loops unroll.
            match (&self.onward[label.tag()][..], self.exits.near_walls(cell as Cell)) {
                (moves @ [_, _, _], None) => try_all(moves, Ways::MAX),
                (moves @ [_, _, _, _, _], None) => try_all(moves, Ways::MAX),
                (moves, exits) => try_all(moves, exits.unwrap_or(Ways::MAX)),
            }
        }
        &improved[..count.into()]
    }

    /// Queues each entry by its rank: its cost plus the estimate of what is left.
    #[inline(never)]
    fn file(&mut self, entries: &[Entry<L>], goals: Option<&Goals>) {
        let moves = self.options.moves;
        let stride = NonZero::new(self.grid.open.stride() as u32).expect("a row has cells");
        // The same as `BitGrid::pos`, but narrower division is faster.
        let pos = |cell: u32| {
            Pos::new(((cell - 1) / stride - 1) as usize, ((cell - 1) % stride) as usize)
        };
        match goals.map(|goals| (goals, goals.only())) {
            None => self.file_by(entries, goals, |_| 0),
            Some((_, Some(goal))) => {
                self.file_by(entries, goals, |cell| length(pos(cell), goal, moves))
            }
            Some((many, None)) => {
                self.file_by(entries, goals, |cell| many.length(pos(cell), moves))
            }
        }
    }

    #[inline(always)]
    fn file_by(
        &mut self,
        entries: &[Entry<L>],
        goals: Option<&Goals>,
        length: impl Fn(u32) -> u64,
    ) {
        let (width, current) = (self.width, self.queue.current() << self.width);
        let (floor, estimate) = (self.origin + L::of(current), L::of(self.tariff.estimate));
        let mut touched = self.touched;
        self.queue.extend(entries.iter().map(|&(cell, label)| {
            touched = [touched[0].min(cell), touched[1].max(cell)];
            let length = length(cell);
            let ahead = label.cost() + L::of(length.into()) * estimate - floor;
            if length == 0
                && let Some(goals) = goals
            {
                self.ends.offer((cell, label), current + ahead.number(), goals);
            }
            (ahead.shifted_down(width).number(), (cell, label))
        }));
        self.touched = touched;
    }

    /// Whether a cheapest route enters the cell `from` in `lane`, and then moves on by `way`.
    #[inline]
    pub(super) fn leads(&self, from: Cell, lane: usize, way: Direction) -> bool {
        let to = self.grid.open.beside(from, way);
        let label = self.labels[from * LANES + lane];
        let weight = self.grid.weights.as_ref().map_or(1, |weights| weights.units(to));
        let turned = L::of(if LANES == 1 { 0 } else { self.tariff.turning(label.way(), way) });
        let moved = L::of(weight.into()) * L::of(self.tariff.moves[way as usize]);
        let known = self.labels[to * LANES + way as usize % LANES];
        label.is_seen() && known.is_seen() && label.cost() + turned + moved == known.cost()
    }
}
