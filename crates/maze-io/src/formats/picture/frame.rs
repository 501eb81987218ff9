//! Finds the axes of a plot, and lays square tiles in them.

use image::RgbImage;

use super::{
    axis::Axis,
    blobs::Touch,
    colour::Colour,
    mask::Mask,
    outline::squared,
    rect::{Pixel, Rect},
};

/// No plot is smaller, in pixels.
const LEAST_SIDE: usize = 80;

/// A closed, dark rectangle that is alone on a light page, and is a hairline or has ticks on two sides.
#[derive(Clone, Copy)]
pub(super) struct Frame(Rect);

impl Frame {
    pub(super) fn find(image: &RgbImage) -> Option<Self> {
        let is_dark = |at: Pixel| Colour::at(image, at).lightness() < 128;
        let whole = Rect::of(image);
        if whole.shortest() < LEAST_SIDE
            || whole.sides().into_iter().flat_map(Rect::pixels).any(is_dark)
        {
            return None;
        }
        let ink = Mask::from_fn(whole.size(), is_dark);
        let drawn = ink.widest(Touch::Corners)?.bounds;
        let frame @ Self(rect) = Self(squared(&ink, drawn));
        let has_ticks = [0, 1].iter().all(|&axis| drawn.size()[axis] > rect.size()[axis] + 1);
        let is_alone = || {
            let mut others = ink.blobs(Touch::Corners).filter(|it| !drawn.covers(it.bounds));
            others.all(|it| it.bounds.shortest() * 4 < rect.shortest())
        };
        (rect.shortest() >= LEAST_SIDE
            && ink.edge_share(rect) > 0.97
            && (has_ticks || ink.edge_share(frame.inside()) < 0.9)
            && is_alone())
        .then_some(frame)
    }

    pub(super) fn inside(self) -> Rect {
        self.0.shrunk(2 + self.0.shortest() / 500)
    }

    /// Square tiles that fill it, `count` along its shorter side, as they lie on its inside.
    pub(super) fn tiling(self, count: usize) -> Option<[Axis; 2]> {
        // The tiles end under the middle of the line.
        let sides = self.0.size().map(|it| it as f64 - 1.0);
        let origin = 0.5 - (self.inside().start[0] - self.0.start[0]) as f64;
        let rough = sides[0].min(sides[1]) / count as f64;
        let axes = sides.map(|side| {
            let count = (side / rough).round();
            let pitch = side / count;
            Axis { origin, pitch, room: pitch - 2.0, count: count as usize, is_tiled: true }
        });
        axes.iter().all(|it| (it.pitch - rough).abs() * it.count as f64 <= 3.0).then_some(axes)
    }
}
