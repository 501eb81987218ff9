//! Repairs walls that are drawn as thin lines, which break easily.

use super::{
    blobs::{Blob, Touch},
    colour::{Colour, dot},
    mask::Mask,
    rect::Pixel,
};

/// A line no wider than this may be drawn in less than its full colour.
const HAIRLINE: usize = 3;

/// The many small spots of `paint` that join thin `lines`, like the posts of a micromouse maze.
/// A spot of their size and colour that stands free is one too.
pub(super) fn posts(lines: &Mask, paint: &Mask, colour: impl Fn(Pixel) -> Colour) -> Option<Mask> {
    let whole = paint.bounds().map(|_| paint.whole())?;
    let width = lines.runs(whole).width;
    let is_small = |it: &Blob| it.bounds.longest() <= 2 * width + 2;
    let is_post = |it: &Blob| is_small(it) && lines.count_in(it.bounds.grown(1)) > 0;
    let is_thin = width * 3 <= lines.inverse().runs(whole).width;
    let usual = is_thin.then(|| paint.blobs(Touch::Corners).filter(is_post).nth(15))??;
    let is_alike = |it: &Blob| colour(it.bounds.centre()).is_like(colour(usual.bounds.centre()));
    Some(paint.only(Touch::Corners, |it| is_post(it) || is_small(it) && is_alike(it)))
}

/// The pieces of thin `lines` that are no walls: they lead from `paint`, in a tint of their own.
/// Such a route is too pale to show pixel by pixel, but not in the mean.
pub(super) fn pale_route(
    lines: &Mask,
    paint: &Mask,
    ground: Colour,
    colour: impl Fn(Pixel) -> Colour,
) -> Option<Mask> {
    const MOST_PIECES: usize = 64;
    let main = paint.bounds().and_then(|_| lines.widest(Touch::Corners))?;
    let (width, corridor) =
        (lines.runs(main.bounds).width, lines.inverse().runs(main.bounds).width);
    let is_long = |it: &Blob| {
        let is_thin = it.area * 2 < it.bounds.area() || it.bounds.shortest() <= 2 * width + 2;
        *it != main
            && is_thin
            && it.bounds.longest() >= corridor / 2
            && main.bounds.contains(it.bounds.centre())
    };
    let pieces: Vec<Blob> = lines.blobs(Touch::Corners).filter(is_long).take(MOST_PIECES).collect();
    if width * 3 > corridor || pieces.len() == MOST_PIECES {
        return None;
    }
    let near_paint = paint.grown(3);
    let mean = |it: &Blob| {
        let piece = lines.joined_to([it.seed], Touch::Corners).without(&near_paint);
        let steps = piece.pixels().map(|at| ground.towards(colour(at)).map(f64::from));
        let sum = steps.fold([0.0; 3], |sum, step| [0, 1, 2].map(|it| sum[it] + step[it]));
        sum.map(|it| it / piece.count().max(1) as f64)
    };
    // JPEG varies the tint of coloured walls as much, from one line to the next.
    let wall = Some(mean(&main))
        .filter(|[light, blue, red]| (blue * blue + red * red) * 25.0 < light * light)?;
    let is_tinted = |it: &&Blob| {
        let own = mean(it);
        let off = dot(own, own) - dot(own, wall).powi(2) / dot(wall, wall);
        off > 5.0 * 5.0 && off * 400.0 > dot(own, own)
    };
    let route = lines.joined_to(pieces.iter().filter(is_tinted).map(|it| it.seed), Touch::Corners);
    (route.count() >= corridor * width && route.and(&near_paint).count() > 0).then_some(route)
}

/// Scaling spreads a hairline over two pixels, each too faint to count, and the wall would vanish.
/// So where the `firm` lines are hairlines, faint ridges count too, unless they rule the floor into
/// squares.
pub(super) fn with_faint_lines(firm: &Mask, tones: &[u8], paint: &Mask) -> Option<Mask> {
    let (whole, floor) = (firm.whole(), firm.inverse());
    if firm.runs(whole).width > HAIRLINE || floor.runs(whole).width < 3 {
        return None;
    }
    let tone = |at: Pixel| if whole.contains(at) { tones[at[0] * firm.cols + at[1]] } else { 0 };
    let is_ridge = |at @ [row, col]: Pixel| {
        let stands_above = |a: Pixel, b: Pixel| tone(at).saturating_sub(tone(a).max(tone(b))) >= 32;
        // A wall that is spread keeps its ink, of which the lines of squared paper have less.
        let peaks = |a: Pixel, b: Pixel| {
            tone(at) >= tone(a).max(tone(b))
                && [a, at, b].map(|it| u32::from(tone(it))).iter().sum::<u32>() >= 104
        };
        tone(at) >= 52
            && (peaks([row.wrapping_sub(1), col], [row + 1, col])
                && stands_above([row.wrapping_sub(2), col], [row + 2, col])
                || peaks([row, col.wrapping_sub(1)], [row, col + 1])
                    && stands_above([row, col.wrapping_sub(2)], [row, col + 2]))
    };
    let faint = Mask::from_fn(firm.size(), is_ridge).without(firm);

    let near_paint = paint.grown(2);
    let mut all = firm.or(&faint.without(&near_paint));
    if floor.runs(whole).width >= 8 {
        let fringe = Mask::from_fn(firm.size(), |at| tone(at) >= 52).without(&near_paint);
        all = all.or(&fringe.and(&all.grown(1)));
    }
    let rooms = |floor: Mask| floor.blobs(Touch::Sides).filter(|it| it.area >= 9).count();
    (rooms(all.inverse()) <= rooms(floor) + 8).then_some(all)
}

/// Soft thin `lines` with their cracks filled: no one draws a door a pixel wide in a wide corridor.
pub(super) fn mended(lines: &Mask) -> Option<Mask> {
    let (width, corridor) =
        (lines.runs(lines.whole()).width, lines.inverse().runs(lines.whole()).width);
    if corridor < (3 * width).max(8) {
        return None;
    }
    let mut mended = lines.clone();
    for [row, col] in lines.grown(1).without(lines).pixels() {
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        let round = [
            [up, left],
            [up, col],
            [up, col + 1],
            [row, col + 1],
            [row + 1, col + 1],
            [row + 1, col],
            [row + 1, left],
            [row, left],
        ];
        let round = round.map(|at| lines.has(at));
        let lines_met = (0..8).filter(|&at| round[at] && !round[(at + 1) % 8]).count();
        mended.fill(row, col..col + 1, lines_met > 1);
    }
    Some(mended)
}

/// Thin `lines` with their posts filled in, if each wall is a dash that stops short of the next.
pub(super) fn with_posts(lines: &Mask) -> Option<Mask> {
    let drawn = lines.bounds()?;
    let (width, corridor) = (lines.runs(drawn).width, lines.inverse().runs(drawn).width);
    if corridor < (3 * width).max(8) {
        return None;
    }
    let pieces = |lines: &Mask| -> Vec<usize> {
        let long = lines.blobs(Touch::Corners).filter(|it| it.bounds.longest() * 2 >= corridor);
        long.map(|it| it.area).collect()
    };
    // The letters of a label are apart too, but then one piece is most of the walls.
    let dashes = pieces(lines);
    if dashes.len() < 8 || dashes.iter().max()? * 3 > dashes.iter().sum() {
        return None;
    }
    let reach = corridor / 5;
    let [across, down] = [[0, 1], [1, 0]].map(|way| lines.prolonged(way, width, 2 * reach));
    let joined = lines.or(&across.and(&down)).out_of_reach(reach).inverse();
    (pieces(&joined).len() * 3 <= dashes.len()).then_some(joined)
}
