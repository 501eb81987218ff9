//! What each tile of a mosaic holds.

use super::{inks::Inks, spots::Spot};
use crate::formats::picture::{
    axis::{self, Axis},
    blobs::Touch,
    colour::Colour,
    mask::Mask,
    rect::{Pixel, Rect},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tile {
    /// A main colour and nothing else.
    Bare(Colour),
    /// A main colour under a route, a pellet or text.
    Cluttered(Colour),
    /// A mark of this colour.
    Marked(Colour),
}

impl Tile {
    pub(super) fn colour(self) -> Colour {
        let (Self::Bare(colour) | Self::Cluttered(colour) | Self::Marked(colour)) = self;
        colour
    }
}

pub(super) struct Tiles {
    pub(super) axes: [Axis; 2],
    /// Row by row.
    all: Vec<Tile>,
}

impl Tiles {
    /// `None` if a tile on `axes` is of a third colour, or of both.
    pub(super) fn read(inks: &Inks, axes: [Axis; 2], marks: &[Spot]) -> Option<Self> {
        let cells = axis::cells(&axes);
        let tile = |cell: Pixel| {
            let core = core(&axes, cell).overlap(inks.picture());
            let mark = marks.iter().find(|it| core.contains(it.bounds.centre()));
            // A score may be written boldly along the outer wall.
            let is_outer = [0, cells.end[0] - 1].contains(&cell[0]);
            mark.map(|it| Tile::Marked(it.colour))
                .or_else(|| inks.flat_colour(core).map(Tile::Bare))
                .or_else(|| inks.colour_under(core, is_outer).map(Tile::Cluttered))
        };
        Some(Self { axes, all: cells.pixels().map(tile).collect::<Option<_>>()? })
    }

    pub(super) fn cells(&self) -> Rect {
        axis::cells(&self.axes)
    }

    pub(super) fn at(&self, [row, col]: Pixel) -> Tile {
        self.all[row * self.axes[1].count + col]
    }

    pub(super) fn mask(&self, test: impl Fn(Tile) -> bool) -> Mask {
        Mask::from_fn(self.cells().size(), |cell| test(self.at(cell)))
    }

    pub(super) fn marks(&self) -> Mask {
        self.mask(|it| matches!(it, Tile::Marked(_)))
    }

    /// The cluttered tiles below the top row and above the bottom one, and those of them that lead to
    /// a mark.
    pub(super) fn clutter(&self) -> [Mask; 2] {
        let (clutter, marks) = (self.mask(|it| matches!(it, Tile::Cluttered(_))), self.marks());
        let joined = clutter.or(&marks).joined_to(marks.pixels(), Touch::Corners).and(&clutter);
        let cells = self.cells();
        [clutter, joined].map(|it| it.within(cells.with_span(0, 1..cells.end[0] - 1)))
    }

    /// Whether the colour changes only on two of every few lines. Then the tiles are the parts of
    /// larger ones, or of corridors that are wider than their walls.
    pub(super) fn are_too_fine(&self) -> bool {
        let changes = |axis: usize| -> Vec<usize> {
            let differs = |cell: Pixel| {
                let mut before = cell;
                before[axis] -= 1;
                let pair = [before, cell].map(|it| self.at(it));
                pair[0].colour() != pair[1].colour()
                    && !pair.iter().any(|it| matches!(it, Tile::Marked(_)))
            };
            let cells = self.cells();
            (1..cells.end[axis]).filter(|&at| cells.line(axis, at).pixels().any(differs)).collect()
        };
        let changes = [0, 1].map(changes);
        (3..=self.cells().longest()).any(|period| {
            changes.iter().all(|lines| {
                let mut places: Vec<usize> = lines.iter().map(|it| it % period).collect();
                places.sort_unstable();
                places.dedup();
                places.len() <= 2
            })
        })
    }

    /// Whether the `page` may be the outer wall: it reaches in among the tiles, but to no room of a
    /// lattice.
    pub(super) fn may_be_walled_by(&self, page: Colour) -> bool {
        let page = self.mask(|it| it.colour().is_like(page));
        page.edge_share(page.whole()) > 0.0
            && page.pixels().all(|cell| cell.map(|it| it % 2) != [0; 2])
    }
}

/// The pixels of a tile that no line between tiles reaches.
pub(super) fn core(axes: &[Axis; 2], cell: Pixel) -> Rect {
    axis::tile(axes, cell).shrunk(2 + axes[0].pitch as usize / 24)
}
