use std::array;

use super::super::point::Point;
use crate::{BitGrid, Direction, Pos, memory};

/// How many rows or columns are copied at a time.
pub(crate) const BAND: usize = 64;

/// How far one load sees beyond the cell that it starts at.
pub(crate) const SIGHT: usize = 56;

/// Four copies of a bit plane, one for each straight direction, laid out so that moving in that
/// direction is moving to the next bit. One loop then scans a word at a time whichever way it goes.
///
/// The copies are made a band at a time, so a short query on a huge map pays for little of it.
pub(crate) struct Lanes {
    bytes: Vec<u8>,
    layouts: [Layout; 4],
    /// Which bands of rows, and which of columns, have been copied.
    copied: [Vec<bool>; 2],
}

/// Where one copy keeps its cells, in bits.
#[derive(Clone, Copy)]
struct Layout {
    origin: isize,
    per_row: isize,
    per_col: isize,
    /// From one lane to the next.
    pitch: usize,
}

impl Lanes {
    /// Room for `bits`, with nothing copied yet.
    pub(crate) fn new(bits: &BitGrid) -> Self {
        let mut end = 8;
        let layouts = Direction::STRAIGHT.map(|way| {
            let (down, right) = way.delta();
            let (lanes, length) =
                if down == 0 { (bits.rows(), bits.cols()) } else { (bits.cols(), bits.rows()) };
            // A clear bit ends each lane, and two clear lanes lie on either side of the copy.
            let pitch = length / 8 + 1;
            let first = (end + 2 * pitch) * 8 + if down + right < 0 { length - 1 } else { 0 };
            end += (lanes + 4) * pitch + 8;
            let or_across = |along: isize| if along == 0 { pitch as isize * 8 } else { along };
            let (per_row, per_col) = (or_across(down), or_across(right));
            Layout { origin: first as isize, per_row, per_col, pitch: pitch * 8 }
        });
        let copied = [bits.rows(), bits.cols()].map(|lanes| memory::zeros(lanes.div_ceil(BAND)));
        Self { bytes: memory::zeros(end + 16), layouts, copied }
    }

    /// All of `bits`.
    pub(crate) fn whole(bits: &BitGrid) -> Self {
        let mut lanes = Self::new(bits);
        for band in 0..bits.rows().max(bits.cols()).div_ceil(BAND) {
            lanes.cover(bits, Pos::new(band * BAND, band * BAND).into());
        }
        lanes
    }

    /// Copies every row and column within a [`BAND`] of `at`.
    #[inline]
    pub(crate) fn cover(&mut self, bits: &BitGrid, at: Point) {
        for (axis, lane) in [at.row, at.col].into_iter().enumerate() {
            let middle = lane as usize / BAND;
            for band in [middle.wrapping_sub(1), middle, middle + 1] {
                if self.copied[axis].get(band) == Some(&false) {
                    self.copied[axis][band] = true;
                    [Self::copy_rows, Self::copy_cols][axis](self, bits, band * BAND);
                }
            }
        }
    }

    #[cold]
    fn copy_rows(&mut self, bits: &BitGrid, top: usize) {
        for row in top..bits.rows().min(top + BAND) {
            for (col, word) in (0..).step_by(64).zip(bits.row(row)) {
                self.write(Pos::new(row, col).into(), Direction::Right, word);
            }
        }
    }

    #[cold]
    fn copy_cols(&mut self, bits: &BitGrid, left: usize) {
        for top in (0..bits.rows()).step_by(64) {
            let word = |row: usize| bits.window(bits.cell(Pos::new(row, left)));
            let tile = array::from_fn(|i| if top + i < bits.rows() { word(top + i) } else { 0 });
            for (col, word) in (left..bits.cols()).zip(transposed(tile)) {
                self.write(Pos::new(top, col).into(), Direction::Down, word);
            }
        }
    }

    /// Sets the 64 cells from `first` on, in the copies for `way` and for its opposite.
    fn write(&mut self, first: Point, way: Direction, word: u64) {
        let mirrored = (self.address(first, way.opposite()) - 63, word.reverse_bits());
        for (address, word) in [(self.address(first, way), word), mirrored] {
            let bytes = self.bytes[address / 8..].first_chunk_mut().expect("spare bytes follow");
            *bytes =
                (u128::from_le_bytes(*bytes) | u128::from(word) << (address % 8)).to_le_bytes();
        }
    }

    /// The bit that holds `at` in the copy for the straight direction `way`.
    #[inline]
    pub(crate) fn address(&self, at: Point, way: Direction) -> usize {
        let Layout { origin, per_row, per_col, .. } = self.layouts[way as usize % 4];
        (origin + at.row as isize * per_row + at.col as isize * per_col) as usize
    }

    /// What a `step` adds to an address in the copy for `way`.
    #[inline]
    pub(crate) fn offset(&self, step: Direction, way: Direction) -> isize {
        let (layout, (down, right)) = (self.layouts[way as usize % 4], step.delta());
        down * layout.per_row + right * layout.per_col
    }

    /// The bits between neighbouring lanes of the copy for `way`: a whole number of bytes.
    #[inline]
    pub(crate) fn pitch(&self, way: Direction) -> usize {
        self.layouts[way as usize % 4].pitch
    }

    #[inline]
    pub(crate) fn test(&self, address: usize) -> bool {
        self.bytes[address / 8] >> (address % 8) & 1 != 0
    }

    /// The 64 bits from the start of the byte that holds `address`.
    #[inline]
    pub(super) fn around(&self, address: usize) -> u64 {
        u64::from_le_bytes(
            self.bytes[address / 8..address / 8 + 8].try_into().expect("eight bytes"),
        )
    }

    /// The bit at `address` and at least [`SIGHT`] more.
    #[inline]
    pub(crate) fn ahead(&self, address: usize) -> u64 {
        self.around(address) >> (address % 8)
    }

    /// How many set bits follow the one at `address`, up to `limit`.
    #[inline]
    pub(crate) fn run(&self, address: usize, limit: usize) -> usize {
        let mut run = 0;
        loop {
            let seen = self.ahead(address + run + 1).trailing_ones() as usize;
            run += seen;
            if seen < SIGHT || run >= limit {
                return run.min(limit);
            }
        }
    }
}

/// Swaps ever smaller blocks across the diagonal of a 64 x 64 bit matrix.
fn transposed(mut tile: [u64; 64]) -> [u64; 64] {
    for size in [32, 16, 8, 4, 2, 1] {
        let low_blocks = u64::MAX / ((1 << size) + 1);
        for pair in tile.chunks_exact_mut(2 * size) {
            let (upper, lower) = pair.split_at_mut(size);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let difference = (*upper >> size ^ *lower) & low_blocks;
                *upper ^= difference << size;
                *lower ^= difference;
            }
        }
    }
    tile
}
