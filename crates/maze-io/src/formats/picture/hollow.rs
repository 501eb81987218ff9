//! Fills walls that are drawn as outlines, so that they are read as solid ones are.

use super::{blobs::Touch, layers::Layers, mask::Mask, rect::Rect};

/// The inside of double `lines`: strips all along them that are narrower than the corridors, and
/// shut off from them.
pub(super) fn between(lines: &Mask, paint: &Mask) -> Option<Mask> {
    let lines = &lines.only(Touch::Corners, |it| it.area > 4);
    let main = lines.widest(Touch::Corners)?.bounds;
    let floor = lines.inverse();
    let (gap, width) = (floor.runs(main).narrow, lines.runs(main).width);
    if gap * 10 > main.shortest() || gap < width {
        return None;
    }
    let reach = width + 1;
    let narrower_than = |radius: usize| {
        let wide = lines.out_of_reach(radius);
        let strips = floor.without(&wide);
        // Strips may open on the margin.
        let inner = main.shrunk(2 * radius + 2);
        let leaks = strips.and(&wide.grown(1)).count_in(inner);
        let lined = lines.and(&strips.grown(reach)).and(&wide.grown(reach)).count_in(inner);
        let is_hollow = wide.share(main) >= 0.25
            && lined * 4 > lines.count_in(inner) * 3
            && leaks * 100 <= strips.and(&lines.grown(1)).count_in(inner)
            && paint.and(&strips).count() * 4 <= paint.count();
        (is_hollow && !is_pipe(&strips, &wide, main)).then_some(strips)
    };
    // Soft or rounded lines leave more room where strips meet.
    narrower_than(gap * 9 / 16 + 1).or_else(|| narrower_than(gap * 3 / 4 + 2))
}

/// Whether the strips are themselves the corridors: one piece, with doors to the margin.
fn is_pipe(strips: &Mask, wide: &Mask, main: Rect) -> bool {
    strips.widest(Touch::Sides).is_some_and(|piece| {
        let pipe = strips.joined_to([piece.seed], Touch::Sides);
        piece.area * 10 >= strips.count_in(main) * 9 && pipe.and(&wide.grown(1)).count() > 0
    })
}

/// The third colour that walls in outline are filled with: `lines` run between it and the floor,
/// which is in one piece.
pub(super) fn filling(layers: &Layers, lines: &Mask, paint: &Mask) -> Option<Mask> {
    let colour = layers.commonest(paint)?;
    if paint.count() * 2 < lines.count() {
        return None;
    }
    let is_like = |at| paint.has(at) && layers.colour_at(at).is_like(colour);
    let filling = Mask::from_fn(lines.size(), is_like).only(Touch::Sides, |it| it.area >= 9);
    // A route of filled cells lies between lines too, but in a part of the maze.
    let bounds = filling.bounds().filter(|it| {
        it.area() * 2 > lines.widest(Touch::Corners).map_or(0, |it| it.bounds.area())
    })?;
    let reach = lines.runs(bounds).width + 2;
    let (near, inner) = (filling.grown(reach), bounds.shrunk(3 * reach));
    let floor = lines.or(&filling.grown(2)).inverse().within(inner);
    let lined = lines.and(&near).and(&floor.grown(reach));
    let rim = filling.grown(1).without(&filling).within(inner);
    let is_filling = floor.share(inner) >= 0.2
        && floor.widest(Touch::Sides)?.area * 4 >= floor.count() * 3
        && lined.count_in(inner) * 4 > lines.count_in(inner) * 3
        && rim.and(&lines.grown(2)).count() * 8 > rim.count() * 7;
    is_filling.then(|| near.and(paint).or(&filling.grown(1)))
}
