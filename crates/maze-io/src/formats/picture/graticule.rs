//! Finds the grid lines of a plot. They run from side to side over wall and floor alike, often through
//! the middles of the tiles.

use super::{
    colour::{Colour, Hue},
    mask::Mask,
    rect::{Pixel, Rect},
};

/// The colour of a tile, and the one that a pixel of it shows.
#[derive(Clone, Copy)]
pub(super) struct Tint {
    pub(super) fill: Colour,
    pub(super) shown: Colour,
}

impl Tint {
    pub(super) fn is_drawn(&self) -> bool {
        !self.shown.is_like(self.fill)
    }

    /// Whether a grey line, which may be translucent, could make it. A route is more vivid.
    pub(super) fn is_greyed(&self) -> bool {
        self.is_drawn()
            && (self.shown.hue() == Hue::Grey || self.shown.chroma() < self.fill.chroma())
    }
}

/// The pixels of the grid lines on a map of this `size`.
pub(super) fn find(size: [usize; 2], tint: &dyn Fn(Pixel) -> Option<Tint>) -> Mask {
    let whole = Rect::new(0..size[0], 0..size[1]);
    let lines = [0, 1].map(|axis| -> Vec<usize> {
        let is_covered = |at: &usize| {
            let length = size[1 - axis];
            // A dashed line shows somewhere in each short stretch.
            let stretch = |from: usize| {
                let along = from..length.min(from + 3 + length / 300);
                let tints =
                    whole.line(axis, *at).with_span(1 - axis, along).pixels().filter_map(tint);
                tints.max_by_key(|it| it.shown.apart(it.fill))
            };
            is_covered(
                &(0..length).step_by((length / 100) | 1).filter_map(stretch).collect::<Vec<_>>(),
            )
        };
        (0..size[axis]).filter(is_covered).collect()
    });
    if lines.iter().any(|it| it.chunk_by(|a, b| a + 1 == *b).count() < 2) {
        return Mask::new(size);
    }
    // Soft edges lie beside a line.
    let is_near = [0, 1].map(|axis| {
        let mut is_near = vec![false; size[axis] + 1];
        lines[axis].iter().for_each(|&at| is_near[at.saturating_sub(1)..=at + 1].fill(true));
        is_near
    });
    Mask::from_fn(size, |at| {
        (is_near[0][at[0]] || is_near[1][at[1]])
            && tint(at).is_some_and(|it| !it.is_drawn() || it.is_greyed())
    })
}

/// Whether something is drawn all along the darker or the lighter tiles of a line. On the others it
/// may not show.
fn is_covered(line: &[Tint]) -> bool {
    let is_covered = |fill: Colour| {
        let on = || line.iter().filter(|it| it.fill == fill);
        let is_grid = |it: &Tint| {
            // Along a few tiles, something dark may be a letter.
            it.is_greyed()
                && (it.shown.lightness() > fill.lightness() || on().count() * 16 > line.len())
        };
        on().filter(|it| it.is_drawn()).count() * 10 >= on().count() * 9 && on().any(is_grid)
    };
    let fills = || line.iter().map(|it| it.fill);
    [fills().min_by_key(|it| it.lightness()), fills().max_by_key(|it| it.lightness())]
        .into_iter()
        .flatten()
        .any(is_covered)
}
