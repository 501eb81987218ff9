//! Rectangles of pixels. Axis 0 counts rows and axis 1 columns, so one routine serves both.

use std::ops::Range;

use image::RgbImage;

/// A pixel's row and column.
pub(super) type Pixel = [usize; 2];

/// The square of the distance between two pixels.
pub(super) fn apart(a: Pixel, b: Pixel) -> usize {
    a[0].abs_diff(b[0]).pow(2) + a[1].abs_diff(b[1]).pow(2)
}

/// The pixels from `start` up to, but not including, `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rect {
    pub(super) start: Pixel,
    pub(super) end: Pixel,
}

impl Rect {
    pub(super) fn new(rows: Range<usize>, cols: Range<usize>) -> Self {
        Self { start: [rows.start, cols.start], end: [rows.end, cols.end] }
    }

    pub(super) fn at([row, col]: Pixel) -> Self {
        Self::new(row..row + 1, col..col + 1)
    }

    pub(super) fn of(image: &RgbImage) -> Self {
        Self::new(0..image.height() as usize, 0..image.width() as usize)
    }

    pub(super) fn span(self, axis: usize) -> Range<usize> {
        self.start[axis]..self.end[axis]
    }

    pub(super) fn with_span(mut self, axis: usize, span: Range<usize>) -> Self {
        (self.start[axis], self.end[axis]) = (span.start, span.end);
        self
    }

    /// The one row or column `at` on `axis`.
    pub(super) fn line(self, axis: usize, at: usize) -> Self {
        self.with_span(axis, at..at + 1)
    }

    /// Its rows, or its columns.
    pub(super) fn lines(self, axis: usize) -> impl DoubleEndedIterator<Item = Self> {
        self.span(axis).map(move |at| self.line(axis, at))
    }

    pub(super) fn size(self) -> [usize; 2] {
        [0, 1].map(|axis| self.span(axis).len())
    }

    pub(super) fn area(self) -> usize {
        self.size().iter().product()
    }

    pub(super) fn longest(self) -> usize {
        self.size()[0].max(self.size()[1])
    }

    pub(super) fn shortest(self) -> usize {
        self.size()[0].min(self.size()[1])
    }

    pub(super) fn centre(self) -> Pixel {
        [0, 1].map(|axis| (self.start[axis] + self.end[axis] - 1) / 2)
    }

    pub(super) fn contains(self, at: Pixel) -> bool {
        self.span(0).contains(&at[0]) && self.span(1).contains(&at[1])
    }

    pub(super) fn covers(self, other: Self) -> bool {
        self.overlap(other) == other
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self {
            start: [0, 1].map(|axis| self.start[axis].min(other.start[axis])),
            end: [0, 1].map(|axis| self.end[axis].max(other.end[axis])),
        }
    }

    pub(super) fn overlap(self, other: Self) -> Self {
        Self {
            start: [0, 1].map(|axis| self.start[axis].max(other.start[axis])),
            end: [0, 1].map(|axis| self.end[axis].min(other.end[axis])),
        }
    }

    pub(super) fn grown(self, by: usize) -> Self {
        Self { start: self.start.map(|at| at.saturating_sub(by)), end: self.end.map(|at| at + by) }
    }

    pub(super) fn shrunk(self, by: usize) -> Self {
        Self { start: self.start.map(|at| at + by), end: self.end.map(|at| at.saturating_sub(by)) }
    }

    pub(super) fn pixels(self) -> impl Iterator<Item = Pixel> {
        self.span(0).flat_map(move |row| self.span(1).map(move |col| [row, col]))
    }

    /// The top, bottom, left and right lines of a rectangle that is not empty.
    pub(super) fn sides(self) -> [Self; 4] {
        let [top, left] = self.start;
        let [bottom, right] = self.end.map(|at| at - 1);
        [self.line(0, top), self.line(0, bottom), self.line(1, left), self.line(1, right)]
    }
}
