//! The weight of each [`Cell`], in the narrowest numbers that hold them all. Equal weights are
//! therefore stored alike, and compare and hash alike.

use crate::{BitGrid, Pos, Weight, bits::Cell, memory};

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
        for row in 0..open.rows() {
            for (word, first) in open.row(row).zip((0..).step_by(64)) {
                let mut stretch = [ONE; 64];
                let stretch = &mut stretch[..(open.cols() - first).min(64)];
                for (col, millionths) in stretch.iter_mut().enumerate() {
                    if word >> col & 1 != 0 {
                        *millionths = weight(Pos::new(row, first + col)).0;
                    }
                }
                let cell = open.cell(Pos::new(row, first));
                while !weights.store(cell, stretch) {
                    weights = weights.widened(cell);
                }
            }
        }
        weights
    }

    /// Writes `millionths` from `first` on, and says whether they fitted.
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
        let range = with_numbers!(self, |numbers| range(numbers, open))?;
        Some(range.map(|units| Weight(units * self.unit().0)))
    }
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
