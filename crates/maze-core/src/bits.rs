use std::fmt;

use crate::{Direction, Error, Pos, memory};

/// The most cells that a grid may have.
pub const MAX_CELLS: usize = 1 << 30;

/// The most words across a [`Band`].
const MAX_BAND: usize = 3;

/// An index into the padded layout of a [`BitGrid`]. It always fits a `u32`.
pub(crate) type Cell = usize;

/// One bit for each cell of a rectangle.
///
/// The rows lie end to end with one clear bit between them and a clear row above and below, so all
/// eight neighbours of any cell can be read without a test for the edge.
#[derive(PartialEq, Eq, Hash)]
pub struct BitGrid {
    rows: usize,
    cols: usize,
    words: Vec<u64>,
}

impl BitGrid {
    /// Refuses a size with no cells or more than [`MAX_CELLS`], without allocating.
    pub fn check_size(rows: usize, cols: usize) -> Result<(), Error> {
        match rows.saturating_mul(cols) {
            0 => Err(Error::Empty),
            1..=MAX_CELLS => Ok(()),
            _ => Err(Error::TooLarge { rows, cols }),
        }
    }

    /// A rectangle of clear bits.
    pub fn new(rows: usize, cols: usize) -> Result<Self, Error> {
        Self::check_size(rows, cols)?;
        // The spare words let a window or a band start at any cell.
        let len = (rows + 2) * (cols + 1) / 64 + 1 + MAX_BAND;
        memory::guarded(|| Ok(Self { rows, cols, words: memory::zeros(len) }))
    }

    /// A rectangle whose bits `is_set` gives, row by row.
    pub fn from_fn(
        rows: usize,
        cols: usize,
        mut is_set: impl FnMut(Pos) -> bool,
    ) -> Result<Self, Error> {
        let mut bits = Self::new(rows, cols)?;
        for row in 0..rows {
            let pack = |first: usize| {
                let bit = |col: usize| u64::from(is_set(Pos::new(row, col))) << (col - first);
                (first..cols.min(first + 64)).map(bit).sum()
            };
            bits.set_row(row, (0..cols).step_by(64).map(pack));
        }
        Ok(bits)
    }

    /// A bit for each of `cells`, which run row by row. A simple `is_set` becomes vector code.
    pub fn from_cells<T: Copy>(
        cols: usize,
        cells: &[T],
        mut is_set: impl FnMut(T) -> bool,
    ) -> Result<Self, Error> {
        let mut bits = Self::new(cells.len().checked_div(cols).unwrap_or(0), cols)?;
        let mut pack = |cells: &[T]| {
            let mut bytes = [0; 64];
            bytes.iter_mut().zip(cells).for_each(|(byte, &cell)| *byte = u8::from(is_set(cell)));
            // The product's top byte has the lowest bit of each of the eight.
            let gather = |&eight: &[u8; 8]| {
                u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56
            };
            bytes.as_chunks().0.iter().rfold(0, |word, eight| word << 8 | gather(eight))
        };
        for (row, cells) in cells.chunks_exact(cols).enumerate() {
            bits.set_row(row, cells.chunks(64).map(&mut pack));
        }
        Ok(bits)
    }

    /// A rectangle of the same size, all clear.
    pub fn cleared(&self) -> Self {
        Self { words: memory::zeros(self.words.len()), ..*self }
    }

    /// The height.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width.
    #[inline]
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Whether `pos` is inside the rectangle.
    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    /// The bit at `pos`; clear outside the rectangle.
    #[inline]
    pub fn get(&self, pos: Pos) -> bool {
        self.contains(pos) && self.test(self.cell(pos))
    }

    /// Sets the bit at `pos`, which must be inside the rectangle.
    #[inline]
    pub fn set(&mut self, pos: Pos, value: bool) {
        assert!(self.contains(pos), "{pos} is off the grid");
        self.put(self.cell(pos), value);
    }

    /// The bits of `row`, 64 to a word, leftmost in the lowest bit. Bits past the end are clear.
    #[inline]
    pub fn row(&self, row: usize) -> impl ExactSizeIterator<Item = u64> + '_ {
        assert!(row < self.rows, "row {row} is off the grid");
        let first = self.cell(Pos::new(row, 0));
        (0..self.cols).step_by(64).map(move |col| self.window(first + col) & self.inside(col))
    }

    /// Overwrites `row` with words laid out as [`row`](Self::row) yields them. Bits past the end
    /// are ignored.
    #[inline]
    pub fn set_row(&mut self, row: usize, words: impl IntoIterator<Item = u64>) {
        assert!(row < self.rows, "row {row} is off the grid");
        let first = self.cell(Pos::new(row, 0));
        for (col, word) in (0..self.cols).step_by(64).zip(words) {
            let (at, shift) = ((first + col) / 64, first % 64);
            let mask = u128::from(self.inside(col)) << shift;
            let bits = u128::from(word) << shift & mask;
            self.words[at] = self.words[at] & !mask as u64 | bits as u64;
            self.words[at + 1] = self.words[at + 1] & !(mask >> 64) as u64 | (bits >> 64) as u64;
        }
    }

    /// How many bits are set.
    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The positions of the set bits, row by row.
    pub fn ones(&self) -> impl Iterator<Item = Pos> + '_ {
        self.set_cells().map(|cell| self.pos(cell))
    }

    pub(crate) fn set_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let words = self.words.iter().enumerate();
        words.flat_map(|(at, &word)| members(word).map(move |bit| at * 64 + bit))
    }

    /// Which of the 64 columns from `col` exist.
    #[inline]
    fn inside(&self, col: usize) -> u64 {
        u64::MAX >> 64usize.saturating_sub(self.cols - col)
    }

    /// The distance between a cell and the one below it.
    #[inline]
    pub(crate) fn stride(&self) -> usize {
        self.cols + 1
    }

    /// The length of an array with an entry for every [`Cell`], padding included.
    #[inline]
    pub(crate) fn padded_len(&self) -> usize {
        (self.rows + 2) * self.stride() + 1
    }

    #[inline]
    pub(crate) fn cell(&self, pos: Pos) -> Cell {
        (pos.row + 1) * self.stride() + pos.col + 1
    }

    #[inline]
    pub(crate) fn pos(&self, cell: Cell) -> Pos {
        Pos::new((cell - 1) / self.stride() - 1, (cell - 1) % self.stride())
    }

    #[inline]
    pub(crate) fn beside(&self, cell: Cell, direction: Direction) -> Cell {
        let (down, right) = direction.delta();
        cell.wrapping_add_signed(down * self.stride() as isize + right)
    }

    #[inline]
    pub(crate) fn test(&self, cell: Cell) -> bool {
        self.words[cell / 64] >> (cell % 64) & 1 != 0
    }

    #[inline]
    pub(crate) fn put(&mut self, cell: Cell, value: bool) {
        let word = &mut self.words[cell / 64];
        *word = *word & !(1 << (cell % 64)) | u64::from(value) << (cell % 64);
    }

    /// The 64 bits from `cell` on, running into the next row.
    #[inline]
    pub(crate) fn window(&self, cell: Cell) -> u64 {
        let pair = u128::from(self.words[cell / 64 + 1]) << 64 | u128::from(self.words[cell / 64]);
        (pair >> (cell % 64)) as u64
    }

    /// The `64 * WORDS` columns from `left`, which is at most two columns before the first.
    #[inline(always)]
    pub(crate) fn band<const WORDS: usize>(&self, left: isize) -> Band<'_, WORDS> {
        const { assert!(WORDS <= MAX_BAND) };
        let cols = self.cols as isize;
        let before = |col: isize| ((1u128 << col.clamp(0, 64)) - 1) as u64;
        let inside = |first: isize| before(cols - first) & !before(-first);
        Band {
            bits: self,
            first: self.cell(Pos::new(0, 0)).wrapping_add_signed(left.min(cols)),
            inside: std::array::from_fn(|word| inside(left + 64 * word as isize)),
        }
    }
}

/// Some columns of a [`BitGrid`], read a row at a time. Bits off the rectangle are clear.
pub(crate) struct Band<'a, const WORDS: usize> {
    bits: &'a BitGrid,
    first: Cell,
    inside: [u64; WORDS],
}

impl<const WORDS: usize> Band<'_, WORDS> {
    #[inline(always)]
    pub(crate) fn row(&self, row: isize) -> [u64; WORDS] {
        let mut found = [0; WORDS];
        if (row as usize) < self.bits.rows {
            let cell = self.first + row as usize * self.bits.stride();
            let words = &self.bits.words[cell / 64..][..WORDS + 1];
            for i in 0..WORDS {
                let pair = u128::from(words[i + 1]) << 64 | u128::from(words[i]);
                found[i] = (pair >> (cell % 64)) as u64 & self.inside[i];
            }
        }
        found
    }
}

impl Clone for BitGrid {
    fn clone(&self) -> Self {
        Self { words: memory::copied(&self.words), ..*self }
    }
}

impl fmt::Debug for BitGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.rows {
            writeln!(f)?;
            for col in 0..self.cols {
                write!(f, "{}", u8::from(self.get(Pos::new(row, col))))?;
            }
        }
        Ok(())
    }
}

/// The places of the set bits of `word`, the lowest first.
#[inline]
pub(crate) fn members(word: u64) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}
