//! Which of the two main colours is wall.

use super::{
    blobs::Touch,
    inks::{Inks, Spot},
    mask::Mask,
    rect::Rect,
};
use crate::border::ring;

/// One main colour, measured.
struct Side<'a> {
    pixels: &'a Mask,
    bounds: Rect,
    stroke: usize,
    /// How often the edge of its bounds is broken, if it covers most of that edge.
    breaks: Option<usize>,
}

impl<'a> Side<'a> {
    /// Strokes are measured in the `shared` area, away from any margin, and under any `paint`.
    fn new(pixels: &'a Mask, paint: &Mask, bounds: Rect, shared: Rect) -> Self {
        let stroke = pixels.or(paint).stroke(shared);
        // The very edge of a soft line is ragged.
        let middle = bounds.shrunk((stroke / 2).min((bounds.shortest() - 1) / 2).min(2));
        let ([top, left], [rows, cols]) = (middle.start, middle.size());
        let edge =
            Vec::from_iter(ring(rows, cols).map(|at| pixels.has([top + at.row, left + at.col])));
        let is_covered = edge.iter().filter(|&&has| has).count() * 4 >= edge.len() * 3;
        let breaks = edge.windows(2).filter(|pair| pair[0] && !pair[1]).count();
        Self { pixels, bounds, stroke, breaks: is_covered.then_some(breaks) }
    }

    fn is_thinner_than(&self, other: &Self) -> bool {
        self.stroke * 3 <= other.stroke * 2
    }

    /// Whether it goes all round, but for two doors.
    fn is_ring(&self) -> bool {
        self.breaks.is_some_and(|breaks| breaks <= 2)
    }

    /// Whether it is deeper at a side than its strokes are wide, as a page is and no wall.
    fn is_margin(&self) -> bool {
        let inner = self.bounds.shrunk(self.stroke * 5 / 4 + usize::from(self.stroke > 1));
        inner.area() > 0 && inner.sides().iter().any(|&side| self.pixels.share(side) > 0.99)
    }

    fn surrounds(&self, spot: &Spot) -> bool {
        let is_at = |distance: usize| {
            let around = spot.bounds.grown(distance).overlap(self.pixels.whole());
            around.sides().iter().all(|&side| self.pixels.share(side) > 0.9)
        };
        self.stroke >= spot.bounds.shortest() && (is_at(1) || is_at(2))
    }
}

/// Whether the walls are the `light` pixels, unless either colour could be.
pub(super) fn is_light_wall(
    dark: &Mask,
    light: &Mask,
    Inks { paint, spots, .. }: &Inks,
) -> Option<bool> {
    let (Some(of_dark), Some(of_light)) = (dark.bounds(), light.bounds()) else {
        return Some(light.count() == 0);
    };
    let shared = of_dark.overlap(of_light);
    let (dark, light) =
        (Side::new(dark, paint, of_dark, shared), Side::new(light, paint, of_light, shared));
    let dark_share = dark.pixels.share(light.bounds);
    let [on_dark, on_light] =
        [&dark, &light].map(|side| spots.iter().filter(|spot| side.surrounds(spot)).count());
    // A mark of one pixel may simply be walled in.
    let is_coarse = spots.iter().all(|spot| spot.area > 1);
    let enough = if is_coarse { spots.len().div_ceil(2) } else { spots.len() };
    if (on_dark == 0) != (on_light == 0) && on_dark + on_light >= enough {
        return Some(on_dark > 0);
    }
    if dark.is_thinner_than(&light) {
        return Some(false);
    }
    // Doors cut an outer wall apart, so one piece with many gaps is more like a floor.
    let is_like_floor = || {
        let drawn = dark.pixels.or(paint);
        let gaps = Side::new(&drawn, paint, dark.bounds, shared).breaks.unwrap_or(0);
        gaps > 2 && drawn.blobs(Touch::Sides).nth(1).is_none()
    };
    if dark_share < 1.0 / 3.0 || light.is_margin() {
        return (!is_like_floor()).then_some(false);
    }
    // An end in a corner of an outer wall would be shut in.
    let is_cornered = |spot: &Spot| {
        [0, 1].iter().all(|&axis| {
            spot.bounds.start[axis] == dark.bounds.start[axis]
                || spot.bounds.end[axis] == dark.bounds.end[axis]
        })
    };
    let is_ringed = light.breaks == Some(0) && dark.breaks.is_some() && !spots.is_empty();
    if is_ringed && (spots.iter().any(is_cornered) || is_like_floor()) {
        return Some(true);
    }
    let is_on_dark_page = dark.breaks == Some(0) && dark.bounds.shrunk(1).covers(light.bounds);
    let has_two_doors = light.breaks == Some(2) && spots.is_empty();
    match (light.is_thinner_than(&dark), light.is_ring()) {
        // Thin walls cover about their share of the pitch, and the lines of squared paper far more.
        (true, true) => {
            let of_pitch = light.stroke as f64 / (light.stroke + dark.stroke) as f64;
            (1.0 - dark_share < 2.5 * of_pitch).then_some(true)
        }
        (true, false) if light.breaks.is_some() => None,
        (true, false) if is_on_dark_page && spots.is_empty() && light.stroke * 3 <= dark.stroke => {
            None
        }
        (false, true) if !dark.is_ring() => {
            (dark.breaks.is_none() || light.breaks != Some(0)).then_some(true)
        }
        (false, true) if is_on_dark_page && (dark.is_margin() || has_two_doors) => None,
        _ => Some(false),
    }
}
