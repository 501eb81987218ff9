//! A set of pixels, one bit each, with the word-wide operations that studying a picture needs.

use std::ops::Range;

use maze_core::{BitGrid, memory};

use super::rect::{Pixel, Rect};

/// Each row starts a new word, leftmost pixel in the lowest bit. Bits past a row's end are clear.
pub(super) struct Mask {
    pub(super) rows: usize,
    pub(super) cols: usize,
    stride: usize,
    words: Vec<u64>,
}

impl Clone for Mask {
    fn clone(&self) -> Self {
        Self { words: memory::copied(&self.words), ..*self }
    }
}

/// The words that `cols` touch, each with the bits of it that they cover.
fn pieces(cols: Range<usize>) -> impl Iterator<Item = (usize, u64)> {
    let words = if cols.is_empty() { 0..0 } else { cols.start / 64..cols.end.div_ceil(64) };
    words.map(move |at| {
        let from_start = u64::MAX << cols.start.saturating_sub(at * 64);
        (at, from_start & u64::MAX >> (at * 64 + 64).saturating_sub(cols.end))
    })
}

impl Mask {
    pub(super) fn new([rows, cols]: [usize; 2]) -> Self {
        let stride = cols.div_ceil(64);
        Self { rows, cols, stride, words: memory::zeros(rows * stride) }
    }

    pub(super) fn from_fn(size: [usize; 2], mut has: impl FnMut(Pixel) -> bool) -> Self {
        Self::from_words(size, |row, first| {
            let cols = first..size[1].min(first + 64);
            cols.fold(0, |word, col| word | u64::from(has([row, col])) << (col - first))
        })
    }

    /// `word` gives the 64 pixels of a row from a column on.
    fn from_words(size: [usize; 2], mut word: impl FnMut(usize, usize) -> u64) -> Self {
        let mut mask = Self::new(size);
        for row in 0..mask.rows {
            for (at, bits) in pieces(0..mask.cols) {
                mask.words[row * mask.stride + at] = word(row, at * 64) & bits;
            }
        }
        mask
    }

    pub(super) fn to_bits(&self) -> Result<BitGrid, maze_core::Error> {
        let mut bits = BitGrid::new(self.rows, self.cols)?;
        (0..self.rows).for_each(|row| bits.set_row(row, self.row(row).iter().copied()));
        Ok(bits)
    }

    pub(super) fn size(&self) -> [usize; 2] {
        [self.rows, self.cols]
    }

    pub(super) fn whole(&self) -> Rect {
        Rect::new(0..self.rows, 0..self.cols)
    }

    fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.stride..][..self.stride]
    }

    /// Whether the set has a pixel, which may be off the picture.
    #[inline]
    pub(super) fn has(&self, [row, col]: Pixel) -> bool {
        row < self.rows && col < self.cols && self.row(row)[col / 64] >> (col % 64) & 1 != 0
    }

    #[inline]
    pub(super) fn fill(&mut self, row: usize, cols: Range<usize>, value: bool) {
        for (at, bits) in pieces(cols) {
            let word = &mut self.words[row * self.stride + at];
            *word = if value { *word | bits } else { *word & !bits };
        }
    }

    pub(super) fn set(&mut self, [row, col]: Pixel) {
        self.fill(row, col..col + 1, true);
    }

    pub(super) fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// About how many unbroken stretches its rows hold.
    pub(super) fn count_runs(&self) -> usize {
        self.words.iter().map(|word| (word & !(word << 1) & !1).count_ones() as usize).sum()
    }

    pub(super) fn count_in(&self, rect: Rect) -> usize {
        let rect = rect.overlap(self.whole());
        let in_row = |row: usize| -> u32 {
            pieces(rect.span(1)).map(|(at, bits)| (self.row(row)[at] & bits).count_ones()).sum()
        };
        rect.span(0).map(|row| in_row(row) as usize).sum()
    }

    /// How much of `rect` the set covers, from 0 to 1.
    pub(super) fn share(&self, rect: Rect) -> f64 {
        self.count_in(rect) as f64 / rect.area().max(1) as f64
    }

    /// The first of `cols` in `row` whose bit is `value`.
    #[inline]
    pub(super) fn find(&self, row: usize, cols: Range<usize>, value: bool) -> Option<usize> {
        let (words, flip) = (self.row(row), if value { 0 } else { u64::MAX });
        let mut col = cols.start;
        while col < cols.end {
            let ahead = (words[col / 64] ^ flip) >> (col % 64);
            if ahead != 0 {
                return Some(col + ahead.trailing_zeros() as usize).filter(|&col| col < cols.end);
            }
            col = (col | 63) + 1;
        }
        None
    }

    /// The unbroken stretch of its row that a pixel of the set lies in.
    #[inline]
    pub(super) fn run_at(&self, [row, col]: Pixel) -> Range<usize> {
        let start = (0..=col / 64).rev().find_map(|at| {
            let clear = !self.row(row)[at] & u64::MAX >> (at * 64 + 63).saturating_sub(col);
            (clear != 0).then(|| at * 64 + 64 - clear.leading_zeros() as usize)
        });
        start.unwrap_or(0)..self.find(row, col..self.cols, false).unwrap_or(self.cols)
    }

    /// The unbroken stretches of a row, from the left.
    pub(super) fn stretches(&self, row: usize) -> impl Iterator<Item = Range<usize>> {
        let from =
            move |col: usize| Some(self.run_at([row, self.find(row, col..self.cols, true)?]));
        std::iter::successors(from(0), move |run| from(run.end))
    }

    pub(super) fn transposed(&self) -> Self {
        let mut turned = Self::new([self.cols, self.rows]);
        self.pixels().for_each(|[row, col]| turned.fill(col, row..row + 1, true));
        turned
    }

    pub(super) fn pixels(&self) -> impl Iterator<Item = Pixel> {
        (0..self.rows).flat_map(move |row| {
            let from = move |col: usize| self.find(row, col..self.cols, true);
            std::iter::successors(from(0), move |col| from(col + 1)).map(move |col| [row, col])
        })
    }

    /// From the first pixel of `row` to its last.
    fn extent(&self, row: usize) -> Option<Range<usize>> {
        let first = self.find(row, 0..self.cols, true)?;
        let (at, word) = self.row(row).iter().enumerate().rfind(|(_, word)| **word != 0)?;
        Some(first..at * 64 + 64 - word.leading_zeros() as usize)
    }

    /// The smallest rectangle round the set, unless it is empty.
    pub(super) fn bounds(&self) -> Option<Rect> {
        let of_row = |row: usize| Some(Rect::new(row..row + 1, self.extent(row)?));
        (0..self.rows).filter_map(of_row).reduce(Rect::union)
    }

    /// With every pixel that lies between two of the set, in its row or its column.
    pub(super) fn spanned(&self) -> Self {
        let (mut below, mut above) = (self.clone(), self.clone());
        for (down, up) in
            (self.stride..self.words.len()).zip((0..self.words.len() - self.stride).rev())
        {
            below.words[down] |= below.words[down - self.stride];
            above.words[up] |= above.words[up + self.stride];
        }
        let mut spanned = below.and(&above);
        (0..self.rows).for_each(|row| spanned.fill(row, self.extent(row).unwrap_or(0..0), true));
        spanned
    }

    /// Each pixel joined with its two neighbours on `axis`. Nothing is set off the picture.
    fn blend(&self, axis: usize, join: fn(&Self, &Self) -> Self) -> Self {
        let moved = |by: isize| self.window(if axis == 0 { [by, 0] } else { [0, by] }, self.size());
        join(&join(self, &moved(-1)), &moved(1))
    }

    /// With the four neighbours of each pixel.
    pub(super) fn grown(&self) -> Self {
        self.blend(0, Self::or).or(&self.blend(1, Self::or))
    }

    /// The pixels that lack one of their four neighbours.
    pub(super) fn rim(&self) -> Self {
        self.without(&self.blend(0, Self::and).and(&self.blend(1, Self::and)))
    }

    /// The parts that a square fits in, which reaches `radius` pixels from its middle one.
    pub(super) fn opened(&self, radius: usize) -> Self {
        let square =
            |mask: Self, join| (0..2 * radius).fold(mask, |mask, step| mask.blend(step % 2, join));
        square(square(self.clone(), Self::and), Self::or)
    }

    /// The unbroken stretches along `axis` in a sample of the lines of `area`.
    pub(super) fn runs(&self, area: Rect, axis: usize) -> Vec<Range<usize>> {
        const SAMPLED: usize = 256;
        let (across, mut runs) = (area.span(1 - axis), Vec::new());
        for sample in 0..across.len().min(SAMPLED) {
            // Steps of the golden ratio fall in with no pitch.
            let scattered =
                ((sample * 40_503 % 65_536) as u64 * across.len() as u64 / 65_536) as usize;
            let mut at =
                [across.start + if across.len() > SAMPLED { scattered } else { sample }; 2];
            let mut start = None;
            for along in area.start[axis]..=area.end[axis] {
                at[axis] = along;
                if along < area.end[axis] && self.has(at) {
                    start.get_or_insert(along);
                } else {
                    runs.extend(start.take().map(|start| start..along));
                }
            }
        }
        runs
    }

    /// The usual width of the set's strokes in `area`. Runs along a stroke are the longer ones.
    pub(super) fn stroke(&self, area: Rect) -> usize {
        let runs = [0, 1].into_iter().flat_map(|axis| self.runs(area, axis));
        let mut widths = memory::collected(runs.map(|run| run.len()));
        widths.sort_unstable();
        widths.get(widths.len() / 3).copied().unwrap_or(0)
    }

    pub(super) fn inverse(&self) -> Self {
        Self::from_words(self.size(), |row, col| !self.row(row)[col / 64])
    }

    pub(super) fn and(&self, other: &Self) -> Self {
        self.zip(other, |a, b| a & b)
    }

    pub(super) fn or(&self, other: &Self) -> Self {
        self.zip(other, |a, b| a | b)
    }

    pub(super) fn without(&self, other: &Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    fn zip(&self, other: &Self, join: impl Fn(u64, u64) -> u64) -> Self {
        let words =
            memory::collected(self.words.iter().zip(&other.words).map(|(a, b)| join(*a, *b)));
        Self { words, ..*self }
    }

    /// The set as seen through a window of `size` whose corner is at `corner`, on or off it.
    pub(super) fn window(&self, corner: [isize; 2], size: [usize; 2]) -> Self {
        Self::from_words(size, |row, col| {
            let (row, col) = (row.wrapping_add_signed(corner[0]), col as isize + corner[1]);
            let words = if row < self.rows { self.row(row) } else { &[] };
            let word = |at: isize| u128::from(words.get(at as usize).copied().unwrap_or(0));
            ((word((col >> 6) + 1) << 64 | word(col >> 6)) >> (col & 63)) as u64
        })
    }

    pub(super) fn cropped(&self, rect: Rect) -> Self {
        self.window(rect.start.map(|at| at as isize), rect.size())
    }

    /// The pixels that are in `rect` too.
    pub(super) fn within(&self, rect: Rect) -> Self {
        self.cropped(rect).window(rect.start.map(|at| -(at as isize)), self.size())
    }
}
