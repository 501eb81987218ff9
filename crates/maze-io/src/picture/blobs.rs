//! The connected pieces of a mask.

use std::{collections::VecDeque, ops::Range};

use super::{
    mask::Mask,
    rect::{Pixel, Rect, apart},
};

/// What joins two pixels. A slanting line holds together at its corners, so a route cannot.
#[derive(Clone, Copy)]
pub(super) enum Touch {
    Sides = 0,
    Corners = 1,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Blob {
    /// Its first pixel in reading order.
    pub(super) seed: Pixel,
    pub(super) area: usize,
    pub(super) bounds: Rect,
}

type Queue = VecDeque<(usize, Range<usize>)>;

impl Mask {
    /// The pieces in reading order, found as they are asked for: there may be millions.
    pub(super) fn blobs(&self, touch: Touch) -> impl Iterator<Item = Blob> + use<> {
        let (mut rest, mut queue, mut from) = (self.clone(), Queue::new(), [0, 0]);
        std::iter::from_fn(move || rest.take_next(&mut from, touch, &mut queue))
    }

    /// The pixel of the set that is nearest the middle of `blob`, straight across or down from it.
    pub(super) fn middle_of(&self, blob: &Blob) -> Pixel {
        let centre = blob.bounds.centre();
        let cross =
            [0, 1].into_iter().flat_map(|axis| blob.bounds.line(axis, centre[axis]).pixels());
        cross.filter(|&at| self.has(at)).min_by_key(|&at| apart(at, centre)).unwrap_or(blob.seed)
    }

    /// The pieces that hold any of `seeds`.
    pub(super) fn joined_to(&self, seeds: impl IntoIterator<Item = Pixel>, touch: Touch) -> Self {
        let (mut rest, mut queue) = (self.clone(), Queue::new());
        for seed in seeds {
            if rest.has(seed) {
                rest.drain(seed, touch, &mut queue, |_, _| {});
            }
        }
        self.without(&rest)
    }

    /// Removes the first piece at or after `from`, and moves `from` up to it.
    fn take_next(&mut self, from: &mut Pixel, touch: Touch, queue: &mut Queue) -> Option<Blob> {
        let seed = (from[0]..self.rows).find_map(|row| {
            let first = if row == from[0] { from[1] } else { 0 };
            Some([row, self.find(row, first..self.cols, true)?])
        })?;
        *from = seed;
        let mut blob = Blob { seed, area: 0, bounds: Rect { start: seed, end: seed } };
        self.drain(seed, touch, queue, |row, cols| {
            blob.area += cols.len();
            blob.bounds = blob.bounds.union(Rect::new(row..row + 1, cols));
        });
        Some(blob)
    }

    /// Removes the piece that holds `seed`, showing each of its runs to `visit`.
    fn drain(
        &mut self,
        seed: Pixel,
        touch: Touch,
        queue: &mut Queue,
        mut visit: impl FnMut(usize, Range<usize>),
    ) {
        queue.push_back((seed[0], seed[1]..seed[1] + 1));
        while let Some((row, mut cols)) = queue.pop_front() {
            while let Some(col) = self.find(row, cols.clone(), true) {
                let run = self.run_at([row, col]);
                self.fill(row, run.clone(), false);
                let reach = touch as usize;
                let beside = run.start.saturating_sub(reach)..self.cols.min(run.end + reach);
                let rows =
                    [row.wrapping_sub(1), row + 1].into_iter().filter(|&row| row < self.rows);
                queue.extend(rows.map(|row| (row, beside.clone())));
                cols.start = run.end;
                visit(row, run);
            }
        }
    }
}
