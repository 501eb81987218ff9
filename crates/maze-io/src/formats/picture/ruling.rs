//! Finds the lines that are ruled between tiles, and rubs them out. They are neither wall nor floor,
//! yet may be in the colour of either, and a JPEG leaves them half there.

use image::{Rgb, RgbImage};

use super::{
    axis::{self, Axis},
    colour::{Colour, dot},
    rect::Rect,
};

/// A line stands out from the pixels this far to each side of it.
const REACH: usize = 3;
/// By this much in lightness, at the least.
const FAINTEST: i32 = 16;
const LEAST_PITCH: f64 = 9.0;
/// The most chroma that a dull line has beyond that of its tiles.
const DULL: i32 = 48;

/// Paints over the lines between tiles, if `area` of `image` has any. Gives the rectangle that the
/// tiles cover, and how they lie in it.
pub(super) fn erase(image: &mut RgbImage, area: Rect) -> Option<(Rect, [Axis; 2])> {
    let sheet = Sheet { image, area };
    // A vivid route through the middles of the tiles would halve their pitch, so dull lines go first.
    let lines = |most_chroma| Some([sheet.lines(0, most_chroma)?, sheet.lines(1, most_chroma)?]);
    let seen = lines(DULL).or_else(|| lines(i32::MAX))?;
    let (usual, other) = sheet.usual_seam(&seen).filter(|_| sheet.has_flat_tiles(&seen))?;
    let half_pixels = usual.weight * 2 / usual.tile.apart(usual.line).isqrt().max(1);
    let depth = match half_pixels {
        ..3 => REACH - 1,
        3..5 => REACH,
        5.. => REACH + 1,
    };
    // Blurring makes a line paler than the walls that hide it.
    let hides = |tile: Colour| {
        tile.is_like(usual.line)
            || tile.is_like(other) && other.lightness() < usual.tile.lightness()
    };
    let axes = [0, 1].map(|axis| sheet.extended(seen, axis, &hides));
    for cell in axis::cells(&axes).pixels() {
        repaint_border(image, axis::tile(&axes, cell).overlap(area), depth);
    }
    Some(axis::framed(axes, area))
}

/// Gives the border of a `tile` the median colour of the pixels just within it.
fn repaint_border(image: &mut RgbImage, tile: Rect, depth: usize) {
    let inner = tile.shrunk(depth.min(tile.shortest().saturating_sub(1) / 2));
    if inner.area() == 0 {
        return;
    }
    let ring = inner.sides().into_iter().flat_map(Rect::pixels);
    let mut ring: Vec<Rgb<u8>> = ring.map(|[row, col]| image[(col as u32, row as u32)]).collect();
    let half = ring.len() / 2;
    let median = *ring.select_nth_unstable_by_key(half, |it| Colour(it.0).lightness()).1;
    for [row, col] in tile.pixels().filter(|at| !inner.contains(*at)) {
        image[(col as u32, row as u32)] = median;
    }
}

struct Sheet<'a> {
    image: &'a RgbImage,
    area: Rect,
}

/// Where two tiles of one colour meet.
#[derive(Clone, Copy)]
struct Seam {
    tile: Colour,
    line: Colour,
    /// How far the pixels across it are from the tiles' colour, in all. Blurring keeps this.
    weight: i32,
}

impl Sheet<'_> {
    /// The colour that is `at` on `axis`, and `along` the other.
    fn colour(&self, axis: usize, at: usize, along: usize) -> Colour {
        let pixel = if axis == 0 { [at, along] } else { [along, at] };
        let within = [0, 1].map(|it| pixel[it].clamp(self.area.start[it], self.area.end[it] - 1));
        Colour::at(self.image, within)
    }

    /// The tiles between the longest row of evenly spaced lines that cross `axis`.
    fn lines(&self, axis: usize, most_chroma: i32) -> Option<Axis> {
        let ridges = |at: usize| {
            let is_ridge = |along: &usize| {
                let colours = [at.saturating_sub(REACH), at, at + REACH]
                    .map(|at| self.colour(axis, at, *along));
                let [before, here, after] = colours.map(Colour::lightness);
                (here + FAINTEST <= before.min(after) || here - FAINTEST >= before.max(after))
                    && colours[1].chroma() - colours[0].chroma() <= most_chroma
            };
            let sample = self.area.span(1 - axis).step_by((self.area.size()[1 - axis] / 200) | 1);
            (at as f64 + 0.5, sample.filter(is_ridge).count() as f64)
        };
        let lines = axis::lines(&self.area.span(axis).map(ridges).collect::<Vec<_>>());
        let mut gaps: Vec<f64> = lines.windows(2).map(|it| it[1].0 - it[0].0).collect();
        gaps.sort_by(f64::total_cmp);
        let step = *gaps.get(gaps.len() / 2).filter(|it| **it >= LEAST_PITCH)?;
        let steps = |gap: f64| (gap / step).round();
        let is_even = |gap: f64| steps(gap) >= 1.0 && (gap - steps(gap) * step).abs() <= 1.6;
        let row = lines.chunk_by(|a, b| is_even(b.0 - a.0)).max_by_key(|it| it.len())?;
        let count: f64 = row.windows(2).map(|it| steps(it[1].0 - it[0].0)).sum();
        let pitch = (row[row.len() - 1].0 - row[0].0) / count;
        (row.len() >= 4 && pitch >= LEAST_PITCH).then_some(Axis {
            origin: row[0].0,
            pitch,
            room: pitch - 2.0,
            count: count as usize,
            is_tiled: true,
        })
    }

    /// Whether most tiles are of one colour. The middles of blurred walls stand out as lines do.
    fn has_flat_tiles(&self, axes: &[Axis; 2]) -> bool {
        let reach = (axes[0].pitch.min(axes[1].pitch) / 5.0) as usize;
        let is_flat = |&[row, col]: &[usize; 2]| {
            let [row, col] = [middle(&axes[0], row), middle(&axes[1], col)];
            let [up, left] = [row, col].map(|it| it.saturating_sub(reach));
            let corners = [[up, left], [up, col + reach], [row + reach, left]];
            let last = self.colour(0, row + reach, col + reach);
            corners.iter().all(|&[row, col]| self.colour(0, row, col).is_like(last))
        };
        let tiles = axis::cells(axes);
        tiles.pixels().filter(is_flat).count() * 3 > tiles.area()
    }

    /// What lies across the middle of a tile's side.
    fn seam(&self, axis: usize, at: usize, middle: usize) -> Option<Seam> {
        let across = |along: usize| {
            let colour =
                |offset: usize| self.colour(axis, (at + offset).saturating_sub(REACH + 1), along);
            let tile = colour(0);
            let between = (1..=2 * REACH).map(colour);
            let sum = between
                .clone()
                .map(|it| tile.towards(it))
                .fold([0; 3], |a, b| [0, 1, 2].map(|it| a[it] + b[it]));
            let line = between.max_by_key(|it| it.apart(tile))?;
            tile.is_like(colour(2 * REACH + 1)).then(|| Seam {
                tile,
                line,
                weight: dot(sum, sum).isqrt(),
            })
        };
        let mut seams: Vec<Seam> =
            (middle.saturating_sub(2)..=middle + 2).filter_map(across).collect();
        seams.sort_by_key(|it| it.weight);
        (seams.len() >= 3).then(|| seams.swap_remove(seams.len() / 2))
    }

    /// A typical seam and the colour of the other tiles, if the lines part all the tiles of one colour
    /// alike. Lines that are heavier in places, or missing, are thin walls.
    fn usual_seam(&self, axes: &[Axis; 2]) -> Option<(Seam, Colour)> {
        let of_line = |axis: usize, line: usize| -> Vec<Seam> {
            let (at, others) = (axes[axis].edge(line), &axes[1 - axis]);
            (0..others.count).filter_map(|cell| self.seam(axis, at, middle(others, cell))).collect()
        };
        let lines = [0, 1]
            .into_iter()
            .flat_map(|axis| (1..axes[axis].count).flat_map(move |line| of_line(axis, line)));
        let seams: Vec<Seam> = lines.collect();
        let tiles = axis::cells(axes).pixels();
        let tiles: Vec<Colour> = tiles
            .map(|[row, col]| self.colour(0, middle(&axes[0], row), middle(&axes[1], col)))
            .collect();
        let first = Colour::commonest(&tiles)?;
        let others: Vec<Colour> = tiles.iter().copied().filter(|it| !it.is_like(first)).collect();
        let second = Colour::commonest(&others).filter(|_| others.len() > 2)?;
        let on = |tile: Colour| -> Vec<&Seam> {
            seams.iter().filter(|it| it.tile.is_like(tile)).collect()
        };
        let shows = |seams: &Vec<&Seam>| {
            seams.iter().filter(|it| it.weight >= 2 * FAINTEST).count() * 4 > seams.len()
        };
        // A route or a search may have coloured many of the tiles.
        let shown = seams.iter().filter(|it| it.weight >= 2 * FAINTEST).count();
        let mut seams = [first, second].map(on).into_iter().find(shows)?;
        seams.sort_by_key(|it| it.weight);
        let [light, usual, heavy] =
            [8, 50, 99].map(|percent| seams[seams.len() * percent / 100].weight);
        let is_even = light >= FAINTEST.max(usual / 3) && heavy <= usual * 3 / 2 + 96;
        let seam = *seams[seams.len() / 2];
        let other = if seam.tile.is_like(first) { second } else { first };
        (is_even && seams.len().max(shown).min(2 * seams.len()) * 3 >= tiles.len())
            .then_some((seam, other))
    }

    /// The tiles along `axis`, with those beyond the last lines that were seen: a line does not show
    /// at the picture's edge, or beside tiles of its own colour.
    fn extended(&self, axes: [Axis; 2], axis: usize, hides: &dyn Fn(Colour) -> bool) -> Axis {
        let (mut cells, others) = (axes[axis], axes[1 - axis]);
        let is_tiled = |at: f64| {
            let is_ruled = |line: &usize| {
                let seam = self.seam(1 - axis, others.edge(*line), at as usize);
                seam.is_none_or(|it| it.weight >= FAINTEST || hides(it.tile))
            };
            at >= 0.0
                && self.area.span(axis).contains(&(at as usize))
                && (1..others.count).filter(is_ruled).count() * 4 >= (others.count - 1) * 3
        };
        while is_tiled(cells.origin - cells.pitch / 2.0) {
            (cells.origin, cells.count) = (cells.origin - cells.pitch, cells.count + 1);
        }
        while is_tiled(middle(&cells, cells.count) as f64) {
            cells.count += 1;
        }
        cells
    }
}

fn middle(cells: &Axis, cell: usize) -> usize {
    (cells.origin + (cell as f64 + 0.5) * cells.pitch) as usize
}
