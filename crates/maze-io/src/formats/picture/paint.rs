//! Makes sense of the colours other than wall and floor: small marks, and a route already drawn.

use super::{
    blobs::{Blob, Touch},
    colour::{Colour, Hue},
    layers::Layers,
    mask::Mask,
    rect::{Pixel, Rect, apart},
};
use crate::Error;

/// More spots than this in one colour are a dotted route, or walls.
pub(super) const MAX_MARKS: usize = 8;

/// A spot of colour.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mark {
    pub(super) hue: Hue,
    /// Its pixel nearest its middle.
    pub(super) at: Pixel,
    pub(super) bounds: Rect,
}

#[derive(Default)]
pub(super) struct Paint {
    /// The marks, inside the maze or not, in reading order.
    pub(super) marks: Vec<Mark>,
    /// The colours of a route or a search that is drawn in.
    pub(super) route: Vec<Hue>,
    /// The two ends of that route.
    pub(super) route_ends: Option<[Pixel; 2]>,
    /// The colour of the floor that a search has not reached, if it has reached most.
    pub(super) bare: Option<Colour>,
}

impl Paint {
    /// Studies `paint` on a maze that covers `inside`, where no route crosses `barrier`. It is an
    /// error if it could be wall.
    pub(super) fn study(
        layers: &Layers,
        paint: &Mask,
        inside: &Mask,
        barrier: &Mask,
        corridor: usize,
    ) -> Result<Self, Error> {
        let least = (corridor.pow(2) / 16).clamp(1, 9);
        let mut paint = paint.only(Touch::Corners, |it| it.area >= least);
        let (mut found, mut route) = (Self::default(), Mask::new(paint.size()));
        let hues = by_hue(&paint, |at| layers.colour_at(at));
        let grey = hues.iter().find(|it| it.0 == Hue::Grey).map(|it| &it.1);
        let vivid = grey.map_or_else(|| paint.clone(), |it| paint.without(it));
        for (hue, mask) in &hues {
            // Soft edges and JPEG leave fringes of other hues round a colour.
            let beside = vivid.without(mask).and(&mask.grown(1)).count();
            if mask.count() < least || corridor > 2 && mask.count() < beside * 2 {
                continue;
            }
            match spots(mask, inside, corridor) {
                Some(spots) => found.marks.extend(spots.into_iter().map(|(at, bounds)| Mark {
                    hue: *hue,
                    at,
                    bounds,
                })),
                None => {
                    found.route.push(*hue);
                    route = route.or(&mask.and(inside));
                }
            }
        }
        for (hue, mask) in hues.iter().filter(|_| !found.route.is_empty()) {
            if let Some(bounds) = token_among(layers, &mask.and(inside), corridor) {
                found.marks.retain(|it| it.hue != *hue);
                found.marks.push(Mark { hue: *hue, at: bounds.centre(), bounds });
            }
        }
        found.marks.sort_by_key(|mark| mark.at);

        // A search that has coloured most of the floor leaves scraps of white.
        let scraps = grey.map(|it| it.and(&route));
        if let Some(scraps) = scraps.filter(|_| found.marks.len() >= 2)
            && let Some(white) = layers.commonest(&scraps).filter(|it| it.lightness() >= 240)
            && as_one_line(&route, &paint.and(inside), inside, barrier, corridor).is_none()
        {
            found.route.retain(|hue| *hue != Hue::Grey);
            (found.bare, route) = (Some(white), route.without(&scraps));
            paint = paint.without(&scraps);
        }
        if let Some(colour) = layers.commonest(&route) {
            // Dark lines that lie all round the walls are no route among them.
            let reach = paint.joined_to(route.pixels(), Touch::Corners).bounds();
            let is_round = reach
                .zip(barrier.bounds())
                .is_some_and(|(reach, walls)| reach.shrunk(2).covers(walls));
            let within = paint.and(inside);
            // A search of open ground sets out from a mark, and a pond need not.
            let is_apart = |line: &Mask| {
                let is_near = |it: &Mark| line.count_in(it.bounds.grown(corridor)) > 0;
                found.marks.len() >= 2
                    && !found.marks.iter().any(is_near)
                    && line.runs(line.whole()).width * 2 > corridor * 3
            };
            let line = as_one_line(&route, &within, inside, barrier, corridor)
                .filter(|line| !(is_apart(line) || is_round && colour.lightness() < 64));
            let line = line.ok_or_else(|| {
                Error::new(format!(
                    "the {colour} parts could be wall or floor; give --wall {colour} or --open {colour}"
                ))
            })?;
            let end = line.farthest_from(line.pixels().next().unwrap_or_default());
            // A route may stop a cell short, at a letter in one of its own colours.
            let letters = within
                .without(&line)
                .only(Touch::Corners, |it| it.bounds.longest() * 4 >= corridor);
            let onto_paint = |end: Pixel| {
                let nearest = |mask: &Mask| mask.pixels().min_by_key(|at| apart(*at, end));
                let letter = nearest(&letters).filter(|at| apart(*at, end) <= 2 * corridor.pow(2));
                letter.or_else(|| nearest(&paint)).unwrap_or(end)
            };
            let mut ends = [end, line.farthest_from(end)].map(onto_paint);
            ends.sort_unstable();
            found.route_ends = Some(ends);
        }
        Ok(found)
    }
}

/// The pixels of `paint` in each of its hues.
pub(super) fn by_hue(paint: &Mask, colour: impl Fn(Pixel) -> Colour) -> Vec<(Hue, Mask)> {
    let mut hues: Vec<(Hue, Mask)> = Vec::new();
    for at @ [row, col] in paint.pixels() {
        let hue = colour(at).hue();
        let known = hues.iter().position(|it| it.0 == hue).unwrap_or_else(|| {
            hues.push((hue, Mask::new(paint.size())));
            hues.len() - 1
        });
        hues[known].1.fill(row, col..col + 1, true);
    }
    hues
}

/// The pieces of paint that are shaped like a token on a board: a square, a disc or a diamond.
pub(super) fn tokens(layers: &Layers) -> Vec<Rect> {
    let hues = by_hue(&layers.paint, |at| layers.colour_at(at));
    let blobs = hues.iter().flat_map(|(_, mask)| mask.blobs(Touch::Corners));
    let solid = blobs.filter(|it| it.area * 5 >= it.bounds.area() * 2);
    let is_square = |it: &Rect| it.shortest() >= 4 && it.longest() * 5 <= it.shortest() * 6;
    solid.map(|it| it.bounds).filter(is_square).take(2 * MAX_MARKS).collect()
}

/// The one mark in `mask`, where a route or a search has much of its hue: it is a solid spot of a
/// stronger colour, or on a thinner line.
fn token_among(layers: &Layers, mask: &Mask, corridor: usize) -> Option<Rect> {
    let main = layers.commonest(mask)?;
    let like = Mask::from_fn(mask.size(), |at| mask.has(at) && layers.colour_at(at).is_like(main));
    let token = |part: Mask| {
        let solid = part.inverse().out_of_reach(corridor / 8 + 1);
        let [spot] = solid.blobs(Touch::Corners).take(2).collect::<Vec<_>>()[..] else {
            return None;
        };
        let bounds = spot.bounds;
        (bounds.longest() * 4 <= bounds.shortest() * 5 && bounds.longest() * 4 <= corridor * 5)
            .then_some(bounds)
    };
    let chroma = |it: &Rect| layers.colour_at(it.centre()).chroma();
    let rest = mask.without(&like);
    let bounds = [like, rest].into_iter().filter_map(token).max_by_key(chroma)?;
    let others = mask.without(&mask.within(bounds.grown(2)));
    let is_stronger = |other: Colour| {
        chroma(&bounds) >= other.chroma()
            || others.runs(others.whole()).width * 2 <= bounds.shortest()
    };
    (others.count() * 4 >= bounds.area() && is_stronger(layers.commonest(&others)?))
        .then_some(bounds)
}

/// The middle and the bounds of each spot, unless the colour is used for more than a few spots.
/// Whatever is outside the maze is a label.
fn spots(mask: &Mask, inside: &Mask, corridor: usize) -> Option<Vec<(Pixel, Rect)>> {
    // The letters of a word are one mark.
    let reach = corridor / 8;
    let is_in = |blob: &Blob| inside.share(blob.bounds) >= 0.5;
    let mut blobs: Vec<Blob> =
        mask.grown(reach).blobs(Touch::Corners).take(64 * MAX_MARKS).collect();
    let largest =
        blobs.iter().filter(|it| is_in(it)).map(|it| mask.count_in(it.bounds)).max().unwrap_or(0);
    blobs.retain(|it| mask.count_in(it.bounds) * 8 >= largest);
    let tight = |blob: &Blob| {
        let own = mask.cropped(blob.bounds).bounds().unwrap_or(blob.bounds);
        let moved = |corner: Pixel| [0, 1].map(|axis| corner[axis] + blob.bounds.start[axis]);
        Rect { start: moved(own.start), end: moved(own.end) }
    };
    let is_spot = |bounds: Rect| {
        let is_round = bounds.longest() * 2 <= bounds.shortest() * 5;
        bounds.longest() * 2 <= corridor * 3
            || is_round && bounds.longest() <= (corridor * 3).max(mask.whole().shortest() / 10)
    };
    let within: Vec<&Blob> = blobs.iter().filter(|it| is_in(it)).take(MAX_MARKS + 1).collect();
    if within.len() > MAX_MARKS || !within.iter().all(|it| is_spot(tight(it))) {
        return None;
    }
    let spot = |bounds: Rect| {
        let own = bounds.pixels().filter(|at| mask.has(*at));
        Some((own.min_by_key(|at| apart(*at, bounds.centre()))?, bounds))
    };
    Some(blobs.iter().take(4 * MAX_MARKS).map(tight).filter_map(spot).collect())
}

/// The paint that `route` is part of, with its dashes joined, if it is one piece and keeps within
/// the outer wall. Walls in a second colour would be many pieces, or the outer wall itself.
fn as_one_line(
    route: &Mask,
    paint: &Mask,
    inside: &Mask,
    barrier: &Mask,
    corridor: usize,
) -> Option<Mask> {
    let bounds = inside.bounds()?;
    if bounds.sides().iter().filter(|side| route.share(**side) > 0.9).count() >= 3 {
        return None;
    }
    // Tiles side by side touch, so only small dots and dashes may stand apart.
    let is_slight = route.runs(bounds.grown(1)).width * 5 < corridor * 4;
    let reach = if is_slight { corridor } else { corridor / 4 };
    let (mut joined, step) = (paint.clone(), reach.div_ceil(32).max(1));
    (0..=reach / step).find_map(|_| {
        let main = joined.blobs(Touch::Corners).max_by_key(|it| it.area)?;
        let line = joined.joined_to([main.seed], Touch::Corners);
        joined = joined.grown(step).without(barrier);
        (route.without(&line).count() * 50 <= route.count()).then_some(line)
    })
}
