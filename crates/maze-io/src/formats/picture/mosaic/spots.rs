//! Finds the marks among the paint on a mosaic.

use super::inks::Inks;
use crate::formats::picture::{
    blobs::{Blob, Touch},
    colour::Colour,
    mask::Mask,
    paint::{self, MAX_MARKS},
    rect::Rect,
};

#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) bounds: Rect,
    pub(super) colour: Colour,
}

/// The pieces of paint that are no wider than a `tile` and are few in their hue, the largest first.
pub(super) fn find(inks: &Inks, tile: usize) -> Vec<Spot> {
    let mut spots = Vec::new();
    for (_, mask) in paint::by_hue(&inks.vivid, |at| Colour::at(inks.image, at)) {
        // A route in the hue of a mark is thinner than the mark.
        let beside_route = || {
            let solid = few(&mask.inverse().out_of_reach(2), tile + 3)?;
            solid.iter().all(|it| it.bounds.shortest() * 3 >= tile).then_some(solid)
        };
        // Soft edges and JPEG leave fringes of other hues round a colour.
        let is_fringe = |it: &Blob| {
            let round = it.bounds.grown(1);
            (inks.vivid.count_in(round) - mask.count_in(round)) * 2 > it.area
                && it.bounds.shortest() * 2 < tile
                || it.area * 4 < it.bounds.area()
        };
        let blobs = few(&mask, tile + 3).or_else(beside_route).unwrap_or_default();
        spots.extend(blobs.iter().filter(|it| !is_fringe(it)).filter_map(
            |&Blob { bounds, .. }| {
                let colour = inks.commonest(bounds.pixels().filter(|at| mask.has(*at)))?;
                Some(Spot { bounds, colour })
            },
        ));
    }
    spots.sort_by_key(|it| std::cmp::Reverse(it.bounds.area()));
    spots
}

/// The pieces of `mask`, specks aside, if they are few and none is past the `longest`.
fn few(mask: &Mask, longest: usize) -> Option<Vec<Blob>> {
    let largest = mask.blobs(Touch::Corners).map(|it| it.area).max()?;
    let pieces = mask.blobs(Touch::Corners).filter(|it| it.area >= 6.max(largest / 8));
    let pieces: Vec<Blob> = pieces.take(MAX_MARKS + 1).collect();
    (pieces.len() <= MAX_MARKS && pieces.iter().all(|it| it.bounds.longest() <= longest))
        .then_some(pieces)
}
