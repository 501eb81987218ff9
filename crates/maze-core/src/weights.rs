//! The weight of each [`Cell`], in the narrowest numbers that hold them all. Equal weights are
//! therefore stored alike, and compare and hash alike.

use fearless_simd::{Level, dispatch};

use crate::{
    BitGrid, Error, Pos, Weight,
    bits::{Cell, members},
    memory,
};

#[derive(PartialEq, Eq, Hash)]
pub(crate) enum Weights {
    /// Whole numbers.
    Whole(Vec<u8>),
    /// Millionths.
    Fine(Vec<u32>),
    /// Millionths too.
    Vast(Vec<u64>),
}

/// `$body`, with `$numbers` as the vector inside `$weights`.
macro_rules! with_numbers {
    ($weights:expr, |$numbers:ident| $body:expr) => {
        match $weights {
            Weights::Whole($numbers) => $body,
            Weights::Fine($numbers) => $body,
            Weights::Vast($numbers) => $body,
        }
    };
}

const ONE: u64 = Weight::ONE.0;

impl Weights {
    /// What `weight` gives for each open cell, row by row. Blocked cells weigh one.
    pub(crate) fn new(open: &BitGrid, mut weight: impl FnMut(Pos) -> Weight) -> Self {
        let mut weights = Self::Whole(memory::zeros_for_a_wave(open.padded_len()));
        for (first, word, len) in stretches(open) {
            let mut stretch = [ONE; 64];
            for col in members(word) {
                stretch[col] = weight(Pos::new(first.row, first.col + col)).0;
            }
            weights.put(open.cell(first), &stretch[..len]);
        }
        weights
    }

    /// See [`Grid::with_costs`](crate::Grid::with_costs).
    pub(crate) fn of_costs(
        open: &BitGrid,
        fill: &mut dyn FnMut(Pos, &mut [f64]),
    ) -> Result<Self, (Pos, Error)> {
        let mut weights = Self::Whole(memory::zeros_for_a_wave(open.padded_len()));
        let (mut costs, mut stretch) = ([0.0; 64], [0; 64]);
        dispatch!(Level::new(), _ => {
            for (first, word, len) in stretches(open) {
                let (costs, mut are_held) = (&mut costs[..len], true);
                fill(first, costs);
                members(!word << (64 - len) >> (64 - len)).for_each(|col| costs[col] = 1.0);
                for (millionths, &cost) in stretch.iter_mut().zip(&*costs) {
                    let (weight, is_held) = Weight::rounded(cost);
                    (*millionths, are_held) = (weight.0, are_held & is_held);
                }
                if !are_held {
                    for (col, &cost) in (first.col..).zip(&*costs) {
                        Weight::new(cost).map_err(|error| (Pos::new(first.row, col), error))?;
                    }
                }
                weights.put(open.cell(first), &stretch[..len]);
            }
            Ok(weights)
        })
    }

    /// Writes `millionths` from `first` on, where no later cell has a weight yet.
    #[inline(always)]
    fn put(&mut self, first: Cell, millionths: &[u64]) {
        while !self.store(first, millionths) {
            *self = self.widened(first);
        }
    }

    /// Writes `millionths` from `first` on, and says whether they fitted.
    #[inline(always)]
    fn store(&mut self, first: Cell, millionths: &[u64]) -> bool {
        let mut lost = 0;
        match self {
            Self::Whole(numbers) => {
                for (number, &exact) in numbers[first..].iter_mut().zip(millionths) {
                    *number = (exact as u32 / ONE as u32) as u8;
                    lost |= exact ^ (u64::from(*number) * ONE);
                }
            }
            Self::Fine(numbers) => {
                for (number, &exact) in numbers[first..].iter_mut().zip(millionths) {
                    *number = exact as u32;
                    lost |= exact >> u32::BITS;
                }
            }
            Self::Vast(numbers) => numbers[first..][..millionths.len()].copy_from_slice(millionths),
        }
        lost == 0
    }

    /// The first `count` weights, in the next wider numbers.
    #[cold]
    fn widened(&self, count: usize) -> Self {
        let mut wider = match self {
            Self::Whole(numbers) => Self::Fine(memory::zeros_for_a_wave(numbers.len())),
            _ => Self::Vast(memory::zeros_for_a_wave(with_numbers!(self, |numbers| numbers.len()))),
        };
        (0..count).for_each(|cell| _ = wider.store(cell, &[self.get(cell).0]));
        wider
    }

    /// The weight that a stored 1 stands for.
    #[inline]
    pub(crate) fn unit(&self) -> Weight {
        if matches!(self, Self::Whole(_)) { Weight::ONE } else { Weight(1) }
    }

    #[inline]
    pub(crate) fn get(&self, cell: Cell) -> Weight {
        Weight(self.units(cell) * self.unit().0)
    }

    /// The weight of `cell`, counted in [units](Self::unit).
    #[inline]
    pub(crate) fn units(&self, cell: Cell) -> u64 {
        match self {
            Self::Whole(numbers) => numbers[cell].into(),
            Self::Fine(numbers) => numbers[cell].into(),
            Self::Vast(numbers) => numbers[cell],
        }
    }

    /// The least and the greatest weight of the `open` cells, if there are any.
    pub(crate) fn range(&self, open: &BitGrid) -> Option<[Weight; 2]> {
        #[inline(always)]
        fn range<T: Copy + Ord + Into<u64>>(numbers: &[T], open: &BitGrid) -> Option<[u64; 2]> {
            let widen = |[least, most]: [T; 2], number: T| [least.min(number), most.max(number)];
            let mut range = [numbers[open.cell(open.ones().next()?)]; 2];
            for (stretch, first) in numbers.chunks(64).zip((0..).step_by(64)) {
                // Most stretches hold nothing new, and need no look at which cells are open.
                let least = stretch.iter().copied().fold(range[0], T::min);
                if [least, stretch.iter().copied().fold(range[1], T::max)] != range {
                    let cells = (first..first + stretch.len()).filter(|&cell| open.test(cell));
                    range = cells.map(|cell| numbers[cell]).fold(range, widen);
                }
            }
            Some(range.map(T::into))
        }
        let range =
            dispatch!(Level::new(), _ => with_numbers!(self, |numbers| range(numbers, open)))?;
        Some(range.map(|units| Weight(units * self.unit().0)))
    }
}

/// Each run of up to 64 cells along a row: its first, a bit for each that is open, and its length.
fn stretches(open: &BitGrid) -> impl Iterator<Item = (Pos, u64, usize)> {
    (0..open.rows()).flat_map(move |row| {
        let words = open.row(row).zip((0..).step_by(64));
        words.map(move |(word, col)| (Pos::new(row, col), word, (open.cols() - col).min(64)))
    })
}

impl Clone for Weights {
    fn clone(&self) -> Self {
        match self {
            Self::Whole(numbers) => Self::Whole(memory::copied(numbers)),
            Self::Fine(numbers) => Self::Fine(memory::copied(numbers)),
            Self::Vast(numbers) => Self::Vast(memory::copied(numbers)),
        }
    }
}
