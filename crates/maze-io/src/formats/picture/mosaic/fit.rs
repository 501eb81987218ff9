//! Lays square tiles over a mosaic, and finds how far they reach.

use super::inks::Inks;
use crate::formats::picture::{
    axis::{self, Axis},
    outline,
    rect::Rect,
};

/// Finer tiles would fit by chance.
const LEAST_PITCH: f64 = 7.5;
/// How far an edge may stray from its line, in pixels.
const SLACK: f64 = 1.75;

/// Endless square tiles.
#[derive(Clone, Copy)]
pub(super) struct Paving {
    corner: [f64; 2],
    pub(super) pitch: f64,
    /// The first and the last place, from the top, where the main colour changes.
    changing: [f64; 2],
}

/// The pavings that have every change of main colour on their sides, the coarsest first.
pub(super) fn pavings(inks: &Inks) -> impl Iterator<Item = Paving> + use<> {
    let lines = [0, 1].map(|axis| changes(inks, axis));
    let length = |lines: &Vec<f64>| lines.last().map_or(0.0, |last| last - lines[0]);
    let span = lines.iter().map(length).fold(0.0, f64::max);
    let paving = move |count: usize| {
        let pitch = span / count as f64;
        let is_whole = (pitch.round() * count as f64 - span).abs() <= 2.5;
        let mut pitches = is_whole.then_some(pitch.round()).into_iter().chain([pitch]);
        pitches.find_map(|pitch| Paving::through(&lines, pitch))
    };
    (2..=(span / LEAST_PITCH) as usize).filter_map(paving)
}

/// The places on `axis` where one main colour gives way to the other.
fn changes(inks: &Inks, axis: usize) -> Vec<f64> {
    let size = inks.picture().size();
    let seen = |main: usize, by: isize| {
        inks.solid[main].window(if axis == 0 { [by, 0] } else { [0, by] }, size)
    };
    let changes = seen(0, -2).and(&seen(1, 2)).or(&seen(1, -2).and(&seen(0, 2)));
    let mut lengths: Vec<(f64, f64)> = (0..size[axis]).map(|at| (at as f64 + 0.5, 0.0)).collect();
    changes.pixels().for_each(|at| lengths[at[axis]].1 += 1.0);
    axis::lines(&lengths).into_iter().map(|it| it.0).collect()
}

impl Paving {
    /// The one whose sides lie on `lines`.
    fn through(lines: &[Vec<f64>; 2], pitch: f64) -> Option<Self> {
        let changing = [*lines[0].first()?, *lines[0].last()?];
        let rough = Self { corner: [changing[0], *lines[1].first()?], pitch, changing };
        let corner = [0, 1].map(|axis| {
            let off: f64 = lines[axis].iter().map(|at| rough.off(axis, *at)).sum();
            rough.corner[axis] + off / lines[axis].len() as f64
        });
        let paving = Self { corner, ..rough };
        let fits = |axis: usize| lines[axis].iter().all(|at| paving.off(axis, *at).abs() <= SLACK);
        (fits(0) && fits(1)).then_some(paving)
    }

    /// How far `at` is past the nearest line.
    fn off(self, axis: usize, at: f64) -> f64 {
        (at - self.corner[axis] + self.pitch / 2.0).rem_euclid(self.pitch) - self.pitch / 2.0
    }

    pub(super) fn centres(self, mark: Rect) -> bool {
        let is_central = |axis: usize| {
            let middle = (mark.start[axis] + mark.end[axis]) as f64 / 2.0;
            self.off(axis, middle + self.pitch / 2.0).abs() <= SLACK.max(self.pitch / 8.0)
        };
        is_central(0) && is_central(1)
    }

    fn fills(self, area: Rect) -> bool {
        let is_on_line = |axis: usize, at: usize| self.off(axis, at as f64).abs() <= SLACK + 0.5;
        [area.start, area.end].iter().all(|at| is_on_line(0, at[0]) && is_on_line(1, at[1]))
    }

    /// The tiles that reach into `area`.
    fn round(self, area: Rect) -> Rect {
        let line = |axis: usize, at: f64, round: fn(f64) -> f64| {
            let tiles = round((at - self.corner[axis]) / self.pitch);
            (self.corner[axis] + tiles * self.pitch).round() as usize
        };
        let reach = self.pitch / 4.0 + 1.0;
        Rect {
            start: [0, 1].map(|it| line(it, area.start[it] as f64 + reach, f64::floor)),
            end: [0, 1].map(|it| line(it, area.end[it] as f64 - reach, f64::ceil)),
        }
    }

    /// The tiles that the map may cover, the likelier first.
    pub(super) fn tilings(self, inks: &Inks, is_captioned: bool) -> Vec<[Axis; 2]> {
        let snug = is_captioned.then(|| self.snug(inks)).flatten();
        let extents = snug.into_iter().chain(self.extents(inks));
        extents.chain(self.without_strip(inks.picture())).filter_map(|it| self.over(it)).collect()
    }

    /// All the whole tiles in a picture that has lost its caption, and with it an even margin, unless
    /// they reach more than one past what is drawn.
    fn snug(self, inks: &Inks) -> Option<Rect> {
        let tile = self.pitch as usize;
        let whole = self.round(inks.picture().shrunk(tile * 3 / 4 - 3));
        let drawn = self.round(inks.drawn.or(&inks.vivid).bounds()?);
        drawn.grown(tile + 2).covers(whole).then_some(whole.overlap(inks.picture()))
    }

    /// `picture` without a strip, as for a score, beyond the outer wall at its top or its bottom.
    fn without_strip(self, picture: Rect) -> Option<Rect> {
        let [top, bottom] = [self.changing[0] - self.pitch, self.changing[1] + self.pitch];
        let map =
            picture.with_span(0, top.round() as usize..bottom.round() as usize).overlap(picture);
        let is_flush = map.start[0] <= 2 || map.end[0] + 2 >= picture.end[0];
        (is_flush && map.area() * 4 >= picture.area() * 3).then_some(map)
    }

    /// Where the map may lie on its page. A page in one of the map's colours hides its edge, but
    /// leaves the same margin on every side.
    fn extents(self, inks: &Inks) -> Vec<Rect> {
        let Inks { drawn, solid, .. } = inks;
        let picture = inks.picture();
        let Some(page) = inks.page else { return vec![picture] };
        let Some((bounds, paint)) =
            drawn.bounds().filter(|it| self.fills(*it)).zip(inks.vivid.bounds())
        else {
            // Words may be written on the outer wall.
            return vec![picture];
        };
        let used = bounds.union(self.round(paint));
        if !inks.main.iter().any(|it| it.is_like(page)) {
            return vec![used];
        }
        let margin =
            |axis: usize| used.start[axis].min(picture.end[axis].saturating_sub(used.end[axis]));
        let even = picture.shrunk(margin(0).min(margin(1)));
        let astray = self.off(0, 0.0).abs().max(self.off(1, 0.0).abs());
        let is_framed = drawn.without(&solid[0]).without(&solid[1]).edge_share(bounds) > 0.4;
        match drawn.or(&inks.vivid.grown(3)).edge_share(used.shrunk(3)) {
            // The page may be the outer wall.
            0.7.. if astray * 8.0 <= self.pitch => vec![picture, even, used],
            ..0.7 if is_framed => vec![used],
            0.5.. if astray < 0.9 => vec![picture, used],
            _ if astray < 0.9 && !outline::stops_on_all_sides(drawn, used.shrunk(3)) => {
                vec![picture, used]
            }
            _ => vec![even, used],
        }
    }

    fn over(self, area: Rect) -> Option<[Axis; 2]> {
        let Self { pitch, .. } = self;
        (self.fills(area) && area.shortest() as f64 > 1.5 * pitch).then(|| {
            [0, 1].map(|axis| {
                let start = area.start[axis] as f64;
                let count = (area.size()[axis] as f64 / pitch).round() as usize;
                let origin = start - self.off(axis, start);
                Axis { origin, pitch, room: pitch - 2.0, count, is_tiled: true }
            })
        })
    }
}
